"""Damage dealt by a fighter, and what he gains when it takes someone down."""

from typing import Literal

from combat.engine.brawl.content import BERSERK_HOT, OVERKILL_RADIUS, OverkillEffect
from combat.engine.brawl.events import BonusLost, ModeTold, Overkill, Stylin
from combat.engine.brawl.orders import Seat
from combat.engine.brawl.resolver.health import afflict, hurt, restore
from combat.engine.brawl.resolver.play import Play, Turn


def deal(
    turn: Turn,
    by: Seat,
    target: Seat,
    damage: int,
    cause: Literal["attack", "counter", "ruling"],
    *,
    stylish: bool = False,
) -> None:
    play = turn.play
    victor, victim = play.fighters[by], play.fighters[target]
    excess = damage > victim.hp
    hurt(play, target, damage, cause, by)
    if victim.up or not victor.up:
        return
    if by == turn.seat:
        turn.takedowns += 1
    if victor.mode == "berserk":
        victor.mode_count += 1
        play.tell(ModeTold(by, "berserk", "hot", BERSERK_HOT * (1 + victor.mode_count)))
    if victor.rewards and victor.side != victim.side:
        # Stylin' comes first, so that Overkill is not spent on SP that was coming back anyway.
        if stylish:
            _stylin(turn, by)
        if excess:
            _overkill(turn, by)


def _stylin(turn: Turn, by: Seat) -> None:
    fighter = turn.play.fighters[by]
    sp = min(1, fighter.max_sp - fighter.sp)
    fighter.sp += sp
    if by == turn.seat:
        turn.ap = turn.full_ap
        turn.stylin = True
    turn.play.tell(Stylin(by, sp, turn.ap if by == turn.seat else 0))


def _overkill(turn: Turn, by: Seat) -> None:
    play, fighter = turn.play, turn.play.fighters[by]
    effect = play.prefers(by).overkill or _usual_effect(play, by)
    play.tell(Overkill(by, effect))
    match effect:
        case "power" if fighter.mode == "overdrive":
            play.tell(BonusLost(by, "power"))
        case "power":
            fighter.power = 2 if by == turn.seat else 1
        case "inspire":
            for ally in play.within(by, OVERKILL_RADIUS, play.allies(by)):
                afflict(play, ally, "inspired", turns=1)
        case "frighten":
            for enemy in play.within(by, OVERKILL_RADIUS, play.enemies(by)):
                afflict(play, enemy, "frightened")
        case "recover":
            restore(play, by, hp=1, sp=1)


def _usual_effect(play: Play, by: Seat) -> OverkillEffect:
    fighter = play.fighters[by]
    if fighter.hp < fighter.max_hp or fighter.sp < fighter.max_sp:
        return "recover"
    if play.within(by, OVERKILL_RADIUS, play.enemies(by)):
        return "frighten"
    return "inspire" if play.within(by, OVERKILL_RADIUS, play.allies(by)) else "power"
