"""Storing notices, and waking whoever sends them."""

from collections.abc import Callable, Sequence

from django.db import connection, transaction
from django.utils import timezone

from combat.models import Notice, Player

CHANNEL = "notices"

# A courier in this process. Any other hears PostgreSQL's NOTIFY.
couriers: list[Callable[[Sequence[Notice]], None]] = []


def store(notices: Sequence[Notice]) -> None:
    if not notices:
        return
    Notice.objects.bulk_create(notices)
    if couriers:
        transaction.on_commit(lambda: couriers[0](notices), robust=True)
    elif connection.vendor == "postgresql":
        chats = {notice.chat_id for notice in notices}
        with connection.cursor() as cursor:
            cursor.execute(
                "SELECT pg_notify(%s, chat::text) FROM unnest(%s::bigint[]) chat", [CHANNEL, list(chats)]
            )


def say(to: Player, text: str) -> None:
    """Markup that is already in his language."""
    if to.chat_id and to.reachable:
        facts = {"text": text, "silent": bool(to.night(timezone.now()))}
        store([Notice(chat_id=to.chat_id, kind=Notice.Kind.REPLY, facts=facts)])
