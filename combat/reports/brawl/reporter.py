"""The brawl's `Reporter`."""

from combat.reports.brawl.articles import articles
from combat.reports.brawl.export import as_json
from combat.reports.brawl.hints import hints
from combat.reports.brawl.naming import side
from combat.reports.brawl.overview import offer, opening, sheet, title
from combat.reports.brawl.picture import picture
from combat.reports.brawl.story import story
from combat.reports.brawl.summary import summary

PRIVATE_PICTURES = True

__all__ = [
    "PRIVATE_PICTURES",
    "articles",
    "as_json",
    "hints",
    "offer",
    "opening",
    "picture",
    "sheet",
    "side",
    "story",
    "summary",
    "title",
]
