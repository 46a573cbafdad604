import pytest

from combat.engine.brawl.checking import Fault, check
from combat.engine.brawl.events import Cleared, Moved, Returned, Why
from combat.engine.brawl.orders import (
    Attack,
    Bandage,
    Interact,
    Move,
    Order,
    Pass,
    Preferences,
    Prime,
    Raise,
    Rest,
    Rise,
    Say,
    Smash,
    Stunt,
    Style,
    Switch,
    Take,
    Use,
    Wait,
    Yield,
)
from combat.engine.brawl.preview import preview
from combat.engine.refusals import Illegal
from combat.reports.refusals import refusal
from tests.combat.engine.brawl.boards import board, cell, changed, downed, hero, only, order, thug

FRIEND = 3


def street(**changes):
    return board(
        hero(**changes),
        thug(),
        thug("B2", "Punk"),
        hero("A2", "Friend"),
        map="...#\n...o\n....",
        loot={"A1": ["knife", "apple"]},
        gm=False,
    )


@pytest.mark.parametrize(
    ("changes", "steps", "fault", "number"),
    [
        ({"cool": 1}, [Attack(1), Attack(2), Move(cell("A3"))], Fault.OVER_AP, 3),
        ({"cool": 1}, [Attack(1), Bandage()], Fault.OVER_AP, 2),
        ({"cool": 1}, [Attack(1), Say("word " * 21)], Fault.OVER_AP, 2),
        ({"sp": 0}, [Style("flurry")], Fault.OVER_SP, 1),
        ({}, [Style("counter"), Style("flurry")], Fault.OVER_SP, 2),
        ({}, [Switch("berserk")], Fault.OVER_SP, 1),
        ({"style": 0}, [Attack(1), Style("dodge")], Fault.OVER_SP, 2),
        ({"knows": ["dodge"]}, [Attack(1), Style("flurry")], Fault.NOT_KNOWN, 2),
        ({"knows": [], "style": 2}, [Switch("poser")], Fault.NOT_KNOWN, 1),
        ({}, [Stunt("a somersault")], Fault.NO_GM, 1),
        ({}, [Interact("open the door")], Fault.NO_GM, 1),
        ({}, [Rest(), Attack(1)], Fault.AFTER_THE_END, 2),
        ({}, [Yield(), Attack(1)], Fault.AFTER_THE_END, 2),
        ({}, [Attack(FRIEND)], Fault.NOT_ENEMY, 1),
        ({}, [Attack(0)], Fault.NOT_ENEMY, 1),
        ({}, [Raise(1)], Fault.NOT_ALLY, 1),
        ({}, [Move(cell("E1"))], Fault.OFF_MAP, 1),
        ({}, [Smash(cell("C3"))], Fault.NO_OBJECT, 1),
        ({}, [Smash(cell("D1"))], Fault.UNBREAKABLE, 1),
        ({}, [Use("apple")], Fault.NO_ITEM, 1),
        ({}, [Attack(1, "throw")], Fault.NO_WEAPON, 1),
        ({"weapon": "bat"}, [Attack(1, "throw")], Fault.NOT_THROWABLE, 1),
        ({"weapon": "bat"}, [Prime()], Fault.SPECIAL_STRIKES, 1),
        ({"weapon": "wraps"}, [Attack(1, "special")], Fault.SPECIAL_PRIMES, 1),
        ({"weapon": "bat"}, [Attack(1, "special", "bleeding")], Fault.WRONG_STATUS, 1),
        ({}, [Attack(9)], Fault.UNKNOWN, 1),
        ({}, [Attack(-1)], Fault.UNKNOWN, 1),
        ({}, [Pass(), Style("hadouken")], Fault.UNKNOWN, 2),
        ({}, [Use("potion")], Fault.UNKNOWN, 1),
        ({}, [Pass()] * 31, Fault.TOO_MANY_STEPS, None),
    ],
)
def test_what_can_never_work_is_refused_with_its_cause_and_step(changes, steps, fault, number):
    with pytest.raises(Illegal) as refused:
        check(street(**changes), 0, order(*steps))
    assert (refused.value.cause, refused.value.facts.get("step")) == (fault, number)
    assert "{" not in refusal(refused.value)


