"""Set-ups, scenes, what each may see, and the GM's edits and rulings."""

import msgspec
import pytest

from combat.engine.brawl import game
from combat.engine.brawl.board import cell_name
from combat.engine.brawl.content import BUILDS
from combat.engine.brawl.orders import Attack, Interact, Order, Smash, Stunt, Use
from combat.engine.brawl.setup.forms import Fault
from combat.engine.brawl.state import Held
from combat.engine.dice import SeededDice
from combat.engine.game import Ending, Seating
from combat.engine.names import SetupCause
from combat.engine.refusals import Refused
from combat.engine.shapes import ShapeCause
from combat.reports.refusals import refusal

SHEET = {"hot": 3, "cool": 3, "style": 1}
ANN = {"name": "Ann", "side": "heroes", "at": "A1", **SHEET}
BEA = {"name": "Bea", "side": "heroes", "at": "A2", **SHEET}
REX = {"name": "Rex", "side": "thugs", "at": "B1", "npc": True, "hot": 2, "cool": 1}
SCENE = {
    "map": "....\n....",
    "starts": {"heroes": ["A1", "A2", "B2"]},
    "fighters": [
        {"npc": "thug", "side": "thugs", "at": "D1"},
        {"npc": "thug", "side": "thugs", "at": "D2", "from_players": 2},
        {"npc": "runt", "side": "thugs", "at": "C1", "up_to_players": 1},
    ],
}
TEAMS = {"map": "....\n....", "starts": {"west": ["A1", "A2"], "east": ["D1", "D2"]}}


def start(*fighters, **head):
    setup = {"map": "..oc\n...#", "fighters": list(fighters or (ANN, REX, BEA)), "gm": True} | head
    return game.start(setup, SeededDice(""))


def seated(scene, *players, language="en"):
    return game.start(game.set_up(scene, [SHEET | player for player in players], language), SeededDice(""))


def refused(action, *args, **kwargs):
    with pytest.raises(Refused) as caught:
        action(*args, **kwargs)
    assert "{" not in refusal(caught.value)
    return caught.value.cause, caught.value.place


def test_there_are_19_builds():
    assert len(set(BUILDS)) == 19
    assert all(sum(build) == 7 and max(build) <= 5 and min(build[:2]) >= 1 for build in BUILDS)


def test_names_do_for_ids_and_a_typed_map_for_a_clean_one():
    typed = ANN | {"side": "HEROES", "at": "а1", "weapon": "Бейсбольная бита", "items": "яблоко"}
    clean = ANN | {"weapon": "bat", "items": ["apple"]}
    assert start(
        BEA, typed | {"statuses": {"Оглушен": 1}}, REX, map="\r\n . . О с\r\n…#\r\n", loot={"d1": "Нож"}
    ) == start(BEA, clean | {"statuses": {"stunned": 1}}, REX, loot={"D1": "knife"})


@pytest.mark.parametrize(
    ("head", "cause", "place"),
    [
        ({"map": " \n"}, Fault.EMPTY_MAP, ("map",)),
        ({"map": "...\n.."}, Fault.RAGGED_MAP, ("map",)),
        ({"map": "." * 27}, Fault.MAP_TOO_LARGE, ("map",)),
        ({"map": ".\n" * 27}, Fault.MAP_TOO_LARGE, ("map",)),
        ({"map": "..x"}, Fault.UNKNOWN_MARK, ("map",)),
        ({"fighters": [ANN] * 25}, Fault.TOO_MANY_FIGHTERS, ("fighters",)),
        ({"fighters": [ANN, BEA]}, Fault.ONE_SIDE, ("fighters",)),
        ({"objects": {"A1": {"toughness": 2}}}, Fault.NO_OBJECT, ("objects", "A1")),
        ({"loot": {"D2": "bat"}}, Fault.LOOT_LOCKED_IN, ("loot", "D2")),
        ({"loot": {"A2": "bin"}}, Fault.TABLE_ON_FLOOR, ("loot", "A2")),
        ({"loot": {"A2": "bat", "a2": "bat"}}, Fault.CELL_REPEATED, ("loot", "a2")),
        ({"loot": {"A2": "gun"}}, SetupCause.UNKNOWN_NAME, ("loot", "A2")),
        ({"interactions": [{"name": "tap"}, {"name": "Tap"}]}, Fault.NAME_TAKEN, ("interactions", 1, "name")),
        ({"options": {"rounds": 3}}, ShapeCause.UNKNOWN_KEY, ("options", "rounds")),
        ({"content": {"items": [{"name": "Бита"}]}}, Fault.NAME_TAKEN, ("content", "items", 0, "name")),
        (
            {"content": {"npcs": [{"name": "Ox", "hot": 1, "cool": 1, "weapon": "gun"}]}},
            SetupCause.UNKNOWN_NAME,
            ("content", "npcs", 0, "weapon"),
        ),
        (
            {"interactions": [{"name": "tap", "who": "Zed"}]},
            SetupCause.UNKNOWN_FIGHTER,
            ("interactions", 0, "who"),
        ),
    ],
)
def test_a_bad_head_gets_its_cause_and_place(head, cause, place):
    assert refused(start, **head) == (cause, place)


