"""Building a sheet and a loadout with buttons."""

from collections.abc import Generator, Sequence

from combat.engine.duel.computer.loadouts import usable_moves
from combat.engine.duel.content import MOVES_KNOWN, STANCES, Content, Move
from combat.engine.duel.menus.pages import Option, Page, Pages, Question, walk
from combat.engine.duel.orders import Combo, Loadout
from combat.engine.duel.setup.tables import content_of
from combat.engine.duel.state import State
from combat.engine.game import Data

OWN = Option("own", "own")
ENOUGH = Option("enough", "enough")


def sheet_menu(path: Sequence[str], content: Data) -> Page:
    return walk(_sheet_pages(content_of(content)), path)


def _sheet_pages(content: Content) -> Pages:
    styles = [Option(f"y{index}", "style", style) for index, style in enumerate(content.styles.values())]
    option = yield Page(None, (*styles, OWN), asks="style")
    if option.kind == "style":
        yield Page({"moves": option.value.id}, ())
        return
    every = [Option(f"m{index}", "move", move) for index, move in enumerate(content.moves.values())]
    chosen: tuple[str, ...] = ()
    while len(chosen) < MOVES_KNOWN:
        choices = tuple(option for option in every if option.value.id not in chosen)
        chosen += ((yield Page(None, choices, asks="move", so_far=chosen)).value.id,)
    yield Page({"moves": list(chosen)}, ())


def loadout_pages(view: State, seat: int) -> Pages:
    """The starting stance comes first: alone, it completes a loadout that was typed without one."""
    usable = usable_moves(view, seat)
    stances = sorted(
        STANCES, key=lambda stance: -max((move.reach for move in usable if move.start == stance), default=0)
    )
    option = yield Page(
        None, tuple(Option(f"s{stance}", "stance", stance) for stance in stances), asks="start"
    )
    start: int = option.value
    yield Page(Loadout(stance=start), (OWN,), asks="combos")

    moves = [view.rules.moves[move] for move in view.fighters[seat].moves]
    last = max(move.start for move in moves)
    combos = [Combo()] * len(STANCES)
    for stance in STANCES:
        # A loadout is never empty, so its last chance of a move cannot be passed over.
        needed = stance == last and combos == [Combo()] * len(STANCES)
        yield from _combo_pages(moves, combos, start, stance, needed)
    yield Page(_loadout(combos, start), ())


def _combo_pages(moves: Sequence[Move], combos: list[Combo], start: int, stance: int, needed: bool) -> Pages:
    """Fills in this stance's place in `combos`."""

    def ask(
        asks: Question, offered: Sequence[Move], *, optional: bool
    ) -> Generator[Page, Option, Move | None]:
        if not offered:
            return None
        choices = [Option(f"m{moves.index(move)}", "move", move) for move in offered]
        choices += [ENOUGH] if optional else []
        option = yield Page(None, tuple(choices), asks=asks, so_far=_loadout(combos, start), stance=stance)
        move: Move | None = option.value
        return move

    strongest = sorted(moves, key=lambda move: -move.damage / move.time)
    run: tuple[str, ...] = ()
    now = stance
    while move := (
        yield from ask("combo", [m for m in strongest if m.start == now and m.id not in run], optional=True)
    ):
        run, now = (*run, move.id), move.end
        combos[stance - 1] = Combo(run)
    openers = sorted((move for move in strongest if move.start == stance), key=lambda move: move.id in run)
    if move := (yield from ask("alternative", openers, optional=bool(run) or not needed)):
        combos[stance - 1] = Combo(run, move.id)


def _loadout(combos: Sequence[Combo], start: int) -> Loadout:
    first, second, third = combos
    return Loadout((first, second, third), start)
