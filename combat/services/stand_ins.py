"""Orders that a player did not send: his standing ones, his last preparation, and the computer's."""

from random import SystemRandom
from typing import Any

from combat.models import Character, Order, Seat
from combat.services import orders, secrets
from combat.services.bout import Bout

MOST_STANDING_ORDERS = 3


def leave_standing_order(seat: Seat, text: str | None) -> None:
    """Put one first among his standing orders, or with None clear them. The fight must be locked."""
    others = [kept for kept in seat.standing_orders if kept != text]
    seat.standing_orders = [text, *others][:MOST_STANDING_ORDERS] if text else []
    seat.save(update_fields=["standing_orders"])


def stand_in(bout: Bout, seat: Seat) -> None:
    """For one with no order: his standing order, or his last preparation, or else a suggested one."""
    preparing = bout.fight.round == 0
    for text in _last_preparation(bout, seat) if preparing else seat.standing_orders:
        if (order := orders.read_if_legal(bout, seat, text)) is not None:
            orders.put(bout, seat, order, Order.Author.STANDING)
            return
    if preparing or seat in orders.computer_seats(bout):
        orders.put(bout, seat, computer_order(bout, seat), Order.Author.COMPUTER)


def _last_preparation(bout: Bout, seat: Seat) -> list[str]:
    """After a hand-over the character is someone else's, and so is its secret."""
    character = seat.character
    if character and character.preparation and character.player_id == seat.player_id:
        return [character.preparation] if secrets.may_repeat_preparation(bout.fight, seat) else []
    return []


def remember_preparation(bout: Bout) -> None:
    for number, order in bout.orders().items():
        seat = bout.seats[number]
        if seat.player and seat.character_id:
            text = bout.game.write(bout.game.view(bout.state, number), number, order, "en")
            Character.objects.filter(pk=seat.character_id, player=seat.player, prepared_ahead=False).update(
                preparation=text
            )


def computer_order(bout: Bout, seat: Seat) -> Any:
    level = (not seat.player and bout.state.fighters[seat.number].computer) or "gentle"
    view = bout.game.view(bout.state, seat.number)
    return bout.game.computer_order(view, seat.number, level, SystemRandom(), thrifty=bool(seat.player))
