"""Who will read a notice. He is found from the chat that it goes to, so it can hold only what he may see."""

from collections.abc import Callable
from typing import Any, TypeAlias

import msgspec
from django.utils import timezone, translation
from django.utils.functional import cached_property

from bot.letters import Letter
from combat.models import Campaign, Notice, Player
from combat.models.campaigns import campaign_in
from combat.reports.reporter import Reporter
from combat.reports.reporters import REPORTERS
from combat.services.bout import Bout


class Reader:
    def __init__(self, notice: Notice) -> None:
        self.notice = notice
        self.facts: dict[str, Any] = notice.facts
        self.silent = False
        self.hint_shown = ""

    @cached_property
    def player(self) -> Player | None:
        """None in a group."""
        chat_id = self.notice.chat_id
        if chat_id < 0:
            return None
        seated = self.bout.players() if self.notice.fight_id else []
        return (
            next((each for each in seated if each.chat_id == chat_id), None)
            or Player.objects.filter(chat_id=chat_id).first()
        )

    @cached_property
    def campaign(self) -> Campaign | None:
        """None in private."""
        return campaign_in(self.notice.chat_id) if self.notice.chat_id < 0 else None

    @property
    def who(self) -> Player | Campaign | None:
        return self.player or self.campaign

    @property
    def language(self) -> str:
        return self.who.language if self.who else "ru"

    @cached_property
    def bout(self) -> Bout:
        return Bout.of(self.notice.fight_id or 0)

    @property
    def reporter(self) -> Reporter:
        return REPORTERS[self.bout.fight.system]

    @property
    def is_current(self) -> bool:
        """Whether the fight still stands as it did when the notice was stored."""
        return self.notice.revision == self.bout.fight.revision

    @property
    def topic(self) -> int | None:
        return self.bout.fight.topic if self.notice.chat_id < 0 else None

    def remember_hint(self) -> None:
        if self.hint_shown and self.player:
            self.player.hints_seen = [*self.player.hints_seen, self.hint_shown]
            self.player.save(update_fields=["hints_seen"])


Composer: TypeAlias = Callable[[Reader], list[Letter]]
COMPOSERS: dict[str, Composer] = {}


def composes(kind: Notice.Kind) -> Callable[[Composer], Composer]:
    """The composer gives no letters for a notice that has gone stale."""
    return lambda composer: COMPOSERS.setdefault(kind, composer)


def compose(reader: Reader) -> list[Letter]:
    if reader.notice.kind == Notice.Kind.REPLY:
        reader.silent = reader.facts.get("silent", False)
        return [msgspec.convert(reader.facts, Letter)]
    reader.silent = bool(reader.player and reader.player.night(timezone.now()))
    with translation.override(reader.language):
        return COMPOSERS[reader.notice.kind](reader)
