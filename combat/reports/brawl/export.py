"""A round as plain data, for `punchcity resolve --json`."""

from msgspec import to_builtins

from combat.engine.brawl.board import cell_name
from combat.engine.brawl.events import Event, Roll
from combat.engine.brawl.state import Fighter, State
from combat.engine.game import Data
from combat.reports.reporter import Played

_SEATS = {"who", "by", "target", "targets", "meant", "adviser", "against"}
_CELLS = {"at", "to", "origin", "path", "cells"}
_PRIVATE = {"ruling", "loot"}  # the GM's notes on a step, and what an unbroken container holds


def as_json(played: Played) -> Data:
    state: State = played.after
    events = [event for event in played.events if not isinstance(event, Roll) or event.dice]
    return {
        "events": [_event(state, event) for event in events],
        "state": {"fighters": [_fighter(fighter) for fighter in state.fighters]},
    }


def _event(state: State, event: Event) -> object:
    fields = {field: getattr(event, field) for field in event.__struct_fields__}
    return _readable(state, {"type": event.__struct_config__.tag, **to_builtins(fields)})


def _readable(state: State, value: object, key: str = "") -> object:
    """With names for seats and cells."""
    match value:
        case dict():
            return {key: _readable(state, part, key) for key, part in value.items() if key not in _PRIVATE}
        case list() | tuple():
            return [_readable(state, part, key) for part in value]
        case int() if key in _SEATS:
            return state.fighters[value].name
        case int() if key in _CELLS:
            return cell_name(value)
    return value


def _fighter(fighter: Fighter) -> Data:
    weapon = fighter.weapon
    return {
        "name": fighter.name,
        "at": cell_name(fighter.at),
        "hp": fighter.hp,
        "sp": fighter.sp,
        "continues": fighter.continues,
        "statuses": [status.id for status in fighter.statuses],
        "mode": fighter.mode,
        "weapon": {"id": weapon.id, "durability": weapon.durability} if weapon else None,
        "items": list(fighter.items),
        "condition": fighter.condition,
    }
