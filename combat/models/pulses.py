from datetime import datetime, timedelta

from django.db import models
from django.utils import timezone

from combat.models.compiled import Compiled

STALLED_AFTER = timedelta(seconds=30)


class Pulse(models.Model):
    """When a part of the service last did its job."""

    class Part(models.TextChoices):
        HEARD_UNTIL = "heard_until"  # everything sent to us before this moment has been handled
        SWEEP = "sweep"
        COURIER = "courier"
        HEAVY = "heavy"  # a worker of that queue

    part = models.CharField(max_length=16, choices=Part, primary_key=True)
    at = models.DateTimeField()

    def __str__(self) -> str:
        return self.part

    @classmethod
    def last(cls, part: Part) -> datetime | None:
        pulse = _pulse.first(part.value)
        return pulse.at if pulse else None

    @classmethod
    def beat(cls, part: Part, at: datetime) -> None:
        Pulse.objects.bulk_create(
            [Pulse(part, at)], update_conflicts=True, unique_fields=["part"], update_fields=["at"]
        )

    @classmethod
    def stalled(cls) -> list[Part]:
        alive = set(cls.objects.filter(at__gt=timezone.now() - STALLED_AFTER).values_list("part", flat=True))
        return [part for part in cls.Part if part not in alive]


_pulse = Compiled(lambda part: Pulse.objects.filter(part=part))
