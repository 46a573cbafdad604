"""What the bot keeps between updates. None of it has an admin page: it holds hidden orders."""

from django.db import models
from django.db.models import Q
from django.dispatch import receiver

from bot.wording import about_fight
from combat.models import Player
from combat.models.compiled import Compiled
from combat.models.erasures import redacted


class Update(models.Model):
    """The inbox. A handled update keeps only its id, by which a repeat is known."""

    update_id = models.BigIntegerField(unique=True)
    data = models.JSONField(null=True)
    received_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        indexes = [models.Index(fields=["id"], condition=Q(data__isnull=False), name="unhandled_updates")]

    def __str__(self) -> str:
        return f"Update {self.update_id}"


class Post(models.Model):
    """The latest message about one thing in one chat, kept so that it can be edited in place."""

    chat_id = models.BigIntegerField()
    about = models.CharField(max_length=32)
    message_id = models.BigIntegerField()
    is_photo = models.BooleanField()
    story = models.TextField()  # the part of its text that an edit keeps
    # The message that first asked for this round's order. Only later ones can answer it.
    asked_round = models.PositiveIntegerField(null=True)
    asked_in = models.BigIntegerField(null=True)
    posted_at = models.DateTimeField(auto_now=True)

    class Meta:
        constraints = [models.UniqueConstraint("chat_id", "about", name="one_post_per_subject")]
        indexes = [models.Index(fields=["about"], name="posts_by_subject")]

    def __str__(self) -> str:
        return f"Post about {self.about}"


latest_post = Compiled(lambda chat_id, about: Post.objects.filter(chat_id=chat_id, about=about)).first


@receiver(redacted)
def _forget_reports(fight_id: int, **_: object) -> None:
    """They name a player who is erased. What would have edited one is sent anew."""
    Post.objects.filter(about=about_fight(fight_id)).update(story="", message_id=0)


class Draft(models.Model):
    """Keys tapped so far, or typed text that waits for a tap. It is never an order."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="drafts")
    subject = models.CharField(max_length=32)
    path = models.JSONField()
    changed_at = models.DateTimeField(auto_now=True)

    class Meta:
        constraints = [models.UniqueConstraint("player", "subject", name="one_draft_per_subject")]

    def __str__(self) -> str:
        return f"Draft of {self.subject}"


class Question(models.Model):
    """What the bot has asked a player to type. Any command or tap drops it."""

    player = models.OneToOneField(Player, models.CASCADE, related_name="question")
    kind = models.CharField(max_length=16)
    facts = models.JSONField()
    asked_at = models.DateTimeField(auto_now=True)

    def __str__(self) -> str:
        return f"Question {self.kind}"
