"""Under the board: the fighters in the order of their turns, and what the signs mean."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from math import ceil

from django.utils.translation import pgettext

from combat.engine.brawl.board import cell_name
from combat.engine.brawl.orders import Seat
from combat.engine.brawl.state import Fighter, State
from combat.reports.brawl import naming
from combat.reports.brawl.field import WIDTH, floor_colour
from combat.reports.brawl.signs import Sign, draw_prop, health_colour, loot_sign, status_signs
from combat.reports.brawl.standing import condition
from combat.reports.brawl.tokens import Token
from combat.reports.drawing import (
    INK,
    MUTED,
    PANEL,
    RED,
    Box,
    Canvas,
    fitted,
    labels,
    mix,
    readable,
    text_width,
)

_MARGIN = 8
_GAP = 6
_HEADING = 38
_LEGEND_SIZE = 20
_LEGEND_LINE = 30
_LEGEND_LINES = 3


class Roster:
    def __init__(self, state: State, round_title: str) -> None:
        self.state = state
        self.title = round_title
        self.seats = [*state.turn_order]
        self.seats += [
            seat for seat, fighter in enumerate(state.fighters) if fighter.on_board and seat not in self.seats
        ]
        self.roomy = len(self.seats) <= 10
        self.columns = 2 if self.roomy else 3
        self.rows = max(1, ceil(len(self.seats) / self.columns))
        self.card = (WIDTH - 2 * _MARGIN + _GAP) // self.columns - _GAP, 62 if self.roomy else 50
        self.height = _HEADING + self.rows * (self.card[1] + _GAP)

    def draw(self, canvas: Canvas, top: int, tokens: Sequence[Token], viewer: Seat | None) -> None:
        canvas.text((_MARGIN + 2, top + _HEADING / 2 + 1), self.title, 21, MUTED, bold=True)
        width, height = self.card
        size = 23 if self.roomy else 20
        indent = 86 if self.roomy else 74
        names = labels(
            [fighter.name for fighter in self.state.fighters],
            width - indent - (72 if self.roomy else 4),
            size,
            True,
        )
        for place, seat in enumerate(self.seats):
            fighter = self.state.fighters[seat]
            column, row = divmod(place, self.rows)
            x, y = _MARGIN + column * (width + _GAP), top + _HEADING + row * (height + _GAP)
            if seat == viewer:
                canvas.box((x - 2, y - 2, x + width + 2, y + height + 2), INK, 12)
            canvas.box((x, y, x + width, y + height), mix(PANEL, tokens[seat].colour, 0.1 * fighter.up), 10)
            canvas.text(
                (x + 15, y + height / 2), str(place + 1), 20 if self.roomy else 18, MUTED, anchor="mm"
            )
            tokens[seat].draw(
                canvas, (x + (indent + 26) / 2 - 1, y + height / 2), height * 0.34, faded=not fighter.up
            )
            canvas.text(
                (x + indent, y + height * 0.28), names[seat], size, INK if fighter.up else MUTED, bold=True
            )
            self._details(canvas, (x + indent, y, x + width - 8, y + height), fighter)

    def _details(self, canvas: Canvas, box: Box, fighter: Fighter) -> None:
        x, top, right, bottom = box
        y = top + (bottom - top) * 0.73
        content = self.state.rules.content
        if not fighter.up:
            continues = f" · Continue {fighter.continues}" if self.roomy else ""
            canvas.text((x, y), f"✖ {condition(fighter)}{continues}", 20, RED, width=right - x)
            return
        hp = f"{fighter.hp}/{fighter.max_hp}"
        if self.roomy:
            canvas.text(
                (right, top + (bottom - top) * 0.28),
                hp,
                23 if len(hp) < 5 else 19,
                health_colour(fighter),
                bold=True,
                anchor="rm",
            )
        else:
            canvas.text((x, y), hp, 20, health_colour(fighter), bold=True)
            x += text_width(hp, 20, True) + 6
        for sign in status_signs(content, fighter):
            if x + 18 <= right:
                canvas.text((x + 9, y), sign.glyph, 21, sign.colour, bold=True, anchor="mm")
                x += 22
        facts = [cell_name(fighter.at)]
        if self.roomy:
            facts += [naming.skill(fighter.mode)] if fighter.mode else []
            facts += [f"{fighter.sp} SP"] if fighter.max_sp else []
            if fighter.weapon and fighter.weapon.durability:
                facts.append(readable(naming.thing(content, fighter.weapon.id)))
            canvas.text((x, y), " · ".join(facts), 20, MUTED, width=right - x)
        elif x + text_width(facts[0], 20) <= right:
            canvas.text((right, y), facts[0], 20, MUTED, anchor="rm")


Icon = Callable[[Canvas, Box], None]


class Legend:
    """Only of what is on this board, as far as a few lines hold it."""

    def __init__(self, state: State, walks: int) -> None:
        self.entries: list[tuple[float, int, Icon, str]] = []
        x, line = float(_MARGIN), 0
        for icon, meaning in _entries(state, walks):
            text = fitted(readable(meaning), 330, _LEGEND_SIZE)
            width = 30 + text_width(text, _LEGEND_SIZE)
            if x + width > WIDTH - _MARGIN:
                x, line = _MARGIN, line + 1
            if line == _LEGEND_LINES:
                break
            self.entries.append((x, line, icon, text))
            x += width + 16
        self.height = _LEGEND_LINE * (self.entries[-1][1] + 1) if self.entries else 0

    def draw(self, canvas: Canvas, top: int) -> None:
        for x, line, icon, text in self.entries:
            y = top + line * _LEGEND_LINE + 2
            icon(canvas, (round(x), y, round(x) + 26, y + 26))
            canvas.text((x + 30, y + 13), text, _LEGEND_SIZE, MUTED)


def _entries(state: State, walks: int) -> Iterator[tuple[Icon, str]]:
    content = state.rules.content
    for count in range(1, walks + 1):
        yield (
            partial(_swatch, colour=floor_colour(count)),
            pgettext("board legend", "{count} AP walk").format(count=count),
        )
    signs = [sign for fighter in state.fighters if fighter.up for sign in status_signs(content, fighter)]
    for loot in state.board.loot:
        sign = loot_sign(content, loot.id)
        signs.append(sign._replace(meaning=f"{cell_name(loot.at)} {sign.meaning}"))
    for sign in dict.fromkeys(signs):
        yield partial(_glyph, sign=sign), sign.meaning
    kinds = {
        (prop.kind, prop.toughness is None): prop
        for prop in state.board.props.values()
        if prop.kind != "wall"
    }
    for (kind, unbreakable), prop in kinds.items():
        meaning = (
            pgettext("board legend", "unbreakable")
            if unbreakable
            else pgettext("board legend", "may hold loot")
            if kind == "container"
            else pgettext("board legend", "breakable")
        )
        yield partial(draw_prop, prop=prop), meaning


def _swatch(canvas: Canvas, box: Box, colour: str) -> None:
    canvas.box(box, colour, 4)


def _glyph(canvas: Canvas, box: Box, sign: Sign) -> None:
    left, top, right, bottom = box
    canvas.text(((left + right) / 2, (top + bottom) / 2), sign.glyph, 22, sign.colour, bold=True, anchor="mm")
