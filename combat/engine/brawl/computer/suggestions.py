"""A plain, sensible turn: what the gentle computer plays, and what a newcomer's first button offers."""

from collections.abc import Iterable

from combat.engine.brawl.content import BANDAGE_AP
from combat.engine.brawl.orders import Attack, Bandage, Rest, Stand, Step, Style
from combat.engine.brawl.preview import foresee
from combat.engine.brawl.resolver.play import Turn
from combat.engine.brawl.resolver.steps import hindrance
from combat.engine.brawl.resolver.tactics import (
    Steps,
    ap_to_hit,
    attack_all_in_reach,
    fetch,
    heal,
    knows_how,
    loose_weapon,
    next_target,
)


def suggested(turn: Turn, *, thrifty: bool = False) -> tuple[Step, ...]:
    """The rest of a turn that is being rehearsed. The turn is used up."""
    return carried_out(turn, _sensible(turn, thrifty), thrifty=thrifty)


def carried_out(turn: Turn, steps: Iterable[Step], *, thrifty: bool = False) -> tuple[Step, ...]:
    """Those of the steps that come to something in this rehearsal. A thrifty fighter spares his weapon."""
    done = []
    for step in steps:
        if turn.over:
            break
        if thrifty and turn.play.weapon(turn.seat):
            if step == Style("flurry"):
                continue  # Stylin' would spend the AP that it gives back on blows with the weapon
            step = Attack(step.target, "punch") if isinstance(step, Attack) else step
        if knows_how(turn, step) and foresee(turn, step).worthwhile:
            done.append(step)
    return tuple(done)


def wind_down(turn: Turn) -> Steps:
    yield from attack_all_in_reach(turn)
    if turn.ap >= BANDAGE_AP and turn.play.bleeding(turn.seat):
        yield Bandage()
    if turn.fighter.sp < turn.fighter.max_sp:
        yield Rest()


def _sensible(turn: Turn, thrifty: bool) -> Steps:
    play, seat, fighter = turn.play, turn.seat, turn.fighter
    if play.grounded(seat):
        yield Stand()
    if not thrifty:
        yield from heal(turn)
    if play.bleeding(seat) and (turn.ap > BANDAGE_AP or play.bleeding(seat) >= fighter.hp):
        yield Bandage()
    if not thrifty and turn.ap > 1 and not play.weapon(seat) and (loot := loose_weapon(turn, 0)):
        yield from fetch(turn, loot.at, loot.id)
    if (target := next_target(turn)) is not None and (not turn.attacked or ap_to_hit(turn, target)):
        if not hindrance(turn, Style("flurry")) and turn.ap > (ap_to_hit(turn, target) or turn.ap):
            yield Style("flurry")
        yield Attack(target)
    yield from wind_down(turn)
