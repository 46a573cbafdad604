"""Whether an order is legal, and what is."""

from collections.abc import Iterator, Sequence
from enum import auto

from combat.engine.duel.content import (
    FARTHEST,
    GENERAL_ACTIONS,
    LINES,
    LONGEST_ACTION,
    STANCES,
    ArenaRule,
    Move,
)
from combat.engine.duel.orders import (
    Block,
    ChangeStance,
    Close,
    Combo,
    Dodge,
    General,
    Interact,
    Loadout,
    Order,
    Plan,
    Retreat,
    Step,
    Yield,
)
from combat.engine.duel.resolver import arena
from combat.engine.duel.state import State
from combat.engine.game import Names
from combat.engine.refusals import Cause, Illegal

MOST_STEPS = FARTHEST
LONGEST_BLOCK = LONGEST_ACTION
LONGEST_LINE = 500  # an order's role-play and interactions together, so that its text can be read back


class Fault(Cause):
    FIGHT_OVER = auto()
    LOADOUT_FIRST = auto()
    LOADOUT_FIXED = auto()
    EMPTY_LOADOUT = auto()
    EMPTY_ORDER = auto()
    ACTION_AMID_MOVES = auto()
    TOO_MANY_ACTIONS = auto()
    STANCE_CHANGE_NOT_FIRST = auto()
    OPEN_BLOCK_NOT_LAST = auto()
    STANCE_NOT_NAMED = auto()
    NO_SUCH_STANCE = auto()
    STEPS_OUT_OF_RANGE = auto()
    BLOCK_OUT_OF_RANGE = auto()
    LINE_TOO_LONG = auto()
    MOVE_NOT_KNOWN = auto()
    WRONG_STANCE = auto()
    BROKEN_LINK = auto()
    MOVE_REPEATED = auto()
    NOT_IN_LOADOUT = auto()
    NOT_NEXT_IN_COMBO = auto()
    COMBO_ENDS = auto()
    ALTERNATIVE_STANDS_ALONE = auto()
    FORBIDDEN = auto()
    DODGE_FORBIDDEN = auto()
    NO_GM = auto()
    EMPTY_INTERACTION = auto()
    INTERACTION_GONE = auto()


def arrange(view: State, seat: int, steps: Sequence[Step], say: str = "") -> Plan:
    """The legal plan that these steps make, in this order."""
    rest = list(steps)
    if Block() in rest[:-1]:
        raise Illegal(Fault.OPEN_BLOCK_NOT_LAST)
    if any(isinstance(step, ChangeStance) for step in rest[1:]):
        raise Illegal(Fault.STANCE_CHANGE_NOT_FIRST)
    opening = closing = None
    if rest and not isinstance(first := rest[0], str) and first != Block():
        opening, rest = first, rest[1:]
    if rest and not isinstance(last := rest[-1], str):
        closing, rest = last, rest[:-1]
    moves = tuple(step for step in rest if isinstance(step, str))
    if len(moves) < len(rest):
        between_moves = isinstance(rest[0], str) and isinstance(rest[-1], str)
        raise Illegal(Fault.ACTION_AMID_MOVES if between_moves else Fault.TOO_MANY_ACTIONS)
    if opening == ChangeStance() and moves:
        opening = ChangeStance(_known(view, seat, moves[0]).start)
    plan = Plan(opening, moves, closing, say)
    check(view, seat, plan)
    return plan


def check(view: State, seat: int, order: Order) -> None:
    if view.ending:
        raise Illegal(Fault.FIGHT_OVER)
    if isinstance(order, Loadout):
        if view.round > 0:
            raise Illegal(Fault.LOADOUT_FIXED)
        check_loadout(view, seat, order)
        return
    _check_length(order)
    if isinstance(order, Yield):
        return
    if view.round == 0:
        raise Illegal(Fault.LOADOUT_FIRST)
    _check_plan(view, seat, order)


def check_loadout(view: State, seat: int, loadout: Loadout) -> None:
    if loadout.stance is not None:
        _check_stance(loadout.stance)
    if loadout == Loadout() or loadout.combos == (Combo(),) * len(STANCES):
        raise Illegal(Fault.EMPTY_LOADOUT)
    for stance, combo in enumerate(loadout.combos or (), 1):
        _check_links(view, seat, stance, combo.moves)
        if combo.alternative:
            _check_links(view, seat, stance, (combo.alternative,))


def stance_after(view: State, seat: int, opening: General | None) -> int:
    """The stance in which the moves start."""
    stance = view.fighters[seat].stance
    if isinstance(opening, ChangeStance):
        return opening.to or stance
    ruling = arena.ruling_on(view.rules.arena, opening) if isinstance(opening, Interact) else None
    return ruling.stance if ruling and ruling.stance and ruling.target == "self" else stance


def runs(view: State, seat: int, stance: int) -> tuple[tuple[str, ...], ...]:
    """Every run of moves that the fighter's loadout offers in this stance, whatever the arena forbids."""
    fighter, moves = view.fighters[seat], view.rules.moves
    if fighter.loadout is None or fighter.loadout.combos is None:
        return tuple(chains([moves[move] for move in fighter.moves], stance))
    combo = fighter.loadout.combos[stance - 1]
    found = [
        combo.moves[first:last]
        for first, move in enumerate(combo.moves)
        if moves[move].start == stance
        for last in range(first + 1, len(combo.moves) + 1)
    ]
    if combo.alternative and (combo.alternative,) not in found:
        found.append((combo.alternative,))
    return tuple(found)


