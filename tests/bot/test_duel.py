"""Whole duels, as conversations."""

import io
import re
from datetime import timedelta

from PIL import Image

from combat.fightfile.replay import replay
from combat.models import Fight, Order
from tests.club import BOOK, book_duel, book_orders, challenge, duellists, eventually, run_out_of_time, taps

BOOK_HP = [("7/10", "9/10"), ("1/10", "4/10"), ("1/10", "0/10")]


def expect_report(chats, round, title="Round {}: what happened"):
    first, second = BOOK_HP[round - 1]
    return [chat.expect(title.format(round), f"Рукастый: {first}", f"Ногастый: {second}") for chat in chats]


def test_the_books_fight_typed_in_russian(telegram):
    anna, boris, club = book_duel(telegram, language="ru")
    for round in (1, 2, 3):
        before = len(telegram.calls())
        for person, text in zip((anna, boris), book_orders(round), strict=True):
            person.say(text)
            person.expect("Заявка принята", "такт")
        for report in expect_report((anna, boris, club), round, "Итоги раунда {}"):
            assert Image.open(io.BytesIO(report.photo)).width >= 720
        assert round == 3 or len(telegram.calls()) - before <= 7
    for chat in (anna, boris, club):
        chat.expect("🏆", "Рукастый")
    assert not telegram.refusals()

    boris.tap("Файл боя")
    exported = boris.expect("punchcity resolve").document.decode()
    assert "loadout" not in exported
    assert [fighter.hp for fighter in replay(exported).last.fighters] == [1, 0]


def test_the_books_fight_by_buttons(telegram):
    anna, boris, club = duellists(telegram)
    challenge(anna, boris, club)
    end, none = "End the combo", "No alternative"
    taps(anna, "Stance 3", "Build my combos", "Jab", "Hook", "Shuto-uke", end, none)
    taps(anna, "Shuto-uke", "Jab", "Hook", none, "Side elbow", "Low kick", "Sweep", end, "Sweep", "Send")
    taps(
        boris,
        "Stance 2",
        "Build my combos",
        "Mawashi",
        none,
        "Jump kick",
        "Front kick",
        "Mawashi",
        "Shuto-uke",
    )
    taps(boris, "Sweep", "Front kick", "Mawashi", "Ushiro-geri", "Send")
    for person in (anna, boris):
        person.expect("Round 1 · ")
    rounds = [
        (["Close in", "4", "Sweep ⏱6 📏6 💥1"], ["➕ Mawashi"]),
        (["Close in", "2", "➕ Hook", "Block to the end"], ["Dodge", "Left", "➕ Mawashi"]),
        (["➕ Hook"], ["Stance", "Stance 3", "Ushiro-geri"]),
    ]
    for round, orders in enumerate(rounds, 1):
        for person, labels in zip((anna, boris), orders, strict=True):
            taps(person, *labels, "Send")
        expect_report((anna, boris, club), round)
    club.expect("🏆", "Рукастый")
    assert not telegram.refusals()


def test_a_round_with_one_order_missing_resolves_at_its_deadline(telegram):
    anna, boris, club = book_duel(telegram, "10s")
    boris.say("jump kick")
    club.expect("💭 Рукастый", "✅ Ногастый")
    assert run_out_of_time() < timedelta(seconds=10)
    for chat in (anna, boris, club):
        chat.expect("Round 1: what happened", "Рукастый: 10/10")


def test_a_missed_loadout_is_the_last_one(telegram):
    anna, boris, club = book_duel(telegram)
    anna.say("I yield")
    club.expect("🏆", "Ногастый")
    challenge(anna, boris, club)
    run_out_of_time()
    anna.expect("The fighters are ready")
    first, second = (
        list(fight.orders.filter(round=0).order_by("seat")) for fight in Fight.objects.order_by("pk")
    )
    assert [row.data for row in first] == [row.data for row in second]


def test_a_loadout_made_ahead_starts_the_next_fight(telegram):
    anna, boris, club = duellists(telegram)
    for person, fighter in zip((anna, boris), BOOK["fighters"], strict=True):
        person.say(f"/stance {fighter['stance']}")
        person.say(fighter["loadout"])
        person.expect("Your next fight will start with it")
    challenge(anna, boris, club)
    club.expect("Round 1 · ", "stance 3", "stance 2")


