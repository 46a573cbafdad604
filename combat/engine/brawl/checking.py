"""Whether an order can be accepted.

Steps name intent, and the board will have changed by the time they run. So an order is refused only for what
no turn of events could mend. What merely looks impossible now is for the preview to warn of.
"""

from typing import Any, NoReturn

from combat.engine.brawl.board import cell_name
from combat.engine.brawl.content import MODES, SKILLS, STYLE_MOVES
from combat.engine.brawl.events import Why
from combat.engine.brawl.orders import (
    Attack,
    Interact,
    Order,
    Prime,
    Rest,
    Say,
    Seat,
    Smash,
    Step,
    Stunt,
    Style,
    Switch,
    Take,
    Use,
    Wait,
    Yield,
)
from combat.engine.brawl.preview import preview
from combat.engine.brawl.resolver.aiming import victim
from combat.engine.brawl.resolver.play import Play, Turn
from combat.engine.brawl.resolver.steps import cost, count_words
from combat.engine.brawl.resolver.turns import first_deed
from combat.engine.brawl.state import State
from combat.engine.refusals import Cause, Illegal

MOST_STEPS = 30


class Fault(Cause):
    NOT_IN_FIGHT = "not_in_fight"
    TOO_MANY_STEPS = "too_many_steps"
    UNKNOWN = "unknown"
    OFF_MAP = "off_map"
    BAD_PREFERENCE = "bad_preference"
    OVER_AP = "over_ap"
    OVER_SP = "over_sp"
    AFTER_THE_END = "after_the_end"
    CANNOT_RETURN = "cannot_return"
    NOT_KNOWN = "not_known"
    NO_GM = "no_gm"
    NOT_ENEMY = "not_enemy"
    NOT_ALLY = "not_ally"
    NO_OBJECT = "no_object"
    UNBREAKABLE = "unbreakable"
    NO_ITEM = "no_item"
    NO_WEAPON = "no_weapon"
    NOT_THROWABLE = "not_throwable"
    NO_SPECIAL = "no_special"
    SPECIAL_PRIMES = "special_primes"
    SPECIAL_STRIKES = "special_strikes"
    WRONG_STATUS = "wrong_status"


_WEAPON_FAULTS = {
    Why.NOT_THROWABLE: Fault.NOT_THROWABLE,
    Why.NO_SPECIAL: Fault.NO_SPECIAL,
    Why.SPECIAL_PRIMES: Fault.SPECIAL_PRIMES,
    Why.SPECIAL_STRIKES: Fault.SPECIAL_STRIKES,
    Why.WRONG_STATUS: Fault.WRONG_STATUS,
}


def check(view: State, seat: Seat, order: Order) -> None:
    fighter = view.fighters[seat]
    if view.ending or not fighter.on_board:
        raise Illegal(Fault.NOT_IN_FIGHT, name=fighter.name)
    if len(order.steps) > MOST_STEPS:
        raise Illegal(Fault.TOO_MANY_STEPS, most=MOST_STEPS)
    _check_preferences(view, order)
    for number, step in enumerate(order.steps, 1):
        _check_names(view, step, number)
    _check_sequence(view, seat, order)
    gear_is_known = True
    for number, seen in enumerate(preview(view, seat, order).steps, 1):
        if seen.why:
            _check_hindrance(view, seen.step, seen.why, number)
            if gear_is_known:
                _check_gear(view, seat, seen.step, seen.why, number)
        gear_is_known &= not isinstance(seen.step, (Take, Stunt, Interact))
    _check_price(view, seat, order)


def may_earn_stylin(view: State, seat: Seat, steps: tuple[Step, ...]) -> list[bool]:
    """For each step, whether a takedown by it would give back its SP and all AP."""
    fighter = view.fighters[seat]
    flurry = "flurry" in fighter.primed
    earns = []
    for step in steps:
        move = STYLE_MOVES[step.move] if isinstance(step, Style) else None
        strikes = move is not None and move.kind == "strike"
        earns.append(fighter.rewards and (strikes or (flurry and isinstance(step, Attack))))
        if move and move.id == "flurry":
            flurry = True
        elif strikes or isinstance(step, (Attack, Smash)):
            flurry = False
    return earns


def _refuse(fault: Fault, number: int, **facts: Any) -> NoReturn:
    raise Illegal(fault, step=number, **facts)


def _check_preferences(view: State, order: Order) -> None:
    prefers = order.prefers
    if (
        (isinstance(prefers.step, int) and not view.board.contains(prefers.step))
        or (prefers.throw is not None and prefers.throw < 0)
        or (prefers.status is not None and prefers.status not in view.rules.content.statuses)
    ):
        raise Illegal(Fault.BAD_PREFERENCE)


