"""A duel between rounds, and what each seat may know of it."""

from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from combat.engine.duel.content import Arena, ArenaRule, Move, Record
from combat.engine.duel.orders import Loadout, Plan
from combat.engine.game import Ending, Level, Names

SEATS = (0, 1)


class Options(Record, frozen=True):
    knockback: Literal["becomes", "grows"] = "becomes"  # the distance becomes N, or grows by N
    disturbance: Annotated[int, Meta(ge=0, le=100)] = 0  # each move's chance, in percent
    miss_limit: Annotated[int, Meta(ge=1, le=100)] = 3
    round_limit: Annotated[int, Meta(ge=1, le=1000)] = 30


class Rules(Struct, frozen=True):
    moves: dict[str, Move]  # all that exist, as printed; `arena.move_for` gives one as it works here
    arena: Arena
    options: Options = Options()
    gm: bool = False


class Fighter(Struct, frozen=True, omit_defaults=True):
    name: str
    moves: tuple[str, ...]
    hp: int
    max_hp: int
    stance: int  # means nothing in round 0
    style: Names | None = None
    # Secret. None if it is hidden or was never given: then any known moves whose stances link will do.
    # In round 0 it is what he gets if he sends no other.
    loadout: Loadout | None = None
    npc: bool = False
    computer: Level | None = None
    misses: int = 0  # deadlines in a row
    shown: tuple[tuple[str, ...], ...] = ()  # each different run of moves that he has begun
    habits: tuple[Plan, ...] = ()  # his last few orders as far as they were seen, oldest first

    @property
    def side(self) -> str:
        return self.name


class State(Struct, frozen=True):
    rules: Rules
    round: int
    fighters: tuple[Fighter, Fighter]
    distance: int
    arena_rules: tuple[ArenaRule, ...] = ()  # those now in force
    ending: Ending | None = None

    def with_fighter(self, seat: int, fighter: Fighter) -> "State":
        first, second = self.fighters
        return replace(self, fighters=(first, fighter) if seat else (fighter, second))


def view(state: State, seat: int | None) -> State:
    for hidden in SEATS:
        if hidden != seat:
            state = state.with_fighter(hidden, replace(state.fighters[hidden], loadout=None))
    return state
