"""Fights made straight through the services, for tests that need no chat."""

from datetime import timedelta
from itertools import count

from django.utils import timezone

from combat.engine.games import GAMES
from combat.models import Campaign, Fight, Pulse
from combat.models import Player as PlayerRow
from combat.services import characters, clock, fights, orders, rounds
from combat.services.bout import Bout, locked
from tests.club import BOOK, book_orders

_chats = count(1000)


def player(name, **fields):
    return PlayerRow.objects.create(name=name, chat_id=next(_chats), reachable=True, language="en", **fields)


def campaign(**fields):
    return Campaign.objects.create(name="Club", chat_id=-next(_chats), language="en", **fields)


def book_fight(club=None, round_time=timedelta(minutes=30), **options):
    """The book's duel with round 1 open and its clock running. Gives the fight and both players."""
    game, people = GAMES["duel"], [player("Anna"), player("Boris")]
    entrants = [
        fights.Entrant(
            characters.create(person, "duel", fighter["name"], game.read_sheet(fighter["moves"], {}))
        )
        for person, fighter in zip(people, BOOK["fighters"], strict=True)
    ]
    scene = game.OFFERS[0].scene
    fight = fights.begin(
        "duel", scene, entrants, language="en", round_time=round_time, campaign=club or campaign(), **options
    )
    return prepared(fight), *people


def prepared(fight):
    for seat, fighter in zip(fight.seats.all(), BOOK["fighters"], strict=True):
        order(fight, seat.player, fighter["loadout"])
        order(fight, seat.player, f"stance {fighter['stance']}")
    return settle(fight)


def order(fight, person, text):
    with locked(fight.pk) as bout:
        orders.submit(bout, person, orders.read(bout, bout.seat_of(person), text))


def play_book_round(fight, number):
    for seat, text in zip(fight.seats.all(), book_orders(number), strict=True):
        order(fight, seat.player, text)
    return settle(fight)


def settle(fight):
    """Do what the inbox, the workers and the courier would do now. Gives the fight as it then stands."""
    Pulse.beat(Pulse.Part.HEARD_UNTIL, timezone.now())
    rounds.think(fight.pk)
    rounds.resolve_if_due(fight.pk)
    for notice in fight.notices.filter(sent_at=None, starts_clock=True):
        clock.prompt_sent(notice)
        fight.notices.filter(pk=notice.pk).update(sent_at=timezone.now())
    return Fight.objects.get(pk=fight.pk)


def hp(fight):
    return [fighter.hp for fighter in Bout.of(fight.pk).state.fighters]
