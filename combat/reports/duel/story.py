"""A round, and a whole fight, in words."""

from collections import Counter
from collections.abc import Iterator, Sequence

from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from combat.engine.duel import events as ev
from combat.engine.duel.content import STANCES
from combat.engine.duel.orders import Interact
from combat.engine.duel.state import State
from combat.reports.duel import terms
from combat.reports.reporter import Played
from combat.reports.words import joined, lines, named, signed


def story(played: Played) -> list[SafeString]:
    before, events, after = played
    asides = [_aside(before, event) for event in events]
    return [*terms.packed(asides), *terms.packed(_timeline(before, events)), standing(after)]


def standing(view: State) -> SafeString:
    fighters = [
        format_html(
            "{} <b>{}</b>: {}/{} HP{}",
            mark,
            fighter.name,
            fighter.hp,
            fighter.max_hp,
            ", " + _("stance {number}").format(number=fighter.stance) if view.round and fighter.hp else "",
        )
        for mark, fighter in zip(terms.SEAT_MARKS, view.fighters, strict=True)
    ]
    return lines(*fighters, capfirst(_("distance {distance}").format(distance=view.distance)))


def summary(rounds: Sequence[Played]) -> SafeString:
    fought = [played for played in rounds if any(isinstance(event, ev.Track) for event in played.events)]
    if not fought:
        return format_html("{}", _("The fight ends before the first exchange."))
    view: State = rounds[-1].after
    blows = [event for played in fought for event in played.events if isinstance(event, ev.Blow)]
    return lines(
        _("Rounds fought: {count}").format(count=len(fought)),
        *(_tally(view, seat, [blow for blow in blows if blow.seat == seat]) for seat in (0, 1)),
    )


def _tally(view: State, seat: int, blows: Sequence[ev.Blow]) -> SafeString:
    damage: Counter[str] = Counter()
    landed = [blow for blow in blows if blow.outcome in ("hit", "weakened")]
    for blow in landed:
        damage[blow.move] += blow.damage
    words = _("blows landed {landed} of {thrown}, damage {damage}").format(
        landed=len(landed), thrown=len(blows), damage=damage.total()
    )
    for move, dealt in damage.most_common(1):
        best = _("best move: {move} ({damage})")
        words += "; " + best.format(move=terms.step_words(view.rules, move), damage=dealt)
    return format_html("{} <b>{}</b>: {}", terms.SEAT_MARKS[seat], view.fighters[seat].name, words)


def _timeline(view: State, events: Sequence[ev.Event]) -> list[SafeString]:
    told = []
    for event in events:
        for tick, seat, words in _moments(view, event, events):
            line = format_html(
                "{} <b>{}</b> {}: {}", terms.SEAT_MARKS[seat], tick, view.fighters[seat].name, words
            )
            told.append((tick, isinstance(event, ev.Acted | ev.Swung), line))
    # On one tick, blows and falls come before what they cut short and what begins next.
    return [line for *_when, line in sorted(told, key=lambda entry: entry[:2])]


def _moments(view: State, event: ev.Event, events: Sequence[ev.Event]) -> Iterator[tuple[int, int, str]]:
    match event:
        case ev.Blow():
            move = terms.step_words(view.rules, event.move)
            notes = [_outcome(view, event), *_consequences(event, events)]
            yield event.tick, event.seat, f"{move} — {', '.join(notes)}"
        case ev.Acted() if event.cut or not isinstance(event.action, Interact):
            words = terms.step_words(view.rules, event.action)
            yield event.start, event.seat, _cut_short(words) if event.cut else words
        case ev.Swung(cut=True):
            yield event.end, event.seat, _cut_short(terms.step_words(view.rules, event.move))
        case ev.Fell():
            yield event.tick, event.seat, _("falls")
        case ev.Interacted():
            deed = terms.interaction_words(view.rules.arena, Interact(event.text, event.id))
            ruling = terms.ruling_words(event.ruling, view.rules.arena, view.rules.moves)
            narration = event.ruling.narration and format_html("<i>{}</i>", event.ruling.narration)
            yield event.tick, event.seat, lines(f"{deed} — {ruling}", narration)
        case ev.Prevented(by="arena"):
            yield event.tick, event.seat, _("the arena now forbids the next action")
        case ev.Prevented():
            yield event.tick, event.seat, _("the next move is lost: wrong stance")


