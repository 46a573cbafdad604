"""A fighter's own order in words: what was understood, and what he may order."""

from collections.abc import Iterator
from random import Random

from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.text import capfirst
from django.utils.translation import gettext as _

from combat.engine.duel import events as ev
from combat.engine.duel.checking import runs
from combat.engine.duel.computer.loadouts import completed
from combat.engine.duel.content import GENERAL_ACTIONS, LINES, STANCES
from combat.engine.duel.foresight import advice, foresee, legal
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
    Yield,
)
from combat.engine.duel.resolver import arena
from combat.engine.duel.state import Rules, State
from combat.engine.duel.text.writing import write
from combat.reports.duel import terms
from combat.reports.words import language, lines, named


def order(view: State, seat: int, order: Order) -> SafeString:
    if isinstance(order, Loadout):
        return lines(loadout_words(view.rules, order), _lacking(order))
    say = order.say and format_html("💬 <i>{}</i>", order.say)
    if isinstance(order, Yield):
        return lines(_("🏳 You yield."), say)
    return lines(*_foreseen(view, seat, order), say)


def loadout_words(rules: Rules, loadout: Loadout) -> SafeString:
    combos = [
        format_html("<b>{}.</b> {}", stance, _combo(rules, combo))
        for stance, combo in enumerate(loadout.combos or (), 1)
    ]
    start = loadout.stance and _("Starting stance: {number} ({name})").format(
        number=loadout.stance, name=named(STANCES[loadout.stance])
    )
    return lines(*combos, start)


def allowed(view: State, seat: int) -> SafeString:
    fighter = view.fighters[seat]
    if view.round == 0:
        moves = [view.rules.moves[move] for move in fighter.moves]
        known = ", ".join(f"{named(move.names)} {move.start}→{move.end}" for move in moves)
        # Everyone with these moves is shown the same example, so it is no secret.
        example: Order | None = completed(view, seat, Loadout(), Random(0))
        told = [_("Your moves, with the stances in which they start and end: {moves}.").format(moves=known)]
    else:
        example = advice(view, seat)
        told = [*_runs(view, seat), _actions(view, seat)]
    if example:
        text = write(view, seat, example, language())
        told.append(format_html(_("For example:\n<code>{order}</code>"), order=text))
    return lines(*told)


def _runs(view: State, seat: int) -> Iterator[str]:
    fighter = view.fighters[seat]
    for stance in sorted(STANCES, key=lambda stance: stance != fighter.stance):
        if fighter.loadout and fighter.loadout.combos:
            moves = _combo(view.rules, fighter.loadout.combos[stance - 1])
        else:
            moves = ", ".join(
                terms.run_words(view.rules, run) for run in runs(view, seat, stance) if len(run) == 1
            )
        if stance == fighter.stance:
            words = _("From stance {number}, where you are: {moves}")
        elif legal(view, seat, [ChangeStance(stance)]):
            words = _("After a change to stance {number}: {moves}")
        else:
            continue
        yield words.format(number=stance, moves=moves or "—")


def _actions(view: State, seat: int) -> str:
    samples: list[General] = [Close(1), Retreat(1), Block(1), *map(Dodge, LINES)]
    tags = {action.tag for action in samples if legal(view, seat, [action])}
    actions = [named(names).lower() for tag, names in GENERAL_ACTIONS.items() if tag in tags]
    if legal(view, seat, [Interact("…")]):
        actions.append(named(GENERAL_ACTIONS["interact"]).lower())
    actions += [
        named(known.names) for known in arena.interactions(view) if legal(view, seat, [Interact(id=known.id)])
    ]
    return _("One action may come before the moves and one after: {actions}.").format(
        actions=", ".join(actions) or "—"
    )


def _combo(rules: Rules, combo: Combo) -> str:
    run = terms.run_words(rules, combo.moves)
    if combo.alternative is None:
        return run or "—"
    alternative = _("alternative: {move}").format(move=terms.step_words(rules, combo.alternative))
    return f"{run}; {alternative}" if run else alternative


def _lacking(loadout: Loadout) -> str:
    if loadout.combos is None:
        return _("Still needed: your combos. Build them, type them, or take a suggested loadout.")
    if loadout.stance is None:
        return _("Still needed: your starting stance. Tap it, or send /stance 1, 2 or 3.")
    if loadout.combos[loadout.stance - 1] == Combo():
        return _("⚠️ Your starting stance has no moves, so you will need a stance change first.")
    return ""


def _foreseen(view: State, seat: int, plan: Plan) -> Iterator[SafeString]:
    events = foresee(view, seat, plan).events
    blows = {event.move: event for event in events if isinstance(event, ev.Blow)}
    spans = [event for event in events if isinstance(event, ev.Acted)]
    for step in plan.steps:
        words = capfirst(terms.step_words(view.rules, step))
        if isinstance(step, str):
            yield format_html("• <b>{}</b>{}", words, f" — {_landing(blows[step])}" if step in blows else "")
        elif isinstance(step, Interact) and step.id is None:
            yield format_html("• {} — {}", words, _("the GM decides its time and effect"))
        elif step != Block() and spans and spans[0].action == step:
            span = spans.pop(0)
            yield format_html("• {} — {}", words, _("until tick {tick}").format(tick=span.end))
        else:
            yield format_html("• {}", words)
    if blows:
        yield format_html("<i>{}</i>", _("This is if the opponent stands still."))


def _landing(blow: ev.Blow) -> str:
    words = _("tick {tick}").format(tick=blow.tick)
    if blow.outcome != "out_of_reach":
        words += ", " + _("damage {damage}").format(damage=blow.damage)
    warning = terms.shortfall(blow)
    return f"{words} ⚠️ {warning}" if warning else words
