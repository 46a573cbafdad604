from random import Random

import pytest
from msgspec.structs import replace

from combat.engine.dice import SeededDice
from combat.engine.duel import game
from combat.engine.duel.foresight import advice
from combat.engine.duel.setup.start import SetupFault
from combat.engine.duel.setup.tables import TableFault, content_of
from combat.engine.game import Seating
from combat.engine.names import SetupCause
from combat.engine.refusals import Refused
from combat.engine.shapes import ShapeCause
from combat.reports.refusals import refusal
from tests.combat.engine.duel.fights import KICKER, duel, play, preparing

KNEE = {"name": "Knee", "start": 1, "end": 1, "time": 2, "reach": 2, "damage": 3, "shock": 1, "line": "low"}
ANN = {"name": "Ann", "moves": "boxing", "stance": 1}


def test_names_do_for_ids():
    by_name = duel("задняя", 4, ann_moves="Типа бокс", bob_moves=", ".join(["Джеб", "LOW KICK", *KICKER[2:]]))
    assert by_name == duel(3, 3)


def test_an_arena_sets_the_start_unless_the_set_up_does():
    pit = {"name": "Pit", "hp": 15, "farthest": 6}
    state = preparing(scene={"arena": "pit", "content": {"arenas": [pit]}})
    assert (state.distance, state.fighters[0].hp, state.fighters[0].max_hp) == (6, 15, 15)
    state = duel(arena=pit, distance=2)
    assert (state.distance, state.fighters[0].hp) == (2, 30)


def test_a_campaign_adds_to_the_book_or_replaces_an_entry():
    style = {"name": "Street", "moves": ["knee", *KICKER[1:]]}
    content = content_of({"moves": [KNEE, {**KNEE, "id": "jab", "name": "Jab"}], "styles": [style]})
    assert (len(content.moves), content.moves["jab"].damage) == (13, 3)
    assert content.styles["Street"].moves[0] == "Knee"
    assert content_of({}).moves["jab"].damage == 2


@pytest.mark.parametrize(
    ("head", "cause", "place"),
    [
        ({"fighters": [ANN]}, SetupFault.NOT_TWO_FIGHTERS, ("fighters",)),
        ({"fighters": [ANN, ANN]}, SetupCause.SAME_NAME, ("fighters", 1, "name")),
        ({"bob": None}, SetupFault.NO_STARTING_STANCE, ("fighters", 1)),
        ({"bob": 7}, TableFault.NO_SUCH_STANCE, ("fighters", 1, "stance")),
        ({"bob_moves": KICKER[:6]}, TableFault.NOT_SEVEN_MOVES, ("fighters", 1, "moves")),
        ({"bob_moves": ["jab", *KICKER[:6]]}, TableFault.MOVE_LISTED_TWICE, ("fighters", 1, "moves", 1)),
        ({"arena": "moon"}, SetupCause.UNKNOWN_NAME, ("arena",)),
        (
            {"arena": {"name": "Pit", "farthest": 5}, "distance": 6},
            TableFault.DISTANCE_OUTSIDE_ARENA,
            ("distance",),
        ),
        ({"options": {"disturbance": 101}}, ShapeCause.OUT_OF_RANGE, ("options", "disturbance")),
        (
            {"content": {"moves": [{**KNEE, "name": "лоукик"}]}},
            TableFault.NAME_TAKEN,
            ("content", "moves", 0),
        ),
        (
            {"content": {"moves": [{**KNEE, "nearest": 3}]}},
            TableFault.RANGE_REVERSED,
            ("content", "moves", 0, "nearest"),
        ),
        (
            {"arena": {"name": "Pit", "interactions": [{"name": "Climb", "ruling": {"lift": "walls"}}]}},
            TableFault.NO_SUCH_RULE,
            ("arena", "interactions", 0, "ruling", "lift"),
        ),
    ],
)
def test_a_broken_set_up_gets_its_cause_and_place(head, cause, place):
    with pytest.raises(Refused) as raised:
        duel(**head)
    assert (raised.value.cause, raised.value.place) == (cause, place)
    assert "{" not in refusal(raised.value)


def test_sparring_seats_the_player_first_and_tells_namesakes_apart():
    scene = game.sparring(game.ready_sheet(), "strong", "en", Random(0))
    assert game.seating(scene) == Seating(1, 1)
    setup = game.set_up(scene, [{"name": "Champion", **game.ready_sheet()}], "en")
    state = game.start(setup, SeededDice(""))
    assert [(f.name, f.npc, f.computer) for f in state.fighters] == [
        ("Champion", False, None),
        ("Champion 2", True, "strong"),
    ]


def test_a_newcomers_first_duel_outlasts_its_first_round():
    for seed in range(30):
        random, sheet = Random(seed), game.ready_sheet()
        setup = game.set_up(game.sparring(sheet, "gentle", "en", random), [{"name": "Ann", **sheet}], "en")
        dice = SeededDice(str(seed))
        state, _ = game.resolve(game.start(setup, dice), {}, dice)
        orders = {0: advice(state, 0), 1: game.computer_order(state, 1, "gentle", random)}
        assert game.resolve(state, orders, dice)[0].ending is None


def test_the_open_field_is_offered_first_and_every_offer_starts():
    arenas = [preparing(scene=offer.scene).rules.arena.id for offer in game.OFFERS]
    assert arenas[0] == "field" and arenas == [offer.id for offer in game.OFFERS]


@pytest.mark.parametrize("language", ["en", "ru"])
def test_an_export_starts_where_round_1_opened(language):
    players = [{"name": "Ann", "moves": "boxing"}, {"name": "Bob", "moves": ["knee", *KICKER[1:]]}]
    setup = game.set_up({"arena": "swamp", "content": {"moves": [KNEE]}, "gm": True}, players, language)
    state = game.start(setup, SeededDice(""))
    state, _ = game.edit(state, {"fighter": "Bob", "hp": 4, "put_on": [{"name": "Fog", "reach": -1}]})
    first, _ = play(state)
    for secrets, expected in ((True, first), (False, game.view(first, None))):
        head = game.export_setup(setup, first, language, secrets=secrets)
        assert game.start(head, SeededDice("")) == replace(expected, round=1)
