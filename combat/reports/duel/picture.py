"""A round's timeline. Time runs downwards, so that a phone's narrow screen has room for whole names.

Each fighter has a lane of cards, and the band between the lanes is as wide as the distance.
"""

from collections.abc import Sequence
from itertools import accumulate, pairwise

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from combat.engine.duel import events as ev
from combat.engine.duel.state import SEATS, State
from combat.reports import drawing
from combat.reports.drawing import BACKGROUND, GREEN, INK, LINE, MUTED, PANEL, RED, SIDES, YELLOW, Canvas, mix
from combat.reports.duel.cards import STEEL, Card, cards
from combat.reports.reporter import Played

WIDTH = 900  # a phone shows it at two fifths of this, so no type is under 26
HEADER, FOOTER = 200, 96
TALLEST = 1100  # Telegram narrows a taller photo, so past this the layout tightens
LANES = ((80, 404), (560, 884))
MIDDLE = 482
TEXT_LINE = 34
TICK = 20  # a tick's height, where there is room
ROW = 50  # between ticks on which blows land
BAND = mix(PANEL, LINE, 0.55)
LOST = mix(PANEL, RED, 0.5)
SHIELD = ((-13, -12), (0, -16), (13, -12), (13, 2), (8, 11), (0, 17), (-8, 11), (-13, 2))

Need = tuple[int, int, int]  # two ticks, and the height that must lie between them


def picture(played: Played, seat: int | None) -> bytes | None:
    track = next((event for event in played.events if isinstance(event, ev.Track)), None)
    if track is None or len(track.distance) < 2:
        return None
    last = len(track.distance) - 1
    blows = [event for event in played.events if isinstance(event, ev.Blow)]
    shown = cards(played.before, played.events)
    ys = _even(_needs(shown, blows, last), last)
    if ys[-1] + FOOTER > TALLEST:
        ys = _tight(_needs(shown, blows, last), last)
    if ys[-1] + FOOTER > TALLEST:
        shown = [card._replace(notes=()) for card in shown]
        ys = _tight(_needs(shown, blows, last), last)

    canvas = Canvas(WIDTH, ys[-1] + FOOTER)
    _header(canvas, played.before, played.after)
    _band(canvas, track.distance, ys)
    _axis(canvas, track.distance, ys, shown, blows)
    for card in shown:
        _card(canvas, card, ys[card.start] + 3, ys[card.end] - 3)
    covers = [event for event in played.events if isinstance(event, ev.Covered)]
    for cover in covers:
        left = LANES[0][0] - 12 if cover.seat == 0 else LANES[1][1] + 4
        canvas.box((left, ys[cover.start] + 3, left + 8, ys[cover.end] - 3), GREEN, 4)
    for blow in blows:
        left = MIDDLE - 80 if blow.seat == 0 else MIDDLE + 23
        canvas.box((left, ys[blow.tick] - 3, left + 57, ys[blow.tick] + 3), SIDES[blow.seat])
    for blow in blows:  # over the shafts, for blows that cross
        _strike(canvas, blow, ys[blow.tick])
    _footer(canvas, played.after, ys[-1] + 56, evasion=bool(covers))
    return canvas.png()


def _needs(shown: Sequence[Card], blows: Sequence[ev.Blow], last: int) -> list[Need]:
    struck = sorted({0, last, *(blow.tick for blow in blows)})
    return [
        *((start, end, ROW) for start, end in pairwise(struck)),
        *((card.start, card.end, card.lines * TEXT_LINE + 20) for card in shown),
    ]


def _even(needs: Sequence[Need], last: int) -> list[int]:
    """Where each tick lies, with time stretched only where words need the room."""
    steps = [min(max(TICK, 200 / last), 560 / last)] * last
    for start, end, height in sorted(needs, key=lambda need: need[1] - need[0]):
        if (lack := height - sum(steps[start:end])) > 0:
            steps[start:end] = [step + lack / (end - start) for step in steps[start:end]]
    return [round(y) for y in accumulate(steps, initial=HEADER)]


def _tight(needs: Sequence[Need], last: int) -> list[int]:
    """Where each tick lies, at the least height that keeps everything in order."""
    ys = [HEADER]
    for tick in range(1, last + 1):
        ys.append(max([ys[-1], *(ys[start] + height for start, end, height in needs if end == tick)]))
    return ys


def _header(canvas: Canvas, before: State, after: State) -> None:
    canvas.box((0, 0, WIDTH, 132), PANEL)
    width = LANES[0][1] - LANES[0][0]
    names = drawing.labels([fighter.name for fighter in after.fighters], width, 36, bold=True)
    for seat in SEATS:
        left, right = LANES[seat]
        was, now = before.fighters[seat].hp, after.fighters[seat].hp
        full = max(after.fighters[seat].max_hp, was)
        canvas.text((left, 34), names[seat], 36, SIDES[seat], bold=True)
        for hp, colour in ((full, LINE), (was, LOST), (now, SIDES[seat])):
            canvas.box((left, 64, left + width * hp / full, 80), colour, 8)
        canvas.text((left, 105), f"{was} → {now} HP" if was != now else f"{now} HP", 30, bold=True)
        canvas.text((right, 105), "" if now else "KO", 30, RED, bold=True, anchor="rm")
    canvas.text((MIDDLE, 36), pgettext("duel picture", "round"), 26, MUTED, anchor="mm")
    canvas.text((MIDDLE, 84), str(before.round), 54, bold=True, anchor="mm")
    canvas.text((8, 160), pgettext("duel picture", "tick"), 26, MUTED)
    canvas.text((MIDDLE, 160), pgettext("duel picture", "distance"), 26, MUTED, anchor="mm")


