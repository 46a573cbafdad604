"""python-telegram-bot over aiohttp, which bears many calls at once far better than its default."""

import re
import ssl
from functools import cache
from typing import Any

import aiohttp
import certifi
from aiohttp_socks import ProxyConnectionError, ProxyConnector, ProxyError, ProxyTimeoutError
from django.conf import settings
from telegram import Bot
from telegram.error import NetworkError, TimedOut
from telegram.request import BaseRequest, RequestData

TIMEOUT = 15.0


@cache
def trusted() -> ssl.SSLContext:
    """The system's authorities and Mozilla's: Python on macOS comes with none."""
    context = ssl.create_default_context()
    context.load_verify_locations(certifi.where())
    return context


class Transport(BaseRequest):
    def __init__(self) -> None:
        # The proxy always looks the name up, since a network that blocks Telegram may lie about it.
        proxy = re.sub("(?i)^socks5h", "socks5", settings.TELEGRAM_PROXY)
        self.session = aiohttp.ClientSession(
            connector=ProxyConnector.from_url(proxy, rdns=True, ssl=trusted())
            if proxy
            else aiohttp.TCPConnector(ssl=trusted())
        )

    @property
    def read_timeout(self) -> float:
        return TIMEOUT

    async def initialize(self) -> None:
        """The session is made with the object."""

    async def shutdown(self) -> None:
        await self.session.close()

    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        read_timeout: Any = None,
        write_timeout: Any = None,
        connect_timeout: Any = None,
        pool_timeout: Any = None,
    ) -> tuple[int, bytes]:
        form = aiohttp.FormData(request_data.json_parameters if request_data else {})
        for field, (name, content, kind) in (request_data.multipart_data if request_data else {}).items():
            form.add_field(field, content, filename=name, content_type=kind)
        timeout = aiohttp.ClientTimeout(total=read_timeout if isinstance(read_timeout, float) else TIMEOUT)
        try:
            async with self.session.request(method, url, data=form, timeout=timeout) as response:
                return response.status, await response.read()
        except (TimeoutError, ProxyTimeoutError):
            raise TimedOut from None
        except (aiohttp.ClientError, OSError, EOFError, ProxyError, ProxyConnectionError) as error:
            # Only its type: the text may hold the address, and so the token.
            raise NetworkError(type(error).__name__) from None


def make_bot(token: str, api_url: str) -> Bot:
    """Call it inside the event loop, and close it with `bot.request.shutdown()`."""
    transport = Transport()
    return Bot(token, base_url=f"{api_url}/bot", request=transport, get_updates_request=transport)
