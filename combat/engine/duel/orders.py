"""What a duellist sends: a loadout before the fight, a plan for each round, or a yield."""

from typing import TypeAlias

from msgspec import Struct

from combat.engine.duel.content import Line, Ruling

DODGE_TIME = 2
STANCE_TIME = 4  # getting up takes as long
RETREAT_TIME = 2  # for each step; closing takes 1


class Tagged(Struct, frozen=True, omit_defaults=True):
    @property
    def tag(self) -> str:
        return str(self.__struct_config__.tag)


class Close(Tagged, frozen=True, tag="close"):
    steps: int


class Retreat(Tagged, frozen=True, tag="retreat"):
    steps: int


class Block(Tagged, frozen=True, tag="block"):
    ticks: int | None = None  # None: until the round ends


class Dodge(Tagged, frozen=True, tag="dodge"):
    line: Line


class ChangeStance(Tagged, frozen=True, tag="stance"):
    to: int | None = None  # `checking.arrange` fills in the stance that the next move needs


class Interact(Tagged, frozen=True, tag="interact"):
    """Free text, which waits for the GM's ruling, or the id of one of the arena's interactions."""

    text: str = ""
    id: str | None = None
    ruling: Ruling | None = None


General: TypeAlias = Close | Retreat | Block | Dodge | ChangeStance | Interact
Step: TypeAlias = General | str  # a move is its id
Run: TypeAlias = tuple[str, ...]  # moves, one after another


class Plan(Tagged, frozen=True, tag="plan"):
    """A round's order. `checking.arrange` builds one from steps as they were typed or tapped."""

    opening: General | None = None
    moves: tuple[str, ...] = ()
    closing: General | None = None
    say: str = ""  # a line of role-play

    @property
    def steps(self) -> tuple[Step, ...]:
        return tuple(step for step in (self.opening, *self.moves, self.closing) if step is not None)


class Combo(Struct, frozen=True, omit_defaults=True):
    """What a loadout holds for one stance."""

    moves: tuple[str, ...] = ()
    alternative: str | None = None


Combos: TypeAlias = tuple[Combo, Combo, Combo]  # for stances 1, 2 and 3


class Loadout(Tagged, frozen=True, tag="loadout"):
    """Round 0's order. Either part may come first; the deadline fills in what is missing."""

    combos: Combos | None = None
    stance: int | None = None

    @property
    def complete(self) -> bool:
        return self.combos is not None and self.stance is not None


class Yield(Tagged, frozen=True, tag="yield"):
    say: str = ""


Order: TypeAlias = Plan | Loadout | Yield

GUARD = Plan(closing=Block())  # the order of whoever sends none
