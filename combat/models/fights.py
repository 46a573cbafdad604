import secrets
from typing import Any

import msgspec
from django.db import models
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from combat.engine.game import AnyGame, Data
from combat.engine.games import GAMES
from combat.models.fields import systems
from combat.models.players import Player


def new_seed() -> str:
    return secrets.token_hex(16)


class Fight(models.Model):
    """Written only by `combat.services`. Its set-up, states and seeds are secret."""

    class Stage(models.TextChoices):
        OPEN = "open", _("taking orders")
        CLOSED = "closed", _("waits for the GM")
        PAUSED = "paused", _("paused")
        ASIDE = "aside", _("set aside by an error")
        ENDED = "ended", _("ended")

    campaign = models.ForeignKey(
        "Campaign", models.PROTECT, null=True, related_name="fights", verbose_name=_("campaign")
    )
    topic = models.BigIntegerField(null=True)  # where in the campaign's chat it is told
    system = models.CharField(_("game"), max_length=16, choices=systems)
    title = models.CharField(_("title"), max_length=128)
    offer_id = models.CharField(max_length=32, default="")  # for a rematch
    language = models.CharField(max_length=2)
    lasting = models.BooleanField(_("gear and Continues carry over"), default=False)
    gms = models.ManyToManyField(Player, related_name="fights_run")  # those announced to its players
    past_players = models.ManyToManyField(Player, related_name="+")  # those who handed a fighter on
    past_gms = models.ManyToManyField(Player, related_name="+")  # announced once, so they know its secrets
    # Only if that hides something, which a GM who fights here must not read there.
    encounter = models.ForeignKey("Encounter", models.SET_NULL, null=True, related_name="fights")

    setup = models.JSONField()
    rules = models.JSONField()
    state = models.JSONField()
    round = models.PositiveIntegerField(_("round"))
    revision = models.PositiveIntegerField(default=0)  # rises whenever the state changes
    first_seed = models.CharField(max_length=32)
    seed = models.CharField(max_length=32)

    stage = models.CharField(_("stage"), max_length=8, choices=Stage, default=Stage.OPEN)
    hold = models.BooleanField(_("rounds wait for the GM"), default=False)
    error = models.CharField(max_length=200, default="")

    round_time = models.DurationField(_("time per round"))
    deadline = models.DateTimeField(_("deadline"), null=True)
    clock_started = models.BooleanField(default=False)
    time_left = models.DurationField(null=True)  # while paused
    extensions = models.PositiveIntegerField(default=0)  # in this round
    full_time = models.BooleanField(default=False)  # this round does not close when its last order is in

    # With the deadline, these are what the sweep looks for.
    ready = models.BooleanField(default=False)
    thinking = models.BooleanField(default=False)  # the computer owes an order
    remind_at = models.DateTimeField(null=True)
    queued_at = models.DateTimeField(null=True)

    started_at = models.DateTimeField(_("started"), auto_now_add=True)
    ended_at = models.DateTimeField(_("ended"), null=True)

    class Meta:
        verbose_name = _("fight")
        verbose_name_plural = _("fights")
        indexes = [
            models.Index(fields=["deadline"], condition=Q(deadline__isnull=False), name="fight_deadlines"),
            models.Index(fields=["remind_at"], condition=Q(remind_at__isnull=False), name="fight_reminders"),
            models.Index(fields=["ready"], condition=Q(ready=True), name="fights_ready"),
            models.Index(fields=["thinking"], condition=Q(thinking=True), name="fights_thinking"),
            models.Index(fields=["campaign", "ended_at"], name="fights_of_campaign"),
            models.Index(fields=["ended_at"], name="fight_endings"),
        ]

    def __str__(self) -> str:
        return self.title

    @property
    def shown_number(self) -> str:
        return _("#{number}").format(number=self.pk)

    @property
    def label(self) -> str:
        """For a button or a list, which may cut off its end."""
        return f"{self.shown_number} · {self.title}"

    @property
    def game(self) -> AnyGame:
        return GAMES[self.system]

    def load(self, stored: Data) -> Any:
        """A state from its stored form, which leaves out the rules."""
        return msgspec.convert({**stored, "rules": self.rules}, self.game.STATE, str_keys=True)

    def load_events(self, stored: list[Data]) -> list[Any]:
        return msgspec.convert(stored, list[self.game.EVENT], str_keys=True)  # type: ignore[name-defined]

    def load_order(self, stored: Data) -> Any:
        return msgspec.convert(stored, self.game.ORDER, str_keys=True)


