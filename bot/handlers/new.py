"""Making a character."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from bot import routes, wording
from bot.handlers.sheets import show_sheet
from bot.letters import button
from bot.models import Draft
from bot.pads.pad import Pad, accepted, opens, proposal, remember
from bot.pads.sheets import SheetPad
from bot.talk import Talk
from combat.engine.game import Data
from combat.engine.games import GAMES
from combat.engine.names import checked_name
from combat.engine.refusals import Ambiguous, Refused
from combat.models import Player
from combat.reports.refusals import refusal
from combat.reports.reporters import REPORTERS
from combat.reports.words import lines, paragraphs
from combat.services import Denied, challenges, characters

NAME = "name"  # the draft that keeps a typed name while the buttons make the sheet


@routes.command("new", "private", gettext_noop("Make a character"), place=30)
def new(talk: Talk) -> None:
    name, colon, rest = talk.argument.partition(":")
    name, text = (checked_name(name), rest) if colon else ("", name)
    try:
        found = next(
            ((system, sheet) for system in GAMES if (sheet := GAMES[system].read_sheet(text, {}))), None
        )
    except Refused as error:
        _not_made(talk, name, text, error)
        return
    if found:
        create(talk, *found, name=name)
    elif colon and text.strip():
        talk.reply(paragraphs(_("I see no style, moves or stats after the colon."), _examples()))
    else:
        remember(talk.player, NAME, [name or (checked_name(text) if text else "")])
        choose_game(talk)


def _not_made(talk: Talk, name: str, text: str, error: Refused) -> None:
    if not isinstance(error, Ambiguous) or not error.guesses:
        talk.reply(paragraphs(refusal(error), _examples()))
        return
    system, sheet = next(system for system in GAMES if _is_ambiguous(system, text)), error.guesses[0]
    make = proposal(talk.player, _("✅ Make this character"), "sheet", system, sheet, name)
    talk.reply(paragraphs(refusal(error), REPORTERS[system].sheet(sheet, {})), [[make]])


def _is_ambiguous(system: str, text: str) -> bool:
    try:
        GAMES[system].read_sheet(text, {})
    except Ambiguous:
        return True
    return False


def _examples() -> SafeString:
    examples = (_("/new Tiger: boxing"), _("/new Shinji: HOT 3 COOL 3 STYLE 1"))
    return lines(_("You can type a character in one line:"), *map(wording.code, examples))


@routes.tap("new")
def choose_game(talk: Talk) -> None:
    rows = [[sheet_pad(talk.player, system).key(reporter.title())] for system, reporter in REPORTERS.items()]
    talk.show(paragraphs(_("Which game is the character for?"), _examples()), rows)


@routes.tap("sheet")
def proposed(talk: Talk, key: str) -> None:
    system, sheet, name = accepted(talk.player, "sheet", key)
    create(talk, system, sheet, name=name)


def sheet_pad(player: Player, system: str) -> SheetPad:
    return SheetPad(player, system, create)


@opens("n")
@contextmanager
def _open(player: Player, system: str) -> Iterator[Pad]:
    if system not in GAMES:
        raise routes.stale()
    yield sheet_pad(player, system)


def create(talk: Talk, system: str, sheet: Data, name: str = "") -> None:
    """With no name given he gets his own, and can change it on the sheet."""
    typed = Draft.objects.filter(player=talk.player, subject=NAME)
    name = name or next((draft.path[0] for draft in typed), "") or (talk.user.first_name if talk.user else "")
    typed.delete()
    character = characters.create(talk.player, system, name, sheet)
    waiting = [challenge for challenge in challenges.waiting_for(talk.player) if challenge.system == system]
    show_sheet(talk, character, _("✅ Your character is ready."), brief=bool(waiting))
    for challenge in waiting:
        try:
            challenges.join(challenge.token, talk.player)
        except Denied as denied:
            talk.reply(str(denied))
        else:
            challenge.refresh_from_db()
            if challenge.status == challenge.Status.OPEN:
                talk.reply(_("You are in. I will write when the fight starts."))


def offer_to_make(talk: Talk, system: str) -> None:
    text, rows = sheet_pad(talk.player, system).draw()
    ready = [button(_("✨ Take a ready character"), "ready", system, style="primary")]
    talk.show(
        paragraphs(_("First you need a character. Once there is one, you are in the fight."), text),
        [ready, *rows],
    )


@routes.tap("ready")
def ready_made(talk: Talk, system: str) -> None:
    if system not in GAMES or characters.own(talk.player).filter(system=system).exists():
        raise routes.stale()
    create(talk, system, GAMES[system].ready_sheet())
