"""The HTTP server: the Bot API, the control API and the chat page."""

import asyncio
import logging
import re
import secrets
import tempfile
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from aiohttp import web
from aiohttp.typedefs import Handler

from bot.playground.actions import action
from bot.playground.calls import answer_call, read_json, respond
from bot.playground.controls import control
from bot.playground.errors import ApiError, forbidden
from bot.playground.methods import chat_number
from bot.playground.state import BOT_ID
from bot.playground.storage import Storage
from bot.playground.uploads import MAX_DOCUMENT_BYTES
from bot.playground.world import World

logger = logging.getLogger(__name__)

HOST = "127.0.0.1"
LOOPBACK = re.compile(r"(127\.0\.0\.1|localhost|\[::1\])(:[0-9]+)?")
STATIC = Path(__file__).parent / "static"
SAVE_EVERY = 1
PAGE_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}
# Some systems map these suffixes to types that browsers refuse.
STATIC_TYPES = {".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


class Address(NamedTuple):
    url: str
    token: str


@asynccontextmanager
async def serve(
    port: int = 0, folder: Path | None = None, token: str | None = None
) -> AsyncIterator[Address]:
    """Serve on loopback; port 0 picks a free one.

    With a `folder` this is the page's server: chats are kept there across restarts, and only the latest
    messages and log lines are remembered. Without one it forgets nothing and leaves nothing behind.
    """
    token = token or f"{BOT_ID}:{secrets.token_urlsafe(26)}"
    async with AsyncExitStack() as stack:
        storage = Storage(folder or Path(stack.enter_context(tempfile.TemporaryDirectory())))
        world = World(storage.load(), storage, forgetful=folder is not None)
        if folder:
            await stack.enter_async_context(_saving(world))
        runner = web.AppRunner(_application(world, token), access_log=None, shutdown_timeout=0.01)
        await runner.setup()
        stack.push_async_callback(runner.cleanup)
        await web.TCPSite(runner, HOST, port, backlog=1024).start()
        yield Address(f"http://{HOST}:{runner.addresses[0][1]}", token)


@asynccontextmanager
async def _saving(world: World) -> AsyncIterator[None]:
    def save() -> bool:
        try:
            world.storage.save(world.state)
        except OSError as error:
            logger.warning("The playground's chats could not be saved: %s", error)
            return False
        return True

    async def save_changes() -> None:
        saved = world.journal.last, len(world.state.pending)
        while True:
            await asyncio.sleep(SAVE_EVERY)
            if (now := (world.journal.last, len(world.state.pending))) != saved and save():
                saved = now

    world.storage.save(world.state)
    saver = asyncio.create_task(save_changes())
    try:
        yield
    finally:
        saver.cancel()
        world.state.closed_cleanly = True
        save()


def _application(world: World, token: str) -> web.Application:
    app = web.Application(middlewares=[_guard], client_max_size=MAX_DOCUMENT_BYTES + 2**20)
    app.router.add_route("*", "/bot{token}/{method}", partial(answer_call, world, token))
    app.router.add_post("/control/{name}", partial(_control, world))
    app.router.add_get("/files/{file_id}", partial(_file, world))
    app.router.add_get("/static/{name:[a-z]+\\.(?:js|css|svg)}", _static)
    app.router.add_get("/", _static)
    return app


@web.middleware
async def _guard(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Other sites that are open in the same browser must not speak for anyone here."""
    host, headers = request.headers.get("Host", ""), request.headers
    try:
        if not LOOPBACK.fullmatch(host) or headers.get("Origin", f"http://{host}") != f"http://{host}":
            raise forbidden("the playground answers only its own page, on this computer")
        if headers.get("Sec-Fetch-Site") in ("cross-site", "same-site") and request.path != "/":
            raise forbidden("the playground does not answer other sites")
        return await handler(request)
    except ApiError as error:
        return respond(error.body(), error.code)


async def _control(world: World, request: web.Request) -> web.Response:
    name, arguments = request.match_info["name"], await read_json(request)
    if name in control:
        return respond({"ok": True, "result": await control.run(name, world, arguments)})
    chat = chat_number(arguments.get("chat") or arguments.get("user"))
    logged = {key: value for key, value in arguments.items() if key not in ("photo", "document")}
    world.journal.add("action", chat, action=name, arguments=logged)
    return respond({"ok": True, "result": await action.run(name, world, arguments)})


async def _file(world: World, request: web.Request) -> web.StreamResponse:
    if not (file := world.state.files.get(request.match_info["file_id"])):
        raise ApiError(404, "Not Found")
    # A document is never shown as a page, whatever it holds. Browsers tell image formats apart themselves.
    headers = PAGE_HEADERS | {"Content-Type": "image/png", "Cache-Control": "private, max-age=86400"}
    if "file_name" in file:
        headers["Content-Type"] = "application/octet-stream"
        headers["Content-Disposition"] = f"attachment; filename*=UTF-8''{quote(file['file_name'], safe='')}"
    return web.FileResponse(world.storage.path(file["file_id"]), headers=headers)


async def _static(request: web.Request) -> web.StreamResponse:
    path = STATIC / request.match_info.get("name", "index.html")
    content_type = f"{STATIC_TYPES[path.suffix]}; charset=utf-8"
    return web.FileResponse(path, headers=PAGE_HEADERS | {"Content-Type": content_type})