@pytest.mark.parametrize(
    ("changes", "steps", "warning"),
    [
        ({"cool": 1}, [Style("dirty_trick", 1), Attack(2), Take(cell("A1"))], Why.NO_AP),
        ({"cool": 1}, [Style("flurry"), Attack(1), Attack(2)], Why.NO_AP),
        ({}, [Style("running_strike", 1), Style("dodge")], Why.NO_SP),
        ({"cool": 1}, [Attack(1), Attack(2), Rest()], Why.NO_AP),
        ({"statuses": ["shocked"]}, [Attack(1), Attack(2)], Why.NO_AP),
        ({}, [Attack(1), Attack(1)], Why.ALREADY_ATTACKED),
        ({}, [Raise(FRIEND)], Why.NOT_DOWN),
        ({"items": ["apple"]}, [Use("apple")], Why.NO_EFFECT),
        ({"weapon": "knife", "durability": 0}, [Attack(1, "throw")], Why.NO_WEAPON),
        ({}, [Take(cell("A1"), "knife"), Attack(1, "throw")], None),
        ({"sp": 0, "items": ["bepsi"]}, [Use("bepsi"), Style("flurry")], None),
        ({}, [Rest(), Say("Phew")], None),
    ],
)
def test_what_may_yet_work_is_accepted_and_the_preview_warns(changes, steps, warning):
    state = street(**changes)
    check(state, 0, order(*steps))
    assert preview(state, 0, order(*steps)).steps[-1].why == warning


def test_an_order_may_count_on_sp_from_a_friends_item():
    state = changed(street(sp=0), FRIEND, items=("bepsi",))
    check(state, 0, order(Style("flurry")))
    assert preview(state, 0, order(Style("flurry"))).steps[-1].why == Why.NO_SP


@pytest.mark.parametrize("search", [Stunt("I rob him"), Interact("I open the fridge")])
def test_an_order_may_count_on_an_item_from_a_ruling(search):
    state, steps = board(gm=True), order(search, Use("apple"))
    check(state, 0, steps)
    assert preview(state, 0, steps).steps[-1].why == Why.NO_ITEM


def test_a_preference_must_name_a_cell_of_the_map():
    with pytest.raises(Illegal) as refused:
        check(street(), 0, Order((Pass(),), Preferences(step=cell("Z9"))))
    assert refused.value.cause == Fault.BAD_PREFERENCE


@pytest.mark.parametrize(
    ("state", "steps", "fault"),
    [
        (downed(street(), continues=0), [Rise()], Fault.CANNOT_RETURN),
        (downed(street(), continues=0), [Yield()], Fault.CANNOT_RETURN),
        (downed(street()), [Wait(), Attack(1)], Fault.AFTER_THE_END),
        (changed(street(), 0, condition="out"), [Pass()], Fault.NOT_IN_FIGHT),
    ],
)
def test_the_fallen_have_few_orders(state, steps, fault):
    with pytest.raises(Illegal) as refused:
        check(state, 0, order(*steps))
    assert refused.value.cause == fault


def test_the_preview_adds_standing_and_walking_and_counts_what_is_left():
    state = board(hero(cool=5, statuses=["prone"]), thug("H1"))
    seen = preview(state, 0, order(Style("flurry"), Attack(1)))
    assert [(step.ap, step.sp) for step in seen.steps] == [(1, 1), (4, 0)]
    assert only(Cleared, seen.steps[1].events)[0].how == "stood"
    assert only(Moved, seen.steps[1].events)[0].path[-1] == cell("G1")
    assert (seen.turn.ap, seen.turn.fighter.sp) == (1, 0)
    assert state.fighters[0].at == cell("A1")


def test_any_order_but_waiting_begins_with_rising():
    state = downed(street())
    assert only(Returned, preview(state, 0, order(Attack(1))).opening)[0].continues == 2
    assert not only(Returned, preview(state, 0, order(Say("Help"), Wait())).opening)
