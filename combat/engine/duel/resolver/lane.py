"""One fighter's way through his order: what he is doing, until when, and what protects him."""

from enum import Enum, auto
from typing import Final, Literal

from combat.engine.duel.content import OPPOSITE, Line, Move
from combat.engine.duel.events import Acted, Covered, Event, Fell, GotUp, Paused, Shocked, Swung
from combat.engine.duel.orders import STANCE_TIME, ChangeStance, Dodge, General, Plan, Step
from combat.engine.duel.state import Fighter

NEVER: Final = 1 << 29  # the end of standing idle, and of a block until the round ends


class Doing(Enum):
    NOTHING = auto()
    GENERAL = auto()
    PAUSE = auto()
    MOVE = auto()
    GETTING_UP = auto()


# Plain names are read several times faster than an enum's attributes.
NOTHING, GENERAL, PAUSE, MOVE, GETTING_UP = Doing


class Lane:
    def __init__(self, seat: int, fighter: Fighter, plan: Plan, events: list[Event]) -> None:
        self.seat = seat
        self.name = fighter.name
        self.hp = fighter.hp
        self.stance = fighter.stance
        self.plan = plan
        self.events = events
        self.ahead: list[Step] = [] if plan.opening is None else [plan.opening]
        self.ahead += plan.moves
        if plan.closing is not None:
            self.ahead.append(plan.closing)

        self.doing = NOTHING
        self.start = self.end = 0
        self.action: General | None = None
        self.move: Move | None = None
        self.moves_begun: tuple[str, ...] = ()
        self.actions_begun: tuple[General, ...] = ()
        self.waiting_shock = 0
        self.dodge: Line | None = None
        self.dodge_start = 0
        self.block_broken = False
        self.falling = False
        self.walking = False  # closing, retreating or stepping in
        self.heading = self.pace = 0

        # The move under way.
        self.begun_at = self.stepped = self.delay = self.arena_time = self.disturbance = 0

    def seen(self) -> Plan:
        """As much of his order as anyone could see."""
        begun = list(self.actions_begun)
        opening = begun.pop(0) if begun and begun[0] == self.plan.opening else None
        return Plan(opening, self.moves_begun, begun[0] if begun else None)

    def begin(self, doing: Doing, tick: int, end: int) -> None:
        self.doing = doing
        self.start = tick
        self.end = end

    def walk(self, steps: int, heading: int, pace: int) -> int:
        """Add `heading` to the distance once in `pace` ticks. Returns the time that this takes."""
        self.walking, self.heading, self.pace = True, heading, pace
        return steps * pace

    def begin_pause(self, tick: int) -> None:
        self.begin(PAUSE, tick, tick + self.waiting_shock)
        self.waiting_shock = 0

    def begin_move(self, tick: int, move: Move, distance: int, arena_time: int, disturbance: int) -> None:
        self.begin(MOVE, tick, tick + move.time + disturbance)
        self.move = move
        self.walking = bool(self.moves_begun)
        self.moves_begun += (move.id,)
        self.begun_at = distance
        self.stepped = self.delay = 0
        self.arena_time = arena_time
        self.disturbance = disturbance
        if self.dodge and OPPOSITE.get(self.dodge) in move.evades:
            self.end_dodge(tick)

    def stop(self, tick: int, cut: bool = False) -> None:
        """End whatever he is doing. What is cut short changes no stance."""
        seat, start, move, action = self.seat, self.start, self.move, self.action
        if move is not None:
            self.events.append(
                Swung(
                    seat,
                    start,
                    tick,
                    move.id,
                    self.stepped,
                    self.delay,
                    self.arena_time,
                    self.disturbance,
                    cut,
                )
            )
            if move.evades:
                self.events.append(Covered(seat, start, tick, move.evades, False))
            if not cut:
                self.stance = move.end
            self.move = None
        elif action is not None:
            self.events.append(Acted(seat, start, tick, action, cut))
            if not cut and isinstance(action, ChangeStance) and action.to:
                self.stance = action.to
            self.action = None
            self.block_broken = False
        elif self.doing is PAUSE:
            self.events.append(Paused(seat, start, tick))
        elif self.doing is GETTING_UP and tick > start:
            self.events.append(GotUp(seat, start, tick, cut))
        if self.dodge and (cut or not (self.doing is PAUSE or isinstance(action, Dodge))):
            self.end_dodge(tick)
        self.doing = NOTHING
        self.end = tick
        self.walking = False

    def end_dodge(self, tick: int) -> None:
        if self.dodge:
            self.events.append(Covered(self.seat, self.dodge_start, tick, (self.dodge,), True))
            self.dodge = None

    def take_shock(self, tick: int, shock: int) -> None:
        effect: Literal["delays", "waits", "unstoppable"] = "waits"
        if self.move is not None and self.move.unstoppable:
            effect = "unstoppable"
        elif not self.falling and self.doing is not NOTHING and self.doing is not GENERAL:
            effect = "delays"
        if effect == "delays":
            self.end += shock
            self.delay += shock
        else:
            self.waiting_shock += shock
        self.events.append(Shocked(tick, self.seat, shock, effect))

    def fall(self, tick: int) -> None:
        if self.move is not None and self.move.unstoppable:
            return  # he is still `falling`, and goes down when it has landed
        if self.doing is PAUSE:
            self.waiting_shock += self.end - tick
        self.stop(tick, cut=True)
        self.events.append(Fell(tick, self.seat))
        self.drop_moves()
        self.begin(GETTING_UP, tick, tick + STANCE_TIME + self.waiting_shock)
        self.waiting_shock = 0
        self.falling = False

    def drop_moves(self) -> None:
        self.ahead = [step for step in self.ahead if not isinstance(step, str)]
