"""Changing a fight's state between rounds, and keeping its open orders true to it."""

from combat.engine.game import Data
from combat.engine.refusals import Refused
from combat.models import Character, Fight, Notice, Order, Player
from combat.models.fights import stored
from combat.services import clock, orders, results, secrets
from combat.services.bout import Bout
from combat.services.gm.ordering import unruled
from combat.services.gm.steering import Kind, log, steering


def edit(fight_id: int, revision: int, gm: Player, change: Data) -> None:
    """Change the state between rounds, as under a fight file's `edits`. Ending the fight is one such change."""
    with steering(fight_id, revision, gm) as bout:
        apply_edit(bout, gm, change)


def apply_edit(bout: Bout, gm: Player | None, change: Data, added: Character | None = None) -> None:
    fight, before = bout.fight, bout.fight.state
    state, events = bout.game.edit(bout.state, change)
    bout.move_to(state)
    for number, fighter in list(enumerate(state.fighters))[len(bout.seats) :]:
        player = added.player if added else None
        bout.seats.append(
            fight.seats.create(number=number, name=fighter.name, character=added, player=player)
        )
    log(bout, gm, Kind.EDIT, change=change, before=before, events=stored(events), after=fight.state)
    if state.ending:
        fight.error = ""
        results.finish(bout)
        bout.tell_all(Notice.Kind.REPORT)
        return
    # Seeing which orders outlive his change would tell a GM who plays what is in them.
    _refit_orders(bout, void_all=gm is not None and secrets.has_fought(fight, gm))
    orders.take_stock(bout)
    bout.tell_all(Notice.Kind.PROMPT)


def _refit_orders(bout: Bout, *, void_all: bool) -> None:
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
