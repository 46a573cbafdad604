"""Throwaway PostgreSQL and Redis on loopback. `python -m tools.servers COMMAND` runs the tests against them."""

import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from abc import ABC, abstractmethod
from pathlib import Path
from typing import Self

import psycopg
import redis

PATIENCE = 60  # seconds


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def find(program: str) -> str | None:
    """Debian keeps PostgreSQL's server programs off the PATH."""
    debian = sorted(map(str, Path("/usr/lib/postgresql").glob("*/bin")), reverse=True)
    return shutil.which(program, path=os.pathsep.join([os.environ["PATH"], *debian]))


def program(name: str) -> str:
    return find(name) or sys.exit(f"Install {name} first.")


class Server(ABC):
    user: str | None = None
    stop_signal = signal.SIGTERM

    def __init__(self) -> None:
        self.port = free_port()

    def __enter__(self) -> Self:
        self.folder = Path(tempfile.mkdtemp(prefix="punchcity-server-"))
        self.create()
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
        shutil.rmtree(self.folder)

    def create(self) -> None:  # noqa: B027  # most servers need only an empty folder
        pass

    @abstractmethod
    def command(self) -> list[str]: ...

    @abstractmethod
    def answers(self) -> bool: ...

    def start(self) -> None:
        log = self.folder / "log"
        with log.open("ab") as output:
            self.process = subprocess.Popen(
                self.command(), cwd=self.folder, user=self.user, stdout=output, stderr=output
            )
        end = time.monotonic() + PATIENCE
        while not self.answers():
            if self.process.poll() is not None or time.monotonic() > end:
                self.stop()
                raise RuntimeError(f"{type(self).__name__} did not start:\n{log.read_text()}")
            time.sleep(0.05)

    def stop(self, how: signal.Signals | None = None) -> None:
        self.process.send_signal(signal.SIGCONT)  # in case it was frozen
        self.process.send_signal(how or self.stop_signal)
        self.process.wait(PATIENCE)


class Postgres(Server):
    user = "nobody" if os.geteuid() == 0 else None  # it refuses to run as root
    stop_signal = signal.SIGINT  # does not wait for clients

    def url(self, database: str = "postgres") -> str:
        return f"postgres://punchcity@127.0.0.1:{self.port}/{database}"

    def new_database(self, name: str) -> str:
        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(f'CREATE DATABASE "{name}"')
        return self.url(name)

    def create(self) -> None:
        if self.user:
            shutil.chown(self.folder, self.user)
        options = ["--username=punchcity", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync"]
        command = [program("initdb"), *options, "data"]
        subprocess.run(command, cwd=self.folder, user=self.user, check=True, stdout=subprocess.DEVNULL)

    def command(self) -> list[str]:
        return [program("postgres"), "-D", "data", "-h", "127.0.0.1", "-p", str(self.port), "-k", ""]

    def answers(self) -> bool:
        try:
            psycopg.connect(self.url(), connect_timeout=2).close()
        except psycopg.OperationalError:
            return False
        return True


class Redis(Server):
    def url(self) -> str:
        return f"redis://127.0.0.1:{self.port}"

    def command(self) -> list[str]:
        return [program("redis-server"), "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]

    def answers(self) -> bool:
        try:
            with redis.Redis("127.0.0.1", self.port, socket_timeout=2, retry=None) as client:
                return bool(client.ping())
        except redis.RedisError:
            return False


if __name__ == "__main__":
    with Postgres() as postgres, Redis() as broker:
        servers = {"TEST_DATABASE_URL": postgres.new_database("punchcity"), "TEST_REDIS_URL": broker.url()}
        status = subprocess.call(sys.argv[1:], env=os.environ | servers)
    sys.exit(status)
