"""The working copy of a fight, which the rules change while a round is played."""

from collections.abc import Mapping
from copy import copy
from typing import Literal

from msgspec import Struct
from msgspec.structs import astuple

from combat.engine.brawl.board import Area, Cell, distance
from combat.engine.brawl.content import WALKS, Status, Weapon
from combat.engine.brawl.events import Event, Pool, Roll
from combat.engine.brawl.orders import Order, Preferences, Seat
from combat.engine.brawl.state import Fighter, State
from combat.engine.dice import Dice


class Play:
    """With no dice it is a rehearsal: everything is paid for, but nothing is rolled and nobody is hit."""

    def __init__(self, state: State, dice: Dice | None, orders: Mapping[Seat, Order] | None = None) -> None:
        self.rules = state.rules
        self.content = state.rules.content
        self.round = state.round
        self.board = state.board
        self.fighters = [copy(fighter) for fighter in state.fighters]
        self.interactions = state.interactions
        self.ending = state.ending
        self.dice = dice
        self.orders = orders or {}
        self.events: list[Event] = []
        self.attackers: dict[Seat, frozenset[Seat]] = {}  # who has attacked him this round
        # Set when someone falls, leaves or changes side: how the fight has ended, if it has.
        self.upset: Literal["knockout", "yield", "forfeit", "gm"] | None = None

    def fork(self) -> "Play":
        twin = copy(self)
        twin.fighters = [copy(fighter) for fighter in self.fighters]
        twin.attackers = dict(self.attackers)
        twin.events = []
        return twin

    def tell(self, event: Event) -> None:
        self.events.append(event)

    def die(self) -> int:
        assert self.dice is not None, "a rehearsal rolls nothing"
        return self.dice.roll(self.round)

    def roll(
        self, seat: Seat, purpose: Literal["attack", "defence", "shout", "advice", "stunt"], pool: Pool
    ) -> int:
        """The successes."""
        roll = Roll(seat, purpose, pool, tuple([self.die() for _ in range(pool.size)]))
        self.events.append(roll)
        return roll.successes

    def enemies(self, seat: Seat) -> list[Seat]:
        side = self.fighters[seat].side
        return [
            other for other, one in enumerate(self.fighters) if one.side != side and one.condition == "up"
        ]

    def allies(self, seat: Seat) -> list[Seat]:
        side = self.fighters[seat].side
        return [
            other
            for other, one in enumerate(self.fighters)
            if one.side == side and one.condition == "up" and other != seat
        ]

    def gap(self, seat: Seat, other: Seat) -> int:
        return distance(self.fighters[seat].at, self.fighters[other].at)

    def within(self, seat: Seat, radius: int, others: list[Seat]) -> list[Seat]:
        return [other for other in others if self.gap(seat, other) <= radius]

    def weapon(self, seat: Seat) -> Weapon | None:
        """None if he has none, or it is broken."""
        held = self.fighters[seat].weapon
        return self.content.weapons[held.id] if held and held.durability else None

    def reach(self, seat: Seat) -> int:
        weapon = self.weapon(seat)
        return weapon.reach if weapon else 1

    def statuses(self, seat: Seat) -> list[Status]:
        return [self.content.statuses[held.id] for held in self.fighters[seat].statuses]

    def grounded(self, seat: Seat) -> bool:
        return bool(self.fighters[seat].statuses) and any(status.grounds for status in self.statuses(seat))

    def bleeding(self, seat: Seat) -> int:
        """The HP that he will lose at the end of his turn."""
        return sum(status.bleeds for status in self.statuses(seat))

    def prefers(self, seat: Seat) -> Preferences:
        """His standing preferences, under those of this round's order."""
        standing = self.fighters[seat].prefers
        order = self.orders.get(seat)
        if order is None:
            return standing
        pairs = zip(astuple(order.prefers), astuple(standing), strict=True)
        return Preferences(*[old if new is None else new for new, old in pairs])

    def ground(self, seat: Seat | None) -> tuple[Area, Area]:
        """The cells that he can pass through, and those on which he can stop."""
        blocked = taken = 0
        for other, fighter in enumerate(self.fighters):
            if other == seat:
                continue
            if fighter.condition == "up":
                blocked |= 1 << fighter.at
            elif fighter.condition == "down":
                taken |= 1 << fighter.at
        passable = self.board.floor & ~blocked
        return passable, passable & ~taken

    def standing_on(self, cell: Cell) -> Seat | None:
        return next((seat for seat, one in enumerate(self.fighters) if one.up and one.at == cell), None)


class Turn(Struct):
    play: Play
    seat: Seat
    ap: int = 0
    full_ap: int = 0
    walks: int = WALKS  # left
    words: int = 0
    attacked: tuple[Seat, ...] = ()
    compelled: Seat | None = None  # he must attack this one, even if an ally
    returned: bool = False
    berserk: bool = False  # it was on at some time in this turn
    takedowns: int = 0
    stylin: bool = False
    rested: bool = False

    @property
    def fighter(self) -> Fighter:
        return self.play.fighters[self.seat]

    @property
    def cut_short(self) -> bool:
        return self.play.ending is not None or self.play.fighters[self.seat].condition != "up"

    @property
    def over(self) -> bool:
        return self.rested or self.cut_short

    def fork(self) -> "Turn":
        twin = copy(self)
        twin.play = self.play.fork()
        return twin
