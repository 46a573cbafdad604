import pytest

from combat.engine.game import LONGEST_ORDER
from combat.engine.refusals import Refused
from combat.engine.words.common import common_words
from combat.engine.words.guessing import understand
from combat.engine.words.refusals import Unread, Unsure
from combat.engine.words.terms import Lexicon
from tests.wordings import SIGNS, refused

WORDS = common_words()
WORDS.teach("thing", "stone", "камень, stone")
WORDS.teach("thing", "sweep", "ловкая подсечка")
WORDS.teach("verb", "walk", "ходить, атаковать, move")
LEXICON = Lexicon(WORDS)


def meanings(text):
    return [(kind, term[kind]) for term in LEXICON.terms(text) for kind in term.meanings]


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        *(
            (text, ("thing", "stone"))
            for text in ("КАМНЕМ", "камнём", "кaмeнь", "ка\u0301мень", "ка\u00adмень", "stones", "ｓｔｏｎｅ")
        ),
        *(
            (text, ("thing", "sweep"))
            for text in ("ловкой подсечкой", "ловкую-подсечку", "**ловкая_подсечка** :D")
        ),
        *(
            (text, ("verb", "walk"))
            for text in ("хожу", "ходит", "атакую", "moving", "1. хожу", "ну, я хожу (а он нет)")
        ),
        *((text, ("number", 25)) for text in ("25", "двадцать пять", "twenty-five", "25-й", "на 25.")),
        *(
            (text, ("quote", "a, b"))
            for text in ('"a, b"', "«a, b»", "„a, b“", "“a, b”", "'a, b'", '«a, b"', "<<a, b>>")
        ),
        ("«a «b» c»", ("quote", "a «b» c")),
    ],
)
def test_one_term_however_it_is_typed(text, meaning):
    assert [found for found in meanings(text) if found[0] != "numbering"] == [meaning]


def test_a_phrase_does_not_run_across_a_comma():
    assert refused(LEXICON.terms, "ловкая, подсечка").facts["words"] == ("ловкая", "подсечка")


def test_a_sad_face_opens_no_aside():
    assert meanings("1) хожу :(\n2) камень") == [
        ("numbering", 1),
        ("verb", "walk"),
        ("numbering", 2),
        ("thing", "stone"),
    ]


@pytest.mark.parametrize("piece", [*SIGNS, "((a)", "say ", "трюк: (", "9", "'a ", "хожу, "])
def test_a_text_full_of_one_piece_ends(piece):
    try:
        terms = LEXICON.terms((piece * LONGEST_ORDER)[:LONGEST_ORDER])
    except Refused as error:
        assert isinstance(error.cause, Unread)
    else:
        assert all(term.meanings for term in terms)


def test_doubts_that_breed_doubts_come_to_an_end():
    tried = []

    def parse(text):
        tried.append(text)
        raise Unsure(Unread.STRAY, [text + "a", text + "b"], word=text)

    assert refused(understand, "x", parse).facts == {"word": "x"}
    assert len(tried) < 50
