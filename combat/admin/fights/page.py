"""What the fight's one page shows."""

from typing import Any, NamedTuple

from django.urls import reverse
from django.utils.safestring import SafeString

from combat.admin.fights import history
from combat.admin.fights.mending import Undo
from combat.admin.fights.table import Table
from combat.engine.dice import seed_hash
from combat.models import Fight, Order, Seat
from combat.reports.endings import ending
from combat.reports.times import duration
from combat.services import clock, gm, orders, secrets

Stage = Fight.Stage
FIGHTER_ACTIONS = ("order", "unorder", "unrule", "fighter", "hand_over", "remove")
MOST_ROUNDS = 100  # listed on the page; the list of rounds has the rest


class Card(NamedTuple):
    """One fighter."""

    seat: Seat
    side: str
    sheet: SafeString
    in_fight: bool
    by_computer: bool
    needs_gm: bool
    request: str
    row: Order | None
    order: SafeString | None
    text: str
    stamp: str


def context(table: Table) -> dict[str, Any]:
    fight, view = table.fight, table.view
    cards = _cards(table)
    deadline = clock.shown_deadline(fight) or fight.deadline
    rolls_dice = table.game.rolls_dice(view)
    return {
        "round_title": history.round_title(fight.round),
        "cards": cards,
        "urls": {name: table.url(name) for name in FIGHTER_ACTIONS},
        "requests": [card for card in cards if card.request],
        "awaited": [card.seat.name for card in cards if card.seat.awaited],
        "position": table.steering.position(view),
        "ending": ending(view),
        "deadline": deadline,
        "time_left": duration(fight.time_left) if fight.stage == Stage.PAUSED and fight.time_left else "",
        "round_time": duration(fight.round_time),
        "gms": [one.name for one in table.bout.gms],
        "scene_title": table.steering.scene_title(),
        "takes_newcomers": table.steering.newcomer_form(view, [], None) is not None,
        "seed_hash": rolls_dice and seed_hash(fight.seed),
        "seed": rolls_dice and secrets.published_seed(fight),
        "acts": history.acts(table),
        **_past(table),
    }


def _cards(table: Table) -> list[Card]:
    rows, sides = secrets.gms_orders(table.bout, table.gm), table.sides()
    gms_seats, cards = orders.gms_seats(table.bout), []
    for seat, fighter in zip(table.bout.seats, table.view.fighters, strict=False):
        number, in_fight = seat.number, table.game.may_order(table.view, seat.number)
        order = table.orders.get(number) if in_fight else None
        cards.append(
            Card(
                seat,
                sides[fighter.side] if fighter.side != fighter.name else "",
                table.steering.sheet(table.view, number),
                in_fight,
                by_computer=bool(fighter.computer),
                needs_gm=seat in gms_seats,
                request=next(iter(table.requests.get(number, ())), ""),
                row=None if order is None else rows[number],
                order=None if order is None else table.reporter.order(table.seen_by(seat), number, order),
                text="" if order is None else table.write(seat, order),
                stamp=gm.order_stamp(rows.get(number)),
            )
        )
    return cards


def _past(table: Table) -> dict[str, Any]:
    """Only the last round is put into words. The others are fetched as he unfolds them."""
    rounds, undo = table.fight.rounds.order_by("-number"), Undo(table)
    listed = list(rounds.values_list("pk", "number")[: MOST_ROUNDS + 1])
    last = rounds.first()
    return {
        "last": last and (history.round_title(last.number), history.told(table, last)),
        "earlier": [
            (history.round_title(number), reverse("admin:combat_round_change", args=[pk]))
            for pk, number in listed[1:MOST_ROUNDS]
        ],
        "has_more": len(listed) > MOST_ROUNDS,
        "undo_title": undo.title if last or undo.of_ending else "",
    }
