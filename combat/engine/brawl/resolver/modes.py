"""Switching modes, and what they take at the start and the end of a turn. Their dice are in `pools`."""

from combat.engine.brawl.content import BERSERK_COOL
from combat.engine.brawl.events import ModeTold, Switched, Why
from combat.engine.brawl.orders import Seat
from combat.engine.brawl.resolver.health import hurt
from combat.engine.brawl.resolver.play import Play, Turn


def why_not_switch(turn: Turn, mode: str | None) -> Why | None:
    fighter = turn.fighter
    if mode is None:
        return None if fighter.mode else Why.NO_MODE
    if not fighter.may_use(mode):
        return Why.NOT_KNOWN
    if fighter.mode:
        return Why.ALREADY_ACTIVE if fighter.mode == mode else Why.OTHER_MODE
    if mode == "samurai" and not turn.play.weapon(turn.seat):
        return Why.NO_WEAPON
    if mode == "overdrive" and fighter.hp == 1:
        return Why.LAST_HP
    return None


def switch(turn: Turn, mode: str | None) -> None:
    if mode is None:
        end_mode(turn.play, turn.seat)
        return
    turn.fighter.mode = mode
    turn.berserk |= mode == "berserk"
    turn.play.tell(Switched(turn.seat, mode, on=True))
    if mode == "overdrive":
        hurt(turn.play, turn.seat, 1, "overdrive")


def end_mode(play: Play, seat: Seat, *, forced: bool = False) -> None:
    fighter = play.fighters[seat]
    if fighter.mode:
        play.tell(Switched(seat, fighter.mode, on=False, forced=forced))
    fighter.mode = None
    fighter.mode_count = 0


def lose_samurai(play: Play, seat: Seat) -> None:
    """His weapon is broken or gone."""
    if play.fighters[seat].mode == "samurai":
        end_mode(play, seat, forced=True)


def drain_overdrive(turn: Turn) -> None:
    fighter = turn.fighter
    if fighter.mode != "overdrive":
        return
    if fighter.hp == 1:
        end_mode(turn.play, turn.seat, forced=True)
    else:
        fighter.mode_count += 1
        hurt(turn.play, turn.seat, 1, "overdrive")


def pay_for_beast_and_berserk(turn: Turn) -> None:
    fighter = turn.fighter
    if fighter.mode == "beast" and fighter.cool - fighter.mode_count > 1:
        fighter.mode_count += 1
        turn.play.tell(ModeTold(turn.seat, "beast", "cool", -fighter.mode_count))
    fighter.spent = turn.berserk and not turn.takedowns
    if fighter.spent:
        turn.play.tell(ModeTold(turn.seat, "spent", "cool", -BERSERK_COOL))
