"""Handing a player what is stored about him, and erasing it."""

import msgspec
from django.utils.translation import gettext as _

from bot import routes, wording
from bot.letters import Letter, button
from bot.models import Post, Question
from bot.talk import Talk
from combat.reports.words import lines, paragraphs
from combat.services import Denied
from combat.services.privacy import erasing, exporting


@routes.tap("data")
def data(talk: Talk) -> None:
    text = _("I keep your Telegram id and name, your settings, characters and loadouts, and your fights.")
    rows = [
        [button(_("📄 Send me a copy"), "export")],
        [button(_("🗑 Erase it all…"), "erase")],
        [button(_("↩️ Back"), "settings")],
    ]
    talk.show(text, rows)


@routes.command("export", "private")
@routes.tap("export")
def export(talk: Talk) -> None:
    stored = exporting.export(talk.player) | {"drafts": list(talk.player.drafts.values("subject", "path"))}
    content = msgspec.json.format(msgspec.json.encode(stored))
    text = lines(_("This is what I keep about you. It has your secret loadouts, so mind who sees it."))
    talk.send(Letter(text, document=("punchcity.json", content)))


@routes.command("erase", "private")
@routes.tap("erase")
def ask(talk: Talk) -> None:
    text = paragraphs(
        wording.bold(_("Erase everything about you? This cannot be undone.")),
        _(
            "Your characters, loadouts, settings and solo fights go, and you yield your running fights."
            " Others keep their fights with you, without your name or words."
        ),
        _("I forget who you are at once, so I cannot tell you when the last fight is cleared."),
        _("Messages that are already in Telegram stay there."),
    )
    sure = button(_("🗑 Yes, erase everything"), "erased", talk.player.pk, style="danger")
    talk.show(text, [[button(_("No, keep it"), "settings")], [sure]])


@routes.tap("erased")
def erase(talk: Talk, player_id: int) -> None:
    """The answer is a note, since a message would store his id again."""
    player = talk.known_player
    if player is None or player.pk != player_id:
        raise Denied(_("That is erased already."))
    player.drafts.all().delete()
    Question.objects.filter(player=player).delete()
    Post.objects.filter(chat_id=talk.chat_id).delete()
    if erasing.erase(player):
        talk.note(_("Everything about you is erased. If you write to me again, you start afresh."))
    else:
        talk.note(
            _(
                "Your Telegram id, characters and settings are erased. I am still clearing your fights, which"
                " usually takes under a minute. If you write to me again, you start afresh."
            )
        )
