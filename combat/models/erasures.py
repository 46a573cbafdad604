from django.db import models
from django.dispatch import Signal

from combat.engine.game import LONGEST_NAME
from combat.models.fights import Fight

# Sent with `fight_id`, in the transaction that takes a player's name out of that fight.
redacted = Signal()


class Erasure(models.Model):
    """An erased player whom some fights still name. It goes, with his names, after the last of them."""

    player = models.OneToOneField("Player", models.CASCADE, related_name="+")
    name = models.CharField(max_length=LONGEST_NAME)
    character_names = models.JSONField()
    fights = models.ManyToManyField(Fight, related_name="+")  # those that are left
    due_at = models.DateTimeField()  # when the sweep takes its task for lost

    def __str__(self) -> str:
        return f"Erasure {self.pk}"
