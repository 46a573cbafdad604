"""TELEGRAM_PROXY, through real proxies that want a password."""

import asyncio
import socket
import subprocess

import pytest
from telegram.error import NetworkError

from bot.transport import make_bot
from tests.club import eventually
from tests.conftest import need
from tools.servers import free_port


def http_proxy(port, folder):
    (config := folder / "tinyproxy.conf").write_text(f"Port {port}\nListen 127.0.0.1\nBasicAuth me secret\n")
    return [need("tinyproxy"), "-d", "-c", config]


def socks_proxy(port, folder):
    return [need("microsocks"), "-i", "127.0.0.1", "-p", str(port), "-u", "me", "-P", "secret"]


def listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@pytest.mark.parametrize(
    ("scheme", "command"), [("http", http_proxy), ("socks5", socks_proxy), ("socks5h", socks_proxy)]
)
def test_the_bot_talks_only_through_the_proxy(quiet_telegram, settings, tmp_path, scheme, command):
    port, anna = free_port(), quiet_telegram.person("Anna")
    anna.say("/start")

    async def greet(password):
        settings.TELEGRAM_PROXY = f"{scheme}://me:{password}@127.0.0.1:{port}"
        bot = make_bot(quiet_telegram.token, quiet_telegram.url)
        try:
            await bot.send_document(anna.id, b"text" * 50_000, caption="Привет", filename="fight.txt")
        finally:
            await bot.request.shutdown()

    with subprocess.Popen(command(port, tmp_path)) as proxy:
        try:
            eventually(lambda: listens(port))
            with pytest.raises(NetworkError):
                asyncio.run(greet("wrong"))
            asyncio.run(greet("s%65cret"))
        finally:
            proxy.kill()
    with pytest.raises(NetworkError):
        asyncio.run(greet("secret"))
    (message,) = anna.news()
    assert (message.text, message.document) == ("Привет", b"text" * 50_000)
