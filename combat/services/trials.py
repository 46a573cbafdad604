"""Rounds that were never played: "what if", and "what would have been best".

Both start from the player's own view, so no answer depends on anything that is hidden from him.
"""

from collections.abc import Mapping
from contextlib import suppress
from datetime import timedelta
from random import Random
from typing import Any

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from combat.engine.dice import SpareDice
from combat.engine.games import GAMES
from combat.models import Hindsight, Notice, Player, Round
from combat.models.fights import stored
from combat.reports.reporter import Played
from combat.services import Denied, secrets, workers
from combat.services.bout import Bout, locked
from combat.services.spells import DATABASE_TROUBLE

LOST_AFTER = timedelta(seconds=15)


def systems() -> list[str]:
    return [system for system, game in GAMES.items() if game.best_reply]


def check_offered(bout: Bout) -> None:
    if bout.game.best_reply is None:
        raise Denied(_("This game is played with dice. Its buttons show the odds of each attack instead."))


def try_out(bout: Bout, player: Player, orders: Mapping[int, Any], **facts: Any) -> None:
    bout.tell(player, Notice.Kind.TRIAL, orders=stored(orders), **facts)


def outcome(bout: Bout, view: Any, orders: Mapping[int, Any]) -> Played:
    after, events = bout.game.resolve(view, orders, SpareDice(Random(0)))
    return Played(view, events, after)


def ask_for_best(bout: Bout, player: Player, number: int) -> None:
    check_offered(bout)
    if not bout.seat_of(player):
        raise Denied(_("You have no fighter in this fight."))
    round = bout.fight.rounds.filter(number=number, number__gt=0).only("pk").first()
    if round is None:
        raise Denied(_("No round has been played yet."))
    if Hindsight.objects.get_or_create({"queued_at": timezone.now()}, round=round, player=player)[1]:
        transaction.on_commit(lambda: workers.send("look_back", round.pk, player.pk))


def revive() -> None:
    """Queue again what a lost task or a killed worker has left unanswered."""
    now = timezone.now()
    for asked in Hindsight.objects.filter(queued_at__lte=now - LOST_AFTER):
        if Hindsight.objects.filter(pk=asked.pk, queued_at=asked.queued_at).update(queued_at=now):
            workers.send("look_back", asked.round_id, asked.player_id)


def look_back(round_id: int, player_id: int) -> None:
    """The search is done outside any transaction. The answer is stored once, however often the task comes."""
    waiting = Hindsight.objects.filter(round=round_id, player=player_id)
    if not (asked := waiting.select_related("round", "player").first()):
        return
    try:
        orders, same = _best(Bout.of(asked.round.fight_id), asked.player, asked.round)
    except DATABASE_TROUBLE:
        raise
    except Exception:
        waiting.delete()  # it would fail the same way every time
        raise
    with suppress(Denied), locked(asked.round.fight_id) as bout:
        if waiting.delete()[0] and orders:
            try_out(bout, asked.player, orders, played=round_id, same=same)


def _best(bout: Bout, player: Player, round: Round) -> tuple[dict[int, Any], bool]:
    """The round's orders with the best one for his own, and whether that is what he gave."""
    seat, best_reply = bout.seat_of(player), bout.game.best_reply
    if seat is None or best_reply is None:
        return {}, False
    played, orders = secrets.played(bout, player, round), secrets.past_orders(bout, player, round.number)
    best = best_reply(played.before, seat.number, orders)
    return orders | {seat.number: best}, best == orders.get(seat.number)
