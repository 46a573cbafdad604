"""What all pads share: the path of tapped keys, its buttons, and finding a pad again from a button."""

import json
import zlib
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from typing import Any, Self, TypeAlias, TypeVar

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from bot import routes
from bot.letters import Button, Keyboard, button
from bot.models import Draft
from bot.talk import Talk
from combat.engine.game import Menu
from combat.models import Player
from combat.models.compiled import Compiled
from combat.reports.reporter import Screen

T = TypeVar("T")

_draft = Compiled(lambda player, subject: Draft.objects.filter(player=player, subject=subject)).first


def checksum(value: object) -> str:
    return f"{zlib.crc32(json.dumps(value).encode()):08x}"


def key_to(label: str, subject: str, path: Sequence[str] = (), key: str = "") -> Button:
    """It sets the whole path rather than adding to it, so a double tap counts once."""
    return button(label, "key", subject, len(path), checksum(path), key)


def in_rows(keys: Sequence[T], width: int) -> list[list[T]]:
    return [list(keys[start : start + width]) for start in range(0, len(keys), width)]


class Pad(ABC):
    subject: str  # a letter for the kind of pad, then what it is about; it travels in every button
    player: Player
    about = ""  # the `Post` that it is drawn on, if it has one
    listens = False  # whether text typed under it is for it, and not an order

    @classmethod
    @contextmanager
    def open(cls, player: Player, subject: str) -> Iterator[Self]:
        """The pad of this kind that a subject names. The subject may be forged."""
        if subject[:1] not in OPENERS:
            raise routes.stale()
        with OPENERS[subject[0]](player, subject[1:]) as pad:
            if not isinstance(pad, cls):
                raise routes.stale()
            yield pad

    @abstractmethod
    def menu(self, path: Sequence[str]) -> Menu[Any, Any]: ...

    @abstractmethod
    def screen(self, menu: Menu[Any, Any]) -> Screen: ...

    @abstractmethod
    def send(self, talk: Talk, draft: Any) -> None: ...

    def send_label(self) -> str:
        return _("✅ Send")

    def beside_send(self, path: Sequence[str]) -> list[Button]:
        return []

    def first_screen(self, text: SafeString, rows: Keyboard) -> tuple[SafeString, Keyboard]:
        return text, rows

    def draw(
        self, path: Sequence[str] = (), menu: Menu[Any, Any] | None = None
    ) -> tuple[SafeString, Keyboard]:
        menu = menu or self.menu(path)
        screen = self.screen(menu)
        rows = [[self.key(choice.label, path, choice.key) for choice in row] for row in screen.rows]
        if not path:
            return self.first_screen(screen.text, rows)
        if menu.draft is not None:
            send = button(self.send_label(), "send", self.subject, checksum(path), style="success")
            rows.insert(0, [send, *self.beside_send(path)])
        return screen.text, [*rows, [self.key(_("↩️ Back"), path[:-1])]]

    def key(self, label: str, path: Sequence[str] = (), key: str = "") -> Button:
        return key_to(label, self.subject, path, key)

    def path(self) -> list[str]:
        draft = _draft(self.player.pk, self.subject)
        return draft.path if draft else []

    def go(self, talk: Talk, path: list[str]) -> None:
        menu = self.menu(path)
        remember(self.player, self.subject, path)
        if menu.wants_text:
            talk.ask("pad", subject=self.subject, path=path)
        else:
            self.listen(talk)
        talk.show(*self.draw(path, menu), about=self.about)

    def listen(self, talk: Talk) -> None:
        if self.listens:
            talk.ask("listening", subject=self.subject)


Opener: TypeAlias = Callable[[Player, str], AbstractContextManager[Pad]]
OPENERS: dict[str, Opener] = {}


def opens(letter: str) -> Callable[[Opener], Opener]:
    return lambda opener: OPENERS.setdefault(letter, opener)


def numbers(text: str, count: int) -> list[int]:
    """The dotted numbers of a subject, which may be forged."""
    parts = text.split(".")
    if len(parts) != count or not all(part.isascii() and part.isdigit() and len(part) < 18 for part in parts):
        raise routes.stale()
    return [int(part) for part in parts]


def remember(player: Player, subject: str, path: list[Any]) -> None:
    Draft.objects.bulk_create(
        [Draft(player=player, subject=subject, path=path)],
        update_conflicts=True,
        unique_fields=["player", "subject"],
        update_fields=["path", "changed_at"],
    )


def proposal(player: Player, label: str, action: str, *facts: Any) -> Button:
    """A button for facts too long or too secret to travel in it. Its handler takes them with `accepted`."""
    key = checksum([action, facts])
    remember(player, f"{action} {key}", list(facts))
    return button(label, action, key)


def accepted(player: Player, action: str, key: str) -> list[Any]:
    draft = _draft(player.pk, f"{action} {key}")
    if draft is None:
        raise routes.stale()
    draft.delete()
    return list(draft.path)
