"""Standing orders, more time, being away, and quiet hours."""

from datetime import timedelta
from zoneinfo import ZoneInfo

from django.utils import timezone

from combat.models import Fight, Order, Player
from tests.club import book_duel, eventually, run_out_of_time, taps


def test_a_late_player_is_stood_in_for(telegram):
    anna, boris, club = book_duel(telegram)
    taps(anna, "More", "If I am late", "Add one", "Block to the end", "Keep it")
    taps(anna, "Add one")
    anna.say("close 4, sweep")
    anna.expect("1. close 4, sweep", "2. block")
    anna.say("/standing jab")  # for a later round, when she stands otherwise
    anna.expect("1. jab\n⚠️ It would be skipped", "2. close 4, sweep\n3. block")
    anna.say("/standing tickle him")
    anna.expect("Nothing has been kept")
    anna.say("/status")
    assert not Order.objects.filter(round=1).exists()

    before = eventually(Fight.objects.filter(clock_started=True).first).deadline
    anna.say("/time")
    boris.tap("Agree", boris.expect("asks for more time"))
    club.expect("the round is extended")
    assert abs(Fight.objects.get().deadline - before - timedelta(days=1)) < timedelta(seconds=1)

    boris.say("jump kick")
    boris.expect("accepted")
    run_out_of_time()
    anna.expect("Round 1: what happened", "Рукастый: 7/10", "Ногастый: 9/10")
    anna.say("/standing нет")
    anna.expect("no standing orders")

    for text, answer in [("2 years", "Give a length"), ("31d", "up to 30 days"), ("3 дня", "You are away")]:
        anna.say(f"/away {text}")
        anna.expect(answer)
    eventually(Order.objects.filter(round=2, author=Order.Author.COMPUTER).exists)
    anna.say("/status")
    anna.expect("the computer has ordered for you")
    anna.say("/back")
    anna.expect("Round 2 · ", "type your order")
    assert not Order.objects.filter(round=2).exists()


def test_settings_are_typed_or_tapped_and_quiet_hours_are_silent(telegram):
    anna, boris, _ = book_duel(telegram)
    anna.say("/settings")
    anna.expect("Moscow")
    assert "Язык: Русский" in taps(anna, "Language", "Русский").text
    taps(anna, "Часовой пояс")
    anna.say("Лондон")
    anna.expect("London")
    anna.say("/hints выкл")
    anna.expect("Подсказки: выключены")
    anna.say("/quiet 25-3")
    anna.expect("Укажите начало и конец")
    hour = timezone.now().astimezone(ZoneInfo("Europe/London")).hour
    anna.say(f"/quiet с {(hour - 2) % 24} до {(hour + 2) % 24}")
    anna.expect("Тихие часы: ", ":00–")
    assert Player.objects.get(chat_id=anna.id).language_chosen

    for person in (anna, boris):
        person.say("block 3")
    assert "💡" not in anna.expect("Итоги раунда 1").text
    boris.expect("Round 1: what happened")
    silent = [
        telegram.calls("sendPhoto", chat)[-1].fields.get("disable_notification") for chat in (anna, boris)
    ]
    assert [bool(each) for each in silent] == [True, False]
