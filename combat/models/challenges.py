import secrets

from django.db import models

from combat.engine.game import Offer, Seating
from combat.engine.games import GAMES


def new_token() -> str:
    return secrets.token_hex(8)


class Challenge(models.Model):
    """A fight that is gathering its fighters. With no campaign, it is an invitation by link."""

    class Status(models.TextChoices):
        OPEN = "open"
        STARTED = "started"
        DECLINED = "declined"
        WITHDRAWN = "withdrawn"
        EXPIRED = "expired"

    token = models.CharField(max_length=16, unique=True, default=new_token)
    campaign = models.ForeignKey("Campaign", models.CASCADE, null=True, related_name="challenges")
    topic = models.BigIntegerField(null=True)
    system = models.CharField(max_length=16)
    offer_id = models.CharField(max_length=32)
    host = models.ForeignKey("Player", models.CASCADE, related_name="challenges")
    invited = models.ForeignKey("Player", models.CASCADE, null=True, related_name="+")
    rematch_of = models.ForeignKey("Fight", models.SET_NULL, null=True, related_name="rematches")
    round_time = models.DurationField()
    status = models.CharField(max_length=16, choices=Status, default=Status.OPEN)
    expires_at = models.DateTimeField()

    class Meta:
        indexes = [
            models.Index(fields=["expires_at"], condition=models.Q(status="open"), name="open_challenges")
        ]

    def __str__(self) -> str:
        return f"Challenge {self.pk}"

    @property
    def offer(self) -> Offer:
        offers = GAMES[self.system].OFFERS
        return next((offer for offer in offers if offer.id == self.offer_id), offers[0])

    @property
    def seating(self) -> Seating:
        return GAMES[self.system].seating(self.offer.scene)


class Entry(models.Model):
    """Someone who wants in. He has no character here until he has made one and can be reached."""

    challenge = models.ForeignKey(Challenge, models.CASCADE, related_name="entries")
    player = models.ForeignKey("Player", models.CASCADE, related_name="entries")
    character = models.ForeignKey("Character", models.SET_NULL, null=True, related_name="+")
    side = models.CharField(max_length=32, default="")

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint("challenge", "player", name="one_entry_per_player")]

    def __str__(self) -> str:
        return f"Entry {self.pk}"