def _check_names(view: State, step: Step, number: int) -> None:
    """A stored order, such as a standing one, may name what this fight does not have."""
    content = view.rules.content
    target, cell = getattr(step, "target", None), getattr(step, "at", getattr(step, "to", None))
    match step:
        case Use(item):
            known = item in content.items
        case Style(move):
            known = move in STYLE_MOVES
        case Switch(str(mode)):
            known = mode in MODES
        case Attack(status=str(status)) | Prime(str(status)):
            known = status in content.statuses
        case Take(thing=str(thing)):
            known = thing in content.weapons or thing in content.items
        case _:
            known = True
    if not known or (target is not None and not 0 <= target < len(view.fighters)):
        _refuse(Fault.UNKNOWN, number)
    if cell is not None and not view.board.contains(cell):
        corner = cell_name(view.board.whole.bit_length() - 1)
        _refuse(Fault.OFF_MAP, number, cell=cell_name(cell), corner=corner)


def _check_sequence(view: State, seat: Seat, order: Order) -> None:
    fighter, first = view.fighters[seat], first_deed(order)
    if not fighter.up and not fighter.continues and first and not isinstance(first, Wait):
        raise Illegal(Fault.CANNOT_RETURN)
    stays_down = not fighter.up and fighter.raised is None and isinstance(first, Wait)
    ended = False
    for number, step in enumerate(order.steps, 1):
        if ended and not isinstance(step, Say):
            _refuse(Fault.AFTER_THE_END, number)
        ended = ended or isinstance(step, (Rest, Yield)) or (stays_down and step is first)


def _check_hindrance(view: State, step: Step, why: Why, number: int) -> None:
    target = getattr(step, "target", None)
    match step, why:
        case _, Why.NO_GM:
            _refuse(Fault.NO_GM, number)
        case Style(skill) | Switch(str(skill)), Why.NOT_KNOWN:
            _refuse(Fault.NOT_KNOWN, number, skill=SKILLS[skill])
        case Smash(at), Why.UNBREAKABLE:
            _refuse(Fault.UNBREAKABLE, number, cell=cell_name(at))
        case Smash(at), Why.NO_OBJECT if not view.board.prop(at):
            _refuse(Fault.NO_OBJECT, number, cell=cell_name(at))
        case _, Why.NOT_ENEMY | Why.NOT_ALLY if target is not None:
            fault = Fault.NOT_ENEMY if why is Why.NOT_ENEMY else Fault.NOT_ALLY
            _refuse(fault, number, name=view.fighters[target].name)


def _check_gear(view: State, seat: Seat, step: Step, why: Why, number: int) -> None:
    """A weapon that is only broken may yet be mended by a friend."""
    content, held = view.rules.content, view.fighters[seat].weapon
    if why is Why.NO_ITEM and isinstance(step, Use):
        _refuse(Fault.NO_ITEM, number, item=content.items[step.item].names)
    if why is Why.NO_WEAPON and held is None:
        _refuse(Fault.NO_WEAPON, number)
    if why in _WEAPON_FAULTS and held:
        weapon = content.weapons[held.id]
        offered = weapon.special.statuses if weapon.special and not weapon.special.random else ()
        statuses = tuple(content.statuses[id].names for id in offered)
        _refuse(_WEAPON_FAULTS[why], number, weapon=weapon.names, statuses=statuses)


def _check_price(view: State, seat: Seat, order: Order) -> None:
    """At the lowest prices, and with every refund that luck could bring."""
    fighter, items = view.fighters[seat], view.rules.content.items
    turn = Turn(Play(view, None), seat)
    gifts = sum(items[id].sp for ally in turn.play.allies(seat) for id in view.fighters[ally].items)
    countering = fighter.rewards and fighter.guard == "counter"
    ap, sp = fighter.max_ap, min(fighter.max_sp, fighter.sp + gifts + 2 * countering)
    refunds = may_earn_stylin(view, seat, order.steps)
    for number, (step, stylin) in enumerate(zip(order.steps, refunds, strict=True), 1):
        price = cost(turn, step)
        # Rest takes whatever is left, and a stunt's price is known only once it is ruled on.
        if isinstance(step, Rest) or getattr(step, "ruling", None):
            continue
        if price.ap > ap:
            _refuse(Fault.OVER_AP, number, cost=price.ap, left=ap, ap=fighter.max_ap)
        if price.sp > sp:
            _refuse(Fault.OVER_SP, number, cost=price.sp, left=sp)
        overkill = fighter.rewards and victim(step) is not None
        gain = stylin + overkill + (items[step.item].sp if isinstance(step, Use) else 0)
        ap = fighter.max_ap if stylin else ap - price.ap
        sp = min(fighter.max_sp, sp - price.sp + gain)
        turn.words += count_words(step.text) if isinstance(step, Say) else 0
