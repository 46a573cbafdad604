"""The admin over HTTP, as one who has followed a login link."""

import html
import re
import time
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from http import HTTPStatus
from urllib.parse import parse_qs, urljoin, urlsplit

import aiohttp
from django.urls import resolve

from benchmarks import markup, stock
from benchmarks.service import Service

LINK = re.compile(r'(?:href|src|data-url)="(/admin/[^"#]*|\?[^"#]*)')
ERRORS = re.compile(r'class="errorlist.*?</ul>', re.DOTALL)


class Browser:
    def __init__(self, session: aiohttp.ClientSession) -> None:
        self.session = session
        self.address = ""  # of the latest page, after any redirect
        # Addresses that differ only in numbers are of one kind, but for these parts of an address.
        self.named: dict[str, str] = {}
        self.sent: dict[str, float] = {}  # seconds for each kind of form, without the page that it leads to
        self.forms_seen: set[str] = set()  # by the names of their views
        self.forms_sent: set[str] = set()

    async def get(self, url: str) -> bytes:
        async with self.session.get(url) as response:
            self.address = response.url.path_qs
            return await response.read()

    async def submit(self, url: str, to: str = "", **changes: str | bytes) -> str:
        """The page's last form, or the one that posts `to` there, with these changes. Gives where it leads."""
        page = (await self.get(url)).decode()
        found = markup.forms(self.address, page)
        target, fields = [
            form for form in found if urlsplit(form.url).path == urlsplit(to or self.address).path
        ][-1]
        data = aiohttp.FormData()
        for name, values in (fields | {name: [value] for name, value in changes.items()}).items():
            for value in values:
                data.add_field(name, value, filename=name if isinstance(value, bytes) else None)
        began = time.perf_counter()
        async with self.session.post(target, data=data, allow_redirects=False) as response:
            page = await response.text()
        button = "".join(f" {changes.get(name) or name!s}" for name in ("action", "stop") if name in changes)
        self.sent[_kind(target, self.named) + button] = time.perf_counter() - began
        self.forms_sent.add(_view(target))
        if response.status != HTTPStatus.FOUND:
            raise RuntimeError(f"The form at {url} was refused: {ERRORS.findall(page)}")
        return response.headers["Location"]

    async def crawl(self) -> dict[str, float]:
        """Seconds for one page of each kind that links lead to: the better of two visits."""
        times: dict[str, float] = {}
        queue = ["/admin/", *(f"/admin/combat{part}change/" for part in self.named)]
        for url in queue:
            if (kind := _kind(url, self.named)) in times:
                continue
            visits = []
            for _ in range(2):
                began = time.perf_counter()
                page = await self.get(url)
                visits.append(time.perf_counter() - began)
            times[kind] = min(visits)
            text = page.decode(errors="ignore")
            self.forms_seen |= {_view(form.url) for form in markup.forms(self.address, text)}
            links = (urljoin(url, html.unescape(link)) for link in LINK.findall(text))
            # One filter or ordering at a time, or their combinations would never end.
            queue += [link for link in links if "_changelist_filters" not in link and link.count("&") < 2]
        return times


def _view(url: str) -> str:
    return resolve(urlsplit(url).path).view_name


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
