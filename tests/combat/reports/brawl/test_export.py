import json

from combat.engine.brawl.board import parse_cell
from combat.engine.brawl.orders import Attack, Effect, Move, Ruling, Stunt
from combat.reports.brawl.reporter import as_json
from tests.combat.reports.brawl.fights import SHINJI, THUG, melee, played, started


def test_a_round_has_the_fight_files_form():
    state = started(SHINJI | {"weapon": "bat", "items": ["apple"]}, THUG)
    data = as_json(played(state, {0: [Attack(1)]}, [4, 5, 1, 3, 4, 2]))
    rolls = [(event["by"], event["dice"]) for event in data["events"] if event["type"] == "roll"]
    assert rolls == [("Синджи", [4, 5, 1]), ("Громила", [3, 4, 2])]
    assert data["state"]["fighters"][0] == {
        "name": "Синджи", "at": "A1", "hp": 6, "sp": 1, "continues": 3, "statuses": [], "mode": None,
        "weapon": {"id": "bat", "durability": 4}, "items": ["apple"], "condition": "up",
    }  # fmt: skip
    assert data["state"]["fighters"][1]["weapon"] is None


def test_a_pool_of_no_dice_is_no_roll():
    data = as_json(played(started(SHINJI, THUG | {"cool": 0}), {0: [Attack(1)]}))
    assert [event["by"] for event in data["events"] if event["type"] == "roll"] == ["Синджи"]


def test_cells_have_their_names():
    events = as_json(played(started(), {0: [Move(parse_cell("B2"))]}))["events"]
    assert [event["path"] for event in events if event["type"] == "moved"] == [["A1", "A2", "B2"]]


def test_a_ruling_that_was_not_played_is_not_shown():
    stunt = Stunt("leap", Ruling(sp=5, effects=(Effect(damage=9),), narration="secret"))
    data = as_json(played(started(), {0: [stunt]}))
    assert [event["why"] for event in data["events"] if event["type"] == "skipped"] == ["no_sp"]
    assert "secret" not in json.dumps(data)


def test_any_round_is_plain_json():
    for round in melee(1):
        assert json.loads(json.dumps(as_json(round))) == as_json(round)
