"""Running a campaign and joining one, as conversations."""

import re
from urllib.parse import urlsplit

import pytest

from combat.models import Campaign, Character, Notice, Server


@pytest.fixture
def table(telegram):
    marta, anna = (telegram.person(name, language="en") for name in ("Marta", "Anna"))
    return marta, anna, telegram.group("<Club>", marta, anna, supergroup=True)


def gms():
    return sorted(Campaign.objects.get().gms.values_list("name", flat=True))


def test_an_administrator_claims_the_campaign_appoints_a_gm_and_gets_in(telegram, table, client):
    marta, anna, club = table
    hello = anna.say("/campaign", club)
    club.expect("no GM yet")
    anna.say("/admin")
    anna.expect("The desk is for GMs")
    telegram.fail(502, method="getChatMember")
    marta.say("/campaign", club)
    club.expect("has not told me")
    marta.say("/campaign", club)
    marta.tap("desk", club.expect("you are now this campaign's GM", "<Club>"))
    link = re.search(r"http\S+", marta.expect("works once", "PUNCHCITY_URL").text)[0]
    assert link.rpartition("/")[2] not in str(list(Notice.objects.values()))
    assert "Marta" in client.post(urlsplit(link).path, follow=True).text

    club.promote(anna)
    anna.say("/campaign", club)
    club.expect("Run by: Marta")
    marta.say("/campaign", club, reply_to=hello)
    offer = club.expect("Anna would be a GM")
    assert "Only a GM" in anna.tap("Appoint", offer).text
    assert gms() == ["Marta"]
    marta.tap("Appoint", offer)
    anna.expect("You are now a GM of “<Club>”")
    assert gms() == ["Anna", "Marta"]
    assert not [call for call in telegram.refusals().splitlines() if "getChatMember" not in call]


def test_a_player_joins_by_a_button_and_the_gm_judges_the_sheet(table):
    marta, anna, club = table
    marta.say("/start")
    marta.say("/campaign", club)
    card = club.expect("Run by")
    Campaign.objects.update(approves_sheets=True)
    anna.say("/new Tiger: boxing")
    anna.expect("Tiger")
    for answer, outcome in (("Turn down", "turns down"), ("Approve", "Tiger is now in play")):
        anna.tap("Join", card)
        anna.tap("Tiger", anna.expect("Whom do you bring"))
        anna.expect("waits for the GM's approval")
        request = marta.expect("Anna asks to join", "Tiger")
        assert "Only a GM" in anna.tap_data(request.button(answer)["callback_data"], anna.messages()[-1]).text
        marta.tap(answer, request)
        anna.expect(outcome)
    copy = Character.objects.get(campaign__isnull=False)
    assert (copy.status, copy.original.name, copy.sheet) == ("active", "Tiger", {"moves": "boxing"})

    marta.tap("Join", card)
    marta.tap("Brawl", marta.expect("Whom do you bring"))
    marta.expect("Marta is now in play")
    anna.say("/campaign")
    anna.expect("Tiger", "<Club>", "in play")
    anna.say(f"/start campaign_{copy.campaign_id}-guess")
    anna.expect("no longer works")


def test_the_owner_limits_which_groups_play(table, settings):
    marta, anna, club = table
    Server.objects.create(pk=1, admits_all=False)
    for command in ("/duel", "/campaign"):
        marta.say(command, club)
        club.expect("waiting list")
    assert (Campaign.objects.get().admission, gms()) == ("asking", [])
    settings.OWNERS = [anna.id]
    anna.say("/roll 1", club)
    club.expect("1d6")
    Campaign.objects.update(admission="barred")
    marta.say("/roll 1", club)
    club.expect("closed it to this group")
