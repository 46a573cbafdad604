"""A round as `punchcity resolve --json` prints it."""

import msgspec

from combat.engine.duel.events import Event, Track
from combat.engine.duel.state import State
from combat.engine.game import Data
from combat.reports.reporter import Played


def as_json(played: Played) -> Data:
    after: State = played.after
    return {
        "events": [_event(after, event) for event in played.events if not isinstance(event, Track)],
        "state": {
            "distance": after.distance,
            "fighters": [
                {"name": each.name, "hp": each.hp, "stance": each.stance} for each in after.fighters
            ],
        },
    }


def _event(view: State, event: Event) -> Data:
    data: Data = msgspec.to_builtins(event)
    if (seat := data.pop("seat", None)) is not None:
        data["by" if data["type"] == "blow" else "fighter"] = view.fighters[seat].name
    return data
