"""Erasing a player without breaking anyone else's fights."""

import re
from typing import Any

from axes.models import AccessLog
from django.contrib.admin.models import LogEntry
from django.db import transaction
from django.db.models import Q
from django.utils import translation
from django.utils.translation import gettext as _

from combat.engine.dice import SeededDice
from combat.engine.names import distinct
from combat.models import Challenge, Character, Fight, Intervention, LoginLink, Lot, Notice, Order, Player
from combat.services import challenges, orders
from combat.services.bout import Bout, locked
from combat.services.privacy.redaction import Redaction

NOBODY = "?"


@transaction.atomic
def erase(player: Player) -> list[int]:
    """His row stays, blank, to hold his seats. Gives the fights that others keep, in which he has yielded."""
    chat_id, names = player.chat_id, {player.name, *player.characters.values_list("name", flat=True)}
    involved = Q(host=player) | Q(invited=player) | Q(entries__player=player)
    for challenge in Challenge.objects.filter(involved, status=Challenge.Status.OPEN).distinct():
        challenges.leave(challenge.token, player)
    player.entries.all().delete()

    fought = Q(seats__player=player) | Q(seats__character__player=player) | Q(past_players=player)
    kept = []
    for fight_id in Fight.objects.filter(fought).order_by("pk").values_list("pk", flat=True).distinct():
        with locked(fight_id) as bout:
            is_shared = bout.fight.campaign_id or any(other != player for other in bout.players())
            if is_shared:
                _yield(bout, player)
                _redact(bout, player, names)
                kept.append(fight_id)
        if not is_shared:
            bout.fight.delete()

    for model, rows in (("player", [player]), ("character", player.characters.all())):
        ids = [str(row.pk) for row in rows]
        LogEntry.objects.filter(content_type__model=model, object_id__in=ids).delete()
    for character in player.characters.exclude(campaign=None):
        _forget_simulations(character)
    player.characters.all().delete()
    player.campaigns_run.clear()
    player.campaigns_left.clear()
    Fight.gms.through.objects.filter(player=player).delete()
    LoginLink.objects.filter(player=player).delete()
    Notice.objects.filter(chat_id=chat_id or 0).delete()
    user = player.user
    Player(pk=player.pk, name=NOBODY).save()
    if user:
        AccessLog.objects.filter(username=user.username).delete()
        user.delete()
    return kept


def _yield(bout: Bout, player: Player) -> None:
    seat = bout.seat_of(player)
    if not seat or not bout.game.may_order(bout.state, seat.number):
        return
    if (order := orders.read_if_legal(bout, seat, "yield")) is not None:
        orders.put(bout, seat, order, Order.Author.PLAYER)
        orders.changed(bout, seat)


def _redact(bout: Bout, player: Player, names: set[str]) -> None:
    fight = bout.fight
    handed = fight.interventions.filter(kind=Intervention.Kind.HAND_OVER, facts__giver=player.pk)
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
    redaction = Redaction(aliases, names | set(aliases), held, fight.setup)
    _keep_lots(bout)

    setup = redaction.data(fight.setup)
    Fight.objects.filter(pk=fight.pk).update(setup=setup)
    fight.rules, fight.state = redaction.data(fight.rules), redaction.data(fight.state)
    for name in aliases:
        fight.title = f" — {fight.title} — ".replace(f" — {name} — ", f" — {alias} — ")[3:-3][:128]
    LogEntry.objects.filter(content_type__model="fight", object_id=str(fight.pk)).delete()
    for seat in bout.seats:
        standing = [] if seat.player == player else seat.standing_orders
        seat.standing_orders = [redaction.text(text, alias) if own else text for text in standing]
        seat.name, seat.sheet_before = redaction.name(seat.name), None if seat in own else seat.sheet_before
    fight.seats.bulk_update(bout.seats, ["name", "standing_orders", "sheet_before"])
    for round in fight.rounds.all():
        _rewrite(round, redaction, "before", "events", "after")
    for order in fight.orders.select_related("seat"):
        _rewrite(order, redaction, "data", "rulings", his=order.seat.number in held)
    for act in fight.interventions.all():
        if act.facts.get("taker_name") == player.name:
            act.facts["taker_name"] = NOBODY
        _rewrite(act, redaction, "facts")
    for notice in fight.notices.filter(sent_at=None):
        if notice.facts.get("name") == player.name:
            notice.facts["name"] = alias
        _rewrite(notice, redaction, "facts")


def _rewrite(row: Any, redaction: Redaction, *fields: str, his: bool = False) -> None:
    redacted = {field: redaction.data(getattr(row, field), his=his) for field in fields}
    type(row).objects.filter(pk=row.pk).update(**redacted)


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


def _forget_simulations(character: Character) -> None:
    """A GM may have tried an encounter out on this character. He can run it again."""
    for simulation in character.campaign.simulations.all() if character.campaign else ():
        if any(fighter.get("name") == character.name for fighter in simulation.setup["fighters"]):
            simulation.delete()
