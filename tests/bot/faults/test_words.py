"""Names and reports that strain a message."""

from combat.models import Player
from combat.services import gm
from tests.bot.faults.scenes import alley, fighters, settled
from tests.club import BOOK, challenge

NAMES = {
    "<b>Ann</b> & *co*": "<b>Ann</b> & *co*",
    "\u200b\u3164\u2800": "?",
    "\u202eBoris\u200f": "Boris",
    "boris": "boris 2",
    "Bоris": "Bоris 3",  # with a Cyrillic о
    "👨‍👩‍👧🥊": "👨‍👩‍👧🥊",
}
HALL = {
    "map": ["........"] * 6,
    "starts": {"heroes": [f"A{row}" for row in range(1, 7)]},
    "fighters": [
        {
            "name": f"Thug {row}",
            "npc": True,
            "side": "thugs",
            "hot": 1,
            "cool": 1,
            "max_hp": 30,
            "at": f"B{row}",
        }
        for row in range(1, 7)
    ],
}


def test_hostile_names_and_a_long_report_arrive_whole(telegram):
    fight, club, _, *people = alley(telegram, *NAMES, scene=HALL)
    assert list(fighters(fight))[: len(NAMES)] == list(NAMES.values())
    people[0].change(name="</i>{0}%s\u202e")
    narration = "\n\n".join(f"<{number}> & so on 👊👊👊👊👊👊👊👊👊👊👊👊👊" for number in range(105))
    gm.narrate(fight.pk, fight.revision, fight.gms.get(), narration)
    speeches = [f"<{row}&" + "👊" * 300 for row in range(1, 7)]
    for row, (person, speech) in enumerate(zip(people, speeches, strict=True), 1):
        person.say(f'say "{speech}"; attack Thug {row}')
    assert club.expect("Round 2 · ").photo
    settled(telegram)

    for chat in (club, people[1]):
        told = "\n".join(message.text for message in chat.messages() if message.from_bot)
        assert "".join(narration.split()) in "".join(told.split())
        report = told[told.index("Round 1: what happened") : told.index("Round 2 · ")]
        assert len(report.encode("utf-16-le")) // 2 > 4096
        assert all(report.count(speech) == 1 for speech in speeches)
        assert all(name in report for name in NAMES.values()) and "\u202e" not in told
    assert Player.objects.get(chat_id=people[0].id).name == "</i>{0}%s"
    assert not telegram.refusals() and not any(call.dropped_entities for call in telegram.calls())


def test_two_duellists_of_one_name_are_told_apart_through_a_rename(telegram):
    anna, boris = telegram.person("<u>"), telegram.person("\u3164")
    for person in (anna, boris):
        person.say(f"/new \u202e<i>Тигр🐯: {BOOK['fighters'][0]['moves']}")
        person.expect("✅")
    club = telegram.group("<Club>", anna, boris)
    challenge(anna, boris, club)
    for person in (anna, boris):
        person.say("/new Лис: HOT 3 COOL 3 STYLE 1")
        person.expect("✅", "Лис")
    anna.say("/brawl", club)
    boris.tap("Join", club.expect("Fighters: Лис"))
    club.expect("Fighters: Лис, Лис 2")
    anna.say("/sheet")
    anna.tap("Rename")
    anna.say("<i>Тигр🐯 2")
    for person in (anna, boris):
        person.say(f"{BOOK['fighters'][0]['loadout']}\nstance 3")
    for person, text in ((anna, "close 4, sweep"), (boris, "close 1")):
        person.expect("Round 1 · ")
        person.say(text)
    assert club.expect("Round 1: what happened", "<i>Тигр🐯: 10/10", "<i>Тигр🐯 2: 9/10").photo
    assert not telegram.refusals()
