"""Rounds that were never played: "what if", and "what would have been best".

Both start from the player's own view, so no answer depends on anything that is hidden from him.
"""

from collections.abc import Mapping
from contextlib import suppress
from random import Random
from typing import Any

from django.db import transaction
from django.utils.translation import gettext as _

from combat.engine.dice import SpareDice
from combat.engine.games import GAMES
from combat.models import Notice, Player, Round
from combat.models.fights import stored
from combat.reports.reporter import Played
from combat.reports.reporters import REPORTERS
from combat.services import Denied, secrets, workers
from combat.services.bout import Bout, locked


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
    transaction.on_commit(lambda: workers.send("look_back", round.pk, player.pk))


def look_back(round_id: int, player_id: int) -> None:
    """The search is done outside any transaction."""
    with suppress(Denied, Round.DoesNotExist, Player.DoesNotExist):
        round, player = Round.objects.get(pk=round_id), Player.objects.get(pk=player_id)
        bout = Bout.of(round.fight_id)
        seat, best_reply = bout.seat_of(player), bout.game.best_reply
        if seat is None or best_reply is None:
            return
        played, orders = secrets.played(bout, player, round), secrets.past_orders(bout, player, round.number)
        if not bout.state.ending:
            # The part of an order that a fall cut off would tell of a combo that is still secret.
            seen = REPORTERS[bout.fight.system].seen(played)
            orders = seen | {number: order for number, order in orders.items() if number == seat.number}
        best = best_reply(played.before, seat.number, orders)
        same = best == orders.get(seat.number)
        with locked(round.fight_id) as bout:
            try_out(bout, player, orders | {seat.number: best}, played=round.pk, same=same)
