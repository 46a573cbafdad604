"""What each page of the order menu might offer. `ordering` keeps only what works in a rehearsal."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeAlias

from msgspec.structs import replace

from combat.engine.brawl.board import (
    Cell,
    cell_at,
    cell_name,
    cells_of,
    column_row,
    distance,
)
from combat.engine.brawl.content import MODES, OVERKILL, POOL_LIMIT, STYLE_MOVES
from combat.engine.brawl.menus.drafts import MOST_THINGS, Choice, Draft, Page, PageId
from combat.engine.brawl.orders import (
    Approach,
    Attack,
    Bandage,
    Interact,
    Move,
    Pass,
    Preferences,
    Prime,
    Raise,
    Rest,
    Rise,
    Say,
    Seat,
    Smash,
    Stand,
    Step,
    Stunt,
    Style,
    Switch,
    Take,
    Use,
    Wait,
)
from combat.engine.brawl.preview import just_opened
from combat.engine.brawl.resolver.aiming import reach_of
from combat.engine.brawl.resolver.pools import pool
from combat.engine.brawl.resolver.tactics import fetch, knows_how, next_target, walk_up_to
from combat.engine.brawl.resolver.walking import away

FEW_CELLS = 16  # more are chosen by column, then by row

# The most widely useful first.
_KINDS = ("strike", "throw", "guard", "prime", "shout", "rally", "advice")
_STYLE_ORDER = sorted(STYLE_MOVES.values(), key=lambda move: (move.id != "flurry", _KINDS.index(move.kind)))


Choices: TypeAlias = Iterator[Choice]


def candidates(draft: Draft, page: Page) -> Choices:
    return _PAGES[page.id](draft, page)


def _do(key: str, *steps: Step) -> Choice:
    return Choice(key, steps=steps)


def _open(id: PageId, step: Step | None = None, key: str = "") -> Choice:
    return Choice(key or id, Page(id, step))


def _turn(draft: Draft, page: Page) -> Choices:
    steps = draft.order.steps
    if draft.lies_down:
        if draft.view.fighters[draft.seat].continues:
            yield _do("rise", Rise())
        yield _do("wait", Wait())
    elif draft.turn.ap and not draft.turn.over:
        yield _do("stand", Stand())
        yield _open("targets", Attack(draft.seat), "attack")
        for id in ("move", "weapon", "style", "mode", "use", "take", "smash", "help", "interact"):
            yield _open(id)
        if draft.view.rules.gm:
            yield _open("text", Stunt(""), "stunt")
        yield _do("rest", Rest())
    if not steps and not draft.lies_down:
        yield _do("pass", Pass())
    if not any(isinstance(step, Say) for step in steps):
        yield _open("text", Say(""), "say")
    if not draft.lies_down:
        yield _open("prefer")


def _targets(draft: Draft, page: Page) -> Choices:
    step, play, seat = page.step, draft.play, draft.seat
    assert isinstance(step, (Attack, Style))
    move = STYLE_MOVES[step.move] if isinstance(step, Style) else None
    if move and move.aim == "ally":
        targets = play.allies(seat)
    elif move and move.kind == "shout":
        targets = _in_earshot(draft)
    elif isinstance(step, Attack) and step.manner == "attack":
        targets = play.enemies(seat)
    else:
        reach = reach_of(draft.turn, step) + (move.run if move else 0)
        targets = [enemy for enemy in play.enemies(seat) if draft.near(play.fighters[enemy].at, reach)]
    for target in draft.by_distance(targets):
        yield _do(f"f{target}", replace(step, target=target))


def _in_earshot(draft: Draft) -> list[Seat]:
    """The enemies whom his best roll would reach."""
    play, seat = draft.play, draft.seat
    return play.within(seat, pool(play, seat, "style").size, play.enemies(seat))


def _weapon(draft: Draft, page: Page) -> Choices:
    if not (weapon := draft.play.weapon(draft.seat)):
        return
    if special := weapon.special:
        statuses = special.statuses if len(special.statuses) > 1 and not special.random else (None,)
        for index, status in enumerate(statuses):
            if special.primes:
                yield _do(f"prime{index}", Prime(status))
            else:
                yield _open("targets", Attack(draft.seat, "special", status), f"special{index}")
    yield _open("targets", Attack(draft.seat, "throw"), "throw")
    yield _open("targets", Attack(draft.seat, "punch"), "punch")


def _move(draft: Draft, page: Page) -> Choices:
    if not (cells := draft.destinations):
        return
    if (target := next_target(draft.turn)) is not None:
        yield _do("nearest", Approach(target))
    yield _do("away", Move(away(draft.play, draft.seat, max(cells.values()))[-1]))
    yield _open("towards")
    if len(cells) <= FEW_CELLS:
        yield from (_do(cell_name(cell), Move(cell)) for cell in sorted(cells))
    else:
        yield from _columns(cells, "column")


def _columns(cells: Iterable[Cell], id: PageId) -> Choices:
    for column in sorted({column_row(cell)[0] for cell in cells}):
        yield Choice(cell_name(column)[0], Page(id, column=column))


def _in_column(cells: Iterable[Cell], page: Page) -> list[Cell]:
    return sorted(cell for cell in cells if column_row(cell)[0] == page.column)


def _column(draft: Draft, page: Page) -> Choices:
    return (_do(cell_name(cell), Move(cell)) for cell in _in_column(draft.destinations, page))


def _towards(draft: Draft, page: Page) -> Choices:
    others = [seat for seat, one in enumerate(draft.play.fighters) if one.on_board and seat != draft.seat]
    return (_do(f"f{other}", Approach(other)) for other in draft.by_distance(others))


def _style(draft: Draft, page: Page) -> Choices:
    """A shout that nobody could hear is left out."""
    play, seat = draft.play, draft.seat
    audiences = {
        "shout": _in_earshot(draft),
        "rally": play.within(seat, draft.fighter.style, play.allies(seat)),
    }
    for move in _STYLE_ORDER if draft.fighter.sp else ():
        if move.aim:
            yield _open("targets", Style(move.id), move.id)
        elif audiences.get(move.kind, True):
            yield _do(move.id, Style(move.id))


def _mode(draft: Draft, page: Page) -> Choices:
    yield from (_do(mode, Switch(mode)) for mode in sorted(MODES, key=lambda mode: mode != "berserk"))
    yield _do("off", Switch(None))


def _use(draft: Draft, page: Page) -> Choices:
    items = list(enumerate(dict.fromkeys(draft.fighter.items)))
    yield from (_do(f"i{index}", Use(item)) for index, item in items)
    for ally in draft.play.within(draft.seat, 1, draft.play.allies(draft.seat)):
        yield from (_do(f"i{index}f{ally}", Use(item, ally)) for index, item in items)


def _take(draft: Draft, page: Page) -> Choices:
    board = draft.play.board
    if (opened := just_opened(draft.turn)) is not None and Take(opened) not in draft.order.steps:
        yield _do("loot", Take(opened))
    near = draft.nearest_cells(loot.at for loot in board.loot)
    things = dict.fromkeys((cell, loot.id) for cell in near for loot in board.loot_at(cell))
    for index, (cell, id) in enumerate(list(things)[: 2 * MOST_THINGS]):
        yield _do(f"{cell_name(cell)}.{index}", *fetch(draft.turn, cell, id))
    if draft.fighter.mode == "beast":
        for cell in draft.nearest_cells(at for at, prop in board.props.items() if prop.liftable):
            yield _do(cell_name(cell), *fetch(draft.turn, cell))


def _smash(draft: Draft, page: Page) -> Choices:
    props = draft.play.board.props
    cells = draft.nearest_cells(
        (at for at, prop in props.items() if prop.toughness), draft.play.reach(draft.seat)
    )
    for cell in sorted(cells, key=lambda cell: props[cell].kind != "container"):
        yield _do(cell_name(cell), Smash(cell))
        if draft.play.weapon(draft.seat) and distance(draft.fighter.at, cell) == 1:
            yield _do(f"{cell_name(cell)}.bare", Smash(cell, bare=True))


def _help(draft: Draft, page: Page) -> Choices:
    yield _do("bandage", Bandage())
    for friend in draft.by_distance(range(len(draft.play.fighters))):
        other = draft.play.fighters[friend]
        if other.side == draft.fighter.side and friend != draft.seat:
            if other.can_return:
                yield _do(f"raise{friend}", *draft.beside(friend, Raise(friend)))
            elif other.up and draft.play.bleeding(friend):
                yield _do(f"bandage{friend}", *draft.beside(friend, Bandage(friend)))


def _interact(draft: Draft, page: Page) -> Choices:
    for index, interaction in list(enumerate(draft.play.interactions))[: 4 * MOST_THINGS]:
        walk = [] if interaction.at is None else list(walk_up_to(draft.turn, interaction.at))
        yield _do(f"i{index}", *walk, Interact(interaction.names.en))
    if draft.view.rules.gm:
        yield _open("text", Interact(""), "own")


def _prefer(draft: Draft, page: Page) -> Choices:
    """Only those that can come up for him."""
    weapon, fighter = draft.play.weapon(draft.seat), draft.fighter

    def stylish(*moves: str) -> bool:
        return fighter.max_sp > 0 and any(knows_how(draft.turn, Style(move)) for move in moves)

    if fighter.rewards:
        yield _open("overkill")
    if weapon and weapon.blocks:
        yield _open("block")
    if stylish("dodge", "butterfly"):
        yield _open("step")
    if stylish("shoulder_throw"):
        yield _open("throw")
    yield _open("status")


def _overkill(draft: Draft, page: Page) -> Choices:
    effects = sorted(OVERKILL, key=lambda effect: effect != "recover")
    return (Choice(effect, prefers=Preferences(overkill=effect)) for effect in effects)


def _block(draft: Draft, page: Page) -> Choices:
    yield Choice("auto", prefers=Preferences(block="auto"))
    yield Choice("always", prefers=Preferences(block="always"))
    yield Choice("never", prefers=Preferences(block="never"))


def _step(draft: Draft, page: Page) -> Choices:
    yield Choice("away", prefers=Preferences(step="away"))
    yield Choice("stay", prefers=Preferences(step="stay"))
    yield from _columns(cells_of(draft.view.board.floor), "step_column")


def _step_column(draft: Draft, page: Page) -> Choices:
    board = draft.view.board
    column = (cell_at(page.column, row) for row in range(board.height))
    return (
        Choice(cell_name(cell), prefers=Preferences(step=cell)) for cell in column if not board.prop(cell)
    )


def _throw(draft: Draft, page: Page) -> Choices:
    return (Choice(str(cells), prefers=Preferences(throw=cells)) for cells in range(POOL_LIMIT, -1, -1))


def _status(draft: Draft, page: Page) -> Choices:
    weapon = draft.play.weapon(draft.seat)
    if weapon and weapon.special and len(weapon.special.statuses) > 1 and not weapon.special.random:
        for index, status in enumerate(weapon.special.statuses):
            yield Choice(f"s{index}", prefers=Preferences(status=status))


_PAGES: dict[PageId, Callable[[Draft, Page], Choices]] = {
    "turn": _turn,
    "targets": _targets,
    "weapon": _weapon,
    "move": _move,
    "towards": _towards,
    "column": _column,
    "style": _style,
    "mode": _mode,
    "use": _use,
    "take": _take,
    "smash": _smash,
    "help": _help,
    "interact": _interact,
    "text": lambda draft, page: iter(()),
    "prefer": _prefer,
    "overkill": _overkill,
    "block": _block,
    "step": _step,
    "step_column": _step_column,
    "throw": _throw,
    "status": _status,
}
