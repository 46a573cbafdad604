"""The duel's `Reporter`."""

from combat.reports.duel.export import as_json
from combat.reports.duel.picture import picture
from combat.reports.duel.story import story, summary

__all__ = ["as_json", "picture", "side", "story", "summary"]


def side(view: object, side: str) -> str:
    return side
