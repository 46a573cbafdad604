import pytest

from combat.engine.duel import game
from combat.engine.duel.checking import arrange
from combat.engine.duel.events import (
    Acted,
    BlockBroken,
    Blow,
    Covered,
    Fell,
    GotUp,
    Interacted,
    KnockedBack,
    Paused,
    Prevented,
    Shocked,
    Swung,
    Track,
)
from combat.engine.duel.orders import Block, ChangeStance, Close, Dodge, Interact, Retreat
from combat.engine.game import Ending
from tests.combat.engine.duel.fights import KICKER, blows, duel, only, play

SAND = Interact("throws sand")


def ruled(state, seat, steps, **ruling):
    return game.rule(state, arrange(state, seat, steps), ruling)


@pytest.mark.parametrize(("ticks", "outcome"), [(3, "blocked"), (2, "hit")])
def test_a_block_covers_its_last_tick(ticks, outcome):
    _, events = play(duel(distance=4), ["jab"], [Block(ticks)])
    assert only(Blow, events)[0].outcome == outcome


def test_footwork_is_summed_and_tracked_tick_by_tick():
    _, events = play(duel(distance=3), [Close(4)], [Retreat(3)])
    assert only(Track, events)[0].distance == (3, 2, 2, 1, 1, 1, 2)


def test_only_a_later_move_steps_in():
    _, events = play(duel(distance=8), ["jab", "hook"], [])
    assert blows(events) == [(3, "jab", "out_of_reach", 0), (12, "hook", "hit", 3)]
    assert [swing.stepped for swing in only(Swung, events)] == [0, 5]


def test_a_blow_says_why_it_was_weakened_or_evaded():
    reasons = [
        only(Blow, play(duel(distance=distance), ann, bob)[1])[-1].reason
        for distance, ann, bob in [
            (3, ["jab"], []),
            (5, ["jab"], [Close(1)]),
        ]
    ]
    assert reasons == ["too_near", "begun_out_of_reach"]
    _, events = play(duel(distance=4), ["low_kick"], [Dodge("right"), "jab"])
    assert only(Blow, events)[0].reason == "dodge"
    _, events = play(duel(1, 3, distance=4), ["jab"], ["sweep"])
    assert (only(Blow, events)[0].reason, only(Blow, events)[0].against) == ("evasion", "sweep")


def test_blows_on_one_tick_make_a_double_knockout():
    state, _ = play(duel(distance=4, hp=2), ["jab"], ["jab"])
    assert state.ending == Ending(None, "knockout")


def test_shock_lengthens_a_move_but_waits_out_a_general_action():
    _, events = play(duel(distance=4), ["jab"], ["mawashi"])
    assert only(Swung, events)[1] == Swung(1, 0, 8, "mawashi", delay=2)
    _, events = play(duel(distance=4), ["jab"], [ChangeStance(2), "front_kick"])
    assert only(Paused, events) == [Paused(1, 4, 6)]
    assert only(Shocked, events)[0] == Shocked(3, 1, 2, "waits")


def test_a_broken_block_is_waited_out():
    _, events = play(duel(distance=3), ["low_kick", "backfist"], [Block(10), "jab"])
    assert only(BlockBroken, events) == [BlockBroken(4, 1)]
    assert blows(events) == [
        (4, "low_kick", "blocked", 0),
        (7, "backfist", "hit", 3),
        (15, "jab", "weakened", 1),
    ]
    assert only(Blow, events)[1].block_was_broken


def test_a_block_broken_on_its_last_tick_leaves_the_next_one_whole():
    _, events = play(duel(distance=3), ["low_kick", "backfist"], [Block(4), Block()])
    assert blows(events) == [(4, "low_kick", "blocked", 0), (7, "backfist", "blocked", 0)]


@pytest.mark.parametrize(("knockback", "distance"), [("becomes", 3), ("grows", 10)])
def test_knockback(knockback, distance):
    state, events = play(duel(1, 2, distance=7, options={"knockback": knockback}), [Block()], ["yoko_geri"])
    assert state.distance == distance
    assert only(KnockedBack, events) == [KnockedBack(6, 0, 7, distance)]


@pytest.mark.parametrize(("knockback", "distance"), [("becomes", 5), ("grows", 15)])
def test_two_knockbacks_on_one_tick(knockback, distance):
    shove = {"name": "Shove", "start": 2, "end": 3, "time": 6, "reach": 7, "line": "straight", "knockback": 5}
    content = {"moves": [{**shove, "damage": 1, "shock": 0}]}
    moves, options = ["shove", *KICKER[1:]], {"knockback": knockback}
    state = duel(2, 2, ann_moves=moves, content=content, distance=7, options=options)
    assert play(state, ["Shove"], ["yoko_geri"])[0].distance == distance


def test_a_sweep_cancels_moves_and_leaves_no_trace_of_those_not_begun():
    state, events = play(duel(3, 1, distance=6), ["sweep"], [Close(1), "mawashi", "low_kick", Retreat(1)])
    assert only(GotUp, events) == [GotUp(1, 6, 11)]
    assert only(Acted, events)[-1] == Acted(1, 11, 13, Retreat(1))
    assert state.fighters[1].stance == 1
    assert state.fighters[1].shown == (("mawashi",),)
    assert "low_kick" not in repr((events, state.fighters[1].habits))


def test_a_fall_does_not_cancel_the_rest_of_a_pause():
    state = duel(3, 1, distance=6)
    _, events = play(state, ruled(state, 0, [SAND, "sweep"], time=1, shock=9), [Block(2), "mawashi"])
    assert only(Paused, events) == [Paused(1, 2, 7)]
    assert only(GotUp, events) == [GotUp(1, 7, 16)]  # 4 to get up, 4 of the pause, and the sweep's shock


