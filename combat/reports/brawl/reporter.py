"""The brawl's `Reporter`."""

from combat.reports.brawl.articles import articles
from combat.reports.brawl.export import as_json
from combat.reports.brawl.hints import hints, seen
from combat.reports.brawl.naming import side
from combat.reports.brawl.overview import offer, opening, sheet, title
from combat.reports.brawl.picture import picture
from combat.reports.brawl.previews import order
from combat.reports.brawl.rulings import quick_rulings
from combat.reports.brawl.screens import allowed, screen, sheet_screen
from combat.reports.brawl.story import story
from combat.reports.brawl.summary import summary

PRIVATE_PICTURES = True

__all__ = [
    "PRIVATE_PICTURES",
    "allowed",
    "articles",
    "as_json",
    "hints",
    "offer",
    "opening",
    "order",
    "picture",
    "quick_rulings",
    "screen",
    "seen",
    "sheet",
    "sheet_screen",
    "side",
    "story",
    "summary",
    "title",
]