@pytest.mark.parametrize(
    ("key", "value", "cause"),
    [
        ("at", "A1", Fault.CELL_TAKEN),
        ("at", "C1", Fault.CELL_BLOCKED),
        ("at", "E1", Fault.OFF_THE_MAP),
        ("at", "door", Fault.NOT_A_CELL),
        ("name", "ann", SetupCause.SAME_NAME),
        ("npc", "dragon", SetupCause.UNKNOWN_NAME),
        ("hot", -1, ShapeCause.OUT_OF_RANGE),
        ("sp", 1, Fault.ABOVE_MAXIMUM),
        ("durability", 1, Fault.NO_WEAPON),
        ("mode", "samurai", Fault.NO_WEAPON),
        ("items", ["apple"] * 4, Fault.TOO_MANY_ITEMS),
    ],
)
def test_a_bad_fighter_gets_its_cause_and_place(key, value, cause):
    assert refused(start, ANN, REX | {key: value}) == (cause, ("fighters", 1, key))


def test_a_campaigns_npc_carries_its_weapon_and_nameless_ones_are_numbered():
    content = {
        "weapons": [{"name": "Лом", "damage": 3, "durability": 9}],
        "npcs": [{"name": {"en": "Ox", "ru": "Бык"}, "hot": 4, "cool": 1, "weapon": "лом"}],
    }
    oxen = [{"npc": "бык", "side": "thugs", "at": at} for at in ("B1", "B2")]
    _, first, second = start(ANN, *oxen, content=content).fighters
    assert (first.name, second.name, first.hp, first.weapon) == ("Бык", "Бык 2", 7, Held("Лом", 9))


def test_a_scene_grows_with_its_players_and_speaks_their_language():
    assert game.seating(SCENE) == Seating(1, 3)
    assert [one.name for one in seated(SCENE, {"name": "Ann"}).fighters] == ["Ann", "Thug", "Runt"]
    pair = seated(SCENE, {"name": "Аня"}, {"name": "Боря"}, language="ru").fighters
    assert [(one.name, cell_name(one.at)) for one in pair] == [
        ("Аня", "A1"),
        ("Боря", "A2"),
        ("Громила", "D1"),
        ("Громила 2", "D2"),
    ]
    assert refused(seated, SCENE)[0] is Fault.PLAYER_COUNT


def test_teams_honour_choices_and_even_out():
    assert game.seating(TEAMS) == Seating(2, 4, ("west", "east"))
    state = seated(TEAMS, {"name": "A"}, {"name": "B", "side": "west"}, {"name": "C"})
    assert [one.side for one in state.fighters] == ["east", "west", "west"]
    assert refused(seated, TEAMS, *({"name": name, "side": "west"} for name in "ABC"))[0] is Fault.SIDE_FULL


def test_in_a_free_for_all_nobody_shares_a_side_even_by_name():
    scene = SCENE | {"free_for_all": True}
    state = seated(scene, {"name": "Ann"}, {"name": "ann"}, {"name": "Thugs"})
    assert [one.side for one in state.fighters] == ["Ann", "ann 2", "Thugs 2", "thugs", "thugs"]


def test_who_is_waited_for():
    rival = REX | {"name": "Rival", "at": "B2", "computer": "strong"}
    state = start(ANN, REX, BEA | {"hp": 0, "continues": 0}, rival)
    assert game.waits_for(state, {}) == (0, 3)
    assert game.waits_for(state, {0: Order()}) == (3,)
    assert game.may_order(state, 1)
    ended, _ = game.edit(state, {"end": None})
    assert not game.may_order(ended, 0)
    assert game.waits_for(ended, {}) == ()


def test_only_allied_players_see_an_order():
    assert [game.confidants(start(), seat) for seat in range(3)] == [(2,), (), (0,)]
    assert game.confidants(start(options={"allies_see_orders": False}), 0) == ()
    assert game.confidants(game.edit(start(), {"fighter": "Bea", "side": "thugs"})[0], 0) == ()


def test_a_view_is_the_same_whatever_the_secrets():
    def fight(loot, damage, block):
        trap = {"name": "lever", "damage": damage, "narration": loot}
        return start(ANN, REX | {"prefers": {"block": block}}, loot={"D1": loot}, interactions=[trap])

    one, other = fight("knife", 1, "never"), fight("bin", 2, "always")
    assert one != other
    assert game.view(one, 0) == game.view(other, 0)
    assert game.view(one, None) == game.view(other, None)


def test_a_container_that_holds_keeps_its_loot_out_of_the_events():
    state = start(ANN | {"at": "C2"}, REX, loot={"D1": "knife"})
    _, events = game.resolve(state, {0: Order((Smash(3),)), 1: Order()}, SeededDice("", [1, 1, 1]))
    assert b"smashed" in msgspec.json.encode(events)
    assert b"knife" not in msgspec.json.encode(events)


