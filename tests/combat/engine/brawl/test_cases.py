"""Plays the rule cases. The README beside them says how they are written."""

import re
from pathlib import Path

import msgspec
import pytest
import yaml

from combat.engine.brawl import content, events
from combat.engine.brawl.board import cell_name
from combat.fightfile.replay import replay

FOLDER = Path(__file__).parents[3] / "cases" / "brawl"
RULINGS = set(re.findall(r"^(\d+)\. ", (FOLDER / "README.md").read_text(encoding="utf-8"), re.MULTILINE))
CASES = {
    f"{path.stem}-{number}": text
    for path in sorted(FOLDER.glob("*.yaml"))
    for number, text in enumerate(path.read_text(encoding="utf-8").split("---\n"), 1)
}


def covers(text):
    return set(re.search(r"^# covers: (.*)", text, re.MULTILINE)[1].split(", "))


def expectations(text):
    rounds = re.split(r"^  - ", text.partition("\nrounds:\n")[2], flags=re.MULTILINE)[1:]
    return [yaml.safe_load(round.partition("# then:")[2]) or {} for round in rounds]


def scripted_rolls(text):
    line = re.search(r"^dice: \[(.*)\]", text, re.MULTILINE)
    return [tuple(map(int, roll.split(","))) for roll in line[1].split(", ")] if line else []


def outcome(step):
    state, names = step.after, [fighter.name for fighter in step.after.fighters]

    def told(kind):
        return [event for event in step.events if isinstance(event, kind)]

    fighters = {
        fighter.name: msgspec.structs.asdict(fighter)
        | {
            "at": cell_name(fighter.at),
            "weapon": fighter.weapon and f"{fighter.weapon.id} {fighter.weapon.durability}",
            "statuses": [status.id for status in fighter.statuses],
            "items": list(fighter.items),
            "knows": list(fighter.knows),
        }
        for fighter in state.fighters
    }
    return fighters | {
        "ending": state.ending and [state.ending.winner, state.ending.reason],
        "map": list(state.board.rows),
        "loot": [f"{cell_name(loot.at)} {loot.id}" for loot in state.board.loot],
        "turns": [names[event.who] for event in told(events.TurnBegan)],
        "skipped": [event.why.value for event in told(events.Skipped)],
        "gained": [f"{names[event.who]} {event.status}" for event in told(events.Afflicted)],
        "said": [event.text for event in told(events.Said)],
        "ap_walked": sum(event.ap for event in told(events.Moved)),
    }


@pytest.mark.parametrize("name", CASES)
def test_case(name):
    text = CASES[name]
    played, expected = replay(text), expectations(text)
    assert any(expected)

    told = [event for step in played.rounds for event in step.events]
    rolls = [event.dice for event in told if isinstance(event, events.Roll | events.Drawn) and event.dice]
    assert rolls == scripted_rolls(text)
    for step, wanted in zip(played.rounds, expected, strict=True):
        seen = outcome(step)
        for key, value in wanted.items():
            found = {field: seen[key][field] for field in value} if isinstance(value, dict) else seen[key]
            assert found == value, f"round {step.round}: {key}"

    story = msgspec.json.encode(told).decode()
    assert [id for id in covers(text) if not id.isdigit() and f'"{id}"' not in story] == []


def test_every_content_id_and_ruling_has_a_case():
    tables = (content.WEAPONS, content.ITEMS, content.STATUSES, content.SKILLS, content.OVERKILL)
    wanted = {id for table in tables for id in table} | RULINGS
    assert set().union(*map(covers, CASES.values())) == wanted


def test_every_weapon_has_a_case_of_its_special():
    with_special = set().union(*(covers(text) for text in CASES.values() if re.search(r"[:;] special", text)))
    assert set(content.WEAPONS) <= with_special
