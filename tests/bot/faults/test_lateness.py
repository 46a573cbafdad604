"""Orders, taps and edits that come at the wrong moment, or from the wrong person."""

from combat.models import Character, Fight, Order
from combat.services import gm
from tests.bot.faults.scenes import alley, posted_since, settled
from tests.club import BOOK, book_duel, book_orders, challenge, duellists, eventually, run_out_of_time, taps


def test_an_order_sent_just_after_its_round_closed_is_late(wait, telegram):
    anna, boris, _ = book_duel(telegram)
    settled(telegram)
    old_prompt = anna.messages()[-1]
    telegram.fail(429, anna, retry_after=30)  # so the report has not reached her yet
    run_out_of_time()
    telegram.expect_call(code=429)
    anna.say("block 3")
    telegram.wait_until_heard()
    wait(30)
    anna.expect("too late")
    anna.reply(old_prompt, "block 4")
    late = anna.expect("too late")
    assert not Order.objects.filter(round__gt=0).exists()
    anna.tap("Send it for round 2", late)
    anna.expect("accepted", "Round 2")

    settled(telegram)
    prompt = boris.messages()[-1]
    anna.say("I yield")
    boris.expect("🏆")
    boris.reply(prompt, "block 3")
    boris.expect("This fight is over")


def test_a_stale_foreign_or_repeated_tap_gets_a_note_and_changes_nothing(telegram):
    anna, boris, club = book_duel(telegram)
    first = taps(anna, "Side elbow")
    assert anna.tap("Send", first, twice=True).text == "Done already."
    boris.say(book_orders(1)[1])
    second = anna.expect("Round 2 · ")
    anna.say("block 3")
    receipt = anna.expect("accepted")
    stranger = telegram.person("Vera")
    stranger.join(club)
    mark, orders = settled(telegram), list(Order.objects.values())

    assert "moved on" in anna.tap("Send", first).text
    assert "moved on" in anna.tap("Send", first, inaccessible=True).text
    withdraw = receipt.button("Withdraw")["callback_data"]
    assert "no order" in boris.tap_data(withdraw, boris.messages()[-1]).text
    assert "out of date" in anna.tap_data(withdraw, club.messages()[-1]).text
    assert "out of date" in stranger.tap_data(withdraw, club.messages()[-1]).text
    assert not posted_since(telegram, mark) and list(Order.objects.values()) == orders

    boris.say("I yield")
    ending = anna.expect("🏆")
    mark = settled(telegram)
    assert "over" in anna.tap("Block", second).text
    assert not posted_since(telegram, mark)
    anna.tap("Fight file", ending, twice=True)
    anna.tap_data("ready:brawl", ending, twice=True)
    settled(telegram)
    assert sum("document" in message.raw for message in anna.messages()) == 1
    assert Character.objects.filter(system="brawl").count() == 1


def test_an_edit_repeats_nothing_and_says_what_it_did_not_change(telegram):
    anna, boris, club = duellists(telegram)
    created = next(message for message in anna.messages() if message.text.startswith("/new"))
    challenge(anna, boris, club)
    called = next(message for message in club.messages() if message.text.startswith("/duel"))
    anna.say(BOOK["fighters"][0]["loadout"])
    anna.edit(anna.say("/stance 1"), "/stance 3")
    anna.tap("Preparation", anna.expect("does not change your order"))
    boris.say(f"{BOOK['fighters'][1]['loadout']}\nstance 2")
    anna.expect("Round 1 · ", "stance 3")
    boris.expect("Round 1 · ")
    old = anna.say(book_orders(1)[0])
    boris.say(book_orders(1)[1])
    anna.expect("Round 2 · ")
    current = anna.say("block 3")
    mark = settled(telegram)

    for message, text in [(created, created.text), (called, f"{called.text} 2h"), (old, "block 9")]:
        anna.edit(message, text)
    anna.edit(current, current.text)
    assert not posted_since(telegram, mark)

    anna.edit(current, "block 7")
    offer = anna.expect("does not change your order")
    assert "3" in str(Order.objects.get(round=2).data)
    anna.tap("Round 2", offer)
    anna.expect("accepted")
    assert "7" in str(Order.objects.get(round=2).data)


def test_a_closed_round_refuses_an_edit_and_a_late_answer(telegram):
    fight, _, _, anna = alley(telegram, "Anna", hold=True)
    settled(telegram)
    taps(anna, "Speech")
    gm.give_order(fight.pk, fight.revision, fight.gms.get(), 0, "rest")
    eventually(Fight.objects.filter(stage=Fight.Stage.CLOSED).exists)
    said = anna.say("pass")
    anna.expect("Orders for this round are closed")
    anna.edit(said, "attack Thug")
    anna.expect("does not change your order", "closed")
    assert "rest" in str(Order.objects.get().data)
