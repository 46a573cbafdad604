from collections.abc import Sequence

from django.db import models

from combat.models.fights import Fight


class Lot(models.Model):
    """A round's lot as it fell. Lots are drawn by name, so the seed cannot repeat one once a name is erased."""

    fight = models.ForeignKey(Fight, models.CASCADE, related_name="+")
    round = models.PositiveIntegerField()
    seed = models.CharField(max_length=32)
    seats = models.JSONField()

    class Meta:
        constraints = [models.UniqueConstraint("fight", "round", "seed", name="one_lot_per_round")]

    def __str__(self) -> str:
        return f"Lot of round {self.round}"

    @classmethod
    def as_drawn(cls, fight: Fight, seeds: Sequence[str], names: Sequence[str]) -> dict[int, list[str]]:
        """`seeds` drew the lots of round 1 onwards. A lot of any other seed was undone."""
        return {
            lot.round: [names[seat] for seat in lot.seats]
            for lot in cls.objects.filter(fight=fight).order_by("round")
            if (lot.round, lot.seed) in enumerate(seeds, 1)
        }