def _cut_short(words: str) -> str:
    return _("{action} — cut short").format(action=words)


def _outcome(view: State, blow: ev.Blow) -> str:
    if blow.outcome == "evaded":
        line = view.rules.moves[blow.move].line
        if blow.reason == "evasion" and blow.against:
            return _("misses: {move} evades it").format(move=terms.step_words(view.rules, blow.against))
        return _("misses: {dodge}").format(dodge=terms.dodge_words(line))
    if blow.outcome == "out_of_reach":
        return terms.shortfall(blow)
    if blow.outcome == "blocked":
        return pgettext("duel", "blocked")
    words = _("damage {damage}").format(damage=blow.damage)
    if blow.shock:
        words += ", " + _("shock {shock}").format(shock=blow.shock)
    reasons = [
        blow.pierced and _("pierces the block"),
        blow.block_was_broken and _("the block is down"),
        terms.shortfall(blow),
    ]
    why = "; ".join(reason for reason in reasons if reason)
    return f"{words} ({why})" if why else words


def _consequences(blow: ev.Blow, events: Sequence[ev.Event]) -> Iterator[str]:
    for event in events:
        match event:
            case ev.BlockBroken(blow.tick, seat) if seat != blow.seat:
                yield _("breaks the block")
            case ev.KnockedBack(blow.tick, seat) if seat != blow.seat and event.before != event.after:
                yield _("knockback: distance {before} → {after}").format(
                    before=event.before, after=event.after
                )
            case ev.Swung(seat=blow.seat, end=blow.tick) if event.disturbance:
                yield _("random disturbance: time {shift}").format(shift=signed(event.disturbance))


def _aside(view: State, event: ev.Event) -> SafeString:
    """Whatever has no tick of its own."""
    match event:
        case ev.Said():
            return format_html("💬 {}: <i>{}</i>", view.fighters[event.seat].name, event.text)
        case ev.Missed() if view.round == 0:
            words = _("⏰ {name} misses the deadline and gets a ready loadout.")
        case ev.Missed():
            words = _("⏰ {name} misses the deadline ({count} of {limit} in a row).")
            limit = view.rules.options.miss_limit
            return format_html(words, name=view.fighters[event.seat].name, count=event.in_a_row, limit=limit)
        case ev.Yielded():
            words = _("🏳 {name} yields.")
        case ev.Removed():
            words = _("{name} is out of the fight.")
        case ev.TookStance():
            words = _("{name} starts in the {stance} stance.")
            return format_html(
                words, name=view.fighters[event.seat].name, stance=named(STANCES[event.stance])
            )
        case ev.Edited() | ev.RuleChanged():
            return format_html(_("The GM's edit: {change}"), change=_change(view, event))
        case _:
            return SafeString()
    return format_html(words, name=view.fighters[event.seat].name)


def _change(view: State, event: ev.Edited | ev.RuleChanged) -> str:
    if isinstance(event, ev.RuleChanged):
        words = _("new rule. {rule}") if event.in_force else _("rule lifted. {rule}")
        return words.format(rule=terms.rule_words(event.rule, view.rules.moves))
    change = f"{event.before} → {event.after}"
    what = {
        "hp": f"{change} HP",
        "stance": _("stance {number}").format(number=change),
        "distance": _("distance {distance}").format(distance=change),
    }[event.what]
    return joined(", ", ["" if event.seat is None else view.fighters[event.seat].name, what])
