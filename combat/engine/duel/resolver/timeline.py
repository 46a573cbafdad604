"""Two orders laid on one timeline and played tick by tick."""

from combat.engine.dice import Dice
from combat.engine.duel.content import Move, Ruling
from combat.engine.duel.events import (
    BlockBroken,
    Blow,
    Event,
    Interacted,
    KnockedBack,
    Outcome,
    Prevented,
    Reason,
    Track,
)
from combat.engine.duel.orders import (
    DODGE_TIME,
    RETREAT_TIME,
    STANCE_TIME,
    Block,
    Close,
    Dodge,
    General,
    Interact,
    Plan,
    Retreat,
)
from combat.engine.duel.resolver import arena
from combat.engine.duel.resolver.lane import GENERAL, NEVER, NOTHING, Lane
from combat.engine.duel.state import State


class Timeline:
    """Making one plays the round. With no dice there is no disturbance."""

    def __init__(self, state: State, first: Plan, second: Plan, dice: Dice | None = None) -> None:
        self.state = state
        self.rules = state.rules
        self.dice = dice if state.rules.options.disturbance else None
        self.tick = 0
        self.distance = state.distance
        self.arena_rules = state.arena_rules
        self.fled: tuple[int, ...] = ()
        self.events: list[Event] = []
        self.lanes = (
            Lane(0, state.fighters[0], first, self.events),
            Lane(1, state.fighters[1], second, self.events),
        )
        self._marks: list[tuple[int, int, int, int]] = []  # tick, distance and both HP
        self._play()

    def track(self) -> Track:
        distance: list[int] = []
        first: list[int] = []
        second: list[int] = []
        ends = [mark[0] for mark in self._marks[1:]] + [self.tick + 1]
        for (tick, apart, first_hp, second_hp), end in zip(self._marks, ends, strict=True):
            distance += [apart] * (end - tick)
            first += [first_hp] * (end - tick)
            second += [second_hp] * (end - tick)
        return Track(tuple(distance), (tuple(first), tuple(second)))

    def _play(self) -> None:
        one, two = self.lanes
        while True:
            self._marks.append((self.tick, self.distance, one.hp, two.hp))
            if not (one.hp and two.hp) or self.fled:
                break
            if one.end == self.tick:
                self._begin_next(one)
            if two.end == self.tick:
                self._begin_next(two)
            if one.end == two.end == NEVER:
                break
            self._walk_on()
            self._finish_tick()
        for lane in self.lanes:
            lane.stop(self.tick, cut=lane.end != NEVER)

    def _walk_on(self) -> None:
        """Go on to the next tick at which an action finishes. Only footwork can happen on the way."""
        one, two = lanes = self.lanes
        tick, distance = self.tick, self.distance
        nearest, farthest = self.rules.arena.nearest, self.rules.arena.farthest
        while (one.walking or two.walking) and one.end > tick < two.end:
            tick += 1
            reached = distance
            for lane in lanes:
                if not lane.walking:
                    continue
                if lane.move is None:
                    if (tick - lane.start) % lane.pace == 0:
                        reached += lane.heading
                elif distance > lane.move.reach and distance > nearest and self._may_step_in(lane):
                    lane.stepped += 1
                    lane.end += 1
                    reached -= 1
                else:
                    lane.walking = False
            if reached != distance:
                distance = nearest if reached < nearest else farthest if reached > farthest else reached
                self._marks.append((tick, distance, one.hp, two.hp))
        self.tick = one.end if one.end < two.end else two.end
        self.distance = distance

    def _may_step_in(self, lane: Lane) -> bool:
        return not (self.arena_rules and arena.forbidden(Close(1), self.arena_rules, lane.name))

    def _finish_tick(self) -> None:
        """Blows are judged on one picture; then actions end; then everything takes effect together."""
        tick, lanes = self.tick, self.lanes
        finishing = []
        blows = []
        interactions = []
        for lane in lanes:
            if lane.end == tick:
                finishing.append(lane)
                if lane.move is not None:
                    blows.append((lane.move, self._judge(lane, lane.move, lanes[1 - lane.seat])))
                elif isinstance(lane.action, Interact):
                    interactions.append((lane, lane.action))
        for lane in finishing:
            lane.stop(tick)

        knockbacks = []
        for move, blow in blows:
            self._land(move, blow)
            if move.knockback and blow.outcome in ("hit", "weakened", "blocked"):
                knockbacks.append((1 - blow.seat, move.knockback))
        if knockbacks or interactions:
            self._change_distance(knockbacks, self._interact(interactions))
        for lane in lanes:
            if lane.falling:
                lane.fall(tick)

    def _change_distance(self, knockbacks: list[tuple[int, int]], rulings: list[Ruling]) -> None:
        """Of the distances that are set at once the greatest holds, and every shift is added to it."""
        becomes = [ruling.distance for ruling in rulings if ruling.distance]
        shifts = [ruling.distance_by for ruling in rulings]
        for _, knockback in knockbacks:
            (shifts if self.rules.options.knockback == "grows" else becomes).append(knockback)
        before = self.distance
        self.distance = arena.within_limits(self.rules.arena, max(becomes, default=before) + sum(shifts))
        self.events += [KnockedBack(self.tick, seat, before, self.distance) for seat, _ in knockbacks]

    def _judge(self, attacker: Lane, move: Move, victim: Lane) -> Blow:
        distance, full_from, against = self.distance, move.full_from, victim.move
        in_block = isinstance(victim.action, Block)
        guarded = in_block and not victim.block_broken
        outcome: Outcome
        reason: Reason | None = None
        damage = shock = 0
        if victim.dodge == move.line:
            outcome, reason = "evaded", "dodge"
        elif against is not None and move.line in against.evades:
            outcome, reason = "evaded", "evasion"
        elif distance > move.reach:
            outcome = "out_of_reach"
        elif guarded and not move.piercing:
            outcome = "blocked"
        elif distance < full_from or (attacker.begun_at > move.reach and len(attacker.moves_begun) == 1):
            outcome, reason = "weakened", "too_near" if distance < full_from else "begun_out_of_reach"
            damage, shock = (move.damage + 1) // 2, (move.shock + 1) // 2
        else:
            outcome = "hit"
            damage, shock = move.damage, move.shock
        landed = outcome == "hit" or outcome == "weakened"
        return Blow(
            self.tick,
            attacker.seat,
            move.id,
            outcome,
            damage,
            shock,
            distance,
            full_from,
            move.reach,
            attacker.begun_at,
            reason,
            None if against is None else against.id,
            landed and guarded,
            landed and in_block and not guarded,
        )

    def _land(self, move: Move, blow: Blow) -> None:
        self.events.append(blow)
        victim = self.lanes[1 - blow.seat]
        if blow.outcome == "hit" or blow.outcome == "weakened":
            self._hurt(victim, blow.damage, blow.shock, move.sweep)
        if move.block_break and (blow.outcome == "blocked" or blow.pierced):
            # A block whose time ran out on this tick is gone already, and the next one starts whole.
            victim.block_broken = victim.action is not None
            self.events.append(BlockBroken(self.tick, victim.seat))

    def _hurt(self, victim: Lane, damage: int, shock: int, fall: bool) -> None:
        victim.hp = victim.hp - damage if victim.hp > damage else 0
        if fall:
            victim.falling = True
        if shock:
            victim.take_shock(self.tick, shock)

    def _interact(self, interactions: list[tuple[Lane, Interact]]) -> list[Ruling]:
        ruled = [(lane, action, self._ruling(action)) for lane, action in interactions]
        # What is done to a fighter overrides what he does to himself, whichever seat he has.
        for lane, action, ruling in sorted(ruled, key=lambda each: each[2].target != "self"):
            self.events.append(Interacted(self.tick, lane.seat, action.text, action.id, ruling))
            target = lane if ruling.target == "self" else self.lanes[1 - lane.seat]
            self._hurt(target, ruling.damage, ruling.shock, ruling.fall)
            target.stance = ruling.stance or target.stance
            self.arena_rules = arena.rules_after(ruling, self.arena_rules, target.name)
            if ruling.flee:
                self.fled += (lane.seat,)
        return [ruling for _, _, ruling in ruled]

    def _ruling(self, action: Interact) -> Ruling:
        return arena.ruling_on(self.rules.arena, action) or arena.REFUSAL

    def _begin_next(self, lane: Lane) -> None:
        while lane.ahead:
            step = lane.ahead[0]
            if self.arena_rules and arena.forbidden(step, self.arena_rules, lane.name):
                self.events.append(Prevented(self.tick, lane.seat, "arena"))
                if isinstance(step, str):
                    lane.drop_moves()
                else:
                    del lane.ahead[0]
            elif not isinstance(step, str):
                del lane.ahead[0]
                lane.end_dodge(self.tick)
                if self._begin_general(lane, step):
                    return
            elif (move := self.rules.moves[step]).start != lane.stance:
                self.events.append(Prevented(self.tick, lane.seat, "stance"))
                lane.drop_moves()
            elif lane.waiting_shock:
                lane.begin_pause(self.tick)
                return
            else:
                del lane.ahead[0]
                here = arena.adjusted(move, self.arena_rules, lane.name) if self.arena_rules else move
                disturbance = self._disturbance(self.dice, here) if self.dice else 0
                lane.begin_move(self.tick, here, self.distance, here.time - move.time, disturbance)
                return
        lane.end_dodge(self.tick)
        lane.begin(NOTHING, self.tick, NEVER)

    def _begin_general(self, lane: Lane, action: General) -> bool:
        """False if it came to nothing."""
        tick = self.tick
        if isinstance(action, Block):
            end = NEVER if action.ticks is None else tick + action.ticks
        elif isinstance(action, Close):
            end = tick + lane.walk(action.steps, heading=-1, pace=1)
        elif isinstance(action, Retreat):
            end = tick + lane.walk(action.steps, heading=1, pace=RETREAT_TIME)
        elif isinstance(action, Dodge):
            end, lane.dodge, lane.dodge_start = tick + DODGE_TIME, action.line, tick
        elif isinstance(action, Interact):
            ruling = self._ruling(action)
            if ruling.refuse:
                self.events.append(Interacted(tick, lane.seat, action.text, action.id, ruling))
                return False
            end = tick + ruling.time
        else:
            end = tick + STANCE_TIME
        lane.action = action
        lane.actions_begun += (action,)
        lane.begin(GENERAL, tick, end)
        return True

    def _disturbance(self, dice: Dice, move: Move) -> int:
        """Three dice, read as one number from 0 to 215, decide whether; a fourth decides which way."""
        round = self.state.round
        number = sum((dice.roll(round) - 1) * place for place in (36, 6, 1))
        if number * 100 >= self.rules.options.disturbance * 216:
            return 0
        return 1 if dice.roll(round) > 3 else -1 if move.time > 1 else 0
