"""The admin's web server."""

import asyncio
import errno
import socket
from collections.abc import Iterator
from contextlib import contextmanager

import uvicorn
from a2wsgi import WSGIMiddleware
from django.core.management import CommandError
from django.core.wsgi import get_wsgi_application


class Server(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield  # the command that runs it decides how to stop


def listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET
        )
    except (OSError, TypeError) as error:
        if getattr(error, "errno", None) in (errno.EADDRINUSE, errno.EACCES):
            mend = "Stop what is using it, or choose another with --port or PUNCHCITY_PORT."
            raise CommandError(f"Port {port} is not free. {mend}") from None
        raise CommandError(
            f"{host} is not an address of this computer. Correct --host or PUNCHCITY_HOST."
        ) from None
    # Connections inherit it. Without it, a page's body waits 40 ms for its headers to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


async def serve(listener: socket.socket) -> None:
    application = WSGIMiddleware(get_wsgi_application(), workers=4)  # type: ignore[arg-type]
    # No access log: a login link is in its URL.
    server = Server(uvicorn.Config(application, log_config=None, access_log=False, lifespan="off", ws="none"))
    serving = asyncio.ensure_future(server.serve([listener]))
    try:
        await asyncio.shield(serving)
    finally:
        server.should_exit = True
        await serving
