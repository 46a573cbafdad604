"""Building an order with buttons. Whatever is offered has passed the same check as a typed order."""

from collections.abc import Generator, Iterator, Sequence
from functools import lru_cache

from msgspec import msgpack

from combat.engine.duel.checking import LONGEST_BLOCK, MOST_STEPS, arrange, runs, stance_after
from combat.engine.duel.content import GENERAL_ACTIONS, LINES, STANCES, Move
from combat.engine.duel.foresight import advice, advice_after, footwork, legal
from combat.engine.duel.menus.pages import PAGE, Option, Page, Pages, Question, walk
from combat.engine.duel.menus.preparation import loadout_pages
from combat.engine.duel.orders import (
    Block,
    ChangeStance,
    Close,
    Dodge,
    General,
    Interact,
    Plan,
    Retreat,
    Run,
    Step,
)
from combat.engine.duel.resolver import arena
from combat.engine.duel.state import State

Steps = tuple[Step, ...]

USUAL_NUMBERS = 12
MOST_RUNS = 6  # on one page; more buttons would push its text off a phone's screen
ANY_DEED = Interact("…")  # stands for text that is not typed yet


def menu(view: State, seat: int, path: Sequence[str]) -> Page:
    return walk(_plan_pages(view, seat) if view.round else loadout_pages(view, seat), path)


def _plan_pages(view: State, seat: int) -> Pages:
    steps: Steps = ()
    say, packed = "", msgpack.encode(view)
    while True:
        draft = arrange(view, seat, steps, say) if steps else None
        choices = list(_remembered_choices(packed, seat, steps))
        if draft and not say:
            choices.append(Option("say", "say"))
        asks: Question = "opening"
        if draft:
            asks = "nothing" if draft.closing else "closing" if draft.moves else "moves"
        option = yield Page(draft, tuple(choices), asks=asks, so_far=steps)
        if option.kind == "say":
            say = (yield Page(None, (), wants_text=True, asks="say", so_far=steps)).value
        elif option.kind == "action":
            steps += ((yield from _action_pages(view, seat, steps, option.value)),)
        else:
            steps += (option.value,) if option.kind == "step" else option.value


@lru_cache(maxsize=256)
def _remembered_choices(view: bytes, seat: int, steps: Steps) -> tuple[Option, ...]:
    """Each tap walks through the pages before it, and their advice is slow to work out."""
    return tuple(_choices(msgpack.decode(view, type=State), seat, steps))


def _choices(view: State, seat: int, steps: Steps) -> Iterator[Option]:
    plan = legal(view, seat, steps)
    if plan and plan.closing:
        return
    guard = [Option("guard", "step", Block())] if legal(view, seat, (*steps, Block())) else []
    if plan and plan.moves:
        yield from guard
        yield from _next_moves(view, seat, plan)
    else:
        opening = plan.opening if plan else None
        best = advice_after(view, seat, opening) if opening else advice(view, seat)
        if best:
            yield Option("best", "advice", best.steps[len(steps) :])
        else:
            yield from guard
        yield from _runs(view, seat, opening)
        yield from guard if best else ()
    for tag in GENERAL_ACTIONS:
        if any(_actions(view, seat, steps, tag)):
            yield Option(tag, "action", tag)


def _runs(view: State, seat: int, opening: General | None) -> Iterator[Option]:
    """Where runs are too many to list, only their first moves are, and the rest come on the next page.

    An opening action has cost two taps, so after one a whole combo is a single tap more.
    """
    before = (opening,) if opening else ()
    found = runs(view, seat, stance_after(view, seat, opening))
    whole = _listed_whole(view, seat, found)
    for run in found:
        if (whole or len(run) == 1) and legal(view, seat, (*before, *run)):
            yield Option(_key(view, seat, run), "run" if len(run) == 1 else "longer", run)
            if opening and not whole and view.fighters[seat].loadout:
                combo = max((each for each in found if each[0] == run[0]), key=len)
                if combo != run and legal(view, seat, (opening, *combo)):
                    yield Option(_key(view, seat, combo), "whole", combo)