def test_gear_wear_and_continues_last_and_game_over_ends_the_sheet():
    sheet = SHEET | {"weapon": "bat", "items": ["apple", "tape"]}
    state = start(ANN | sheet | {"hp": 0}, REX)
    after, _ = game.resolve(state, {0: Order((Use("apple"), Attack(1)))}, SeededDice("", [6, 6, 6, 1]))
    assert game.sheet_after(after, 0, sheet) == sheet | {"durability": 4, "items": ["tape"], "continues": 2}

    lost, _ = game.edit(start(ANN, REX), {"fighter": "Ann", "condition": "game_over"})
    assert lost.ending == Ending("thugs", "gm")
    assert game.sheet_after(lost, 0, SHEET) is None
    spared, _ = game.edit(lost, {"fighter": "Ann", "condition": "out", "continues": 1})
    assert spared.ending == lost.ending
    assert game.sheet_after(spared, 0, SHEET) == SHEET | {"continues": 1}


def test_a_fall_by_the_gms_edit_does_not_cost_the_character():
    state, _ = game.edit(start(ANN, REX), {"fighter": "Ann", "hp": 0, "continues": 0})
    assert state.fighters[0].condition == "out"


def test_an_edit_changes_a_copy():
    state = start(ANN | {"weapon": "bat"}, REX, BEA)
    change = {
        "hp": 2,
        "sp": 0,
        "at": "B2",
        "statuses": ["prone"],
        "weapon": None,
        "items": ["tape"],
        "cool": 5,
    }
    after, (event,) = game.edit(state, {"fighter": "ann", **change})
    ann = after.fighters[0]
    assert (ann.hp, ann.sp, cell_name(ann.at), ann.weapon, ann.items) == (2, 0, "B2", None, ("tape",))
    assert ann.has("prone")
    assert after.turn_order == (0, 2, 1)
    assert set(event.keys) == set(change)
    assert state == start(ANN | {"weapon": "bat"}, REX, BEA)


def test_fighters_are_added_and_removed():
    state = start(ANN, REX, language="ru")
    for at in ("A2", "B2"):
        state, _ = game.edit(state, {"add": {"npc": "thug", "side": "Thugs", "at": at}})
    state, _ = game.edit(state, {"remove": "Rex"})
    assert [(state.fighters[seat].name, state.fighters[seat].side) for seat in state.turn_order] == [
        ("Ann", "heroes"),
        ("Громила", "thugs"),
        ("Громила 2", "thugs"),
    ]
    assert refused(game.edit, state, {"remove": "Rex"})[0] is Fault.ALREADY_GONE
    assert game.edit(state, {"remove": "Ann"})[0].ending == Ending("thugs", "gm")


def test_one_who_is_put_back_takes_the_nearest_free_cell():
    state, _ = game.edit(start(), {"remove": "Ann"})
    state, _ = game.edit(state, {"fighter": "Rex", "at": "A1"})
    state, _ = game.edit(state, {"fighter": "Ann", "condition": "up"})
    assert (state.fighters[0].up, cell_name(state.fighters[0].at), 0 in state.turn_order) == (
        True,
        "B1",
        True,
    )


@pytest.mark.parametrize(
    ("change", "cause", "place"),
    [
        ({}, Fault.UNCLEAR_EDIT, ()),
        ({"hp": 1}, Fault.UNCLEAR_EDIT, ()),
        ({"fighter": "Ann"}, Fault.UNCLEAR_EDIT, ()),
        ({"remove": "Ann", "end": None}, Fault.UNCLEAR_EDIT, ()),
        ({"fighter": "Ann", "hp": 7}, Fault.ABOVE_MAXIMUM, ("hp",)),
        ({"fighter": "Ann", "at": "B1"}, Fault.CELL_TAKEN, ("at",)),
        ({"add": REX | {"at": "B2"}}, SetupCause.SAME_NAME, ("add", "name")),
        ({"end": "pirates"}, SetupCause.UNKNOWN_NAME, ("end",)),
    ],
)
def test_a_bad_edit_gets_its_cause_and_place(change, cause, place):
    assert refused(game.edit, start(), change) == (cause, place)


def test_requests_are_ruled_on_in_turn_and_listed_interactions_need_none():
    state = start(interactions=[{"name": {"en": "Lever", "ru": "Рычаг"}}])
    order = Order((Interact("рычаг"), Stunt("a flip"), Interact("the door")))
    assert game.requests(state, 0, order) == ("a flip", "the door")
    order = game.rule(state, order, {"refuse": True})
    assert game.requests(state, 0, order) == ("the door",)
    assert refused(game.rule, state, order, {"move": "C1"}) == (Fault.CELL_BLOCKED, ("move",))
    order = game.rule(state, order, {})
    assert refused(game.rule, state, order, {})[0] is Fault.NOTHING_TO_RULE
