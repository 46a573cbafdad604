"""Whether a sender administers the group. Telegram is asked before the handler's transaction opens."""

from contextlib import suppress
from typing import Any

from telegram import Bot, Update
from telegram.constants import ChatMemberStatus
from telegram.error import TelegramError

ANSWER = "sender_is_admin"

commands: set[str] = set()  # those whose handlers call `is_admin`


async def look_up(bot: Bot, update: Any) -> None:
    """Add the answer to a raw update that needs it."""
    match update:
        case {"message": {"text": str(text), "chat": {"id": int(chat)}, "from": {"id": int(user)}}}:
            if chat < 0 and text.lower().startswith(tuple(commands)):
                with suppress(TelegramError):
                    member = await bot.get_chat_member(chat, user, read_timeout=3)
                    update[ANSWER] = member.status in (ChatMemberStatus.OWNER, ChatMemberStatus.ADMINISTRATOR)


def is_admin(update: Update) -> bool | None:
    """None if Telegram gave no answer."""
    return update.api_kwargs.get(ANSWER)
