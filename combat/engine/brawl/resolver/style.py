"""The twelve style moves, by their kinds."""

from combat.engine.brawl.content import STYLE_MOVES, StyleMove
from combat.engine.brawl.events import Reached, Styled, Why
from combat.engine.brawl.orders import Attack, Seat, Style
from combat.engine.brawl.resolver.attacks import strike, throw_over_shoulder
from combat.engine.brawl.resolver.health import afflict
from combat.engine.brawl.resolver.play import Turn
from combat.engine.brawl.resolver.pools import pool
from combat.engine.brawl.resolver.walking import closest
from combat.engine.brawl.state import Advice


def why_not_target(turn: Turn, target: Seat, *, ally: bool) -> Why | None:
    other = turn.play.fighters[target]
    if not other.up:
        return Why.TARGET_GONE
    if ally:
        return None if other.side == turn.fighter.side and target != turn.seat else Why.NOT_ALLY
    return None if other.side != turn.fighter.side or target == turn.compelled else Why.NOT_ENEMY


def why_not_style(turn: Turn, step: Style) -> Why | None:
    fighter, move = turn.fighter, STYLE_MOVES[step.move]
    if not fighter.may_use(move.id):
        return Why.NOT_KNOWN
    if move.id in fighter.primed or move.id == fighter.guard:
        return Why.ALREADY_ACTIVE
    if move.aim is None:
        return None
    if step.target is None:
        return Why.NO_TARGET
    if why := why_not_target(turn, step.target, ally=move.aim == "ally"):
        return why
    if move.kind == "advice" and not turn.play.within(turn.seat, fighter.style, [step.target]):
        return Why.OUT_OF_REACH
    return Why.ALREADY_ATTACKED if move.is_blow and step.target in turn.attacked else None


def usual_target(turn: Turn, move: StyleMove) -> Seat | None:
    """For a move whose order names nobody."""
    play, seat = turn.play, turn.seat
    if move.aim == "ally":
        return closest(play, seat, play.within(seat, turn.fighter.style, play.allies(seat)))
    if move.is_blow:
        return closest(play, seat, [enemy for enemy in play.enemies(seat) if enemy not in turn.attacked])
    # A shout carries over objects, so the nearest for it is not the nearest by path.
    enemies = play.enemies(seat)
    gap = min((play.gap(seat, enemy) for enemy in enemies), default=0)
    return closest(play, seat, play.within(seat, gap, enemies))


def do_style(turn: Turn, step: Style) -> None:
    play, seat, fighter, move = turn.play, turn.seat, turn.fighter, STYLE_MOVES[step.move]
    play.tell(Styled(seat, move.id, step.target if move.aim else None))
    match move.kind, step.target:
        case "prime", _:
            fighter.primed += (move.id,)
        case "guard", _:
            fighter.guard = move.id
        case "rally", _:
            _call_out(turn, move, fighter.style, play.allies(seat))
        case "shout", target if play.dice:
            radius = play.roll(seat, "shout", pool(play, seat, move.stat or "style"))
            _call_out(turn, move, radius, [target] if move.aim and target is not None else play.enemies(seat))
        case "advice", int(target) if play.dice:
            advice = Advice(seat, play.roll(seat, "advice", pool(play, seat, move.stat or "cool")))
            play.fighters[target].advice += (advice,)
            _call_out(turn, move, fighter.style, [target])
        case "strike", int(target):
            strike(turn, Attack(target), move)
        case "throw", int(target):
            throw_over_shoulder(turn, target, move)


def _call_out(turn: Turn, move: StyleMove, radius: int, meant: list[Seat]) -> None:
    reached = turn.play.within(turn.seat, radius, meant)
    turn.play.tell(Reached(turn.seat, move.id, radius, tuple(reached)))
    for target in reached:
        for status in move.statuses:
            afflict(turn.play, target, status, turn.seat)
