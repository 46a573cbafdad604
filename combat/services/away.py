"""A player's time away, in which the gentle computer plays for him."""

from datetime import datetime, timedelta

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from combat.models import Fight, Order, Player
from combat.services import Denied, orders, presence
from combat.services.bout import locked

LONGEST_AWAY = timedelta(days=30)


@transaction.atomic
def set_away(player: Player, until: datetime | None) -> list[int]:
    """None brings him back. Gives the fights that then wait for his order."""
    if until and not timezone.now() < until <= timezone.now() + LONGEST_AWAY:
        raise Denied(_("You can be away for up to {days} days from now.").format(days=LONGEST_AWAY.days))
    player.away_until = until
    player.save(update_fields=["away_until"])
    waiting = []
    for fight_id in presence.fight_ids(player):
        with locked(fight_id) as bout:
            if not (seat := bout.seat_of(player)):
                continue
            row = bout.sent.get(seat.number)
            taking_orders = bout.fight.stage in (Fight.Stage.OPEN, Fight.Stage.PAUSED)
            if not until and taking_orders and row and row.author == Order.Author.COMPUTER:
                orders.withdraw(bout, player)
            else:
                orders.take_stock(bout)
            if not until and seat.awaited:
                waiting.append(fight_id)
    return waiting
