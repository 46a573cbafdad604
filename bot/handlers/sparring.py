"""Fights against the computer."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from bot import routes
from bot.handlers.status import open_fight
from bot.letters import Button, button
from bot.talk import Talk
from combat.engine.games import GAMES
from combat.engine.words.tokens import words_of
from combat.engine.words.vocabulary import Vocabulary, spellings
from combat.reports.reporters import REPORTERS
from combat.reports.words import lines
from combat.services import characters, fights

WORDS = Vocabulary()
for system, game in GAMES.items():
    WORDS.teach_names("system", system, spellings(system, game.NAMES))
WORDS.teach("level", "gentle", "gentle, easy, weak, мягкий, лёгкий, легко, слабый, простой")
WORDS.teach("level", "strong", "strong, hard, сильный, сложный, трудный, трудно")


def spar_button(system: str, level: str) -> Button:
    label = _("🙂 {game} · gentle") if level == "gentle" else _("😈 {game} · strong")
    return button(label.format(game=REPORTERS[system].title()), "spar", system, level)


@routes.command("spar", "private", gettext_noop("Fight the computer"), place=15)
def typed(talk: Talk) -> None:
    meant = [WORDS.meanings(word) for word in words_of(talk.argument)]
    systems, levels = (
        list(dict.fromkeys(value for each in meant for value in each.get(kind, ())))
        for kind in ("system", "level")
    )
    if all(meant) and len(systems) == 1 and len(levels) <= 1:
        spar(talk, systems[0], levels[0] if levels else "gentle")
    else:
        choose(talk)


@routes.tap("spars")
def choose(talk: Talk) -> None:
    text = lines(
        _("Choose a game and an opponent. The computer never sees your order or your loadout."),
        _("A duel is one on one, with no dice. A brawl is on a map, with dice and weapons."),
    )
    talk.reply(text, [[spar_button(system, level) for level in fights.LEVELS] for system in GAMES])


@routes.tap("spar")
def spar(talk: Talk, system: str, level: str) -> None:
    player, chosen = talk.player, next((each for each in fights.LEVELS if each == level), None)
    if system not in GAMES or chosen is None:
        raise routes.stale()
    same = player.seats.filter(fight__system=system, fight__campaign=None, fight__offer_id=level)
    if seat := fights.running(same).first():
        talk.reply(_("This sparring is still on. To start afresh, yield it first: it is under “⋯ More”."))
        open_fight(talk, seat.fight_id)
        return
    character = characters.for_fight(player, system, None) or characters.create(
        player, system, talk.user.first_name if talk.user else "", GAMES[system].ready_sheet()
    )
    fights.spar(character, chosen)
