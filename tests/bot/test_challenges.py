from datetime import timedelta

from django.utils import timezone

from combat.models import Campaign, Challenge, Character, Fight, Player
from tests.club import duellists


def test_two_strangers_are_led_from_the_group_to_their_fight(telegram):
    anna, boris = telegram.person("Анна", language="ru"), telegram.person("Boris")
    club = telegram.group("Клуб", anna, boris)
    anna.say("/duel 2ч", club)
    card = club.expect("🥊", "2 часа")
    anna.tap("Открыть личку", club.expect("загляните"))
    anna.tap("Взять готового")
    anna.expect("Вы в списке")
    assert "start=join_" in boris.tap("Принять", card).url
    boris.expect("First you need a character")
    boris.say("/new Tiger: muay thai")
    boris.expect("🔔 Duel", "Анна — Tiger")
    club.expect("🔔 Дуэль")
    assert (Campaign.objects.get().language, Fight.objects.get().round_time) == ("ru", timedelta(hours=2))


def test_a_challenge_to_one_person_is_his_alone_to_accept_or_decline(telegram):
    anna, boris, club = duellists(telegram)
    vera = telegram.person("Vera")
    vera.join(club)
    anna.say("/duel", club, reply_to=boris.say("who dares?", club))
    card = club.expect("Anna → Boris")
    assert "someone else" in vera.tap("Accept", card).text
    assert "not in this fight" in vera.tap("Decline", card).text
    assert "already" in anna.tap("Accept", card).text
    boris.say("/decline", club)
    assert club.expect("declined").id == card.id
    assert "no longer open" in boris.tap("Accept", card).text
    assert not Fight.objects.exists()


def test_accepting_by_command_starts_one_fight(telegram):
    anna, boris, club = duellists(telegram)
    anna.say("/duel 10m swamp", club)
    club.expect("🥊", "Swamp")
    boris.say("/accept", club)
    boris.say("/accept", club)
    club.expect("no open challenge")
    assert Fight.objects.count() == 1


def test_a_challenge_can_be_withdrawn_and_expires(telegram):
    anna, _, club = duellists(telegram)
    anna.say("/duel", club)
    anna.tap("Withdraw", club.expect("🥊"))
    club.expect("withdrawn")
    anna.say("/duel", club)
    club.expect("It expires")
    Challenge.objects.update(expires_at=timezone.now())
    assert not club.expect("has expired").buttons


def test_time_and_place_can_be_tapped(telegram):
    anna, boris, club = duellists(telegram)
    anna.say("/duel", club)
    card = club.expect("🥊")
    assert "Only Anna" in boris.tap("Time", card).text
    for label in ("Time", "15 minutes", "Place", "Swamp"):
        anna.tap(label, card)
        card = club.expect("🥊")
    assert "15 minutes" in card.text and "Swamp" in card.text


def test_friends_with_no_group_fight_through_a_link(telegram):
    anna, boris, _ = duellists(telegram)
    anna.say("/duel")
    boris.open(anna.expect("Send this link").text.split()[-1])
    boris.tap("Accept", boris.expect("Anna is looking for a fight"))
    for person in (anna, boris):
        person.expect("🔔")
    assert Fight.objects.get().campaign is None

    anna.say("/new HOT 3 COOL 3 STYLE 1")
    anna.say("/brawl")
    anna.expect("/go")
    anna.say("/go")
    anna.expect("🔔 Brawl")


def test_bad_commands_get_their_cause_and_change_nothing(telegram):
    anna, _, club = duellists(telegram)
    for text, chat, answer in [
        ("/duel 5s", club, "from 10 seconds to 14 days"),
        ("/duel 99999999 days", club, "from 10 seconds to 14 days"),
        ("/duel 10", club, "like 10m or 2h"),
        ("/duel @boris", club, "as a reply"),
        ("/go", club, "no open challenge"),
        ("/sheet", club, "private chat"),
        ("/go", None, "no open challenge"),
        ("/roll", None, "only in a group"),
        ("/nonsense", None, "do not know"),
        ("hello there", None, "No fight is waiting"),
        ("/new " + "x" * 100 + ": boxing", None, "32"),
        ("/new Tiger: jab, hook", None, "7"),
        ("/stance 9", None, "🚫"),
        ("/start join_nonsense", None, "no longer open"),
        ("/start fight_99999999999999999999999", None, "out of date"),
    ]:
        anna.say(text, chat)
        (chat or anna).expect(answer)
    anna.send_sticker()
    anna.expect("only text and buttons")
    assert (Challenge.objects.count(), Character.objects.count(), Player.objects.count()) == (0, 2, 2)


def test_a_character_can_be_typed_or_tapped_together(telegram):
    anna = telegram.person("Anna")
    for typed in (
        "Tiger: бокс",
        "Tiger : Boxing",
        "Tiger: джеб, хук, лоукик, бекфист, сёто, локоть, подсечка",
    ):
        anna.say(f"/new {typed}")
        anna.expect("ready", "Tiger", "Jab", "Sweep")

    anna.say("/new <b>Tiger")
    anna.tap("Duel", anna.expect("Which game"))
    anna.tap("Taekwondo")
    anna.tap("Make this character", twice=True)
    anna.expect("ready", "<b>Tiger", "Mawashi")
    assert Character.objects.exclude(name="Tiger").get().name == "<b>Tiger"
