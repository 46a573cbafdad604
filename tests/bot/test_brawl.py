"""Whole brawls, as conversations."""

from django.utils import timezone

from combat.engine.brawl.events import Returned
from combat.engine.dice import seed_hash
from combat.fightfile.replay import replay
from combat.models import Challenge, Character, Fight, Order
from combat.services import fights
from combat.services.bout import Bout
from tests.club import first_buttons, run_out_of_time, taps


def brawlers(telegram, *builds):
    people = [telegram.person(name) for name in ("Anna", "Boris", "Vera", "Gleb")[: len(builds)]]
    for person, build in zip(people, builds, strict=True):
        person.say(f"/new {person.name}: {build}")
        person.expect("✅")
    return people, telegram.group("Club", *people)


def test_three_players_against_npcs_to_the_end(telegram, monkeypatch):
    monkeypatch.setattr(fights, "new_seed", lambda: "a rainy night")
    people, club = brawlers(telegram, "HOT 3 COOL 3 STYLE 1", "нот 4 cool 2 style 1", "HOT 1 COOL 1 STYLE 5")
    anna, boris, vera = people
    sheets = list(Character.objects.values_list("sheet", flat=True))
    anna.say("/brawl 10m", club)
    anna.tap("deadly", club.expect("🥊"))
    boris.tap("Join", club.expect("deadly"))
    vera.say("/join", club)
    club.expect("Anna, Boris, Vera")
    anna.say("/go", club)
    club.expect("🔔", seed_hash("a rainy night"))

    fight_id, missed = Fight.objects.get().pk, False
    while not (bout := Bout.of(fight_id)).state.ending:
        round = bout.fight.round
        awaited = [person for person, seat in zip(people, bout.seats, strict=False) if seat.awaited]
        down = {fighter.name for fighter in bout.state.fighters if not fighter.hp}
        for person in awaited:
            prompt = person.expect(f"Round {round} · ")
            assert prompt.photo and bool(prompt.button("1 Continue")) == (person.name in down)
        for person in awaited:
            if person is anna:
                first_buttons(anna)
            elif person is vera and not missed:
                missed = run_out_of_time()
            elif person.name in down:
                person.say("трачу континью" if person is boris else "continue")
                person.expect("accepted")
            else:
                enemy = next(each for each in bout.state.fighters if each.npc and each.hp)
                person.say(f"бью {enemy.name.lower()}" if person is boris else "pass")
                person.expect("accepted")
        club.expect(f"Round {round}: what happened")
    ending = club.expect("🎲", "a rainy night").text
    assert ("friendly fight" in ending) == any(each.condition == "game_over" for each in bout.state.fighters)

    stored = bout.fight.rounds.order_by("number")
    events = [event for round in stored for event in bout.fight.load_events(round.events)]
    returned = [event.who for event in events if isinstance(event, Returned)]
    assert sorted(returned) == [0, 0, 0, 1, 1, 1, 2, 2, 2] and club.transcript().count("CONTINUE!") == 9
    assert [fighter.continues for fighter in bout.state.fighters[:3]] == [0, 0, 0]
    assert not Order.objects.filter(round=1, seat__name="Vera").exists()
    assert list(Character.objects.values_list("sheet", flat=True)) == sheets
    assert not telegram.refusals()
    assert not any(call.dropped_entities for call in telegram.calls())

    anna.tap("Fight file")
    replayed = replay(anna.expect("punchcity resolve").document.decode())
    assert [step.after for step in replayed.rounds] == [bout.fight.load(round.after) for round in stored]
    assert [list(step.events) for step in replayed.rounds] == [
        bout.fight.load_events(r.events) for r in stored
    ]


def test_allies_see_an_order_and_nobody_else_does(telegram):
    people, club = brawlers(telegram, *["HOT 3 COOL 3 STYLE 1"] * 3)
    anna, boris, vera = people
    anna.say("/brawl teams", club)
    card = club.expect("🥊")
    one, other = card.keyboard[0][0]["text"], card.keyboard[0][1]["text"]
    for person, side in ((anna, one), (boris, one), (vera, other)):
        person.tap(side, card)
    anna.tap("Start", card)
    for person in people:
        person.expect("Round 1 · ")

    boris.block()
    club.expect("I cannot write to you")
    anna.say('say "canary"; rest')
    club.expect("✅ Anna")
    boris.unblock()
    boris.expect("On your side, Anna plans", "canary")
    boris.say("/away 1d")
    anna.expect("On your side, Boris plans")
    anna.say('say "a second canary"')
    boris.expect("On your side, Anna plans", "a second canary")
    vera.say("/status")
    vera.expect("Round 1 · ")
    assert {call.chat for call in telegram.calls() if "canary" in call.text} == {anna.id, boris.id}

    vera.say("stunt: I juggle knives")
    vera.expect("🚫", "GM")


def test_speech_is_within_reach_of_buttons(telegram):
    (anna,), club = brawlers(telegram, "HOT 3 COOL 3 STYLE 1")
    anna.say("/brawl", club)
    anna.say("/go", club)
    anna.expect("Round 1 · ")
    taps(anna, "Speech")
    anna.say("<b>Come on!")
    anna.expect("<b>Come on!")
    taps(anna, "Send")
    club.expect("Round 1: what happened", "<b>Come on!")


def test_a_brawl_starts_by_itself_when_its_time_runs_out(telegram):
    (anna,), club = brawlers(telegram, "HOT 3 COOL 3 STYLE 1")
    anna.say("/brawl", club)
    club.expect("🥊")
    Challenge.objects.update(expires_at=timezone.now())
    assert anna.expect("Round 1 · ").photo


def test_a_withdrawal_under_an_older_picture_is_confirmed_in_a_new_message(telegram):
    (anna, boris), club = brawlers(telegram, *["HOT 3 COOL 3 STYLE 1"] * 2)
    anna.say("/brawl", club)
    boris.tap("Join", club.expect("🥊"))
    club.expect("Anna, Boris")
    anna.say("/go", club)
    anna.expect("Round 1 · ")
    anna.say("rest")
    anna.expect("accepted")
    anna.say("/status")
    older = anna.expect("accepted")
    anna.say("pass")
    latest = anna.expect("accepted")

    anna.tap("Withdraw", older)
    assert older.photo and anna.expect("withdrawn").id > latest.id
    assert not Order.objects.filter(author=Order.Author.PLAYER).exists()
