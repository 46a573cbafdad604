import hashlib
import hmac
from pathlib import Path

import pytest
from msgspec.structs import replace

from combat.engine.dice import seed_hash
from combat.engine.game import Ending
from combat.engine.names import SetupCause
from combat.engine.shapes import ShapeCause
from combat.fightfile.causes import FileCause, Unplayable
from combat.fightfile.record import MOST_ROUNDS
from combat.fightfile.replay import replay
from combat.fightfile.writing import write

BOOK = Path("tests/cases/book-duel.yaml").read_text("utf-8")
DUEL = """\
system: duel
distance: 4
fighters:
  - {name: Ann, moves: boxing, stance: 1}
  - {name: Bob, moves: boxing, stance: 1}
"""
BRAWL = """\
system: brawl
map: |
  ....
  ....
fighters:
  - {name: Ann, side: red, hot: 3, cool: 3, style: 1, max_hp: 40, at: A1}
  - {name: Bob, side: blue, hot: 3, cool: 3, style: 1, max_hp: 40, at: B1}
"""
EXCHANGES = "rounds:\n" + "  - {Ann: attack Bob, Bob: attack Ann}\n" * 3


def hps(state):
    return [fighter.hp for fighter in state.fighters]


def dice_of(seed, round):
    """Each exchange rolls four pools of three."""
    digests = (hmac.new(seed.encode(), f"{round}:{n}".encode(), hashlib.sha256) for n in range(1, 13))
    return [1 + int(digest.hexdigest(), 16) % 6 for digest in digests]


def test_the_book_s_duel():
    played = replay(BOOK)
    assert [hps(step.after) for step in played.rounds] == [[7, 9], [1, 4], [1, 0]]
    assert [step.before for step in played.rounds[1:]] == [step.after for step in played.rounds[:-1]]
    assert played.last.ending == Ending("Рукастый", "knockout")


@pytest.mark.parametrize("name", ["No", "007", "7", "Да", "true", "1.5", "off"])
def test_a_name_that_looks_like_something_else(name):
    played = replay((DUEL + "rounds:\n  - Ann: jab\n    Bob: block 1\n").replace("Ann", name))
    assert [(fighter.name, fighter.hp) for fighter in played.last.fighters] == [(name, 10), ("Bob", 8)]


@pytest.mark.parametrize(
    "orders",
    [
        "{Ann: [attack Bob, rest], Bob: rest}",
        "{ann: attack Bob, rest, BOB: rest}",
        "Ann:\n      - attack Bob\n      - rest\n    Bob: [rest]",
        "Ann: |\n      attack Bob\n      rest\n    Bob: rest # tired",
    ],
)
def test_an_order_s_layout_changes_nothing(orders):
    clean = replay(BRAWL + "rounds:\n  - {Ann: attack Bob; rest, Bob: rest}")
    assert replay(f"{BRAWL}rounds:\n  - {orders}").steps == clean.steps


def test_a_stunt_in_a_list_of_steps_needs_no_quotes():
    played = replay(BRAWL + "rounds:\n  - Ann:\n    - stunt: a cartwheel\n    - rest")
    assert played.record.rounds == [{"Ann": "stunt: a cartwheel; rest"}]


def test_empty_rounds_and_blank_orders_are_missed_deadlines():
    played = replay(DUEL + "rounds:\n  -\n  - {}\n  - {Ann: , Bob: ''}")
    assert played.last.ending == Ending(None, "abandoned")


def test_the_file_s_own_keys_take_any_case_and_the_system_its_russian_name():
    assert replay(BOOK.replace("system: duel", "System: Дуэль").replace("rounds", "ROUNDS")) == replay(BOOK)


def test_scripted_dice_come_first_and_then_the_seed_s():
    played = replay(f"{BRAWL}seed: 123\ndice: [6, 6]\n{EXCHANGES}")
    assert played.dice == [6, 6, *dice_of("123", 1)[2:], *dice_of("123", 2), *dice_of("123", 3)]


def test_a_reseed_rolls_its_round_and_later_ones_but_that_round_s_lot_is_already_drawn():
    played = replay(f"{BRAWL}seed: old\nseed_hash: {seed_hash('old')}\nreseeds: {{2: fresh}}\n{EXCHANGES}")
    assert played.dice == dice_of("old", 1) + dice_of("fresh", 2) + dice_of("fresh", 3)
    old, new = (replay(f"{BRAWL}seed: {seed}\n{EXCHANGES}").lots for seed in ("old", "fresh"))
    assert old[2] != new[2] and old[3] != new[3]
    assert played.lots == {1: old[1], 2: old[2], 3: new[3], 4: new[4]}


