"""A round: every turn in order, then those who did not return in time, then the limits."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction

from combat.engine.brawl.events import Event, RoundClosed
from combat.engine.brawl.orders import Order, Seat
from combat.engine.brawl.resolver.health import check_sides, leave, sides_in_the_fight
from combat.engine.brawl.resolver.play import Play
from combat.engine.brawl.resolver.turns import take_turn
from combat.engine.brawl.state import Fighter, State
from combat.engine.dice import Dice
from combat.engine.game import Ending


def resolve(state: State, orders: Mapping[Seat, Order], dice: Dice) -> tuple[State, tuple[Event, ...]]:
    play = Play(state, dice, orders)
    play_turns(play, state.turn_order)
    if not play.ending:
        _count_out(play)
    idle_rounds = _idle_rounds(state, orders)
    after = State(
        rules=state.rules,
        round=state.round + 1,
        board=play.board,
        fighters=tuple(play.fighters),
        turn_order=draw_turn_order(play.fighters, state.round + 1, dice),
        interactions=play.interactions,
        idle_rounds=idle_rounds,
        ending=play.ending or _limit_reached(play, idle_rounds),
    )
    return after, tuple(play.events)


def play_turns(play: Play, seats: Iterable[Seat]) -> None:
    """Whoever has fallen in this round loses its turn."""
    for seat in seats:
        fighter = play.fighters[seat]
        if not play.ending and (fighter.up or (fighter.on_board and fighter.fell < play.round)):
            take_turn(play, seat, play.orders.get(seat))


def draw_turn_order(fighters: Sequence[Fighter], round: int, dice: Dice) -> tuple[Seat, ...]:
    seats = {fighter.name: seat for seat, fighter in enumerate(fighters) if fighter.on_board}
    return in_turn_order(fighters, (seats[name] for name in dice.draw_lots(round, seats)))


def in_turn_order(fighters: Sequence[Fighter], by_lot: Iterable[Seat]) -> tuple[Seat, ...]:
    return tuple(
        sorted(by_lot, key=lambda seat: (fighters[seat].npc, -fighters[seat].cool, -fighters[seat].style))
    )


def _count_out(play: Play) -> None:
    """Absence alone never costs a character."""
    late = [
        (seat, fighter)
        for seat, fighter in enumerate(play.fighters)
        if fighter.condition == "down" and fighter.raised is None and play.round >= fighter.last_chance
    ]
    if late:
        play.tell(RoundClosed())
    for seat, fighter in late:
        absent = seat not in play.orders if fighter.continues else fighter.fell_absent
        leave(play, seat, "absent" if absent else "late", game_over=not absent)
    check_sides(play)


def _idle_rounds(state: State, orders: Mapping[Seat, Order]) -> int:
    """A round in which no person had anything to order is not idle."""
    people = [
        seat
        for seat, fighter in enumerate(state.fighters)
        if not fighter.npc and not fighter.computer and (fighter.up or fighter.can_return)
    ]
    return state.idle_rounds + 1 if people and not any(seat in orders for seat in people) else 0


def _limit_reached(play: Play, idle_rounds: int) -> Ending | None:
    options = play.rules.options
    if idle_rounds >= options.idle_limit:
        return Ending(None, "abandoned")
    if play.round < options.round_limit:
        return None
    shares = {side: _share_of_hp(play, side) for side in sides_in_the_fight(play.fighters)}
    leaders = [side for side, share in shares.items() if share == max(shares.values())]
    return Ending(leaders[0] if len(leaders) == 1 else None, "round_limit")


def _share_of_hp(play: Play, side: str) -> Fraction:
    members = [fighter for fighter in play.fighters if fighter.side == side]
    return Fraction(sum(one.hp for one in members if one.up), sum(one.max_hp for one in members))
