"""The picture's small signs, which the board, the list of fighters and the legend share."""

from typing import NamedTuple

from combat.engine.brawl.board import Prop
from combat.engine.brawl.content import Content
from combat.engine.brawl.state import Fighter
from combat.reports.brawl import naming
from combat.reports.drawing import (
    BACKGROUND,
    BLUE,
    GREEN,
    INK,
    LINE,
    ORANGE,
    RED,
    VIOLET,
    YELLOW,
    Box,
    Canvas,
    mix,
)

WOOD = "#c58f52"
STONE = "#8391ab"


class Sign(NamedTuple):
    glyph: str
    colour: str
    meaning: str


_STATUSES = {
    "bleeding": ("♦", RED),
    "stunned": ("✱", YELLOW),
    "shocked": ("↯", BLUE),
    "enraged": ("!", ORANGE),
    "frightened": ("?", VIOLET),
    "prone": ("▼", INK),
    "inspired": ("▲", GREEN),
    "taunted": ("♪", ORANGE),
}
_MODES = {"beast": "♞", "overdrive": "»", "poser": "★", "samurai": "☯", "berserk": "☠"}


def status_signs(content: Content, fighter: Fighter) -> list[Sign]:
    signs = [Sign(*_STATUSES[held.id], naming.status(content, held.id)) for held in fighter.statuses]
    if fighter.mode:
        signs.append(Sign(_MODES[fighter.mode], YELLOW, naming.skill(fighter.mode)))
    return signs


def loot_sign(content: Content, id: str) -> Sign:
    glyph, colour = ("⚔", YELLOW) if id in content.weapons else ("✚", GREEN)
    return Sign(glyph, colour, naming.thing(content, id))


def health_colour(fighter: Fighter) -> str:
    share = fighter.hp / fighter.max_hp
    return GREEN if share > 0.6 else YELLOW if share > 0.34 else RED


def draw_health(canvas: Canvas, box: Box, fighter: Fighter) -> None:
    left, top, right, bottom = box
    canvas.box(box, LINE, 3)
    if fighter.hp:
        width = max(3, (right - left) * min(1, fighter.hp / fighter.max_hp))
        canvas.box((left, top, left + width, bottom), health_colour(fighter), 3)


def draw_prop(canvas: Canvas, box: Box, prop: Prop) -> None:
    """A wall fills its cell; a container is a crate; an obstacle is a stone, cracked if it can be broken."""
    left, top, right, _ = box
    size = right - left

    def at(x: float, y: float) -> tuple[float, float]:
        return left + x * size, top + y * size

    if prop.kind == "wall":
        canvas.box(box, mix(STONE, BACKGROUND, 0.5))
        joint = mix(STONE, BACKGROUND, 0.68)
        for course, x in enumerate((0.5, 0.2, 0.7)):
            canvas.box((*at(0, course / 3), right, top + course / 3 * size + 2), joint)
            canvas.box((*at(x, course / 3), left + x * size + 2, top + (course + 1) / 3 * size), joint)
    elif prop.kind == "container":
        canvas.box((*at(0.13, 0.13), *at(0.87, 0.87)), WOOD, round(size * 0.06))
        canvas.box((*at(0.22, 0.22), *at(0.78, 0.78)), mix(WOOD, BACKGROUND, 0.5))
        canvas.line(at(0.2, 0.2), at(0.8, 0.8), WOOD, size * 0.1)
        canvas.line(at(0.8, 0.2), at(0.2, 0.8), WOOD, size * 0.1)
    else:
        outline = ((0.1, 0.84), (0.14, 0.46), (0.34, 0.18), (0.68, 0.16), (0.88, 0.48), (0.9, 0.84))
        canvas.polygon([at(*corner) for corner in outline], mix(STONE, BACKGROUND, 0.25))
        canvas.polygon([at(*corner) for corner in (*outline[1:5], (0.5, 0.54))], STONE)
        if prop.toughness is not None:
            crack = (
                (0.5, 0.16),
                (0.6, 0.16),
                (0.5, 0.4),
                (0.64, 0.52),
                (0.46, 0.8),
                (0.52, 0.55),
                (0.39, 0.43),
            )
            canvas.polygon([at(*corner) for corner in crack], BACKGROUND)
