from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _

from combat.engine.game import Data
from combat.models.compiled import Compiled
from combat.models.fields import ROUND_LIMITS, USUAL_ROUND, QuietHours, systems
from combat.models.players import Player


class Campaign(QuietHours):
    class Admission(models.TextChoices):
        ALLOWED = "allowed", _("let in")
        ASKING = "asking", _("asks to be let in")
        BARRED = "barred", _("kept out")

    name = models.CharField(_("name"), max_length=128)
    chat_id = models.BigIntegerField(unique=True, null=True, editable=False)
    reachable = models.BooleanField(_("can be reached"), default=True, editable=False)
    admission = models.CharField(
        _("access to the bot"), max_length=8, choices=Admission, default=Admission.ALLOWED
    )
    language = models.CharField(_("language"), max_length=2, choices=settings.LANGUAGES, default="ru")
    gms = models.ManyToManyField(Player, related_name="campaigns_run", blank=True, verbose_name=_("GMs"))
    leavers = models.ManyToManyField(Player, related_name="campaigns_left", editable=False)  # of its group
    round_time = models.DurationField(_("time per round"), default=USUAL_ROUND, validators=ROUND_LIMITS)
    approves_sheets = models.BooleanField(_("a GM approves new characters"), default=False)
    options = models.JSONField(default=dict, editable=False)  # for each game, a set-up's `options`

    class Meta:
        verbose_name = _("campaign")
        verbose_name_plural = _("campaigns")

    def __str__(self) -> str:
        return self.name

    def content_for(self, system: str) -> Data:
        """The campaign's own tables, as a set-up's `content`."""
        tables: Data = {}
        for kind, data in self.content.filter(system=system).order_by("pk").values_list("kind", "data"):
            tables.setdefault(kind, []).append(data)
        return tables


campaign_in = Compiled(lambda chat_id: Campaign.objects.filter(chat_id=chat_id)).first


class Content(models.Model):
    """One row of one of a game's tables: a campaign's own move, weapon, NPC and so on."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="content", verbose_name=_("campaign"))
    system = models.CharField(_("game"), max_length=16, choices=systems, editable=False)
    kind = models.CharField(max_length=16, editable=False)
    name = models.CharField(_("name"), max_length=64, editable=False)
    data = models.JSONField(editable=False)

    def __str__(self) -> str:
        return self.name
