"""The club that the row `sizes` visits, and what is done to it behind the scenes.

Like those of `benchmarks.stock`, these functions run in a process that has the server's settings.
"""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from math import ceil
from random import Random
from typing import NamedTuple

from django.core.management import call_command
from django.db import connection, transaction

from benchmarks import NAMES, scenes, stock
from benchmarks.service import Table
from bot.models import Update
from combat.models import (
    Campaign,
    Character,
    Content,
    Encounter,
    Erasure,
    Fight,
    Hindsight,
    Notice,
    Order,
    Round,
    Seat,
)
from combat.services import campaigns, content, encounters, gm, orders, rounds
from combat.services.bout import Bout, locked

PEOPLE = 7  # the GM, four who fight, one who could take a fighter over, and a newcomer
USUAL_FIGHTS = 100  # that the club has finished
USUAL_ROUNDS = 10_000  # on the whole server
REQUEST = "взаимодействие: сальто"  # an order that waits for a ruling, in either game
STURDY = {"max_hp": 99, "hp": 90, "items": scenes.GEAR["items"]}  # no throw of the dice fells such a brawler
PATIENCE = 60  # seconds


class Club(NamedTuple):
    campaign: int
    empty_campaign: int
    duel: int
    brawl: int
    encounter: int
    free_cell: str  # on its map, which is the brawl's too
    taker: int  # a player who is in neither fight
    applicants: list[int]  # characters that wait for approval
    rounds: int  # on the whole server


def found(table: Table, size: int, seed: float) -> Club:
    """In a database that has no tables yet. `size` multiplies all that the club and the server hold."""
    with _in_bulk():
        call_command("migrate", verbosity=0)
        with transaction.atomic():
            return _club(table, size, seed)


@contextmanager
def _in_bulk() -> Iterator[None]:
    """SQLite's log would have every page written twice. The next connection brings it back."""
    if connection.vendor == "sqlite":
        for pragma in ("journal_mode=MEMORY", "cache_size=-100000"):
            connection.cursor().execute(f"PRAGMA {pragma}")
    yield
    connection.close()


def _club(table: Table, size: int, seed: float) -> Club:
    """Each part starts from the seed anew, so that both sizes have fights of the same length."""
    random = Random(seed)
    master, *members = stock.new_players([*table.players[:-1], *[None] * (10 * size - PEOPLE + 2)])
    campaign, empty = stock.new_campaigns([table.group, None])
    campaign.gms.add(master)
    for number in range(10 * size):
        weapon = {
            "name": f"Дубина {number}",
            "damage": random.randint(1, 3),
            "durability": random.randint(2, 6),
        }
        content.save(Content(campaign=campaign, system="brawl", kind="weapons"), weapon)
    scene = scenes.gang_scene() if size == 1 else scenes.largest_scene(random)
    encounters.save(yard := Encounter(campaign=campaign, system="brawl", name="Двор", scene=scene))
    Encounter.objects.bulk_create(
        Encounter(campaign=campaign, system="brawl", name=f"Двор {number}", scene=yard.scene)
        for number in range(1, 3 * size)
    )

    duellists, brawlers = (
        [
            campaigns.enrol(campaign, each)
            for each in stock.new_characters(members, system, Random(seed), **traits)
        ]
        for system, traits in (("duel", {}), ("brawl", STURDY))
    )
    Campaign.objects.filter(pk=campaign.pk).update(approves_sheets=True)
    applicants = [brawlers[-1].pk, duellists[-1].pk]
    Character.objects.filter(pk__in=applicants).update(status=Character.Status.WAITING)

    finished = stock.played(scenes.OPEN_FIELD, duellists[:2], campaign, 1000, Random(seed))
    _multiply(finished, USUAL_FIGHTS * size - 1, [campaign])
    duel = stock.played(scenes.ENDLESS_FIELD, duellists[:2], campaign, 3 * size + 1, Random(seed))
    brawl = stock.played(scene, brawlers[: len(NAMES)], campaign, 2, Random(seed))
    assert not duel.ended_at and not brawl.ended_at
    Fight.objects.filter(pk=duel.pk).update(offer_id=duel.game.OFFERS[0].id)  # so that it can have a rematch

    other = stock.strangers_duel(1000, Random(seed))
    lacking = USUAL_ROUNDS * size - Round.objects.count()
    _multiply(other, ceil(lacking / other.rounds.count()), stock.new_campaigns([None] * 10 * size))
    Notice.objects.all().delete()
    stock.analyse()
    return Club(
        campaign=campaign.pk,
        empty_campaign=empty.pk,
        duel=duel.pk,
        brawl=brawl.pk,
        encounter=yard.pk,
        free_cell=scenes.free_cell(Bout(brawl).state),
        taker=members[len(NAMES)].pk,
        applicants=applicants,
        rounds=Round.objects.count(),
    )


def _multiply(fight: Fight, count: int, hosts: Sequence[Campaign]) -> int:
    """Copies with the same players, dealt out among campaigns that were made together. Gives the last."""
    first = Fight.objects.latest("pk").pk + 1
    numbers = (
        f"WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {count}) SELECT i FROM n"
    )
    host = {"campaign_id": f"{hosts[0].pk} + i - i / {len(hosts)} * {len(hosts)}"}
    stock.copy_rows(Fight, f"({numbers}) numbers ON old.id = {fight.pk}", host)
    twins = f"combat_fight twin ON twin.id >= {first} AND old.fight_id = {fight.pk}"
    stock.copy_rows(Seat, twins, {"fight_id": "twin.id"})
    stock.copy_history(fight, first)
    return Fight.objects.latest("pk").pk


@transaction.atomic
def twin(fight_id: int) -> int:
    fight = Fight.objects.get(pk=fight_id)
    assert fight.campaign
    return _multiply(fight, 1, [fight.campaign])


def order(fight_id: int, seat: int, text: str) -> None:
    with locked(fight_id) as bout:
        orders.put(bout, bout.seats[seat], orders.read(bout, bout.seats[seat], text), Order.Author.PLAYER)
        orders.changed(bout, bout.seats[seat])


def play_round(fight_id: int) -> None:
    stock.play_round(fight_id, Random(0))


def set_aside(fight_id: int) -> None:
    with locked(fight_id) as bout:
        rounds._set_aside(bout, "Benchmark")


def close_round(fight_id: int) -> None:
    with locked(fight_id) as bout:
        rounds.wait_for_gm(bout)


def delete(fight_id: int) -> None:
    Fight.objects.filter(pk=fight_id).delete()


def end_fights(campaign_id: int) -> None:
    for fight in Fight.objects.filter(campaign=campaign_id, ended_at=None):
        with locked(fight.pk) as bout:
            gm.apply_edit(bout, None, {"end": None})
    come_to_rest()


def come_to_rest() -> None:
    """Asked in the order in which work moves, so that none slips between two questions."""
    end = time.monotonic() + PATIENCE
    while (
        Update.objects.filter(data__isnull=False).exists()
        or Hindsight.objects.exists()
        or Fight.objects.filter(thinking=True).exists()
        or Fight.objects.filter(ready=True).exists()
        or Notice.objects.filter(sent_at=None).exists()
    ):
        if time.monotonic() > end:
            raise RuntimeError("The server did not come to rest.")
        time.sleep(0.01)


def fights_stored() -> int:
    return Fight.objects.count()


def erasing() -> bool:
    return Erasure.objects.exists()
