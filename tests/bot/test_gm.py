import pytest

from combat.engine.games import GAMES
from combat.models import Campaign, Fight, Player
from tests.club import book_orders, challenge, duellists, eventually, prepare
from tests.desks import new_character
from tests.fights import hp
from tests.steering import ALLEY, state


def met(person):
    person.say("/start")
    person.expect()
    return eventually(Player.objects.filter(chat_id=person.id, reachable=True).first)


@pytest.fixture
def table(telegram):
    """Marta runs a forum's campaign, in which Anna has a character for each game."""
    marta, anna = telegram.person("Marta"), telegram.person("Anna")
    club = telegram.group("Club", marta, anna, forum=True)
    campaign = Campaign.objects.create(name="Club", chat_id=club.id, language="en")
    campaign.gms.add(met(marta))
    player = met(anna)
    for system in GAMES:
        new_character(campaign, player, system)
    campaign.encounters.create(system="brawl", name="<i>Alley", scene=ALLEY)
    rival = {"name": "Monk", "moves": "boxing", "npc": True}
    bog = {"arena": "swamp", "hp": 50, "fighters": [rival]}  # no suggested combo ends it in a round
    campaign.encounters.create(system="duel", name="Bog", scene=bog)
    return marta, anna, club


def start(marta, name):
    marta.tap("Start an encounter")
    marta.tap(name)
    marta.tap("Anna")
    marta.tap("Start the fight", twice=True)
    return eventually(Fight.objects.first)


def test_a_gm_starts_a_brawl_in_a_topic_and_runs_it_from_his_panel(table, telegram):
    marta, anna, club = table
    topic = club.add_topic("Arena")
    anna.say("/gm", club, topic=topic)
    club.expect("Only a GM")
    marta.say("/gm", club, topic=topic)
    fight = start(marta, "<i>Alley")
    assert club.expect("🔔", "<i>Alley").topic == topic
    anna.expect("🔔")
    panel = marta.expect("🎩", "💭 Anna")

    marta.tap("Pause", panel)
    club.expect("Marta pauses")
    marta.tap("Resume")
    club.expect("Marta resumes")
    marta.tap("Extend", panel)
    marta.tap("+30 minutes", twice=True)
    club.expect("30 minutes more")
    marta.tap("Narrate", panel)
    marta.say("<b>Rain</b> & wind")
    assert club.expect("<b>Rain</b> & wind").topic == topic

    marta.tap("Give a fighter an order")
    marta.tap("Thug")
    marta.say("move Z9")
    marta.expect("🚫")
    marta.say("move F1")
    marta.expect("The order is in: Thug")
    anna.say("stunt: a <u>backflip")
    marta.tap("Rule: Anna", marta.expect("a <u>backflip", "Orders are closed"))
    assert "backflip" not in club.transcript()
    for label, then in [("−3 HP", "On whom?"), ("Thug", "rolled"), ("No roll", "Thug · No roll")]:
        marta.tap(label)
        marta.expect(then)
    marta.tap("Rule so")
    club.expect("Round 1: what happened")
    assert state(fight).fighters[1].hp == 27

    marta.tap("Play the round", panel)  # of round 1
    marta.expect("moved on", "Round 2")
    marta.tap("Hold rounds", panel)
    club.expect("holds the rounds")
    anna.say("interact: again")
    marta.tap("Rule: Anna", marta.expect("Anna: again", "Orders are closed"))
    marta.tap("Allow, with my narration")
    marta.say("The crowd gasps.")
    marta.tap("Narrate, then play", marta.expect("The ruling is saved"))
    marta.say("Night falls.")
    club.expect("Night falls.")
    club.expect("The crowd gasps.")
    assert Fight.objects.get().extensions == 0
    assert fight.interventions.filter(kind="extend").count() == 1
    assert not telegram.refusals()


def test_he_is_called_each_round_for_a_duelling_npc_and_orders_it_by_buttons(table):
    marta, anna, club = table
    marta.say("/gm")
    fight = start(marta, "Bog")
    anna.tap("suggested")
    marta.tap("Order: Monk")
    marta.tap("suggested")
    marta.tap("Order: Monk", marta.expect("Round 1", "💭 Monk"))
    pad = marta.expect("An order for this fighter")
    marta.tap(pad.buttons[0], pad)
    marta.tap("✅ Send")
    marta.expect("The order is in")
    anna.expect(" 1 · ")
    anna.say("interact: sand in the eyes")
    marta.tap("Rule: Anna")
    marta.tap("Refuse")
    club.expect("Round 1: what happened")

    # An order that its player sends while the GM is writing one is not overwritten.
    marta.say("/gm")
    marta.tap(f"#{fight.pk}")
    marta.tap("Give a fighter an order")
    marta.tap("👤 Anna")
    marta.expect("An order for this fighter")
    anna.say("interact: a pebble")
    eventually(fight.orders.filter(round=2).exists)
    marta.say("interact: a boulder")
    marta.expect("a new order meanwhile")
    assert fight.orders.get(round=2).author == "player"

    # What he types for a round that has gone is not taken for the next.
    marta.say("/gm")
    marta.tap(f"#{fight.pk}")
    marta.tap("Order: Monk", marta.expect("Round 2", "💭 Monk"))
    marta.expect("An order for this fighter")
    Fight.objects.update(revision=fight.revision + 50)
    marta.say("block 5")
    marta.expect("moved on")
    assert not fight.orders.filter(round=2, seat__number=1)


def test_a_gm_who_plays_steers_in_the_open_and_a_stranger_not_at_all(telegram):
    anna, boris, club = duellists(telegram)
    challenge(anna, boris, club)
    prepare(anna, boris)
    fight = Fight.objects.get()
    fight.campaign.gms.add(Player.objects.get(chat_id=anna.id))
    boris.say(book_orders(1)[1])
    receipt = boris.expect("Order accepted")
    anna.say("/gm")
    anna.tap(f"#{fight.pk}")
    panel = anna.expect("in the open")
    assert "—" not in panel.text.split("\n\n", 1)[1]
    assert not panel.button("order")

    moment = f"{fight.pk}.{fight.revision}"
    for data in (
        f"key:N{moment}.1:0:0:",
        f"ruling:J{moment}.1.0:allow",
        f"gm:{fight.pk}:{fight.revision}:fighters",
    ):
        assert "secrets" in anna.tap_data(data, panel).text
    for data in (
        f"panel:{fight.pk}",
        f"gm:{fight.pk}:{fight.revision}:play",
        f"encounters:{fight.campaign_id}:0:0",
    ):
        assert "Only a GM" in boris.tap_data(data, receipt).text
    boris.say("/gm")
    boris.expect("not a GM")

    anna.tap("Narrate", panel)
    anna.expect("Type your narration")
    anna.say(book_orders(1)[0])
    anna.expect("your own order")
    assert not fight.interventions.exists()

    anna.say("/gm")
    anna.tap(f"#{fight.pk}")
    anna.tap("Play the round")
    anna.tap("Play it anyway", anna.expect("No order yet"))
    club.expect("Anna has the round played now")
    club.expect("Round 1: what happened")
    assert hp(fight)[1] == 10
