"""`/healthz`: whether the bot, the sweep and the courier are doing their jobs."""

from django.db import DatabaseError
from django.http import HttpRequest, JsonResponse

from combat.models import Pulse


def healthz(request: HttpRequest) -> JsonResponse:
    try:
        stalled = [part.value for part in Pulse.stalled()]
    except DatabaseError:
        stalled = ["database"]
    return JsonResponse({"ok": not stalled, "stalled": stalled}, status=503 if stalled else 200)
