"""One step of an order: what it costs, what forbids it, and doing it."""

from collections.abc import Sequence
from typing import NamedTuple

from combat.engine.brawl.board import Cell, paces
from combat.engine.brawl.content import BANDAGE_AP, FREE_WORDS, MODE_SP, RAISE_AP, WALKS
from combat.engine.brawl.events import Raised, Redirected, Rested, Said, Skipped, Why
from combat.engine.brawl.orders import (
    Approach,
    Attack,
    Bandage,
    Interact,
    Move,
    Pass,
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
    Yield,
)
from combat.engine.brawl.resolver import gear, modes, stunts
from combat.engine.brawl.resolver.aiming import aimed_at, close_in, redirected, victim, with_target
from combat.engine.brawl.resolver.attacks import smash, strike
from combat.engine.brawl.resolver.health import check_sides, clear, leave
from combat.engine.brawl.resolver.play import Turn
from combat.engine.brawl.resolver.style import do_style, why_not_style, why_not_target
from combat.engine.brawl.resolver.walking import walk, walks_for


class Cost(NamedTuple):
    ap: int
    sp: int = 0


_FREE, _ACTION, _STYLISH = Cost(0), Cost(1), Cost(1, 1)
_COSTS: dict[type[Step], Cost] = {
    Style: _STYLISH,
    Bandage: Cost(BANDAGE_AP),
    Raise: Cost(RAISE_AP),
    Rise: _FREE,
    Wait: _FREE,
    Pass: _FREE,
    Yield: _FREE,
}


def cost(turn: Turn, step: Step) -> Cost:
    """The least that it costs: standing up first, walking up to a target and a second walk are extra."""
    if isinstance(step, Say):
        return Cost(_speech_ap(turn.words + count_words(step.text)) - _speech_ap(turn.words))
    if isinstance(step, Switch):
        return Cost(1, MODE_SP if step.mode else 0)
    if isinstance(step, (Stunt, Interact)):
        return Cost(*stunts.price(turn.play, step))
    return _COSTS.get(type(step), _ACTION)


def count_words(text: str) -> int:
    return sum(any(char.isalnum() for char in word) for word in text.split())


def _speech_ap(words: int) -> int:
    return max(0, words - 1) // FREE_WORDS


def hindrance(turn: Turn, step: Step) -> Why | None:
    """What forbids the step outright. Distance does not forbid a blow, since he walks up to deal it."""
    price = cost(turn, step)
    if turn.rested and not (isinstance(step, Say) and not price.ap):
        return Why.TURN_OVER
    if why := _why_not(turn, with_target(turn, step)):
        return why
    if price.sp > turn.fighter.sp:
        return Why.NO_SP
    return Why.NO_AP if price.ap > turn.ap else None


def _why_not(turn: Turn, step: Step) -> Why | None:
    play, fighter = turn.play, turn.fighter
    match step:
        case Attack():
            return _why_not_attack(turn, step)
        case Move(to):
            if not play.board.contains(to):
                return Why.OFF_MAP
            return _why_not_walk(turn, there=to == fighter.at)
        case Approach(target):
            if not play.fighters[target].on_board:
                return Why.TARGET_GONE
            return _why_not_walk(turn, there=play.gap(turn.seat, target) <= 1)
        case Smash(at):
            if not (prop := play.board.prop(at)):
                return Why.NO_OBJECT if play.board.contains(at) else Why.OFF_MAP
            return None if prop.toughness else Why.UNBREAKABLE
        case Prime(status):
            return gear.why_not_special(turn, status, priming=True)
        case Take():
            return gear.why_not_take(turn, step)
        case Use(item):
            if item not in fighter.items:
                return Why.NO_ITEM
            helps = gear.would_help(play, _patient(turn, step), play.content.items[item])
            return _why_not_tend(turn, step) or (None if helps else Why.NO_EFFECT)
        case Style():
            return why_not_style(turn, step)
        case Switch(mode):
            return modes.why_not_switch(turn, mode)
        case Stand():
            return None if play.grounded(turn.seat) else Why.NOT_PRONE
        case Bandage():
            return _why_not_tend(turn, step) or (
                None if play.bleeding(_patient(turn, step)) else Why.NOT_BLEEDING
            )
        case Raise(target):
            return _why_not_raise(turn, target)
        case Rise():
            return None if turn.returned else Why.NOT_DOWN
        case Stunt() | Interact():
            return stunts.why_not_try(turn, step)
    return None


def _why_not_walk(turn: Turn, *, there: bool) -> Why | None:
    if there:
        return Why.ALREADY_THERE
    return None if turn.walks else Why.NO_WALKS


def _why_not_attack(turn: Turn, step: Attack) -> Why | None:
    if why := why_not_target(turn, step.target, ally=False):
        return why
    if step.target in turn.attacked:
        return Why.ALREADY_ATTACKED
    if step.manner == "special":
        return gear.why_not_special(turn, step.status, priming=False)
    if step.manner == "throw":
        weapon = turn.play.weapon(turn.seat)
        return Why.NO_WEAPON if not weapon else None if weapon.throwable else Why.NOT_THROWABLE
    return None


