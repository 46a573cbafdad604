"""A player goes: out of the group, by yielding, or at the GM's word."""

import pytest

from combat.models import Campaign, Challenge, Character, Fight, Order, Round
from combat.services import gm
from tests.bot.faults.scenes import alley, fighters, settled
from tests.club import book_duel, challenge, duellists, eventually
from tests.steering import assert_replays

# Boris stands within reach of his enemy Anna, and so does her ally Vera. Gleb is far away.
CROWD = {"map": ["......"] * 3, "starts": {"red": ["A1", "A2"], "blue": ["B1", "F3"]}}


@pytest.mark.parametrize("way", ["leaves the group", "is removed", "yields"])
def test_his_order_does_not_run_and_no_blow_meant_for_him_falls_on_an_ally(telegram, way):
    sides = {"Boris": "blue", "Gleb": "blue", "Anna": "red", "Vera": "red"}
    fight, club, _, boris, gleb, anna, vera = alley(telegram, *sides, scene=CROWD, sides=sides, lasting=True)
    boris.say('attack Anna; say "canary"')
    anna.say("attack Boris")
    settled(telegram)
    if way == "leaves the group":
        boris.leave(club)
        for chat in (boris, club):
            chat.expect("Boris is no longer in the group", "Boris leaves the fight")
    elif way == "is removed":
        gm.edit(fight.pk, fight.revision, fight.gms.get(), {"remove": "Boris"})
    else:
        boris.say("yield")
    settled(telegram)
    if way != "yields":
        boris.say("attack Anna")
        boris.expect("Your fighter is out")
        boris.say("/time")
        boris.expect("No clock is running")
        anna.expect("the target is out of action")
    for person in (gleb, vera):
        person.say("pass")
    club.expect("Round 1: what happened")

    after = fighters(fight)
    assert after["Boris"].condition == "out" and "canary" not in club.transcript()
    assert all(after[name].hp == after[name].max_hp for name in ("Anna", "Vera", "Gleb"))
    assert not Character.objects.exclude(status=Character.Status.ACTIVE)
    assert_replays(fight, fight.gms.get())


def test_a_duellist_who_is_thrown_out_loses_and_his_challenges_go(telegram):
    anna, boris, club = book_duel(telegram)
    boris.say('jump kick "canary"')
    boris.say("/duel", club)
    club.expect("It expires")
    boris.expect("accepted")
    club.kick(boris)
    for chat in (anna, boris, club):
        chat.expect("Boris is no longer in the group")
        chat.expect("🏆", "Рукастый")
    assert not Challenge.objects.filter(status=Challenge.Status.OPEN) and not Round.objects.filter(number=1)
    anna.tap("Fight file")
    assert "canary" not in anna.expect("punchcity resolve").document.decode() + club.transcript()


def test_leaving_during_preparation_ends_only_that_groups_fight(telegram):
    anna, boris, club = duellists(telegram)
    challenge(anna, boris, club)
    challenge(anna, boris, telegram.group("Another", anna, boris))
    club.add_bot(administrator=True)  # it now hears of the leaver twice
    boris.leave(club)
    anna.expect("🏆", "Рукастый")
    settled(telegram)
    assert [fight.stage for fight in Fight.objects.order_by("pk")] == [Fight.Stage.ENDED, Fight.Stage.OPEN]
    assert club.transcript().count("no longer in the group") == 1 and not Order.objects.exists()


def test_no_link_or_button_brings_an_outsider_into_a_groups_fight(telegram):
    anna, boris, club = book_duel(telegram)
    anna.say("/campaign", club)
    invitation = club.expect("GM")
    club.kick(boris)
    ending = boris.expect("🏆")
    assert "no longer in the group" in boris.tap("Rematch", ending).text
    boris.tap("Join the campaign", invitation)
    assert "no longer in the group" in boris.tap("👤", boris.expect("Whom do you bring")).text

    anna.tap("Rematch", anna.expect("🏆"))
    card = club.expect("calls for a rematch")
    assert "no longer in the group" in boris.tap("Accept", card).text
    link = f"https://t.me/{telegram.bot_username}?start=join_{Challenge.objects.last().token}"
    vera = telegram.person("Vera")
    for person, answer in ((boris, "no longer in the group"), (vera, "This fight is for the group")):
        person.open(link)
        refusal = person.expect(answer)
        assert answer in person.tap_data(card.button("Accept")["callback_data"], refusal).text
    assert "calls for a rematch" not in boris.transcript() and Fight.objects.count() == 1

    boris.join(club)
    boris.say("/accept")
    club.expect("🔔")
    anna.leave(club)
    eventually(lambda: not Campaign.objects.get().gms.exists())
