"""A damaged file is played, or refused in words. Nothing else may come of it."""

import copy
from random import Random

import pytest

from combat.fightfile.causes import Unplayable
from combat.fightfile.loading import documents
from combat.fightfile.replay import replay
from combat.fightfile.writing import dumped, write
from combat.reports.transcript import complaint, forum_post
from tests.combat.fightfile.examples import examples

FIGHTS = examples("docs/fight-file.md") + examples("docs/ru/fight-file.md")
SIGNS = [*":-#[]{},'\"&*!|>%?\n\t\x00 ", "\n---\n", ": ", "<<: ", "&a ", "*a ", "\u2028", "\\u", "👊"]
VALUES = [None, True, 0, -1, 1, 7, 10**17, 0.5, "", " ", "x", "A1", "Z99", "я" * 2000, [], [None], [[1]], {}]
VALUES += [{"x": None}, {"name": "x"}, [{}], [{"name": "x"}], ["x", "x"]]


def scribbled(text, random):
    for _ in range(random.randint(1, 3)):
        start = random.randrange(len(text))
        text = text[:start] + random.choice(["", *SIGNS]) + text[start + random.choice([0, 1, 1, 9]) :]
    return text


def slots(data):
    if isinstance(data, dict | list):
        for key in data if isinstance(data, dict) else range(len(data)):
            yield data, key
            yield from slots(data[key])


def mistyped(text, random):
    data = documents(text)[0].load().data
    everywhere = list(slots(data))
    (holder, key), (other, other_key) = random.sample(everywhere, 2)
    match random.randrange(5):
        case 0:
            del holder[key]
        case 1:
            holder[key] = copy.deepcopy(other[other_key])
        case _:
            holder[key] = random.choice(VALUES)
    return dumped(data)


def survives(text):
    try:
        played = replay(text)
    except Unplayable as error:
        assert 0 < len(complaint(error)) < 4000
        return False
    assert forum_post(played.record.system, played.first, played.steps)
    assert replay(write(played.record)).steps == played.steps
    return True


@pytest.mark.parametrize("damage", [scribbled, mistyped])
def test_a_damaged_file_is_played_or_refused(damage):
    random = Random(1)
    outcomes = {survives(damage(random.choice(FIGHTS), random)) for _ in range(250)}
    assert outcomes == {True, False}
