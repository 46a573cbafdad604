"""Taking an erased player out of one fight, without breaking it for anyone else."""

import re
from typing import Any

from django.contrib.admin.models import LogEntry
from django.db import transaction
from django.utils import translation
from django.utils.translation import gettext as _

from combat.engine.dice import SeededDice
from combat.engine.names import distinct
from combat.models import Erasure, Fight, Intervention, Lot, Order, Player
from combat.models.erasures import redacted
from combat.services import orders
from combat.services.bout import Bout, locked
from combat.services.privacy.redaction import Redaction

NOBODY = "?"


@transaction.atomic
def scrub(erasure: Erasure, fight_id: int) -> None:
    """Once, however often it is asked for. A fight that was his alone is deleted."""
    with locked(fight_id) as bout:
        if not Erasure.fights.through.objects.filter(erasure=erasure, fight=fight_id).delete()[0]:
            return
        if bout.fight.campaign_id or any(other != erasure.player for other in bout.players()):
            _yield(bout, erasure.player)
            _redact(bout, erasure)
            redacted.send(Fight, fight_id=fight_id)
            return
    bout.fight.delete()


def _yield(bout: Bout, player: Player) -> None:
    seat = bout.seat_of(player)
    if not seat or not bout.game.may_order(bout.state, seat.number):
        return
    if (order := orders.read_if_legal(bout, seat, "yield")) is not None:
        orders.put(bout, seat, order, Order.Author.PLAYER)
        orders.changed(bout, seat)


def _redact(bout: Bout, erasure: Erasure) -> None:
    fight, player = bout.fight, erasure.player
    acts = list(fight.interventions.all())
    handed = [
        act for act in acts if act.kind == Intervention.Kind.HAND_OVER and act.facts["giver"] == player.pk
    ]
    held = {act.facts["seat"] for act in handed} | {s.number for s in bout.seats if s.player == player}
    own = [
        seat
        for seat, fighter in zip(bout.seats, bout.state.fighters, strict=True)
        if (seat.character.player == player if seat.character else seat.number in held and not fighter.npc)
    ]
    with translation.override(fight.language):
        alias = distinct([*(seat.name for seat in bout.seats), _("Anonymous")])[-1]
    aliases = {seat.name: alias for seat in own}
    for seat in own:
        # In a free-for-all, a side is named after its fighter, with a number if the scene had that name.
        if re.fullmatch(rf"{re.escape(seat.name)} \d+", side := bout.state.fighters[seat.number].side):
            aliases[side] = alias
    redaction = Redaction(aliases, {erasure.name, *erasure.character_names, *aliases}, held, fight.setup)
    if bout.game.rolls_dice(bout.state):
        _keep_lots(bout)

    _store(fight, setup=redaction.data(fight.setup))
    fight.rules, fight.state = redaction.data(fight.rules), redaction.data(fight.state)
    for name in aliases:
        fight.title = f" — {fight.title} — ".replace(f" — {name} — ", f" — {alias} — ")[3:-3][:128]
    LogEntry.objects.filter(content_type__model="fight", object_id=str(fight.pk)).delete()
    for seat in bout.seats:
        standing = [] if seat.player == player else seat.standing_orders
        _store(
            seat,
            name=redaction.name(seat.name),
            standing_orders=[redaction.text(text, alias) if own else text for text in standing],
            sheet_before=None if seat in own else seat.sheet_before,
        )
    _redact_rounds(fight, redaction)
    his_seats = {seat.pk for seat in bout.seats if seat.number in held}
    for order in fight.orders.all():
        his = order.seat_id in his_seats
        _store(
            order, data=redaction.data(order.data, his=his), rulings=redaction.data(order.rulings, his=his)
        )
    for act in acts:
        nobody = {key: NOBODY for key in ("taker_name", "left") if act.facts.get(key) == erasure.name}
        _store(act, facts=redaction.data(act.facts | nobody))
    for notice in fight.notices.filter(sent_at=None):
        named = {"name": alias} if notice.facts.get("name") == erasure.name else {}
        _store(notice, facts=redaction.data(notice.facts | named))


def _redact_rounds(fight: Fight, redaction: Redaction) -> None:
    """A round starts from the state that the last one left, unless a GM has changed it."""
    last = after = None
    for round in fight.rounds.order_by("number"):
        before = after if round.before == last else redaction.data(round.before)
        last, after = round.after, redaction.data(round.after)
        _store(round, before=before, events=redaction.data(round.events), after=after)


def _store(row: Any, **values: object) -> None:
    """Most rows do not name him, and need no query."""
    if changed := {field: value for field, value in values.items() if value != getattr(row, field)}:
        type(row).objects.filter(pk=row.pk).update(**changed)


def _keep_lots(bout: Bout) -> None:
    fight, numbers = bout.fight, {seat.name: seat.number for seat in bout.seats}
    played = fight.rounds.filter(number__gt=0).order_by("number").values_list("seed", flat=True)
    lots = [
        Lot(
            fight=fight,
            round=round,
            seed=seed,
            seats=[numbers[name] for name in SeededDice(seed).draw_lots(round, numbers)],
        )
        for round, seed in enumerate([fight.first_seed, *played], 1)
    ]
    Lot.objects.bulk_create(lots, ignore_conflicts=True)
