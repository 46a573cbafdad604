"""The ways in which one word may be spelt: letter case, look-alike letters, and endings."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache

INVISIBLE = "\u00ad\u200b\u200c\u200d\u2060\ufeff"

_PLAIN = str.maketrans("ёэ’ʼ", "ее''", "\u0300\u0301" + INVISIBLE)
_LATIN, _CYRILLIC = "abcehkmoptxy", "авсенкмортху"
TO_LATIN = str.maketrans(_CYRILLIC, _LATIN)
_TO_CYRILLIC = str.maketrans(_LATIN + "ë", _CYRILLIC + "е")
_TO_RUSSIAN_KEYS = str.maketrans("`qwertyuiop[]asdfghjkl;'zxcvbnm,./?", "ёйцукенгшщзхъфывапролджэячсмитьбю.,")

_SOUNDS = """
    ж-zh ч-ch ш-sh ц-ts ю-yu я-ya а-a б-b в-v г-g д-d е-e з-z и-i й-j к-k л-l м-m н-n о-o п-p р-r с-s т-t у-u
    ф-f х-h ы-y
"""
_IN_CYRILLIC = {pair[2:]: pair[0] for pair in _SOUNDS.split()}
_IN_LATIN = str.maketrans({letter: sound for sound, letter in _IN_CYRILLIC.items()})
_SOUND = re.compile("|".join(_IN_CYRILLIC))

_CASES = """
    а я у ю е и ы о ь й ом ем ой ей ою ею ью ам ям ах ях ов ев ами ями
    ый ий ая яя ое ее ые ие ого его ому ему ым им ую юю ых их ыми ими
"""
_NOUN = frozenset({"", *_CASES.split()})
_ENGLISH = frozenset({"", "s", "es", "'s", "ed", "ing"})
_INFINITIVE = re.compile(r"(.{2,}?)(?:([аяиеуы])ть|ти)(ся|сь)?")
_NOMINATIVE = re.compile(r"(.+?)(?:ый|ий|ой|ая|яя|ое|ые|[аяоеиыьй])")
_FLEETING_VOWEL = re.compile(r"(.+)[ое]([кцлнтсв])ь?")
_FIRST_PERSON = {"д": "ж", "з": "ж", "т": "ч", "с": "ш", "б": "бл", "в": "вл", "м": "мл", "п": "пл"}
_LONGEST_ENDING = 7


@lru_cache(4096)
def fold(word: str) -> str:
    return unicodedata.normalize("NFKC", word).casefold().translate(_PLAIN)


def look_alikes(word: str) -> tuple[str, str]:
    return word.translate(_TO_CYRILLIC), word.translate(TO_LATIN)


def on_russian_keys(text: str) -> str:
    """What was meant by someone who forgot to switch the keyboard."""
    return text.lower().translate(_TO_RUSSIAN_KEYS)


def in_other_alphabet(word: str) -> str:
    """The word as it sounds: «Тони» for Tony, or "podsechka"."""
    if word.isascii():
        return _SOUND.sub(lambda sound: _IN_CYRILLIC[sound[0]], word)
    return word.translate(_IN_LATIN)


def cuts(word: str) -> Iterator[tuple[str, str]]:
    """Every way to see a typed word as a stem and an ending."""
    for place in range(len(word), max(len(word) - _LONGEST_ENDING - 1, 1), -1):
        yield word[:place], word[place:]


def stems(word: str, shortest: int) -> Iterator[tuple[str, frozenset[str]]]:
    """The stems of a word in its dictionary form, each with the endings that it may take."""
    if word.isascii():
        if len(word) >= shortest and word.isalpha():
            yield word, _ENGLISH
            yield word[:-1] if word.endswith("e") else word + word[-1], frozenset({"ed", "ing"})
    elif verb := _INFINITIVE.fullmatch(word):
        stem, endings = verb[1], _verb_endings(verb[2] or "", reflexive=bool(verb[3]))
        yield stem, endings
        if stem.endswith(("ов", "ев")):
            yield stem[:-2] + "у", endings
        if verb[2] == "и" and stem[-1] in _FIRST_PERSON:
            yield stem[:-1] + _FIRST_PERSON[stem[-1]], endings
    else:
        yield from ((stem, _NOUN) for stem in _noun_stems(word) if len(stem) >= shortest)


def _noun_stems(word: str) -> Iterator[str]:
    bare = _NOMINATIVE.fullmatch(word)
    yield bare[1] if bare else word
    if word.endswith(("ой", "ий", "ая")):  # a noun, such as «Герой» or «Василий», keeps the vowel
        yield word[:-1]
    if fleeting := _FLEETING_VOWEL.fullmatch(word):
        head, last = fleeting.groups()
        yield head + ("й" if head[-1] in "аеиоуя" else "ь" if head[-1] == "л" else "") + last


@cache
def _verb_endings(vowel: str, *, reflexive: bool) -> frozenset[str]:
    after_vowel = [
        vowel + ending for ending in ["ть", "ю", "ет", "ем", "й", "я", "л", "ла", "ли", "в", "вши"]
    ]
    endings = [*after_vowel, *["у", "ю", "ет", "ит", "ем", "им", "ти"]]
    if reflexive:
        return frozenset(ending + ("сь" if ending[-1] in "аиуюя" else "ся") for ending in endings)
    return frozenset(endings)
