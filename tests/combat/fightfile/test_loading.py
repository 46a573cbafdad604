import pytest

from combat.engine.shapes import ShapeCause
from combat.fightfile.causes import FileCause, Unplayable
from combat.fightfile.loading import DEEPEST, LONGEST_TEXT, MOST_BYTES, MOST_DOCUMENTS, decoded, documents


def load(text):
    (document,) = documents(text)
    return document.load()


def refused(text):
    with pytest.raises(Unplayable) as caught:
        load(text)
    return caught.value.refused.cause, caught.value.line


@pytest.mark.parametrize(
    "word",
    ["No", "off", "Да", "007", "1e3", "1.50", "0x1F", "1_000", "12:30", "2027-01-02", "Null", "9" * 64],
)
def test_a_word_stays_as_it_was_written(word):
    assert load(f"name: {word}\n{word}: rest").data == {"name": word, word: "rest"}


def test_plain_numbers_flags_and_blanks_are_typed_but_keys_never():
    data = load("1: 10\ntrue: false\nnull:\na: -0.25\nb: '10'\nc: !!str 10").data
    assert data == {"1": 10, "true": False, "null": None, "a": -0.25, "b": "10", "c": "10"}


@pytest.mark.parametrize(
    "text",
    [
        "map: |\n  #..#\n  ####\nseed: a",
        "map: |   # the alley\n  #..#\n  ####\nseed: a",
        "map:\n  #..#\n  ####\nseed: a",
        "map: # the alley\n  #..#\n  ####\nseed: a",
        "map:\n  - #..#\n  - ####\nseed: a",
        "map:\n- #..#\n- ####\nseed: a",
    ],
)
def test_a_wall_is_not_a_comment(text):
    rows = load(text).data["map"]
    assert (rows.split() if isinstance(rows, str) else rows) == ["#..#", "####"]


def test_commas_in_braces_stay_in_the_order():
    data = load("rounds: [{Аня 👊: джеб, хук, хук, Боря: , Вера: rest}]").data
    assert data["rounds"] == [{"Аня 👊": "джеб, хук, хук", "Боря": None, "Вера": "rest"}]
    assert load("{narration: Rain, then hail}").data == {"narration": "Rain, then hail"}
    assert load("{name: Ann, npc}").data == {"name": "Ann", "npc": None}


@pytest.mark.parametrize(
    "text",
    [
        "\ufeffa:\r\n  b: |\r\n    x\r\n    y\r\n",
        "```yaml\na:\n  b: |\n    x\n    y\n```\n",
        "a:\r  b: |\r    x\r    y\r",
        "a:\n\u00a0\u00a0b:\u00a0|\n\u00a0 \u00a0 x\n\u00a0 \u00a0 y\n",
        "# note\n%YAML 1.1\n---\na:\n  b: |\n    x\n    y\n...\n---\n# nothing\n",
    ],
)
def test_how_the_file_was_saved_changes_nothing(text):
    assert load(decoded(text.encode())).data == {"a": {"b": "x\ny\n"}}


def test_aliases_and_merges_repeat_a_value():
    data = load("- &thug {hot: 2, at: A1}\n- <<: *thug\n  at: B1\n- *thug").data
    assert data == [{"hot": 2, "at": "A1"}, {"hot": 2, "at": "B1"}, {"hot": 2, "at": "A1"}]


@pytest.mark.parametrize(
    ("text", "cause", "line"),
    [
        ("rounds:\n- Ann: rest\n  Bob: rest\n  Ann: pass", FileCause.REPEATED_KEY, 4),
        ("a: 1\n'a': 2", FileCause.REPEATED_KEY, 2),
        ("a:\n\tb: 1", FileCause.TAB, 2),
        ("a: 1\nAnn: rest; stunt: a leap", FileCause.STRAY_COLON, 2),
        ("a: 1\nAnn: *grins* rest", FileCause.NEEDS_QUOTES, 2),
        ("a: 1\n@ann: rest", FileCause.NEEDS_QUOTES, 2),
        ("a: !!python/name:os.getcwd", FileCause.NEEDS_QUOTES, 1),
        ("a: &a [*a]", FileCause.NEEDS_QUOTES, 1),
        ("# a\n%TAG !a! b\n", FileCause.NEEDS_QUOTES, 2),
        pytest.param("[" * 5000, FileCause.TOO_DEEP, 1, id="brackets"),
        ("[a]: 1", FileCause.NEEDS_QUOTES, 1),
        ("a: 1\nАня: бью Громила #2", FileCause.CUT_BY_COMMENT, 2),
        ('Ann: say "we are #one"; rest', FileCause.CUT_BY_COMMENT, 1),
        ("a: 1\nb: 'open\nc: 1\nd: 1", FileCause.NOT_YAML, 2),
        ("a: 1\nb: [1, 2\nc: 1\n", FileCause.NOT_YAML, 2),
        ("a: 1\n...\nb: 2", FileCause.NOT_YAML, 3),
        ("а: 1\nб: \x00", FileCause.CONTROL_CHARACTER, 2),
        ("a: \ud800", FileCause.CONTROL_CHARACTER, 1),
        ("# only a comment\n---\n", FileCause.EMPTY, None),
    ],
)
def test_a_slip_is_named_with_its_line(text, cause, line):
    assert refused(text) == (cause, line)


def test_an_ordinary_comment_is_dropped():
    assert load("Ann: rest # 2 AP left\nhp: 3 #1 short").data == {"Ann": "rest", "hp": 3}


def test_another_encoding_is_refused_at_its_first_odd_line():
    with pytest.raises(Unplayable) as caught:
        decoded("system: duel\nname: Аня".encode("cp1251"))
    assert (caught.value.refused.cause, caught.value.line) == (FileCause.NOT_UTF8, 2)


def test_a_broken_document_leaves_the_next_whole_and_lines_count_from_the_top():
    first, second = documents("a: [\n---\n\nfighters:\n  - Name: Ann\n  - Name: Bob\n")
    with pytest.raises(Unplayable):
        first.load()
    loaded = second.load()
    assert loaded.line(("fighters", 1, "name")) == loaded.line(("fighters", 1, "absent")) == 6


def test_nesting_is_limited_through_aliases_too():
    deepest = "[" * DEEPEST + "x" + "]" * DEEPEST
    assert str(load(deepest).data) == deepest.replace("x", "'x'")
    assert refused(f"[{deepest}]")[0] is FileCause.TOO_DEEP
    chain = "- &n0 x\n" + "".join(f"- &n{n + 1} [*n{n}]\n" for n in range(DEEPEST))
    assert refused(chain) == (FileCause.TOO_DEEP, DEEPEST + 1)


def test_an_alias_counts_for_all_that_it_repeats():
    assert refused(f"- &long {'x' * 10_000}\n" + "- *long\n" * 1000)[0] is FileCause.TOO_MANY_VALUES


def test_size_and_documents_are_limited():
    assert refused("a: 1\nb: " + "x" * (LONGEST_TEXT + 1)) == (ShapeCause.TEXT_TOO_LONG, 2)
    assert refused("#" * (MOST_BYTES + 1))[0] is FileCause.TOO_BIG
    assert len(documents("---\na: 1\n" * MOST_DOCUMENTS)) == MOST_DOCUMENTS
    assert refused("---\na: 1\n" * (MOST_DOCUMENTS + 1))[0] is FileCause.TOO_MANY_DOCUMENTS
