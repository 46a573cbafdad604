"""Finding the articles that a typed word asks for, in every game."""

import json
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from django.utils import translation

from combat.engine.game import Data
from combat.engine.words.spelling import in_other_alphabet, on_russian_keys
from combat.engine.words.tokens import words_of
from combat.engine.words.vocabulary import Vocabulary
from combat.reports.reporter import Article
from combat.reports.reporters import REPORTERS
from combat.reports.words import language

MOST_NEAR = 8
LONGEST_QUESTION = 8  # words


class Page(NamedTuple):
    system: str
    article: Article
    campaign: str = ""  # whose own it is, for a reader who plays in several


class Rulebook:
    def __init__(self, content: Mapping[str, Data]) -> None:
        self.pages = [
            Page(system, article)
            for system, reporter in REPORTERS.items()
            for article in reporter.articles(content.get(system, {}))
        ]
        self._names, self._words = Vocabulary(), Vocabulary()
        for number, page in enumerate(self.pages):
            article = page.article
            names = [article.names.en, article.names.ru, *article.names.also]
            self._names.teach_names("page", number, names)
            words = {word for name in names for word in words_of(name) if len(word) > 2}
            self._words.teach_names("page", number, sorted(words))

    def exact(self, text: str) -> list[Page]:
        """Every page that has this name, in any case form."""
        return self._meant(self._names, " ".join(words_of(text)))

    def related(self, text: str) -> list[Page]:
        """Those that have this word in a longer name."""
        return self._meant(self._words, " ".join(words_of(text)))

    def _meant(self, vocabulary: Vocabulary, text: str) -> list[Page]:
        return [self.pages[number] for number in sorted(vocabulary.meanings(text).get("page", ()))]

    def near(self, text: str) -> list[Page]:
        """Pages whose names share a word with the text, or nearly do."""
        words = words_of(text)[:LONGEST_QUESTION]
        words += [*map(in_other_alphabet, words), *words_of(on_russian_keys(text))[:LONGEST_QUESTION]]
        slips = [known for _off, known in sorted(pair for word in words for pair in self._words.near(word))]
        found = (
            page
            for group in (words, slips)
            for vocabulary in (self._names, self._words)
            for word in group
            for page in self._meant(vocabulary, word)
        )
        return list(dict.fromkeys(found))[:MOST_NEAR]


def rulebook(content: Mapping[str, Data]) -> Rulebook:
    """In the active language. `content` is a campaign's own, by game."""
    return _built(json.dumps(content), language())


@lru_cache(8)
def _built(content: str, language: str) -> Rulebook:
    with translation.override(language):
        return Rulebook(json.loads(content))
