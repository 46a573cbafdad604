"""Lengths of time, as people type and read them."""

import re
from datetime import timedelta

from django.utils.translation import ngettext

UNITS = {
    1: "s|secs?|seconds?|с|сек|секунд[аыу]?",
    60: "m|mins?|minutes?|м|мин|минут[аыу]?",
    3600: "h|hrs?|hours?|ч|час|часа|часов",
    86400: "d|days?|д|дн|день|дня|дней|сут|сутки|суток",
    604800: "w|weeks?|нед|недел[яиюь]",
}
_PART = re.compile(
    rf"(?<![\d.,-])(\d{{1,9}}(?:[.,]\d{{1,3}})?)\s*({'|'.join(UNITS.values())})(?![^\W\d])\.?",
    re.IGNORECASE,
)


def take_duration(text: str) -> tuple[timedelta | None, str]:
    """The length of time that the text names, such as `1h 30m` or `2 дня`, and the rest of the text."""
    seconds = [
        float(number.replace(",", ".")) * size
        for number, unit in _PART.findall(text)
        for size, spellings in UNITS.items()
        if re.fullmatch(spellings, unit.lower())
    ]
    length = timedelta(seconds=min(sum(seconds), 10**9)) if seconds else None
    return length, " ".join(_PART.sub(" ", text).split())


def duration(length: timedelta) -> str:
    """In its two largest units."""
    minutes, seconds = divmod(max(round(length.total_seconds()), 1), 60)
    hours, minutes = divmod(minutes, 60)
    days, hours = divmod(hours, 24)
    parts = [
        (days, ngettext("{count} day", "{count} days", days)),
        (hours, ngettext("{count} hour", "{count} hours", hours)),
        (minutes, ngettext("{count} minute", "{count} minutes", minutes)),
        (seconds, ngettext("{count} second", "{count} seconds", seconds)),
    ]
    return " ".join([words.format(count=count) for count, words in parts if count][:2])
