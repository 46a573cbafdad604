import re

from combat.services import rounds
from tests.club import book_duel, book_orders


def test_a_host_learns_his_id_and_then_hears_of_a_fight_set_aside(telegram, settings, monkeypatch):
    host = telegram.person("Host")
    host.say("/admin")
    settings.OWNERS = [int(re.search(r"\d+", host.expect("Telegram id").text)[0])]
    anna, boris, _ = book_duel(telegram)
    monkeypatch.setattr(rounds, "play", lambda bout: 1 / 0)
    for person, order in zip((anna, boris), book_orders(1), strict=True):
        person.say(order)
    assert host.expect("#").button("Try the round again")
