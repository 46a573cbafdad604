import html

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.playground.errors import ApiError
from bot.playground.markup import read


def spans(source):
    return [(e["type"], e["offset"], e["length"]) for e in read(source, "HTML").entities]


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("👊 <B>да <em>нет</em></B>", [("bold", 3, 6), ("italic", 6, 3)]),
        ("<blockquote expandable>log</blockquote>", [("expandable_blockquote", 0, 3)]),
        ('<span class="tg-spoiler">x</span>', [("spoiler", 0, 1)]),
        ("\n <b> x </b>\n", [("bold", 0, 1)]),
        ("<b></b>x", []),
        ("👊 /duel@PunchCityBot 1/2 /ход a/b", [("bot_command", 3, 18)]),
        ("<code>/duel</code>", [("code", 0, 5)]),
        ("see http://127.0.0.1:80/a/b.", [("url", 4, 23)]),
        ('<a href="http://localhost/">x</a>', []),
    ],
)
def test_entities(source, expected):
    assert spans(source) == expected


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("я<br>", 'Unsupported start tag "br" at byte offset 2'),
        ("1 < 2", 'Unsupported start tag ""'),
        ("1 <", "Unclosed start tag"),
        ("<b><i>x</b></i>", 'expected "</i>", found "</b>"'),
        ("<b>x", 'end tag corresponding to start tag "b"'),
        ("x</b>", "Unexpected end tag"),
        ("<span>x</span>", "must have class"),
        ('<tg-time unix="soon">x</tg-time>', "Invalid date"),
        ('<tg-time unix="1" format="rt">x</tg-time>', "Invalid date"),
    ],
)
def test_bad_markup_rejects_the_message(source, cause):
    with pytest.raises(ApiError, match=f"can't parse entities: .*{cause}"):
        read(source, "HTML")


def test_only_four_named_characters_are_known():
    assert read("&lt;&nbsp;&#x27;&amp;lt;", "HTML").plain == "<&nbsp;'&lt;"


@given(st.text())
def test_escaped_text_stays_text(text):
    assert read(f"[{html.escape(text)}]", "HTML").plain == f"[{text}]"
