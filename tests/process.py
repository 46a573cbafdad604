"""The `punchcity` command as a real process. `TEST_PUNCHCITY` names another installation's."""

import os
import queue
import signal
import subprocess
import sys
import threading
from contextlib import contextmanager
from pathlib import Path

COMMAND = os.environ.get("TEST_PUNCHCITY") or str(Path(sys.executable).with_name("punchcity"))
OURS = ("PUNCHCITY_", "TELEGRAM_", "DJANGO_", "DATABASE_URL", "REDIS_URL")


def environment(**settings):
    """A newcomer's, with none of the tests' own settings."""
    return {name: value for name, value in os.environ.items() if not name.startswith(OURS)} | settings


class Process(subprocess.Popen):
    def __init__(self, folder, *arguments, **settings):
        options = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
        super().__init__([COMMAND, *map(str, arguments)], cwd=folder, env=environment(**settings), **options)
        self.lines, self._unread = [], queue.SimpleQueue()
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def _read(self):
        for line in self.stdout:
            self.lines.append(line.strip())
            self._unread.put(line)
        self._unread.put(None)

    def line_with(self, part):
        while not (found := [line for line in self.lines if part in line]):
            assert self._unread.get(timeout=60) is not None, "\n".join(self.lines)
        return found[0]

    def finish(self):
        """Its exit status, once all its output is read."""
        status = self.wait(60)
        self._reader.join()
        return status

    def interrupt(self):
        self.send_signal(signal.SIGINT)
        return self.finish()


@contextmanager
def punchcity(folder, *arguments, **settings):
    with Process(folder, *arguments, **settings) as process:
        try:
            yield process
        finally:
            process.kill()
