"""Two other ways to answer a tap."""

from collections.abc import Callable
from copy import copy
from functools import wraps
from typing import Any, TypeVar, cast

from django.utils import translation

from bot.talk import Talk

F = TypeVar("F", bound=Callable[..., None])


def for_the_chat(handler: F) -> F:
    """In a group it is worded in the group's language, not the tapper's."""

    @wraps(handler)
    def run(talk: Talk, *arguments: Any) -> None:
        with translation.override(talk.known_campaign.language if talk.known_campaign else talk.language):
            handler(talk, *arguments)

    return cast(F, run)


def apart(talk: Talk) -> Talk:
    """The same talk, but what it shows is a new message, and the tapped one stays as it is."""
    other = copy(talk)
    other.tap = None
    return other
