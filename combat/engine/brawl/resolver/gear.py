"""Weapons and items: wear, priming, picking up, using, and what broken objects leave."""

from collections.abc import Sequence
from typing import Literal

from msgspec.structs import replace

from combat.engine.brawl.board import Cell, Loot, distance
from combat.engine.brawl.content import LIFTED, MOST_ITEMS, Item, Special
from combat.engine.brawl.events import Drawn, Dropped, Mended, Primed, Took, Used, Why, Worn
from combat.engine.brawl.orders import Seat, Take
from combat.engine.brawl.resolver.health import afflict, clear, restore
from combat.engine.brawl.resolver.modes import lose_samurai
from combat.engine.brawl.resolver.play import Play, Turn
from combat.engine.brawl.state import Held


def wear(play: Play, seat: Seat, *, breaks: bool = False) -> None:
    fighter = play.fighters[seat]
    held = fighter.weapon
    assert held is not None
    left = 0 if breaks else max(0, held.durability - (2 if fighter.mode == "samurai" else 1))
    vanished = not left and play.content.weapons[held.id].vanishes
    play.tell(Worn(seat, held.id, left, vanished))
    if left:
        fighter.weapon = replace(held, durability=left)
    else:
        fighter.weapon = None if vanished else Held(held.id, 0)
        lose_samurai(play, seat)


def let_go(play: Play, seat: Seat, at: Cell, how: Literal["thrown", "swapped"]) -> None:
    fighter = play.fighters[seat]
    if fighter.weapon:
        _lay(play, Loot(at, fighter.weapon.id, fighter.weapon.durability), how)
        fighter.weapon = None
        lose_samurai(play, seat)


def _lay(play: Play, loot: Loot, how: Literal["loot", "thrown", "swapped", "no_room"]) -> None:
    play.board = replace(play.board, loot=(*play.board.loot, loot))
    play.tell(Dropped(loot.id, loot.at, how))


def why_not_special(turn: Turn, status: str | None, *, priming: bool) -> Why | None:
    weapon, held = turn.play.weapon(turn.seat), turn.fighter.weapon
    if not (weapon and held):
        return Why.NO_WEAPON
    if not weapon.special:
        return Why.NO_SPECIAL
    if weapon.special.primes != priming:
        return Why.SPECIAL_STRIKES if priming else Why.SPECIAL_PRIMES
    if status and (weapon.special.random or status not in weapon.special.statuses):
        return Why.WRONG_STATUS
    if held.primed and held.status == chosen_status(turn, weapon.special, status):
        return Why.ALREADY_ACTIVE
    return None


def chosen_status(turn: Turn, special: Special, named: str | None) -> str | None:
    """None if the special has no status, or a die picks it."""
    if special.random:
        return None
    wishes = (named, turn.play.prefers(turn.seat).status, "shocked", *special.statuses)
    return next((wish for wish in wishes if wish in special.statuses), None)


def prime(turn: Turn, status: str | None) -> None:
    weapon, held = turn.play.weapon(turn.seat), turn.fighter.weapon
    assert weapon and weapon.special and held
    status = chosen_status(turn, weapon.special, status)
    turn.fighter.weapon = replace(held, primed=True, status=status)
    turn.play.tell(Primed(turn.seat, held.id, status))


def why_not_take(turn: Turn, step: Take) -> Why | None:
    board = turn.play.board
    if not board.contains(step.at):
        return Why.OFF_MAP
    if prop := board.prop(step.at):
        if not prop.liftable:
            return Why.NOT_LIFTABLE
        why = None if turn.fighter.mode == "beast" else Why.NOT_BEAST
    else:
        reasons = [_why_not_hold(turn, loot) for loot in _on_offer(turn, step)] or [Why.NOTHING_THERE]
        why = reasons[0] if all(reasons) else None
    return why or (Why.OUT_OF_REACH if distance(turn.fighter.at, step.at) > 1 else None)


def _on_offer(turn: Turn, step: Take) -> list[Loot]:
    """A broken weapon is taken last."""
    lying = [loot for loot in turn.play.board.loot_at(step.at) if step.thing in (None, loot.id)]
    return sorted(lying, key=lambda loot: loot.durability == 0)


