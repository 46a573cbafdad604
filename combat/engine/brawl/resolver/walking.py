"""Ways across the board among the fighters. A path has both its ends, so it costs its length less one."""

from collections.abc import Iterable
from itertools import islice
from typing import Literal, TypeAlias

from combat.engine.brawl.board import (
    Area,
    Cell,
    around,
    cells_of,
    distance,
    first_cell,
    heading,
    holds,
    path_to,
    rings,
)
from combat.engine.brawl.board import paces as open_paces
from combat.engine.brawl.content import WALK
from combat.engine.brawl.events import Moved
from combat.engine.brawl.orders import Seat
from combat.engine.brawl.resolver.play import Play, Turn

Path: TypeAlias = tuple[Cell, ...]


def walks_for(paces: int) -> int:
    return -(-paces // WALK)


def walkable(play: Play, seat: Seat, paces: int) -> dict[Cell, int]:
    """The other cells on which he can stop, with their cost in paces."""
    passable, free = play.ground(seat)
    spread = islice(rings(1 << play.fighters[seat].at, passable), 1, paces + 1)
    return {cell: cost for cost, ring in enumerate(spread, 1) for cell in cells_of(ring & free)}


def paces_to(play: Play, seat: Seat, cell: Cell, reach: int = 1) -> int | None:
    """How far he must walk to have the cell within reach. None if there is no way."""
    passable, free = play.ground(seat)
    goal = play.board.within_reach(cell, reach) & free
    spread = rings(1 << play.fighters[seat].at, passable)
    return next((cost for cost, ring in enumerate(spread) if ring & goal), None)


def route(play: Play, seat: Seat, goal: Area, paces: int, aim: Cell) -> Path:
    """To the goal's cheapest cell, or as near as he can get: to the goal if it has a way, else to `aim`."""
    passable, free = play.ground(seat)
    goal &= free
    spread: list[Area] = []
    stops = 0
    for ring in islice(rings(1 << play.fighters[seat].at, passable), paces + 1):
        spread.append(ring)
        if ring & goal:
            return path_to(first_cell(ring & goal), spread)
        stops |= ring & free

    # Round the fighters if there is such a way; else as if they were gone; else as the crow flies.
    for start, through in ((goal, passable), (1 << aim, play.board.floor), (1 << aim, play.board.whole)):
        best = next((ring & stops for ring in rings(start, through) if ring & stops), 0)
        if best:
            return path_to(next(first_cell(ring & best) for ring in spread if ring & best), spread)
    return (play.fighters[seat].at,)


def away(play: Play, seat: Seat, paces: int) -> Path:
    """To the cell farthest from the nearest enemy."""
    at = play.fighters[seat].at
    threats = [play.fighters[enemy].at for enemy in play.enemies(seat)]
    if not threats:
        return (at,)
    passable, free = play.ground(seat)
    spread = list(islice(rings(1 << at, passable), paces + 1))
    stops = (cell for ring in spread for cell in cells_of(ring & free))
    best = max(stops, key=lambda cell: min([distance(cell, threat) for threat in threats]), default=at)
    return path_to(best, spread)


def flight(play: Play, seat: Seat, origin: Cell, cells: int) -> Path:
    """Of someone thrown or pushed straight away from the origin."""
    passable, free = play.ground(seat)
    path = [play.fighters[seat].at]
    across, down = heading(origin, path[0])
    while len(path) <= cells and holds(passable, path[-1] + across + down):
        squeezed = not (holds(passable, path[-1] + across) or holds(passable, path[-1] + down))
        if squeezed:
            break
        path.append(path[-1] + across + down)
    while len(path) > 1 and not holds(free, path[-1]):
        path.pop()
    return tuple(path)


def nearest_free(play: Play, seat: Seat | None, cell: Cell) -> Cell | None:
    """This cell if he can stand on it, or else the nearest on which he can."""
    _, free = play.ground(seat)
    for through in (play.board.floor, play.board.whole):
        for ring in rings(1 << cell, through):
            if ring & free:
                return first_cell(ring & free)
    return None


def closest(play: Play, seat: Seat, candidates: Iterable[Seat]) -> Seat | None:
    """The nearest by path, then the one with the lowest STYLE, then the first to have joined."""
    fighters, at = play.fighters, play.fighters[seat].at
    beside = {other: around(fighters[other].at) for other in candidates}
    if len(beside) <= 1:
        return next(iter(beside), None)
    passable, free = play.ground(seat)
    goal = 0
    for area in beside.values():
        goal |= area & free
    first = next((ring & goal for ring in rings(1 << at, passable) if ring & goal), 0)
    if first:
        return min((fighters[other].style, other) for other, area in beside.items() if area & first)[1]
    return min((open_paces(at, fighters[other].at), fighters[other].style, other) for other in beside)[2]


def nearest(play: Play, seat: Seat, candidates: Iterable[Seat]) -> Seat | None:
    """The target that he picks by himself: whoever compels him, or else the closest."""
    candidates = list(candidates)
    for held in play.fighters[seat].statuses:
        if held.source in candidates and play.content.statuses[held.id].compels == "source":
            return held.source
    return closest(play, seat, candidates)


def in_reach(turn: Turn, reach: int | None = None) -> list[Seat]:
    """The enemies whom he can still attack from where he stands; by default, with his weapon."""
    play, at = turn.play, turn.fighter.at
    reach = play.reach(turn.seat) if reach is None else reach
    return [
        enemy
        for enemy in play.enemies(turn.seat)
        if enemy not in turn.attacked and play.board.reaches(at, play.fighters[enemy].at, reach)
    ]


def shift(
    play: Play,
    seat: Seat,
    path: Path,
    how: Literal["walk", "run", "dodge", "butterfly", "pushed", "thrown", "placed"],
    ap: int = 0,
) -> None:
    if len(path) > 1:
        play.fighters[seat].at = path[-1]
        play.tell(Moved(seat, path, how, ap))


def walk(turn: Turn, goal: Area, aim: Cell, most_walks: int) -> bool:
    """Walk towards the goal and pay for it. False if he got no nearer."""
    walks = min(most_walks, turn.walks, turn.ap)
    if walks <= 0:
        return False
    path = route(turn.play, turn.seat, goal, walks * WALK, aim)
    used = walks_for(len(path) - 1)
    turn.ap -= used
    turn.walks -= used
    shift(turn.play, turn.seat, path, "walk", used)
    return used > 0


def step_back(play: Play, seat: Seat, paces: int, how: Literal["dodge", "butterfly"]) -> None:
    """A free step, to where he prefers."""
    wish = play.prefers(seat).step
    if wish == "stay" or play.grounded(seat):
        return
    path = route(play, seat, 1 << wish, paces, wish) if isinstance(wish, int) else away(play, seat, paces)
    shift(play, seat, path, how)
