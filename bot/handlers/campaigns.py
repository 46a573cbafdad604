"""Claiming a campaign, joining one, and the way to the GM's desk."""

from django.core import signing
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from bot import links, routes, wording
from bot.handlers.challenges import replied_to
from bot.inbox import ranks
from bot.letters import Button, button
from bot.talk import Talk
from combat.engine.games import GAMES
from combat.models import Campaign, Character, Notice, Player
from combat.reports.reporters import REPORTERS
from combat.reports.words import lines, paragraphs
from combat.services import Denied, campaigns, characters, logins, notices

ranks.commands.add("/campaign")
MOST_LISTED = 30


@routes.command("campaign", "group", gettext_noop("This group's campaign: join it or run it"), place=39)
def in_group(talk: Talk) -> None:
    campaign, player, other = talk.campaign, talk.player, replied_to(talk)
    if other and campaign.gms.contains(player) and not campaign.gms.contains(other):
        text = _("{name} would be a GM here, with all the rights that you have.").format(name=other.name)
        talk.reply(text, [[button(_("🎩 Appoint"), "appoint", other.pk, _seal("gm", campaign.pk, other.pk))]])
        return
    news, is_admin = "", ranks.is_admin(talk.update)
    if (is_admin or player.is_owner) and campaigns.claim(campaign, player):
        news = _(
            "🎩 {name}, you are now this campaign's GM. To add another, reply to their message with /campaign."
        )
    elif not campaign.gms.exists():
        news = (
            _("Telegram has not told me whether you are an administrator here. Try again in a minute.")
            if is_admin is None
            else _(
                "This campaign has no GM yet. An administrator of the group becomes one by sending /campaign."
            )
        )
    rows = [[Button(_("🙋 Join the campaign"), url=links.deep_link("campaign", _key(campaign)))]]
    if campaign.gms.contains(player):
        rows.append([Button(_("🎩 The GM's desk"), url=links.deep_link("desk"))])
    talk.reply(paragraphs(news.format(name=player.name), _card(campaign)), rows)


def _card(campaign: Campaign) -> SafeString:
    gms = ", ".join(gm.name for gm in campaign.gms.all())
    party = campaign.characters.filter(status=Character.Status.ACTIVE).select_related("player").order_by("pk")
    return lines(
        wording.bold(campaign.name),
        gms and _("Run by: {names}").format(names=gms),
        *(
            f"👤 {each.name} · {each.get_system_display()} · {each.player.name}"
            for each in party[:MOST_LISTED]
        ),
    )


@routes.tap("appoint", anywhere=True)
def appoint(talk: Talk, player_id: int, seal: str) -> None:
    campaign = talk.campaign
    campaigns.check_gm(campaign, talk.player)
    other = Player.objects.filter(pk=player_id).exclude(chat_id=None).first()
    if other is None or seal != _seal("gm", campaign.pk, player_id):
        raise routes.stale()
    campaigns.set_gms(campaign, {*campaign.gms.all(), other})
    desk = Button(_("🎩 The GM's desk"), url=links.deep_link("desk"))
    talk.show(_("🎩 {name} is now a GM of this campaign.").format(name=other.name), [[desk]])


def _seal(*facts: object) -> str:
    """What nobody can forge, so that only those who saw a button can use it."""
    return signing.Signer(salt="campaign").signature(repr(facts))[:16]


def _key(campaign: Campaign) -> str:
    return f"{campaign.pk}-{_seal('join', campaign.pk)}"


def _campaign(key: str) -> Campaign:
    number = key.partition("-")[0]
    if number.isdecimal() and len(number) < 18:
        campaign = Campaign.objects.filter(pk=int(number), admission=Campaign.Admission.ALLOWED).first()
        if campaign and key == _key(campaign):
            return campaign
    raise Denied(_("This invitation no longer works. Send /campaign in the group for a new one."))


@routes.link("campaign")
def invited(talk: Talk, key: str) -> None:
    campaign, player = _campaign(key), talk.player
    here = list(campaign.characters.filter(player=player).order_by("pk"))
    free = [
        game for game in GAMES if not any(c.system == game and c.status in campaigns.IN_PLAY for c in here)
    ]
    own = characters.own(player).filter(system__in=free).exclude(copies__in=here)
    rows = [[button(f"👤 {each.name} · {each.get_system_display()}", "enrol", key, each.pk)] for each in own]
    for system in free:
        if all(each.system != system for each in own):
            label = _("✨ A ready character · {game}").format(game=REPORTERS[system].title())
            rows.append([button(label, "enrol_ready", key, system)])
    text = paragraphs(
        wording.bold(campaign.name),
        lines(
            *(f"👤 {each.name} · {each.get_system_display()} · {each.get_status_display()}" for each in here)
        ),
        free and _("Whom do you bring? The campaign keeps its own copy, with its own gear and Continues."),
        free and _("To make a new character first, send /new and then refresh this list."),
    )
    talk.show(text, [*rows, [button(_("🔄 Refresh the list"), "invited", key)]] if free else [])


routes.tap("invited")(invited)


@routes.tap("enrol")
def enrol(talk: Talk, key: str, character_id: int) -> None:
    original = characters.own(talk.player).filter(pk=character_id).first()
    if original is None:
        raise routes.stale()
    campaign = _campaign(key)
    copy = campaigns.enrol(campaign, original)
    news = (
        _("⏳ {name} waits for the GM's approval in “{campaign}”. I will tell you the answer.")
        if copy.status == Character.Status.WAITING
        else _("✅ {name} is now in play in “{campaign}”.")
    )
    talk.show(paragraphs(news.format(name=copy.name, campaign=campaign), _sheet(copy)))


@routes.tap("enrol_ready")
def enrol_ready(talk: Talk, key: str, system: str) -> None:
    if system not in GAMES:
        raise routes.stale()
    name = talk.user.first_name if talk.user else ""
    enrol(talk, key, characters.create(talk.player, system, name, GAMES[system].ready_sheet()).pk)


def _sheet(character: Character) -> SafeString:
    content = character.campaign.content_for(character.system) if character.campaign else {}
    return REPORTERS[character.system].sheet(character.sheet, content)


@routes.command("campaign", "private", gettext_noop("My characters in campaigns"), place=39)
def in_private(talk: Talk) -> None:
    his = talk.player.characters.exclude(campaign=None).select_related("campaign").order_by("campaign", "pk")
    sheets = [
        lines(
            format_html("<b>{}</b> · {} · {}", each.name, each.campaign, each.get_status_display()),
            _sheet(each),
        )
        for each in his
    ]
    talk.reply(paragraphs(*sheets, _("To join a campaign or to run one, send /campaign in its group.")))


@routes.tap("judge")
def judge(talk: Talk, character_id: int, approved: int) -> None:
    character = campaigns.judge(character_id, talk.player, approved=bool(approved))
    text = _("✅ Approved: {name}.") if approved else _("🚫 Turned down: {name}.")
    talk.show(text.format(name=character.name))


@routes.command("admin", "private", gettext_noop("Open the GM's desk"), place=80)
def admin(talk: Talk) -> None:
    if not logins.may_enter(talk.player):
        talk.reply(
            _(
                "The desk is for GMs. To become one, send /campaign in a group that you administer."
                " Your Telegram id, should the server's owner ask for it, is {id}."
            ).format(id=talk.chat_id)
        )
        return
    notices.store([Notice(chat_id=talk.chat_id, kind=Notice.Kind.LOGIN_LINK)])


@routes.link("desk")
def to_the_desk(talk: Talk, rest: str) -> None:
    admin(talk)