def test_an_unstoppable_move_lands_before_the_fall():
    _, events = play(duel(3, 3, distance=2), [Block(5), "side_elbow", "jab"], ["sweep"])
    assert blows(events) == [(6, "sweep", "weakened", 1), (7, "side_elbow", "hit", 3)]
    assert only(Fell, events) == [Fell(7, 0)]
    assert only(GotUp, events) == [GotUp(0, 7, 12)]


@pytest.mark.parametrize(("line", "end"), [("low", 2), ("left", 8)])
def test_a_dodge_lasts_through_the_move_unless_that_evades_its_opposite(line, end):
    _, events = play(duel(3), [Dodge(line), "sweep"], [])
    assert set(only(Covered, events)) == {
        Covered(0, 0, end, (line,), True),
        Covered(0, 2, 8, ("high",), False),
    }


def test_the_swamp_slows_low_moves():
    _, events = play(duel(3, arena="Болото", distance=6), ["sweep"], [])
    assert only(Swung, events) == [Swung(0, 0, 9, "sweep", arena=3)]


def test_an_arena_changes_damage_shock_and_reach_for_one_fighter():
    rule = {"name": "Long arms", "move": "Джеб", "damage": 2, "shock": -5, "reach": 2, "only": "ann"}
    _, events = play(duel(distance=6, arena={"name": "Lab", "rules": [rule]}), ["jab"], ["jab"])
    assert [(b.outcome, b.damage, b.shock) for b in only(Blow, events)] == [
        ("hit", 4, 0),
        ("out_of_reach", 0, 0),
    ]


def test_nobody_steps_in_past_the_arenas_limit():
    state, events = play(duel(distance=6, arena={"name": "Moat", "nearest": 5}), ["jab", "hook"], [])
    assert (state.distance, blows(events)[1]) == (5, (8, "hook", "out_of_reach", 0))


@pytest.mark.parametrize(
    ("distance", "outcome"), [(1, "weakened"), (2, "hit"), (5, "hit"), (6, "out_of_reach")]
)
def test_a_campaigns_move_may_have_a_range(distance, outcome):
    knee = {"name": "Колено", "start": 1, "end": "задняя", "time": 2, "nearest": 2, "reach": 5}
    content = {"moves": [{**knee, "damage": 4, "shock": 0, "line": "прямой"}]}
    state = duel(ann_moves=["колено", *KICKER[1:]], content=content, distance=distance)
    after, events = play(state, ["Колено"], [])
    assert (only(Blow, events)[0].outcome, after.fighters[0].stance) == (outcome, 3)


def test_a_ready_interaction_lifts_a_rule_for_the_rest_of_the_order():
    state = duel(arena="cliff", gm=False)
    order = arrange(state, 0, [Interact(id="leave_edge"), Retreat(2)])
    assert game.requests(state, 0, order) == ()
    after, _ = play(state, order, [])
    assert (after.arena_rules, after.distance) == ((), 12)


def test_a_ruling_takes_its_time_and_goes_through_a_block():
    state = duel()
    order = ruled(state, 0, [SAND], time=3, damage=2, shock=1, fall=True, distance=4, distance_by=1)
    after, events = play(state, order, [Block(9), "mawashi"])
    assert (after.fighters[1].hp, after.distance) == (28, 5)
    assert (only(GotUp, events), blows(events)) == ([GotUp(1, 3, 8)], [])


def test_a_rule_put_on_one_fighter_binds_his_next_moves_and_lasts():
    state = duel()
    order = ruled(state, 0, [SAND], personal=True, put_on=[{"name": "Blind", "time": 2, "forbids": "block"}])
    after, events = play(state, order, [Block(1), "mawashi", Block()])
    assert blows(events) == [(9, "mawashi", "hit", 5)]
    assert only(Prevented, events) == [Prevented(9, 1, "arena")]
    assert [rule.only for rule in after.arena_rules] == ["Bob"]


def test_a_stance_changed_by_a_ruling_cancels_moves_that_no_longer_start_in_it():
    state = duel()
    after, events = play(state, ruled(state, 0, [SAND], stance=3), [Block(2), "mawashi"])
    assert (after.fighters[1].stance, only(Prevented, events)) == (3, [Prevented(2, 1, "stance")])


def test_whoever_flees_loses():
    state = duel()
    after, events = play(state, ruled(state, 0, [SAND], time=2, flee=True), ["mawashi"])
    assert (after.ending, blows(events)) == (Ending("Bob", "yield"), [])


def test_an_interaction_with_no_ruling_comes_to_nothing():
    _, events = play(duel(distance=4), [SAND, "jab"], [])
    assert only(Interacted, events)[0].ruling.refuse
    assert blows(events) == [(3, "jab", "hit", 2)]


@pytest.mark.parametrize(
    ("chance", "dice", "change"),
    [
        (50, [3, 6, 6, 4], 1),
        (50, [3, 6, 6, 3], -1),
        (50, [4, 1, 1], 0),
        (100, [6, 6, 6, 6], 1),
        (0, [1] * 4, 0),
    ],
)
def test_disturbance(chance, dice, change):
    _, events = play(duel(options={"disturbance": chance}), ["jab"], [], dice)
    assert only(Swung, events) == [Swung(0, 0, 3 + change, "jab", disturbance=change)]


def test_no_move_takes_under_one_tick():
    state = duel(options={"disturbance": 100}, arena_rules=[{"id": "haste", "time": -9}])
    assert only(Blow, play(state, ["jab"], [], [1, 1, 1, 1])[1])[0].tick == 1
