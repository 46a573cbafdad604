"""Loading what the first player would otherwise wait for: vocabularies, translations, Pillow and the fonts."""

from random import Random

from django.utils import translation

from combat.engine.dice import SpareDice
from combat.engine.games import GAMES
from combat.reports.reporter import Played
from combat.reports.reporters import REPORTERS


def warm_up() -> None:
    """A sparring of each game, to the end of its first round, that nobody sees."""
    for system, game in GAMES.items():
        random, reporter = Random(0), REPORTERS[system]
        dice, sheet = SpareDice(random), game.ready_sheet()
        scene = game.sparring(sheet, "gentle", "ru", random)
        state = game.start(game.set_up(scene, [{"name": "A", **sheet}], "ru"), dice)
        while state.round < 2 and not state.ending:
            view = game.view(state, 0)
            order = game.computer_order(view, 0, "gentle", random)
            after, events = game.resolve(
                state, {0: game.read(view, 0, game.write(view, 0, order, "ru"))}, dice
            )
            with translation.override("ru"):
                reporter.picture(Played(state, events, after), 0)
            state = after
