"""The brawl's `Reporter`."""

from combat.reports.brawl.export import as_json
from combat.reports.brawl.naming import side
from combat.reports.brawl.story import story

__all__ = ["as_json", "side", "story"]
