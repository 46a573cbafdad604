"""How NPCs decide, on their own turn and from the board alone.

A behaviour yields steps. Each is carried out, or silently dropped if it cannot be, before the next is chosen.
"""

from collections.abc import Callable, Iterator
from typing import TypeAlias

from combat.engine.brawl.board import Cell, Loot, cells_of, distance, paces
from combat.engine.brawl.content import WALK
from combat.engine.brawl.orders import Attack, Move, Rest, Seat, Smash, Stand, Step, Style, Switch, Take, Use
from combat.engine.brawl.play import Turn
from combat.engine.brawl.steps import hindrance
from combat.engine.brawl.walking import away, in_reach, nearest, paces_to, route, walks_for
from combat.engine.game import Names

Steps: TypeAlias = Iterator[Step]

BEHAVIOURS = {
    "plain": Names("Goes for the nearest enemy", "Бьёт ближайшего врага"),
    "scavenger": Names("Grabs weapons", "Подбирает оружие"),
    "skirmisher": Names("Hangs back and throws", "Держится поодаль и метает оружие"),
    "cheerleader": Names("Eggs the others on", "Подзадоривает своих"),
    "boss": Names("Uses style moves and modes", "Применяет стильные приёмы и режимы"),
}


def decide(turn: Turn) -> Steps:
    if turn.play.grounded(turn.seat):
        yield Stand()
    yield from _BY_ID[turn.fighter.behaviour](turn)
    yield Rest()


def target_of(turn: Turn) -> Seat | None:
    """Even if a compulsion has already made him attack that enemy: he does not wander off to another."""
    return nearest(turn.play, turn.seat, turn.play.enemies(turn.seat))


def next_target(turn: Turn) -> Seat | None:
    """The enemy whom he would go for, of those that he has not attacked yet."""
    enemies = [enemy for enemy in turn.play.enemies(turn.seat) if enemy not in turn.attacked]
    return nearest(turn.play, turn.seat, enemies)


def knows_how(turn: Turn, step: Step) -> bool:
    """The GM may order an NPC to use any style move or mode, but by himself he keeps to his own."""
    skill = step.move if isinstance(step, Style) else step.mode if isinstance(step, Switch) else None
    return skill is None or skill in turn.fighter.knows


def ap_to_hit(turn: Turn, target: Seat) -> int | None:
    """The walks and the blow. None if he cannot get there this turn."""
    play = turn.play
    way = paces_to(play, turn.seat, play.fighters[target].at, play.reach(turn.seat))
    if way is None or walks_for(way) > min(turn.walks, turn.ap - 1):
        return None
    return walks_for(way) + 1


def attack_all_in_reach(turn: Turn) -> Steps:
    left = in_reach(turn) if turn.ap else []
    while turn.ap and (target := nearest(turn.play, turn.seat, left)) is not None:
        yield Attack(target)
        left = [enemy for enemy in in_reach(turn) if enemy in left and enemy != target]


def walk_up_to(turn: Turn, cell: Cell) -> Steps:
    if distance(turn.fighter.at, cell) > 1:
        beside = turn.play.board.within_reach(cell, 1)
        yield Move(route(turn.play, turn.seat, beside, turn.walks * WALK, cell)[-1])


def fetch(turn: Turn, cell: Cell, thing: str | None = None) -> Steps:
    yield from walk_up_to(turn, cell)
    yield Take(cell, thing)


def loose_weapon(turn: Turn, within: int, *, throwable: bool = False) -> Loot | None:
    """The best weapon that lies at most this many paces away, if it beats the one in his hands."""
    play, weapons = turn.play, turn.play.content.weapons
    held = play.weapon(turn.seat)
    least = held.damage if held and (held.throwable or not throwable) else 0
    found = [
        (way, loot)
        for loot in play.board.loot
        if loot.durability
        and not weapons[loot.id].heavy
        and weapons[loot.id].damage > least
        and (weapons[loot.id].throwable or not throwable)
        and (way := _way_to(turn, loot.at, within)) is not None
    ]
    return min(found, key=lambda pair: (-weapons[pair[1].id].damage, pair[0]))[1] if found else None


def heal(turn: Turn) -> Steps:
    """He eats once he is down to half his HP."""
    fighter, items = turn.fighter, turn.play.content.items
    if fighter.items and fighter.hp * 2 <= fighter.max_hp:
        yield from [Use(id) for id in fighter.items if items[id].hp or items[id].full_hp][:1]


def _way_to(turn: Turn, cell: Cell, within: int) -> int | None:
    """The paces to a cell from which he can touch this one, if they are few enough."""
    gap = distance(turn.fighter.at, cell)
    if gap <= 1 or gap > within + 1:
        return 0 if gap <= 1 else None
    way = paces_to(turn.play, turn.seat, cell)
    return way if way is not None and way <= within else None


def _nearest_object(turn: Turn, cells: list[Cell], within: int) -> Cell | None:
    ways = [(way, cell) for cell in cells if (way := _way_to(turn, cell, within)) is not None]
    return min(ways)[1] if ways else None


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
        if (box := _nearest_object(turn, boxes, WALK)) is not None:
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
        if (heavy := _nearest_object(turn, objects, WALK if turn.ap > 2 else 0)) is not None:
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