def _patient(turn: Turn, step: Use | Bandage) -> Seat:
    return turn.seat if step.target is None else step.target


def _why_not_tend(turn: Turn, step: Use | Bandage) -> Why | None:
    patient = _patient(turn, step)
    if patient == turn.seat:
        return None
    why = why_not_target(turn, patient, ally=True)
    return why or (Why.OUT_OF_REACH if turn.play.gap(turn.seat, patient) > 1 else None)


def _why_not_raise(turn: Turn, target: Seat) -> Why | None:
    friend = turn.play.fighters[target]
    if friend.side != turn.fighter.side:
        return Why.NOT_ALLY
    if friend.condition != "down":
        return Why.NOT_DOWN if friend.up else Why.TARGET_GONE
    if friend.raised is not None:
        return Why.ALREADY_RAISED
    if not friend.continues:
        return Why.NO_CONTINUES
    return Why.OUT_OF_REACH if turn.play.gap(turn.seat, target) > 1 else None


def perform(turn: Turn, step: Step, later: Sequence[Step] = (), *, quietly: bool = False) -> Why | None:
    """Do the step, or tell why not (unless `quietly`). It walks only with AP that `later` steps leave."""
    why = _attempt(turn, with_target(turn, step), later)
    if why and not quietly:
        turn.play.tell(Skipped(turn.seat, _public(step), why))
    check_sides(turn.play)
    return why


def _public(step: Step) -> Step:
    """What the GM had in store for a stunt that never happened stays with him."""
    return type(step)(step.text) if isinstance(step, (Stunt, Interact)) else step


def _attempt(turn: Turn, ordered: Step, later: Sequence[Step]) -> Why | None:
    step = redirected(turn, ordered, later)
    if why := hindrance(turn, step):
        return why
    cell = aimed_at(turn, step)
    if (cell is not None or isinstance(step, (Move, Approach))) and turn.play.grounded(turn.seat):
        _pay_and_do(turn, Stand())
        if why := hindrance(turn, step):
            return why
    if isinstance(step, (Move, Approach)):
        return _go(turn, step, _spare_ap(turn, later))
    if cell is not None and (why := close_in(turn, step, cell, _spare_ap(turn, later))):
        return why
    meant, target = victim(ordered), victim(step)
    if meant is not None and target is not None and meant != target:
        turn.play.tell(Redirected(turn.seat, meant, target))
    _pay_and_do(turn, step)
    return None


def _spare_ap(turn: Turn, later: Sequence[Step]) -> int:
    needed, words = 0, turn.words
    for step in later:
        if isinstance(step, Rest):
            break
        if isinstance(step, Say):
            words += count_words(step.text)
        else:
            needed += cost(turn, step).ap
    return turn.ap - needed - (_speech_ap(words) - _speech_ap(turn.words))


def _go(turn: Turn, step: Move | Approach, spare_ap: int) -> Why | None:
    """He has the walks that the distance calls for in any case; a detour gets only spare AP."""
    aim: Cell
    if isinstance(step, Move):
        aim, goal = step.to, 1 << step.to
        planned = min(WALKS, walks_for(paces(turn.fighter.at, aim)))
    else:
        aim, planned = turn.play.fighters[step.target].at, 1
        goal = turn.play.board.within_reach(aim, 1)
    return None if walk(turn, goal, aim, max(planned, spare_ap)) else Why.NO_WAY


def _pay_and_do(turn: Turn, step: Step) -> None:
    play, seat, fighter = turn.play, turn.seat, turn.fighter
    price = cost(turn, step)
    turn.ap -= price.ap
    fighter.sp -= price.sp
    match step:
        case Attack():
            strike(turn, step)
        case Rest():
            gained = min(1, fighter.max_sp - fighter.sp)
            fighter.sp += gained
            turn.ap, turn.rested = 0, True
            play.tell(Rested(seat, gained))
        case Smash():
            smash(turn, step)
        case Prime(status):
            gear.prime(turn, status)
        case Take():
            gear.take(turn, step)
        case Use(item):
            gear.use(turn, item, _patient(turn, step))
        case Style():
            do_style(turn, step)
        case Switch(mode):
            modes.switch(turn, mode)
        case Stand():
            for held in play.statuses(seat):
                if held.grounds:
                    clear(play, seat, held.id, "stood")
        case Bandage():
            patient = _patient(turn, step)
            for held in play.statuses(patient):
                if held.bleeds:
                    clear(play, patient, held.id, "bandaged", seat if patient != seat else None)
        case Raise(target):
            play.fighters[target].raised = play.round
            play.tell(Raised(seat, target))
        case Say(text):
            turn.words += count_words(text)
            play.tell(Said(seat, text, price.ap))
        case Stunt() | Interact():
            stunts.try_it(turn, step)
        case Yield():
            leave(play, seat, "yielded")
