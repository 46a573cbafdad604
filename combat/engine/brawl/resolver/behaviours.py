"""How NPCs decide, on their own turn and from the board alone.

A behaviour yields steps. Each is carried out, or silently dropped if it cannot be, before the next is chosen.
"""

from collections.abc import Callable

from combat.engine.brawl.board import cells_of, paces
from combat.engine.brawl.content import WALK
from combat.engine.brawl.orders import Attack, Move, Rest, Seat, Smash, Stand, Step, Style, Switch, Take, Use
from combat.engine.brawl.resolver.play import Turn
from combat.engine.brawl.resolver.steps import hindrance
from combat.engine.brawl.resolver.tactics import (
    Steps,
    ap_to_hit,
    attack_all_in_reach,
    fetch,
    heal,
    knows_how,
    loose_weapon,
    nearest_object,
)
from combat.engine.brawl.resolver.walking import away, in_reach, nearest


def decide(turn: Turn) -> Steps:
    if turn.play.grounded(turn.seat):
        yield Stand()
    yield from _BY_ID[turn.fighter.behaviour](turn)
    yield Rest()


def target_of(turn: Turn) -> Seat | None:
    """Even if a compulsion has already made him attack that enemy: he does not wander off to another."""
    return nearest(turn.play, turn.seat, turn.play.enemies(turn.seat))


def _can(turn: Turn, step: Style | Switch) -> bool:
    return knows_how(turn, step) and hindrance(turn, step) is None


def _first(turn: Turn, suits: dict[Style | Switch, bool]) -> list[Step]:
    """The first that suits and that he can do, if any."""
    return next(([step] for step, fits in suits.items() if fits and _can(turn, step)), [])


def _plain(turn: Turn) -> Steps:
    if (target := target_of(turn)) is not None:
        yield Attack(target)
        yield from attack_all_in_reach(turn)


def _scavenger(turn: Turn) -> Steps:
    """Unarmed, he would rather find a weapon than fight, and breaks containers open for one."""
    play = turn.play
    yield from heal(turn)
    armed = play.weapon(turn.seat) is not None
    if loot := loose_weapon(turn, 0 if armed else turn.walks * WALK):
        yield from fetch(turn, loot.at, loot.id)
    elif not armed and not in_reach(turn):
        boxes = [at for at, prop in play.board.props.items() if prop.kind == "container" and prop.toughness]
        if (box := nearest_object(turn, boxes, WALK)) is not None:
            yield Smash(box)
            yield Take(box)
    yield from _plain(turn)


def _skirmisher(turn: Turn) -> Steps:
    """He throws from as far off as he can and backs away. With nothing to throw, he fights like anyone."""
    play, seat = turn.play, turn.seat
    if loot := loose_weapon(turn, WALK, throwable=True):
        yield from fetch(turn, loot.at, loot.id)
    weapon, target = play.weapon(seat), target_of(turn)
    if not (weapon and weapon.throwable) or target is None:
        yield from _plain(turn)
        return
    yield Attack(target, "throw")
    if target in turn.attacked:
        yield Move(away(play, seat, WALK)[-1])


def _cheerleader(turn: Turn) -> Steps:
    """He stays behind his friends and shouts, and fights only when cornered or out of breath."""
    play, seat, fighter = turn.play, turn.seat, turn.fighter
    friends, target = play.allies(seat), target_of(turn)
    if not friends or target is None or not fighter.sp or in_reach(turn):
        yield from _plain(turn)
        return
    if not play.within(seat, fighter.style, friends):
        aim = play.fighters[min(friends, key=lambda friend: play.gap(friend, target))].at
        free = cells_of(play.board.within_reach(aim, 2) & play.ground(seat)[1])
        yield Move(min(free, key=lambda cell: paces(fighter.at, cell), default=aim))
    audience = play.within(seat, fighter.style, friends)
    if any(not play.fighters[friend].has("inspired") for friend in audience) and _can(turn, Style("ora")):
        yield Style("ora")
    if play.gap(seat, target) < fighter.style and _can(turn, Style("taunt", target)):
        yield Style("taunt", target)


def _boss(turn: Turn) -> Steps:
    """He uses whatever he knows, once the fight is close enough for it to tell."""
    play, seat, fighter = turn.play, turn.seat, turn.fighter
    yield from heal(turn)
    if (target := target_of(turn)) is None:
        return
    needed = ap_to_hit(turn, target)
    if needed is None or turn.ap > needed:
        yield from _power_up(turn)
    if fighter.mode == "beast" and not play.weapon(seat):
        objects = [at for at, prop in play.board.props.items() if prop.liftable]
        if (heavy := nearest_object(turn, objects, WALK if turn.ap > 2 else 0)) is not None:
            yield from fetch(turn, heavy)
    if len(play.within(seat, 1, play.enemies(seat))) > 1 and turn.ap > 2 and _can(turn, Style("dominate")):
        yield Style("dominate")
    if target not in turn.attacked:
        yield from _best_blow(turn, target)
    yield from attack_all_in_reach(turn)
    if play.within(seat, 1, play.enemies(seat)):
        suits: dict[Style | Switch, bool] = {
            Style("counter"): fighter.hot >= fighter.cool,
            Style("dodge"): fighter.style > fighter.cool,
        }
        yield from _first(turn, suits)


def _power_up(turn: Turn) -> Steps:
    fighter = turn.fighter
    weapon = turn.play.weapon(turn.seat)
    if fighter.weapon and fighter.weapon.durability <= 1:
        yield from [Use(id) for id in fighter.items if turn.play.content.items[id].durability][:1]
    suits = {
        "berserk": fighter.hp < fighter.max_hp,
        "overdrive": fighter.max_hp - fighter.hp >= 2 and fighter.hp > 3,
        "samurai": weapon is not None,
        "beast": weapon is None and any(prop.liftable for prop in turn.play.board.props.values()),
        "poser": fighter.style > fighter.hot + 1,
    }
    yield from _first(turn, {Switch(mode): fits for mode, fits in suits.items()})


def _best_blow(turn: Turn, target: Seat) -> Steps:
    fighter, needed = turn.fighter, ap_to_hit(turn, target)
    if needed is not None and turn.ap > needed and _can(turn, Style("flurry")):
        yield Style("flurry")
    else:
        suits = {
            "running_strike": needed != 1,
            "dirty_trick": fighter.cool >= fighter.hot,
            "shoulder_throw": needed == 1 and len(in_reach(turn)) > 1,
        }
        yield from _first(turn, {Style(move, target): fits for move, fits in suits.items()})
    if target not in turn.attacked:
        yield Attack(target)


_BY_ID: dict[str, Callable[[Turn], Steps]] = {
    "plain": _plain,
    "scavenger": _scavenger,
    "skirmisher": _skirmisher,
    "cheerleader": _cheerleader,
    "boss": _boss,
}
