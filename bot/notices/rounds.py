"""A fight's opening, and each round's report with the next prompt."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial

from django.core.cache.backends.locmem import LocMemCache
from django.utils import translation
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from msgspec.structs import replace

from bot import wording
from bot.letters import Letter, messages
from bot.notices.endings import last_letter
from bot.notices.reader import Reader, composes
from bot.notices.status import public_status
from bot.pads.fight import FightPad
from combat.engine.dice import seed_hash
from combat.models import Notice, Round
from combat.models.compiled import Compiled
from combat.reports.reporter import Played
from combat.reports.times import duration
from combat.reports.words import language, lines, plain
from combat.services import Denied, secrets
from combat.services.bout import Bout

Kind = Notice.Kind

_round = Compiled(lambda fight, pk: Round.objects.filter(fight=fight, pk=pk)).first
_drawn = LocMemCache("pictures", {"OPTIONS": {"MAX_ENTRIES": 24}})
# One thread, since the allocator keeps megabytes for each that has ever drawn.
_painter = ThreadPoolExecutor(1, "painter")
FOLD_FROM = 150  # characters


@composes(Kind.OPENING)
def opening(reader: Reader) -> list[Letter]:
    bout, fight = reader.bout, reader.bout.fight
    view = secrets.view(bout, reader.player)
    facts = (
        [_("Time per round: {time}.").format(time=duration(fight.round_time))] if fight.campaign_id else []
    )
    if bout.gms:
        facts.append(
            _("GM, who sees all orders: {names}.").format(names=", ".join(gm.name for gm in bout.gms))
        )
    if bout.game.rolls_dice(view):
        facts.append(
            format_html(
                _("🎲 SHA-256 of the dice seed: {hash}"), hash=wording.code(seed_hash(fight.first_seed))
            )
        )
    title = format_html("🔔 <b>{}</b>", reader.reporter.title())
    return [
        _with_prompt(reader, [title, *reader.reporter.opening(view), lines(*facts)], Played(view, [], view))
    ]


@composes(Kind.REPORT)
def report(reader: Reader) -> list[Letter]:
    bout, letters = reader.bout, []
    if round := _round(bout.fight.pk, reader.facts.get("played", 0)):
        played = secrets.played(bout, reader.player, round)
        title = (
            _("Round {round}: what happened").format(round=round.number)
            if round.number
            else wording.round_name(0)
            if played.after.ending
            else _("The fighters are ready")
        )
        letters.append(_with_prompt(reader, [wording.bold(title), *reader.reporter.story(played)], played))
    if reader.is_current and bout.state.ending:
        letters.append(last_letter(reader))
    return letters


@composes(Kind.PROMPT)
def prompt(reader: Reader) -> list[Letter]:
    if not reader.is_current or reader.bout.state.ending:
        return []
    view = secrets.view(reader.bout, reader.player)
    return [_with_prompt(reader, [], Played(view, [], view))]


def _with_prompt(reader: Reader, story: list[SafeString], played: Played) -> Letter:
    bout, fight = reader.bout, reader.bout.fight
    letter = Letter(
        "", story=[part for part in story if part], picture=_picture(reader, played), topic=reader.topic
    )
    if not reader.is_current or bout.state.ending:
        return replace(letter, text=wording.bold(wording.fight_name(fight)))
    letter = replace(letter, about=wording.about_fight(fight.pk))
    if reader.player:
        try:
            pad = FightPad(bout, reader.player)
        except Denied:
            return replace(letter, text=public_status(bout, reader.player)[0])
        text, buttons = pad.present()
        unsaid = [part for part in letter.story if part not in text]  # a prompt may say how they stand
        letter = replace(letter, story=unsaid, text=text, buttons=buttons, asks_round=fight.round)
        if reader.reporter.PRIVATE_PICTURES:
            letter = _folded(letter)
        return _with_hint(reader, letter, played, pad.seat)
    text, buttons = public_status(bout, reader.campaign)
    return replace(letter, text=text, buttons=buttons)


def _folded(letter: Letter) -> Letter:
    """He orders by the picture, so a long story must not stand between it and the buttons."""
    told = "\n\n".join(letter.story[1:])
    if len(plain(told)) < FOLD_FROM or "<blockquote" in told or len(messages(letter)) > 1:
        return letter
    return replace(letter, story=[f"{letter.story[0]}\n<blockquote expandable>{told}</blockquote>"])


def _with_hint(reader: Reader, letter: Letter, played: Played, seat: int) -> Letter:
    player = reader.player
    hints = reader.reporter.hints(played, seat) if player and player.wants_hints else {}
    for name, hint in hints.items():
        if player and (key := f"{reader.bout.fight.system} {name}") not in player.hints_seen:
            hinted = replace(letter, hint=format_html("💡 <i>{}</i>", hint))
            if any(message.hint for message in messages(hinted)):
                reader.hint_shown = key
                return hinted
    return letter


def _picture(reader: Reader, played: Played) -> bytes | None:
    reporter, bout = reader.reporter, reader.bout
    seat = bout.seat_of(reader.player)
    if seat and reporter.PRIVATE_PICTURES:
        draw = partial(reporter.picture, played, seat.number)
    else:
        draw = partial(reporter.picture, _public(bout, played), None)
        if reader.notice.kind == Kind.REPORT:
            # The same report goes to several chats at once, so the first to draw it serves the others.
            key = f"{bout.fight.pk}:{bout.fight.started_at.timestamp()}:{reader.notice.revision}:{language()}"
            draw = partial(_drawn.get_or_set, key, draw)
    return _painter.submit(translation.override(language())(draw)).result()


def _public(bout: Bout, played: Played) -> Played:
    return Played(
        secrets.view(bout, None, played.before), played.events, secrets.view(bout, None, played.after)
    )