@pytest.mark.parametrize("seed", ["secret-a", "secret-b", "secret-c"])
def test_a_mid_fight_export_replays_without_any_seed_and_cannot_roll_on(seed):
    played = replay(f"{BRAWL}seed: {seed}\nreseeds: {{3: secret-too}}\n{EXCHANGES}")
    known = {"seed_hash": seed_hash(seed), "dice": played.dice, "lots": played.lots}
    text = write(replace(played.record, seed=None, reseeds={}, **known))
    assert replay(text).steps == played.steps
    with pytest.raises(Unplayable) as caught:
        replay(text + "  - Ann: attack Bob\n")
    assert (caught.value.refused.cause, caught.value.round) == (FileCause.OUT_OF_DICE, 4)


@pytest.mark.parametrize(("lot", "order"), [("[ann, BOB]", (0, 1)), ("[bob]", (1, 0))])
def test_a_written_lot_decides_the_turn_order(lot, order):
    assert replay(f"{BRAWL}lots: {{1: {lot}}}").first.turn_order == order


def test_edits_come_before_their_round_s_orders_are_read_or_after_the_last():
    played = replay(
        DUEL
        + """\
rounds:
  - {Ann: backfist, Bob: block 1}
edits:
  - {round: 2, narration: The bell rings.}
  - {round: 1, fighter: ann, stance: 3, distance: 3, narration: A shove.}
  - {round: 2, end: Bob}
"""
    )
    assert [(step.round, step.by_gm, step.narration) for step in played.steps] == [
        (1, True, "A shove."),
        (1, False, ""),
        (2, True, "The bell rings."),
        (2, True, ""),
    ]
    assert (hps(played.last), played.last.ending) == ([10, 7], Ending("Bob", "gm"))


SAND = "rounds:\n  - {Ann: 'interact: sand in the eyes', Bob: block 1}\n"


def test_a_ruling_gives_an_interaction_its_effect_and_without_one_it_has_none():
    assert hps(replay(DUEL + SAND).last) == [10, 10]
    assert hps(replay(DUEL + SAND + "rulings: [{round: 1, fighter: ANN, damage: 3}]").last) == [10, 7]


def test_a_file_has_a_gm_unless_it_says_otherwise():
    with pytest.raises(Unplayable) as caught:
        replay(DUEL + "GM: no\n" + SAND)
    assert (caught.value.round, caught.value.fighter, caught.value.line) == (1, "Ann", 8)


@pytest.mark.parametrize(
    ("tail", "cause", "round", "line"),
    [
        ("rounds:\n- Ann: jab\n- Cid: jab", SetupCause.UNKNOWN_FIGHTER, 2, 8),
        ("rounds:\n- Ann: jab\n  ANN: hook", FileCause.TWO_ORDERS, 1, 8),
        ("rounds:\n-\n-\n-\n- Ann: jab", FileCause.FIGHT_IS_OVER, 4, 10),
        ("rounds:\n- Ann jab", ShapeCause.NOT_MAPPING, None, 7),
        ("rounds:\n  Ann: jab", ShapeCause.NOT_LIST, None, 6),
        pytest.param("rounds:" + "\n-" * (MOST_ROUNDS + 1), ShapeCause.TOO_MANY, None, 6, id="rounds"),
        ("round:\n- Ann: jab", ShapeCause.UNKNOWN_KEY, None, 6),
        ("seed: a\nSeed: b", ShapeCause.REPEATED_KEY, None, 7),
        ("dice:\n- 6\n- 7", ShapeCause.OUT_OF_RANGE, None, 8),
        (f"seed: a\nseed_hash: {seed_hash('b')}", FileCause.WRONG_SEED, None, 6),
        ("edits:\n- distance: 3", ShapeCause.MISSING_KEY, None, 7),
        ("edits:\n- {round: 2, distance: 3}", FileCause.NO_SUCH_ROUND, None, 7),
        ("edits:\n- {round: 1}", FileCause.EMPTY_EDIT, 1, 7),
        ("edits:\n- round: 1\n  remove: Cid", SetupCause.UNKNOWN_FIGHTER, 1, 8),
        ("rulings:\n- {round: 1, fighter: Ann}", FileCause.NO_SUCH_ROUND, None, 7),
        (SAND + "rulings:\n- {round: 1, fighter: Bob}", FileCause.NOTHING_TO_RULE, 1, 9),
        (SAND + "rulings:" + "\n- {round: 1, fighter: Ann}" * 2, FileCause.NOTHING_TO_RULE, 1, 10),
        ("---\n" + DUEL, FileCause.TOO_MANY_DOCUMENTS, None, 6),
    ],
)
def test_nothing_in_a_file_is_passed_over_in_silence(tail, cause, round, line):
    with pytest.raises(Unplayable) as caught:
        replay(DUEL + tail)
    assert (caught.value.refused.cause, caught.value.round, caught.value.line) == (cause, round, line)


def test_an_order_for_someone_who_has_left_is_refused():
    third = "  - {name: Cid, side: blue, hot: 3, cool: 3, style: 1, at: D2}\n"
    with pytest.raises(Unplayable) as caught:
        replay(BRAWL + third + "rounds:\n  - {Cid: yield}\n  - {Cid: rest}")
    assert (caught.value.refused.cause, caught.value.round) == (FileCause.CANNOT_ORDER, 2)
