"""Keeping a fight's seats and open orders true to a state that the GM has changed or taken back."""

from typing import Any

from django.utils.translation import gettext as _

from combat.engine.refusals import Refused
from combat.models import Fight, Intervention, Notice, Order, Seat
from combat.models.fights import stored
from combat.services import Denied, clock, results
from combat.services.bout import Bout

Kind = Intervention.Kind
OF_A_ROUND = (Kind.EDIT, Kind.NARRATE, Kind.ORDER, Kind.UNORDER, Kind.RULING, Kind.UNRULE)


def unruled(bout: Bout, number: int) -> Any:
    """The open order as a fight file would read it back: against the present state, with no ruling."""
    game, view = bout.game, bout.game.view(bout.state, number)
    order = bout.fight.load_order(bout.sent[number].data)
    game.check(view, number, order)
    return game.read(view, number, game.write(view, number, order, "en"))


def refit_orders(bout: Bout, *, void_all: bool) -> None:
    """An order that is no longer possible is dropped, and its player gets a round's time for another."""
    fight, voided = bout.fight, []
    for number, row in list(bout.sent.items()):
        rethinks = row.author == Order.Author.COMPUTER
        if void_all or rethinks or not _refit(bout, number):
            bout.sent.pop(number).delete()
            if not rethinks and bout.game.may_order(bout.state, number):
                voided.append(bout.seats[number])
    for seat in voided:
        bout.tell(seat.player, Notice.Kind.ORDER_VOID, precaution=void_all)
    if any(seat.player for seat in voided):
        _give_a_round(fight)
    fight.thinking = False  # so that the computer is woken to think again


def _refit(bout: Bout, number: int) -> bool:
    if not bout.game.may_order(bout.state, number):
        return False
    try:
        order = unruled(bout, number)
    except Refused:
        return False
    row, kept = bout.sent[number], []
    for ruling in row.rulings:
        try:
            order = bout.game.rule(bout.state, order, ruling)
        except Refused:
            break  # the request waits for a new ruling
        kept.append(ruling)
    row.data, row.rulings = stored(order), kept
    row.save(update_fields=["data", "rulings"])
    return True


def _give_a_round(fight: Fight) -> None:
    if fight.stage == Fight.Stage.PAUSED:
        fight.time_left = max(fight.time_left or fight.round_time, fight.round_time)
    elif fight.stage == Fight.Stage.CLOSED or (
        fight.stage == Fight.Stage.OPEN and clock.time_left(fight) < fight.round_time
    ):
        fight.stage = Fight.Stage.OPEN
        clock.start(fight)


def gms_ending(bout: Bout) -> Intervention | None:
    """The edit that ended the fight, if no round did."""
    fight = bout.fight
    if not bout.state.ending:
        return None
    return fight.interventions.filter(kind=Kind.EDIT, undone=False, round=fight.round).last()


def _check_nobody_fought_since(bout: Bout) -> None:
    """Even with no gear at stake, a later fight's rating was worked out from this one's."""
    fight, characters = bout.fight, [seat.character_id for seat in bout.seats if seat.character_id]
    later = Seat.objects.filter(fight__campaign=fight.campaign, fight__started_at__gt=fight.ended_at)
    if seat := later.filter(character__in=characters).first():
        raise Denied(_("{name} has fought since, so this fight cannot be undone.").format(name=seat.name))


def rewind(bout: Bout) -> list[Seat]:
    """Back to before the last round, or before the GM's own ending. Gives the seats that go with it."""
    fight, ending = bout.fight, gms_ending(bout)
    if fight.stage == Fight.Stage.ENDED:
        _check_nobody_fought_since(bout)
        results.take_back(bout)
    if ending:
        ending.undone = True
        ending.save(update_fields=["undone"])
        bout.move_to(fight.load(ending.facts["before"]))
    elif last := fight.rounds.order_by("number").last():
        fight.interventions.filter(round__gt=last.number, kind__in=OF_A_ROUND).update(undone=True)
        fight.orders.filter(round__gt=last.number).delete()
        bout.move_to(fight.load(last.before))
        last.delete()
    else:
        raise Denied(_("No round has been played yet."))
    count = len(bout.state.fighters)
    gone = bout.seats[count:]
    del bout.seats[count:]
    fight.past_players.add(*(seat.player for seat in gone if seat.player))
    fight.seats.filter(number__gte=count).delete()
    return gone
