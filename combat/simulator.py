"""A simulation in a process of its own, so that it shares neither the interpreter nor the CPU's time with players.

It is a plain subprocess: some of Celery's pools forbid `multiprocessing`, and not every system can fork.
"""

import os
import subprocess
import sys
import threading
import time
from collections.abc import Generator
from contextlib import suppress
from pathlib import Path
from typing import IO

import msgspec

from combat.engine.game import Data
from combat.engine.games import GAMES
from combat.engine.simulation import Outcome, simulate

REPORT_EVERY = 0.5  # seconds


class Job(msgspec.Struct, frozen=True):
    system: str
    setup: Data
    fights: int
    seconds: float  # after which it stops with the fights that it has


class Died(Exception):
    """The process ended before its job did."""


def run(job: Job) -> Generator[list[Outcome]]:
    """The outcomes so far, at a steady beat even while nothing comes. Closing this ends the process."""
    outcomes: list[Outcome] = []
    with subprocess.Popen(
        [sys.executable, "-m", "combat.simulator"],
        cwd=Path(__file__).parent.parent,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        creationflags=getattr(subprocess, "IDLE_PRIORITY_CLASS", 0),
    ) as child:
        listener = threading.Thread(
            target=_talk, args=(job, child.stdin, child.stdout, outcomes), daemon=True
        )
        listener.start()
        end = time.monotonic() + job.seconds
        try:
            while listener.is_alive() and time.monotonic() < end:
                yield outcomes[:]
                listener.join(REPORT_EVERY)
            if not listener.is_alive() and len(outcomes) < job.fights:
                raise Died
            yield outcomes[:]
        finally:
            child.kill()
            listener.join()


def _talk(job: Job, stdin: IO[bytes], stdout: IO[bytes], outcomes: list[Outcome]) -> None:
    with suppress(OSError, msgspec.DecodeError):  # it died, and the count of outcomes tells so
        with stdin:
            stdin.write(msgspec.json.encode(job))
        for line in stdout:
            outcomes.append(msgspec.json.decode(line, type=Outcome))


def main() -> None:
    """If the parent dies, so does this at its next write."""
    if sys.platform != "win32":
        os.nice(19)
    job = msgspec.json.decode(sys.stdin.buffer.read(), type=Job)
    for outcome in simulate(GAMES[job.system], job.setup, job.fights):
        os.write(sys.stdout.fileno(), msgspec.json.encode(outcome) + b"\n")


if __name__ == "__main__":
    with suppress(OSError, KeyboardInterrupt):  # on Windows a closed pipe is no BrokenPipeError
        main()
