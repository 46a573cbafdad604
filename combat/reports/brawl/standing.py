"""How fighters stand, in plain text."""

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from combat.engine.brawl.board import cell_name
from combat.engine.brawl.content import Content
from combat.engine.brawl.orders import Seat
from combat.engine.brawl.state import Fighter, State
from combat.reports.brawl import naming


def condition(fighter: Fighter) -> str:
    return {
        "up": pgettext("brawler", "up"),
        "down": pgettext("brawler", "down"),
        "out": pgettext("brawler", "out"),
        "game_over": "GAME OVER",
    }[fighter.condition]


def effects(content: Content, fighter: Fighter) -> list[str]:
    """His statuses, his mode, and what he has primed."""
    skills = filter(None, (fighter.mode, fighter.guard, *fighter.primed))
    return [
        *(naming.status(content, status.id).lower() for status in fighter.statuses),
        *map(naming.skill, skills),
    ]


def standing(state: State, fighter: Fighter) -> str:
    if not fighter.on_board:
        return f"{fighter.name} — {condition(fighter)}"
    content = state.rules.content
    if fighter.up:
        facts = [f"{fighter.hp}/{fighter.max_hp} HP", *effects(content, fighter)]
        if fighter.max_sp:
            facts.insert(1, f"{fighter.sp} SP")
    elif fighter.raised is not None:
        facts = [condition(fighter), _("about to return")]
    else:
        facts = [condition(fighter), f"Continue: {fighter.continues}"]
    return f"{fighter.name} ({cell_name(fighter.at)}) — {', '.join(facts)}"


def edited(before: State, after: State, seat: Seat) -> str:
    """What differs in a fighter between two states."""
    new = _facts(after, after.fighters[seat])
    old = _facts(before, before.fighters[seat]) if seat < len(before.fighters) else new
    changes = [
        f"{fact} {old[fact] or '—'} → {value or '—'}" for fact, value in new.items() if value != old[fact]
    ]
    return "; ".join(changes) or _("changed by the GM")


def _facts(state: State, fighter: Fighter) -> dict[str, str]:
    content = state.rules.content
    return {
        pgettext("brawler", "name"): fighter.name,
        pgettext("brawler", "side"): naming.side(state, fighter.side),
        pgettext("brawler", "condition"): condition(fighter),
        pgettext("brawler", "cell"): cell_name(fighter.at),
        "HOT": str(fighter.hot),
        "COOL": str(fighter.cool),
        "STYLE": str(fighter.style),
        "HP": f"{fighter.hp}/{fighter.max_hp}",
        "SP": str(fighter.sp),
        "Continue": str(fighter.continues),
        pgettext("brawler", "weapon"): naming.held(content, fighter.weapon) if fighter.weapon else "",
        pgettext("brawler", "items"): ", ".join(naming.thing(content, item) for item in fighter.items),
        pgettext("brawler", "effects"): ", ".join(effects(content, fighter)),
    }
