"""For taps whose answer the whole chat reads."""

from collections.abc import Callable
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
