import asyncio
import socket
from contextlib import AsyncExitStack
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command

from bot import running
from combat.reports.warming import warm_up
from combat.services import logins
from punchcity import pausing, serving, workers
from punchcity.lifetime import run_until_stopped


class Command(BaseCommand):
    help = "Run the bot, the admin and the workers in one process. `punchcity` alone does the same."
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        if settings.DATABASE_URL and not settings.TELEGRAM_BOT_TOKEN:
            raise CommandError(
                "Set TELEGRAM_BOT_TOKEN, or unset DATABASE_URL: the playground has its own database."
            )
        listener = serving.listen(settings.HOST, settings.PORT)
        call_command("migrate", verbosity=0)
        self.say(f"Admin:      {logins.owner_link()} (works once; `punchcity login` prints another)")
        self.say(f"Data:       {settings.DATA}")
        warm_up()
        with workers.running():
            run_until_stopped(self.everything(listener))

    def say(self, line: str) -> None:
        self.stdout.write(line)
        self.stdout.flush()

    async def everything(self, listener: socket.socket) -> None:
        async with AsyncExitStack() as stack:
            token, api_url = settings.TELEGRAM_BOT_TOKEN, settings.TELEGRAM_API_URL
            if not token:
                api_url, token = await self.playground(stack)
            tasks = await stack.enter_async_context(asyncio.TaskGroup())
            tasks.create_task(serving.serve(listener))
            tasks.create_task(pausing.between_restores(lambda: running.run(token, api_url, self.ready)))

    def ready(self, username: str) -> None:
        self.say(f"@{username} is ready. Ctrl-C stops it.")

    async def playground(self, stack: AsyncExitStack) -> tuple[str, str]:
        from bot.playground import serve

        folder = settings.DATA / "playground"
        try:
            address = await stack.enter_async_context(serve(settings.PORT + 1, folder))
        except (OSError, OverflowError):
            address = await stack.enter_async_context(serve(0, folder))
        self.say(f"Playground: {address.url}/")
        return address.url, address.token
