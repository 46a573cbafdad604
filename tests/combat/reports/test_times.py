from datetime import timedelta

import pytest
from django.utils import translation

from combat.reports.times import duration, take_duration


@pytest.mark.parametrize(
    ("text", "seconds", "rest"),
    [
        ("10s", 10, ""),
        ("10 мин", 600, ""),
        ("2Ч болото", 7200, "болото"),
        ("swamp 1h30m", 5400, "swamp"),
        ("1 час 30 минут", 5400, ""),
        ("1hour30min", 5400, ""),
        ("1,5ч", 5400, ""),
        ("14 дней", 14 * 86400, ""),
    ],
)
def test_times_as_people_type_them(text, seconds, rest):
    assert take_duration(text) == (timedelta(seconds=seconds), rest)


@pytest.mark.parametrize("text", ["10", "-5m", "5 months", "soon"])
def test_what_is_no_clear_time_is_left_unread(text):
    assert take_duration(text) == (None, text)


def test_russian_plurals():
    with translation.override("ru"):
        assert [duration(timedelta(hours=hours)) for hours in (1, 3, 11, 49)] == [
            "1 час",
            "3 часа",
            "11 часов",
            "2 дня 1 час",
        ]
