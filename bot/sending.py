"""One message to Telegram, and what to do about each way in which it can be refused."""

import logging
from typing import Any

from django.utils.html import escape
from msgspec.structs import replace
from telegram import Bot, InlineKeyboardButton, InlineKeyboardMarkup, LinkPreviewOptions, ReplyParameters
from telegram.constants import ParseMode
from telegram.error import BadRequest

from bot.letters import Letter, fits, whole
from bot.models import Post
from combat.reports.words import plain

log = logging.getLogger(__name__)

NO_PREVIEW = LinkPreviewOptions(is_disabled=True)


def _common(chat_id: int, letter: Letter) -> dict[str, Any]:
    rows = [
        [InlineKeyboardButton(key.label, callback_data=key.data, url=key.url, style=key.style) for key in row]
        for row in letter.buttons
        if row
    ]
    return {
        "chat_id": chat_id,
        "parse_mode": ParseMode.HTML,
        "reply_markup": InlineKeyboardMarkup(rows) if rows else None,
    }


async def send(bot: Bot, chat_id: int, letter: Letter, *, silent: bool) -> int:
    options: dict[str, Any] = _common(chat_id, letter) | {
        "message_thread_id": letter.topic,
        "disable_notification": silent or None,
    }
    if letter.reply_to:
        options["reply_parameters"] = ReplyParameters(letter.reply_to, allow_sending_without_reply=True)
    if letter.picture:
        message = await bot.send_photo(
            photo=letter.picture, filename="round.png", caption=whole(letter), **options
        )
    elif letter.document:
        name, content = letter.document
        message = await bot.send_document(document=content, filename=name, caption=whole(letter), **options)
    else:
        message = await bot.send_message(text=whole(letter), link_preview_options=NO_PREVIEW, **options)
    return message.message_id


async def edit(bot: Bot, chat_id: int, letter: Letter, post: Post | None) -> bool:
    """False if it must be sent anew."""
    text = whole(replace(letter, story=[post.story])) if post else whole(letter)
    is_photo = bool(post and post.is_photo)
    if not fits(text, caption=is_photo):
        return False
    options: dict[str, Any] = _common(chat_id, letter) | {
        "message_id": post.message_id if post else letter.message_id
    }
    try:
        if is_photo:
            await bot.edit_message_caption(caption=text, **options)
        else:
            await bot.edit_message_text(text=text, link_preview_options=NO_PREVIEW, **options)
    except BadRequest as error:
        return says(error, "not modified")
    return True


def says(error: BadRequest, *phrases: str) -> bool:
    return any(phrase in error.message.lower() for phrase in phrases)


def means_unreachable(error: BadRequest) -> bool:
    return says(error, "chat not found", "rights to send text")


def means_topic_gone(error: BadRequest) -> bool:
    return says(error, "thread not found", "topic_closed", "topic_deleted")


def plainer(letter: Letter, error: BadRequest) -> Letter | None:
    """The next thing to try after a refusal, or None if there is nothing left."""
    if letter.topic and means_topic_gone(error):
        return replace(letter, topic=None, reply_to=None)
    if not says(error, "rights to send"):
        log.error("Telegram refused a message: %s", error.message.partition(":")[0])
    if letter.picture and not says(error, "parse entities"):
        return replace(letter, picture=None) if whole(letter) else None
    bare = str(escape(plain(whole(letter))))
    if bare != whole(letter):
        return replace(letter, text=bare, story=[], hint="")
    return replace(letter, buttons=[]) if letter.buttons else None
