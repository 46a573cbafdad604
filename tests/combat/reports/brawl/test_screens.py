import re
from fractions import Fraction
from random import Random

import pytest
from django.utils.translation import override

from combat.engine.brawl import game
from combat.engine.brawl.orders import Attack, Order, Preferences, Say, Style, Wait
from combat.reports.brawl import previews, screens
from combat.reports.words import plain
from tests.combat.engine.brawl.boards import board, changed, downed, hero, order, tapped_fight, thug


def shown(state, *path):
    return screens.screen(state, 0, game.menu(state, 0, path))


@pytest.mark.parametrize("language", ["en", "ru"])
def test_every_screen_fits_a_phone_and_keeps_names_as_text(language):
    with override(language):
        for seed in range(2):
            for view, seat, menu in tapped_fight(Random(f"{language} {seed}")):
                text, rows = screens.screen(view, seat, menu)
                assert 0 < len(text) <= 600
                assert set(re.findall("<.*?>", text)) <= {"<b>", "</b>"}
                assert "<i>Tom" not in previews.order(view, seat, menu.order)
                buttons = [button for row in rows for button in row]
                assert [button.key for button in buttons] == [choice.key for choice in menu.choices]
                assert len({button.label for button in buttons}) == len(buttons) <= 90
                assert all(0 < len(row) <= 8 for row in rows)


@override("en")
def test_a_target_shows_its_odds_and_its_price():
    text, rows = shown(board(hero(), thug("H1"), thug("P1", "Far")), "attack")
    assert "4/4 AP · 1/1 SP" in text
    assert [row[0].label for row in rows] == ["Thug · 🎯50% 💥0.7 · 3 AP", "Far · too far, chase · 2 AP"]


@override("ru")
def test_an_order_tells_what_is_added_what_is_left_and_what_may_fail():
    state = board(hero(cool=4, statuses=["prone"]), thug("E1", "Громила"))
    given = Order((Attack(1), Attack(1), Say("<Эй>")), Preferences(overkill="power"))
    assert plain(previews.order(state, 0, given)).splitlines() == [
        "1. Атака → Громила · сначала встать · дойти до D1 · 🎯50% 💥0,7 · 3 AP",
        "2. Атака → Громила · ⚠️ пока не выходит: одного врага можно атаковать только раз за ход",
        "3. Реплика: «<Эй>»",
        "⚙️ Overkill: сила",
        "В запасе: 2 AP, 1 SP",
    ]


@override("en")
def test_a_step_that_counts_on_stylin_says_so():
    state = board(hero(cool=1), thug(), thug("B2", "Punk"))
    text = previews.order(state, 0, order(Style("flurry"), Attack(1), Attack(2)))
    assert "3. Attack → Punk · only if Stylin" in text


@override("en")
def test_the_downed_are_told_their_choices_and_the_last_round_is_plain():
    state = board(hero(), thug(), hero("P5", "Friend"))
    early, late = downed(state), downed(state, 2)
    assert all(words in shown(early).text for words in ("Rise: 1 Continue", "by round 3", "Yield"))
    assert "GAME OVER" not in shown(early).text + previews.order(early, 0, order(Wait()))
    for text in (shown(late).text, previews.order(late, 0, order(Wait())), screens.allowed(late, 0)):
        assert "GAME OVER" in text
    assert "for 1 Continue (2 left)" in previews.order(early, 0, order(Attack(1)))
    assert "only wait" in shown(changed(early, 0, continues=0)).text


@pytest.mark.parametrize("language", ["en", "ru"])
def test_the_example_after_a_refusal_can_be_typed(language):
    for state in (board(), downed(board()), board(hero(), thug(name="<A & B>"))):
        with override(language):
            example = plain(re.search("<code>(.*)</code>", screens.allowed(state, 0), re.DOTALL)[1])
        assert Attack(1) in game.read(state, 0, example).steps


def test_only_a_certainty_is_shown_as_one():
    chances = (0, Fraction(1, 1000), Fraction(2, 3), Fraction(999, 1000), 1)
    assert list(map(previews.percent, chances)) == ["0%", "<1%", "67%", ">99%", "100%"]


@override("en")
def test_a_sheet_is_built_in_words():
    first = screens.sheet_screen(game.sheet_menu([], {}), {})
    assert first.rows[0][0].label == "All-rounder: HOT 3 COOL 3 STYLE 1"
    assert (
        "STYLE 0 you never have SP" in screens.sheet_screen(game.sheet_menu(["hot5", "cool2"], {}), {}).text
    )
