from datetime import time, timedelta

import pytest
from django.db import connection
from django.forms import Select
from django.test.utils import CaptureQueriesContext
from pytest_django.asserts import assertHTMLEqual

from combat.admin.campaign_form import LongSelect, zones
from combat.models import Campaign, Character, Fight, Server
from combat.services import gm as steering
from tests.desks import entries, errors, new_character, new_fight, new_player, save

MARKUP = "<b>Bold</b> & co"


def url(campaign, page="change"):
    return f"/admin/combat/campaign/{campaign.pk}/{page}/"


def end(fight, gm, winner=None):
    fight.refresh_from_db()
    steering.edit(fight.pk, fight.revision, gm, {"end": winner})


@pytest.mark.parametrize("language", ["en", "ru"])
def test_saving_an_untouched_form_changes_nothing(campaign, gm_client, language):
    gm_client.cookies["django_language"] = language
    Campaign.objects.update(round_time=timedelta(days=1, hours=2, minutes=3))
    assert save(gm_client, url(campaign)).status_code == 302
    campaign.refresh_from_db()
    assert campaign.round_time == timedelta(days=1, hours=2, minutes=3)
    assert campaign.options == {"duel": {}, "brawl": {}}


def test_the_long_list_of_time_zones_is_drawn_as_django_would_draw_it():
    choices, attrs = [*zones(), ("<&>", "<&>")], {"id": "zone", "required": True}
    for chosen in ("Europe/Moscow", "Africa/Cairo"):
        ours, djangos = (kind(choices=choices).render("zone", chosen, attrs) for kind in (LongSelect, Select))
        assertHTMLEqual(ours, djangos)


def test_a_campaign_is_deleted_with_no_query_for_each_fight(gm, owner_client):
    def queries(count):
        doomed = Campaign.objects.create(name="Doomed")
        doomed.gms.add(gm)
        for _ in range(count):
            end(new_fight(doomed, new_character(doomed, new_player("Anna"))), gm)
        with CaptureQueriesContext(connection) as asked:
            assert owner_client.post(url(doomed, "delete"), {"post": "yes"}).status_code == 302
        return len(asked)

    queries(1)  # the first deletion also looks up what kind of row it logs
    assert queries(1) == queries(3)


def test_settings_reach_the_next_fight(campaign, gm_client):
    changes = {"duel_knockback": "grows", "brawl_allies_see_orders": None, "brawl_knows": ["taunt"]}
    response = save(
        gm_client, url(campaign), round_time="2 ч", quiet_from="23:00", quiet_until="08:00", **changes
    )
    assert not errors(response)
    campaign.refresh_from_db()
    assert (campaign.round_time, campaign.quiet_from) == (timedelta(hours=2), time(23))
    assert campaign.options["duel"] == {"knockback": "grows"}
    fight = new_fight(campaign, new_character(campaign, new_player("Anna")))
    state = fight.load(fight.state)
    assert (state.rules.options.allies_see_orders, state.fighters[0].knows) == (False, ("taunt",))


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("round_time", "2"),
        ("round_time", "2h or so"),
        ("round_time", "5s"),
        ("round_time", "15d"),
        ("time_zone", "Mars/Olympus"),
        ("quiet_until", "08:00"),
        ("duel_disturbance", 101),
        ("gms", None),
    ],
)
def test_bad_settings_are_named(campaign, gm_client, field, value):
    assert list(errors(save(gm_client, url(campaign), **{field: value}))) == [field]


def test_only_a_member_can_be_made_a_gm(gm, campaign, other_gm, other_campaign, gm_client):
    anna = new_character(campaign, new_player("Anna")).player
    assert "gms" in errors(save(gm_client, url(campaign), gms=[gm.pk, other_gm.pk]))
    save(gm_client, url(campaign), gms=[anna.pk])
    assert list(campaign.gms.all()) == [anna]


def test_a_stale_form_does_not_bring_a_removed_gm_back(gm, campaign, gm_client):
    campaign.gms.add(new_character(campaign, new_player("Anna")).player)
    drawn = entries(gm_client.get(url(campaign)).context["adminform"].form)
    assert not errors(save(gm_client, url(campaign), gms=[gm.pk]))
    assert "changed since" in str(errors(gm_client.post(url(campaign), drawn)))
    assert list(campaign.gms.all()) == [gm]


def test_only_the_owner_decides_which_groups_play(campaign, gm_client, owner_client):
    save(gm_client, url(campaign), admission="barred")
    assert Campaign.objects.get().admission == "allowed"
    page = owner_client.get("/admin/combat/server/").url
    assert gm_client.post(page, {}).status_code in (302, 403)
    assert Server.get().admits_all
    save(owner_client, page, admits_all=None)
    save(owner_client, url(campaign), admission="barred")
    assert (Server.get().admits_all, Campaign.objects.get().admission) == (False, "barred")


def test_deleting_waits_for_fights_and_says_what_goes(gm, campaign, gm_client):
    copy = new_character(campaign, new_player("Anna"))
    fight = new_fight(campaign, copy, title="Last stand")
    assert "still running: Last stand" in gm_client.post(url(campaign, "delete"), {"post": "yes"}).text
    end(fight, gm)
    assert "Characters: 1" in gm_client.get(url(campaign, "delete")).text
    gm_client.post(url(campaign, "delete"), {"post": "yes"})
    assert not Campaign.objects.exists()
    assert not Fight.objects.exists()
    assert list(Character.objects.all()) == [copy.original]


def test_the_chronicle_has_fights_narration_and_records_as_text(gm, owner, campaign, gm_client):
    anna, boris = (new_character(campaign, new_player(name), "duel") for name in (MARKUP, "Boris"))
    for fighter in (anna, anna.original):
        fight = new_fight(campaign, fighter, boris)
        steering.narrate(fight.pk, fight.revision, gm, "<i>Rain</i> falls")
        end(fight, gm, MARKUP)
    end(new_fight(None, anna.original, boris.original), owner, MARKUP)
    page = gm_client.get(url(campaign, "chronicle")).text
    assert page.count("&lt;i&gt;Rain&lt;/i&gt; falls") == page.count("Victory") == 2
    assert "2 / 0 / 0" in page
    assert "0 / 2 / 0" in page
    assert MARKUP not in page
