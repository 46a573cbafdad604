import pytest

from combat.engine.duel import game
from combat.engine.duel.checking import Fault
from combat.engine.duel.events import Edited, Removed, RuleChanged
from combat.engine.duel.orders import Interact, Plan
from combat.engine.duel.setup.gm import GmFault
from combat.engine.duel.setup.tables import TableFault
from combat.engine.game import Ending
from combat.engine.names import SetupCause
from combat.engine.refusals import Refused
from tests.combat.engine.duel.fights import duel, preparing


def test_requests_are_ruled_on_in_turn():
    state, order = duel(), Plan(Interact("throws sand"), (), Interact("runs"))
    assert game.requests(state, 0, order) == ("throws sand", "runs")
    order = game.rule(state, order, {"refuse": True})
    assert game.requests(state, 0, order) == ("runs",)
    order = game.rule(state, order, {"time": 5, "flee": True})
    assert (order.opening.ruling.refuse, order.closing.ruling.time) == (True, 5)
    with pytest.raises(Refused) as raised:
        game.rule(state, order, {"refuse": True})
    assert raised.value.cause is GmFault.NOTHING_TO_RULE_ON


def test_numbers_are_edited_in_the_open():
    state, events = game.edit(duel(), {"fighter": "bob", "hp": 40, "stance": "back", "distance": 2})
    bob = state.fighters[1]
    assert (bob.hp, bob.max_hp, bob.stance, state.distance, state.ending) == (40, 40, 3, 2, None)
    assert events == (Edited("hp", 1, 30, 40), Edited("stance", 1, 1, 3), Edited("distance", None, 10, 2))


def test_arena_rules_are_put_on_and_lifted():
    swamp = duel(arena="swamp")
    state, events = game.edit(swamp, {"lift": "Трясина", "put_on": {"name": "Fog", "reach": -1}})
    (fog,) = state.arena_rules
    assert events == (RuleChanged(swamp.arena_rules[0], False), RuleChanged(fog, True))
    assert game.edit(state, {"put_on": {"name": "Fog", "reach": -2}})[0].arena_rules[0].reach == -2


@pytest.mark.parametrize(
    ("change", "ending", "events"),
    [
        ({"end": "ann"}, Ending("Ann", "gm"), ()),
        ({"end": None}, Ending(None, "gm"), ()),
        ({"remove": "Ann"}, Ending("Bob", "gm"), (Removed(0),)),
        ({"fighter": "Ann", "hp": 0}, Ending("Bob", "knockout"), (Edited("hp", 0, 30, 0),)),
    ],
)
def test_an_edit_can_end_the_fight(change, ending, events):
    state, told = game.edit(duel(), change)
    assert (state.ending, told) == (ending, events)


@pytest.mark.parametrize(
    ("state", "change", "cause"),
    [
        (duel(), {"fighter": "Ann"}, GmFault.EMPTY_EDIT),
        (duel(), {"hp": 3}, GmFault.FIGHTER_NOT_NAMED),
        (duel(), {"end": "Zed"}, SetupCause.UNKNOWN_FIGHTER),
        (duel(), {"lift": ["mire"]}, TableFault.NO_SUCH_RULE),
        (preparing(), {"fighter": "Ann", "stance": 2}, GmFault.STANCE_STILL_SECRET),
        (game.edit(duel(), {"end": None})[0], {"distance": 3}, Fault.FIGHT_OVER),
    ],
)
def test_bad_edits_are_refused(state, change, cause):
    with pytest.raises(Refused) as raised:
        game.edit(state, change)
    assert raised.value.cause is cause
