"""The pad on which a character is made."""

from collections.abc import Callable, Sequence
from typing import Any

from django.utils.translation import gettext as _

from bot.pads.pad import Pad
from bot.talk import Talk
from combat.engine.game import Data, Menu
from combat.engine.games import GAMES
from combat.models import Player
from combat.reports.reporter import Screen
from combat.reports.reporters import REPORTERS


class SheetPad(Pad):
    def __init__(self, player: Player, system: str, create: Callable[[Talk, str, Data], None]) -> None:
        self.player, self.system, self.create = player, system, create
        self.subject = f"n{system}"

    def menu(self, path: Sequence[str]) -> Menu[Any, Any]:
        return GAMES[self.system].sheet_menu(path, {})

    def screen(self, menu: Menu[Any, Any]) -> Screen:
        return REPORTERS[self.system].sheet_screen(menu, {})

    def send_label(self) -> str:
        return _("✅ Make this character")

    def send(self, talk: Talk, draft: Any) -> None:
        self.create(talk, self.system, draft)
