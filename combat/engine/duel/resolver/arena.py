"""What the arena's rules do to moves and actions."""

from collections.abc import Iterable

from msgspec.structs import replace

from combat.engine.duel.content import Arena, ArenaRule, Interaction, Move, Ruling
from combat.engine.duel.orders import Dodge, Interact, Step
from combat.engine.duel.state import State

REFUSAL = Ruling(refuse=True)


def move_for(state: State, seat: int, move: str) -> Move:
    """The move with the numbers that it has for this fighter, here and now."""
    return adjusted(state.rules.moves[move], state.arena_rules, state.fighters[seat].name)


def adjusted(move: Move, rules: Iterable[ArenaRule], name: str) -> Move:
    time = damage = shock = reach = 0
    for rule in rules:
        if rule.only in (None, name) and rule.line in (None, move.line) and rule.move in (None, move.id):
            time += rule.time
            damage += rule.damage
            shock += rule.shock
            reach += rule.reach
    if not (time or damage or shock or reach):
        return move
    return replace(
        move,
        time=max(1, move.time + time),
        damage=max(0, move.damage + damage),
        shock=max(0, move.shock + shock),
        reach=max(1, move.reach + reach),
        nearest=max(1, move.full_from + reach),
    )


def forbidden(step: Step, rules: Iterable[ArenaRule], name: str) -> bool:
    for rule in rules:
        if rule.only in (None, name):
            if (step if isinstance(step, str) else step.tag) in rule.forbids:
                return True
            if isinstance(step, Dodge) and step.line in rule.no_dodge:
                return True
    return False


def within_limits(arena: Arena, distance: int) -> int:
    return max(arena.nearest, min(arena.farthest, distance))


def ruling_on(arena: Arena, action: Interact) -> Ruling | None:
    return next((known.ruling for known in arena.interactions if known.id == action.id), action.ruling)


def rules_after(ruling: Ruling, rules: tuple[ArenaRule, ...], target: str) -> tuple[ArenaRule, ...]:
    """A rule put on takes the place of one with the same id that binds the same fighters."""
    new = tuple(replace(rule, only=target) if ruling.personal else rule for rule in ruling.put_on)
    replaced = {(rule.id, rule.only) for rule in new}
    return (*(r for r in rules if r.id not in ruling.lift and (r.id, r.only) not in replaced), *new)


def interactions(state: State) -> tuple[Interaction, ...]:
    """The arena's interactions that are still possible: one that lifts rules needs one of them in force."""
    in_force = {rule.id for rule in state.arena_rules}
    return tuple(
        interaction
        for interaction in state.rules.arena.interactions
        if not interaction.ruling.lift or in_force.intersection(interaction.ruling.lift)
    )
