"""Text that was meant for something else must not become an order, or go to another fight."""

from datetime import timedelta

from django.utils import timezone

from bot.models import Question
from combat.models import Character, Fight, Order, Seat
from combat.services import gm
from combat.services.bout import locked
from tests.bot.faults.scenes import posted_since, settled
from tests.club import BOOK, book_duel, challenge, duellists, taps


def sent(fight):
    return str(list(fight.orders.filter(round=1).values_list("data", flat=True)))


def test_a_guess_that_comes_late_neither_sends_an_order_nor_replaces_one(telegram):
    anna, *_ = book_duel(telegram)
    fight = Fight.objects.get()

    taps(anna, "Side elbow", "What if")
    Question.objects.update(asked_at=timezone.now() - timedelta(hours=2))
    anna.say("block 3")
    anna.expect("Is this your order", "Nothing has been sent")
    assert sent(fight) == "[]"

    anna.say("close 4, sweep")
    anna.expect("accepted")
    guessing = taps(anna, "What if")
    anna.say("/status")  # it drops the question, but a reply still names the pad
    anna.reply(guessing, "block 4")
    anna.expect("What if", "Ногастый: block 4")

    with locked(fight.pk) as bout:
        gm.apply_edit(bout, None, {"fighter": "Ногастый", "hp": 9})
    anna.expect("Order accepted", "Sweep")
    anna.say("block 5")
    question = anna.expect("Is this your order", "earlier order stands")
    assert "sweep" in sent(fight)
    anna.tap("Send it for round 1", question)
    anna.expect("accepted")
    assert "block" in sent(fight)


def test_a_reply_goes_to_its_fight_whatever_another_fight_has_asked(telegram):
    anna, boris, club = book_duel(telegram)
    settled(telegram)
    first_prompt = anna.messages()[-1]
    challenge(anna, boris, club)
    first, second = Fight.objects.order_by("pk")
    for person, fighter in zip((anna, boris), BOOK["fighters"], strict=True):
        person.reply(person.messages()[-1], f"{fighter['loadout']}\nstance {fighter['stance']}")
    anna.expect("Round 1 · ")

    taps(anna, "More", "If I am late", "Add one")
    anna.reply(first_prompt, "close 4, sweep")
    anna.expect("Order accepted")
    assert "sweep" in sent(first) and sent(second) == "[]"
    assert not any(Seat.objects.values_list("standing_orders", flat=True))


def test_a_loadout_made_ahead_is_changed_only_by_a_tap_and_is_never_a_yield(telegram):
    anna, boris, club = duellists(telegram)
    loadout = BOOK["fighters"][0]["loadout"]
    made = anna.say(f"{loadout}\nstance 1")
    anna.expect("Your next fight will start with it")
    anna.say('I yield "well fought"')
    anna.expect("not in a fight")
    mark = settled(telegram)
    anna.edit(made, made.text)
    assert not posted_since(telegram, mark)

    anna.edit(made, f"{loadout}\nstance 2")
    offer = anna.expect("does not change your order")
    assert "stance 1" in Character.objects.get(prepared_ahead=True).preparation.lower()
    anna.tap("Рукастый", offer)
    anna.expect("Your next fight will start with it")

    challenge(anna, boris, club)
    Fight.objects.update(
        started_at=timezone.now() + timedelta(seconds=1)
    )  # a message's date has no fractions
    anna.edit(made, f"{loadout}\nstance 3")
    offer = anna.expect("does not change your order")
    assert Order.objects.get().data["stance"] == 2
    anna.tap("Preparation", offer)
    anna.expect("Loadout accepted")
    assert Order.objects.get().data["stance"] == 3
