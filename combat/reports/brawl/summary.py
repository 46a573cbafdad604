"""A finished brawl in a few lines."""

from collections import Counter
from collections.abc import Iterator, Sequence

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from combat.engine.brawl import events as e
from combat.engine.brawl.orders import Seat
from combat.engine.brawl.state import State
from combat.reports.brawl import naming
from combat.reports.brawl.story import bold
from combat.reports.reporter import Played
from combat.reports.words import lines

_LISTED = 6


def summary(rounds: Sequence[Played]) -> SafeString:
    count = sum(any(isinstance(event, e.TurnBegan) for event in played.events) for played in rounds)
    heading = ngettext("The brawl took {count} round", "The brawl took {count} rounds", count)
    return lines(bold(heading.format(count=count)), *(_feats(rounds) if rounds else ()))


def _feats(rounds: Sequence[Played]) -> Iterator[str]:
    state: State = rounds[-1].after
    events = [event for played in rounds for event in played.events]
    hurts = [
        (event.by, event)
        for event in events
        if isinstance(event, e.Hurt) and event.by is not None and event.by != event.who
    ]
    damage: Counter[Seat] = Counter()
    for seat, hurt in hurts:
        damage[seat] += hurt.damage
    takedowns = Counter(event.by for event in events if isinstance(event, e.Fell))
    for seat, total in damage.most_common(_LISTED):
        line = _("• {name} — damage: {damage}").format(name=state.fighters[seat].name, damage=total)
        yield line + (_(", takedowns: {count}").format(count=takedowns[seat]) if takedowns[seat] else "")
    if hurts:
        seat, best = max(hurts, key=lambda pair: pair[1].damage)
        yield _("💥 Hardest blow: {name} → {target}, −{damage} HP").format(
            name=state.fighters[seat].name, target=state.fighters[best.who].name, damage=best.damage
        )
    for label, kind in (("⚡ Overkill", e.Overkill), ("😎 Stylin'", e.Stylin), ("🕹 Continue", e.Returned)):
        if counts := Counter(event.who for event in events if isinstance(event, kind)):
            names = (
                state.fighters[seat].name + (f" ×{count}" if count > 1 else "")
                for seat, count in counts.most_common(_LISTED)
            )
            yield f"{label}: {', '.join(names)}"
    if lost := [seat for seat, fighter in enumerate(state.fighters) if fighter.condition == "game_over"]:
        yield f"🪦 GAME OVER: {naming.names(state, lost)}"
