from random import Random
from typing import get_args

import pytest

from combat.engine.brawl import game, orders
from combat.engine.brawl.content import BUILDS
from combat.engine.brawl.menus.drafts import Tap
from combat.engine.brawl.orders import (
    Approach,
    Attack,
    Bandage,
    Move,
    Raise,
    Rise,
    Say,
    Smash,
    Stunt,
    Take,
    Wait,
)
from combat.engine.brawl.resolver.walking import walkable
from combat.engine.dice import SpareDice
from combat.engine.refusals import Refused
from tests.combat.engine.brawl.boards import board, cell, changed, downed, hero, order, tapped_fight, thug


def keys(state, *path):
    return [choice.key for choice in game.menu(state, 0, path).choices]


def test_every_order_that_buttons_build_is_legal_affordable_and_reads_back():
    # First aid seldom comes up by chance, and has a test of its own.
    untried, drafts = set(get_args(orders.Step)) - {orders.Yield, orders.Raise, orders.Bandage}, set()
    for seed in range(30):
        for view, seat, menu in tapped_fight(Random(seed)):
            offered = [choice.key for choice in menu.choices]
            assert len(set(offered)) == len(offered)
            assert all(key.isascii() and len(key) <= 16 for key in offered)
            assert offered or menu.wants_text or menu.draft
            if menu.draft and (seed, seat, menu.draft) not in drafts:
                drafts.add((seed, seat, menu.draft))
                game.check(view, seat, menu.draft)
                assert all(step.worthwhile for step in menu.preview.steps)
                for language in ("en", "ru"):
                    assert game.read(view, seat, game.write(view, seat, menu.draft, language)) == menu.draft
                untried -= {type(step) for step in menu.draft.steps}
        if seed >= 3 and not untried:
            break
    assert not untried


def test_an_attack_is_two_taps_with_the_walk_included():
    state = board(hero(), thug("P1", "Far"), thug("H1"))
    near, far = game.menu(state, 0, ["attack"]).choices
    assert (near.seen[0].ap, near.seen[0].odds.hit, far.seen[0].chases) == (3, 0.5, True)
    assert game.menu(state, 0, ["attack", near.key]).draft == order(Attack(2))


def test_only_what_he_can_afford_is_offered():
    assert {"style", "mode", "weapon", "use", "take", "smash", "help"}.isdisjoint(
        keys(board(hero(style=0), thug()))
    )
    assert "style" in keys(board()) and "mode" not in keys(board())
    assert keys(board(hero(statuses=["shocked"]), thug()), "attack", "f1") == ["say", "prefer"]


def test_stunts_need_a_gm():
    assert {"stunt", "interact"}.isdisjoint(keys(board(gm=False)))
    assert game.menu(board(gm=True), 0, ["stunt"]).wants_text
    assert game.menu(board(gm=True), 0, ["stunt", " leap;  kick "]).draft == order(Stunt("leap, kick"))


def test_every_cell_in_range_is_a_column_and_a_row_away():
    state = board(hero("M13"), thug("A1"), map="\n".join(["." * 26] * 26))
    columns = [key for key in keys(state, "move") if len(key) == 1]
    drafts = {game.menu(state, 0, ["move", x, key]).draft for x in columns for key in keys(state, "move", x)}
    play = game.menu(state, 0, []).preview.turn.play
    assert drafts == {order(Move(to)) for to in walkable(play, 0, 10)}
    assert len(drafts) == 220


def test_he_can_take_what_falls_out_of_a_container():
    state = board(hero(), thug("D1"), map=".c..", loot={"B1": "bat"})
    menu = game.menu(game.view(state, 0), 0, ["smash", "B1", "take", "loot"])
    assert (menu.draft, menu.preview.turn.ap) == (order(Smash(cell("B1")), Take(cell("B1"))), 2)


def test_helping_a_friend_includes_the_walk():
    state = board(hero(statuses=["bleeding"]), hero("E1", "Friend", statuses=["bleeding"]), thug("P5"))
    drafts = [game.menu(state, 0, ["help", key]).draft for key in keys(state, "help")]
    assert drafts == [order(Bandage()), order(Approach(1), Bandage(1))]
    state = changed(board(hero(), hero("E1", "Friend"), thug("P5")), 1, condition="down", hp=0)
    assert game.menu(state, 0, ["help", "raise1"]).draft == order(Approach(1), Raise(1))


def test_the_downed_choose_between_rising_and_waiting():
    state = downed(board(hero(), thug(), hero("P5", "Friend")))
    assert keys(state) == ["best", "rise", "wait", "say"]
    assert game.menu(state, 0, ["best"]).draft.steps[0] == Rise()
    assert game.menu(state, 0, ["say", "Help"]).draft is None
    assert game.menu(state, 0, ["say", "Help", "wait"]).draft == order(Say("Help"), Wait())
    with pytest.raises(Refused):
        game.menu(state, 0, ["say", "word " * 11])
    assert keys(changed(state, 0, continues=0)) == ["wait", "say"]


@pytest.mark.parametrize(
    ("path", "cause"),
    [
        (["nonsense"], Tap.NO_SUCH_BUTTON),
        (["attack", "f0"], Tap.NO_SUCH_BUTTON),
        (["mode"], Tap.NO_SUCH_BUTTON),
        (["best", "say"], Tap.NO_SUCH_BUTTON),
        (["say", " \n"], Tap.NO_TEXT),
        (["say", "a" * 401], Tap.TEXT_TOO_LONG),
        (["say", "a " * 51], Tap.TOO_MANY_WORDS),
    ],
)
def test_a_wrong_path_is_refused(path, cause):
    with pytest.raises(Refused) as refused:
        game.menu(board(), 0, path)
    assert refused.value.cause == cause


def test_first_buttons_alone_win_the_first_sparring():
    wins = 0
    for seed in range(20):
        random, sheet = Random(seed), game.ready_sheet()
        setup = game.set_up(game.sparring(sheet, "gentle", "en", random), [sheet | {"name": "New"}], "en")
        state = game.start(setup, SpareDice(random))
        while not state.ending:
            orders = {
                0: game.menu(state, 0, keys(state)[:1]).draft,
                1: game.computer_order(state, 1, "gentle", random),
            }
            state, _ = game.resolve(state, orders, SpareDice(random))
        wins += state.ending.winner == "heroes"
    assert wins >= 16


def test_the_sheet_menu_reaches_every_build_and_opens_with_the_ready_one():
    def sheets(*path):
        menu = game.sheet_menu(path, {})
        return [menu.draft] if menu.draft else [s for one in menu.choices for s in sheets(*path, one.key)]

    assert sheets()[0] == game.ready_sheet()
    assert {tuple(sheet.values()) for sheet in sheets()} == set(BUILDS)
    with pytest.raises(Refused):
        game.sheet_menu(["hot5", "cool5"], {})
