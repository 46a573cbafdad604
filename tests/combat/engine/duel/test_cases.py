import json
from pathlib import Path

import pytest

from combat.engine.duel.events import Blow
from combat.fightfile.loading import documents
from combat.fightfile.replay import replay, replay_document
from tests.combat.engine.duel.fights import only

CASES = Path(__file__).parents[3] / "cases"
RANDOM_DUELS = documents((CASES / "random-duels.yaml").read_text("utf-8"))
RESULTS = [json.loads(line) for line in (CASES / "random-duels.jsonl").read_text("utf-8").splitlines()]


def test_the_books_fight():
    fight = replay((CASES / "book-duel.yaml").read_text("utf-8"))
    states = [step.after for step in fight.rounds]
    assert [[fighter.hp for fighter in state.fighters] for state in states] == [[7, 9], [1, 4], [1, 0]]
    assert [[fighter.stance for fighter in state.fighters] for state in states[:2]] == [[2, 2], [2, 1]]
    assert [state.distance for state in states[:2]] == [6, 3]
    assert fight.last.ending.winner == "Рукастый"
    assert [[blow.tick for blow in only(Blow, step.events)] for step in fight.rounds] == [
        [8, 11],
        [7, 10, 10, 16, 18, 24],
        [5, 8, 11, 12],
    ]


@pytest.mark.parametrize(("document", "result"), list(zip(RANDOM_DUELS, RESULTS, strict=True)))
def test_random_duels(document, result):
    fight = replay_document(document)
    ending = fight.last.ending
    assert result == {
        "winner": ending and ending.winner,
        "finished": ending is not None,
        "rounds": [outcome(step.events, step.after) for step in fight.rounds],
    }


def outcome(events, state):
    told = ("tick", "move", "outcome", "damage", "shock")
    return {
        "events": [
            {
                "type": "blow",
                "by": state.fighters[blow.seat].name,
                **{key: getattr(blow, key) for key in told},
            }
            for blow in only(Blow, events)
        ],
        "state": {
            "distance": state.distance,
            "fighters": [{"name": f.name, "hp": f.hp, "stance": f.stance} for f in state.fighters],
        },
    }
