"""Filling a server's database: a few fights are played through the services, and the rest are their copies.

These functions run in a process that has that server's settings.
"""

from collections.abc import Mapping, Sequence
from copy import copy
from datetime import UTC, datetime, timedelta
from itertools import cycle
from random import Random
from typing import NamedTuple

from django.db import connection, transaction
from django.db.models import Count, Max, Model

from benchmarks import LANGUAGE, NAMES, scenes
from benchmarks.service import Table
from bot import wording
from bot.models import Post
from combat.engine.game import Data
from combat.models import (
    Campaign,
    Character,
    Encounter,
    Fight,
    Order,
    Player,
    Round,
    Seat,
    Simulation,
)
from combat.models.fights import new_seed
from combat.services import characters, clock, encounters, fights, logins, orders, rounds
from combat.services.bout import Bout, locked

SCRIPTS = 8


class Duel(NamedTuple):
    fight: int
    table: Table
    script: list[list[str]]  # for each round to the fight's end, what each player types


def new_players(chats: Sequence[int | None]) -> list[Player]:
    rows = [
        Player(chat_id=chat, name=name, language=LANGUAGE, reachable=chat is not None)
        for chat, name in zip(chats, cycle(NAMES))
    ]
    return Player.objects.bulk_create(rows)


def new_campaigns(chats: Sequence[int | None]) -> list[Campaign]:
    return Campaign.objects.bulk_create(
        Campaign(chat_id=chat, name="Клуб", language=LANGUAGE) for chat in chats
    )


def new_characters(
    players: Sequence[Player], system: str, random: Random, **traits: object
) -> list[Character]:
    sheet = {"duel": scenes.duellist, "brawl": scenes.brawler}[system]
    return [characters.create(player, system, player.name, sheet(random) | traits) for player in players]


def play_round(fight_id: int, random: Random) -> Fight:
    with locked(fight_id) as bout:
        for seat, order in scenes.orders(bout.game, bout.state, random).items():
            orders.put(bout, bout.seats[seat], order, Order.Author.PLAYER)
        rounds.play(bout)
    return bout.fight


def played(scene: Data, party: Sequence[Character], campaign: Campaign, until: int, random: Random) -> Fight:
    """Played until this round opens, or to its end."""
    fight = fights.begin(
        party[0].system,
        scene,
        [fights.Entrant(character) for character in party],
        language=LANGUAGE,
        round_time=timedelta(days=1),
        campaign=campaign,
    )
    while fight.round < until and not fight.ended_at:
        fight = play_round(fight.pk, random)
    if not fight.ended_at:
        with locked(fight.pk) as bout:
            clock.start(bout.fight)
    fight.notices.all().delete()
    return Fight.objects.get(pk=fight.pk)


def _copies(fight: Fight, hosts: Sequence[Campaign], players: Sequence[Sequence[Player]] = ()) -> list[Fight]:
    """One in each of these campaigns, with its rounds and orders; with the same players, unless others are given."""
    twins, seats, originals = [copy(fight) for _ in hosts], [], list(fight.seats.all())
    for twin, host in zip(twins, hosts, strict=True):
        twin.pk, twin.campaign, twin.first_seed = None, host, new_seed()
    Fight.objects.bulk_create(twins, batch_size=500)
    for index, twin in enumerate(twins):
        for seat in map(copy, originals):
            seat.pk, seat.fight = None, twin
            if players:
                seat.player, seat.character = players[index][seat.number], None
            seats.append(seat)
    Seat.objects.bulk_create(seats, batch_size=500)
    if twins:
        copy_history(fight, twins[0].pk)
    return twins


def copy_history(fight: Fight, first_copy: int) -> None:
    its = f"old.fight_id = {fight.pk}"
    copy_rows(Round, f"combat_fight twin ON twin.id >= {first_copy} AND {its}", {"fight_id": "twin.id"})
    copy_rows(
        Order,
        f"combat_seat seat ON seat.id = old.seat_id AND {its} "
        f"JOIN combat_seat twin ON twin.number = seat.number AND twin.fight_id >= {first_copy}",
        {"fight_id": "twin.fight_id", "seat_id": "twin.id"},
    )


