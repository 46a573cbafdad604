"""Telling a double tap from a second wish. Like the rate limits, it may be forgotten at any moment."""

from datetime import timedelta
from typing import Any

from django.core.cache.backends.locmem import LocMemCache

from bot.models import Update

WITHIN = timedelta(seconds=2)

_last_taps = LocMemCache("taps", {"TIMEOUT": 600, "OPTIONS": {"MAX_ENTRIES": 1000}})


def is_repeat(row: Update) -> bool:
    """Whether the last thing that he did was this very tap, a moment ago."""
    sender, button = _tap(row.data)
    last = _last_taps.get(sender) if button else None
    return bool(last and last[0] == button and row.received_at - last[1] < WITHIN)


def remember(row: Update, *, done: bool) -> None:
    """A tap that was refused may be tried again at once."""
    sender, button = _tap(row.data)
    if button and done:
        _last_taps.set(sender, (button, row.received_at))
    else:
        _last_taps.delete(sender)


def _tap(data: Any) -> tuple[str, tuple[object, ...]]:
    match data:
        case {"callback_query": {"from": {"id": sender}, "message": {"message_id": number, "chat": chat}}}:
            return str(sender), (chat.get("id"), number, data["callback_query"].get("data"))
        case {"message": {"from": {"id": sender}}}:
            return str(sender), ()
    return "", ()