def _listed_whole(view: State, seat: int, found: Sequence[Run]) -> bool:
    return view.fighters[seat].loadout is not None and len(found) <= MOST_RUNS


def _next_moves(view: State, seat: int, plan: Plan) -> Iterator[Option]:
    steps = plan.steps
    if view.fighters[seat].loadout is None:
        for move in view.fighters[seat].moves:
            if legal(view, seat, (*steps, move)):
                yield Option(_key(view, seat, (move,)), "run", (move,))
        return
    found = runs(view, seat, stance_after(view, seat, plan.opening))
    if len(plan.moves) == 1 and not _listed_whole(view, seat, found):
        for first, *rest in found:
            if first == plan.moves[0] and rest and legal(view, seat, (*steps, *rest)):
                yield Option(_key(view, seat, rest), "longer", tuple(rest))


def _key(view: State, seat: int, run: Sequence[str]) -> str:
    # A campaign's own move may have an id that is too long for a key, or not ASCII.
    return "m" + "".join(str(view.fighters[seat].moves.index(move)) for move in run)


def _action_pages(view: State, seat: int, steps: Steps, tag: Question) -> Generator[Page, Option, General]:
    choices = list(_actions(view, seat, steps, tag))
    usual = USUAL_NUMBERS if tag in ("close", "retreat", "block") else PAGE
    if first := _likeliest(view, seat, steps, choices):
        choices.insert(0, Option("best", "advice", (first,)))
        usual += 1
    option = yield Page(None, tuple(choices), asks=tag, so_far=steps, usual=usual)
    if option.kind == "own":
        return Interact((yield Page(None, (), wants_text=True, asks="deed", so_far=steps)).value)
    action: General = option.value[0] if option.kind == "advice" else option.value
    return action


def _actions(view: State, seat: int, steps: Steps, tag: str) -> Iterator[Option]:
    for key, action in _forms(view, seat, tag).items():
        if legal(view, seat, (*steps, action)):
            yield Option(key, "own" if action is ANY_DEED else "step", action)


def _forms(view: State, seat: int, tag: str) -> dict[str, General]:
    match tag:
        case "close":
            return {str(steps): Close(steps) for steps in range(1, MOST_STEPS + 1)}
        case "retreat":
            return {str(steps): Retreat(steps) for steps in range(1, MOST_STEPS + 1)}
        case "block":
            return {str(ticks): Block(ticks) for ticks in range(1, LONGEST_BLOCK + 1)}
        case "dodge":
            threats = [move.line for move in _threats(view, seat)]
            return {line: Dodge(line) for line in sorted(LINES, key=threats.count, reverse=True)}
        case "stance":
            stances = sorted(
                STANCES, key=lambda to: (to == view.fighters[seat].stance, not runs(view, seat, to))
            )
            return {f"s{to}": ChangeStance(to) for to in stances}
        case _:
            ready = {
                f"i{index}": Interact(id=known.id)
                for index, known in enumerate(view.rules.arena.interactions)
            }
            return {**ready, "own": ANY_DEED}


def _likeliest(view: State, seat: int, steps: Steps, choices: Sequence[Option]) -> General | None:
    """Of an opening action's numbers: the distance for a move of his own, or a block for the other's."""
    if steps:
        return None
    own = runs(view, seat, view.fighters[seat].stance)
    wanted: list[General | None] = [footwork(view, seat, run[0]) for run in own]
    if threats := _threats(view, seat):
        wanted.append(Block(max(move.time + max(0, view.distance - move.reach) for move in threats)))
    offered = [option.value for option in choices]
    return next((action for action in wanted if action in offered), None)


def _threats(view: State, seat: int) -> list[Move]:
    """The moves with which the opponent can open, as far as anyone can tell."""
    opponent = view.fighters[1 - seat]
    moves = (arena.move_for(view, 1 - seat, move) for move in opponent.moves)
    return [move for move in moves if move.start == opponent.stance]
