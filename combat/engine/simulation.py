"""Playing a set-up many times over, with the computer in the players' seats, to learn how it tends to go."""

from collections.abc import Iterator
from random import Random
from typing import Any

from msgspec import Struct

from combat.engine.dice import SpareDice
from combat.engine.game import AnyGame, Data, Level

# A fight whose own round limit is switched off may never end.
LONGEST_FIGHT = 200


class Outcome(Struct, frozen=True):
    winner: str | None  # a side; None for a draw, or a fight cut short
    rounds: int
    continues: int  # spent by all the players together


def simulate(game: AnyGame, setup: Data, fights: int, seed: int | str = 0) -> Iterator[Outcome]:
    """Each fight has dice of its own, so a longer run begins with the same fights as a shorter one."""
    for number in range(fights):
        yield play_out(game, setup, Random(f"{seed}:{number}"))


def play_out(game: AnyGame, setup: Data, random: Random, level: Level = "gentle") -> Outcome:
    """`level` plays the players' seats. A computer's seat keeps its own, and NPCs decide as they always do."""
    dice = SpareDice(random)
    state = first = game.start(setup, dice)
    rounds = 0
    while state.ending is None and rounds < LONGEST_FIGHT:
        orders = {
            seat: game.computer_order(game.view(state, seat), seat, fighter.computer or level, random)
            for seat, fighter in enumerate(state.fighters)
            if (fighter.computer or not fighter.npc) and game.may_order(state, seat)
        }
        rounds = state.round
        state, _ = game.resolve(state, orders, dice)
    return Outcome(state.ending and state.ending.winner, rounds, _continues(first) - _continues(state))


def _continues(state: Any) -> int:
    """Not every game has them."""
    return sum(getattr(fighter, "continues", 0) for fighter in state.fighters if not fighter.npc)
