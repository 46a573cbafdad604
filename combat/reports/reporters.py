"""Each game's reporter, by the game's name."""

from combat.reports.brawl import reporter as brawl
from combat.reports.duel import reporter as duel
from combat.reports.reporter import Reporter

REPORTERS: dict[str, Reporter] = {"duel": duel, "brawl": brawl}
