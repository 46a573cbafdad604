from random import Random

import pytest
from msgspec.structs import replace

from benchmarks.duel_computer import STRONG, opening_state
from benchmarks.duel_computer import play as play_fights
from benchmarks.duel_opponents import at_random, random_loadout
from combat.engine.duel import game
from combat.engine.duel.computer.guessing import Guesser
from combat.engine.duel.computer.habits import due_orders
from combat.engine.duel.computer.mixing import Answers, balanced
from combat.engine.duel.computer.proving import proven_combos
from combat.engine.duel.computer.trials import Trials
from combat.engine.duel.content import BOOK
from combat.engine.duel.orders import GUARD, Block, Close, Plan, Retreat
from tests.combat.engine.duel.fights import duel, play, prepared, preparing

LEVELS = ["gentle", "strong"]
CAGE = {
    "name": "Cage",
    "rules": [{"name": "Bars", "forbids": ["retreat", "block", "sweep"], "no_dodge": ["low"]}],
    "interactions": [
        {
            "name": "Kneel",
            "ruling": {"target": "self", "stance": 3, "put_on": {"id": "x", "forbids": "backfist"}},
        }
    ],
}


@pytest.mark.parametrize("level", LEVELS)
def test_the_choice_does_not_depend_on_the_others_loadout(level):
    state, _ = play(prepared("muay_thai"), Plan(closing=Block()), Plan(Close(3)))
    other = state.fighters[1]
    states = [
        state.with_fighter(1, replace(other, loadout=random_loadout(other.moves, Random(seed))))
        for seed in range(3)
    ]
    assert len({state.fighters[1].loadout for state in states}) == 3
    # Even when it is handed the whole state by mistake. The other's order is never an argument.
    assert len({game.computer_order(state, 0, level, Random(1)) for state in states}) == 1


@pytest.mark.parametrize("arena", ["cliff", "staircase", "sands", CAGE])
def test_its_orders_are_legal(arena):
    state, random = preparing("boxing", {"arena": arena}), Random(2)
    while state.ending is None and state.round < 4:
        orders = [game.computer_order(game.view(state, seat), seat, LEVELS[seat], random) for seat in (0, 1)]
        for seat, order in enumerate(orders):
            game.check(state, seat, order)
        state, _ = play(state, *orders)


@pytest.mark.parametrize("level", LEVELS)
def test_it_plays_without_a_loadout_and_from_a_stance_with_no_moves(level):
    state = duel(3, ann_moves=[move.id for move in BOOK.moves.values() if move.start != 3][:7])
    game.check(state, 0, game.computer_order(state, 0, level, Random(0)))


@pytest.mark.parametrize("style", BOOK.styles)
def test_suggested_loadouts_are_legal_and_hard_to_guess(style):
    state = preparing(style)
    suggested = [game.computer_order(state, 0, "gentle", Random(seed)) for seed in range(100)]
    for loadout in suggested:
        game.check(state, 0, loadout)
    assert max(map(suggested.count, suggested)) <= 15


def test_it_mixes_its_choices():
    state = prepared("taekwondo")
    assert len({game.computer_order(state, 0, "strong", Random(seed)) for seed in range(5)}) >= 3


def test_it_infers_the_combo_from_what_it_has_seen():
    state, _ = play(duel(distance=20), [], ["low_kick", "ushiro_geri", "sweep"])
    state, _ = game.edit(state, {"fighter": "Bob", "stance": 1})
    guesser = Guesser(state, 1, Random(0))
    runs = [guesser.patient_order().moves for _ in range(50)]
    after_low_kick = {run[run.index("low_kick") :][:3] for run in runs if "low_kick" in run}
    assert after_low_kick == {("low_kick", "ushiro_geri", "sweep")}


def test_it_expects_the_next_order_of_a_cycle():
    cycle = Plan(Retreat(2), ("jab",), Block()), Plan(Block(7), ("jab",), Block())
    state = duel(distance=20)
    for plan in (*cycle, *cycle):
        state, _ = play(state, GUARD, plan)
    guesses = Guesser(state, 1, Random(0)).likely_orders()
    assert sum(chance for guess, chance in guesses.items() if guess.opening == cycle[0].opening) > 0.7


def test_a_broken_habit_is_no_longer_trusted():
    wait, rush = Plan(Block(30), ("jab",)), Plan(Close(6), ("hook",))
    kept = sum(chance for _, chance in due_orders([wait] * 4))
    broken = sum(chance for _, chance in due_orders([wait, wait, wait, rush]))
    assert broken < 0.5 < kept < 1