def chains(moves: Sequence[Move], stance: int) -> Iterator[tuple[str, ...]]:
    """Every combo that these moves can make from this stance."""
    for move in moves:
        if move.start == stance:
            yield (move.id,)
            for rest in chains([other for other in moves if other is not move], move.end):
                yield (move.id, *rest)


def _check_plan(view: State, seat: int, plan: Plan) -> None:
    if not plan.steps:
        raise Illegal(Fault.EMPTY_ORDER)
    if plan.opening == Block():
        raise Illegal(Fault.OPEN_BLOCK_NOT_LAST)
    if isinstance(plan.closing, ChangeStance):
        raise Illegal(Fault.STANCE_CHANGE_NOT_FIRST)
    for action in (plan.opening, plan.closing):
        if action:
            _check_general(view, action)
    stance = stance_after(view, seat, plan.opening)
    _check_links(view, seat, stance, plan.moves)
    _check_run(view, seat, stance, plan.moves)
    rules = view.arena_rules
    for step in plan.steps:
        _check_allowed(view, seat, step, rules)
        if isinstance(step, Interact) and (ruling := arena.ruling_on(view.rules.arena, step)):
            target = view.fighters[seat if ruling.target == "self" else 1 - seat]
            rules = arena.rules_after(ruling, rules, target.name)


def _check_general(view: State, action: General) -> None:
    match action:
        case Close(steps) | Retreat(steps) if not 1 <= steps <= MOST_STEPS:
            raise Illegal(Fault.STEPS_OUT_OF_RANGE, most=MOST_STEPS)
        case Block(ticks) if ticks is not None and not 1 <= ticks <= LONGEST_BLOCK:
            raise Illegal(Fault.BLOCK_OUT_OF_RANGE, most=LONGEST_BLOCK)
        case ChangeStance(to):
            if to is None:
                raise Illegal(Fault.STANCE_NOT_NAMED)
            _check_stance(to)
        case Interact():
            _check_interaction(view, action)


def _check_interaction(view: State, action: Interact) -> None:
    possible = arena.interactions(view)
    names = tuple(interaction.names for interaction in possible)
    if action.id is not None:
        if all(interaction.id != action.id for interaction in possible):
            raise Illegal(Fault.INTERACTION_GONE, possible=names)
    elif not view.rules.gm:
        raise Illegal(Fault.NO_GM, possible=names)
    elif not action.text.strip():
        raise Illegal(Fault.EMPTY_INTERACTION)


def _check_links(view: State, seat: int, stance: int, run: Sequence[str]) -> None:
    moves = [_known(view, seat, move) for move in run]
    for place, move in enumerate(moves):
        if move.id in run[:place]:
            raise Illegal(Fault.MOVE_REPEATED, move=move.names)
        if move.start != stance:
            facts = {"move": move.names, "needs": move.start, "stance": stance}
            if place:
                raise Illegal(Fault.BROKEN_LINK, after=moves[place - 1].names, **facts)
            raise Illegal(Fault.WRONG_STANCE, **facts)
        stance = move.end


def _check_run(view: State, seat: int, stance: int, run: tuple[str, ...]) -> None:
    loadout, moves = view.fighters[seat].loadout, view.rules.moves
    if not run or loadout is None or loadout.combos is None:
        return
    offered = runs(view, seat, stance)
    if run in offered:
        return
    if run[:1] not in offered:
        raise Illegal(Fault.NOT_IN_LOADOUT, move=moves[run[0]].names, stance=stance)
    combo = loadout.combos[stance - 1].moves
    if run[0] not in combo:
        raise Illegal(Fault.ALTERNATIVE_STANDS_ALONE, move=moves[run[0]].names)
    wrong = next(place for place in range(len(run)) if run[: place + 1] not in offered)
    move, after = moves[run[wrong]].names, moves[run[wrong - 1]].names
    rest = combo[combo.index(run[wrong - 1]) + 1 :]
    if not rest:
        raise Illegal(Fault.COMBO_ENDS, move=move, after=after, stance=stance)
    raise Illegal(Fault.NOT_NEXT_IN_COMBO, move=move, after=after, expected=moves[rest[0]].names)


def _check_allowed(view: State, seat: int, step: Step, rules: tuple[ArenaRule, ...]) -> None:
    if not arena.forbidden(step, rules, view.fighters[seat].name):
        return
    if isinstance(step, Dodge):
        raise Illegal(Fault.DODGE_FORBIDDEN, line=LINES[step.line])
    action = view.rules.moves[step].names if isinstance(step, str) else GENERAL_ACTIONS[step.tag]
    raise Illegal(Fault.FORBIDDEN, action=action)


def _known(view: State, seat: int, move: str) -> Move:
    moves, known = view.rules.moves, view.fighters[seat].moves
    if move not in known:
        names = moves[move].names if move in moves else Names(move, move)
        raise Illegal(Fault.MOVE_NOT_KNOWN, move=names, known=tuple(moves[other].names for other in known))
    return moves[move]


def _check_stance(stance: int) -> None:
    if stance not in STANCES:
        raise Illegal(Fault.NO_SUCH_STANCE)


def _check_length(order: Plan | Yield) -> None:
    steps = order.steps if isinstance(order, Plan) else ()
    if len(order.say) + sum(len(step.text) for step in steps if isinstance(step, Interact)) > LONGEST_LINE:
        raise Illegal(Fault.LINE_TOO_LONG, most=LONGEST_LINE)
