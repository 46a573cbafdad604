"""Who may use the server, and the links by which a GM gets in."""

from django.db import models
from django.utils.translation import gettext_lazy as _


class Server(models.Model):
    """The owner's choices. There is one row."""

    admits_all = models.BooleanField(_("any group may use the bot"), default=True)

    class Meta:
        verbose_name = verbose_name_plural = _("access for groups")

    def __str__(self) -> str:
        return "Punch City"

    @classmethod
    def get(cls) -> "Server":
        return cls.objects.get_or_create(pk=1)[0]


class LoginLink(models.Model):
    """Only the token's hash is kept, so a copy of the database lets nobody in."""

    digest = models.CharField(max_length=64, unique=True)
    player = models.ForeignKey("Player", models.CASCADE, related_name="+")
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"Login link {self.pk}"