def copy_rows(model: type[Model], join: str, changed: Mapping[str, str]) -> None:
    """One for each `old` row and each row joined to it. In SQL, which is ten times as quick."""
    columns = {str(field.column): f'old."{field.column}"' for field in model._meta.fields[1:]} | dict(changed)
    names, table = ", ".join(f'"{name}"' for name in columns), model._meta.db_table
    with connection.cursor() as cursor:
        cursor.execute(
            f"INSERT INTO {table} ({names}) SELECT {', '.join(columns.values())} FROM {table} old JOIN {join}"
        )


def strangers_duel(until: int, random: Random) -> Fight:
    party = new_characters(new_players([None, None]), "duel", random)
    return played(scenes.OPEN_FIELD, party, new_campaigns([None])[0], until, random)


def analyse() -> None:
    """PostgreSQL would do it by itself within a minute."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("ANALYZE")


@transaction.atomic
def duels(tables: Sequence[Table], random: Random) -> list[Duel]:
    """One at each table, in round 1, with its prompts sent and the first player's order in."""
    found = []
    for share in filter(None, (tables[start::SCRIPTS] for start in range(SCRIPTS))):
        model = strangers_duel(1, random)
        script = list(scenes.play("duel", Bout(model).state, random))
        with locked(model.pk) as bout:
            orders.put(bout, bout.seats[0], script[0].orders[0], Order.Author.PLAYER)
            orders.take_stock(bout)
        texts = [[round.text(seat) for seat in round.orders] for round in script]
        hosts = new_campaigns([table.group for table in share])
        people = new_players([chat for table in share for chat in table.players])
        twins = _copies(model, hosts, list(zip(people[::2], people[1::2], strict=True)))
        found += [Duel(twin.pk, table, texts) for twin, table in zip(twins, share, strict=True)]
    prompt = {"message_id": 1, "is_photo": True, "asked_round": 1, "asked_in": 1}
    Post.objects.bulk_create(
        Post(chat_id=chat, about=wording.about_fight(duel.fight), **prompt)
        for duel in found
        for chat in duel.table.players
    )
    analyse()
    random.shuffle(found)
    return found


@transaction.atomic
def open_fights(total: int, random: Random) -> None:
    """Strangers' duels, with a day to go, until the server has this many."""
    model = strangers_duel(1, random)
    assert model.campaign
    _copies(model, [model.campaign] * (total - Fight.objects.filter(ended_at=None).count()))
    analyse()


@transaction.atomic
def set_deadlines(moments: Mapping[int, float]) -> None:
    for moment in set(moments.values()):
        due = [fight for fight, its in moments.items() if its == moment]
        Fight.objects.filter(pk__in=due).update(deadline=datetime.fromtimestamp(moment, UTC))


def first_rounds(fight_ids: Sequence[int]) -> tuple[int, float]:
    """How many of these fights have stored their first round, and when the last did."""
    found = Round.objects.filter(fight__in=fight_ids, number=1).aggregate(
        n=Count("pk"), last=Max("played_at")
    )
    return found["n"], found["last"].timestamp() if found["n"] else 0


def simulated(encounter_id: int) -> int:
    return len(Simulation.objects.get(encounter=encounter_id).outcomes)


@transaction.atomic
def encounter_of_four() -> int:
    encounter = Encounter(
        campaign=new_campaigns([None])[0], system="brawl", name="Двор", scene=scenes.gang_scene()
    )
    encounters.save(encounter)
    return encounter.pk


def login_link(chat_id: int | None) -> str:
    """A GM's, or the owner's."""
    return logins.link(Player.objects.get(chat_id=chat_id)) if chat_id else logins.owner_link()
