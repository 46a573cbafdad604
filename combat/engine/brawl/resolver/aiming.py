"""Getting a blow to its target: whom it goes to, and the walk up to him."""

from collections.abc import Sequence

from msgspec.structs import replace

from combat.engine.brawl.board import Cell, distance
from combat.engine.brawl.content import STYLE_MOVES
from combat.engine.brawl.events import Why
from combat.engine.brawl.orders import Attack, Seat, Smash, Step, Style
from combat.engine.brawl.resolver.play import Turn
from combat.engine.brawl.resolver.pools import throw_range
from combat.engine.brawl.resolver.style import usual_target, why_not_target
from combat.engine.brawl.resolver.walking import in_reach, nearest, paces_to, route, shift, walk, walks_for


def victim(step: Step) -> Seat | None:
    """The fighter at whom this step aims a blow."""
    if isinstance(step, Attack) or (isinstance(step, Style) and STYLE_MOVES[step.move].is_blow):
        return step.target
    return None


def aimed_at(turn: Turn, step: Step) -> Cell | None:
    """The cell that must be within reach, if the step is a blow."""
    if isinstance(step, Smash):
        return step.at
    target = victim(step)
    return None if target is None else turn.play.fighters[target].at


def reach_of(turn: Turn, step: Step) -> int:
    match step:
        case Attack(manner="throw"):
            return throw_range(turn.play, turn.seat)
        case Attack(manner="punch") | Smash(bare=True):
            return 1
        case Style(move=move) if STYLE_MOVES[move].kind == "throw":
            return 1
    return turn.play.reach(turn.seat)


def with_target(turn: Turn, step: Step) -> Step:
    """A style move that needs a target and names none gets the usual one."""
    if isinstance(step, Style) and step.target is None and STYLE_MOVES[step.move].aim:
        return replace(step, target=usual_target(turn, STYLE_MOVES[step.move]))
    return step


def redirected(turn: Turn, step: Step, later: Sequence[Step]) -> Step:
    """A blow whose target is down or gone goes to an enemy in reach whom the order leaves alone."""
    meant = victim(step)
    if meant is None or not why_not_target(turn, meant, ally=False):
        return step
    if not turn.play.dice and turn.play.fighters[meant].side == turn.fighter.side:
        return step  # he has not changed sides: the order itself is at fault
    spoken_for = {victim(other) for other in later}
    spare = [enemy for enemy in in_reach(turn, reach_of(turn, step)) if enemy not in spoken_for]
    target = nearest(turn.play, turn.seat, spare)
    return step if target is None else replace(step, target=target)


def close_in(turn: Turn, step: Step, cell: Cell, spare_ap: int) -> Why | None:
    """Bring the cell within reach. The spare AP, which no later step needs, must pay for the blow too."""
    play, seat, reach = turn.play, turn.seat, reach_of(turn, step)
    if play.board.reaches(turn.fighter.at, cell, reach):
        return None
    goal = play.board.within_reach(cell, reach)
    run = STYLE_MOVES[step.move].run if isinstance(step, Style) else 0
    if run and (paces := paces_to(play, seat, cell, reach)) is not None:
        walks = walks_for(max(0, paces - run))
        if walks < turn.walks and (not walks or walks < spare_ap):
            path = route(play, seat, goal, paces, cell)
            # He walks only the part that is too long to run, if there is room to stop there.
            _, free = play.ground(seat)
            start = next((n for n in range(max(0, paces - run), paces + 1) if free >> path[n] & 1), paces)
            if walks_for(start) == walks:
                turn.ap -= walks
                turn.walks -= walks + (start < paces)
                shift(play, seat, path[: start + 1], "walk", walks)
                shift(play, seat, path[start:], "run")
                return None

    before = turn.ap
    walk(turn, goal, cell, spare_ap)
    if play.board.reaches(turn.fighter.at, cell, reach):
        return None if before - turn.ap < spare_ap else Why.NO_AP
    return Why.NO_LINE if distance(turn.fighter.at, cell) <= reach else Why.OUT_OF_REACH
