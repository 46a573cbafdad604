"""Pieces of a sensible turn, which NPCs, the computer player and the menus share."""

from collections.abc import Iterator
from typing import TypeAlias

from combat.engine.brawl.board import Cell, Loot, distance
from combat.engine.brawl.content import WALK
from combat.engine.brawl.orders import Attack, Move, Seat, Step, Style, Switch, Take, Use
from combat.engine.brawl.resolver.play import Turn
from combat.engine.brawl.resolver.walking import in_reach, nearest, paces_to, route, walks_for

Steps: TypeAlias = Iterator[Step]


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


def nearest_object(turn: Turn, cells: list[Cell], within: int) -> Cell | None:
    ways = [(way, cell) for cell in cells if (way := _way_to(turn, cell, within)) is not None]
    return min(ways)[1] if ways else None
