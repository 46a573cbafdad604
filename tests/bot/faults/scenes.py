"""What the fault tests share."""

from datetime import timedelta

from django.db.models import Max

from bot.models import Update
from combat.models import Campaign, Notice, Player
from combat.services import fights
from combat.services.bout import Bout
from tests.club import eventually
from tests.desks import new_character
from tests.steering import ALLEY


def settled(telegram):
    """Wait until all that was said has been handled and answered. Gives a mark for `posted_since`."""
    telegram.wait_until_heard()
    eventually(
        lambda: not Update.objects.filter(data__isnull=False) and not Notice.objects.filter(sent_at=None)
    )
    return Notice.objects.aggregate(last=Max("pk"))["last"]


def posted_since(telegram, mark):
    settled(telegram)
    return list(Notice.objects.filter(pk__gt=mark).values_list("kind", flat=True))


def row_of(person):
    person.say("/start")
    person.expect()
    return eventually(Player.objects.filter(chat_id=person.id, reachable=True).first)


def alley(telegram, *names, scene=ALLEY, sides=None, **options):
    """A brawl that Marta runs, with round 1 open. Gives the fight, the group, Marta and the players."""
    marta, *people = (telegram.person(name) for name in ("Marta", *names))
    club = telegram.group("Club", marta, *people)
    settled(telegram)
    campaign = Campaign.objects.update_or_create(
        chat_id=club.id, defaults={"name": "Club", "language": "en"}
    )[0]
    campaign.gms.add(row_of(marta))
    entrants = [
        fights.Entrant(
            new_character(campaign, row_of(person), weapon="bat"), (sides or {}).get(person.name, "")
        )
        for person in people
    ]
    usual = {"language": "en", "round_time": timedelta(minutes=30), "campaign": campaign}
    fight = fights.begin("brawl", scene, entrants, **usual | options)
    for chat in (*people, club):
        chat.expect("Round 1 · ")
    return fight, club, marta, *people


def fighters(fight):
    return {fighter.name: fighter for fighter in Bout.of(fight.pk).state.fighters}