def _band(canvas: Canvas, distance: Sequence[int], ys: Sequence[int]) -> None:
    from PIL import ImageDraw

    scale = 66 / max(10, *distance)
    edge = [(4 + apart * scale, y) for apart, y in zip(distance, ys, strict=True)]
    outline = [(MIDDLE - half, y) for half, y in edge] + [(MIDDLE + half, y) for half, y in reversed(edge)]
    ImageDraw.Draw(canvas.image).polygon(outline, BAND)


def _axis(
    canvas: Canvas,
    distance: Sequence[int],
    ys: Sequence[int],
    shown: Sequence[Card],
    blows: Sequence[ev.Blow],
) -> None:
    struck = {blow.tick for blow in blows}
    marked = {0, len(ys) - 1, *struck}
    for tick in sorted({card.end for card in shown}):
        if all(abs(ys[tick] - ys[other]) >= 40 for other in marked):
            marked.add(tick)
    previous = None
    for tick in sorted(marked):
        y, hit = ys[tick], tick in struck
        canvas.box((66, y - 1, WIDTH - 16, y + 1), LINE if hit else PANEL)
        canvas.text(
            (58, y), str(tick), 30 if tick < 100 else 26, INK if hit else MUTED, bold=hit, anchor="rm"
        )
        if hit or distance[tick] != previous:
            canvas.disc((MIDDLE, y), 23, LINE)
            canvas.text((MIDDLE, y), str(distance[tick]), 28, bold=True, anchor="mm")
        previous = distance[tick]


def _card(canvas: Canvas, card: Card, top: int, bottom: int) -> None:
    left, right = LANES[card.seat]
    fill = card.colour if card.solid else mix(BACKGROUND, card.colour, 0.24)
    ink = BACKGROUND if card.solid else mix(card.colour, INK, 0.45)
    canvas.box((left, top, right, bottom), fill, 14)
    # Words keep to the outer edge, clear of the marks that blows leave on the lanes' inner edges.
    x, anchor = (left + 14, "lm") if card.seat == 0 else (right - 14, "rm")
    room = right - left - 28

    def write(y: float, text: str, colour: str, bold: bool = False) -> None:
        size = next((size for size in (30, 28) if drawing.text_width(text, size, bold) <= room), 26)
        canvas.text((x, y), text, size, colour, bold=bold, anchor=anchor, width=room)

    y = top + 24
    write(y, drawing.readable(card.title) or "?", ink, bold=True)
    for note, shock in card.notes:
        y += TEXT_LINE
        if shock:
            width = drawing.text_width(note, 30) + 16
            start = x - 6 if card.seat == 0 else x + 6 - width
            canvas.box((start, y - 16, start + width, y + 17), BACKGROUND, 10)
        write(y, note, YELLOW if shock else ink)
    if card.result:
        write(bottom - 25, card.result, ink)


def _strike(canvas: Canvas, blow: ev.Blow, y: int) -> None:
    """An arrow's head, pointing at the victim, with what came of the blow."""
    way = 1 if blow.seat == 0 else -1
    colour, mark = {
        "blocked": (STEEL, ""),
        "evaded": (GREEN, "✕"),
        "out_of_reach": (MUTED, "✕"),
    }.get(blow.outcome, (RED, f"−{blow.damage}" if 0 < blow.damage < 10 else str(blow.damage)))
    head = ((25, -22), (72, -22), (90, 0), (72, 22), (25, 22))
    canvas.polygon([(MIDDLE + way * along, y + across) for along, across in head], colour)
    x = MIDDLE + way * 52
    if mark:
        canvas.text((x, y), mark, 30, BACKGROUND, bold=True, anchor="mm")
    else:
        canvas.polygon([(x + along, y + across) for along, across in SHIELD], BACKGROUND)


def _footer(canvas: Canvas, after: State, y: int, *, evasion: bool) -> None:
    for seat, x, anchor in ((0, LANES[0][0], "lm"), (1, LANES[1][1], "rm")):
        fighter = after.fighters[seat]
        if fighter.hp:
            canvas.text(
                (x, y), _("stance {number}").format(number=fighter.stance), 30, SIDES[seat], anchor=anchor
            )
        else:
            canvas.text((x, y), pgettext("duel picture", "knockout"), 30, RED, bold=True, anchor=anchor)
    if evasion:
        word = pgettext("duel picture", "evading")
        left = MIDDLE - (drawing.text_width(word, 26) + 18) / 2
        canvas.box((left, y - 14, left + 8, y + 14), GREEN, 4)
        canvas.text((left + 18, y), word, 26, MUTED)
