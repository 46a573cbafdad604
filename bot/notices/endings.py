"""A finished fight's last message."""

from django.utils.html import format_html
from django.utils.translation import gettext as _

from bot import wording
from bot.letters import Keyboard, Letter, button
from bot.notices.reader import Reader
from bot.pads.fight import best_key
from combat.reports.endings import ending
from combat.reports.words import paragraphs
from combat.services import fights, secrets
from combat.services.bout import Bout


def last_letter(reader: Reader) -> Letter:
    bout, fight = reader.bout, reader.bout.fight
    rounds = [
        secrets.played(bout, None, round) for round in fight.rounds.filter(number__gt=0).order_by("number")
    ]
    view = secrets.view(bout, None)
    seed = bout.game.rolls_dice(view) and secrets.published_seed(fight)
    text = paragraphs(
        ending(view),
        rounds and reader.reporter.summary(rounds),
        _spared(bout) and _("It was a friendly fight, so GAME OVER takes nobody's character."),
        seed and format_html(_("🎲 The dice seed: {seed}"), seed=wording.code(seed)),
    )
    return Letter(
        text,
        _after_fight(reader),
        about=wording.about_fight(fight.pk),
        asks_round=fight.round,
        topic=reader.topic,
    )


def _spared(bout: Bout) -> bool:
    """Whether a character would have been lost, had the fight been a lasting one."""
    sheets = (bout.game.sheet_after(bout.state, seat.number, {}) for seat in bout.seats if seat.player)
    return not bout.fight.lasting and None in sheets


def _after_fight(reader: Reader) -> Keyboard:
    bout, fight = reader.bout, reader.bout.fight
    rows = [[button(_("🔁 Rematch"), "rematch", fight.pk, style="primary")]]
    if level := fights.sparring_level(fight):
        harder = [button(_("😈 A stronger opponent"), "spar", fight.system, "strong")]
        rows += [
            harder if level == "gentle" else [],
            [button(_("📨 Invite a friend"), "invite", fight.system)],
        ]
    elif any(seat.rating_change is not None for seat in bout.seats):
        rows.append([button(_("🏅 Ranking"), "top")])
    looks_back = reader.player and bout.game.best_reply and bout.state.ending.reason == "knockout"
    best = best_key(fight.pk, fight.round - 1) if looks_back else []
    return [*rows, best, [button(_("📄 Fight file"), "file", fight.pk)]]
