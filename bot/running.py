"""The bot's process: one inbox and one courier, and only one such process."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress

from django.conf import settings
from django.db import connection
from django.utils import translation
from filelock import FileLock, Timeout
from telegram import Bot, BotCommand, BotCommandScopeAllGroupChats, BotCommandScopeAllPrivateChats
from telegram.error import InvalidToken, TelegramError

from bot import links, routes
from bot.inbox.polling import Inbox
from bot.outbox.courier import Courier
from bot.transport import make_bot
from combat.services import notices
from combat.services.spells import Spell

log = logging.getLogger(__name__)

LOCK_KEY = 0x50554E4348  # any number that no other program on this database uses
ALREADY_RUNNING = "Another Punch City bot is already running on this data. Stop it first."


class CannotRun(Exception):
    """One line for whoever started the bot."""


async def run(token: str, api_url: str, started: Callable[[str], None] = lambda username: None) -> None:
    bot = make_bot(token, api_url)
    courier = Courier(bot)
    try:
        with FileLock(settings.DATA / f"bot-{token.partition(':')[0][:20]}.lock", blocking=False):
            await _introduce(bot)
            async with asyncio.TaskGroup() as tasks:
                if connection.vendor == "postgresql":
                    has_lock = asyncio.Event()
                    tasks.create_task(_listen(courier, has_lock))
                    await has_lock.wait()
                tasks.create_task(courier.run())
                tasks.create_task(Inbox(bot, courier).run())
                tasks.create_task(_register_commands(bot))
                log.info("@%s is listening", bot.username)
                started(bot.username)
    except* Timeout:
        raise CannotRun(ALREADY_RUNNING) from None
    except* InvalidToken:
        raise CannotRun("Telegram rejects TELEGRAM_BOT_TOKEN. Copy it again from @BotFather.") from None
    finally:
        await bot.request.shutdown()


async def _introduce(bot: Bot) -> None:
    away = Spell("Telegram cannot be reached, and TELEGRAM_PROXY may help", "Telegram is reached")
    while True:
        try:
            links.username = (await bot.get_me()).username or ""
            away.end()
            return
        except InvalidToken:
            raise
        except TelegramError as error:
            away.begin(error)
            await asyncio.sleep(2)


async def _register_commands(bot: Bot) -> None:
    scopes = {"private": BotCommandScopeAllPrivateChats(), "group": BotCommandScopeAllGroupChats()}
    for language, code in (("en", None), ("ru", "ru")):
        for where, scope in scopes.items():
            with translation.override(language):
                menu = [BotCommand(name, about) for name, about in routes.menu(where)]
            with suppress(TelegramError):  # the menu is a convenience, and the next start sets it again
                await bot.set_my_commands(menu, scope, code)


async def _listen(courier: Courier, has_lock: asyncio.Event) -> None:
    """Hold PostgreSQL's lock on being the bot, and hear of notices that other processes store."""
    import psycopg  # a process on SQLite is 8 MiB lighter without it

    options = connection.get_connection_params()
    options = {key: value for key, value in options.items() if key not in ("cursor_factory", "context")}
    while True:
        try:
            async with await psycopg.AsyncConnection.connect(autocommit=True, **options) as database:
                await database.execute("SET lock_timeout = '3s'")
                await database.execute("SELECT pg_advisory_lock(%s)", [LOCK_KEY])
                await database.execute(f"LISTEN {notices.CHANNEL}")
                has_lock.set()
                async for note in database.notifies():
                    if notices.couriers:
                        courier.wake([int(note.payload)])
        except psycopg.errors.LockNotAvailable:
            raise Timeout(ALREADY_RUNNING) from None
        except psycopg.OperationalError:
            await asyncio.sleep(1)
