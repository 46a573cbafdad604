"""One line on each rule, for the moment when it first matters."""

from collections.abc import Iterator

from django.utils.safestring import SafeString
from django.utils.translation import gettext, gettext_noop

from combat.engine.duel import events as ev
from combat.engine.duel.checking import runs
from combat.engine.duel.orders import Plan
from combat.engine.duel.state import State
from combat.reports.reporter import Played
from combat.reports.words import lines

# Most useful first.
HINTS = {
    "loadout": gettext_noop(
        "A loadout is your secret combos for this fight. A suggested one is fine to begin with."
    ),
    "timeline": gettext_noop(
        "Both orders are secret and run at once, tick by tick: the quicker move lands first."
    ),
    "missed": gettext_noop(
        "With no order by the deadline you only block, and several misses in a row lose the fight."
    ),
    "empty_stance": gettext_noop("Your loadout has no moves for this stance. Open with a stance change."),
    "out_of_reach": gettext_noop(
        "An order's first move never steps in by itself. Close in first; later moves step in on their own."
    ),
    "too_near": gettext_noop(
        "A blow has its full strength only at its own distance. Any nearer, it is halved."
    ),
    "begun_out_of_reach": gettext_noop(
        "A first move begun out of reach is halved, even if the opponent then walks into it."
    ),
    "fall": gettext_noop(
        "A sweep knocks its victim down and cancels the rest of the combo. A block or a low dodge stops it."
    ),
    "piercing": gettext_noop("A piercing blow goes through any block, but it can be dodged."),
    "block_break": gettext_noop("A broken block protects no more, yet its owner must wait out its time."),
    "evasion": gettext_noop("Some moves evade certain lines of attack for as long as they last."),
    "dodge": gettext_noop("A dodge covers one line of attack and lasts through the move that follows it."),
    "block": gettext_noop("A block stops all but piercing blows. Ending an order with one costs nothing."),
    "shock": gettext_noop(
        "Shock delays its victim's move by that many ticks, and is gone when the round ends."
    ),
    "unstoppable": gettext_noop("Shock does not delay an unstoppable move: it waits for the next one."),
    "knockback": gettext_noop("Knockback changes the distance, even when the blow is blocked."),
    "step_in": gettext_noop("Every move of a combo but the first steps in by itself, at one tick a step."),
    "stance": gettext_noop(
        "A move leaves you in its end stance, and that decides which combo you can use next."
    ),
}


def hints(played: Played, seat: int) -> dict[str, SafeString]:
    met = {
        *_ahead(played.before, played.after, seat),
        *(rule for event in played.events for rule in _met(event, seat)),
    }
    return {rule: lines(gettext(words)) for rule, words in HINTS.items() if rule in met}


def seen(played: Played) -> dict[int, Plan]:
    return {seat: fighter.habits[-1] for seat, fighter in enumerate(played.after.fighters) if fighter.habits}


def _ahead(before: State, after: State, seat: int) -> Iterator[str]:
    if after.ending:
        return
    if after.round <= 1:
        yield "timeline" if after.round else "loadout"
    if after.round and not runs(after, seat, after.fighters[seat].stance):
        yield "empty_stance"
    if before.round and before.fighters[seat].stance != after.fighters[seat].stance:
        yield "stance"


def _met(event: ev.Event, seat: int) -> Iterator[str]:
    match event:
        case ev.Blow():
            if event.reason:
                yield event.reason
            if event.outcome == "out_of_reach":
                yield "out_of_reach"
            if event.outcome == "blocked":
                yield "block"
            if event.pierced:
                yield "piercing"
        case ev.Swung():
            if event.stepped:
                yield "step_in"
            if event.delay:
                yield "shock"
        case ev.Paused():
            yield "shock"
        case ev.Shocked(effect="unstoppable"):
            yield "unstoppable"
        case ev.Fell():
            yield "fall"
        case ev.BlockBroken():
            yield "block_break"
        case ev.KnockedBack():
            yield "knockback"
        case ev.Missed() if event.seat == seat:
            yield "missed"
