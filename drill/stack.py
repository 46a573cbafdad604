"""The service as real processes on loopback, in either of its two forms."""

import asyncio
import os
import signal
import subprocess
import sys
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Literal, TypeAlias

import aiohttp
import yaml

from bot.playground import Address
from tools.servers import Postgres, Redis, free_port

Form: TypeAlias = Literal["one-process", "production"]
FORMS: tuple[Form, ...] = ("one-process", "production")

ROOT = Path(__file__).parent.parent
SETTINGS = ("PUNCHCITY_", "TELEGRAM_", "DJANGO_", "DATABASE_URL", "REDIS_URL")


def compose_commands() -> dict[str, list[str]]:
    services = yaml.safe_load((ROOT / "docker-compose.yml").read_text("utf-8"))["services"]
    return {name: each["command"] for name, each in services.items() if each["command"][0] == "punchcity"}


class Part:
    """One command, which can be killed and started again."""

    process: subprocess.Popen[bytes]

    def __init__(self, name: str, command: list[str], folder: Path, environment: Mapping[str, str]) -> None:
        self.name, self.folder, self.environment = name, folder, environment
        self.command = [str(Path(sys.executable).with_name(command[0])), *command[1:]]
        self.log = folder / f"{name}.log"
        self.wanted = False

    def start(self) -> None:
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(
                self.command, cwd=self.folder, env=self.environment, stdout=log, stderr=log, process_group=0
            )
        self.wanted = True

    def kill(self) -> None:
        """With its children, as when a container dies."""
        if self.wanted and self.process.poll() is None:
            os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()
        self.wanted = False

    def has_crashed(self) -> bool:
        return self.wanted and self.process.poll() is not None


class Stack:
    postgres: Postgres
    redis: Redis

    def __init__(self, form: Form, folder: Path, telegram: Address, settings: Mapping[str, str]) -> None:
        self.form, self.folder, self.data = form, folder, folder / "data"
        self.parts: dict[str, Part] = {}
        port = free_port()
        self.url = f"http://127.0.0.1:{port}"
        self.environment = {key: value for key, value in os.environ.items() if not key.startswith(SETTINGS)}
        self.environment |= {
            "PYTHONPATH": str(ROOT),
            "PUNCHCITY_DATA": str(self.data),
            "PUNCHCITY_PORT": str(port),
            "TELEGRAM_API_URL": telegram.url,
            "TELEGRAM_BOT_TOKEN": telegram.token,
            **settings,
        }

    @property
    def bot(self) -> Part:
        """The part that talks to Telegram."""
        return self.parts["bot" if self.form == "production" else "punchcity"]

    def migrate(self) -> None:
        part = Part("migrate", compose_commands()["migrate"], self.folder, self.environment)
        part.start()
        try:
            if part.process.wait(120):
                raise RuntimeError(f"Migration failed:\n{part.log.read_text('utf-8')}")
        finally:
            part.kill()

    def start(self, workers: int = 2) -> None:
        """`workers` is the number on the quick queue."""
        commands = {"punchcity": ["punchcity"]}
        if self.form == "production":
            commands = compose_commands()
            del commands["migrate"]
            worker = commands.pop("worker")
            commands |= {f"worker-{number + 1}": worker for number in range(workers)}
        for name, command in commands.items():
            self.parts[name] = Part(name, command, self.folder, self.environment)
            self.parts[name].start()

    def stop(self) -> None:
        for part in self.parts.values():
            part.kill()

    async def becomes_healthy(self, seconds: float = 180) -> bool:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds), aiohttp.ClientSession() as session:
                while True:
                    with suppress(aiohttp.ClientError):
                        async with session.get(f"{self.url}/healthz") as response:
                            if response.ok:
                                return True
                    await asyncio.sleep(0.25)
        return False


@contextmanager
def stack_of(form: Form, folder: Path, telegram: Address, **settings: str) -> Iterator[Stack]:
    """With its servers running, to be migrated and started. Nothing outlives the block."""
    stack = Stack(form, folder, telegram, settings)
    with ExitStack() as cleanup:
        if form == "production":
            stack.postgres = cleanup.enter_context(Postgres())
            stack.redis = cleanup.enter_context(Redis())
            stack.environment["DATABASE_URL"] = stack.postgres.new_database("punchcity")
            stack.environment["REDIS_URL"] = stack.redis.url()
        cleanup.callback(stack.stop)
        yield stack
