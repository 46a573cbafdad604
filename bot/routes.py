"""Which function handles which update. Handlers register here with a decorator."""

import inspect
from collections.abc import Callable
from functools import wraps
from typing import Any, Literal, NamedTuple, TypeAlias, TypeVar, cast

from django.utils import translation
from django.utils.translation import gettext as _
from telegram import Update
from telegram.ext import BaseHandler, CallbackQueryHandler, CommandHandler, filters

from bot.admission import admitted
from bot.talk import Talk
from combat.services import MovedOn

Handler: TypeAlias = Callable[[Talk], None]
Where: TypeAlias = Literal["private", "group"]
F = TypeVar("F", bound=Callable[..., None])

CHATS = {"private": filters.ChatType.PRIVATE, "group": filters.ChatType.GROUPS}
BIGGEST_NUMBER = 2**62


class Command(NamedTuple):
    place: int  # in the menu
    name: str
    where: Where
    about: str  # untranslated; empty keeps it out of the menu


commands: list[Command] = []
taps: dict[str, list[type]] = {}  # the types of each action's arguments
questions: dict[str, Callable[..., None]] = {}
links: dict[str, Callable[[Talk, str], None]] = {}
_routes: list[BaseHandler[Update, Any, Any]] = []
_fallbacks: list[BaseHandler[Update, Any, Any]] = []


def find(update: Update) -> Handler | None:
    for route in (*_routes, *_fallbacks):
        if route.check_update(update) not in (None, False):
            handler: Any = route.callback
            return handler  # type: ignore[no-any-return]
    return None


def menu(where: str) -> list[tuple[str, str]]:
    return [(each.name, _(each.about)) for each in sorted(commands) if each.where == where and each.about]


def on(
    kind: Callable[..., BaseHandler[Update, Any, Any]], *, last: bool = False, **options: Any
) -> Callable[[F], F]:
    """Any of python-telegram-bot's handler classes. A `last` route gets what no other took."""

    def register(handler: F) -> F:
        (_fallbacks if last else _routes).append(kind(callback=handler, **options))
        return handler

    return register


def command(name: str, where: Where, about: str = "", place: int = 50) -> Callable[[F], F]:
    def register(handler: F) -> F:
        def run(talk: Talk) -> None:
            talk.begin()
            if admitted(talk):
                handler(talk)

        commands.append(Command(place, name, where, about))
        on(CommandHandler, command=name, filters=CHATS[where] & filters.UpdateType.MESSAGE)(run)
        return handler

    return register


def tap(action: str, *, anywhere: bool = False) -> Callable[[F], F]:
    """A `letters.button`. Its arguments, which anyone can forge, follow `talk` as the `int` or `str` declared.

    It works only in private unless told otherwise, so that no forged tap can draw a secret into a group.
    """

    def register(handler: F) -> F:
        kinds = [parameter.annotation for parameter in inspect.signature(handler).parameters.values()][1:]
        taps[action] = kinds

        def run(talk: Talk) -> None:
            try:
                values = [
                    kind(text) for kind, text in zip(kinds, talk.text.split(":", len(kinds))[1:], strict=True)
                ]
            except ValueError:
                raise stale() from None
            if any(isinstance(value, int) and abs(value) > BIGGEST_NUMBER for value in values):
                raise stale()
            if not anywhere and not talk.is_private:
                raise stale()
            talk.begin()
            if admitted(talk):
                handler(talk, *values)

        on(CallbackQueryHandler, pattern=f"^{action}(:|$)")(run)
        return handler

    return register


def for_the_chat(handler: F) -> F:
    """In a group it is worded in the group's language, not the tapper's."""

    @wraps(handler)
    def run(talk: Talk, *arguments: Any) -> None:
        with translation.override(talk.known_campaign.language if talk.known_campaign else talk.language):
            handler(talk, *arguments)

    return cast(F, run)


def stale() -> MovedOn:
    return MovedOn(_("This button is out of date. Send /status to see where things stand."))


def answer_to(kind: str) -> Callable[[F], F]:
    """Text typed after `Talk.ask(kind, **facts)`. The facts follow `talk` as keywords."""

    def register(handler: F) -> F:
        questions[kind] = handler
        return handler

    return register


def link(prefix: str) -> Callable[[F], F]:
    """`/start` with the payload of `links.deep_link(prefix, rest)`. The rest follows `talk`."""

    def register(handler: F) -> F:
        links[prefix] = handler
        return handler

    return register
