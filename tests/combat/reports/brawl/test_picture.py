import os
import subprocess
import sys
from io import BytesIO

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageColor

from combat.engine.brawl.board import cell_name, parse_cell
from combat.engine.brawl.content import MODES, STATUSES
from combat.engine.brawl.orders import Attack, Move
from combat.reports.brawl.field import Field, floor_colour
from combat.reports.brawl.picture import picture, walks_to
from combat.reports.brawl.signs import status_signs
from combat.reports.brawl.tokens import marks, tokens
from combat.reports.drawing import readable
from tests.combat.reports.brawl.fights import SHINJI, THUG, melee, played, started, still

CORRIDOR = {"map": "." * 13}
FAR_THUG = THUG | {"at": "M1"}


def opened(round, seat=None):
    return Image.open(BytesIO(picture(round, seat))).convert("RGB")


def crowd():
    fighters = [
        SHINJI | {"name": f"Громила {n + 1}", "side": f"s{n}", "at": f"{chr(65 + n)}{n + 1}"}
        for n in range(24)
    ]
    return started(*fighters, map="\n".join(["." * 26] * 26))


@pytest.mark.parametrize(
    ("statuses", "expected"),
    [([], "1111122222"), (["shocked"], "11111"), (["shocked", "prone"], ""), (["prone"], "1111122222")],
)
def test_where_he_can_walk(statuses, expected):
    walks = walks_to(started(SHINJI | {"statuses": statuses}, FAR_THUG, **CORRIDOR), 0)
    assert {cell_name(cell): str(count) for cell, count in walks.items()} == {
        f"{column}1": count for column, count in zip("BCDEFGHIJK", expected, strict=False)
    }


def test_only_his_own_picture_marks_it():
    state = started(SHINJI, FAR_THUG, **CORRIDOR)

    def walks_shown(seat, cell):
        pixel = opened(still(state), seat).getpixel(tuple(map(round, Field(state).centre(parse_cell(cell)))))
        colours = [ImageColor.getrgb(floor_colour(walks)) for walks in range(3)]
        return min(
            range(3), key=lambda walks: sum(abs(a - b) for a, b in zip(pixel, colours[walks], strict=True))
        )

    assert [walks_shown(0, cell) for cell in ("E1", "I1", "L1")] == [1, 2, 0]
    assert walks_shown(None, "E1") == 0


@pytest.mark.parametrize("step", [Attack(1), Move(parse_cell("B2"))])
def test_the_rounds_traces_are_drawn(step):
    round = played(started(), {0: [step]}, [1] * 6)
    assert opened(round) != opened(still(round.after))


def test_a_containers_loot_does_not_show():
    pictures = {picture(still(started(loot={"E2": thing})), None) for thing in ("knife", "apple")}
    assert len(pictures) == 1


def test_24_sides_differ_without_colour_and_fit_in_100_kb():
    state = crowd()
    assert len({(token.shape, token.rim) for token in tokens(state, short=True)}) == 24
    assert len(picture(still(state), 0)) < 100_000


def test_marks_come_from_the_names():
    names = ["Синджи", "Сакура", "Громила", "Громила 2", "Задира 2", "🔥🔥", "Bob"]
    assert marks(names, short=False) == ["Си", "Са", "Гр", "2Г", "2з", "6", "B"]
    assert marks(["Сэм", "Carl"], short=True) == ["С", "A"]  # a Latin C would look the same


def test_no_mark_reads_as_a_cell():
    assert [parse_cell(mark) for mark in marks(["Biker 2", "Кендоист 3", "Ann 12"], short=False)] == [
        None
    ] * 3


@given(st.lists(st.text("АA ГгЗ3ß12🔥", max_size=4), min_size=24, max_size=24), st.booleans())
def test_marks_are_distinct_and_drawable(names, short):
    result = marks(names, short=short)
    assert len({mark.upper() for mark in result}) == len(names)
    assert all(mark == readable(mark) and 1 <= len(mark) <= 2 - short for mark in result)


def test_each_status_and_mode_has_a_sign_of_its_own():
    state = started()
    signs = {}
    for id in (*STATUSES, *MODES):
        traits = {"mode": id} if id in MODES else {"statuses": [id]}
        fighter = started(SHINJI | {"weapon": "bat"} | traits, THUG).fighters[0]
        [signs[id]] = status_signs(state.rules.content, fighter)
    assert len({readable(sign.glyph) for sign in signs.values()} - {""}) == len(signs)


def test_any_round_can_be_drawn_for_any_seat():
    for seat, round in enumerate(melee(2, "🔥")):
        assert opened(round, seat % 6).width == 720


def test_pillow_waits_for_the_first_picture():
    code = "import sys, combat.reports.brawl.reporter; sys.exit('PIL' in sys.modules)"
    environment = os.environ | {"DJANGO_SETTINGS_MODULE": "tests.settings"}
    assert subprocess.run([sys.executable, "-c", code], env=environment).returncode == 0
