"""The board itself: floor, objects, the last round's traces, and tokens."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise

from combat.engine.brawl import events as e
from combat.engine.brawl.board import Cell, cell_at, cell_name, column_row
from combat.engine.brawl.orders import Seat
from combat.engine.brawl.state import Fighter, State
from combat.reports.brawl.signs import draw_health, draw_prop, loot_sign, status_signs
from combat.reports.brawl.tokens import Token, draw_shape, star
from combat.reports.drawing import BACKGROUND, GREEN, INK, MUTED, PANEL, RED, Box, Canvas, Point, mix

WIDTH = 720  # two pixels to each of a phone's
RULER = 34
ROOMY = 44  # a cell this wide has room for two letters, a health bar and badges
_LARGEST_CELL = 104
_FLOORS = (mix(PANEL, MUTED, 0.05), mix(PANEL, MUTED, 0.11))
_BURST = star(8, 1.15, 0.8)


def floor_colour(walks: int, dark: bool = False) -> str:
    """Of a cell that takes this many walks to reach; 0 if it is not to be marked."""
    return mix(_FLOORS[dark], GREEN, (0, 0.36, 0.15)[walks])


class Field:
    def __init__(self, state: State) -> None:
        self.state = state
        board = state.board
        self.size = min(_LARGEST_CELL, (WIDTH - RULER - 8) // max(board.width, board.height))
        self.left = (WIDTH + RULER - 8 - self.size * board.width) // 2
        self.bottom = RULER + self.size * board.height
        self.roomy = self.size >= ROOMY

    def box(self, cell: Cell) -> Box:
        column, row = column_row(cell)
        left, top = self.left + column * self.size, RULER + row * self.size
        return left, top, left + self.size, top + self.size

    def centre(self, cell: Cell, x: float = 0, y: float = 0) -> Point:
        """Or a point that is off it by these shares of a cell."""
        left, top, _, _ = self.box(cell)
        return left + self.size * (0.5 + x), top + self.size * (0.5 + y)

    def draw(
        self,
        canvas: Canvas,
        tokens: Sequence[Token],
        events: Sequence[e.Event],
        walks: Mapping[Cell, int],
        seat: Seat | None,
    ) -> None:
        self._ground(canvas, walks)
        if seat is not None and self.state.fighters[seat].on_board:
            self._highlight(canvas, self.state.fighters[seat].at)
        for event in events:
            if isinstance(event, e.Moved):
                self._trail(canvas, event.path, tokens[event.who].colour)
        self._loot(canvas)
        if self.roomy:
            self._blows(canvas, events)
        # Someone may stand where another lies, so the downed are drawn first.
        for fighter, token in sorted(
            zip(self.state.fighters, tokens, strict=True), key=lambda pair: pair[0].up
        ):
            if fighter.on_board:
                self._fighter(canvas, fighter, token)
        if self.roomy:
            self._wounds(canvas, events)
        else:
            self._blows(canvas, events)  # small tokens fill their cells, and would hide the arrows

    def _ground(self, canvas: Canvas, walks: Mapping[Cell, int]) -> None:
        board = self.state.board
        size = 24 if self.size > 32 else 19
        for column in range(board.width):
            x, _ = self.centre(cell_at(column, 0))
            canvas.text((x, RULER / 2), cell_name(column)[0], size, INK, bold=True, anchor="mm")
        floors = {(count, dark): floor_colour(count, dark) for count in range(3) for dark in (False, True)}
        for row in range(board.height):
            _, y = self.centre(cell_at(0, row))
            canvas.text((self.left - RULER / 2, y), str(row + 1), min(size, 22), INK, bold=True, anchor="mm")
            for column in range(board.width):
                cell = cell_at(column, row)
                left, top, right, bottom = box = self.box(cell)
                floor = floors[walks.get(cell, 0), (row + column) % 2 == 1]
                canvas.box((left + 1, top + 1, right - 1, bottom - 1), floor)
                if prop := board.prop(cell):
                    draw_prop(canvas, box, prop)
                elif cell in walks and self.size >= 56:
                    canvas.text((left + 5, top + 13), cell_name(cell), 18, mix(floor, INK, 0.6))

    def _highlight(self, canvas: Canvas, cell: Cell) -> None:
        left, top, right, bottom = self.box(cell)
        canvas.box((left - 2, top - 2, right + 2, bottom + 2), INK, 6)
        if self.roomy:
            canvas.box((left + 2, top + 2, right - 2, bottom - 2), floor_colour(1), 4)

    def _trail(self, canvas: Canvas, path: Sequence[Cell], colour: str) -> None:
        colour = mix(colour, PANEL, 0.3)
        dot = max(2, round(self.size * 0.05))
        for a, b in pairwise(complex(*self.centre(cell)) for cell in path):
            count = max(1, round(abs(b - a) / self.size * 3))
            for point in (a + (b - a) * n / count for n in range(count)):
                canvas.disc((point.real, point.imag), dot, colour)
        start = self.centre(path[0])
        canvas.disc(start, dot * 2 + 3, colour)
        canvas.disc(start, dot * 2, PANEL)

    def _loot(self, canvas: Canvas) -> None:
        occupied = {fighter.at for fighter in self.state.fighters if fighter.on_board}
        for loot in self.state.board.loot:
            sign = loot_sign(self.state.rules.content, loot.id)
            aside = loot.at in occupied
            centre = self.centre(loot.at, -0.4, 0.3) if aside else self.centre(loot.at)
            radius = round(max(6, self.size * 0.16) if aside else max(11, self.size * 0.26))
            canvas.disc(centre, radius, mix(sign.colour, BACKGROUND, 0.78))
            canvas.text(centre, sign.glyph, round(radius * 1.8), sign.colour, bold=True, anchor="mm")

    def _fighter(self, canvas: Canvas, fighter: Fighter, token: Token) -> None:
        at = fighter.at
        radius = self.size * (0.34 if self.roomy else 0.47)
        token.draw(canvas, self.centre(at, 0, -0.05 * self.roomy), radius, faded=not fighter.up)
        signs = [(sign.glyph, sign.colour) for sign in status_signs(self.state.rules.content, fighter)]
        if not fighter.up:
            signs = [("✖", RED)]
        elif self.roomy:
            draw_health(canvas, (*self.centre(at, -0.36, 0.35), *self.centre(at, 0.36, 0.45)), fighter)
        badge = max(6, round(self.size * 0.15))
        for place, (glyph, colour) in enumerate(signs[: 2 if self.roomy else 1]):
            centre = (
                self.centre(at, 0.35 - 0.3 * place, -0.35) if self.roomy else self.centre(at, 0.42, -0.42)
            )
            canvas.disc(centre, badge + 1, BACKGROUND)
            canvas.text(centre, glyph, badge * 2, colour, bold=True, anchor="mm")

    def _blows(self, canvas: Canvas, events: Iterable[e.Event]) -> None:
        swing = None
        for event in events:
            if isinstance(event, e.Attacked | e.Smashing):
                swing = event
            elif swing and isinstance(event, e.Blow):
                self._blow(canvas, swing.origin, swing.at, event.hit)
            elif swing and isinstance(event, e.Smashed):
                self._blow(canvas, swing.origin, swing.at, event.broken)

    def _blow(self, canvas: Canvas, origin: Cell, target: Cell, hit: bool) -> None:
        """An arrow at the target's edge, kept to its own right so that an answering blow passes it by."""
        if origin == target:
            return
        a, b = complex(*self.centre(origin)), complex(*self.centre(target))
        unit = (b - a) / abs(b - a) * self.size
        gap = 0.36 if self.roomy else 0.24
        start, tip = a + unit * (0.25 + 0.13j), b + unit * (-gap + 0.13j)
        head = unit * (0.2 if self.roomy else 0.3)
        shaft = head * 0.22j
        neck = tip - head
        arrow = (
            start + shaft,
            neck + shaft,
            neck + head * 0.62j,
            tip,
            neck - head * 0.62j,
            neck - shaft,
            start - shaft,
        )
        for shift, colour in ((1 + 1j, BACKGROUND), (0, RED if hit else MUTED)):
            canvas.polygon([((corner + shift).real, (corner + shift).imag) for corner in arrow], colour)

    def _wounds(self, canvas: Canvas, events: Iterable[e.Event]) -> None:
        """All that each fighter lost in the round."""
        losses: Counter[Seat] = Counter()
        for event in events:
            if isinstance(event, e.Hurt) and self.state.fighters[event.who].on_board:
                losses[event.who] += event.damage
        radius = max(12, self.size * 0.18)
        for seat, loss in losses.items():
            spot = self.centre(self.state.fighters[seat].at, -0.32, -0.33)
            draw_shape(canvas, _BURST, spot, radius, mix(RED, BACKGROUND, 0.15))
            canvas.text(
                spot, str(loss), round(radius * (1.4 if loss < 10 else 1)), INK, bold=True, anchor="mm"
            )
