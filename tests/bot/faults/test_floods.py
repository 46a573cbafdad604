"""One person sends far too much."""

from combat.models import Challenge, Notice
from tests.bot.faults.scenes import alley, settled
from tests.club import book_duel, book_orders, eventually


def test_a_thousand_messages_and_challenges_slow_only_their_sender(telegram, settings):
    anna, boris, club = book_duel(telegram)
    pest = telegram.person("Pest")
    pest.join(club)
    pest.say("/new Pest: boxing")
    pest.say("/roll", club)
    dice = club.expect("What do you roll")
    settled(telegram)
    before = len(telegram.calls(chat=club))
    settings.FLOOD_LIMITS = True

    for number in range(250):
        pest.say("/duel", club)
        pest.tap_data(f"roll:{number % 2 + 1}", dice, wait=False)
        pest.say("/help")
        pest.say("hello")
    pest.leave(club)  # news of him is heard however fast he is
    eventually(lambda: Challenge.objects.filter(status=Challenge.Status.WITHDRAWN).count() == 3, 30)
    owed = Notice.objects.filter(sent_at=None)
    assert owed.filter(chat_id=club.id, kind=Notice.Kind.REPLY).count() <= 2
    assert len(telegram.calls(chat=club)) - before <= 12 and Challenge.objects.count() == 4
    assert "too fast" in f"{list(owed.values_list('facts'))} {[call.text for call in telegram.calls()]}"

    for person, text in zip((anna, boris), book_orders(1), strict=True):
        person.say(text)
    for person in (anna, boris):
        person.expect("Round 1: what happened")
    assert owed.filter(chat_id=pest.id).exists(), "he is still waiting for his answers"


def test_an_ally_who_keeps_changing_his_mind_fills_no_chat(telegram):
    _, _, _, anna, boris = alley(telegram, "Anna", "Boris")
    for number in range(10):
        anna.say(f'say "plan {number}"')
    boris.expect("plan 9")
    assert boris.transcript().count("Anna plans") == 1
