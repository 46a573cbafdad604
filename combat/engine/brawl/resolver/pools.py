"""How many dice are rolled and why, and what the successes come to."""

from typing import NamedTuple

from combat.engine.brawl.content import (
    BERSERK_COOL,
    BERSERK_HOT,
    MODE_POOL_LIMIT,
    POOL_LIMIT,
    STYLE_MOVES,
    Stat,
)
from combat.engine.brawl.events import Clash, Modifier, Pool
from combat.engine.brawl.orders import Manner, Seat
from combat.engine.brawl.resolver.play import Play
from combat.engine.brawl.state import Fighter


class Outcome(NamedTuple):
    attack: int
    defence: int  # the block included
    block: int
    hit: bool
    damage: int


def pool(play: Play, seat: Seat, stat: Stat, extra: Modifier | None = None) -> Pool:
    fighter = play.fighters[seat]
    base: int = getattr(fighter, stat)
    if not (fighter.statuses or fighter.mode or fighter.spent or extra) and base <= POOL_LIMIT:
        return Pool(stat, base, base)

    modifiers = _usual_modifiers(play, fighter, stat) + ([extra] if extra else [])
    rolls = base > 0 or any(modifier.amount > 0 for modifier in modifiers)
    size = _limited(base, modifiers, 1 if rolls else 0, POOL_LIMIT)
    if beyond := _mode_modifier(fighter, stat):
        late = [beyond]
        size = _limited(size, late, 0, MODE_POOL_LIMIT)
        modifiers += late
    return Pool(stat, base, size, tuple(modifiers))


def _usual_modifiers(play: Play, fighter: Fighter, stat: Stat) -> list[Modifier]:
    modifiers = []
    for held in fighter.statuses:
        status = play.content.statuses[held.id]
        amount = status.hot if stat == "hot" else status.cool if stat == "cool" else 0
        if amount < 0 or (amount > 0 and not held.muted):
            modifiers.append(Modifier(held.id, amount))
    if stat == "cool" and fighter.mode == "beast" and fighter.mode_count:
        modifiers.append(Modifier("beast", -fighter.mode_count))
    return modifiers


def _mode_modifier(fighter: Fighter, stat: Stat) -> Modifier | None:
    """What may take a pool past its usual limits."""
    if stat == "cool" and fighter.spent:
        return Modifier("spent", -BERSERK_COOL)
    if stat == "hot" and fighter.mode == "berserk":
        return Modifier("berserk", BERSERK_HOT * (1 + fighter.mode_count))
    if stat == "hot" and fighter.mode == "overdrive":
        bonus = fighter.max_hp - fighter.hp - fighter.mode_count
        return Modifier("overdrive", bonus) if bonus > 0 else None
    return None


def _limited(base: int, modifiers: list[Modifier], least: int, most: int) -> int:
    """The total within its limits. What the limits change is added to the modifiers."""
    total = base + sum(modifier.amount for modifier in modifiers)
    size = max(least, min(most, total))
    if size != total:
        modifiers.append(Modifier("limit", size - total))
    return size


def throw_range(play: Play, seat: Seat) -> int:
    return pool(play, seat, "cool").size


def attack_pool(play: Play, seat: Seat, stat: Stat = "hot") -> Pool:
    fighter = play.fighters[seat]
    if stat != "hot":
        return pool(play, seat, stat)
    usual = pool(play, seat, "hot", Modifier("power", 1) if fighter.power else None)
    return _larger(usual, pool(play, seat, "style")) if fighter.mode == "poser" else usual


def defence_pool(play: Play, seat: Seat) -> Pool:
    fighter = play.fighters[seat]
    others = len(play.attackers.get(seat, ()))
    crowding = Modifier("crowding", -others) if others else None
    if fighter.guard:
        return pool(play, seat, STYLE_MOVES[fighter.guard].stat or "cool", crowding)
    usual = pool(play, seat, "cool", crowding)
    return _larger(usual, pool(play, seat, "style", crowding)) if fighter.mode == "poser" else usual


def _larger(usual: Pool, other: Pool) -> Pool:
    return other if other.size > usual.size else usual


def unopposed(play: Play, seat: Seat, *, bare: bool = False, stat: Stat = "hot") -> Clash:
    """The attacker's half of an attack, which is all there is against an object."""
    fighter = play.fighters[seat]
    weapon = None if bare else play.weapon(seat)
    bonus = weapon.damage * (2 if fighter.mode == "samurai" else 1) if weapon else 0
    return Clash(attack_pool(play, seat, stat), 2 if "flurry" in fighter.primed else 1, bonus)


def clash(play: Play, seat: Seat, target: Seat, manner: Manner = "attack", move: str | None = None) -> Clash:
    """An attack as it would be rolled now. `move` is a style move that is aimed like one."""
    style = STYLE_MOVES[move] if move else None
    if style and style.kind == "throw":
        return Clash(pool(play, seat, style.stat or "hot"), harmless=True)

    own = unopposed(play, seat, bare=manner == "punch", stat=style.stat or "hot" if style else "hot")
    defender = play.fighters[target]
    harmless, doubled = manner == "special", defender.mode == "poser"
    weapon, held = play.weapon(seat), play.fighters[seat].weapon
    if manner != "punch" and held and held.primed and weapon and weapon.special and weapon.special.unopposed:
        return Clash(own.attack, own.rolls, own.bonus, harmless=harmless, doubled=doubled)

    shield = play.weapon(target)
    blocking = play.prefers(target).block if shield and shield.blocks else "never"
    return Clash(
        own.attack,
        own.rolls,
        own.bonus,
        defence=defence_pool(play, target),
        advice=max([advice.successes for advice in defender.advice], default=0),
        block=shield.damage if shield and blocking != "never" else 0,
        always_blocks=blocking == "always",
        harmless=harmless,
        doubled=doubled,
    )


def outcome(clash: Clash, attack_successes: int, defence_successes: int) -> Outcome:
    """The successes are those of the dice alone."""
    attack = attack_successes + clash.bonus
    defence = max(defence_successes, clash.advice)
    margin = attack - defence
    helps = margin > 0 and (not clash.harmless or margin <= clash.block)
    block = clash.block if helps or clash.always_blocks else 0
    margin -= block
    damage = 0 if clash.harmless else max(0, margin) * (2 if clash.doubled else 1)
    return Outcome(attack, defence + block, block, margin > 0, damage)
