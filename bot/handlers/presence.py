"""Telegram's news of chats: blocks, removals, and groups that move."""

from telegram import ChatMemberRestricted, User
from telegram.constants import ChatMemberStatus
from telegram.ext import ChatMemberHandler, MessageHandler, filters

from bot import routes
from bot.handlers.start import help_in_group
from bot.talk import Talk
from combat.models import Player
from combat.services import membership, presence

GONE = (ChatMemberStatus.BANNED, ChatMemberStatus.LEFT)


@routes.on(ChatMemberHandler)
def our_place_changed(talk: Talk) -> None:
    change = talk.update.my_chat_member
    assert change
    if change.new_chat_member.status in GONE:
        presence.lost(talk.chat_id)
    elif talk.is_private:
        if talk.known_player and not talk.known_player.reachable:
            presence.found(talk.known_player)
    elif talk.known_campaign:
        presence.group_found(talk.known_campaign)
    elif change.old_chat_member.status in GONE and change.chat.type != change.chat.CHANNEL:
        help_in_group(talk)


@routes.on(MessageHandler, filters=filters.StatusUpdate.LEFT_CHAT_MEMBER)
def someone_left(talk: Talk) -> None:
    assert talk.message and talk.message.left_chat_member
    _left(talk, talk.message.left_chat_member)


@routes.on(ChatMemberHandler, chat_member_types=ChatMemberHandler.CHAT_MEMBER)
def someones_place_changed(talk: Talk) -> None:
    """A big group posts no word of leavers, and tells only a bot that administers it."""
    assert talk.update.chat_member
    member = talk.update.chat_member.new_chat_member
    if member.status in GONE or (isinstance(member, ChatMemberRestricted) and not member.is_member):
        _left(talk, member.user)
    elif talk.known_campaign:
        membership.restore(talk.known_campaign, [member.user.id])


@routes.on(MessageHandler, filters=filters.StatusUpdate.NEW_CHAT_MEMBERS)
def someone_came(talk: Talk) -> None:
    assert talk.message
    if talk.known_campaign:
        membership.restore(talk.known_campaign, [user.id for user in talk.message.new_chat_members])


def _left(talk: Talk, user: User) -> None:
    if talk.known_campaign and (player := Player.objects.filter(chat_id=user.id).first()):
        presence.left(talk.known_campaign, player)


@routes.on(MessageHandler, filters=filters.StatusUpdate.MIGRATE)
def group_moved(talk: Talk) -> None:
    assert talk.message
    presence.group_moved(
        talk.message.migrate_from_chat_id or talk.chat_id, talk.message.migrate_to_chat_id or talk.chat_id
    )
