from hypothesis import given
from hypothesis import strategies as st

from combat.fightfile.loading import documents
from combat.fightfile.record import Record, read_record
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
    for board in (text, rows):
        record = Record(
            system="brawl",
            head={"map": board, "loot": {name: None}},
            seed=text,
            reseeds={2: text},
            lots={1: rows},
            rounds=[{name: text}],
            edits=[{"round": 1, "narration": text}],
        )
        (document,) = documents(write(record))
        assert read_record(document.load().data) == record