def test_an_order_can_be_changed_and_withdrawn_and_a_draft_does_not_replace_it(telegram):
    anna, _, club = book_duel(telegram)
    anna.say("block 3")
    anna.say("close 4, sweep")
    anna.expect("accepted", "Sweep")
    taps(anna, "Change", "Side elbow")
    anna.say("mawashi")
    anna.expect("Your earlier order stands")
    assert "sweep" in str(Order.objects.get(round=1).data)
    anna.say("/status")
    anna.tap("Withdraw", anna.expect("accepted", "Sweep"))
    club.expect("💭 Рукастый")
    anna.expect("withdrawn")
    assert not Order.objects.filter(round=1).exists()


def test_a_near_miss_and_a_yield_are_asked_about_first(telegram):
    anna, _, club = book_duel(telegram)
    anna.say("сближение 4, подсечька")
    question = anna.expect("Did you mean", "Nothing has been sent")
    assert not Order.objects.filter(round=1).exists()
    anna.tap("1.", question)
    anna.expect("accepted", "Sweep")

    taps(anna, "More", "Yield")
    assert "sweep" in str(Order.objects.get(round=1).data)
    anna.tap("Yes, I yield")
    club.expect("🏆", "Ногастый")


def test_an_order_typed_into_the_group_is_not_accepted(telegram):
    anna, _, club = book_duel(telegram)
    report = club.messages()[-1]
    anna.reply(report, "good luck, everyone")
    # Neither is in his loadout's reach, and the answer must not show it.
    for text in ("close 4, sweep", "backfist"):
        anna.reply(report, text)
        club.expect("Orders are secret")
    assert not Order.objects.filter(round=1).exists()
    assert sum("Orders are secret" in message.text for message in club.messages()) == 2


def test_an_order_never_goes_to_the_wrong_fight(telegram):
    anna, boris, club = book_duel(telegram)
    first_prompt = anna.messages()[-1]
    challenge(anna, boris, club)
    first, second = Fight.objects.order_by("pk")
    for person, fighter in zip((anna, boris), BOOK["fighters"], strict=True):
        person.reply(person.messages()[-1], f"{fighter['loadout']}\nstance {fighter['stance']}")
    anna.expect("Round 1 · ", f"#{second.pk}")

    anna.say("block 4")
    question = anna.expect("Which fight")
    assert not Order.objects.filter(round=1).exists()
    anna.tap(f"#{second.pk} ", question)
    anna.expect("accepted", f"#{second.pk}")
    anna.reply(first_prompt, "close 4, sweep")
    anna.expect("accepted", f"#{first.pk}")
    assert "sweep" in str(first.orders.get(round=1).data)
    assert "sweep" not in str(second.orders.get(round=1).data)


def test_nothing_that_others_are_sent_depends_on_a_hidden_order_or_loadout(telegram):
    """Two fights that differ only in Anna's secrets look the same to everyone else, to the last byte."""

    def seen_by_others(loadout, text):
        anna, boris, club = duellists(telegram)
        challenge(anna, boris, club)
        anna.say(f"{loadout}\nstance 3")
        club.expect("✅ Рукастый")
        boris.say(f"{BOOK['fighters'][1]['loadout']}\nstance 2")
        for chat in (anna, boris, club):
            chat.expect("Round 1 · ")
        anna.say(text)
        club.expect("✅ Рукастый")
        boris.say("/status")
        boris.expect("Round 1 · ")
        boris.say("/status", club)
        club.expect("Round 1 · ")
        shown = [message for chat in (boris, club) for message in chat.messages() if message.from_bot]
        return [
            (re.sub(r"#\d+|\d\d:\d\d", "", message.text), message.buttons, message.photo) for message in shown
        ]

    one = seen_by_others(BOOK["fighters"][0]["loadout"], 'close 4, sweep "Take this!"')
    other = seen_by_others(
        "1. hook\n3. backfist - shuto-uke - low kick", "dodge high, backfist, block to the end"
    )
    assert one == other


def test_commands_are_registered_in_both_languages(telegram):
    anna = telegram.person("Anna")
    anna.say("/help")
    anna.expect("/new", "/duel")
    eventually(lambda: len(telegram.calls("setMyCommands")) == 4)
    menus = [call.fields for call in telegram.calls("setMyCommands")]
    assert any("Вызвать на дуэль" in str(menu) for menu in menus)
    assert any("Challenge someone to a duel" in str(menu) for menu in menus)
