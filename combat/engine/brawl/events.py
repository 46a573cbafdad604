"""What happened, in the order in which it happened. Fighters are seats; everything here is public.

An attack reads: `Attacked`, one or two attack `Roll`s, the defence `Roll`, `Blow`, and then what came of it.
"""

from enum import Enum
from typing import Literal, TypeAlias

from msgspec import Struct

from combat.engine.brawl.board import Cell, Prop
from combat.engine.brawl.content import SUCCESS, OverkillEffect, Stat
from combat.engine.brawl.orders import Manner, Seat, Step


class Why(Enum):
    """Why a step cannot be done."""

    NO_AP = "no_ap"
    NO_SP = "no_sp"
    TURN_OVER = "turn_over"  # he has rested
    NO_WALKS = "no_walks"  # both are used
    NO_WAY = "no_way"  # he can get no nearer
    ALREADY_THERE = "already_there"
    OFF_MAP = "off_map"
    OUT_OF_REACH = "out_of_reach"
    NO_LINE = "no_line"  # an object is in the way
    NO_TARGET = "no_target"  # none was named, and there is nobody to pick
    TARGET_GONE = "target_gone"  # down, or off the board
    NOT_ENEMY = "not_enemy"
    NOT_ALLY = "not_ally"
    ALREADY_ATTACKED = "already_attacked"
    NO_WEAPON = "no_weapon"  # or a broken one
    NOT_THROWABLE = "not_throwable"
    NO_SPECIAL = "no_special"
    SPECIAL_PRIMES = "special_primes"  # it takes no target
    SPECIAL_STRIKES = "special_strikes"  # it needs a target
    WRONG_STATUS = "wrong_status"  # the weapon does not offer it
    ALREADY_ACTIVE = "already_active"  # primed, on guard, or in that mode
    NO_OBJECT = "no_object"
    UNBREAKABLE = "unbreakable"
    NOTHING_THERE = "nothing_there"
    NOT_LIFTABLE = "not_liftable"
    NOT_BEAST = "not_beast"
    HANDS_FULL = "hands_full"  # three items
    NO_ITEM = "no_item"
    NO_EFFECT = "no_effect"  # the item would do nothing, and is kept
    NOT_KNOWN = "not_known"
    OTHER_MODE = "other_mode"  # it must be switched off first
    NO_MODE = "no_mode"
    LAST_HP = "last_hp"  # Overdrive at 1 HP
    NOT_PRONE = "not_prone"
    NOT_BLEEDING = "not_bleeding"
    NOT_DOWN = "not_down"
    ALREADY_RAISED = "already_raised"
    NO_CONTINUES = "no_continues"
    NO_GM = "no_gm"
    NO_RULING = "no_ruling"  # the GM did not answer in time
    REFUSED = "refused"  # by the GM
    USED_UP = "used_up"  # an interaction that works once


class Modifier(Struct, frozen=True, array_like=True):
    """The reason is a status's id, `crowding`, `power`, `beast`, `overdrive`, `berserk`, `spent` (Berserk's
    penalty), or `limit` (what keeping the pool within its bounds added or took)."""

    reason: str
    amount: int


class Pool(Struct, frozen=True, omit_defaults=True):
    """The base and the modifiers add up to the size."""

    stat: Stat
    base: int
    size: int
    modifiers: tuple[Modifier, ...] = ()


class Clash(Struct, frozen=True, omit_defaults=True):
    """All that decides an attack but the dice. `pools.outcome` adds those."""

    attack: Pool
    rolls: int = 1  # 2 in a flurry
    bonus: int = 0  # the weapon's successes
    defence: Pool | None = None  # None: unopposed
    advice: int = 0  # the successes that the defender may use instead of his own
    block: int = 0  # what his weapon can add
    always_blocks: bool = False
    harmless: bool = False  # an effect instead of damage
    doubled: bool = False  # the defender is a Poser


class _Event(Struct, frozen=True, omit_defaults=True, tag=str.lower):
    pass


class TurnBegan(_Event, frozen=True, tag="turn"):
    """What follows, up to the next of these or `RoundClosed`, is his turn. AP is 0 if he stays down."""

    who: Seat
    ap: int
    led_by: Literal["order", "default", "himself"]


class RoundClosed(_Event, frozen=True, tag="round_closed"):
    """The turns are over. It is told only if something follows."""


class Skipped(_Event, frozen=True):
    who: Seat
    step: Step
    why: Why


class Compelled(_Event, frozen=True):
    who: Seat
    target: Seat
    status: str


class Moved(_Event, frozen=True):
    """The path has both its ends. `placed` is a jump, by the GM's word."""

    who: Seat
    path: tuple[Cell, ...]
    how: Literal["walk", "run", "dodge", "butterfly", "pushed", "thrown", "placed"] = "walk"
    ap: int = 0


class Redirected(_Event, frozen=True):
    """The blow meant for one who is down or gone goes to another."""

    who: Seat
    meant: Seat
    target: Seat


class Attacked(_Event, frozen=True):
    who: Seat
    target: Seat
    origin: Cell
    at: Cell
    clash: Clash
    manner: Manner = "attack"  # `punch` whenever he is unarmed
    weapon: str | None = None
    move: str | None = None  # running_strike, dirty_trick, shoulder_throw
    primed: bool = False  # the weapon was


class Roll(_Event, frozen=True):
    """A pool of size 0 has no dice."""

    by: Seat
    purpose: Literal["attack", "defence", "shout", "advice", "stunt"]
    pool: Pool
    dice: tuple[int, ...]

    @property
    def successes(self) -> int:
        return sum(die >= SUCCESS for die in self.dice)


