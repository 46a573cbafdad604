import pytest

from combat.engine.duel import game
from combat.engine.duel.checking import Fault, arrange, runs
from combat.engine.duel.orders import (
    Block,
    ChangeStance,
    Close,
    Combo,
    Dodge,
    Interact,
    Loadout,
    Plan,
    Retreat,
    Yield,
)
from combat.engine.refusals import Illegal
from combat.reports.refusals import refusal
from tests.combat.engine.duel.fights import duel, play, preparing

LOADOUT = Loadout((Combo(("jab", "hook", "shuto_uke"), "low_kick"), Combo(), Combo(("sweep",))), 1)
FIGHTING = play(preparing(), LOADOUT, LOADOUT)[0]


def cause(action, *arguments):
    with pytest.raises(Illegal) as raised:
        action(*arguments)
    assert "{" not in refusal(raised.value)
    return raised.value.cause


def test_a_run_may_start_anywhere_in_the_combo_that_the_stance_allows():
    assert set(runs(FIGHTING, 0, 1)) == {
        ("jab",),
        ("jab", "hook"),
        ("jab", "hook", "shuto_uke"),
        ("hook",),
        ("hook", "shuto_uke"),
        ("low_kick",),
    }


@pytest.mark.parametrize(
    ("steps", "plan"),
    [
        ([Close(2)], Plan(Close(2))),
        ([Block()], Plan(closing=Block())),
        ([Dodge("low"), Block(3)], Plan(Dodge("low"), (), Block(3))),
        ([ChangeStance(), "sweep"], Plan(ChangeStance(3), ("sweep",))),
    ],
)
def test_steps_are_arranged(steps, plan):
    assert arrange(FIGHTING, 0, steps) == plan


@pytest.mark.parametrize(
    ("steps", "fault"),
    [
        ([], Fault.EMPTY_ORDER),
        (["jab", Close(1), "hook"], Fault.ACTION_AMID_MOVES),
        ([Close(1), Block(2), "jab"], Fault.TOO_MANY_ACTIONS),
        (["jab", ChangeStance(3)], Fault.STANCE_CHANGE_NOT_FIRST),
        ([Block(), "jab"], Fault.OPEN_BLOCK_NOT_LAST),
        ([ChangeStance()], Fault.STANCE_NOT_NAMED),
        ([ChangeStance(5)], Fault.NO_SUCH_STANCE),
        ([Close(0)], Fault.STEPS_OUT_OF_RANGE),
        ([Retreat(21)], Fault.STEPS_OUT_OF_RANGE),
        ([Block(0)], Fault.BLOCK_OUT_OF_RANGE),
        ([Block(100)], Fault.BLOCK_OUT_OF_RANGE),
        (["mawashi"], Fault.MOVE_NOT_KNOWN),
        (["sweep"], Fault.WRONG_STANCE),
        (["jab", "shuto_uke"], Fault.BROKEN_LINK),
        (["jab", "jab"], Fault.MOVE_REPEATED),
        ([ChangeStance(3), "backfist"], Fault.NOT_IN_LOADOUT),
        (["jab", "low_kick"], Fault.NOT_NEXT_IN_COMBO),
        (["hook", "shuto_uke", "jab"], Fault.COMBO_ENDS),
        (["low_kick", "sweep"], Fault.ALTERNATIVE_STANDS_ALONE),
        ([Interact("climbs a tree")], Fault.NO_GM),
    ],
)
def test_illegal_orders_name_their_cause(steps, fault):
    assert cause(arrange, FIGHTING, 0, steps) is fault


@pytest.mark.parametrize(
    ("head", "steps", "fault"),
    [
        ({"arena": "cliff"}, ["jab", Retreat(1)], Fault.FORBIDDEN),
        ({"arena_rules": [{"id": "rule", "forbids": ["Джеб"]}]}, ["jab"], Fault.FORBIDDEN),
        ({"arena": "staircase"}, [Dodge("left")], Fault.DODGE_FORBIDDEN),
        ({"arena": "cliff", "arena_rules": []}, [Interact(id="leave_edge")], Fault.INTERACTION_GONE),
        ({}, [Interact(" ")], Fault.EMPTY_INTERACTION),
        ({}, [Interact("a" * 501)], Fault.LINE_TOO_LONG),
        ({}, [Interact("a" * 300), Interact("b" * 201)], Fault.LINE_TOO_LONG),
    ],
)
def test_what_the_arena_and_the_gm_refuse(head, steps, fault):
    assert cause(arrange, duel(**head), 0, steps) is fault


@pytest.mark.parametrize(
    ("state", "order", "fault"),
    [
        (preparing(), Plan(Close(1)), Fault.LOADOUT_FIRST),
        (preparing(), Loadout(), Fault.EMPTY_LOADOUT),
        (preparing(), Loadout((Combo(), Combo(), Combo()), 1), Fault.EMPTY_LOADOUT),
        (preparing(), Loadout((Combo(("jab",), "sweep"), Combo(), Combo())), Fault.WRONG_STANCE),
        (FIGHTING, LOADOUT, Fault.LOADOUT_FIXED),
        (play(FIGHTING, Yield())[0], Yield(), Fault.FIGHT_OVER),
    ],
)
def test_each_kind_of_order_has_its_time(state, order, fault):
    assert cause(game.check, state, 0, order) is fault


@pytest.mark.parametrize(
    ("target", "legal", "illegal"), [("self", "sweep", "jab"), ("opponent", "jab", "sweep")]
)
def test_moves_start_in_a_rulings_stance_only_if_it_is_his_own(target, legal, illegal):
    spin = {"id": "spin", "name": "Spin", "ruling": {"target": target, "stance": 3}}
    state = duel(arena={"name": "Rink", "interactions": [spin]})
    assert arrange(state, 0, [Interact(id="spin"), legal]).moves == (legal,)
    assert cause(arrange, state, 0, [Interact(id="spin"), illegal]) is Fault.WRONG_STANCE


def test_a_guess_at_the_others_order_cannot_probe_his_loadout():
    guess = ["low_kick", "backfist"]
    assert cause(arrange, game.view(FIGHTING, 1), 1, guess) is Fault.ALTERNATIVE_STANDS_ALONE
    assert arrange(game.view(FIGHTING, 0), 1, guess).moves == tuple(guess)
