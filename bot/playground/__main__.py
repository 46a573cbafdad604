"""Run the server on its own. It prints `URL TOKEN` on one line once it listens."""

import argparse
import asyncio
import signal
import sys
from contextlib import suppress
from pathlib import Path

from bot.playground import serve


async def run(port: int, folder: Path | None, token: str | None) -> None:
    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    signal.signal(signal.SIGTERM, lambda *_: loop.call_soon_threadsafe(stop.set))
    async with serve(port, folder, token) as address:
        print(address.url, address.token, flush=True)
        await stop.wait()


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bot.playground", description=__doc__)
    parser.add_argument("--port", type=int, default=8081, help="0 picks a free port (default: 8081)")
    parser.add_argument("--folder", type=Path, help="keep the chats here across restarts")
    parser.add_argument("--token", help="the bot's token (default: a random one)")
    arguments = parser.parse_args()
    try:
        with suppress(KeyboardInterrupt):
            asyncio.run(run(arguments.port, arguments.folder, arguments.token))
    except (OSError, OverflowError) as error:
        sys.exit(f"The playground cannot start: {error}")


if __name__ == "__main__":
    main()
