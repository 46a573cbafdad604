from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest

from combat.reports.clocks import read_hours, read_until, read_zone

NOW = datetime(2027, 12, 20, 12, tzinfo=ZoneInfo("Europe/Moscow"))


@pytest.mark.parametrize(
    ("text", "hours"),
    [
        ("UTC+2", 2),
        ("gmt −5", -5),
        ("+03:00", 3),
        ("МСК+2", 5),
        ("мск", 3),
        ("utc", 0),
        ("Екатеринбург", 5),
        ("берлин", 1),
        ("new york", -5),
        ("asia/kolkata", 5.5),
    ],
)
def test_a_zone_is_read(text, hours):
    assert NOW.astimezone(ZoneInfo(read_zone(text))).utcoffset() == timedelta(hours=hours)


@pytest.mark.parametrize("text", ["", "Atlantis", "UTC+15", "UTC+5:30", "../etc/passwd", "3"])
def test_an_unknown_zone_is_not_guessed(text):
    assert read_zone(text) is None


@pytest.mark.parametrize(
    ("text", "hours"),
    [
        ("23-8", (time(23), time(8))),
        ("с 22.30 до 7:00", (time(22, 30), time(7))),
        ("11pm to 7 AM", (time(23), time(7))),
        ("12am-9", (time(0), time(9))),
        ("24–8", (time(0), time(8))),
        *((text, None) for text in ("8", "8-8", "25-8", "23:60-8", "1-2-3")),
    ],
)
def test_hours_are_read(text, hours):
    assert read_hours(text) == hours


@pytest.mark.parametrize(
    ("text", "until"),
    [
        ("5 дней", "2027-12-25 12:00"),
        ("до 31.12.", "2028-01-01 00:00"),
        ("3.01", "2028-01-04 00:00"),
        ("2027-12-24 18:30", "2027-12-24 18:30"),
        ("до 2 января", "2028-01-03 00:00"),
        ("until Dec 24", "2027-12-25 00:00"),
        *((text, None) for text in ("5", "12/24", "31.02", "soon", "24.12 25:00", "24.12 18ч")),
    ],
)
def test_a_return_is_read(text, until):
    assert read_until(text, NOW) == (until and datetime.fromisoformat(until).replace(tzinfo=NOW.tzinfo))
