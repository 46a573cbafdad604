"""What happened in a round. All of it is public, so an action that was never begun leaves no trace.

Something that runs from `start` to `end` covers the ticks `start + 1` to `end`. Events come in the order
in which they were over, and a played round closes with its `Track`.
"""

from typing import Literal, TypeAlias

from msgspec import Struct

from combat.engine.duel.content import ArenaRule, Line, Ruling
from combat.engine.duel.orders import General

Outcome: TypeAlias = Literal["evaded", "out_of_reach", "blocked", "weakened", "hit"]
Reason: TypeAlias = Literal[
    "dodge",  # evaded by a declared dodge
    "evasion",  # evaded by the evasion of the move in `Blow.against`
    "too_near",  # weakened: `distance` is under `full_from`
    "begun_out_of_reach",  # weakened: an order's first move, begun at `begun_at`
]


class Happening(Struct, frozen=True, omit_defaults=True):
    pass


class Acted(Happening, frozen=True, tag="acted"):
    """A general action's span. A block until the round ends lasts to the round's last tick."""

    seat: int
    start: int
    end: int
    action: General
    cut: bool = False  # by a fall or by the fight's end


class Swung(Happening, frozen=True, tag="swung"):
    """A move's span. Unless it was cut, its `Blow` comes at `end`."""

    seat: int
    start: int
    end: int
    move: str
    stepped: int = 0  # its first ticks, spent stepping in
    delay: int = 0  # ticks that shock added
    arena: int = 0  # ticks that the arena added or took off
    disturbance: int = 0  # -1, 0 or 1
    cut: bool = False


class Paused(Happening, frozen=True, tag="paused"):
    """Waiting shock, served before a move."""

    seat: int
    start: int
    end: int


class GotUp(Happening, frozen=True, tag="got_up"):
    seat: int
    start: int
    end: int
    cut: bool = False


class Covered(Happening, frozen=True, tag="covered"):
    """When a fighter could not be hit along some lines."""

    seat: int
    start: int
    end: int
    lines: tuple[Line, ...]
    declared: bool  # a dodge, rather than a move's own evasion


class Blow(Happening, frozen=True, tag="blow"):
    tick: int
    seat: int
    move: str
    outcome: Outcome
    damage: int
    shock: int
    distance: int
    full_from: int  # this and `reach` are as the arena made them
    reach: int
    begun_at: int  # the distance at which the move began
    reason: Reason | None = None
    against: str | None = None  # the move that the opponent was making
    pierced: bool = False  # it went through a block
    block_was_broken: bool = False  # the opponent stood in a block that no longer protected him


class BlockBroken(Happening, frozen=True, tag="block_broken"):
    tick: int
    seat: int  # the blocker


class KnockedBack(Happening, frozen=True, tag="knocked_back"):
    tick: int
    seat: int  # the victim
    before: int
    after: int


class Shocked(Happening, frozen=True, tag="shocked"):
    tick: int
    seat: int  # the victim
    shock: int
    # It lengthens what he is doing, or waits for his next move, perhaps because this one is unstoppable.
    effect: Literal["delays", "waits", "unstoppable"]


class Fell(Happening, frozen=True, tag="fell"):
    tick: int
    seat: int


class Interacted(Happening, frozen=True, tag="interacted"):
    """An interaction took effect, or with `ruling.refuse` came to nothing and took no time."""

    tick: int
    seat: int
    text: str
    id: str | None  # one of the arena's own
    ruling: Ruling


class Prevented(Happening, frozen=True, tag="prevented"):
    """Something in mid-round made the next action impossible. A move is not named: it was never begun."""

    tick: int
    seat: int
    by: Literal["arena", "stance"]


class Track(Happening, frozen=True, tag="track"):
    """How things stood after each tick, from tick 0 to the round's last."""

    distance: tuple[int, ...]
    hp: tuple[tuple[int, ...], tuple[int, ...]]  # by seat, then by tick


class Said(Happening, frozen=True, tag="said"):
    seat: int
    text: str


class Missed(Happening, frozen=True, tag="missed"):
    seat: int
    in_a_row: int


class Yielded(Happening, frozen=True, tag="yielded"):
    seat: int


class TookStance(Happening, frozen=True, tag="took_stance"):
    """The starting stance, which round 0 makes public."""

    seat: int
    stance: int


class Edited(Happening, frozen=True, tag="edited"):
    """The GM changed a number between rounds."""

    what: Literal["hp", "stance", "distance"]
    seat: int | None
    before: int
    after: int


class RuleChanged(Happening, frozen=True, tag="rule_changed"):
    """The GM put an arena rule on, or lifted it, between rounds."""

    rule: ArenaRule
    in_force: bool


class Removed(Happening, frozen=True, tag="removed"):
    seat: int


Event: TypeAlias = (
    Acted
    | Swung
    | Paused
    | GotUp
    | Covered
    | Blow
    | BlockBroken
    | KnockedBack
    | Shocked
    | Fell
    | Interacted
    | Prevented
    | Track
    | Said
    | Missed
    | Yielded
    | TookStance
    | Edited
    | RuleChanged
    | Removed
)
