import time

import pytest
import time_machine
from telegram.error import NetworkError, RetryAfter, TimedOut

from bot.playground.errors import ApiError
from bot.playground.faults import Faults, Weather

pytestmark = pytest.mark.filterwarnings("ignore:.*`retry_after` will be of type")


@pytest.mark.parametrize(
    ("chats", "pause", "passed", "retry_after"),
    [([1] * 50, 0, 5, 1), ([-1] * 50, 1, 20, 40), (range(1, 51), 0, 30, 1)],
    ids=["chat", "group", "overall"],
)
def test_flood_limits(chats, pause, passed, retry_after):
    faults = Faults()
    faults.set_weather(Weather(flood_limits=True))
    with time_machine.travel(1_800_000_000, tick=False) as clock:
        for chat in chats[:passed]:
            faults.count_post(chat)
            clock.shift(pause)
        with pytest.raises(ApiError) as refusal:
            faults.count_post(chats[passed])
        assert refusal.value.parameters == {"retry_after": retry_after}
        clock.shift(retry_after)
        faults.count_post(chats[passed])


def test_edits_count_as_a_flood_once_limits_are_on(telegram, bot, anna):
    message = bot.send_message(anna.id, "x").id
    telegram.faults(flood_limits=True)
    with time_machine.travel(time.time(), tick=False):
        for number in range(5):
            bot.edit_message_text(str(number), anna.id, message)
        with pytest.raises(RetryAfter):
            bot.edit_message_text("more", anna.id, message)


def test_a_flood_wait_bars_one_chat_until_it_is_over(telegram, bot, anna, club):
    telegram.fail(429, chat=anna, retry_after=30)
    for _ in range(2):
        with pytest.raises(RetryAfter):
            bot.send_message(anna.id, "x")
    bot.send_message(club.id, "x")
    with time_machine.travel(time.time() + 31):
        bot.send_message(anna.id, "x")
    assert [call.code for call in telegram.calls()] == [429, 429, 200, 200]


@pytest.mark.parametrize("after", [False, True])
@pytest.mark.parametrize(("error", "raised"), [(502, NetworkError), ("timeout", TimedOut)])
def test_a_failure_before_or_after_the_effect(telegram, bot, anna, error, raised, after):
    telegram.fail(error, method="sendMessage", after=after)
    with pytest.raises(raised):
        bot.send_message(anna.id, "x", read_timeout=0.05 if error == "timeout" else 5)
    assert telegram.expect_call(method="sendMessage").took_effect == after
    assert len(anna.news()) == after


def test_rates_follow_the_seed():
    def failures(seed):
        faults = Faults()
        faults.set_weather(Weather(seed=seed, rate_429=0.2, rate_5xx=0.2, rate_timeout_after=0.2))
        return [(f := faults.failure("sendMessage", 1)) and (f.error, f.after) for _ in range(50)]

    assert failures(1) == failures(1) != failures(2)
    assert set(failures(1)) == {None, (429, False), (502, False), ("timeout", True)}


def test_repeated_updates(telegram, bot, anna):
    bot.take()
    telegram.faults(rate_repeat=1)
    anna.tap_data("x", anna.say("hello"), wait=False)
    ids = [update.update_id for update in bot.take()]
    assert [number - ids[0] for number in ids] == [0, 0, 1, 2]


def test_while_unreachable_people_go_on(telegram, bot, anna):
    poll = bot.begin("get_updates", offset=bot.get_updates()[0].update_id + 1, timeout=5)
    telegram.wait_until_heard()
    telegram.faults(unreachable=True)
    with pytest.raises(NetworkError):
        poll.result(5)
    anna.say("hello")
    with pytest.raises(NetworkError):
        bot.get_me()
    telegram.faults(unreachable=False)
    assert [update.message.text for update in bot.take()] == ["hello"]
