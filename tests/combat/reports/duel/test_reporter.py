import re
import subprocess
import sys
from io import BytesIO
from pathlib import Path
from random import Random

import pytest
from django.utils import translation
from msgspec.structs import replace
from PIL import Image

from combat.engine.duel import game
from combat.engine.duel.content import BOOK, GENERAL_ACTIONS, PROPERTIES
from combat.engine.duel.events import Blow
from combat.engine.duel.orders import Loadout
from combat.reports.duel import reporter
from combat.reports.duel.cards import cards
from combat.reports.reporter import Played
from combat.reports.words import plain
from tests.combat.reports.duel.fights import (
    book_fight,
    book_start,
    play,
    random_start,
    resolved,
    tap_at_random,
)

ROOT = Path(__file__).parents[4]
OWN_MOVE = {
    "name": "<Коготь>",
    "start": 1,
    "end": 2,
    "time": 7,
    "reach": 5,
    "nearest": 3,
    "damage": 9,
    "shock": 0,
    "line": "low",
}


@pytest.fixture(autouse=True)
def english():
    with translation.override("en"):
        yield


@pytest.fixture(params=["en", "ru"])
def language(request, english):
    with translation.override(request.param):
        yield request.param


def told(played):
    return plain("\n\n".join(reporter.story(played)))


def foreseen(state, seat, text):
    return plain(reporter.order(state, seat, game.read(state, seat, text)))


def stray_tags(markup):
    return re.findall("[<>]", re.sub("</?(b|i|code)>", "", markup))


def test_json_has_the_fight_files_form():
    data = reporter.as_json(book_fight()[0])
    blow = {
        "type": "blow",
        "tick": 8,
        "by": "Ногастый",
        "move": "jump_kick",
        "outcome": "weakened",
        "damage": 3,
        "shock": 1,
    }
    assert blow.items() <= next(event for event in data["events"] if event["type"] == "blow").items()
    fighters = [{"name": "Рукастый", "hp": 7, "stance": 2}, {"name": "Ногастый", "hp": 9, "stance": 2}]
    assert data["state"] == {"distance": 6, "fighters": fighters}


@pytest.mark.parametrize(
    ("number", "line"),
    [
        (0, "8 Ногастый: Jump kick — damage 3, shock 1 (halved: begun at distance 10, reaches 6)"),
        (0, "11 Ногастый: falls"),
        (1, "7 Рукастый: Shuto-uke — misses: dodge left"),
        (1, "Front kick — damage 3, shock 2 (pierces the block; halved: distance 3, needs 8)"),
        (1, "24 Ногастый: Mawashi — blocked"),
        (2, "Ushiro-geri — misses: Hook evades it"),
    ],
)
def test_the_story_says_why(number, line):
    assert line in told(book_fight()[number])


def test_the_books_rounds_fit_a_caption_with_the_next_screen(language):
    for played in book_fight():
        assert len(told(played)) < 550
        for seat in (0, 1):
            screen = reporter.screen(played.before, seat, game.menu(played.before, seat, []))
            assert len(plain(screen.text)) < 300


def test_the_story_carries_lines_misses_rulings_and_disturbance():
    state = book_start(gm=True, options={"disturbance": 100})
    order = replace(game.read(state, 1, "interact: throw a chair; jump kick"), say="Catch!")
    order = game.rule(state, order, {"time": 3, "damage": 2, "narration": "It splinters."})
    story = told(resolved(state, {1: order}))
    assert "💬 Ногастый: Catch!" in story
    assert "Рукастый misses the deadline (1 of 3 in a row)" in story
    assert "throw a chair — 3 ticks; to the opponent: −2 HP\nIt splinters." in story
    assert "out of reach: distance 10, reaches 6, random disturbance: time " in story


def test_round_0_tells_the_stances_and_has_no_picture():
    played = resolved(book_start(preparation=True), {0: Loadout(stance=1), 1: Loadout(stance=3)})
    assert "Рукастый starts in the left stance.\nНогастый starts in the back stance." in told(played)
    assert reporter.picture(played, None) is None


def test_an_edit_is_told():
    before = book_start()
    after, events = game.edit(before, {"distance": 4})
    assert "The GM's edit: distance 10 → 4" in told(Played(before, events, after))


def test_an_order_is_foreseen_past_a_knockout():
    words = foreseen(book_start(hp=1, distance=6), 1, "jump kick - front kick - mawashi")
    assert "Jump kick — tick 8, damage 5\n" in words
    assert "Front kick — tick 13, damage 3 ⚠️ halved: distance 6, needs 8" in words
    assert "Mawashi — tick 19" in words
    assert "tick 6 ⚠️ out of reach: distance 10, reaches 6" in foreseen(book_start(), 0, "sweep")


def test_a_partial_loadout_says_what_it_lacks():
    state = book_start(preparation=True)
    assert "Still needed: your starting stance" in foreseen(state, 0, "1. jab - hook")
    assert "Still needed: your combos" in reporter.order(state, 0, Loadout(stance=1))
    assert "Still needed" not in reporter.order(state, 0, state.fighters[0].loadout)


