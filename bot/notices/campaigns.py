"""What a campaign's GM is sent outside its fights."""

from django.utils.html import format_html
from django.utils.translation import gettext as _

from bot.letters import Letter, button
from bot.notices.reader import Reader, composes
from combat.models import Character, Notice
from combat.reports.reporters import REPORTERS
from combat.reports.times import duration
from combat.reports.words import lines, paragraphs
from combat.services import logins


@composes(Notice.Kind.LOGIN_LINK)
def login_link(reader: Reader) -> list[Letter]:
    """The link is made as it is sent, so the outbox never holds it."""
    if reader.player is None or not logins.may_enter(reader.player):
        return []
    about = _("🎩 Your link to the GM's desk. It works once, and lasts {time}. Do not pass it on.")
    local = _(
        "This address is local: it opens only on the computer that runs me, or on its network."
        " To open it from anywhere, the server's owner puts it behind an HTTPS proxy or a tunnel"
        " and sets PUNCHCITY_URL to the public address."
    )
    link = format_html("{}", logins.link(reader.player))
    text = paragraphs(
        lines(about.format(time=duration(logins.CHAT_LINK_LASTS)), link), logins.address_is_local() and local
    )
    return [Letter(text)]


@composes(Notice.Kind.SHEET_WAITS)
def sheet_waits(reader: Reader) -> list[Letter]:
    waiting = Character.objects.filter(status=Character.Status.WAITING, pk=reader.facts["character"])
    character = waiting.filter(campaign__gms__chat_id=reader.notice.chat_id).first()
    if character is None or character.campaign is None:
        return []
    text = paragraphs(
        _("🙋 {player} asks to join “{campaign}”.").format(
            player=character.player, campaign=character.campaign
        ),
        lines(
            format_html("<b>{}</b> · {}", character.name, character.get_system_display()),
            REPORTERS[character.system].sheet(
                character.sheet, character.campaign.content_for(character.system)
            ),
        ),
    )
    answers = [
        button(_("Approve"), "judge", character.pk, 1, style="success"),
        button(_("Turn down"), "judge", character.pk, 0),
    ]
    return [Letter(text, [answers])]
