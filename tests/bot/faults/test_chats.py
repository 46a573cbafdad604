"""Chats that move, close or refuse us."""

from combat.models import Campaign, Challenge, Fight, Player
from tests.bot.faults.scenes import posted_since, settled
from tests.club import book_duel, book_orders, challenge, duellists, eventually, prepare, run_out_of_time


def play(round, *people):
    for person, text in zip(people, book_orders(round), strict=True):
        person.say(text)
        person.expect(f"Round {round} · ", "accepted")  # or the next one's could close the round first
    for person in people:
        person.expect(f"Round {round}: what happened")


def test_posts_follow_the_group_into_a_supergroup(telegram):
    anna, boris, club = book_duel(telegram)
    campaign = Campaign.objects.get()
    old_post = club.messages()[-1]
    club.upgrade()
    settled(telegram)
    # The old chat's buttons stay in the history, and their taps come from its address.
    boris.tap_data("invite:duel", old_post)
    settled(telegram)
    assert Campaign.objects.get(chat_id=club.id) == campaign
    club.expect("Boris is looking for a fight")
    run_out_of_time()
    club.expect("Round 1: what happened")
    anna.say("/status", club)
    club.expect("Round 2 · ")


def test_a_move_that_was_never_announced_is_followed_too(telegram):
    *_, club = book_duel(telegram)
    old = club.id
    club.upgrade()
    settled(telegram)
    Campaign.objects.update(chat_id=old)
    run_out_of_time()
    club.expect("Round 1: what happened")
    assert Campaign.objects.get().chat_id == club.id


def test_posts_stay_in_their_topic_until_it_is_deleted(telegram):
    anna, boris, club = duellists(telegram)
    club.upgrade(forum=True)
    settled(telegram)
    topic = club.add_topic("Arena")
    challenge(anna, boris, club, "10m", topic=topic)
    prepare(anna, boris)
    run_out_of_time()
    club.expect("Round 1: what happened")
    anna.say("/duel", club, topic=topic)
    club.expect("It expires")
    assert not [message for message in club.messages() if message.id > topic and message.topic != topic]

    settled(telegram)
    club.delete_topic(topic)
    anna.say("block 3")
    assert club.expect("Round 2 · ", "✅").topic is None
    run_out_of_time()
    assert club.expect("Round 2: what happened").photo
    assert Challenge.objects.get(status=Challenge.Status.OPEN).topic is None


def test_the_fight_goes_on_as_text_and_then_in_private(telegram):
    anna, boris, club = book_duel(telegram)
    club.change(photos_allowed=False)
    play(1, anna, boris)
    assert not club.expect("Round 1: what happened", "7/10", "9/10").photo

    club.change(text_allowed=False)
    anna.say("block 1")
    anna.say("/status", club)
    anna.expect("I cannot post in the group")
    settled(telegram)
    club.change(text_allowed=True, photos_allowed=True)
    anna.say("/status", club)
    settled(telegram)
    assert Campaign.objects.get().reachable

    club.kick_bot()
    anna.expect("I cannot post in the group")
    play(2, anna, boris)
    club.add_bot()
    settled(telegram)
    play(3, anna, boris)
    club.expect("🏆", "Рукастый")


def test_a_player_blocks_the_bot_and_comes_back(telegram):
    anna, boris, club = book_duel(telegram)
    anna.say('close 4, sweep "canary"')
    anna.expect("accepted")
    anna.block()
    club.expect("Anna, I cannot write to you")
    assert "canary" not in club.transcript() and "Sweep ⏱" not in club.transcript()
    boris.say(book_orders(1)[1])
    club.expect("Round 1: what happened", "7/10", "9/10")

    anna.unblock()
    assert anna.expect("Round 2 · ").buttons
    play(2, anna, boris)
    club.expect("Round 2: what happened", "1/10", "4/10")

    # An account that is deleted sends no word: only a refusal shows it.
    boris.change(deactivated=True)
    run_out_of_time()
    club.expect("Boris, I cannot write to you")
    assert eventually(Fight.objects.filter(round=4, clock_started=True).exists)
    assert club.transcript().count("I cannot write to you") == 2


def test_an_anonymous_admin_or_a_channel_is_answered_and_made_no_player(telegram):
    anna, _, club = duellists(telegram)
    anna.say("/brawl", club)
    club.expect("🥊")
    players = set(Player.objects.all())
    for mask in ("anonymous", "channel"):
        for command in ("/duel", "/brawl", "/accept", "/join", "/go", "/leave", "/roll 2", "/gear", "/gm"):
            anna.say(command, club, mask=mask)
            club.expect("I cannot tell who you are")
        anna.say("/duel", club, reply_to=anna.say("Who dares?", club, mask=mask))
        club.expect("no person behind it")
    mark = settled(telegram)
    anna.say("/campaign", club, mask="anonymous")
    assert posted_since(telegram, mark) == ["reply"]
    assert set(Player.objects.all()) == players and Challenge.objects.get().status == Challenge.Status.OPEN
