"""Dice in words: where a pool comes from, what it rolled, and what that came to."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from combat.engine.brawl.content import MODES, Content
from combat.engine.brawl.events import Blow, Clash, Pool, Roll
from combat.engine.brawl.state import State
from combat.reports.brawl import naming
from combat.reports.words import named, signed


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
        f"{signed(change.amount)} {reason(content, change.reason)}" for change in pool.modifiers
    )
    return f"{pool.stat.upper()} {pool.base}" + (f" ({changes})" if changes else "")


def roll(content: Content, roll: Roll) -> str:
    if not roll.dice:
        return _("{pool}: no dice").format(pool=pool(content, roll.pool))
    dice = " ".join(map(str, roll.dice))
    successes = ngettext("{count} success", "{count} successes", roll.successes)
    return f"{pool(content, roll.pool)}: [{dice}] {successes.format(count=roll.successes)}"


def attack_total(clash: Clash, successes: int) -> str:
    """Like `2 + 1 (weapon)`."""
    if not clash.bonus:
        return str(successes)
    return _("{dice} + {bonus} (weapon)").format(dice=successes - clash.bonus, bonus=clash.bonus)


def score(state: State, clash: Clash, blow: Blow) -> str:
    """Both totals, and whatever in them did not come from the fighters' own dice."""
    attack = attack_total(clash, blow.attack)
    if clash.defence is None:
        return _("{attack}, unopposed").format(attack=attack)
    defence = str(blow.defence - blow.block)
    if blow.adviser is not None:
        defence = _("{successes} (advice: {name})").format(
            successes=defence, name=state.fighters[blow.adviser].name
        )
    if blow.block:
        defence = _("{dice} + {bonus} (block)").format(dice=defence, bonus=blow.block)
    return _("{attack} against {defence}").format(attack=attack, defence=defence)
