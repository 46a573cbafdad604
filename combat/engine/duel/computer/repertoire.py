"""The orders that a search looks through."""

from collections.abc import Iterable, Sequence
from random import Random

from combat.engine.duel.checking import LONGEST_BLOCK, MOST_STEPS, check, runs, stance_after
from combat.engine.duel.content import LINES, STANCES
from combat.engine.duel.orders import (
    Block,
    ChangeStance,
    Close,
    Dodge,
    General,
    Interact,
    Plan,
    Retreat,
    Run,
)
from combat.engine.duel.resolver import arena
from combat.engine.duel.state import State
from combat.engine.refusals import Illegal

DODGES = tuple(Dodge(line) for line in LINES)
SAFE_CLOSINGS: tuple[General, ...] = (Block(), Retreat(MOST_STEPS))
EVERY_LENGTH: tuple[General, ...] = tuple(
    kind(length) for length in range(1, MOST_STEPS + 1) for kind in (Close, Retreat, Block)
)
BLOCK_SPANS = ((1, 3), (4, 6), (7, 10), (11, 15), (16, 24), (25, 40), (41, 60), (61, 90))


def timings(random: Random) -> list[General]:
    """Footwork and blocks of all lengths, with gaps that fall differently each time."""
    return [
        *map(Close, range(random.randint(1, 2), MOST_STEPS + 1, 2)),
        *map(Retreat, range(random.randint(1, 2), MOST_STEPS, 2)),
        *(Block(random.randint(*span)) for span in BLOCK_SPANS),
        Retreat(MOST_STEPS),
        Block(LONGEST_BLOCK),
    ]


class Repertoire:
    """Builds only orders that are legal for this fighter now."""

    def __init__(self, view: State, seat: int) -> None:
        self.view = view
        self.seat = seat
        self.fighter = view.fighters[seat]
        self._runs: dict[int, Sequence[Run]] = {}

    def openings(self, footwork_and_blocks: Iterable[General]) -> list[General | None]:
        """These, with every opening that has no length to choose."""
        changes = [ChangeStance(stance) for stance in STANCES if stance != self.fighter.stance]
        interactions = [Interact(id=known.id) for known in arena.interactions(self.view)]
        return self.allowed([None, *footwork_and_blocks, *DODGES, *changes, *interactions])

    def allowed(self, actions: Iterable[General | None]) -> list[General | None]:
        rules, name = self.view.arena_rules, self.fighter.name
        return [action for action in actions if not (action and arena.forbidden(action, rules, name))]

    def guard(self) -> General | None:
        """The usual way to close an order."""
        return self.allowed([Block(), None])[0]

    def runs(self, opening: General | None) -> Sequence[Run]:
        stance = stance_after(self.view, self.seat, opening)
        if stance not in self._runs:
            rules, name = self.view.arena_rules, self.fighter.name
            self._runs[stance] = [
                run
                for run in runs(self.view, self.seat, stance)
                if not (rules and any(arena.forbidden(move, rules, name) for move in run))
            ]
        return self._runs[stance]

    def whole_runs(self, opening: General | None) -> list[Run]:
        """Those that do not stop short."""
        offered = self.runs(opening)
        unfinished = {run[:-1] for run in offered}
        return [run for run in offered if run not in unfinished]

    def plans(
        self, opening: General | None, moves: Iterable[Run], closings: Sequence[General | None]
    ) -> list[Plan]:
        plans = [
            Plan(opening, run, closing)
            for run in moves
            for closing in closings
            if opening or run or closing == Block()
        ]
        # An interaction may change what the arena allows after it.
        return [plan for plan in plans if self.legal(plan)] if isinstance(opening, Interact) else plans

    def legal(self, plan: Plan) -> bool:
        try:
            check(self.view, self.seat, plan)
        except Illegal:
            return False
        return True