class Drawn(_Event, frozen=True):
    """Dice that pick from a table."""

    by: Seat
    purpose: Literal["status", "loot"]
    dice: tuple[int, ...]
    result: str | None


class Blow(_Event, frozen=True):
    who: Seat
    target: Seat
    attack: int  # successes, the weapon's included
    defence: int  # successes, advice and block included
    hit: bool
    damage: int
    block: int = 0  # what the defender's weapon added
    blocked_with: str | None = None
    adviser: Seat | None = None  # whose successes he used


class Smashing(_Event, frozen=True):
    """An attack on an object. `Roll`s and `Smashed` follow."""

    who: Seat
    origin: Cell
    at: Cell
    prop: Prop
    clash: Clash
    weapon: str | None = None


class Smashed(_Event, frozen=True):
    who: Seat
    at: Cell
    successes: int
    toughness: int
    broken: bool


class Dropped(_Event, frozen=True):
    """A thing comes to lie on a cell."""

    thing: str
    at: Cell
    how: Literal["loot", "thrown", "swapped", "no_room"]


class Took(_Event, frozen=True):
    who: Seat
    thing: str
    at: Cell | None  # None: by a ruling
    lifted: bool = False


class Used(_Event, frozen=True):
    who: Seat
    item: str
    target: Seat


class Hurt(_Event, frozen=True):
    who: Seat
    damage: int  # may be more than he had
    hp: int
    cause: Literal["attack", "counter", "bleeding", "overdrive", "ruling"]
    by: Seat | None = None


class Restored(_Event, frozen=True):
    """What he really gained."""

    who: Seat
    hp: int = 0
    sp: int = 0


class Worn(_Event, frozen=True):
    """At durability 0 the weapon is broken."""

    who: Seat
    weapon: str
    durability: int
    vanished: bool = False


class Mended(_Event, frozen=True):
    who: Seat
    weapon: str
    durability: int


class Primed(_Event, frozen=True):
    who: Seat
    weapon: str
    status: str | None = None


class Afflicted(_Event, frozen=True):
    who: Seat
    status: str
    turns: int | None = None


class Cleared(_Event, frozen=True):
    who: Seat
    status: str
    how: Literal["expired", "stood", "bandaged", "cured"]
    by: Seat | None = None  # the ally with the bandage


class BonusLost(_Event, frozen=True, tag="bonus_lost"):
    """Overdrive lets him gain no other bonus."""

    who: Seat
    bonus: str  # a status, or `power`


class Styled(_Event, frozen=True):
    """A style move is paid for. What it does follows."""

    who: Seat
    move: str
    target: Seat | None = None


class Reached(_Event, frozen=True):
    """Whom a shout, ORA or advice reached; maybe nobody."""

    who: Seat
    move: str
    radius: int
    targets: tuple[Seat, ...]


class Switched(_Event, frozen=True):
    who: Seat
    mode: str
    on: bool
    forced: bool = False  # Overdrive at the last HP; Samurai without his weapon


class ModeTold(_Event, frozen=True, tag="mode_told"):
    """A mode's running total changed: Beast's lost COOL, Berserk's HOT, or Berserk's penalty (`spent`)."""

    who: Seat
    reason: Literal["beast", "berserk", "spent"]
    stat: Stat
    amount: int


class Fell(_Event, frozen=True):
    who: Seat
    at: Cell
    by: Seat | None = None


class Overkill(_Event, frozen=True):
    who: Seat
    effect: OverkillEffect


class Stylin(_Event, frozen=True):
    who: Seat
    sp: int
    ap: int  # what he has again; 0 outside his own turn


class Raised(_Event, frozen=True):
    who: Seat
    target: Seat


class Returned(_Event, frozen=True):
    who: Seat
    at: Cell
    hp: int
    continues: int  # left
    raised: bool = False


class StayedDown(_Event, frozen=True, tag="stayed_down"):
    who: Seat
    rounds_left: int  # after this one


class Left(_Event, frozen=True):
    """He is off the board: `beaten` is an NPC, or one whose side has lost; `late` did not return in time."""

    who: Seat
    why: Literal["beaten", "yielded", "absent", "late", "removed"]
    game_over: bool = False


class Rested(_Event, frozen=True):
    who: Seat
    sp: int  # gained


class Said(_Event, frozen=True):
    who: Seat
    text: str
    ap: int = 0


class Tried(_Event, frozen=True):
    """A stunt or an interaction that was allowed. Its `Roll`s, if any, `Ruled` and the effects follow."""

    who: Seat
    kind: Literal["stunt", "interact"]
    text: str
    ap: int
    sp: int


class Ruled(_Event, frozen=True):
    who: Seat
    success: bool
    narration: str = ""


class Defected(_Event, frozen=True):
    who: Seat
    side: str


class Edited(_Event, frozen=True):
    """The GM changed these keys of a fighter; the states before and after have the values."""

    who: Seat
    keys: tuple[str, ...]


class Joined(_Event, frozen=True):
    who: Seat


Event: TypeAlias = (
    TurnBegan
    | RoundClosed
    | Skipped
    | Compelled
    | Moved
    | Redirected
    | Attacked
    | Roll
    | Drawn
    | Blow
    | Smashing
    | Smashed
    | Dropped
    | Took
    | Used
    | Hurt
    | Restored
    | Worn
    | Mended
    | Primed
    | Afflicted
    | Cleared
    | BonusLost
    | Styled
    | Reached
    | Switched
    | ModeTold
    | Fell
    | Overkill
    | Stylin
    | Raised
    | Returned
    | StayedDown
    | Left
    | Rested
    | Said
    | Tried
    | Ruled
    | Defected
    | Edited
    | Joined
)
