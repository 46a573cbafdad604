"""Exact chances, summed over the resolver's own outcome for every count of successes."""

from fractions import Fraction
from functools import lru_cache
from math import comb
from typing import NamedTuple

from combat.engine.brawl.content import SUCCESS
from combat.engine.brawl.events import Clash
from combat.engine.brawl.resolver.pools import outcome

_FACES = 6
_GOOD = _FACES - SUCCESS + 1


class Odds(NamedTuple):
    hit: Fraction
    damage: Fraction  # the mean, misses included


@lru_cache(maxsize=4096)
def odds(clash: Clash) -> Odds:
    attack, defence = clash.attack.size * clash.rolls, clash.defence.size if clash.defence else 0
    hits = damage = 0
    for scored, ways in enumerate(_ways(attack)):
        for parried, other_ways in enumerate(_ways(defence)):
            result = outcome(clash, scored, parried)
            hits += ways * other_ways * result.hit
            damage += ways * other_ways * result.damage
    rolls = _FACES ** (attack + defence)
    return Odds(Fraction(hits, rolls), Fraction(damage, rolls))


def chance_of(successes: int, dice: int) -> Fraction:
    """Of at least so many: for a shout to carry that far, or an object of that toughness to break."""
    return Fraction(sum(_ways(dice)[max(0, successes) :]), _FACES**dice)


def chance_to_break(clash: Clash, toughness: int) -> Fraction:
    return chance_of(toughness - outcome(clash, 0, 0).attack, clash.attack.size * clash.rolls)


def _ways(dice: int) -> list[int]:
    """How many rolls give no success, how many give one, and so on."""
    return [comb(dice, good) * _GOOD**good * (_FACES - _GOOD) ** (dice - good) for good in range(dice + 1)]
