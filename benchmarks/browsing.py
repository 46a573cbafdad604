"""The admin over HTTP, as one who has followed a login link."""

import html
import re
import time
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from urllib.parse import parse_qs, urljoin, urlsplit

import aiohttp

from benchmarks import stock
from benchmarks.service import Service

LINK = re.compile(r'(?:href|src|data-url)="(/admin/[^"#]*|\?[^"#]*)')


class Browser:
    def __init__(self, session: aiohttp.ClientSession) -> None:
        self.session = session

    async def get(self, url: str) -> bytes:
        async with self.session.get(url) as response:
            return await response.read()

    async def submit(self, url: str, **fields: str | bytes) -> None:
        """A form that is accepted leads to another page."""
        await self.get(url)
        form = aiohttp.FormData()
        token = next(cookie.value for cookie in self.session.cookie_jar if cookie.key == "csrftoken")
        for name, value in {"csrfmiddlewaretoken": token, **fields}.items():
            form.add_field(name, value, filename=name if isinstance(value, bytes) else None)
        async with self.session.post(url, data=form) as response:
            if not response.history:
                raise RuntimeError(f"The form at {url} was refused.")

    async def crawl(self, named: Mapping[str, str]) -> dict[str, float]:
        """Seconds for one page of each kind that links lead to: the better of two visits.

        Addresses that differ only in numbers are of one kind, but for the `named` parts of an address.
        """
        times: dict[str, float] = {}
        queue = ["/admin/", *(f"/admin/combat{part}change/" for part in named)]
        for url in queue:
            if (kind := _kind(url, named)) in times:
                continue
            visits = []
            for _ in range(2):
                began = time.perf_counter()
                page = await self.get(url)
                visits.append(time.perf_counter() - began)
            times[kind] = min(visits)
            links = (urljoin(url, html.unescape(link)) for link in LINK.findall(page.decode(errors="ignore")))
            # One filter or ordering at a time, or their combinations would never end.
            queue += [link for link in links if "_changelist_filters" not in link and link.count("&") < 2]
        return times


def _kind(url: str, named: Mapping[str, str]) -> str:
    parts = urlsplit(url)
    path = parts.path
    for part, name in named.items():
        path = path.replace(part, name)
    query = "&".join(sorted(parse_qs(parts.query)))
    return re.sub(r"\d+", "N", path.removeprefix("/admin").removeprefix("/combat")) + (query and f"?{query}")


@asynccontextmanager
async def logged_in(server: Service, chat_id: int | None) -> AsyncIterator[Browser]:
    """As this GM, or as the owner."""
    jar = aiohttp.CookieJar(unsafe=True)  # which means that it keeps the cookies of an IP address
    async with aiohttp.ClientSession(server.stack.url, cookie_jar=jar, raise_for_status=True) as session:
        browser = Browser(session)
        await browser.submit(urlsplit(await server.stock(stock.login_link, chat_id)).path)
        yield browser
