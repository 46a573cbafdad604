"""A brawl between two rounds."""

from typing import Literal, TypeAlias

from msgspec import Struct

from combat.engine.brawl.board import Board, Cell
from combat.engine.brawl.content import ROUNDS_TO_RETURN, Content
from combat.engine.brawl.orders import Preferences, Ruling, Seat
from combat.engine.game import Ending, Language, Level, Names

Condition: TypeAlias = Literal["up", "down", "out", "game_over"]


class Options(Struct, frozen=True, omit_defaults=True):
    """The GM's choices."""

    round_limit: int = 30
    idle_limit: int = 3  # rounds in a row with no player's order
    allies_see_orders: bool = True
    npc_rewards: bool = False  # Overkill and Stylin'
    knows: tuple[str, ...] | None = None  # the style moves and modes open to players; None: all
    toughness: int = 1  # of obstacles and containers
    stunt_ap: int = 1
    stunt_sp: int = 1


class Rules(Struct, frozen=True):
    content: Content
    options: Options = Options()
    gm: bool = True  # whether anyone is there to rule on stunts
    title: Names | None = None
    side_names: dict[str, Names] = {}  # for sides whose ids are not what players should read
    language: Language | None = None  # for what a set-up or an edit gives in both


class Held(Struct, frozen=True, omit_defaults=True):
    """The weapon in a fighter's hands. At durability 0 it is broken, and he fights unarmed."""

    id: str
    durability: int
    primed: bool = False
    status: str | None = None  # what it is primed to give

    def unprimed(self) -> "Held":
        return Held(self.id, self.durability)


class Affliction(Struct, frozen=True, omit_defaults=True):
    """A status on a fighter."""

    id: str
    turns: int | None = None
    source: Seat | None = None
    muted: bool = False  # gained in Overdrive, so its bonus does not count


class Advice(Struct, frozen=True):
    by: Seat
    successes: int


class Fighter(Struct, kw_only=True, omit_defaults=True):
    """Only a `Play` changes a fighter, and only its own copy of him."""

    name: str
    side: str
    hot: int
    cool: int
    style: int
    hp: int
    max_hp: int
    sp: int
    continues: int
    at: Cell  # once he has left the board, where he last was
    npc: bool = False
    computer: Level | None = None
    kind: str | None = None  # his entry in the bestiary
    behaviour: str = "plain"
    rewards: bool = True  # Overkill and Stylin'
    knows: tuple[str, ...] = ()  # style moves and modes
    prefers: Preferences = Preferences()
    weapon: Held | None = None
    items: tuple[str, ...] = ()
    statuses: tuple[Affliction, ...] = ()
    mode: str | None = None
    mode_count: int = 0  # Beast: COOL lost; Overdrive: turns begun; Berserk: takedowns
    spent: bool = False  # Berserk's penalty to COOL
    power: int = 0  # turn ends left before Overkill's `power` lapses
    primed: tuple[str, ...] = ()  # flurry, butterfly
    guard: str | None = None  # counter, dodge
    advice: tuple[Advice, ...] = ()
    condition: Condition = "up"
    fell: int = 0  # the round of his last fall
    fell_absent: bool = False  # he gave no order in that round
    raised: int | None = None  # the round in which an ally raised him

    @property
    def max_ap(self) -> int:
        return self.cool + 1

    @property
    def max_sp(self) -> int:
        return self.style

    @property
    def up(self) -> bool:
        return self.condition == "up"

    @property
    def on_board(self) -> bool:
        return self.condition in ("up", "down")

    @property
    def can_return(self) -> bool:
        return self.condition == "down" and self.continues > 0

    @property
    def last_chance(self) -> int:
        """The last round in which, being down, he can rise or be raised."""
        return self.fell + ROUNDS_TO_RETURN

    @property
    def decides_alone(self) -> bool:
        """An NPC that needs no order, though the GM may give him one."""
        return self.npc and self.computer is None

    def may_use(self, skill: str) -> bool:
        """An NPC chooses among what he knows, but the GM may order him to use anything."""
        return skill in self.knows or self.decides_alone

    def has(self, status: str) -> bool:
        return any(held.id == status for held in self.statuses)

    def lose_item(self, item: str) -> None:
        """Only one, if he has several."""
        place = self.items.index(item)
        self.items = self.items[:place] + self.items[place + 1 :]


class Interaction(Struct, frozen=True, omit_defaults=True):
    """Something on the map that the GM has ruled on in advance."""

    names: Names
    ruling: Ruling
    at: Cell | None = None  # done from this cell or next to it; None: from anywhere
    once: bool = True
    used: bool = False


class State(Struct, frozen=True, omit_defaults=True):
    rules: Rules
    round: int
    board: Board
    fighters: tuple[Fighter, ...]
    turn_order: tuple[Seat, ...]  # of the coming round: everyone on the board
    interactions: tuple[Interaction, ...] = ()
    idle_rounds: int = 0
    ending: Ending | None = None
