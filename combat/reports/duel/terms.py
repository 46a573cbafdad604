"""The duel's moves, actions, rules and rulings in a few words each."""

from collections.abc import Iterable, Mapping, Sequence

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext

from combat.engine.duel.content import (
    GENERAL_ACTIONS,
    LINES,
    PROPERTIES,
    STANCES,
    Arena,
    ArenaRule,
    Line,
    Move,
    Ruling,
)
from combat.engine.duel.events import Blow
from combat.engine.duel.orders import Block, ChangeStance, Close, Dodge, Interact, Retreat, Step
from combat.engine.duel.state import Rules
from combat.reports.reporter import LONGEST_PARAGRAPH
from combat.reports.words import lines, named, signed

SEAT_MARKS = ("🔵", "🟠")  # the colours of the picture's lanes


def packed(told: Sequence[SafeString]) -> list[SafeString]:
    """The lines in as few paragraphs as hold them."""
    paragraphs: list[SafeString] = []
    for line in filter(None, told):
        if paragraphs and len(paragraphs[-1]) + len(line) < LONGEST_PARAGRAPH:
            paragraphs[-1] = lines(paragraphs[-1], line)
        else:
            paragraphs.append(line)
    return paragraphs


def ticks(count: int) -> str:
    return ngettext("{count} tick", "{count} ticks", count).format(count=count)


def stance_words(stance: int) -> str:
    return _("stance {number} ({name})").format(number=stance, name=named(STANCES[stance]))


def line_words(attacks: Iterable[Line]) -> str:
    return ", ".join(named(LINES[line]) for line in attacks)


def reach_words(move: Move) -> str:
    return str(move.reach) if move.full_from == move.reach else f"{move.full_from}–{move.reach}"


def figures(move: Move) -> str:
    return f"⏱{move.time} 📏{reach_words(move)} 💥{move.damage}"


def figures_key() -> str:
    # A line must not break between a sign and its word.
    parts = _("⏱ ticks · 📏 reach · 💥 damage").split(" · ")
    return " · ".join(part.replace(" ", "\N{NO-BREAK SPACE}") for part in parts)


def property_words(move: Move) -> str:
    details = {"evades": f" ({line_words(move.evades)})", "knockback": f" {move.knockback}"}
    return ", ".join(named(PROPERTIES[name]).lower() + details.get(name, "") for name in move.properties)


def dodge_words(line: Line) -> str:
    return {
        "high": _("dodge high"),
        "low": _("dodge low"),
        "straight": _("dodge straight"),
        "left": _("dodge left"),
        "right": _("dodge right"),
    }[line]


def step_words(rules: Rules, step: Step) -> str:
    match step:
        case str():
            return named(rules.moves[step].names)
        case Close(steps):
            return _("close {steps}").format(steps=steps)
        case Retreat(steps):
            return _("retreat {steps}").format(steps=steps)
        case Block(None):
            return _("block to the end")
        case Block(count):
            return _("block {ticks}").format(ticks=count)
        case Dodge(line):
            return dodge_words(line)
        case ChangeStance(to):
            return _("change to stance {number}").format(number=to)
        case _:
            return interaction_words(rules.arena, step)


def interaction_words(arena: Arena, action: Interact) -> str:
    return next((named(known.names) for known in arena.interactions if known.id == action.id), action.text)


def run_words(rules: Rules, steps: Iterable[Step]) -> str:
    return " → ".join(step_words(rules, step) for step in steps)


def shortfall(blow: Blow) -> str:
    """Why the distance spoilt a blow, if it did."""
    if blow.outcome == "out_of_reach":
        return _("out of reach: distance {distance}, reaches {reach}").format(
            distance=blow.distance, reach=blow.reach
        )
    if blow.reason == "too_near":
        return _("halved: distance {distance}, needs {needs}").format(
            distance=blow.distance, needs=blow.full_from
        )
    if blow.reason == "begun_out_of_reach":
        return _("halved: begun at distance {distance}, reaches {reach}").format(
            distance=blow.begun_at, reach=blow.reach
        )
    return ""


def rule_words(rule: ArenaRule, moves: Mapping[str, Move]) -> str:
    effects = []
    if shifts := _shifts(rule):
        if rule.move:
            subject = named(moves[rule.move].names)
        elif rule.line:
            subject = _("any {line} blow").format(line=named(LINES[rule.line]))
        else:
            subject = _("any move")
        effects.append(f"{subject} — {shifts}")
    banned = [
        named(GENERAL_ACTIONS[thing]).lower() if thing in GENERAL_ACTIONS else named(moves[thing].names)
        for thing in rule.forbids
    ]
    if banned := banned + [dodge_words(line) for line in rule.no_dodge]:
        effects.append(_("not allowed — {actions}").format(actions=", ".join(banned)))
    title = (named(rule.names) if rule.names else rule.id) + (f" ({rule.only})" if rule.only else "")
    return f"{title}: {'; '.join(effects)}" if effects else title


def ruling_words(ruling: Ruling, arena: Arena, moves: Mapping[str, Move]) -> str:
    if ruling.refuse:
        return _("the GM does not allow it")
    suffered = [
        ruling.damage and f"−{ruling.damage} HP",
        ruling.shock and _("shock {shock}").format(shock=ruling.shock),
        ruling.fall and _("a fall"),
        ruling.stance and stance_words(ruling.stance),
        *(rule_words(rule, moves) for rule in ruling.put_on if ruling.personal),
    ]
    effects = [ticks(ruling.time)]
    if what := ", ".join(part for part in suffered if part):
        whom = _("to self: {what}") if ruling.target == "self" else _("to the opponent: {what}")
        effects.append(whom.format(what=what))
    if ruling.distance or ruling.distance_by:
        change = (f"{ruling.distance} " if ruling.distance else "") + (
            signed(ruling.distance_by) if ruling.distance_by else ""
        )
        effects.append(_("distance {distance}").format(distance=change.strip()))
    effects += [rule_words(rule, moves) for rule in ruling.put_on if not ruling.personal]
    titles = {rule.id: named(rule.names) for rule in arena.rules if rule.names}
    effects += [_("lifts “{rule}”").format(rule=titles.get(rule, rule)) for rule in ruling.lift]
    if ruling.flee:
        effects.append(pgettext("duel", "flees the fight"))
    return "; ".join(effects)


def arena_words(arena: Arena, rules: Iterable[ArenaRule], moves: Mapping[str, Move]) -> list[str]:
    """The rules in force, and what can be done about the surroundings."""
    return [
        *(rule_words(rule, moves) for rule in rules),
        *(
            f"{named(known.names)} ({ruling_words(known.ruling, arena, moves)})"
            for known in arena.interactions
        ),
    ]


def _shifts(rule: ArenaRule) -> str:
    shifts = (
        (pgettext("duel", "time"), rule.time),
        (pgettext("duel", "damage"), rule.damage),
        (pgettext("duel", "shock"), rule.shock),
        (pgettext("duel", "reach"), rule.reach),
    )
    return ", ".join(f"{name} {signed(shift)}" for name, shift in shifts if shift)
