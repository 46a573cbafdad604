from django.db import models


class Hindsight(models.Model):
    """A player's "what was best?" that has no answer yet."""

    round = models.ForeignKey("Round", models.CASCADE, related_name="+")
    player = models.ForeignKey("Player", models.CASCADE, related_name="+")
    queued_at = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint("round", "player", name="one_hindsight_per_round")]

    def __str__(self) -> str:
        return f"Hindsight {self.pk}"
