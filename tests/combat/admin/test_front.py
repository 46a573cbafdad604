from datetime import UTC, datetime, timedelta

import time_machine
from django.utils import timezone

from combat.models import Campaign, Character, Fight, Player, Pulse
from tests.desks import logged_in, new_character, new_fight, new_player, order


def section(client, heading):
    return client.get("/admin/").text.partition(heading)[2].partition("</section>")[0]


def test_a_ruling_is_shown_only_to_the_fights_own_gm(campaign, gm_client, owner_client):
    playing = new_player("Anna")
    campaign.gms.add(playing)
    party = [new_character(campaign, player) for player in (playing, new_player("Boris"))]
    fight = new_fight(campaign, *party)
    order(fight, party[1].player, "stunt: swing on the <lamp>")
    assert "swing on the &lt;lamp&gt;" in section(gm_client, "Waiting for your ruling")
    for client in (logged_in(playing), owner_client):
        page = client.get("/admin/").text
        assert fight.title in page
        assert "swing" not in page
        assert "your ruling" not in page


@time_machine.travel(datetime.now(UTC).replace(hour=12, minute=0), tick=False)
def test_deadlines_come_nearest_first_in_the_campaigns_zone(campaign, gm_client):
    Campaign.objects.update(time_zone="Asia/Omsk")
    anna, boris = (new_character(campaign, new_player(name)) for name in ("Anna", "Boris"))
    for title, minutes in (("Later", 50), ("Sooner", 5)):
        fight = new_fight(campaign, anna, boris, title=title)
        order(fight, anna.player, "wait")
        deadline = timezone.now() + timedelta(minutes=minutes)
        Fight.objects.filter(pk=fight.pk).update(deadline=deadline, clock_started=True)
    sooner, _, later = section(gm_client, "Running fights").partition("Later")
    for words in ("Sooner", "badge bad", "5 minutes", "18:05", "No order yet: Boris<"):
        assert words in sooner
    assert "badge bad" not in later


def test_whatever_is_stuck_is_listed(campaign, gm_client):
    anna = new_character(campaign, new_player("Anna"))
    for stage in ("aside", "closed", "paused"):
        Fight.objects.filter(pk=new_fight(campaign, anna, title=f"Fight {stage}").pk).update(stage=stage)
    Character.objects.filter(pk=new_character(campaign, new_player("Boris")).pk).update(status="waiting")
    Player.objects.filter(name="Anna").update(reachable=False)
    assert "Fight aside" in section(gm_client, "Set aside by an error")
    assert "Fight closed" in section(gm_client, "Rounds that wait")
    assert "Fight paused" in section(gm_client, "Running fights")
    assert "Boris" in section(gm_client, "Sheets to approve")
    assert "Anna" in section(gm_client, "cannot reach")


def test_it_says_whether_the_service_is_alive(gm_client):
    for part in Pulse.Part:
        assert "has stopped" in gm_client.get("/admin/").text
        Pulse.beat(part, timezone.now())
    assert "has stopped" not in gm_client.get("/admin/").text
