from itertools import islice
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from combat.engine.dice import SeededDice
from combat.engine.duel import game
from combat.engine.duel.checking import runs
from combat.engine.duel.content import BOOK, LINES
from combat.engine.duel.events import Blow
from combat.engine.duel.foresight import foresee, legal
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
)
from combat.engine.refusals import Refused
from tests.combat.reports.duel.fights import book_fight, book_start, random_start, tap_at_random


def keys(menu):
    return [option.key for option in menu.choices]


def first_buttons(view, seat):
    path = []
    while (menu := game.menu(view, seat, path)).draft is None:
        path.append(menu.choices[0].key)
    return menu.draft


@given(st.integers(), st.sampled_from(["own", "unknown", "preparation"]))
@settings(max_examples=60)
def test_whatever_buttons_build_is_legal_and_reads_back(seed, case):
    random = Random(seed)
    view = game.view(random_start(random), None if case == "unknown" else 0)
    if case == "preparation":
        view = replace(view, round=0)
    for menu in tap_at_random(view, 0, random):
        assert len(set(keys(menu))) == len(menu.choices)
        assert all(key.isascii() and len(key) <= 16 for key in keys(menu))
        assert menu.draft or menu.choices or menu.wants_text
        if menu.draft:
            game.check(view, 0, menu.draft)
            for language in ("en", "ru"):
                assert game.read(view, 0, game.write(view, 0, menu.draft, language)) == menu.draft


def path_to(view, steps):
    """Searches the buttons, so it fails if any step cannot be reached."""
    path = []
    while (menu := game.menu(view, 1, path)).so_far != steps or not menu.draft:
        rest = steps[len(menu.so_far) :]
        runs_ahead = [
            o
            for o in menu.choices
            if o.kind in ("run", "longer", "whole") and rest[: len(o.value)] == o.value
        ]
        fitting = runs_ahead[::-1] + [
            option
            for wanted in (rest[0], getattr(rest[0], "tag", ""), None)
            for option in menu.choices
            if option.value == wanted and option.key != "say"
        ]
        path.append(fitting[0].key)
    return path


@pytest.mark.parametrize("viewer", [1, None])
def test_every_legal_order_can_be_built(viewer):
    view = game.view(book_start(), viewer)
    actions = [
        Close(1),
        Close(20),
        Retreat(13),
        Block(5),
        Block(99),
        Block(),
        *map(Dodge, LINES),
        *map(ChangeStance, (1, 2, 3)),
    ]
    options = [(), *((action,) for action in actions)]
    moves = [(), *(run for stance in (1, 2, 3) for run in runs(view, 1, stance))]
    orders = [(*a, *run, *b) for a in options for run in moves for b in options]
    Random(1).shuffle(orders)
    plans = (plan for steps in orders if (plan := legal(view, 1, steps)))
    for plan in islice(plans, 30):
        assert game.menu(view, 1, path_to(view, plan.steps)).draft == plan


def test_the_books_openings_and_runs_take_three_taps_before_send():
    view = game.view(book_fight()[1].before, 1)
    steps = (Dodge("left"), "jump_kick", "front_kick", "mawashi")
    assert len(path_to(view, steps)) == 3
    assert len(path_to(view, (Close(9), *steps[1:]))) == 3


def test_the_first_button_closes_to_the_right_distance_strikes_and_guards():
    assert first_buttons(book_start(), 1) == Plan(Close(2), ("front_kick", "mawashi"), Block())


def test_the_first_button_never_swings_at_the_air():
    for seed in range(40):
        view = random_start(Random(seed))
        events = foresee(view, 0, first_buttons(view, 0)).events
        assert all(event.outcome != "out_of_reach" for event in events if isinstance(event, Blow))


def test_first_buttons_beat_random_ones():
    wins = 0
    for seed in range(30):
        random = Random(seed)
        state = random_start(random)
        while not state.ending:
            drafts = [menu.draft for menu in tap_at_random(game.view(state, 1), 1, random) if menu.draft]
            orders = {0: first_buttons(game.view(state, 0), 0), 1: drafts[-1]}
            state, _ = game.resolve(state, orders, SeededDice("dice"))
        wins += state.ending.winner == state.fighters[0].name
    assert wins >= 24


def test_the_arena_decides_what_is_offered():
    cliff = book_start(arena="cliff")
    assert "retreat" not in keys(game.menu(cliff, 0, []))
    assert keys(game.menu(cliff, 0, ["interact"])) == ["i0"]
    assert "retreat" in keys(game.menu(cliff, 0, ["interact", "i0"]))
    assert "left" not in keys(game.menu(book_start(arena="staircase"), 0, ["dodge"]))
    assert "interact" not in keys(game.menu(book_start(), 0, []))


def test_typed_text_becomes_an_interaction_or_a_line():
    view = book_start(gm=True)
    assert game.menu(view, 0, ["interact", "own"]).wants_text
    draft = game.menu(view, 0, ["interact", "own", "kick\n the table", "say", "Catch!", "guard"]).draft
    assert draft == Plan(Interact("kick the table"), (), Block(), "Catch!")


@pytest.mark.parametrize(
    "path", [["nope"], ["close", "21"], ["guard", "close"], ["guard", "say", " "], ["say"], ["more"]]
)
def test_a_wrong_path_is_refused(path):
    with pytest.raises(Refused):
        game.menu(book_start(), 0, path)


def test_a_loadout_starts_with_its_stance():
    view = replace(book_start(), round=0)
    assert sorted(keys(game.menu(view, 1, []))) == ["s1", "s2", "s3"]
    assert game.menu(view, 1, ["s2"]).draft == Loadout(stance=2)
    path = ["s2", "own", "m0", "enough", "m2", "m1", "m0", "m5", "m4", "m1", "m0", "m6"]
    assert game.menu(view, 1, path).draft == book_start().fighters[1].loadout


def test_a_loadout_cannot_be_left_empty():
    view = replace(book_start(), round=0)
    path = ["s1", "own", *["enough"] * 5]
    assert "enough" not in keys(game.menu(view, 1, path))
    assert game.menu(view, 1, [*path, "m4"]).draft.combos == (Combo(), Combo(), Combo((), "sweep"))


def test_a_sheet_is_a_style_or_seven_different_moves():
    assert game.sheet_menu(["y0"], {}).draft == {"moves": "boxing"}
    path = ["own"]
    while (menu := game.sheet_menu(path, {})).draft is None:
        path.append(menu.choices[0].key)
    assert menu.draft == {"moves": list(BOOK.moves)[:7]}
    with pytest.raises(Refused):
        game.sheet_menu(["own", "m0", "m0"], {})


def test_an_opening_and_a_whole_combo_take_three_taps_however_long_the_loadout():
    for seed in range(20):
        view = game.view(random_start(Random(seed)), 1)
        found = runs(view, 1, view.fighters[1].stance)
        for first in {run[0] for run in found}:
            steps = (Dodge("high"), *max((run for run in found if run[0] == first), key=len))
            if legal(view, 1, steps):
                assert len(path_to(view, steps)) == 3
