"""Taps on any pad."""

from bot import routes
from bot.models import Draft
from bot.pads.pad import Pad, checksum
from bot.talk import Talk
from combat.engine.refusals import Refused


@routes.tap("key")
def press(talk: Talk, subject: str, depth: int, check: str, key: str) -> None:
    with Pad.open(talk.player, subject) as pad:
        path = pad.path()[:depth] if depth else []
        if checksum(path) != check or (
            key and pad.menu(path).wants_text and not _offered(pad.menu(path).choices, key)
        ):
            raise routes.stale()
        try:
            pad.go(talk, [*path, key] if key else path)
        except Refused:
            raise routes.stale() from None


def _offered(choices: tuple[object, ...], key: str) -> bool:
    return any(getattr(choice, "key", None) == key for choice in choices)


@routes.tap("send")
def send(talk: Talk, subject: str, check: str) -> None:
    with Pad.open(talk.player, subject) as pad:
        path = pad.path()
        draft = pad.menu(path).draft if path and checksum(path) == check else None
        if draft is None:
            raise routes.stale()
        Draft.objects.filter(player=talk.player, subject=subject).delete()
        pad.send(talk, draft)


@routes.answer_to("pad")
def typed_on_pad(talk: Talk, subject: str, path: list[str]) -> None:
    with Pad.open(talk.player, subject) as pad:
        pad.go(talk, [*path, talk.text])
