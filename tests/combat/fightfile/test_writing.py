import copy
import unicodedata
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from combat.engine.brawl.shipped.bestiary import LOOT_TABLES, NPCS
from combat.engine.dice import SeededDice
from combat.engine.duel.content import BOOK
from combat.engine.games import GAMES
from combat.fightfile.loading import documents
from combat.fightfile.record import Record, read_record
from combat.fightfile.replay import replay
from combat.fightfile.writing import write

TRICKY = st.sampled_from(
    ["No", "007", "7", "1.5", "null", "~", "", "<<", "#..#", "---", "a: b", "a #2", "*a"]
)
TEXT = (
    TRICKY
    | st.text(st.characters(codec="utf-8", exclude_characters="\u00a0\u202f"))
    | st.text("#.- :\n\t\"'я|\x85", max_size=12)
)


def test_an_export_reads_like_a_file_written_by_hand():
    head = {"map": "#..\n..c\n", "fighters": [{"name": "Аня", "items": ("apple", "tape")}]}
    rounds = [{"Аня": "иду на B2; отдыхаю", "007": "stunt: сальто"}, {}]
    assert write(Record(system="brawl", head=head, seed="12", dice=[1, 2], rounds=rounds)) == (
        """\
system: brawl
map: |
  #..
  ..c
fighters:
  - name: Аня
    items: [apple, tape]
seed: '12'
dice: [1, 2]
rounds:
  - Аня: иду на B2; отдыхаю
    '007': 'stunt: сальто'
  - {}
"""
    )


@given(text=TEXT, name=TEXT, rows=st.lists(TEXT, max_size=3))
def test_any_text_comes_back_as_it_was(text, name, rows):
    seed = unicodedata.normalize("NFC", text)
    for board in (text, rows):
        record = Record(
            system="brawl",
            head={"map": board, "loot": {name: None}},
            seed=seed,
            reseeds={2: seed},
            lots={1: rows},
            rounds=[{name: text}],
            edits=[{"round": 1, "narration": text}],
        )
        (document,) = documents(write(record))
        assert read_record(document.load().data) == record


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("system", GAMES)
def test_a_fight_played_as_on_the_server_replays_from_its_export(system, language):
    game, dice, random = GAMES[system], SeededDice("0123"), Random(1)
    scene = game.OFFERS[-1].scene | {"gm": False}
    sides = game.seating(scene).sides
    players = [game.ready_sheet() | {"name": name} for name in ("No", "007: <Ёж> #1")]
    players = [player | {"side": sides[seat]} if sides else player for seat, player in enumerate(players)]
    setup = game.set_up(scene, players, language)
    state, states, rounds = game.start(setup, dice), [], []
    while not state.ending and state.round <= 5:
        views = {seat: game.view(state, seat) for seat in (0, 1) if game.may_order(state, seat)}
        orders = {seat: game.computer_order(view, seat, "gentle", random) for seat, view in views.items()}
        if state.round:
            states.append(state)
            texts = {seat: game.write(views[seat], seat, order, language) for seat, order in orders.items()}
            rounds.append({state.fighters[seat].name: text for seat, text in texts.items()})
        state = game.resolve(state, orders, dice)[0]
    head = game.export_setup(setup, states[0], language, secrets=False)
    played = replay(write(Record(system=system, head=head, seed="0123", rounds=rounds)))
    assert played.dice == dice.rolled
    assert [game.view(step.after, None) for step in played.rounds] == [
        game.view(after, None) for after in (*states[1:], state)
    ]


@pytest.mark.parametrize(
    ("system", "place", "table", "id", "change"),
    [
        ("brawl", "yard", NPCS, "punk", {"hot": 1}),
        ("brawl", "yard", LOOT_TABLES, "bin", {"things": ("knife",)}),
        ("duel", "swamp", BOOK.arenas, "swamp", {"rules": ()}),
    ],
)
def test_an_export_has_the_ready_content_as_the_fight_froze_it(system, place, table, id, change, monkeypatch):
    game, dice = GAMES[system], SeededDice("")
    scene = next(offer.scene for offer in game.OFFERS if offer.id == place)
    setup = game.set_up(scene, [game.ready_sheet() | {"name": name} for name in "AB"], "en")
    first = game.start(setup, dice)
    first = copy.deepcopy(first if first.round else game.resolve(first, {}, dice)[0])

    monkeypatch.setitem(table, id, replace(table[id], **change))
    head = game.export_setup(setup, first, "en", secrets=True)
    assert replay(write(Record(system=system, head=head))).first == first
