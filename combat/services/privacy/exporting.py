"""All that is stored about a player, for him to read."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any

from combat.engine.game import Data
from combat.models import Fight, Intervention, Order, Player

SETTINGS = ["language", "time_zone", "quiet_from", "quiet_until", "away_until", "wants_hints", "hints_seen"]
FIGHT = {  # from his seat in it
    "number": "fight",
    "title": "fight__title",
    "game": "fight__system",
    "started": "fight__started_at",
    "ended": "fight__ended_at",
    "fighter": "name",
    "result": "result",
    "rating_change": "rating_change",
    "standing_orders": "standing_orders",
}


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
        "fights": _fights(player),
        "challenges": list(player.challenges.values("system", "status", "expires_at")),
        "gm_of": list(player.campaigns_run.values_list("name", flat=True)),
        "groups_left": list(player.campaigns_left.values_list("name", flat=True)),
        "gm_acts": list(Intervention.objects.filter(gm=player).values("fight", "round", "kind", "made_at")),
        "last_login": player.user and player.user.last_login,
    }


def _fights(player: Player) -> list[Data]:
    """As plain rows: there may be thousands, and a model for each would take most of the time."""
    orders = defaultdict(list)
    his = Order.objects.filter(seat__player=player).order_by("round")
    for row in his.values(
        "fight", "round", "author", "sent_at", "data", "rulings", "seat__number", "fight__round"
    ):
        order = _as_typed(row) if row["rulings"] and row["round"] >= row["fight__round"] else row["data"]
        orders[row["fight"]].append(
            {"round": row["round"], "by": row["author"], "sent": row["sent_at"], "order": order}
        )
    seats = player.seats.order_by("fight_id").values_list(*FIGHT.values())
    return [dict(zip(FIGHT, seat, strict=True)) | {"orders": orders[seat[0]]} for seat in seats]


def _as_typed(row: Mapping[str, Any]) -> str:
    """A ruling is the GM's secret until its round is played, and would show in the stored order."""
    fight, seat = Fight.objects.get(pk=row["fight"]), row["seat__number"]
    view = fight.game.view(fight.load(fight.state), seat)
    return fight.game.write(view, seat, fight.load_order(row["data"]), "en")
