"""The computer player. It has only a player's view, and dice of its own.

The gentle one plays the suggested turn. The strong one drafts a few dozen orders, plays each through this
round and the next with the real resolver, and keeps halving the field until one is left.
"""

from collections.abc import Iterator, Sequence
from math import ceil, log2
from random import Random

from combat.engine.brawl.board import paces
from combat.engine.brawl.computer.suggestions import carried_out, suggested, wind_down
from combat.engine.brawl.content import MODES, WALK
from combat.engine.brawl.orders import (
    Approach,
    Attack,
    Bandage,
    Move,
    Order,
    Pass,
    Preferences,
    Prime,
    Raise,
    Rise,
    Seat,
    Step,
    Style,
    Switch,
    Use,
    Wait,
    Yield,
)
from combat.engine.brawl.resolver.aiming import victim
from combat.engine.brawl.resolver.play import Play, Turn
from combat.engine.brawl.resolver.rounds import in_turn_order, play_turns
from combat.engine.brawl.resolver.steps import hindrance
from combat.engine.brawl.resolver.tactics import ap_to_hit, attack_all_in_reach, fetch, loose_weapon
from combat.engine.brawl.resolver.turns import rehearse
from combat.engine.brawl.resolver.walking import away, route
from combat.engine.brawl.state import Fighter, State
from combat.engine.dice import SpareDice
from combat.engine.game import Level

# The search is bounded by a count and not by the clock, so that a seed always gives the same order.
TURNS_TO_TRY = 1600
MOST_DRAFTS = 32
MOST_ACTORS = 6  # the nearest fighters; the others are imagined to stand still
PATIENCE = 3  # every third round he may not hang back, so that two careful fighters cannot stall


def computer_order(view: State, seat: Seat, level: Level, random: Random, *, thrifty: bool = False) -> Order:
    fighter = view.fighters[seat]
    if not fighter.up and (thrifty or not fighter.continues):
        # Waiting would cost him a Continue once he is raised, and the character in the last round.
        leaves = fighter.continues and (fighter.raised is not None or view.round >= fighter.last_chance)
        return Order((Yield() if leaves else Wait(),))
    prefers = Preferences(block="never") if thrifty and fighter.weapon else Preferences()
    first: tuple[Step, ...] = () if fighter.up else (Rise(),)
    turn = rehearse(view, seat, Order(first, prefers))
    plans = [suggested(turn, thrifty=thrifty)] if level == "gentle" else _plans(turn, thrifty, random)
    orders = [Order(first + steps or (Pass(),), prefers) for steps in plans]
    return orders[0] if len(orders) == 1 else _best(view, seat, orders, random)


