"""What the tests of both games' readers share: the wording cases, and text made at random."""

from pathlib import Path

import pytest
import yaml

from combat.engine.refusals import Ambiguous, Refused
from combat.reports.refusals import refusal

SIGNS = [
    *"\"«»“”„'()[]{};,.:-—+/#*_\n\t?!",
    "\u200b",
    "\u0301",
    "\0",
    "👊",
    "❌",
    "1️⃣",
    "²",
    "٣",
    "İ",
    "ß",
    "->",
]
AWKWARD_TEXTS = [
    "Получай!",
    'он сказал "нет"',
    '«ёлочки» и "лапки" и “ещё”',
    '"',
    '""»',
    "не бью; или (бью",
    "jab, rest",
    "две\nстроки",
    "1. ❌ 99999999999",
    "Хук",
    " с пробелом ",
]


def cases(name):
    return yaml.safe_load((Path(__file__).parent / "cases" / name).read_text(encoding="utf-8"))


def refused(read, *arguments):
    """The refusal, which has to be one that can be put into words."""
    with pytest.raises(Refused) as caught:
        read(*arguments)
    assert refusal(caught.value)
    return caught.value


def outcome(read, text):
    try:
        return read(text)
    except Ambiguous as error:
        assert refusal(error)
        return list(error.guesses)
    except Refused as error:
        assert refusal(error)
        return error.cause.name


def misread(read, kind, key, texts):
    """The texts of one group of cases that are not read as they should be, with what came of each."""
    wanted = key if kind == "refused" else read(key)
    found = {text: outcome(read, text) for text in texts}
    if kind == "asked":
        return {text: got for text, got in found.items() if not (isinstance(got, list) and wanted in got)}
    return {text: got for text, got in found.items() if got != wanted}


def groups(table):
    return [(kind, key, texts) for kind in ("same", "asked", "refused") for key, texts in table[kind].items()]


def jumble(random, texts):
    """One of the texts with words dropped, swapped, misspelt, or taken from the others, and stray signs."""
    words = random.choice(texts).split(" ")
    for _ in range(random.randint(1, 5)):
        place = random.randrange(len(words))
        match random.randrange(5):
            case 0 if len(words) > 1:
                del words[place]
            case 1:
                random.shuffle(words)
            case 2:
                cut = random.randint(0, len(words[place]))
                words[place] = words[place][:cut] + random.choice(["", *SIGNS]) + words[place][cut + 1 :]
            case 3:
                words.insert(place, random.choice([*SIGNS, str(random.randint(0, 30))]))
            case _:
                words.insert(place, random.choice(random.choice(texts).split(" ")))
    return " ".join(words)


def assert_sound(game, view, seat, text):
    """Any text gives legal orders that read back from their own text, or a refusal in words."""
    found = outcome(lambda text: game.read(view, seat, text), text)
    for order in found if isinstance(found, list) else [] if isinstance(found, str) else [found]:
        game.check(view, seat, order)
        assert_reads_back(game, view, seat, order)


def assert_reads_back(game, view, seat, order):
    for language in ("en", "ru"):
        text = game.write(view, seat, order, language)
        assert outcome(lambda text: game.read(view, seat, text), text) == order, text
