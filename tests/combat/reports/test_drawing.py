from io import BytesIO

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from combat.reports.drawing import Canvas, fitted, labels, readable, text_width


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("Ёжик Йо", "Ёжик Йо"),
        ("И\u0306ода", "Йода"),
        ("🥊 Rocky 🥊", "Rocky"),
        ("\u202eRocky\u200f", "Rocky"),
        ("𝓡𝓸𝓬𝓴𝔂", "Rocky"),
        ("Z\u0351\u0352\u0357ed\nJr", "Zed Jr"),
        ("孫悟空", ""),
        ("\u2800", ""),
    ],
)
def test_a_name_keeps_what_the_font_can_show(name, shown):
    assert readable(name) == shown


def test_only_unclear_names_are_numbered():
    names = ["Ann🥊", "Ann🥋", "孫悟空", "Bob", "#3"]
    assert labels(names, 300, 30) == ["Ann #1", "Ann #2", "#3", "Bob", "#3 #5"]


@given(st.lists(st.text("WwШ #12🥊\u202e", max_size=20), min_size=2, max_size=5))
def test_labels_fit_and_differ(names):
    shown = labels(names, 140, 30)
    assert len(set(shown)) == len(names)
    assert all(0 < text_width(label, 30) <= 140 for label in shown)


def test_only_text_that_is_too_wide_is_cut():
    assert fitted("Jab", 100, 30) == "Jab"
    assert fitted("Jumping kick", 110, 30) == "Jump…"


def test_a_canvas_becomes_a_png_of_what_was_drawn():
    canvas = Canvas(100, 50, "#000000")
    canvas.box((0, 0, 50, 50), "#ff0000", radius=20)
    canvas.text((60, 25), "", 20)
    picture = Image.open(BytesIO(canvas.png())).convert("RGB")
    assert picture.getpixel((25, 25))[0] > 250
    assert max(picture.getpixel((0, 0))) < 5


def test_a_name_that_is_cut_keeps_its_own_number():
    names = ["Anna", "Scavenger of the docks 2", "Scavenger of the docks", "Scavenger of the docks 12"]
    shown = labels(names, 200, 30)
    assert [label.partition("…")[2] for label in shown] == ["", " 2", "", " 12"]
    assert all(text_width(label, 30) <= 200 for label in shown)
