"""`/healthz`: whether the bot, the workers and the courier are doing their jobs."""

from collections.abc import Callable

from django.db import Error
from django.http import HttpRequest, HttpResponse, JsonResponse

from combat.models import Pulse

View = Callable[[HttpRequest], HttpResponse]


def middleware(rest: View) -> View:
    """It comes first, so that a monitor may ask by any host name and over plain HTTP."""
    return lambda request: healthz() if request.path.rstrip("/") == "/healthz" else rest(request)


def healthz() -> JsonResponse:
    try:
        stalled = [part.value for part in Pulse.stalled()]
    except Error:
        stalled = ["database"]
    return JsonResponse(
        {"ok": not stalled, "stalled": stalled},
        status=503 if stalled else 200,
        headers={"Cache-Control": "no-store"},
    )
