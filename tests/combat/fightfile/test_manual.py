import re
import unicodedata
from pathlib import Path

import pytest

from combat.engine.dice import seed_hash
from combat.engine.game import LONGEST_NAME, LONGEST_ORDER
from combat.fightfile import loading, record
from combat.fightfile.replay import replay
from tests.combat.fightfile.examples import examples

PAGES = ("docs/fight-file.md", "docs/ru/fight-file.md")


def test_the_examples_play_and_the_duels_end_alike_in_both_languages():
    english, russian = ([replay(text) for text in examples(page)] for page in PAGES)
    assert [played.record.system for played in english] == ["duel", "duel", "brawl"]
    assert not any(played.unruled for played in english + russian)
    for one, other in zip(english[:2], russian[:2], strict=True):
        assert [each.hp for each in one.last.fighters] == [each.hp for each in other.last.fighters]
        assert any(each.hp < each.max_hp for each in one.last.fighters)


@pytest.mark.parametrize("page", PAGES)
def test_the_recipe_gives_the_example_s_dice(page, capsys):
    exec(examples(page, "python")[0], {})
    played = replay(examples(page)[-1])
    assert capsys.readouterr().out == f"{seed_hash(played.record.seed)}\n{played.dice[:6]}\n"


def test_letters_saved_in_two_parts_change_neither_names_nor_dice():
    for text in examples(PAGES[1]):
        assert replay(unicodedata.normalize("NFD", text)).last == replay(text).last


@pytest.mark.parametrize("page", PAGES)
def test_every_key_of_the_file_and_every_limit_is_stated(page):
    text = Path(page).read_text("utf-8")
    assert [key for key in record.FILE_KEYS if f"`{key}`" not in text] == []
    table = re.sub(r"(?<=\d)[, ](?=\d{3})", "", text.rsplit("\n## ", 1)[1])
    limits = {loading.MOST_MEGABYTES, loading.MOST_DOCUMENTS, loading.MOST_VALUES, loading.DEEPEST}
    limits |= {record.MOST_ROUNDS, record.MOST_ENTRIES, LONGEST_NAME, LONGEST_ORDER, loading.LONGEST_TEXT}
    assert limits <= {int(number) for number in re.findall(r"\d+", table)}
