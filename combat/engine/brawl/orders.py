"""What a fighter means to do in his turn. Steps name intent, and are checked when they run."""

from typing import Literal, TypeAlias

from msgspec import Struct

from combat.engine.brawl.board import Cell
from combat.engine.brawl.content import OverkillEffect, Stat

Seat: TypeAlias = int
Manner: TypeAlias = Literal["attack", "punch", "throw", "special"]


class Preferences(Struct, frozen=True, omit_defaults=True):
    """Choices that the book makes after a roll. None leaves one to the standing preference or the default."""

    overkill: OverkillEffect | None = None
    block: Literal["auto", "always", "never"] | None = None
    step: Literal["away", "stay"] | Cell | None = None  # after a dodge or a butterfly; a cell is headed for
    throw: int | None = None  # the farthest that a shoulder throw sends him
    status: str | None = None  # where a weapon offers several


class Effect(Struct, frozen=True, omit_defaults=True):
    """One outcome of a ruling. It falls on `who`, on whoever stands on `cells`, or else on the doer."""

    who: Seat | None = None
    cells: tuple[Cell, ...] = ()
    damage: int = 0
    heal: int = 0
    status: str | None = None
    turns: int | None = None  # of that status, if not its usual length
    cure: str | None = None
    move: Cell | None = None
    item: str | None = None  # or a weapon
    side: str | None = None


class Ruling(Struct, frozen=True, omit_defaults=True):
    refuse: bool = False
    ap: int | None = None  # None: the usual price
    sp: int | None = None
    roll: Stat | None = None
    need: int = 1  # successes, over those of the opponent if there is one
    against: Seat | None = None  # who opposes the roll with his COOL
    effects: tuple[Effect, ...] = ()
    failure: tuple[Effect, ...] = ()  # if the roll fails
    narration: str = ""


class _Step(Struct, frozen=True, omit_defaults=True, tag=str.lower):
    pass


class Move(_Step, frozen=True):
    to: Cell


class Approach(_Step, frozen=True):
    """`move NAME`."""

    target: Seat


class Attack(_Step, frozen=True):
    """`attack`, `punch`, `throw` or `special` at a fighter."""

    target: Seat
    manner: Manner = "attack"
    status: str | None = None  # of a special that offers several


class Smash(_Step, frozen=True):
    """`attack C4`, or bare-handed `punch C4`."""

    at: Cell
    bare: bool = False


class Prime(_Step, frozen=True):
    """The `special` of wraps or a bokken."""

    status: str | None = None


class Take(_Step, frozen=True):
    """Pick up, or lift as a Beast."""

    at: Cell
    thing: str | None = None  # if several lie there


class Use(_Step, frozen=True):
    item: str
    target: Seat | None = None  # None: himself


class Style(_Step, frozen=True):
    move: str
    target: Seat | None = None  # for a move with an `aim`; None: the nearest


class Switch(_Step, frozen=True):
    mode: str | None  # None: off


class Stand(_Step, frozen=True):
    pass


class Bandage(_Step, frozen=True):
    target: Seat | None = None  # None: himself


class Raise(_Step, frozen=True):
    target: Seat


class Rise(_Step, frozen=True):
    pass


class Wait(_Step, frozen=True):
    pass


class Rest(_Step, frozen=True):
    pass


class Pass(_Step, frozen=True):
    pass


class Yield(_Step, frozen=True):
    pass


class Say(_Step, frozen=True):
    text: str


class Stunt(_Step, frozen=True):
    text: str
    ruling: Ruling | None = None


class Interact(_Step, frozen=True):
    """If the text is a name of one of `State.interactions`, it needs no ruling of its own."""

    text: str
    ruling: Ruling | None = None


Step: TypeAlias = (
    Move
    | Approach
    | Attack
    | Smash
    | Prime
    | Take
    | Use
    | Style
    | Switch
    | Stand
    | Bandage
    | Raise
    | Rise
    | Wait
    | Rest
    | Pass
    | Yield
    | Say
    | Stunt
    | Interact
)


class Order(Struct, frozen=True, omit_defaults=True):
    steps: tuple[Step, ...] = ()
    prefers: Preferences = Preferences()  # for this round; `overkill EFFECT` goes here
