"""The board as a picture that reads at a phone's width."""

from math import ceil

from django.utils.translation import gettext as _

from combat.engine.brawl.board import Cell
from combat.engine.brawl.content import WALK
from combat.engine.brawl.orders import Order, Seat
from combat.engine.brawl.resolver.turns import rehearse
from combat.engine.brawl.resolver.walking import walkable
from combat.engine.brawl.state import State
from combat.reports.brawl.field import WIDTH, Field
from combat.reports.brawl.roster import Legend, Roster
from combat.reports.brawl.tokens import tokens
from combat.reports.drawing import Canvas
from combat.reports.reporter import Played


def picture(played: Played, seat: Seat | None) -> bytes:
    state: State = played.after
    walks = {} if seat is None else walks_to(state, seat)
    title = (
        _("The fight is over")
        if state.ending
        else _("Turn order in round {number}").format(number=state.round)
    )
    field, roster, legend = Field(state), Roster(state, title), Legend(state, max(walks.values(), default=0))
    pieces = tokens(state, short=not field.roomy)
    canvas = Canvas(WIDTH, field.bottom + roster.height + legend.height + 8)
    field.draw(canvas, pieces, played.events, walks, seat)
    roster.draw(canvas, field.bottom, pieces, seat)
    legend.draw(canvas, field.bottom + roster.height)
    return canvas.png()


def walks_to(state: State, seat: Seat) -> dict[Cell, int]:
    """How many walks take him to each cell that he can reach in his next turn."""
    if state.ending or not state.fighters[seat].up:
        return {}
    turn = rehearse(state, seat, Order())
    walks = min(turn.walks, turn.ap - turn.play.grounded(seat))
    if walks < 1:
        return {}
    return {
        cell: ceil(paces / WALK) for cell, paces in walkable(turn.play, seat, walks * WALK).items() if paces
    }
