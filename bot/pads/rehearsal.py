"""The pad on which a loadout is made ahead of the next fight."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from random import Random
from typing import Any

from django.utils.html import escape, format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from bot import routes
from bot.letters import Keyboard
from bot.pads.orders import SendingPad
from bot.pads.pad import Pad, numbers, opens
from combat.engine.dice import SpareDice
from combat.engine.games import GAMES
from combat.engine.refusals import Refused
from combat.models import Character, Player
from combat.reports.words import language, lines, paragraphs
from combat.services import MovedOn, characters


class RehearsalPad(SendingPad):
    """Preparation for a character's next fight, made on the round 0 of a fight that is never played."""

    character: Character

    def __init__(self, player: Player, character: Character) -> None:
        game, random = GAMES[character.system], Random(0)
        scene = game.sparring(character.sheet, "gentle", language(), random)
        state = game.start(
            game.set_up(scene, [{"name": character.name, **character.sheet}], language()), SpareDice(random)
        )
        super().__init__(player, character.system, game.view(state, 0), 0, character)
        self.subject = f"r{character.pk}"

    @classmethod
    def of(cls, player: Player) -> "RehearsalPad | None":
        """For the latest chosen of his characters whose game has a preparation."""
        latest = {character.system: character for character in reversed(characters.own(player))}
        pads = (cls(player, character) for character in latest.values())
        return next((pad for pad in pads if pad.view.round == 0), None)

    def heading(self) -> SafeString:
        return format_html(_("<b>{name}</b>: loadout for the next fight"), name=self.character.name)

    def what_stands(self) -> str:
        return _("You are in no fight, so I read this as the loadout for your next one.")

    def standing(self) -> Any | None:
        if self.character.prepared_ahead:
            with suppress(Refused):
                return self.game.read(self.view, self.seat, self.character.preparation)
        return None

    def store(self, order: Any) -> None:
        if self.yields(order):
            raise MovedOn(_("You are not in a fight."))
        characters.prepare_ahead(self.character, self.write(order))

    def receipt(self, order: Any) -> tuple[SafeString, Keyboard]:
        done = escape(_("✅ Loadout accepted. Your next fight will start with it."))
        return paragraphs(lines(self.heading(), done), self.describe(order)), [
            [self.key(_("✏️ Change")), *self.save_key()]
        ]


@opens("r")
@contextmanager
def _open_rehearsal(player: Player, subject: str) -> Iterator[Pad]:
    character = characters.own(player).filter(pk=numbers(subject, 1)[0]).first()
    pad = character and RehearsalPad(player, character)
    if not pad or pad.view.round:
        raise routes.stale()
    yield pad
