"""Giving orders for others, ruling on requests, and previewing the round."""

from random import SystemRandom
from typing import Any

from django.utils.translation import gettext as _

from combat.engine.dice import SpareDice
from combat.engine.game import Data
from combat.models import Notice, Order, Player
from combat.models.fights import stored
from combat.reports.reporter import Played
from combat.services import Denied, MovedOn, orders
from combat.services.bout import Bout
from combat.services.gm.steering import (
    Kind,
    Stage,
    check_not_aside,
    check_trusted,
    log,
    seat_at,
    steered,
    steering,
)


def order_stamp(row: Order | None) -> str:
    """An order does not move the fight's revision, and the GM must not overwrite a player's unawares."""
    return row.sent_at.isoformat() if row and row.author == Order.Author.PLAYER else ""


def give_order(
    fight_id: int, revision: int, gm: Player, number: int, text: str, seen: str | None = None
) -> None:
    """Enter or change a fighter's order, or with no text remove it. `seen` is the `order_stamp` of his form."""
    with steering(fight_id, revision, gm) as bout:
        seat = seat_at(bout, number)
        # A refusal would tell him something of the fighter's loadout.
        check_trusted(bout.fight, gm)
        if not bout.game.may_order(bout.state, number):
            raise Denied(_("{name} is out of this fight.").format(name=seat.name))
        if seen is not None and order_stamp(bout.sent.get(number)) not in ("", seen):
            raise MovedOn(_("The player has sent a new order meanwhile, so nothing was changed."))
        if text.strip():
            orders.put(bout, seat, orders.read(bout, seat, text), Order.Author.GM)
        elif number in bout.sent:
            bout.sent.pop(number).delete()
        else:
            raise Denied(_("Type the order in the players' own words."))
        log(bout, gm, Kind.ORDER if text.strip() else Kind.UNORDER, name=seat.name)
        orders.changed(bout, seat)
        bout.tell(seat.player, Notice.Kind.PROMPT)


def rule(fight_id: int, revision: int, gm: Player, number: int, request: str, ruling: Data) -> None:
    """Rule on a fighter's first waiting request, which must still be the one that the GM read."""
    with steering(fight_id, revision, gm) as bout:
        check_trusted(bout.fight, gm)
        if orders.requests(bout).get(number, ())[:1] != (request,):
            raise MovedOn(_("That request has been changed or ruled on already."))
        row = bout.sent[number]
        row.data = stored(bout.game.rule(bout.state, bout.fight.load_order(row.data), ruling))
        row.rulings = [*row.rulings, ruling]
        row.save(update_fields=["data", "rulings"])
        # The report announces it. Any earlier word would tell the enemy that something unusual is coming.
        log(bout, gm, Kind.RULING, announce=False, name=bout.seats[number].name)
        orders.take_stock(bout)


def unrule(fight_id: int, revision: int, gm: Player, number: int) -> None:
    """Take back the rulings on an open order, so that its requests wait again."""
    with steering(fight_id, revision, gm) as bout:
        check_trusted(bout.fight, gm)
        row = bout.sent.get(number)
        if row is None or not row.rulings:
            raise MovedOn(_("That order has no ruling to take back."))
        row.data, row.rulings = stored(unruled(bout, number)), []
        row.save(update_fields=["data", "rulings"])
        if bout.fight.stage == Stage.CLOSED:
            bout.fight.ready = False
        log(bout, gm, Kind.UNRULE, announce=False, name=bout.seats[number].name)


def unruled(bout: Bout, number: int) -> Any:
    """The open order as a fight file would read it back: against the present state, with no ruling."""
    game, view = bout.game, bout.game.view(bout.state, number)
    order = bout.fight.load_order(bout.sent[number].data)
    game.check(view, number, order)
    return game.read(view, number, game.write(view, number, order, "en"))


def preview(fight_id: int, gm: Player) -> Played:
    """The round as its orders stand, on other dice than its own."""
    bout = steered(fight_id, gm)
    check_trusted(bout.fight, gm)
    check_not_aside(bout.fight)
    if bout.state.ending:
        raise Denied(_("This fight is over."))
    after, events = bout.game.resolve(bout.state, bout.orders(), SpareDice(SystemRandom()))
    return Played(bout.state, events, after)