def test_an_order_cut_short_by_a_fall_still_shows_the_habit():
    whole = Plan(Retreat(4), ("jab", "low_kick", "sweep"), Block())
    assert [chance for _, chance in due_orders([whole, replace(whole, moves=("jab",))])] == [
        chance for _, chance in due_orders([whole, whole])
    ]


def test_it_expects_plain_attacks_from_someone_who_has_made_them():
    def expected(opening):
        state, _ = play(duel(distance=20), GUARD, Plan(opening, ("jab",), Block()))
        return sum(Guesser(state, 1, Random(0)).likely_orders().values())

    assert expected(Close(3)) > 2 * expected(Block(30))


def test_a_balanced_mix_has_no_good_answer():
    # Rock, paper, scissors, and a fourth order that loses to them all.
    rows, columns, par = balanced([[0.5, 0, 1], [1, 0.5, 0], [0, 1, 0.5], [0.2, 0.2, 0.2]], 300)
    assert rows == pytest.approx(dict.fromkeys(range(3), 1 / 3), abs=0.1)
    assert columns == pytest.approx(dict.fromkeys(range(3), 1 / 3), abs=0.1)
    assert par == pytest.approx(0.5, abs=0.05)


def test_the_best_answer_is_found_without_trying_every_pair():
    tried = []

    def worth(mine, his):
        tried.append((mine, his))
        return 0.7 if mine == Plan(Close(7)) else 0.1

    plans = [Plan(Close(steps)) for steps in range(1, 11)]
    mix = {Plan(Retreat(steps)): 0.25 for steps in range(1, 5)}
    assert Answers(worth).best(plans, mix, 0.5) == Plan(Close(7))
    assert len(set(tried)) == len(tried) < len(plans) * len(mix) / 2


def test_a_cycle_that_it_has_seen_through_is_beaten():
    cycle = Plan(Block(12), ("jab",), Block()), Plan(Retreat(2), ("jab",), Block())
    state = prepared("boxing")
    state, _ = game.edit(state, {"fighter": "Bob", "stance": 1})
    state = state.with_fighter(1, replace(state.fighters[1], habits=cycle * 2, shown=(("jab",),)))
    order = game.computer_order(state, 0, "strong", Random(0))
    assert Trials(state, 0).worth(order, cycle[0]) > 0.75


def test_it_looks_for_threats_in_every_kind_of_opening():
    guesses = Guesser(prepared("boxing"), 1, Random(0)).conceivable_orders()
    kinds = {guess.opening and guess.opening.tag for guess in guesses}
    assert kinds == {None, "close", "retreat", "block", "dodge", "stance"}


def test_the_combo_that_wins_most_in_muay_thai_is_proven():
    # A search of every first round finds this one; by harm for the time taken it is below the average.
    proven = proven_combos(tuple(BOOK.moves[move] for move in BOOK.styles["muay_thai"].moves))
    chances = proven[2].chances
    assert max(chances, key=chances.get)[:4] == ("yoko_geri", "sweep", "shuto_uke", "low_kick")
    assert proven[2].score > proven[1].score


def test_a_narrow_win_is_worth_more_than_the_widest_lead():
    def worth(own, other):
        state = duel(distance=4)
        for seat, hp in enumerate((own, other)):
            state = state.with_fighter(seat, replace(state.fighters[seat], hp=hp, max_hp=999))
        return Trials(state, 0).worth(Plan(moves=("jab",)), Plan())

    assert worth(1, 2) > worth(999, 3) > worth(999, 9) > worth(1, 999)


def test_strong_beats_random_orders():
    result = play_fights(opening_state("boxing", "boxing"), STRONG, at_random, 8, Random(0))
    assert result.ends["won"] >= 7


@pytest.mark.parametrize("passive", [GUARD, Plan(Retreat(20), (), Retreat(20))])
def test_it_does_not_wait_for_someone_who_never_attacks(passive):
    state, random = prepared("boxing"), Random(0)
    while state.ending is None and state.round < 6:
        state, _ = play(state, game.computer_order(state, 0, "strong", random), passive)
    assert state.fighters[1].hp == 0


def test_the_best_reply_wins_where_the_order_sent_lost():
    state = duel(1, 2, distance=8, hp=6)
    orders = {0: Plan(closing=Block()), 1: Plan(moves=("front_kick",))}
    assert play(state, *orders.values())[0].ending.winner == "Bob"
    reply = game.best_reply(state, 0, orders)
    game.check(state, 0, reply)
    after, _ = play(state, reply, orders[1])
    assert [fighter.hp for fighter in after.fighters] == [6, 0]
    assert game.best_reply(state, 0, {**orders, 0: reply}) == reply
