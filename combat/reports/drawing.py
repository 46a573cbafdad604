"""What both games' pictures are drawn with. Pillow is slow to load, so it waits for the first picture."""

from __future__ import annotations

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from functools import cache, lru_cache
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

if TYPE_CHECKING:
    from PIL.Image import Image
    from PIL.ImageFont import FreeTypeFont

Point: TypeAlias = tuple[float, float]
Box: TypeAlias = tuple[float, float, float, float]  # left, top, right, bottom

BACKGROUND = "#14171f"
PANEL = "#1f2430"
LINE = "#394154"
MUTED = "#9aa4b8"
INK = "#f4f6fa"
RED = "#ff5a5f"
GREEN = "#5fd38d"
YELLOW = "#ffd84d"
VIOLET = "#b79cff"
BLUE = "#55b4ff"
ORANGE = "#ff9f45"
SIDES = (BLUE, ORANGE, GREEN, VIOLET, "#ff8fc7", "#5fe0d8")  # the first two suit colour-blind eyes

FONTS = Path(__file__).with_name("fonts")
SMOOTHING = 4  # Pillow's shapes are jagged, so they are drawn this much larger and reduced


def mix(colour: str, other: str, share: float) -> str:
    """The colour with a share of the other in it."""
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


@cache
def font(size: int, bold: bool = False) -> FreeTypeFont:
    from PIL import ImageFont

    path = FONTS / ("DejaVuSans-Bold.ttf" if bold else "DejaVuSans.ttf")
    return ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(4096)
def text_width(text: str, size: int, bold: bool = False) -> float:
    return font(size, bold).getlength(text)


def fitted(text: str, width: float, size: int, bold: bool = False) -> str:
    """The text, cut short with an ellipsis if it is too wide."""
    if text_width(text, size, bold) <= width:
        return text
    while text and text_width(text + "…", size, bold) > width:
        text = text[:-1].rstrip()
    return text + "…" if text else ""


def readable(name: str) -> str:
    """What the font can show of a name, which may be nothing."""
    letters = unicodedata.normalize("NFKC", name)
    return " ".join("".join(letter for letter in letters if letter.isspace() or _drawable(letter)).split())


def labels(names: Sequence[str], width: float, size: int, bold: bool = False) -> list[str]:
    """Names fitted to a width. If one cannot be shown, or two look alike, they get their seats' numbers."""
    shown = [_keeping_number(readable(name), width, size, bold) for name in names]
    numbered: set[int] = set()
    while True:  # a numbered label may in turn look like someone's real name
        count = Counter(label.casefold() for label in shown)
        unclear = {seat for seat, label in enumerate(shown) if not label or count[label.casefold()] > 1}
        if unclear <= numbered:
            return shown
        for seat in unclear:
            number = f" #{seat + 1}"
            room = width - text_width(number, size, bold)
            shown[seat] = (fitted(readable(names[seat]), room, size, bold) + number).strip()
        numbered |= unclear


def _keeping_number(name: str, width: float, size: int, bold: bool) -> str:
    """Namesakes differ only in the number at the end, by which players also aim at them."""
    head = re.sub(r" \d{1,2}$", "", name)
    number = name[len(head) :]
    return fitted(head, width - text_width(number, size, bold), size, bold) + number


@lru_cache(4096)
def _drawable(letter: str) -> bool:
    # Right-to-left scripts would come out backwards, and stacked marks spill over their neighbours.
    if unicodedata.category(letter)[0] in "CM" or unicodedata.bidirectional(letter) in ("R", "AL"):
        return False
    for bold in (False, True):
        glyph = bytes(font(16, bold).getmask(letter))
        if not any(glyph) or glyph == bytes(font(16, bold).getmask("\uffff")):
            return False
    return True


class Canvas:
    """Smooth shapes and text. `image` is there for whatever else Pillow can do."""

    def __init__(self, width: int, height: int, colour: str = BACKGROUND) -> None:
        from PIL import Image

        self.image = Image.new("RGB", (width, height), colour)

    def text(
        self,
        at: Point,
        text: str,
        size: int,
        colour: str = INK,
        *,
        bold: bool = False,
        anchor: str = "lm",
        width: float | None = None,
    ) -> None:
        """One line, cut to `width`. The anchor is Pillow's: `l`, `m` or `r`, then `m` for the middle."""
        if width is not None:
            text = fitted(text, width, size, bold)
        mask, left, top = _lettering(text, size, bold, anchor)
        self.image.paste(colour, (round(at[0]) + left, round(at[1]) + top), mask)

    def box(self, box: Box, colour: str, radius: int = 0) -> None:
        left, top, right, bottom = map(round, box)
        if right <= left or bottom <= top:
            return
        r = min(radius, (right - left) // 2, (bottom - top) // 2)
        self.image.paste(colour, (left, top + r, right, bottom - r))
        if r:
            self.image.paste(colour, (left + r, top, right - r, bottom))
            for x in (left, right - 2 * r):
                for y in (top, bottom - 2 * r):
                    self.image.paste(colour, (x, y), _disc(r))

    def disc(self, centre: Point, radius: int, colour: str) -> None:
        self.image.paste(colour, (round(centre[0]) - radius, round(centre[1]) - radius), _disc(radius))

    def polygon(self, points: Sequence[Point], colour: str) -> None:
        left, top = (int(min(axis)) for axis in zip(*points, strict=True))
        shape = tuple((round((x - left) * SMOOTHING), round((y - top) * SMOOTHING)) for x, y in points)
        self.image.paste(colour, (left, top), _polygon(shape))

    def line(self, start: Point, end: Point, colour: str, width: float) -> None:
        a, b = complex(*start), complex(*end)
        if a != b:
            side = (b - a) / abs(b - a) * 1j * width / 2
            self.polygon([(p.real, p.imag) for p in (a + side, b + side, b - side, a - side)], colour)

    def png(self) -> bytes:
        from PIL import Image

        # With a palette there is a third as much to compress, which is both quicker and smaller.
        file = BytesIO()
        self.image.quantize(method=Image.Quantize.FASTOCTREE).save(file, "PNG", compress_level=2)
        return file.getvalue()


@lru_cache(1024)
def _lettering(text: str, size: int, bold: bool, anchor: str) -> tuple[Image, int, int]:
    from PIL import Image, ImageDraw

    left, top, right, bottom = map(int, font(size, bold).getbbox(text, anchor=anchor))
    mask = Image.new("L", (right - left, bottom - top))
    ImageDraw.Draw(mask).text((-left, -top), text, 255, font(size, bold), anchor)
    return mask, left, top


@lru_cache(128)
def _disc(radius: int) -> Image:
    from PIL import Image, ImageDraw

    side = 2 * radius * SMOOTHING
    mask = Image.new("L", (side, side))
    ImageDraw.Draw(mask).ellipse((0, 0, side - 1, side - 1), 255)
    return mask.reduce(SMOOTHING)


@lru_cache(128)
def _polygon(points: tuple[tuple[int, int], ...]) -> Image:
    from PIL import Image, ImageDraw

    width, height = ((max(axis) // SMOOTHING + 1) * SMOOTHING for axis in zip(*points, strict=True))
    mask = Image.new("L", (width, height))
    ImageDraw.Draw(mask).polygon(points, 255)
    return mask.reduce(SMOOTHING)
