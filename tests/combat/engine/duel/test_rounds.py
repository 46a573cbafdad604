import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from benchmarks.duel_opponents import at_random
from combat.engine.dice import SeededDice
from combat.engine.duel import game
from combat.engine.duel.content import BOOK
from combat.engine.duel.events import Blow, Missed, Said, TookStance, Track, Yielded
from combat.engine.duel.orders import Block, Combo, Loadout, Plan, Yield
from combat.engine.game import Ending
from tests.combat.engine.duel.fights import blows, duel, only, play, preparing

COMBOS = (Combo(("jab", "hook")), Combo(), Combo())


def test_round_0_waits_for_both_parts_of_a_loadout():
    state = preparing()
    assert game.waits_for(state, {0: Loadout(COMBOS), 1: Loadout(stance=2)}) == (0, 1)
    assert game.waits_for(state, {0: Loadout(COMBOS, 1)}) == (1,)


def test_the_deadline_completes_loadouts_and_shows_only_stances():
    state, events = play(preparing(), Loadout(COMBOS), Loadout(stance=2))
    assert state.fighters[0].loadout == Loadout(COMBOS, 1)  # the only stance with a move
    game.check(preparing(), 1, state.fighters[1].loadout)
    assert (state.round, events) == (1, (TookStance(0, 1), TookStance(1, 2)))


def test_whoever_misses_round_0_gets_his_last_loadout():
    players = [
        {"name": "Ann", "moves": "boxing", "loadout": "1. jab - hook"},
        {"name": "Bob", "moves": "boxing"},
    ]
    state = game.start(game.set_up({}, players, "en"), SeededDice(""))
    assert game.waits_for(state, {}) == (0, 1)
    state, events = play(state)
    assert state.fighters[0].loadout.combos == COMBOS
    assert state.fighters[1].loadout.complete
    assert only(Missed, events) == [Missed(0, 1), Missed(1, 1)]


@pytest.mark.parametrize(("extra", "awaited"), [({}, (0, 1)), ({"loadout": "1. jab", "stance": 1}, (0,))])
def test_an_npc_is_awaited_unless_the_scene_has_prepared_him(extra, awaited):
    state = preparing(scene={"fighters": [{"name": "Thug", "moves": "boxing", "npc": True, **extra}]})
    assert game.waits_for(state, {}) == awaited
    assert game.waits_for(play(state)[0], {}) == (0, 1)


def test_a_view_is_the_same_whatever_the_other_has_prepared():
    other = (Combo(("low_kick",)), Combo(), Combo())
    one, two = (play(preparing(), Loadout(COMBOS, 1), Loadout(combos, 1))[0] for combos in (COMBOS, other))
    assert one != two
    assert game.view(one, 0) == game.view(two, 0)
    assert game.view(one, 0).fighters[0].loadout.combos == COMBOS
    assert [fighter.loadout for fighter in game.view(one, None).fighters] == [None, None]


@pytest.mark.parametrize("state", [preparing(), duel()])
def test_a_yield_ends_the_fight_at_once(state):
    assert game.waits_for(state, {0: Yield()}) == ()
    after, events = play(state, Yield("Enough"))
    assert (after.ending, events) == (Ending("Bob", "yield"), (Said(0, "Enough"), Yielded(0)))
    assert not game.may_order(after, 1)
    assert play(state, Yield(), Yield())[0].ending == Ending(None, "yield")


def test_whoever_has_no_order_blocks():
    _, events = play(duel(), None, Plan(moves=("mawashi",), say="Hah!"))
    assert events[:2] == (Missed(0, 1), Said(1, "Hah!"))
    assert blows(events) == [(6, "mawashi", "blocked", 0)]


def test_three_misses_in_a_row_forfeit():
    state = duel()
    for ann in (None, None, [Block()], None, None):
        state, _ = play(state, ann, [Block()])
        assert state.ending is None
    assert play(state, None, [Block()])[0].ending == Ending("Bob", "forfeit")


@pytest.mark.parametrize(
    ("options", "hp", "bob", "ending"),
    [
        ({"miss_limit": 1}, 30, None, Ending(None, "abandoned")),
        ({"round_limit": 1}, 30, ["front_kick"], Ending("Bob", "round_limit")),
        ({"round_limit": 1}, 30, [Block()], Ending(None, "round_limit")),
        ({"round_limit": 1, "miss_limit": 1}, 30, [Block()], Ending("Bob", "forfeit")),
        ({"round_limit": 1, "miss_limit": 1}, 6, ["front_kick"], Ending("Bob", "knockout")),
        ({"round_limit": 2}, 30, [Block()], None),
    ],
)
def test_how_fights_end(options, hp, bob, ending):
    assert play(duel(1, 2, distance=8, hp=hp, options=options), None, bob)[0].ending == ending


def random_rounds(style, arena, random, **scene):
    state = preparing(style, {"arena": arena, **scene})
    while state.ending is None:
        orders = {seat: at_random(game.view(state, seat), seat, random) for seat in (0, 1)}
        yield state, orders
        state, _ = game.resolve(state, orders, SeededDice("seed"))


random_fights = given(
    st.sampled_from(list(BOOK.styles)), st.sampled_from(list(BOOK.arenas)), st.randoms(use_true_random=True)
)


@settings(max_examples=60)
@random_fights
def test_swapping_the_fighters_mirrors_the_round(style, arena, random):
    for state, orders in random_rounds(style, arena, random):
        after, events = play(state, orders[0], orders[1])
        mirrored, mirrored_events = play(replace(state, fighters=state.fighters[::-1]), orders[1], orders[0])
        assert replace(mirrored, fighters=mirrored.fighters[::-1]) == after
        assert {replace(e, seat=1 - e.seat) for e in mirrored_events if not isinstance(e, Track)} == {
            e for e in events if not isinstance(e, Track)
        }


@settings(max_examples=60)
@random_fights
def test_every_round_ends_with_a_track_that_adds_up(style, arena, random):
    for state, orders in list(random_rounds(style, arena, random))[1:]:
        after, (*events, track) = play(state, orders[0], orders[1])
        assert state.round <= 30
        assert (track.distance[0], track.distance[-1]) == (state.distance, after.distance)
        assert all(1 <= distance <= 20 for distance in track.distance)
        assert all(
            event.start <= event.end < len(track.distance) for event in events if hasattr(event, "end")
        )
        for seat, hp in enumerate(track.hp):
            taken = [blow for blow in only(Blow, events) if blow.seat != seat]
            assert list(hp) == [
                max(0, state.fighters[seat].hp - sum(blow.damage for blow in taken if blow.tick <= tick))
                for tick in range(len(track.distance))
            ]
            assert hp[-1] == after.fighters[seat].hp


@settings(max_examples=30)
@random_fights
def test_a_twin_saved_and_reloaded_matches(style, arena, random):
    def reloaded(value, kind):
        return msgspec.json.decode(msgspec.json.encode(value), type=kind)

    for state, orders in random_rounds(style, arena, random, options={"disturbance": 30}):
        after, events = game.resolve(state, orders, SeededDice("seed"))
        twin = game.resolve(
            reloaded(state, game.STATE), reloaded(orders, dict[int, game.ORDER]), SeededDice("seed")
        )
        assert twin == (after, reloaded(events, tuple[game.EVENT, ...]))
