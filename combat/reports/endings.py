"""How a fight ended, in words that suit every game."""

from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext, gettext_noop

from combat.engine.game import State
from combat.engine.games import GAMES
from combat.reports.reporters import REPORTERS

_WON = {
    "knockout": gettext_noop("Victory by knockout: {winner}!"),
    "yield": gettext_noop("The fight is yielded. Victory: {winner}!"),
    "forfeit": gettext_noop("Too many deadlines are missed. Victory: {winner}!"),
    "round_limit": gettext_noop("The rounds have run out. Victory on HP: {winner}!"),
    "gm": gettext_noop("The fight is stopped. Victory: {winner}!"),
}
_NOT_WON = {
    "knockout": gettext_noop("Nobody is left standing. A draw!"),
    "yield": gettext_noop("Everyone yields. A draw!"),
    "forfeit": gettext_noop("Orders have stopped coming. The fight is abandoned, with no result."),
    "abandoned": gettext_noop("Orders have stopped coming. The fight is abandoned, with no result."),
    "round_limit": gettext_noop("The rounds have run out, and HP is level. A draw!"),
    "gm": gettext_noop("The GM ends the fight, with no winner."),
}


def ending(view: State) -> SafeString:
    """Empty while the fight goes on."""
    if view.ending is None:
        return SafeString()
    if view.ending.winner is None:
        return format_html("🏁 {}", gettext(_NOT_WON[view.ending.reason]))
    reporter = next(REPORTERS[system] for system, game in GAMES.items() if isinstance(view, game.STATE))
    winner = format_html("<b>{}</b>", reporter.side(view, view.ending.winner))
    return format_html("🏆 {}", format_html(gettext(_WON[view.ending.reason]), winner=winner))
