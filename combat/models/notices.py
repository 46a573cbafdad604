from django.db import models
from django.db.models import Q


class Notice(models.Model):
    """Something that a chat must be told, stored with what caused it. It is put into words as it is sent."""

    class Kind(models.TextChoices):
        REPLY = "reply"  # already in words: an answer to something that a person did
        CHALLENGE = "challenge"
        OPENING = "opening"
        REPORT = "report"
        PROMPT = "prompt"
        STATUS = "status"
        ALLY_ORDER = "ally_order"
        ORDER_VOID = "order_void"
        REMINDER = "reminder"
        TIME_ASKED = "time_asked"
        TIME_GRANTED = "time_granted"
        TIME_GIVEN_BACK = "time_given_back"
        UNREACHABLE = "unreachable"
        INTERVENTION = "intervention"
        GM_NEEDED = "gm_needed"
        SET_ASIDE = "set_aside"
        SHEET_WAITS = "sheet_waits"
        TRIAL = "trial"  # a "what if", or what would have been best
        LOGIN_LINK = "login_link"

    chat_id = models.BigIntegerField()
    kind = models.CharField(max_length=16, choices=Kind)
    fight = models.ForeignKey("Fight", models.CASCADE, null=True, related_name="notices")
    revision = models.PositiveIntegerField(null=True)  # of the fight, when this was stored
    facts = models.JSONField(default=dict)
    starts_clock = models.BooleanField(default=False)  # the round's time waits for this to be sent
    parts_sent = models.PositiveSmallIntegerField(default=0)
    made_at = models.DateTimeField(auto_now_add=True)
    sent_at = models.DateTimeField(null=True)

    class Meta:
        indexes = [models.Index(fields=["chat_id", "id"], condition=Q(sent_at=None), name="unsent_notices")]

    def __str__(self) -> str:
        return f"{self.kind} notice {self.pk}"
