"""All that is stored about a player, for him to read."""

from typing import Any

from combat.engine.game import Data
from combat.models import Intervention, Order, Player, Seat

SETTINGS = ["language", "time_zone", "quiet_from", "quiet_until", "away_until", "wants_hints", "hints_seen"]


def export(player: Player) -> Data:
    """Nothing in it is another player's secret."""
    return {
        "telegram_id": player.chat_id,
        "name": player.name,
        "settings": {field: getattr(player, field) for field in SETTINGS},
        "characters": [
            {
                "name": character.name,
                "game": character.system,
                "campaign": character.campaign and character.campaign.name,
                "status": character.status,
                "sheet": character.sheet,
                "last_loadout": character.preparation,
                "loadouts": {loadout.name: loadout.text for loadout in character.loadouts.all()},
            }
            for character in player.characters.select_related("campaign").prefetch_related("loadouts")
        ],
        "fights": [
            {
                "number": seat.fight_id,
                "title": seat.fight.title,
                "game": seat.fight.system,
                "started": seat.fight.started_at,
                "ended": seat.fight.ended_at,
                "fighter": seat.name,
                "result": seat.result,
                "rating_change": seat.rating_change,
                "standing_orders": seat.standing_orders,
                "orders": [
                    {"round": row.round, "by": row.author, "sent": row.sent_at, "order": _order(seat, row)}
                    for row in sorted(seat.orders.all(), key=lambda row: row.round)
                ],
            }
            for seat in player.seats.select_related("fight")
            .defer("fight__setup", "fight__rules", "fight__state")
            .prefetch_related("orders")
            .order_by("fight_id")
        ],
        "challenges": list(player.challenges.values("system", "status", "expires_at")),
        "gm_of": list(player.campaigns_run.values_list("name", flat=True)),
        "groups_left": list(player.campaigns_left.values_list("name", flat=True)),
        "gm_acts": list(Intervention.objects.filter(gm=player).values("fight", "round", "kind", "made_at")),
        "last_login": player.user and player.user.last_login,
    }


def _order(seat: Seat, row: Order) -> Any:
    """A ruling is the GM's secret until its round is played, so such an order is given as he would type it."""
    fight = seat.fight
    if not row.rulings or row.round < fight.round:
        return row.data
    view = fight.game.view(fight.load(fight.state), seat.number)
    return fight.game.write(view, seat.number, fight.load_order(row.data), "en")
