"""What can be wrong with a server, and how to mend it. The checks change nothing."""

import asyncio
import shutil
from collections.abc import Iterator
from datetime import timedelta
from typing import Any, Literal, NamedTuple
from urllib.parse import urlsplit

import aiohttp
from django.conf import settings
from django.core.management import CommandError
from kombu.exceptions import ChannelError
from telegram.error import InvalidToken, TelegramError

from bot.transport import make_bot, trusted
from combat.models import Fight, Player, Pulse
from combat.services import logins
from punchcity import database
from punchcity.backups import saving
from punchcity.celery import QUICK, app

PATIENCE = 10.0  # seconds
LEAST_ROOM = 200 * 2**20
BACKUP_OVERDUE = timedelta(hours=26)


class Finding(NamedTuple):
    verdict: Literal["ok", "note", "FAIL"]
    subject: str
    words: str


def examine(*, delete_webhook: bool = False) -> Iterator[Finding]:
    yield from asyncio.run(_telegram(delete_webhook))
    broker, tasks_wait = _broker()
    yield broker
    stored = list(_database())
    yield from stored
    if all(finding.verdict == "ok" for finding in stored):
        yield from _parts(tasks_wait)
        yield _fights()
        yield _owner()
    yield _backups()
    yield _disk()
    yield asyncio.run(_address())


async def _telegram(delete_webhook: bool) -> list[Finding]:
    if not settings.TELEGRAM_BOT_TOKEN:
        mend = "Get one from @BotFather, and put it in .env as TELEGRAM_BOT_TOKEN."
        if settings.PLAYGROUND:
            return [Finding("note", "token", f"There is none, so `punchcity` runs the playground. {mend}")]
        return [Finding("FAIL", "token", f"There is none. {mend}")]
    bot = make_bot(settings.TELEGRAM_BOT_TOKEN, settings.TELEGRAM_API_URL)
    way = "through the proxy" if settings.TELEGRAM_PROXY else "with no proxy"
    reached = Finding("ok", "proxy", f"Telegram answers {way}.")
    try:
        me = await bot.get_me(read_timeout=PATIENCE)
        if delete_webhook:
            await bot.delete_webhook()
        hook = (await bot.get_webhook_info(read_timeout=PATIENCE)).url
    except InvalidToken:
        mend = "Telegram rejects TELEGRAM_BOT_TOKEN. Copy it again from @BotFather."
        return [reached, Finding("FAIL", "token", mend)]
    except TelegramError as error:
        mend = (
            "Check the address, port and password in TELEGRAM_PROXY."
            if settings.TELEGRAM_PROXY
            else "Check the network. If Telegram is blocked here, set TELEGRAM_PROXY."
        )
        return [Finding("FAIL", "proxy", f"Telegram does not answer {way} ({error}). {mend}")]
    finally:
        await bot.request.shutdown()
    webhook = Finding("ok", "webhook", "There is none.")
    if hook:  # the rest of its address may be a secret
        mend = "If that program is no longer needed, run `punchcity doctor --delete-webhook`."
        webhook = Finding("FAIL", "webhook", f"The bot's messages go to {urlsplit(hook).hostname}. {mend}")
    return [reached, Finding("ok", "token", f"The bot is @{me.username}."), webhook]


def _broker() -> tuple[Finding, bool]:
    """And whether tasks are waiting for a worker."""
    if not settings.REDIS_URL:
        return Finding("ok", "broker", "One process needs none."), False
    try:
        with app.connection_for_write(settings.REDIS_URL) as broker:
            channel: Any = broker.default_channel
            waiting = channel.queue_declare(QUICK, passive=True).message_count
    except ChannelError:
        waiting = 0  # Redis keeps no empty list
    except Exception as error:
        mend = "Start Redis, or correct REDIS_URL."
        return Finding("FAIL", "broker", f"Redis does not answer ({database.reason(error)}). {mend}"), False
    return Finding("ok", "broker", "Redis answers."), waiting > 0


def _database() -> Iterator[Finding]:
    try:
        database.reach()
    except CommandError as error:
        yield Finding("FAIL", "database", str(error))
        return
    yield Finding("ok", "database", "It answers.")
    try:
        if database.pending(database.migrations()):
            raise CommandError("The database is not up to date. Run `punchcity migrate`.")
    except CommandError as error:
        yield Finding("FAIL", "migrations", str(error))
    else:
        yield Finding("ok", "migrations", "All are applied.")


