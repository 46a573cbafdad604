"""Columns that several tables share."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.utils.translation import gettext_lazy as _

SHORTEST_ROUND = timedelta(seconds=10)
USUAL_ROUND = timedelta(days=1)
LONGEST_ROUND = timedelta(days=14)
ROUND_LIMITS = [MinValueValidator(SHORTEST_ROUND), MaxValueValidator(LONGEST_ROUND)]


def systems() -> list[tuple[str, str]]:
    from combat.reports.reporters import REPORTERS

    return [(system, reporter.title()) for system, reporter in REPORTERS.items()]


def check_time_zone(name: str) -> None:
    try:
        ZoneInfo(name)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise ValidationError(_("Name a time zone, such as Europe/Moscow.")) from None


class QuietHours(models.Model):
    time_zone = models.CharField(
        _("time zone"), max_length=64, default="Europe/Moscow", validators=[check_time_zone]
    )
    quiet_from = models.TimeField(_("quiet hours from"), null=True, blank=True)
    quiet_until = models.TimeField(_("quiet hours until"), null=True, blank=True)

    class Meta:
        abstract = True

    def night(self, moment: datetime) -> tuple[datetime, datetime] | None:
        """The start and end of the quiet hours in which this moment falls."""
        if self.quiet_from is None or self.quiet_until is None:
            return None
        zone = ZoneInfo(self.time_zone)
        today = moment.astimezone(zone).date()
        length_in_days = timedelta(days=self.quiet_until < self.quiet_from)
        for day in (today - length_in_days, today):
            start = datetime.combine(day, self.quiet_from, zone).astimezone(moment.tzinfo)
            end = datetime.combine(day + length_in_days, self.quiet_until, zone).astimezone(moment.tzinfo)
            if start <= moment < end:
                return start, end
        return None
