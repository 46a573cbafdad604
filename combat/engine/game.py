"""What a game offers to everything built on it. Each game's `game` module is one of these.

A fighter is known by his *seat*, his index in `State.fighters`, which never changes. Set-ups, sheets,
edits and rulings are plain data in the form that a fight file gives them, so a stored fight is its own
export. Whatever cannot be accepted raises `Refused`.
"""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any, Generic, Literal, Protocol, TypeAlias, TypeVar

from msgspec import Struct

from combat.engine.dice import Dice

Data: TypeAlias = dict[str, Any]
Language: TypeAlias = Literal["en", "ru"]
Level: TypeAlias = Literal["gentle", "strong"]

LONGEST_NAME = 32
LONGEST_ORDER = 1000


class Names(Struct, frozen=True, omit_defaults=True):
    en: str
    ru: str
    also: tuple[str, ...] = ()  # other ways in which players type it

    def of(self, language: str) -> str:
        return self.ru if language == "ru" else self.en


class Ending(Struct, frozen=True):
    winner: str | None  # a side; a duellist's side is his name
    reason: Literal["knockout", "yield", "forfeit", "round_limit", "abandoned", "gm"]


class Fighter(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def side(self) -> str: ...
    @property
    def hp(self) -> int: ...
    @property
    def max_hp(self) -> int: ...
    @property
    def npc(self) -> bool: ...
    @property
    def computer(self) -> Level | None:
        """Set if `computer_order` writes his orders, in secret like a player's."""


class State(Protocol):
    @property
    def rules(self) -> Struct:
        """Content and options, frozen at the start: stored once, not with every round."""

    @property
    def round(self) -> int:
        """The round to be played next. Round 0, where a game has one, is secret preparation."""

    @property
    def fighters(self) -> Sequence[Fighter]: ...
    @property
    def ending(self) -> Ending | None: ...


S = TypeVar("S", bound=State)
O = TypeVar("O")  # noqa: E741
E = TypeVar("E", covariant=True)
C = TypeVar("C")


class Menu(Struct, Generic[O, C], frozen=True):
    """Where a path of tapped keys leads. A step back is the same path without its last key."""

    draft: O | None  # what has been built, if it can be sent as it is
    choices: tuple[C, ...]  # each has a `key` of at most 16 ASCII characters
    wants_text: bool = False  # the path's next element is text that the player types


class Seating(Struct, frozen=True):
    fewest: int
    most: int
    sides: tuple[str, ...] = ()  # to be chosen from; empty if the scene seats players itself


class Offer(Struct, frozen=True):
    """A scene that ships with the game and needs no GM."""

    id: str
    names: Names
    scene: Data


class Game(Protocol[S, O, E]):
    NAMES: Names  # as a fight file or a player may call it
    STATE: type[S]
    ORDER: Any  # the types that msgspec decodes orders and events into
    EVENT: Any
    OFFERS: tuple[Offer, ...]

    # Characters. A sheet is one entry of a fight file's `fighters`, without its name.
    # `content` is a campaign's own, as under a fight file's `content`.

    def read_sheet(self, text: str, content: Data) -> Data | None:
        """None if the text is no attempt at a sheet of this game."""

    def sheet_menu(self, path: Sequence[str], content: Data) -> Menu[Data, Any]: ...

    def ready_sheet(self) -> Data:
        """A good character for a newcomer."""

    def sheet_after(self, state: S, seat: int, sheet: Data) -> Data | None:
        """The sheet with what lasts from a finished campaign fight; None if it was his last."""

    # Starting. A scene is a set-up without its players. The server adds `gm`, `content` and `options`.

    def seating(self, scene: Data) -> Seating: ...

    def sparring(self, sheet: Data, level: Level, language: Language, random: Random) -> Data:
        """A scene for this one character against the computer."""

    def set_up(self, scene: Data, players: Sequence[Data], language: Language) -> Data:
        """Players (sheets with a `name`, and a `side` if one was chosen) take the first seats, in order."""

    def start(self, setup: Data, dice: Dice) -> S: ...

    def export_setup(self, setup: Data, first: S, language: Language, *, secrets: bool) -> Data:
        """The head of a fight file that starts at `first`, the state in which round 1 opened."""

    # Orders. These are given the fighter's view, so no answer can betray a secret.

    def read(self, view: S, seat: int, text: str, earlier: O | None = None) -> O:
        """A legal order. Preparation may come in parts, which add to the `earlier` ones."""

    def write(self, view: S, seat: int, order: O, language: Language) -> str:
        """Text that `read` turns back into this order, rulings aside."""

    def menu(self, view: S, seat: int, path: Sequence[str]) -> Menu[O, Any]: ...

    def check(self, view: S, seat: int, order: O) -> None: ...

    def may_order(self, state: S, seat: int) -> bool: ...

    def on_last_life(self, state: S, seat: int) -> bool:
        """Whether a fall on an order could cost him his character, which one with no order never does."""

    def waits_for(self, state: S, orders: Mapping[int, O]) -> tuple[int, ...]:
        """Who must still send or complete an order before the round can resolve early."""

    def computer_order(self, view: S, seat: int, level: Level, random: Random, *, thrifty: bool = False) -> O:
        """A thrifty order spends nothing that outlasts the fight."""

    @property
    def best_reply(self) -> Callable[[S, int, Mapping[int, O]], O] | None:
        """The best order against known ones; None in a game of dice, which has no "what if"."""

    # The GM.

    def requests(self, view: S, seat: int, order: O) -> tuple[str, ...]:
        """The order's free-text actions that wait for a ruling. One left without is refused in play."""

    def rule(self, state: S, order: O, ruling: Data) -> O:
        """The order with its first waiting request ruled on. `{"refuse": True}` suits every game."""

    def edit(self, state: S, change: Data) -> tuple[S, tuple[E, ...]]:
        """A change between rounds. `{"end": SIDE or None}` and `{"remove": NAME}` suit every game."""

    # Play.

    def resolve(self, state: S, orders: Mapping[int, O], dice: Dice) -> tuple[S, tuple[E, ...]]:
        """Whoever has no order gets the default one. Events are public."""

    def rolls_dice(self, state: S) -> bool:
        """Whether chance has any part in this fight, so that its seed is worth publishing."""

    def view(self, state: S, seat: int | None) -> S:
        """The state with only what this seat, or the public, may know. It can still be resolved."""

    def confidants(self, state: S, seat: int) -> tuple[int, ...]:
        """The other seats that may see this seat's order before the round resolves."""


AnyGame: TypeAlias = Game[Any, Any, Any]
