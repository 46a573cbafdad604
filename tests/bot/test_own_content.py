"""What a GM invents in the admin, in the players' hands."""

import json

import pytest

from combat.models import Campaign, Content, Player
from combat.services import encounters
from combat.services.fights import Entrant
from tests.club import eventually, taps
from tests.desks import logged_in, new_character, new_player
from tests.prepared import address, submit


@pytest.fixture
def table(telegram):
    anna = telegram.person("Anna")
    club = telegram.group("Club", anna)
    campaign = Campaign.objects.create(name="Club", chat_id=club.id, language="en")
    campaign.gms.add(gm := new_player("Marta", chat_id=None, reachable=False))
    anna.say("/start")
    anna.expect()
    player = eventually(Player.objects.filter(chat_id=anna.id, reachable=True).first)
    client = logged_in(gm)

    def invent(model, name, more=(), query="", **typed):
        assert submit(client, address(model, "add") + query, more, name=name, **typed) == {}
        return model != "encounter" and Content.objects.get(name=name).data["id"]

    def start(system, **sheet):
        fighter = new_character(campaign, player, system, **sheet)
        encounters.start(campaign.encounters.get(), gm, [Entrant(fighter)])

    return anna, club, invent, start


def test_a_brawl_of_his_own_making(table):
    anna, club, invent, start = table
    oar = invent("weapon", "Oar", also="paddle")
    pie = invent("item", "Cherry pie", other_name="Пирог", hp=2)
    ferryman = invent("npc", "Ferryman", max_hp=50, hot=0)
    pantry = invent("loottable", "Pantry", {"shares-0-thing": pie})
    drawing = {
        "map": "c..\n...",
        "starts": {"heroes": ["B1"]},
        "loot": {"A1": [pantry], "B1": [oar]},
        "fighters": [{"npc": ferryman, "side": "gang", "at": "C1"}],
    }
    bell = {"interactions-TOTAL_FORMS": 1, "interactions-0-name": "Ring the bell"}
    bell |= {"interactions-0-narration": "Ding.", "interactions-0-effects0_item": pie}
    invent("encounter", "Ferry", bell, "?game=brawl", drawing=json.dumps(drawing))
    start("brawl", items=[pie])

    anna.expect("Round 1 · ")
    anna.say("take paddle; attack ferryman")
    club.expect("Round 1: what happened", "Attack (oar) → Ferryman")
    anna.expect("Round 2 · ")
    assert "Ring the bell" in repr(taps(anna, "Interact"))
    anna.say("use cherry pie; xyzzy")
    assert "use Cherry pie" in anna.expect("xyzzy").text
    anna.say("ring the bell; съесть пирог")
    club.expect("Round 2: what happened", "Ding.", "Receives: Cherry pie")


def test_a_duel_of_his_own_making(table):
    anna, club, invent, start = table
    peck = invent("move", "Crane peck", also="beak", start=1, end=1, reach=5)
    crane = invent("style", "Crane", moves=["jab", "hook", "low_kick", "backfist", "sweep", "mawashi", peck])
    shove = {"interactions-TOTAL_FORMS": 1, "interactions-0-name": "Rock the raft", "interactions-0-shock": 1}
    raft = invent("arena", "Raft", shove, distance=5)
    invent(
        "encounter", "Duel", query="?game=duel", arena=raft, opponent="gentle", npc_name="Monk", style=crane
    )
    start("duel", moves=Content.objects.get(name="Crane").data["moves"])
    anna.expect("🔔", "Raft, distance 5")
    anna.say("1. beak - jab")
    anna.say("/stance 1")
    prompt = anna.expect("Round 1 · ")
    assert prompt.button("Crane peck"), prompt
    anna.say("rock the raft, crane peck")
    club.expect("Round 1", "Rock the raft", "Crane peck")