def stored(value: Any) -> Any:
    return msgspec.to_builtins(value, str_keys=True)


def stored_state(state: Any) -> Data:
    return {key: value for key, value in stored(state).items() if key != "rules"}


class Seat(models.Model):
    """One fighter of a fight, and who plays him."""

    class Result(models.TextChoices):
        WON = "won", _("win")
        LOST = "lost", _("loss")
        DRAWN = "drawn", _("draw")

    fight = models.ForeignKey(Fight, models.CASCADE, related_name="seats", verbose_name=_("fight"))
    number = models.PositiveSmallIntegerField()
    name = models.CharField(_("fighter"), max_length=64)
    player = models.ForeignKey(
        "Player", models.SET_NULL, null=True, related_name="seats", verbose_name=_("player")
    )
    character = models.ForeignKey("Character", models.SET_NULL, null=True, related_name="seats")
    awaited = models.BooleanField(default=False)  # the open round still needs his order
    standing_orders = models.JSONField(default=list)  # secret texts; the first legal one is played
    wants_time = models.BooleanField(default=False)
    result = models.CharField(_("result"), max_length=8, choices=Result, default="")
    rating_change = models.SmallIntegerField(null=True)
    sheet_before = models.JSONField(null=True)  # what the fight's end overwrote, for an undo

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint("fight", "number", name="one_fighter_per_seat"),
            models.UniqueConstraint("fight", "player", name="one_seat_per_player"),
        ]

    def __str__(self) -> str:
        return self.name


class Order(models.Model):
    """Secret until its round is played, and a round-0 order for good. Read it through `services.secrets`."""

    class Author(models.TextChoices):
        PLAYER = "player", _("the player")
        GM = "gm", _("the GM")
        COMPUTER = "computer", _("the computer")
        STANDING = "standing", _("a standing order")

    fight = models.ForeignKey(Fight, models.CASCADE, related_name="orders", verbose_name=_("fight"))
    seat = models.ForeignKey(Seat, models.CASCADE, related_name="orders", verbose_name=_("fighter"))
    round = models.PositiveIntegerField(_("round"))
    data = models.JSONField()
    rulings = models.JSONField(default=list)
    author = models.CharField(_("written by"), max_length=8, choices=Author)
    sent_at = models.DateTimeField(_("sent"), auto_now=True)

    class Meta:
        verbose_name = _("order")
        verbose_name_plural = _("orders")
        constraints = [models.UniqueConstraint("fight", "round", "seat", name="one_order_per_round")]

    def __str__(self) -> str:
        return _("Order for round {round}").format(round=self.round)


class Round(models.Model):
    """A round as it was played. It is never recomputed."""

    fight = models.ForeignKey(Fight, models.CASCADE, related_name="rounds", verbose_name=_("fight"))
    number = models.PositiveIntegerField(_("round"))
    before = models.JSONField()
    events = models.JSONField()
    after = models.JSONField()
    seed = models.CharField(max_length=32)
    dice = models.JSONField()
    played_at = models.DateTimeField(_("played"), auto_now_add=True)

    class Meta:
        verbose_name = _("round")
        verbose_name_plural = _("rounds")
        constraints = [models.UniqueConstraint("fight", "number", name="one_result_per_round")]

    def __str__(self) -> str:
        return _("Round {round}").format(round=self.number)


class Intervention(models.Model):
    """Something that a GM did to a fight. It is announced, so it holds nothing secret but an edit's states."""

    class Kind(models.TextChoices):
        ORDER = "order"
        UNORDER = "unorder"
        RULING = "ruling"
        UNRULE = "unrule"
        RESOLVE = "resolve"
        EXTEND = "extend"
        PAUSE = "pause"
        RESUME = "resume"
        HOLD = "hold"
        RELEASE = "release"
        NARRATE = "narrate"
        EDIT = "edit"
        HAND_OVER = "hand_over"
        UNDO = "undo"
        RETRY = "retry"
        JOIN = "join"
        INSIDER = "insider"
        RESTORE = "restore"

    fight = models.ForeignKey(Fight, models.CASCADE, related_name="interventions")
    round = models.PositiveIntegerField()
    gm = models.ForeignKey("Player", models.SET_NULL, null=True, related_name="+")
    kind = models.CharField(max_length=16, choices=Kind)
    facts = models.JSONField(default=dict)
    undone = models.BooleanField(default=False)
    made_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"{self.kind} in round {self.round}"
