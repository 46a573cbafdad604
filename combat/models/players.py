from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from combat.engine.game import LONGEST_NAME
from combat.models.fields import QuietHours, systems


class Player(QuietHours):
    chat_id = models.BigIntegerField(unique=True, null=True, editable=False)  # empty once he is erased
    name = models.CharField(_("name"), max_length=LONGEST_NAME)
    language = models.CharField(_("language"), max_length=2, choices=settings.LANGUAGES, default="ru")
    language_chosen = models.BooleanField(default=False, editable=False)  # or else it follows his app's
    reachable = models.BooleanField(_("can be reached"), default=False)
    away_until = models.DateTimeField(_("away until"), null=True, blank=True)
    wants_hints = models.BooleanField(_("wants hints"), default=True)
    hints_seen = models.JSONField(default=list, editable=False)
    user = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, editable=False, related_name="player"
    )

    class Meta:
        verbose_name = _("player")
        verbose_name_plural = _("players")

    def __str__(self) -> str:
        return self.name

    @property
    def is_owner(self) -> bool:
        """Of the server."""
        return self.chat_id in settings.OWNERS or bool(self.user and self.user.is_superuser)

    @property
    def away(self) -> bool:
        return self.away_until is not None and self.away_until > timezone.now()


class Character(models.Model):
    """A player's own character, or a campaign's copy of one."""

    class Status(models.TextChoices):
        ACTIVE = "active", _("in play")
        WAITING = "waiting", _("waits for approval")
        RETIRED = "retired", _("retired")
        GAME_OVER = "game_over", "GAME OVER"

    player = models.ForeignKey(Player, models.CASCADE, related_name="characters", verbose_name=_("player"))
    campaign = models.ForeignKey(
        "Campaign", models.CASCADE, null=True, related_name="characters", verbose_name=_("campaign")
    )
    original = models.ForeignKey("self", models.SET_NULL, null=True, editable=False, related_name="copies")
    system = models.CharField(_("game"), max_length=16, choices=systems)
    name = models.CharField(_("name"), max_length=LONGEST_NAME)
    sheet = models.JSONField(editable=False)
    status = models.CharField(_("status"), max_length=16, choices=Status, default=Status.ACTIVE)
    chosen_at = models.DateTimeField(default=timezone.now, editable=False)  # the latest chosen one fights
    # Secret: his last round-0 order as text, and whether he wrote it ahead for his next fight.
    preparation = models.TextField(default="", editable=False)
    prepared_ahead = models.BooleanField(default=False, editable=False)

    class Meta:
        verbose_name = _("character")
        verbose_name_plural = _("characters")
        constraints = [models.UniqueConstraint("campaign", "original", name="one_copy_per_campaign")]

    def __str__(self) -> str:
        return self.name


class Loadout(models.Model):
    """A round-0 order that a player saved under a name. It is secret."""

    character = models.ForeignKey(Character, models.CASCADE, related_name="loadouts")
    name = models.CharField(max_length=LONGEST_NAME)
    text = models.TextField()

    class Meta:
        constraints = [models.UniqueConstraint("character", "name", name="one_loadout_per_name")]

    def __str__(self) -> str:
        return f"Loadout {self.pk}"