def _why_not_hold(turn: Turn, loot: Loot) -> Why | None:
    if weapon := turn.play.content.weapons.get(loot.id):
        return Why.NOT_BEAST if weapon.heavy and turn.fighter.mode != "beast" else None
    return Why.HANDS_FULL if len(turn.fighter.items) >= MOST_ITEMS else None


def take(turn: Turn, step: Take) -> None:
    play = turn.play
    if play.board.prop(step.at):
        play.tell(Took(turn.seat, LIFTED, step.at, lifted=True))
        _hold(play, turn.seat, play.content.new(LIFTED, step.at))
        remove_object(play, turn.seat, step.at)
        return
    loot = next(loot for loot in _on_offer(turn, step) if not _why_not_hold(turn, loot))
    lying = list(play.board.loot)
    lying.remove(loot)
    play.board = replace(play.board, loot=tuple(lying))
    play.tell(Took(turn.seat, loot.id, step.at))
    _hold(play, turn.seat, loot)


def give(play: Play, seat: Seat, thing: str) -> None:
    """An item for which he has no room falls at his feet."""
    fighter = play.fighters[seat]
    loot = play.content.new(thing, fighter.at)
    if loot.durability is None and len(fighter.items) >= MOST_ITEMS:
        _lay(play, loot, "no_room")
    else:
        play.tell(Took(seat, thing, None))
        _hold(play, seat, loot)


def _hold(play: Play, seat: Seat, loot: Loot) -> None:
    fighter = play.fighters[seat]
    if loot.durability is None:
        fighter.items += (loot.id,)
    else:
        let_go(play, seat, fighter.at, "swapped")
        fighter.weapon = Held(loot.id, loot.durability)


def remove_object(play: Play, seat: Seat, cell: Cell) -> None:
    prop = play.board.prop(cell)
    assert prop is not None
    play.board = play.board.cleared(cell)
    for entry in prop.loot if play.dice else ():
        table = play.content.loot_tables.get(entry)
        if thing := draw(play, seat, "loot", table.things) if table else entry:
            _lay(play, play.content.new(thing, cell), "loot")


def draw(
    play: Play, seat: Seat, purpose: Literal["status", "loot"], table: Sequence[str | None]
) -> str | None:
    """One of up to 6 entries by a d6, or of up to 36 by two. Faces that cannot be shared out are rerolled."""
    if len(table) == 1:
        return table[0]
    faces = 6 if len(table) <= 6 else 36
    share = faces // len(table)
    dice: list[int] = []
    index = len(table)
    while index >= len(table):
        dice += [play.die() for _ in range(1 if faces == 6 else 2)]
        index = (dice[-1] - 1 + (0 if faces == 6 else 6 * (dice[-2] - 1))) // share
    play.tell(Drawn(seat, purpose, tuple(dice), table[index]))
    return table[index]


def would_help(play: Play, seat: Seat, item: Item) -> bool:
    fighter = play.fighters[seat]
    return bool(
        ((item.hp or item.full_hp) and fighter.hp < fighter.max_hp)
        or (item.sp and fighter.sp < fighter.max_sp)
        or (item.durability and _worn_by(play, seat))
        or item.gives
        or any(fighter.has(status) for status in item.cures)
    )


def _worn_by(play: Play, seat: Seat) -> int:
    held = play.fighters[seat].weapon
    return play.content.weapons[held.id].durability - held.durability if held else 0


def use(turn: Turn, id: str, target: Seat) -> None:
    play, item, patient = turn.play, turn.play.content.items[id], turn.play.fighters[target]
    turn.fighter.lose_item(id)
    play.tell(Used(turn.seat, id, target))
    restore(play, target, patient.max_hp if item.full_hp else item.hp, item.sp)
    if patient.weapon and (mended := min(item.durability, _worn_by(play, target))):
        patient.weapon = replace(patient.weapon, durability=patient.weapon.durability + mended)
        play.tell(Mended(target, patient.weapon.id, patient.weapon.durability))
    for status in item.cures:
        clear(play, target, status, "cured")
    if item.gives:
        afflict(play, target, item.gives, turn.seat)