def _plans(turn: Turn, thrifty: bool, random: Random) -> list[tuple[Step, ...]]:
    """The suggested turn, and other openings, each with every way to finish."""
    usual = suggested(turn.fork(), thrifty=thrifty)
    plans: dict[tuple[Step, ...], None] = {}
    for opening in _openings(turn, thrifty):
        opened = turn.fork()
        if len(begun := carried_out(opened, opening, thrifty=thrifty)) < len(opening):
            continue
        if any(victim(step) is not None for step in begun):
            begun += carried_out(opened, attack_all_in_reach(opened), thrifty=thrifty)
        for finish in _finishes(opened):
            closed = opened.fork()
            steps = (
                begun + carried_out(closed, finish) + carried_out(closed, wind_down(closed), thrifty=thrifty)
            )
            plans[steps] = None
    others = [steps for steps in plans if steps != usual]
    # The likeliest openings come first; the rest get their chance by lot.
    sure, rest = others[: MOST_DRAFTS // 2], others[MOST_DRAFTS // 2 :]
    return [usual, *sure, *random.sample(rest, min(len(rest), MOST_DRAFTS // 2 - 1))]


def _openings(turn: Turn, thrifty: bool) -> Iterator[Sequence[Step]]:
    play, seat, fighter = turn.play, turn.seat, turn.fighter
    near = sorted(play.enemies(seat), key=lambda enemy: paces(fighter.at, play.fighters[enemy].at))[:4]
    reachable = [enemy for enemy in near if ap_to_hit(turn, enemy)]
    targets = sorted(reachable, key=lambda enemy: play.fighters[enemy].hp)[:3] or near[:1]
    for target in targets:
        yield Style("flurry"), Attack(target)
        yield (Attack(target),)
    if not reachable and play.round % PATIENCE:
        yield from _hanging_back(turn, targets)
    for target in targets[:1]:
        for preparation in _preparations(turn, thrifty):
            yield *preparation, Attack(target)
            yield *preparation, Style("flurry"), Attack(target)
        yield (Style("shoulder_throw" if thrifty else "running_strike", target),)
        if not thrifty:
            yield (Style("dirty_trick", target),)
            yield (Style("shoulder_throw", target),)
            yield (Attack(target, "special"),)
            yield (Attack(target, "throw"),)
    for friend, other in enumerate(play.fighters):
        if not thrifty and other.side == fighter.side and other.can_return and friend != seat:
            yield (Raise(friend),) if play.gap(seat, friend) <= 1 else (Approach(friend), Raise(friend))


def _preparations(turn: Turn, thrifty: bool) -> Iterator[Sequence[Step]]:
    steps: list[Step] = [Bandage(), *map(Switch, [mode for mode in MODES if mode != "beast"]), Style("ora")]
    if not thrifty:
        steps += [*map(Use, dict.fromkeys(turn.fighter.items)), Prime()]
        if loot := loose_weapon(turn, WALK):
            yield list(fetch(turn, loot.at, loot.id))
    yield from ([step] for step in steps if not hindrance(turn, step))


def _hanging_back(turn: Turn, targets: list[Seat]) -> Iterator[Sequence[Step]]:
    """Whoever closes the distance first is usually hit first."""
    play, seat = turn.play, turn.seat
    yield ()
    yield (Style("flurry"),)
    for target in targets:
        aim = play.fighters[target].at
        for length in (2, WALK):
            yield (Move(route(play, seat, play.board.within_reach(aim, 1), length, aim)[-1]),)


def _finishes(turn: Turn) -> Iterator[Sequence[Step]]:
    yield ()
    if not turn.ap:
        return
    for guard in (Style("counter"), Style("dodge"), Style("dominate")):
        stat = turn.fighter.hot if guard.move == "counter" else turn.fighter.style
        if stat >= turn.fighter.cool and not hindrance(turn, guard):
            yield (guard,)
    if walks := min(turn.ap, turn.walks):
        yield (Move(away(turn.play, turn.seat, walks * WALK)[-1]),)


def _best(view: State, seat: Seat, orders: list[Order], random: Random) -> Order:
    here = view.fighters[seat].at
    actors = sorted(view.turn_order, key=lambda other: (other != seat, paces(here, view.fighters[other].at)))
    this_round = [other for other in view.turn_order if other in actors[:MOST_ACTORS]]
    mine = this_round.index(seat)
    # A turn takes longer the more fighters there are to look at.
    trials = (
        TURNS_TO_TRY * 16 // (14 + len(view.fighters)) // (2 * len(this_round)) // ceil(log2(len(orders)))
    )
    scores = dict.fromkeys(orders, 0.0)
    dice = SpareDice(luck := Random())
    while len(scores) > 1:
        for _ in range(max(1, trials // len(scores))):
            luck.seed(random.getrandbits(32))
            before = _imagined(view, dice)
            play_turns(before, this_round[:mine])
            next_round = in_turn_order(view.fighters, luck.sample(this_round, len(this_round)))
            # Every order meets the same luck, so that the difference between them shows sooner.
            seed = random.getrandbits(32)
            for order in scores:
                luck.seed(seed)
                play = before.fork()
                play.orders = {seat: order}
                play_turns(play, this_round[mine:])
                scores[order] += _worth(play, seat)
                play.round, play.orders, play.attackers = play.round + 1, {}, {}
                play_turns(play, next_round)
                scores[order] += 2 * _worth(play, seat)
        kept = sorted(scores, key=scores.__getitem__, reverse=True)[: ceil(len(scores) / 2)]
        scores = {order: scores[order] for order in kept}
    return next(iter(scores))


def _imagined(view: State, dice: SpareDice) -> Play:
    """Nobody's order is known, so everyone is imagined to decide for himself, as an NPC does."""
    play = Play(view, dice)
    for fighter in play.fighters:
        fighter.npc = True
    return play


def _worth(play: Play, seat: Seat) -> float:
    """His side's strength less its enemies', in HP. Among many sides, each matters the less."""
    side = play.fighters[seat].side
    own = theirs = 0.0
    rivals = set()
    for fighter in play.fighters:
        if fighter.side == side:
            own += _strength(play, fighter)
        else:
            theirs += _strength(play, fighter)
            rivals.add(fighter.side)
    return float(own - theirs / max(1, len(rivals)) ** 0.25)


def _strength(play: Play, fighter: Fighter) -> float:
    if not (fighter.up or fighter.can_return):
        return 0
    held = fighter.weapon
    weapon = play.content.weapons[held.id].damage * min(held.durability, 3) if held else 0
    lives = fighter.continues + fighter.up
    ready = fighter.sp + len(fighter.primed)
    return 3 * lives + fighter.hp + 0.3 * ready + 0.4 * weapon + 0.8 * len(fighter.items)
