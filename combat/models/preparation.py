"""What a GM prepares: encounters, their simulations, and a model for each of the games' tables."""

from django.db import models
from django.db.models import Q
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from combat.engine.game import AnyGame, Seating
from combat.engine.games import GAMES
from combat.models.campaigns import Campaign, Content
from combat.models.fields import systems


class Encounter(models.Model):
    """A fight without its players. Its scene names the campaign's content by id."""

    campaign = models.ForeignKey(
        Campaign, models.CASCADE, related_name="encounters", verbose_name=_("campaign")
    )
    system = models.CharField(_("game"), max_length=16, choices=systems, editable=False)
    name = models.CharField(pgettext_lazy("of a thing", "name"), max_length=64)
    scene = models.JSONField(editable=False)

    class Meta:
        verbose_name = _("encounter")
        verbose_name_plural = _("encounters")

    def __str__(self) -> str:
        return self.name

    @property
    def game(self) -> AnyGame:
        return GAMES[self.system]

    @property
    def seating(self) -> Seating:
        return self.game.seating(self.scene)


class Simulation(models.Model):
    """An encounter's latest run."""

    class Stage(models.TextChoices):
        QUEUED = "queued"
        RUNNING = "running"
        DONE = "done"
        FAILED = "failed"

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="simulations")
    encounter = models.OneToOneField(Encounter, models.CASCADE, related_name="simulation")
    scene = models.JSONField()  # as it was, to tell when the results are out of date
    setup = models.JSONField()
    stage = models.CharField(max_length=8, choices=Stage, default=Stage.QUEUED)
    tries = models.PositiveSmallIntegerField(default=1)
    played = models.PositiveIntegerField(default=0)
    outcomes = models.JSONField(default=list)
    alive_at = models.DateTimeField()

    class Meta:
        constraints = [
            models.UniqueConstraint(
                "campaign", condition=Q(stage__in=["queued", "running"]), name="one_simulation_per_campaign"
            ),
            # The computer player shares their queue, and must always find a free worker.
            models.UniqueConstraint("stage", condition=Q(stage="running"), name="one_simulation_running"),
        ]

    def __str__(self) -> str:
        return f"Simulation {self.pk}"

    @property
    def under_way(self) -> bool:
        return self.stage in (self.Stage.QUEUED, self.Stage.RUNNING)


class Weapon(Content):
    class Meta:
        proxy = True
        verbose_name = pgettext_lazy("one entry", "weapon")
        verbose_name_plural = pgettext_lazy("table", "weapons")


class Item(Content):
    class Meta:
        proxy = True
        verbose_name = pgettext_lazy("one entry", "item")
        verbose_name_plural = pgettext_lazy("table", "items")


class Npc(Content):
    class Meta:
        proxy = True
        verbose_name = pgettext_lazy("one entry", "NPC")
        verbose_name_plural = pgettext_lazy("table", "NPCs")


class LootTable(Content):
    class Meta:
        proxy = True
        verbose_name = pgettext_lazy("one entry", "loot table")
        verbose_name_plural = pgettext_lazy("table", "loot tables")


class Move(Content):
    class Meta:
        proxy = True
        verbose_name = pgettext_lazy("one entry", "move")
        verbose_name_plural = pgettext_lazy("table", "moves")


class Style(Content):
    class Meta:
        proxy = True
        verbose_name = pgettext_lazy("one entry", "style")
        verbose_name_plural = pgettext_lazy("table", "styles")


class Arena(Content):
    class Meta:
        proxy = True
        verbose_name = pgettext_lazy("one entry", "arena")
        verbose_name_plural = pgettext_lazy("table", "arenas")


class ContentFile(Campaign):
    """Gives the page for export and import a place in the admin."""

    class Meta:
        proxy = True
        verbose_name = verbose_name_plural = _("export and import")
