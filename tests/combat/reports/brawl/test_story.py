import re
from functools import cache
from typing import get_args

import pytest
from django.utils.translation import override

from combat.engine.brawl import events as e
from combat.engine.brawl.board import parse_cell
from combat.engine.brawl.orders import Attack, Interact, Move, Say, Step, Style
from combat.engine.brawl.setup.edits import edit
from combat.reports.brawl import naming, reporter
from combat.reports.brawl.hindrances import hindrance
from combat.reports.brawl.telling import Teller
from combat.reports.reporter import Played
from combat.reports.words import plain
from tests.combat.reports.brawl.fights import SHINJI, THUG, melee, played, started, still

MARKUP = "<u>&{0}"
BOOK_DICE = [4, 5, 1, 3, 4, 2]


@cache
def fights():
    return [list(melee(seed, MARKUP)) for seed in range(25)]


def edited(state, change):
    after, events = edit(state, change)
    return Played(state, events, after)


def rounds():
    state = fights()[0][0].before
    newcomer = {"name": f"{MARKUP} new", "side": MARKUP, "npc": "thug", "at": "D1"}
    changes = (
        {"fighter": f"{MARKUP} 0", "hp": 1, "weapon": "pipe"},
        {"add": newcomer},
        {"remove": f"{MARKUP} 1"},
    )
    return [*(round for fight in fights() for round in fight), *(edited(state, change) for change in changes)]


def told(round, language="ru"):
    with override(language):
        return [plain(paragraph) for paragraph in reporter.story(round)]


def test_the_books_attack_is_told_with_every_die():
    round = played(started(), {0: [Attack(1)]}, BOOK_DICE)
    assert told(round) == [
        "Синджи · 4 AP\n"
        "👊 Удар кулаком → Громила\n"
        "🎲 HOT 3: [4 5 1] 2 успеха\n"
        "🛡 COOL 3: [3 4 2] 1 успех\n"
        "💥 2 против 1: попадание\n"
        "💔 Громила: −1 HP, остаётся 4",
        "Громила · 4 AP\nНичего не делает",
        "Положение\nГерои:\n• Синджи (A1) — 6/6 HP, 1 SP\nthugs:\n• Громила (B1) — 4/5 HP",
    ]


def test_modifiers_weapons_and_blocks_give_their_reasons():
    friend = SHINJI | {"name": "Kate", "cool": 2, "at": "A2", "weapon": "knife", "statuses": ["stunned"]}
    state = started(SHINJI, THUG | {"weapon": "shinai"}, friend)
    turn = told(played(state, {0: [Attack(1)], 2: [Attack(1)]}, [1] * 6 + [6, 6, 6, 1]), "en")[1]
    assert "🎲 HOT 3 (−1 stunned): [6 6] 2 successes" in turn
    assert "🛡 COOL 3 (−1 crowding): [6 1] 1 success" in turn
    assert "💥 2 + 2 (weapon) against 1 + 1 (block): a hit" in turn
    assert "🔧 Громила: Shinai, durability 3" in turn


def test_a_takedown_with_both_rewards():
    state = started(SHINJI, THUG | {"hp": 1})
    turn = told(played(state, {0: [Style("flurry"), Attack(1)]}, [6] * 6 + [1] * 3), "en")[0]
    for line in (
        "👊 Punch (flurry) → Громила",
        "☠️ Громила is DOWN!",
        "😎 STYLIN'! +1 SP, 4 AP again",
        "⚡ OVERKILL! Power",
    ):
        assert line in turn.splitlines()


def test_an_impossible_step_says_why():
    steps = [Move(parse_cell(cell)) for cell in ("A2", "B2", "A1")]
    assert "🚫 Движение → A1 — оба движения за ход уже потрачены" in told(played(started(), {0: steps}))[0]


def test_a_listed_interaction_is_told_in_the_readers_language():
    state = started(interactions=[{"name": {"en": "Ring the bell", "ru": "Дать звонок"}}])
    turn = told(played(state, {0: [Interact("Ring the bell")] * 2}))[0]
    assert "🎭 Взаимодействие (1 AP): Дать звонок" in turn
    assert "🚫 Взаимодействие: Дать звонок — это срабатывает только один раз" in turn


def test_an_edit_gives_the_old_and_the_new():
    round = edited(started(), {"fighter": "Громила", "hp": 2, "weapon": "bat"})
    assert told(round)[0] == "Между раундами\n✏️ Громила: HP 5/5 → 2/5; оружие — → Бита 5/5"


def test_every_kind_of_event_is_told_in_both_languages():
    seen = set()
    for round in rounds():
        english, russian = Teller(round.before, round.after), Teller(round.before, round.after)
        for event in round.events:
            with override("en"):
                en = english.line(event)
            with override("ru"):
                ru = russian.line(event)
            assert not re.search("[а-яё]", en, re.I)
            assert not re.search(
                "[a-z]{2}", re.sub("pipe|pill|side|bench|says|leaps|lands|new|Continue|Overkill", "", ru)
            ), ru
            if en and ru:
                seen.add(type(event))
    assert seen == set(get_args(e.Event)) - {e.RoundClosed}  # which is a heading


def test_every_die_is_in_the_story():
    for round in fights()[0] + fights()[1]:
        dice = [list(event.dice) for event in round.events if getattr(event, "dice", ())]
        shown = re.findall(r"\[([1-6 ]+)\]", "\n".join(told(round)))
        assert [list(map(int, pool.split())) for pool in shown] == dice


@pytest.mark.parametrize(("language", "foreign"), [("en", "[а-я]"), ("ru", "[a-z]")])
def test_every_hindrance_and_step_is_worded(language, foreign):
    state = started(SHINJI | {"name": "1"}, THUG | {"name": "2"})
    values = {"to": 0, "at": 0, "target": 1, "item": "apple", "move": "flurry", "mode": "beast", "text": "…"}
    steps = [
        kind(**{key: values[key] for key in kind.__struct_fields__ if key in values})
        for kind in get_args(Step)
    ]
    with override(language):
        for text in (*map(hindrance, e.Why), *(naming.step(state, step) for step in steps)):
            assert text
            assert not re.search(foreign, text.replace("Continue", "")), text


def test_markup_in_names_and_speech_stays_text():
    texts = [paragraph for round in rounds()[-40:] for paragraph in reporter.story(round)]
    for fight in fights()[:5]:
        texts += [*reporter.opening(fight[0].before), reporter.summary(fight)]
        texts += [hint for round in fight for hint in reporter.hints(round, 0).values()]
    whole = "\n".join(texts)
    assert set(re.findall("<[^>]*>", whole)) == {"<b>", "</b>"}
    assert "&amp;amp;" not in whole
    for word in ("0", "says", "leaps", "lands", "pipe", "side", "title"):
        assert f"{MARKUP} {word}" in plain(whole)


def test_a_long_turn_is_split_and_nothing_is_lost():
    paragraphs = reporter.story(played(started(), {0: [Say("&" * 1000)]}))
    assert max(map(len, paragraphs)) <= 3000
    assert "".join(map(plain, paragraphs)).count("&") == 1000


def test_a_full_board_stays_within_telegrams_hundred_entities():
    crowd = [SHINJI | {"name": f"N{n}", "side": f"s{n}", "at": f"{chr(65 + n)}1"} for n in range(24)]
    round = played(started(*crowd, map="." * 24), {n: [Attack((n + 1) % 24)] for n in range(24)})
    assert "".join(reporter.story(round)).count("</") <= 26


def test_before_the_first_round_there_is_only_how_things_stand():
    assert [paragraph.splitlines()[0] for paragraph in told(still(started()))] == ["Положение"]
