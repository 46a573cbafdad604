"""Taking orders, and noticing when the last one is in."""

from typing import Any

from django.utils.translation import gettext as _

from combat.engine.refusals import Refused
from combat.models import Fight, Notice, Order, Player, Seat
from combat.models.fights import stored
from combat.services import Denied, MovedOn, workers
from combat.services.bout import Bout


def submit(bout: Bout, player: Player, order: Any) -> None:
    """The bout must be locked."""
    seat = open_seat(bout, player)
    bout.game.check(bout.game.view(bout.state, seat.number), seat.number, order)
    put(bout, seat, order, Order.Author.PLAYER)
    changed(bout, seat)


def withdraw(bout: Bout, player: Player) -> None:
    seat = open_seat(bout, player)
    if seat.number not in bout.sent:
        raise Denied(_("You have no order in this round."))
    bout.sent.pop(seat.number).delete()
    changed(bout, seat)


def open_seat(bout: Bout, player: Player) -> Seat:
    seat = bout.seat_of(player)
    if seat is None:
        raise MovedOn(_("You have no fighter in this fight."))
    if bout.fight.stage == Fight.Stage.ENDED:
        raise MovedOn(_("This fight is over."))
    if bout.fight.stage == Fight.Stage.CLOSED:
        raise MovedOn(_("Orders for this round are closed. It waits for the GM."))
    if not bout.game.may_order(bout.state, seat.number):
        raise MovedOn(_("Your fighter is out of this fight."))
    return seat


def read(bout: Bout, seat: Seat, text: str) -> Any:
    earlier = bout.fight.load_order(bout.sent[seat.number].data) if seat.number in bout.sent else None
    return bout.game.read(bout.game.view(bout.state, seat.number), seat.number, text, earlier)


def read_if_legal(bout: Bout, seat: Seat, text: str) -> Any | None:
    try:
        return bout.game.read(bout.game.view(bout.state, seat.number), seat.number, text)
    except Refused:
        return None


def put(bout: Bout, seat: Seat, order: Any, author: Order.Author) -> None:
    row = bout.sent.get(seat.number) or Order(fight=bout.fight, seat=seat, round=bout.fight.round)
    row.data, row.author, row.rulings = stored(order), author, []
    row.save(update_fields=["data", "author", "rulings", "sent_at"] if row.pk else None)
    bout.sent[seat.number] = row


def changed(bout: Bout, seat: Seat) -> None:
    """Tell those who may know that this seat's order is new, or gone."""
    was_awaited = seat.awaited
    take_stock(bout)
    if not bout.fight.ready:
        tell_allies(bout, seat)
        if seat.awaited != was_awaited:
            bout.tell_group(Notice.Kind.STATUS)
    if seat.number in requests(bout):
        for gm in bout.gms:
            bout.tell(gm, Notice.Kind.GM_NEEDED)


def tell_allies(bout: Bout, seat: Seat) -> None:
    for number in bout.game.confidants(bout.state, seat.number):
        bout.tell(bout.seats[number].player, Notice.Kind.ALLY_ORDER, seat=seat.number)


def prompt(bout: Bout, player: Player) -> None:
    """Ask for his order again, after the allies' orders that he may have missed."""
    seat = bout.seat_of(player)
    for number in bout.sent:
        if seat and seat.number in bout.game.confidants(bout.state, number):
            bout.tell(player, Notice.Kind.ALLY_ORDER, seat=number)
    bout.tell(player, Notice.Kind.PROMPT)


def requests(bout: Bout) -> dict[int, tuple[str, ...]]:
    """Secret: what waits for the GM's ruling, by seat number."""
    asked = {number: bout.game.requests(bout.state, number, order) for number, order in bout.orders().items()}
    return {number: texts for number, texts in asked.items() if texts}


def computer_seats(bout: Bout) -> list[Seat]:
    """Those whose orders the computer has yet to write."""
    return [
        seat
        for seat in bout.seats
        if seat.awaited and seat.number not in bout.sent
        if (_wants_stand_in(bout, seat) if seat.player else bout.state.fighters[seat.number].computer)
    ]


def _wants_stand_in(bout: Bout, seat: Seat) -> bool:
    """Being away must never cost a character, so on his last life he is simply absent."""
    away = bool(seat.player and seat.player.away)
    return away and not (bout.fight.lasting and bout.game.on_last_life(bout.state, seat.number))


def gms_seats(bout: Bout) -> list[Seat]:
    """Those whose orders only a GM can give, and the round waits for."""
    return [
        seat
        for seat in bout.seats
        if seat.awaited and not seat.player and not bout.state.fighters[seat.number].computer
    ]


def take_stock(bout: Bout) -> None:
    """Work out whom the round still waits for, and wake a worker if it is his turn."""
    fight = bout.fight
    awaited = () if bout.state.ending else _awaited(bout)
    for value in (True, False):
        flipped = [seat for seat in bout.seats if seat.awaited != value == (seat.number in awaited)]
        if flipped:
            Seat.objects.filter(pk__in=[seat.pk for seat in flipped]).update(awaited=value)
        for seat in flipped:
            seat.awaited = value

    if fight.stage == Fight.Stage.OPEN:
        was_thinking, fight.thinking = fight.thinking, bool(computer_seats(bout))
        fight.ready = not awaited and not fight.full_time and not _everyone_is_away(bout)
        if fight.ready or (fight.thinking and not was_thinking):
            workers.wake(fight)
    elif fight.stage == Fight.Stage.CLOSED and fight.deadline and not requests(bout):
        fight.ready = True
        workers.wake(fight)


def _awaited(bout: Bout) -> set[int]:
    """An NPC that has been handed to a player no longer decides for itself."""
    state = bout.state
    handed = {
        seat.number
        for seat, fighter in zip(bout.seats, state.fighters, strict=True)
        if seat.player and fighter.npc and fighter.hp and not fighter.computer and state.round
        if seat.number not in bout.sent and bout.game.may_order(state, seat.number)
    }
    return {*bout.game.waits_for(state, bout.orders()), *handed}


def _everyone_is_away(bout: Bout) -> bool:
    """Then rounds take their full time, or the whole fight would be over in a second."""
    authors = {
        bout.sent[seat.number].author for seat in bout.seats if seat.player and seat.number in bout.sent
    }
    return authors == {Order.Author.COMPUTER}
