"""The Russian catalogue is whole, and what is committed is fresh: `make messages`."""

import re

import pytest

from combat.admin.grammar import REWORDED
from combat.engine.refusals import Cause
from combat.reports.refusals import wording
from tools import messages

PLACEHOLDER = re.compile(r"\{\w*[^{}]*\}|%\(\w+\)|</?\w+>")


@pytest.fixture(scope="module")
def catalogue():
    return messages.updated()


def forms(text):
    return [text] if isinstance(text, str) else list(text or [""])


def fits(english, russian):
    ours, given = (set(PLACEHOLDER.findall(text)) for text in (russian, english))
    # Django's own phrases are worded anew just to leave a table's name out.
    return ours <= given if english in REWORDED else ours == given


def test_every_message_is_translated_with_its_placeholders(catalogue):
    wrong = [
        message.id
        for message in catalogue
        if message.id
        for russian in forms(message.string)
        if not russian or not fits(forms(message.id)[-1], russian)
    ]
    assert wrong == []


def test_the_compiled_catalogue_is_fresh(catalogue):
    assert messages.compiled(catalogue) == messages.MO.read_bytes()


def test_every_refusal_has_its_words():
    worded = wording()
    assert [cause for family in Cause.__subclasses__() for cause in family if cause not in worded] == []
