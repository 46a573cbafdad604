"""HP, statuses, falling and coming back, and when a side is beaten."""

from typing import Literal

from combat.engine.brawl.content import RAISED_HP, RISEN_HP
from combat.engine.brawl.events import Afflicted, BonusLost, Cleared, Fell, Hurt, Left, Restored, Returned
from combat.engine.brawl.orders import Seat
from combat.engine.brawl.resolver.play import Play
from combat.engine.brawl.resolver.walking import nearest_free
from combat.engine.brawl.state import Affliction, Fighter
from combat.engine.game import Ending


def afflict(play: Play, seat: Seat, id: str, source: Seat | None = None, turns: int | None = None) -> None:
    """A status that he already has is refreshed, and never shortened."""
    fighter, status = play.fighters[seat], play.content.statuses[id]
    muted = fighter.mode == "overdrive" and max(status.hot, status.cool) > 0
    if muted:
        play.tell(BonusLost(seat, id))
        if not status.compels:
            return
    turns = turns or status.turns
    old = next((held for held in fighter.statuses if held.id == id), None)
    if old:
        turns = max(turns, old.turns) if turns and old.turns else None
    new = Affliction(id, turns, source if status.compels == "source" else None, muted)
    fighter.statuses = (*(held for held in fighter.statuses if held is not old), new)
    play.tell(Afflicted(seat, id, turns))


def clear(
    play: Play,
    seat: Seat,
    id: str,
    how: Literal["expired", "stood", "bandaged", "cured"],
    by: Seat | None = None,
) -> None:
    fighter = play.fighters[seat]
    if fighter.has(id):
        fighter.statuses = tuple(held for held in fighter.statuses if held.id != id)
        play.tell(Cleared(seat, id, how, by))


def restore(play: Play, seat: Seat, hp: int = 0, sp: int = 0) -> None:
    fighter = play.fighters[seat]
    hp, sp = min(hp, fighter.max_hp - fighter.hp), min(sp, fighter.max_sp - fighter.sp)
    if hp or sp:
        fighter.hp += hp
        fighter.sp += sp
        play.tell(Restored(seat, hp, sp))


def hurt(
    play: Play,
    seat: Seat,
    damage: int,
    cause: Literal["attack", "counter", "bleeding", "overdrive", "ruling"],
    by: Seat | None = None,
) -> None:
    fighter = play.fighters[seat]
    fighter.hp = max(0, fighter.hp - damage)
    play.tell(Hurt(seat, damage, fighter.hp, cause, by))
    if not fighter.hp:
        fall(play, seat, by)


def fall(play: Play, seat: Seat, by: Seat | None = None) -> None:
    fighter = play.fighters[seat]
    _take_out_of_action(play, seat)
    fighter.condition = "down"
    fighter.fell = play.round
    fighter.fell_absent = seat not in play.orders
    play.upset = "knockout"
    play.tell(Fell(seat, fighter.at, by))
    if fighter.npc and not fighter.continues:
        leave(play, seat, "beaten")


def leave(
    play: Play,
    seat: Seat,
    why: Literal["beaten", "yielded", "absent", "late", "removed"],
    game_over: bool = False,
) -> None:
    fighter = play.fighters[seat]
    _take_out_of_action(play, seat)
    game_over = game_over and not fighter.npc
    fighter.condition = "game_over" if game_over else "out"
    play.upset = "yield" if why == "yielded" else "forfeit" if why in ("absent", "removed") else "knockout"
    play.tell(Left(seat, why, game_over))


def _take_out_of_action(play: Play, seat: Seat) -> None:
    fighter = play.fighters[seat]
    fighter.statuses = fighter.primed = fighter.advice = ()
    fighter.mode = fighter.guard = fighter.raised = None
    fighter.mode_count = fighter.power = 0
    fighter.spent = False
    if fighter.weapon:
        fighter.weapon = fighter.weapon.unprimed()
    withdraw_advice(play, seat)


def withdraw_advice(play: Play, adviser: Seat) -> None:
    for fighter in play.fighters:
        if fighter.advice:
            fighter.advice = tuple(advice for advice in fighter.advice if advice.by != adviser)


def come_back(play: Play, seat: Seat, *, raised: bool) -> None:
    fighter = play.fighters[seat]
    cell = nearest_free(play, seat, fighter.at)
    assert cell is not None, "there are never more fighters than cells"
    fighter.at = cell
    fighter.condition = "up"
    fighter.raised = None
    fighter.continues -= 1
    fighter.hp = min(fighter.max_hp, RAISED_HP if raised else RISEN_HP)
    play.tell(Returned(seat, cell, fighter.hp, fighter.continues, raised))


def sides_in_the_fight(fighters: list[Fighter]) -> list[str]:
    return list(dict.fromkeys(fighter.side for fighter in fighters if fighter.up or fighter.can_return))


def check_sides(play: Play) -> None:
    """Clear away whichever sides are beaten, and end the fight if at most one is left."""
    reason = play.upset
    if reason is None:
        return
    sides = sides_in_the_fight(play.fighters)
    for seat, fighter in enumerate(play.fighters):
        if fighter.condition == "down" and fighter.side not in sides:
            leave(play, seat, "beaten", game_over=not fighter.fell_absent)
    if len(sides) <= 1:
        play.ending = Ending(sides[0] if sides else None, reason)
    play.upset = None
