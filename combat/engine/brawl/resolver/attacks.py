"""An attack, from the first die to the last step back. The attacker is in reach and has paid."""

from msgspec.structs import replace

from combat.engine.brawl.content import FLUTTER, Special, StyleMove, Weapon
from combat.engine.brawl.events import Attacked, Blow, Clash, Smashed, Smashing
from combat.engine.brawl.orders import Attack, Seat, Smash
from combat.engine.brawl.resolver.gear import chosen_status, draw, let_go, remove_object, wear
from combat.engine.brawl.resolver.health import afflict
from combat.engine.brawl.resolver.play import Play, Turn
from combat.engine.brawl.resolver.pools import Outcome, clash, outcome, unopposed
from combat.engine.brawl.resolver.takedowns import deal
from combat.engine.brawl.resolver.walking import flight, shift, step_back


def strike(turn: Turn, step: Attack, move: StyleMove | None = None) -> None:
    play, seat, target, fighter = turn.play, turn.seat, step.target, turn.fighter
    weapon = None if step.manner == "punch" else play.weapon(seat)
    manner = step.manner if weapon else "punch"
    primed = bool(weapon and fighter.weapon and fighter.weapon.primed)
    special = weapon.special if weapon and (primed or manner == "special") else None
    move_id, at = move.id if move else None, play.fighters[target].at

    terms = clash(play, seat, target, manner, move_id)
    play.tell(Attacked(seat, target, fighter.at, at, terms, manner, _id(weapon), move_id, primed))
    turn.attacked += (target,)
    play.attackers[target] = play.attackers.get(target, frozenset()) | {seat}
    _spend_what_was_primed(turn)

    result = _exchange(play, seat, target, terms) if play.dice else None
    if result and result.damage:
        deal(turn, seat, target, result.damage, "attack", stylish=bool(move) or terms.rolls > 1)
    if result and result.hit:
        if move and play.fighters[target].up:
            _give_status(turn, target, draw(play, seat, "status", move.statuses))
        if special:
            _work_special(turn, target, special, step.status)
    if weapon:
        wear(play, seat, breaks=bool(special and special.breaks))
    if manner == "throw":
        let_go(play, seat, at, "thrown")

    if result and result.hit and "butterfly" in fighter.primed:
        fighter.primed = tuple(id for id in fighter.primed if id != "butterfly")
        step_back(play, seat, FLUTTER, "butterfly")
    elif result and result.defence > result.attack:
        _answer(turn, target, result)


def _id(weapon: Weapon | None) -> str | None:
    return weapon.id if weapon else None


def _spend_what_was_primed(turn: Turn) -> None:
    fighter = turn.fighter
    fighter.power = 0
    if fighter.primed:
        fighter.primed = tuple(id for id in fighter.primed if id != "flurry")


def _roll_attack(play: Play, seat: Seat, terms: Clash) -> int:
    return sum([play.roll(seat, "attack", terms.attack) for _ in range(terms.rolls)])


def _exchange(play: Play, seat: Seat, target: Seat, terms: Clash) -> Outcome:
    attack = _roll_attack(play, seat, terms)
    defence = play.roll(target, "defence", terms.defence) if terms.defence else 0
    result = outcome(terms, attack, defence)
    adviser = None
    if terms.advice > defence:
        adviser = next(given.by for given in play.fighters[target].advice if given.successes == terms.advice)
    shield = _id(play.weapon(target)) if result.block else None
    play.tell(
        Blow(
            seat,
            target,
            result.attack,
            result.defence,
            result.hit,
            result.damage,
            result.block,
            shield,
            adviser,
        )
    )
    if result.block:
        wear(play, target)
    return result


def _give_status(turn: Turn, target: Seat, status: str | None) -> None:
    if status:
        afflict(turn.play, target, status, turn.seat)


def _work_special(turn: Turn, target: Seat, special: Special, named: str | None) -> None:
    play, held = turn.play, turn.fighter.weapon
    assert held is not None
    turn.fighter.weapon = held.unprimed()
    if not play.fighters[target].up:
        return
    shift(play, target, flight(play, target, turn.fighter.at, special.push), "pushed")
    if special.random:
        _give_status(turn, target, draw(play, turn.seat, "status", special.statuses))
    else:
        _give_status(turn, target, chosen_status(turn, special, held.status or named))


def _answer(turn: Turn, defender: Seat, result: Outcome) -> None:
    """His defence was the greater."""
    play, guard = turn.play, turn.play.fighters[defender].guard
    margin = result.defence - result.block - result.attack
    if guard == "dodge":
        step_back(play, defender, 1, "dodge")
    elif guard == "counter" and margin > 0 and play.within(defender, 1, [turn.seat]):
        deal(turn, defender, turn.seat, margin, "counter", stylish=True)


def throw_over_shoulder(turn: Turn, target: Seat, move: StyleMove) -> None:
    play, seat, origin = turn.play, turn.seat, turn.fighter.at
    terms = clash(play, seat, target, "punch", move.id)
    play.tell(Attacked(seat, target, origin, play.fighters[target].at, terms, "punch", move=move.id))
    turn.attacked += (target,)
    if not play.dice:
        return
    result = _exchange(play, seat, target, terms)
    if result.hit:
        wish = play.prefers(seat).throw
        cells = result.attack if wish is None else min(wish, result.attack)
        shift(play, target, flight(play, target, origin, cells), "thrown")
        _give_status(turn, target, draw(play, seat, "status", move.statuses))


def smash(turn: Turn, step: Smash) -> None:
    play, seat = turn.play, turn.seat
    prop = play.board.prop(step.at)
    assert prop and prop.toughness
    weapon = None if step.bare else play.weapon(seat)
    terms = unopposed(play, seat, bare=step.bare)
    play.tell(Smashing(seat, turn.fighter.at, step.at, replace(prop, loot=()), terms, _id(weapon)))
    _spend_what_was_primed(turn)
    # A rehearsal supposes that it breaks, so that an order can go on through the gap.
    broken = True
    if play.dice:
        successes = outcome(terms, _roll_attack(play, seat, terms), 0).attack
        broken = successes >= prop.toughness
        play.tell(Smashed(seat, step.at, successes, prop.toughness, broken))
    if broken:
        remove_object(play, seat, step.at)
    if weapon:
        wear(play, seat)
