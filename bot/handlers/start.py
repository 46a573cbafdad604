"""`/start`, `/help`, and an answer to whatever nothing else took."""

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop
from telegram.ext import CallbackQueryHandler, MessageHandler, filters

from bot import links, routes
from bot.handlers import lateness, new, rules, settings
from bot.letters import Button, button
from bot.talk import Talk
from combat.reports.words import lines, paragraphs

NEW = filters.UpdateType.MESSAGE


@routes.command("start", "private")
def start(talk: Talk) -> None:
    talk.player  # noqa: B018  # from now on we can write to him
    prefix, _separator, rest = talk.argument.partition("_")
    if prefix in routes.links:
        routes.links[prefix](talk, rest)
        return
    text = paragraphs(
        _(
            "👊 This is Punch City: fights by post. Each fighter sends me a secret order, and I play out the round."
        ),
        _("Try a fight against the computer. You get a ready character, and I explain the rules as we go."),
    )
    rows = [
        [button(_("🥊 A duel: one on one"), "spar", "duel", "gentle", style="primary")],
        [button(_("🎲 A brawl: a map and dice"), "spar", "brawl", "gentle")],
        [button(_("📨 Invite a friend"), "invite", "duel"), button(_("❓ How to play"), "help")],
    ]
    talk.reply(text, rows)


@routes.tap("go_to", anywhere=True)
def go_to(talk: Talk, screen: str) -> None:
    """Opens a screen in a new message, so that the tapped one stays as it is."""
    screens: dict[str, routes.Handler] = {"rules": rules.index}
    if talk.is_private:
        screens |= {"absence": lateness.absence, "settings": settings.show, "new": new.choose_game}
    if screen not in screens:
        raise routes.stale()
    screens[screen](talk.apart())


def _commands(where: routes.Where) -> SafeString:
    return lines(*(f"/{name} — {about}" for name, about in routes.menu(where)))


@routes.command("help", "private", gettext_noop("How to play"), place=90)
@routes.tap("help")
def help_in_private(talk: Talk) -> None:
    how = _(
        "Each round, tap the buttons or type your order here. You can change it until the round is played."
    )
    rows = [
        [button(_("🤖 Fight the computer"), "spars"), button(_("📚 Rules"), "go_to", "rules")],
        [
            button(_("📨 Invite to a duel"), "invite", "duel"),
            button(_("📨 Invite to a brawl"), "invite", "brawl"),
        ],
        [button(_("➕ New character"), "go_to", "new"), button(_("⚙️ Settings"), "go_to", "settings")],
    ]
    talk.reply(paragraphs(how, _commands("private"), lines(_("In a group:"), _commands("group"))), rows)


@routes.command("help", "group", gettext_noop("How to play"), place=90)
@routes.command("start", "group")
def help_in_group(talk: Talk) -> None:
    how = _(
        "👊 Call a fight here, and send me your orders in private. I post each round's report to this group."
    )
    rows = [
        [button(_("🥊 Call a duel"), "invite", "duel"), button(_("🎲 Gather a brawl"), "invite", "brawl")],
        [button(_("📚 Rules"), "go_to", "rules"), button(_("🏅 Ranking"), "top")],
        [Button(_("Open the chat"), url=links.deep_link("hello"))],
    ]
    talk.reply(paragraphs(how, _commands("group")), rows)


@routes.on(MessageHandler, last=True, filters=NEW & filters.ChatType.PRIVATE & ~filters.StatusUpdate.ALL)
def not_understood(talk: Talk) -> None:
    if not talk.text:
        talk.reply(_("I read only text and buttons. See /help."))
    elif _command(talk) in {each.name for each in routes.commands}:
        talk.reply(_("This works only in a group. Add me to one, and send it there."))
    else:
        talk.reply(_("I do not know that command. See /help."))


@routes.on(MessageHandler, last=True, filters=NEW & filters.ChatType.GROUPS & filters.COMMAND)
def wrong_place(talk: Talk) -> None:
    addressee = talk.text.split()[0].partition("@")[2]
    if addressee.lower() in ("", links.username.lower()) and _command(talk) in {
        each.name for each in routes.commands
    }:
        link = Button(_("Open the chat"), url=links.deep_link("hello"))
        talk.reply(_("This works only in our private chat."), [[link]])


def _command(talk: Talk) -> str:
    return talk.text.split()[0].partition("@")[0].removeprefix("/").lower()


@routes.on(CallbackQueryHandler, last=True)
def unknown_button(talk: Talk) -> None:
    raise routes.stale()
