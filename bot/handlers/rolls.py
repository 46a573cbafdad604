"""`/roll`: dice in the open."""

from typing import get_args

from django.utils.html import format_html
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop, ngettext

from bot import routes, wording
from bot.handlers.gear import his_characters
from bot.letters import button
from bot.talk import Talk
from combat.engine.brawl.content import MODE_POOL_LIMIT, SUCCESS, Stat
from combat.engine.brawl.downtime import pool
from combat.engine.brawl.events import Roll
from combat.engine.words.vocabulary import Vocabulary, spellings
from combat.reports.brawl import rolls, terms
from combat.reports.words import lines
from combat.services import Denied, downtime

COUNTS = {
    spelling: n for n in range(1, MODE_POOL_LIMIT + 1) for spelling in (f"{n}", f"{n}d6", f"{n}д6", f"{n}к6")
}
LONGEST_PURPOSE = 200


@routes.command("roll", "group", gettext_noop("Roll HOT, COOL, STYLE or some dice"), place=40)
def typed(talk: Talk) -> None:
    if not talk.argument:
        stats = [button(stat.upper(), "roll", stat) for stat in get_args(Stat)]
        talk.reply(_("What do you roll?"), [stats, [button(f"🎲 {n}", "roll", n) for n in range(1, 6)]])
        return
    what, *purpose = talk.argument.split()
    _roll(talk, what.rstrip(",:."), " ".join(purpose))


@routes.tap("roll", anywhere=True)
def tapped(talk: Talk, what: str) -> None:
    if talk.is_private:
        raise routes.stale()
    _roll(talk, what, "")


def _roll(talk: Talk, what: str, purpose: str) -> None:
    if len(purpose) > LONGEST_PURPOSE:
        raise Denied(_("Say what the roll is for in at most {most} characters.").format(most=LONGEST_PURPOSE))
    if count := COUNTS.get(what.lower()):
        name, dice = talk.player.name, downtime.roll(count)
        successes = sum(die >= SUCCESS for die in dice)
        outcome = ngettext("{count} success", "{count} successes", successes).format(count=successes)
        result = f"{count}d6: [{' '.join(map(str, dice))}] {outcome}"
    else:
        stat = _stat(what)
        character = his_characters(talk)[0]
        content = downtime.content_of(character)
        rolled = pool(character.sheet, stat, content)
        name, result = (
            character.name,
            rolls.roll(content, Roll(0, "stunt", rolled, downtime.roll(rolled.size))),
        )
    talk.reply(lines(format_html("🎲 {} <i>{}</i>", wording.bold(name), purpose), result))


def _stat(word: str) -> Stat:
    words = Vocabulary()
    for each in get_args(Stat):
        words.teach_names("stat", each, spellings(each, terms.STATS[each].names))
    for stat in words.meanings(word).get("stat", ()):
        return stat  # type: ignore[no-any-return]
    raise Denied(
        _("After /roll, name HOT, COOL, STYLE or from 1 to {most} dice.").format(most=MODE_POOL_LIMIT)
    )
