import asyncio
import io
import threading

import pytest
from PIL import Image
from telegram import Bot
from telegram.request import HTTPXRequest

from tests.people import running_telegram


class BlockingBot:
    """python-telegram-bot's own `Bot` on a thread: `bot.method()` waits, `bot.begin("method")` does not."""

    def __init__(self, telegram, token=None):
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._request = HTTPXRequest(httpx_kwargs={"trust_env": False, "verify": False})
        self._bot = Bot(
            token or telegram.token,
            base_url=f"{telegram.url}/bot",
            request=self._request,
            get_updates_request=self._request,
        )

    def __enter__(self):
        self._thread.start()
        return self

    def __exit__(self, *_):
        asyncio.run_coroutine_threadsafe(self._request.shutdown(), self._loop).result()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def begin(self, method, *args, **kwargs):
        return asyncio.run_coroutine_threadsafe(getattr(self._bot, method)(*args, **kwargs), self._loop)

    def __getattr__(self, method):
        return lambda *args, **kwargs: self.begin(method, *args, **kwargs).result(10)

    def take(self, timeout=0):
        """The waiting updates, confirmed."""
        updates = self.get_updates(timeout=timeout)
        if updates:
            self.get_updates(offset=updates[-1].update_id + 1)
        return updates


@pytest.fixture
def connect():
    return BlockingBot


@pytest.fixture
def telegram():
    with running_telegram() as telegram:
        yield telegram


@pytest.fixture
def bot(telegram):
    with BlockingBot(telegram) as bot:
        yield bot


@pytest.fixture
def anna(telegram):
    anna = telegram.person("Anna", "ru")
    anna.say("/start")
    return anna


@pytest.fixture
def club(telegram, anna):
    return telegram.group("Club", anna)


@pytest.fixture
def picture():
    def picture(width=80, height=50):
        file = io.BytesIO()
        Image.linear_gradient("L").resize((width, height)).save(file, "PNG")
        return file.getvalue()

    return picture
