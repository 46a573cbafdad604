"""Dice in words: where a pool comes from, what it rolled, and what that came to."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from combat.engine.brawl.content import MODES, Content
from combat.engine.brawl.events import Blow, Clash, Pool, Roll
from combat.engine.brawl.state import State
from combat.reports.brawl import naming
from combat.reports.words import named


def reason(content: Content, id: str) -> str:
    if id in MODES:
        return named(MODES[id])
    if id in content.statuses:
        return naming.status(content, id).lower()
    return {
        "crowding": naming.term("crowding").lower(),
        "power": "Overkill",
        "spent": _("Berserk's penalty"),
        "limit": _("dice limit"),
    }[id]


def pool(content: Content, pool: Pool) -> str:
    """Like `COOL 3 (−1 crowding)`."""
    changes = ", ".join(
        f"{naming.signed(change.amount)} {reason(content, change.reason)}" for change in pool.modifiers
    )
    return f"{pool.stat.upper()} {pool.base}" + (f" ({changes})" if changes else "")


def roll(content: Content, roll: Roll) -> str:
    if not roll.dice:
        return _("{pool}: no dice").format(pool=pool(content, roll.pool))
    dice = " ".join(map(str, roll.dice))
    successes = ngettext("{count} success", "{count} successes", roll.successes)
    return f"{pool(content, roll.pool)}: [{dice}] {successes.format(count=roll.successes)}"


def total(successes: int, *parts: str) -> str:
    """Like `4 (+2 bat)`."""
    named_parts = ", ".join(filter(None, parts))
    return f"{successes} ({named_parts})" if named_parts else str(successes)


def weapon_part(clash: Clash) -> str:
    return _("+{count} weapon").format(count=clash.bonus) if clash.bonus else ""


def score(state: State, clash: Clash, blow: Blow) -> str:
    """Both totals, and whatever in them did not come from the fighters' own dice."""
    attack = total(blow.attack, weapon_part(clash))
    if clash.defence is None:
        return _("{attack}, unopposed").format(attack=attack)
    advice = block = ""
    if blow.adviser is not None:
        advice = _("advice: {name}").format(name=state.fighters[blow.adviser].name)
    if blow.blocked_with:
        block = _("+{count} block").format(count=blow.block)
    return _("{attack} against {defence}").format(attack=attack, defence=total(blow.defence, advice, block))
