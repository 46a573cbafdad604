"""One-time links into the admin."""

import hashlib
import secrets
from datetime import timedelta
from ipaddress import ip_address
from urllib.parse import urlsplit

from django.conf import settings
from django.contrib.auth.hashers import make_password
from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from combat.engine.game import LONGEST_NAME
from combat.models import LoginLink, Player
from combat.services.campaigns import run_by

CHAT_LINK_LASTS = timedelta(minutes=10)
PRINTED_LINK_LASTS = timedelta(hours=1)


def may_enter(player: Player) -> bool:
    return player.is_owner or run_by(player).exists()


def link(player: Player, lasts: timedelta = CHAT_LINK_LASTS) -> str:
    token, now = secrets.token_urlsafe(24), timezone.now()
    LoginLink.objects.filter(expires_at__lte=now).delete()
    LoginLink.objects.create(digest=_digest(token), player=player, expires_at=now + lasts)
    return f"{settings.PUBLIC_URL}/enter/{token}"


def owner_link() -> str:
    """For whoever can run commands on the server."""
    user = _account("owner", is_superuser=True)
    return link(player_of(user), PRINTED_LINK_LASTS)


def player_of(user: User) -> Player:
    """An account that did not come from Telegram gets a player with no chat."""
    if not hasattr(user, "player"):
        user.player = Player.objects.get_or_create({"name": user.username[:LONGEST_NAME]}, user=user)[0]
    return user.player


def holder(token: str) -> Player | None:
    """Whom the link would let in. Looking does not use it up."""
    found = _live(token).select_related("player__user").first()
    return found.player if found and may_enter(found.player) else None


@transaction.atomic
def redeem(token: str) -> User | None:
    player = holder(token)
    # Of two requests that race, only one deletes the row.
    if player is None or not _live(token).delete()[0]:
        return None
    if player.user is None:
        player.user = _account(f"player-{player.pk}")
        player.save(update_fields=["user"])
    return player.user


def address_is_local() -> bool:
    host = urlsplit(settings.PUBLIC_URL).hostname or ""
    try:
        return not ip_address(host).is_global
    except ValueError:
        return "." not in host or host.endswith((".local", ".localhost", ".lan"))


def _account(name: str, is_superuser: bool = False) -> User:
    facts = {"is_staff": True, "is_superuser": is_superuser, "password": make_password(None)}
    return User.objects.get_or_create(facts, username=name)[0]


def _live(token: str) -> QuerySet[LoginLink]:
    return LoginLink.objects.filter(digest=_digest(token), expires_at__gt=timezone.now())


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
