import re
from pathlib import Path

import pytest

from combat.engine.brawl import game
from combat.engine.refusals import Illegal
from tests.combat.reports.brawl.fights import SHINJI, THUG, started

DOCS = Path(__file__).parents[4] / "docs"


@pytest.mark.parametrize(("page", "heading"), [("brawl.md", "Actions"), ("ru/brawl.md", "Действия")])
def test_the_examples_of_steps_are_understood(page, heading):
    section = (DOCS / page).read_text("utf-8").split(f"## {heading}\n")[1].split("\n## ")[0]
    examples = re.findall("`([^`]+)`", section)
    assert len(examples) > 15
    state = started(
        SHINJI | {"style": 3, "weapon": "knife", "items": ["apple"], "hp": 2},
        THUG,
        SHINJI | {"name": "Kate", "at": "A2"},
        map="\n".join(["....."] * 5),
    )
    for example in examples:
        whom = "Kate" if re.match("bandage|raise|перевязать|поднять", example) else "Громила"
        text = re.sub("NAME|ИМЯ", whom, example).replace("…", "hello").replace("Thug", "Громила")
        try:
            assert game.read(state, 0, text).steps, text
        except Illegal:
            continue  # understood, though not possible on this board