def _parts(tasks_wait: bool) -> Iterator[Finding]:
    stalled = set(Pulse.stalled())
    if not settings.REDIS_URL and stalled == set(Pulse.Part):
        yield Finding("FAIL", "server", "It is not running. Start `punchcity`.")
        return

    def part(subject: str, command: str, trouble: str) -> Finding:
        if not trouble:
            return Finding("ok", subject, "At work.")
        mend = f"Start or restart `punchcity {command}`" if settings.REDIS_URL else "Restart `punchcity`"
        return Finding("FAIL", subject, f"{trouble} {mend}, and read its log.")

    deaf, mute = Pulse.Part.HEARD_UNTIL in stalled, Pulse.Part.COURIER in stalled
    yield part("bot", "bot", "It sends nothing." if mute else "It does not hear Telegram." * deaf)
    # Beat's tasks are the workers' pulse: with neither, the queue tells who is missing.
    quick, heavy = Pulse.Part.SWEEP in stalled, Pulse.Part.HEAVY in stalled
    no_beat = quick and heavy and not tasks_wait
    yield part("beat", "beat", "No timed task is being sent." * no_beat)
    if no_beat:
        yield Finding("note", "workers", "They cannot be seen without beat.")
    else:
        yield part("worker", "worker", "Nobody plays the rounds." * quick)
        yield part("heavy worker", "worker --queue heavy", "The computer cannot move." * heavy)


def _fights() -> Finding:
    if aside := list(Fight.objects.filter(stage=Fight.Stage.ASIDE).values_list("pk", flat=True)):
        mend = "The log has the error. Try the round again from the fight's page in the admin."
        return Finding("FAIL", "fights", f"Set aside: {', '.join(map(str, aside))}. {mend}")
    return Finding("ok", "fights", "None is set aside.")


def _owner() -> Finding:
    if owners := Player.objects.filter(chat_id__in=settings.OWNERS, reachable=True):
        return Finding("ok", "owner", f"Trouble is told to {', '.join(owner.name for owner in owners)}.")
    if settings.OWNERS:
        return Finding("FAIL", "owner", "The bot cannot write to anyone in PUNCHCITY_OWNERS. Send it /start.")
    # /admin gives a GM a link instead of his id.
    gms = Player.objects.filter(campaigns_run__isnull=False, chat_id__isnull=False).distinct().order_by("pk")
    known = ", ".join(f"{gm.name} {gm.chat_id}" for gm in gms[:10])
    mend = "To hear of a fight set aside, put your Telegram id in PUNCHCITY_OWNERS. /admin tells it to you."
    return Finding("note", "owner", mend + (f" The first GMs' ids: {known}." if known else ""))


def _backups() -> Finding:
    if not (daily := saving.kept(saving.DAILY)):
        return Finding("note", "backups", "No daily one yet. The first comes ten minutes after the start.")
    if saving.age(daily[-1]) > BACKUP_OVERDUE:
        mend = "Run `punchcity backup` to see what fails."
        return Finding("FAIL", "backups", f"The last daily one is {daily[-1].name}. {mend}")
    return Finding("ok", "backups", f"The latest is {daily[-1]}")


def _disk() -> Finding:
    free = shutil.disk_usage(settings.DATA).free
    words = f"{free // 2**20:,} MB are free for {settings.DATA}"
    return (
        Finding("ok", "disk", words)
        if free >= LEAST_ROOM
        else Finding("FAIL", "disk", f"Only {words}. Make room.")
    )


async def _address() -> Finding:
    url = settings.PUBLIC_URL
    try:
        async with aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(PATIENCE)) as session:
            # A page, since /healthz would answer even where the admin does not.
            page = await session.get(f"{url}/admin/login/", allow_redirects=False, ssl=trusted())
            page.close()
    except aiohttp.ClientSSLError:
        return Finding("FAIL", "address", f"{url} has no valid certificate. Read the HTTPS proxy's log.")
    except (aiohttp.ClientError, TimeoutError):
        mend = "Start the server and any proxy in front of it, or correct PUNCHCITY_URL."
        return Finding("FAIL", "address", f"{url} does not answer. {mend}")
    if page.status == 301 and page.headers.get("Location") == str(page.url):
        return Finding(
            "FAIL", "address", f"{url} redirects to itself. The proxy must send X-Forwarded-Proto: https."
        )
    if page.status != 200 or settings.CSRF_COOKIE_NAME not in page.cookies:
        mend = f"Point it at port {settings.PORT}, and restart the server if PUNCHCITY_URL has changed."
        return Finding("FAIL", "address", f"{url} does not lead to the admin (status {page.status}). {mend}")
    if url.startswith("https:"):
        return Finding("ok", "address", f"The admin is at {url}")
    if logins.address_is_local():
        return Finding(
            "note", "address", f"{url} is not on the internet. For GMs elsewhere, set PUNCHCITY_URL."
        )
    return Finding("FAIL", "address", f"{url} sends logins unencrypted. Put it behind HTTPS.")
