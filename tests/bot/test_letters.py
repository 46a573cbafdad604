import re

from django.utils.html import format_html
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.letters import Letter, button, fits, messages, whole
from bot.playground import markup
from combat.reports.words import plain

KEYS = [[button("Go", "go")]]
paragraph = st.builds(
    lambda word, times, tagged: "\n".join([format_html("<b>{}</b>" if tagged else "{}", word)] * times),
    st.sampled_from(["удар", "<i>&", "👊" * 30, "x" * 300, "two\n\nparts"]),
    st.integers(1, 150),
    st.booleans(),
)


def squeezed(text):
    return re.sub(r"\s", "", plain(text))


@settings(max_examples=40)
@given(st.lists(paragraph, max_size=4), paragraph, st.booleans())
def test_every_message_fits_and_nothing_is_cut(story, text, pictured):
    letter = Letter(text, KEYS, story=story, picture=b"png" if pictured else None)
    parts = messages(letter)
    assert all(fits(whole(part), caption=bool(part.picture)) for part in parts)
    for part in parts:
        markup.read(whole(part), "HTML")  # it raises what Telegram would answer
    assert "".join(squeezed(whole(part)) for part in parts) == squeezed(whole(letter))
    assert [part.buttons for part in parts] == [[]] * (len(parts) - 1) + [KEYS]
    assert sum(bool(part.picture) for part in parts) == pictured


def test_a_blank_line_inside_a_tag_is_no_place_to_cut_or_fold():
    speech = "<i>two\n\nparts</i>"
    for letter in (Letter("x" * 4085 + f"\n\n{speech}"), Letter("x" * 4000, story=[speech, "y" * 2000])):
        assert any(speech in whole(part) for part in messages(letter))


def test_a_hint_alone_makes_no_second_message():
    (only,) = messages(Letter("x" * 1000, hint="y" * 100, picture=b"png"))
    assert not only.hint


def test_a_long_story_is_folded_and_goes_ahead_of_the_picture():
    story, board = messages(Letter("Your move", KEYS, story=["Round 1", "x" * 2000], picture=b"png"))
    assert story.text.startswith("Round 1\n<blockquote expandable>")
    assert (board.picture, board.text) == (b"png", "Your move")
