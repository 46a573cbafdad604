"""A fight file that one release has played must play the same in every later one."""

from pathlib import Path

import pytest
import yaml

from combat.engine.library import LIBRARIES
from combat.fightfile.replay import replay

FOLDER = Path(__file__).parents[2] / "cases" / "released"
EXPORTS = (FOLDER / "exports.yaml").read_text("utf-8").split("---\n")
CONTENT = yaml.safe_load((FOLDER / "content.yaml").read_text("utf-8"))


@pytest.mark.parametrize("text", EXPORTS, ids=range(len(EXPORTS)))
def test_an_old_export_ends_as_it_did(text):
    played = replay(text)
    ends = {"dice": len(played.dice), "hp": [fighter.hp for fighter in played.last.fighters]}
    assert ends == yaml.safe_load(text.rpartition("# ends:")[2])


@pytest.mark.parametrize("system", CONTENT)
def test_a_ready_entry_that_a_file_may_name_has_not_changed(system):
    load = LIBRARIES[system].load
    assert load(CONTENT[system]) == load({})
