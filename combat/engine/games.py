"""The games, by the name that a fight file's `system` gives."""

from combat.engine.brawl import game as brawl
from combat.engine.duel import game as duel
from combat.engine.game import AnyGame

GAMES: dict[str, AnyGame] = {"duel": duel, "brawl": brawl}
