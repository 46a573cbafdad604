"""A newcomer who taps whatever comes first."""

import pytest

from combat.models import Fight
from tests.club import taps

FIRST_REPORT = {"en": "Round 1: what happened", "ru": "Итоги раунда 1"}
REMATCH = {"en": "🔁 Rematch", "ru": "🔁 Реванш"}


@pytest.mark.parametrize("language", ["ru", "en"])
@pytest.mark.parametrize(("system", "door"), [("duel", 0), ("brawl", 1)])
def test_first_buttons_lead_through_a_whole_fight(telegram, language, system, door):
    person = telegram.person("Anna", language=language)
    person.say("/start")
    message = person.expect("Punch City")
    person.tap(message.buttons[door], message)
    tapped, seen = 1, []
    while (message := person.expect("")).buttons[:1] != [REMATCH[language]]:
        seen.append((tapped, message))
        # A receipt is followed by its round's report, and the last report by the ending.
        if message.buttons and not message.button("🗑"):
            person.tap(message.buttons[0], message)
            tapped += 1

    def first(words):
        return next((count, each) for count, each in seen if words in each.text)

    assert first("🔔")[0] == 1 and first(" 1 · ")[0] <= 3
    count, _ = first(FIRST_REPORT[language])
    assert count <= 8 and any(each.photo for at, each in seen if at == count)
    hints = [line for _, each in seen for line in each.text.splitlines() if line.startswith("💡")]
    assert hints and len(hints) == len(set(hints))
    assert "Anna" in message.text and len(message.text.splitlines()) > 3
    fight = Fight.objects.get()
    assert (fight.system, fight.offer_id) == (system, "gentle") and fight.ended_at

    person.tap(REMATCH[language], message)
    assert not set(hints) & set(person.expect("🔔").text.splitlines())
    assert not telegram.refusals()


def test_sparring_is_chosen_by_word_or_button_and_a_loadout_is_kept_by_name(telegram):
    anna = telegram.person("Anna")
    anna.say("/spar nonsense")
    anna.tap("Duel · strong", anna.expect("Choose a game"))
    anna.expect("🔔", "Champion")
    anna.say("/spar сильная дуэль")
    anna.expect("still on")
    anna.tap("suggested", anna.expect("Preparation"))
    receipt = anna.expect("Loadout accepted")
    anna.expect("Round 1 · ")
    anna.tap("Save it", receipt)
    anna.expect("Type a name")
    anna.say("<Ёж>")
    anna.expect("Saved: <Ёж>")
    anna.say("I yield")
    anna.tap("Rematch", anna.expect("🏆"))
    assert anna.expect("🔔", "Champion").button("🎴 <Ёж>")
    anna.say("<еж>")
    anna.expect("Round 1 · ")
    first, second = (f.orders.get(round=0, seat__number=0).data for f in Fight.objects.order_by("pk"))
    assert first == second

    anna.say("I yield")
    anna.tap("Rematch", anna.expect("🏆"))
    anna.expect("🔔")
    anna.say("1. mawashi")
    assert not anna.expect("Still needed").button("suggested")  # it would replace what she typed
    anna.say("I yield")
    anna.expect("Order accepted", "You yield")
    assert "are ready" not in anna.expect("Anna yields").text
    anna.expect("🏆")
    anna.say("close 2, mawashi")
    anna.expect("You are in no fight")

    anna.say("/loadouts")
    anna.tap("Delete", anna.expect("<Ёж>", "Starting stance"))
    anna.expect("Deleted", "saved no loadouts")
    anna.say("/rename Tiger")
    anna.expect("Tiger", "Wins: 0. Losses: 0", "In sparring: 0 won, 3 lost")
    taps(anna, "Retire", "Yes, retire")
    anna.say("/sheet")
    anna.expect("no character yet")


def test_two_newcomers_duel_through_a_link_and_status_puts_the_soonest_first(telegram):
    anna, boris = telegram.person("Anna"), telegram.person("Boris")
    anna.say("/start")
    anna.tap("Invite a friend", anna.expect("Punch City"))
    link = anna.expect("Send this link").text.split()[-1]
    anna.tap("ready character", anna.expect("First you need a character"))
    anna.expect("You are in")
    anna.say("/spar brawl")
    anna.expect("🔔")
    boris.open(link)
    boris.expect("Anna is looking for a fight")
    taps(boris, "Accept", "ready character")
    for person in (anna, boris):
        person.expect("🔔", "Anna — Boris")
    anna.say("/status")
    soonest, sparring = anna.expect("waits for your order").buttons
    assert "Boris" in soonest and "Boris" not in sparring

    anna.say("/whatif block 2 vs block 3")
    assert "dice" in anna.tap(sparring, anna.expect("Which fight")).text
