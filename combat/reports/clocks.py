"""Time zones, hours of the day and dates, as people type them."""

import re
from contextlib import suppress
from datetime import datetime, time, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from django.utils import translation
from django.utils.dates import MONTHS, MONTHS_3, MONTHS_ALT
from django.utils.translation import gettext_lazy as _

from combat.engine.words.spelling import fold, in_other_alphabet
from combat.engine.words.tokens import words_of
from combat.reports.times import take_duration

CITIES = {
    "Europe/Kaliningrad": _("Kaliningrad"),
    "Europe/Kyiv": _("Kyiv"),
    "Europe/Minsk": _("Minsk"),
    "Europe/Moscow": _("Moscow"),
    "Europe/Samara": _("Samara"),
    "Asia/Yekaterinburg": _("Yekaterinburg"),
    "Asia/Almaty": _("Almaty"),
    "Asia/Omsk": _("Omsk"),
    "Asia/Novosibirsk": _("Novosibirsk"),
    "Asia/Irkutsk": _("Irkutsk"),
    "Asia/Yakutsk": _("Yakutsk"),
    "Asia/Vladivostok": _("Vladivostok"),
    "Asia/Magadan": _("Magadan"),
    "Asia/Kamchatka": _("Kamchatka"),
}
MOSCOW_OFFSET = 3

_OFFSET = re.compile(r"(utc|gmt|msk|мск)?\s*(?:([-+−–])\s*(\d\d?)(?::?00)?)?", re.IGNORECASE)
_HOUR = re.compile(r"(\d\d?)(?:[:.](\d\d))?\s*(am|pm|утра|вечера)?", re.IGNORECASE)
_ISO_DATE = re.compile(r"(?P<year>\d{4})-(?P<month>\d\d)-(?P<day>\d\d)")
_DOTTED_DATE = re.compile(r"(?<![\d:])(?P<day>\d\d?)\.(?P<month>\d\d?)(?:\.(?P<year>\d{4}|\d\d))?(?!\d)")
_TIME = re.compile(r"\b(\d\d?):(\d\d)\b")


def read_zone(text: str) -> str | None:
    """A zone by its name, its city, or whole hours from UTC or Moscow."""
    if text and (offset := _OFFSET.fullmatch(text.strip())):
        base, sign, hours = offset.groups()
        from_moscow = fold(base or "") in ("msk", "мск")
        if not sign:
            return "Europe/Moscow" if from_moscow else "UTC"
        east = MOSCOW_OFFSET * from_moscow + int(hours) * (1 if sign == "+" else -1)
        return f"Etc/GMT{-east:+}" if -12 <= east <= 14 else None  # these names count westwards
    typed = " ".join(words_of(text))
    return _zones().get(typed) or _zones().get(in_other_alphabet(typed))


@cache
def _zones() -> dict[str, str]:
    names = sorted(name for name in available_timezones() if "/" in name and not name.startswith("Etc/"))
    spellings = [(spelling, name) for name in names for spelling in (name, name.rpartition("/")[2])]
    with translation.override("ru"):
        spellings += [(str(city), name) for name, city in CITIES.items()]
    return {" ".join(words_of(spelling)): name for spelling, name in spellings}


def zone_name(zone: str, now: datetime) -> str:
    offset = f"{now.astimezone(ZoneInfo(zone)):UTC%z}".removesuffix("00")
    city = CITIES.get(zone) or zone.rpartition("/")[2].replace("_", " ")
    return offset if zone.startswith(("Etc/", "UTC")) else f"{city}, {offset}"


def read_hours(text: str) -> tuple[time, time] | None:
    """Two different times of day, such as `23-8` or `с 22:30 до 7:00`."""
    found = []
    for hour, minute, half in _HOUR.findall(text):
        if int(hour) > (12 if half else 24) or int(minute or 0) > 59:
            return None
        late = half.lower() in ("pm", "вечера")
        found.append(time(int(hour) % 12 + 12 * late if half else int(hour) % 24, int(minute or 0)))
    return (found[0], found[1]) if len(found) == 2 and found[0] != found[1] else None


def read_until(text: str, now: datetime) -> datetime | None:
    """A length of time, or the next such date in the zone of `now`. With no hour, the whole day counts."""
    length, rest = take_duration(text)
    if length:
        return None if re.search(r"\d", rest) else now + length
    clock, text = _TIME.search(text), _TIME.sub(" ", text)
    if date := _ISO_DATE.search(text) or _DOTTED_DATE.search(text):
        day, month, year = int(date["day"]), int(date["month"]), int(date["year"] or 0)
    else:
        words = words_of(text)
        days, months = (
            [word for word in words if word.isdecimal()],
            [m for m in map(_months().get, words) if m],
        )
        if len(days) != 1 or len(months) != 1 or len(days[0]) > 2:
            return None
        day, month, year = int(days[0]), months[0], 0
    year = 2000 + year % 100 if year else now.year + ((month, day) < (now.month, now.day))
    with suppress(ValueError):
        start = datetime(year, month, day, tzinfo=now.tzinfo)
        return start.replace(hour=int(clock[1]), minute=int(clock[2])) if clock else start + timedelta(days=1)
    return None


@cache
def _months() -> dict[str, int]:
    found: dict[str, int] = {}
    for language in ("en", "ru"):
        with translation.override(language):
            found |= {
                fold(str(name)): n for table in (MONTHS, MONTHS_3, MONTHS_ALT) for n, name in table.items()
            }
    return found
