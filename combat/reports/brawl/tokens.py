"""Fighters' tokens. Shape, rim and colour tell the side; the mark on it tells the fighter."""

import re
from cmath import pi, rect
from collections import Counter
from collections.abc import Iterable, Sequence
from string import ascii_uppercase
from typing import NamedTuple

from combat.engine.brawl.state import State
from combat.reports.brawl.naming import sides
from combat.reports.drawing import BACKGROUND, INK, MUTED, SIDES, Canvas, Point, mix, readable, text_width


def _regular(corners: int, radius: float, turn: float = 0) -> tuple[complex, ...]:
    return tuple(rect(radius, 2 * pi * (corner + turn) / corners) for corner in range(corners))


def star(points: int, outer: float, inner: float) -> tuple[complex, ...]:
    return tuple(rect(inner if n % 2 else outer, pi * n / points - pi / 2) for n in range(2 * points))


_SHAPES = (
    _regular(32, 1),
    _regular(4, 1.26, 0.5),
    _regular(4, 1.22),
    (-0.9 - 0.9j, 0.9 - 0.9j, 0.9 + 0.35j, 1.12j, -0.9 + 0.35j),
    _regular(6, 1.08),
    star(8, 1.18, 0.86),
    (-0.55 - 0.9j, 0.55 - 0.9j, 1.1 + 0.9j, -1.1 + 0.9j),
    (-1 - 0.95j, 1 - 0.95j, 0.68, 1 + 0.95j, -1 + 0.95j, -0.68),
)
_RIMS = ("none", "hollow", "white")

# Letters that a reader would take for one another.
_ALIKE = str.maketrans("АВСЕЁНКМОРТХУЗЙЩ0", "ABCEEHKMOPTXY3ИШO")
_LIKE_DIGITS = str.maketrans("ЗОOI", "зоoi")  # «2З» would read as twenty-three
_SPARE = "123456789" + ascii_uppercase


class Token(NamedTuple):
    mark: str
    colour: str
    shape: tuple[complex, ...]
    rim: str

    def draw(self, canvas: Canvas, centre: Point, radius: float, *, faded: bool = False) -> None:
        colour = mix(self.colour, BACKGROUND, 0.62) if faded else self.colour
        hollow = self.rim == "hollow"
        layers = [(radius + 2, BACKGROUND), (radius, INK if self.rim == "white" and not faded else colour)]
        if self.rim != "none":
            layers.append((radius - max(2.5, radius * 0.16), BACKGROUND if hollow else colour))
        for size, fill in layers:
            draw_shape(canvas, self.shape, centre, size, fill)
        size = round(radius * 1.42 if radius < 20 else radius * 1.15)
        while text_width(self.mark, size, True) > radius * 1.62:
            size -= 1
        ink = MUTED if faded else INK if hollow else BACKGROUND
        canvas.text(centre, self.mark, size, ink, bold=True, anchor="mm")


def draw_shape(canvas: Canvas, shape: Iterable[complex], centre: Point, radius: float, colour: str) -> None:
    x, y = map(round, centre)  # on whole pixels, equal shapes share one cached mask
    canvas.polygon([(x + corner.real * radius, y + corner.imag * radius) for corner in shape], colour)


def tokens(state: State, *, short: bool) -> list[Token]:
    places = {side: place for place, side in enumerate(sides(state))}
    result = []
    for fighter, mark in zip(
        state.fighters, marks([fighter.name for fighter in state.fighters], short=short), strict=True
    ):
        place = places[fighter.side]
        rim, shape = divmod(place, len(_SHAPES))
        result.append(Token(mark, SIDES[place % len(SIDES)], _SHAPES[shape], _RIMS[rim % len(_RIMS)]))
    return result


def marks(names: Sequence[str], *, short: bool) -> list[str]:
    """A different mark for each name, taken from it where that can be done. Short ones are one character."""
    shown = [readable(name) for name in names]
    initials = Counter(_look(_letters(name)[:1]) for name in shown)
    taken: set[str] = set()
    result = []
    for seat, name in enumerate(shown):
        letters = _letters(name)
        initial = letters[:1].upper()[:1]
        number = "".join(re.findall(r" (\d{1,2})$", name))
        if short:
            wishes = [number if len(number) == 1 else "", initial, *letters.upper()]
        elif number:
            # The number comes first, or “B2” would be taken for a cell.
            wishes = (
                [number + letter for letter in letters.upper().translate(_LIKE_DIGITS)]
                if len(number) == 1
                else [number]
            )
        else:
            alone = initials[_look(initial)] == 1
            wishes = [
                initial if alone else "",
                *(initial + letter.lower()[:1] for letter in letters[1:]),
                initial,
            ]
        spare = [*_SPARE[seat:], *_SPARE] if short else []
        numbers = map(str, range(seat + 1, seat + 2 + len(names)))
        mark = next(wish for wish in (*wishes, *spare, *numbers) if wish and _look(wish) not in taken)
        taken.add(_look(mark))
        result.append(mark)
    return result


def _letters(name: str) -> str:
    return "".join(filter(str.isalpha, name))


def _look(mark: str) -> str:
    return mark.upper().translate(_ALIKE)
