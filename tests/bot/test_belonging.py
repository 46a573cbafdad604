"""Rematches, the ranking, the rules in a chat, and a player's data."""

import json

from combat.fightfile.replay import replay
from combat.models import Campaign, Fight, Player
from tests.club import book_duel, duellists, eventually, everything_stored, taps


def test_a_rematch_a_ranking_and_an_erasure(telegram):
    anna, boris, club = book_duel(telegram, "2h")
    vera = telegram.person("Vera")
    vera.join(club)
    boris.say("I yield")
    ending = club.expect("🏆")
    assert "Only those who fought" in vera.tap("Rematch", ending).text
    vera.tap("Ranking", ending)
    club.expect("🥇 Anna · 1016 · 1–0", "🥈 Boris · 984 · 0–1")

    boris.tap("Rematch", boris.expect("🏆"))
    club.expect("Boris calls for a rematch", "2 hours")
    anna.tap("Accept", anna.expect("Boris calls for a rematch"))
    for person in (anna, boris):
        person.tap("same as last time", person.expect("🔔"))
    assert "had its rematch" in anna.tap("Rematch", ending).text
    for person, line in [(anna, "I live on Elm Street"), (boris, "Берегись, Рукастому не жить")]:
        person.expect("Round 1 · ")
        taps(person, "Block to the end", "role-play")
        person.say(line)
        person.tap("Send", person.expect(line))
    club.expect("Round 1: what happened", "Elm Street", "Рукастому")
    boris.expect("Round 2 · ")
    boris.say('block 3, say "Boris has a secret"')
    boris.expect("accepted")

    anna.say("/export")
    document = anna.expect("what I keep").document.decode()
    assert [fight["result"] for fight in json.loads(document)["fights"]] == ["won", ""]
    assert "Elm Street" in document and "secret" not in document and "ushiro" not in document

    anna.say("/erase")
    question = anna.expect("cannot be undone")
    assert "are erased" in anna.tap("Yes, erase", question).text
    boris.expect("Anonymous yields")
    boris.tap("Fight file", boris.expect("🏆", "Ногастый"))
    assert replay(boris.expect("punchcity resolve").document.decode()).last.ending.winner == "Ногастый"
    boris.say("/top", club)
    assert "?" not in club.expect("🥇 Boris", "1–1").text
    traces = ("Anna", "Рукаст", "Elm", str(anna.id))
    eventually(lambda: not any(trace in everything_stored() for trace in traces))
    assert "Берегись, xxx не жить" in everything_stored()


def test_rules_are_looked_up_and_browsed(telegram):
    anna, boris, club = duellists(telegram, "ru")
    anna.say("/rules Подсечкой")
    anna.expect("Подсечка", "Стойка", "📖")
    anna.say("/rules блок")
    anna.expect("📚 Дуэль\nБлок", "📚 Драка\nБлок")
    anna.say("/rules трюк")
    assert anna.expect("Трюк").button("Грязный трюк · Драка")
    anna.say("/rules падсечка")
    guesses = anna.expect("Может быть")
    assert guesses.buttons[:2] == ["Подсечка · Дуэль · Свойства приёмов", "Подсечка · Дуэль · Приёмы"]
    anna.tap("Подсечка", guesses)
    anna.expect("📖")
    anna.say("/rules")
    anna.expect("Выберите игру")
    assert "Бита" in taps(anna, "Драка", "Оружие", "Бита").text

    anna.say("/duel", club)
    boris.tap("👊", club.expect("🥊"))
    anna.expect("🔔")
    claw = {
        "name": "<Коготь>",
        "start": 1,
        "end": 2,
        "time": 7,
        "reach": 5,
        "damage": 9,
        "shock": 0,
        "line": "high",
    }
    Campaign.objects.get().content.create(system="duel", kind="moves", name="Коготь", data=claw)
    for chat in (club, anna):
        anna.say("/rules когтем", chat)
        chat.expect("<Коготь>", "урон 9", "🏠")
    stranger = telegram.person("Vera", language="en")
    stranger.say("/rules коготь")
    stranger.expect("I have nothing")
    stranger.join(club)
    anna.say("/rules", club)
    stranger.tap("Дуэль", club.expect("Выберите игру"))
    assert club.expect("📚 Дуэль").button("Приёмы")
    assert not telegram.refusals()


def test_a_brawls_rematch_waits_for_all_and_a_gms_fight_is_asked_of_the_gm(telegram):
    people = [telegram.person(name) for name in ("Anna", "Boris", "Vera")]
    anna, boris, vera = people
    club = telegram.group("Club", *people)
    for person in people:
        person.say("/new HOT 3 COOL 3 STYLE 1")
        person.expect("✅")
    anna.say("/help", club)
    anna.tap("Gather a brawl", club.expect("Call a fight here"))
    boris.tap("Join", club.expect("🥊"))
    anna.tap("Start", club.expect("Anna, Boris"))

    def give_up():
        for person in (anna, boris):
            person.reply(person.expect("🔔", "Round 1 · "), "yield")
        return club.expect("🏆")

    give_up()
    boris.say("/rematch", club)
    anna.tap("Join", anna.expect("Boris calls for a rematch"))
    ending = give_up()
    first, second = Fight.objects.order_by("pk")
    assert first.offer_id == second.offer_id

    Fight.objects.update(offer_id="")  # as a GM's own encounter has it
    first.campaign.gms.add(Player.objects.get(name="Vera"))
    assert "has been asked" in anna.tap("Rematch", ending).text
    vera.expect("Anna asks for a rematch")