@pytest.mark.parametrize("preparation", [False, True])
def test_the_example_that_follows_a_refusal_is_accepted(language, preparation):
    state = book_start(preparation=preparation)
    (example,) = re.findall("<code>(.*)</code>", reporter.allowed(state, 0), re.DOTALL)
    game.check(state, 0, game.read(state, 0, plain(example)))


def test_any_fight_is_told_and_drawn_within_the_limits(language):
    for seed in range(8):
        random = Random(seed)
        state = random_start(random, names=("<b>Ann & Co 🥊", "Ж" * 32), hp=40)
        texts = [*reporter.opening(state), reporter.allowed(state, 0)]
        orders = {}
        for view, seat in ((replace(state, round=0), 0), (game.view(state, 0), 1), (state, 0), (state, 1)):
            for menu in tap_at_random(view, seat, random):
                screen = reporter.screen(view, seat, menu)
                buttons = [choice for row in screen.rows for choice in row]
                assert [choice.key for choice in buttons] == [option.key for option in menu.choices]
                assert all(0 < len(choice.label) <= 36 for choice in buttons)
                assert len(buttons) <= 90 and all(len(row) <= 8 for row in screen.rows)
                texts.append(screen.text)
                orders[seat] = menu.draft
        played = resolved(state, orders)
        assert not stray_tags("".join([*texts, *reporter.story(played), reporter.summary([played])]))
        for blow in (event for event in played.events if isinstance(event, Blow)):
            move = BOOK.moves[blow.move].names.of(language)
            assert f"{blow.tick} {state.fighters[blow.seat].name}: {move} — " in told(played)
        if png := reporter.picture(played, None):
            assert len(png) < 100_000
            assert Image.open(BytesIO(png)).height <= 1500


def test_a_long_line_does_not_overflow_the_screen():
    state = book_start()
    text = reporter.screen(state, 1, game.menu(state, 1, ["best", "say", "<🥊>" * 160])).text
    assert 400 < len(plain(text).encode("utf-16-le")) // 2 <= 600
    assert not stray_tags(text)


def test_a_broken_block_is_told_and_drawn_in_two_parts():
    played = play(book_start(distance=2), "side elbow - low kick - sweep", "block 20")
    assert "Low kick — blocked, breaks the block" in told(played)
    lane = [(card.title, card.start, card.end) for card in cards(played.before, played.events) if card.seat]
    assert lane == [("Block", 0, 6), ("Block broken", 6, 12), ("Knocked down", 12, 17)]


def test_words_need_no_pillow():
    code = "import sys, combat.reports.duel.reporter; sys.exit('PIL' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], cwd=ROOT).returncode == 0


def test_hints_follow_what_happened():
    first, second, _ = book_fight()
    assert list(reporter.hints(first, 1)) == ["begun_out_of_reach", "fall", "shock"]
    assert {"piercing", "dodge", "block", "too_near"} <= reporter.hints(second, 0).keys()
    assert list(reporter.hints(Played(first.before, (), first.before), 0)) == ["timeline"]


def test_the_summary_counts_blows():
    summary = plain(reporter.summary(book_fight()))
    assert "Rounds fought: 3" in summary
    assert "Рукастый: blows landed 6 of 7, damage 11; best move: Hook (6)" in summary


def test_every_content_id_has_an_article(language):
    articles = {article.id: plain(article.text) for article in reporter.articles({})}
    ids = {*BOOK.moves, *BOOK.styles, *BOOK.arenas, *GENERAL_ACTIONS, *(f"property_{p}" for p in PROPERTIES)}
    assert ids <= articles.keys()
    assert len(articles) == len(reporter.articles({}))
    for text in articles.values():
        assert "📖" in text or "⚖" in text
        foreign = "[a-z]{3}" if language == "ru" else "[а-я]"
        assert not re.search(foreign, text)


def test_a_campaigns_own_move_has_an_article_and_a_button():
    content = {"moves": [OWN_MOVE]}
    text = next(article.text for article in reporter.articles(content) if article.names.en == "<Коготь>")
    assert "time 7, distance 3–5, damage 9" in text and "This campaign's own" in plain(text)
    rows = reporter.sheet_screen(game.sheet_menu(["own"], content), content).rows
    assert rows[-1][0].label == "<Коготь> 1→2 ⏱7 📏3–5 💥9"


@pytest.mark.parametrize("page", ["docs/duel.md", "docs/ru/duel.md"])
def test_the_manuals_examples_are_accepted(page):
    examples = dict(re.findall(r"```(\w+)\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL))
    state = book_start(preparation=True)
    state = resolved(state, {1: game.read(state, 1, examples["loadout"])}).after
    assert state.fighters[1].stance == 2
    assert [len(game.read(state, 1, line).steps) for line in examples["orders"].splitlines()] == [4, 2, 3, 2]
