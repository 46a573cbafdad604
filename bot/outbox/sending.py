"""One message to Telegram, and what to do about each way in which it can be refused."""

import logging
import warnings
from typing import Any

from django.utils.html import escape
from msgspec.structs import replace
from telegram import Bot, InputFile
from telegram.error import BadRequest

from bot.letters import Button, Letter, fits, whole
from bot.models import Post
from combat.reports.words import plain

log = logging.getLogger(__name__)
warnings.filterwarnings("ignore", "Please use 'Bot.(send|edit)")

NO_PREVIEW = {"is_disabled": True}


async def _call(bot: Bot, method: str, chat_id: int, letter: Letter, **fields: Any) -> Any:
    """In plain data: building the library's objects, and parsing the echo, takes longer than the call."""
    rows = [[_key(button) for button in row] for row in letter.buttons if row]
    fields |= {
        "chat_id": chat_id,
        "parse_mode": "HTML",
        "reply_markup": {"inline_keyboard": rows} if rows else None,
    }
    return await bot.do_api_request(method, fields)


def _key(button: Button) -> dict[str, str]:
    fields = {"text": button.label, "callback_data": button.data, "url": button.url, "style": button.style}
    return {name: value for name, value in fields.items() if value is not None}


async def send(bot: Bot, chat_id: int, letter: Letter, *, silent: bool) -> int:
    fields: dict[str, Any] = {"message_thread_id": letter.topic, "disable_notification": silent or None}
    if letter.reply_to:
        fields["reply_parameters"] = {"message_id": letter.reply_to, "allow_sending_without_reply": True}
    if letter.picture:
        method = "sendPhoto"
        fields |= {"photo": InputFile(letter.picture, "round.png"), "caption": whole(letter)}
    elif letter.document:
        method, (name, content) = "sendDocument", letter.document
        fields |= {"document": InputFile(content, name), "caption": whole(letter)}
    else:
        method = "sendMessage"
        fields |= {"text": whole(letter), "link_preview_options": NO_PREVIEW}
    return int((await _call(bot, method, chat_id, letter, **fields))["message_id"])


async def edit(bot: Bot, chat_id: int, letter: Letter, post: Post | None) -> bool:
    """False if it must be sent anew."""
    text = whole(replace(letter, story=[post.story])) if post else whole(letter)
    is_photo = bool(post and post.is_photo)
    if not fits(text, caption=is_photo):
        return False
    fields: dict[str, Any] = {"message_id": post.message_id if post else letter.message_id}
    try:
        if is_photo:
            await _call(bot, "editMessageCaption", chat_id, letter, caption=text, **fields)
        else:
            await _call(
                bot, "editMessageText", chat_id, letter, text=text, link_preview_options=NO_PREVIEW, **fields
            )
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
