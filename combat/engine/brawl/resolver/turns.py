"""One fighter's turn, stage by stage."""

from collections.abc import Iterator, Sequence
from itertools import islice

from msgspec.structs import replace

from combat.engine.brawl.events import Compelled, Skipped, StayedDown, TurnBegan, Why
from combat.engine.brawl.orders import Attack, Bandage, Order, Rest, Rise, Say, Seat, Stand, Step, Wait, Yield
from combat.engine.brawl.resolver import behaviours
from combat.engine.brawl.resolver.health import check_sides, clear, come_back, hurt, leave, withdraw_advice
from combat.engine.brawl.resolver.modes import drain_overdrive, pay_for_beast_and_berserk
from combat.engine.brawl.resolver.play import Play, Turn
from combat.engine.brawl.resolver.steps import perform
from combat.engine.brawl.resolver.tactics import ap_to_hit
from combat.engine.brawl.resolver.walking import closest, in_reach, nearest
from combat.engine.brawl.state import State

MOST_DECISIONS = 40


def take_turn(play: Play, seat: Seat, order: Order | None) -> None:
    began_with = [held.id for held in play.fighters[seat].statuses]
    turn = _act(play, seat, order)
    _spend_stylin(turn)
    _bleed(turn)
    if not turn.cut_short:
        pay_for_beast_and_berserk(turn)
        _count_down(turn, began_with)


def rehearse(view: State, seat: Seat, order: Order) -> Turn:
    """The turn up to its last step, as if nobody moved before him and no blow landed."""
    return _act(Play(view, None, {seat: order}), seat, order)


def _act(play: Play, seat: Seat, order: Order | None) -> Turn:
    turn = Turn(play, seat)
    _begin(turn, order)
    if turn.cut_short:
        return turn
    drain_overdrive(turn)
    _obey_compulsion(turn)
    if order is not None:
        for index, step in enumerate(order.steps):
            _do(turn, step, order.steps[index + 1 :])
    elif not turn.over:
        steps = behaviours.decide(turn) if turn.fighter.npc else _absent_steps(turn)
        for step in islice(steps, MOST_DECISIONS):
            _do(turn, step, quietly=True)
            if turn.over:
                break
    return turn


def _begin(turn: Turn, order: Order | None) -> None:
    play, seat, fighter = turn.play, turn.seat, turn.fighter
    returns = fighter.can_return and _returns(turn, order)
    if fighter.up or returns:
        limits = [status.ap for status in play.statuses(seat) if status.ap is not None]
        turn.ap = turn.full_ap = min([fighter.max_ap, *limits])
    play.tell(
        TurnBegan(seat, turn.ap, "order" if order is not None else "himself" if fighter.npc else "default")
    )
    if returns:
        come_back(play, seat, raised=_is_raised(turn))
        turn.returned = True
    elif not fighter.up:
        _stay_down(turn, order)
    fighter.guard = None
    withdraw_advice(play, seat)
    turn.berserk = fighter.mode == "berserk"


def first_deed(order: Order | None) -> Step | None:
    """A downed fighter's order is a `wait` or a `yield` if it begins with one, words aside."""
    return next((step for step in order.steps if not isinstance(step, Say)), None) if order else None


def _is_raised(turn: Turn) -> bool:
    return turn.fighter.raised is not None and turn.fighter.raised < turn.play.round


def _returns(turn: Turn, order: Order | None) -> bool:
    deed = first_deed(order)
    if isinstance(deed, Yield):
        return False
    if _is_raised(turn):
        return True
    return turn.fighter.npc if order is None else not isinstance(deed, Wait)


def _stay_down(turn: Turn, order: Order | None) -> None:
    play, seat, fighter = turn.play, turn.seat, turn.fighter
    deed = first_deed(order)
    for step in order.steps if order else ():
        if isinstance(step, Say):
            perform(turn, step)
    if isinstance(deed, Yield) and fighter.continues:
        leave(play, seat, "yielded")
        check_sides(play)
        return
    if order is not None and not isinstance(deed, Wait):
        play.tell(Skipped(seat, deed if isinstance(deed, Yield) else Rise(), Why.NO_CONTINUES))
    if fighter.raised is None:
        play.tell(StayedDown(seat, fighter.last_chance - play.round))


def _obey_compulsion(turn: Turn) -> None:
    if not turn.fighter.statuses or not (compulsion := _compulsion(turn)):
        return
    turn.play.tell(compulsion)
    turn.compelled = compulsion.target
    perform(turn, Attack(compulsion.target))
    turn.compelled = None


def _compulsion(turn: Turn) -> Compelled | None:
    play, seat = turn.play, turn.seat
    urges = {play.content.statuses[held.id].compels: held for held in turn.fighter.statuses}
    if rage := urges.get("nearest"):
        target = closest(play, seat, play.enemies(seat) + play.allies(seat))
        return None if target is None else Compelled(seat, target, rage.id)
    if (taunt := urges.get("source")) and taunt.source is not None and _can_get_to(turn, taunt.source):
        return Compelled(seat, taunt.source, taunt.id)
    return None


def _can_get_to(turn: Turn, target: Seat) -> bool:
    """With AP left to strike him."""
    play, seat = turn.play, turn.seat
    needed = ap_to_hit(turn, target) if target in play.enemies(seat) else None
    return needed is not None and needed + play.grounded(seat) <= turn.ap


def _do(turn: Turn, step: Step, later: Sequence[Step] = (), *, quietly: bool = False) -> None:
    if turn.stylin and isinstance(step, Rest):
        # Rest ends the turn, so what Stylin' gave back is spent before it.
        _attack_all_in_reach(turn, keep_ap=1)
    if not turn.cut_short or isinstance(step, Say):  # he still has his last word
        perform(turn, step, later, quietly=quietly)


def _absent_steps(turn: Turn) -> Iterator[Step]:
    """Nothing here spends an item, SP, a Continue or his weapon."""
    yield Stand()
    yield Bandage()
    if (target := nearest(turn.play, turn.seat, in_reach(turn, 1))) is not None:
        yield Attack(target, "punch")
    yield Rest()


def _spend_stylin(turn: Turn) -> None:
    if turn.stylin:
        _attack_all_in_reach(turn)
        if not turn.over:
            perform(turn, Rest(), quietly=True)


def _attack_all_in_reach(turn: Turn, keep_ap: int = 0) -> None:
    while not turn.over and turn.ap > keep_ap:
        target = nearest(turn.play, turn.seat, in_reach(turn))
        if target is None or perform(turn, Attack(target), quietly=True):
            return


def _bleed(turn: Turn) -> None:
    if turn.fighter.statuses and not turn.cut_short and (loss := turn.play.bleeding(turn.seat)):
        hurt(turn.play, turn.seat, loss, "bleeding")
        check_sides(turn.play)


def _count_down(turn: Turn, began_with: list[str]) -> None:
    fighter = turn.fighter
    fighter.power = max(0, fighter.power - 1)
    if not began_with:
        return
    fighter.statuses = tuple(
        replace(held, turns=held.turns - 1) if held.turns and held.id in began_with else held
        for held in fighter.statuses
    )
    for held in fighter.statuses:
        if held.turns == 0:
            clear(turn.play, turn.seat, held.id, "expired")
