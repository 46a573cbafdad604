"""Pairs of orders played on the real timeline, and what each outcome is worth."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import product
from typing import TypeAlias

from combat.engine.duel.content import STANCES
from combat.engine.duel.orders import Plan
from combat.engine.duel.resolver.timeline import Timeline
from combat.engine.duel.state import State

# A fighter's odds if the fight goes on with both unhurt, by his stance and the other's.
Odds: TypeAlias = Mapping[tuple[int, int], float]

IDLE = Plan()
EVEN: Odds = dict.fromkeys(product(STANCES, STANCES), 1.0)
DRAW = 0.4  # a little under an even chance, so that trading knockouts is no goal
# Fitted to what the next round is worth: a lead tells steeply, and the wounded cannot afford a wrong guess.
STEEPNESS, FRAILTY = 2.6, 0.9


class Trials:
    """How pairs of orders turn out for one seat, from about 0 (he loses) to about 1 (he wins)."""

    def __init__(self, view: State, seat: int, odds: Odds = EVEN) -> None:
        self.view = view
        self.seat = seat
        self.odds = odds
        self.last_round = view.round >= view.rules.options.round_limit
        self._full = view.fighters[seat].max_hp, view.fighters[1 - seat].max_hp
        self._known: dict[tuple[Plan, Plan], float] = {}

    @property
    def played(self) -> int:
        return len(self._known)

    def worth(self, mine: Plan, theirs: Plan) -> float:
        worth = self._known.get((mine, theirs))
        if worth is None:
            played = Timeline(self.view, theirs, mine) if self.seat else Timeline(self.view, mine, theirs)
            worth = self._known[mine, theirs] = self._judge(played)
        return worth

    def best(self, plans: Iterable[Plan], against: Sequence[Plan], count: int) -> list[Plan]:
        return sorted(plans, key=lambda mine: -sum([self.worth(mine, theirs) for theirs in against]))[:count]

    def _judge(self, played: Timeline) -> float:
        mine, theirs = played.lanes[self.seat], played.lanes[1 - self.seat]
        own, other = mine.hp, theirs.hp
        own_full, other_full = self._full
        # Other things being equal, the healthier and the quicker.
        nicety = (own / own_full - other / other_full) * 1e-2 - played.tick * 1e-5
        if played.fled and own and other:
            own, other = self.seat not in played.fled, 1 - self.seat not in played.fled
        if self.last_round or not (own and other):
            return nicety + (DRAW if own == other else own > other)
        lead, health = (own + 2) / (other + 2), (own + 2) / (own_full + 2)
        odds: float = self.odds[mine.stance, theirs.stance] * lead**STEEPNESS * health**FRAILTY
        # The margins keep any lead below a win, and any plight above a loss.
        return nicety + 0.03 + 0.94 * odds / (1 + odds)
