from concurrent.futures import ThreadPoolExecutor

import pytest
from telegram import InlineKeyboardButton, InlineKeyboardMarkup
from telegram.error import BadRequest


def button(label, **action):
    return InlineKeyboardMarkup.from_button(InlineKeyboardButton(label, **action))


def heard(bot):
    return [update.message.text for update in bot.take()]


def test_privacy_mode(bot, anna, club):
    bot.take()
    for text in ("talk", "/early", "/x@OtherBot", "/named@punchcitybot", "see /x@PunchCityBot"):
        anna.say(text, club, bare=True)
    bot.send_message(club.id, "Hello")
    anna.say("/bare", club, bare=True)
    anna.say("/ход", club, bare=True)
    anna.reply(club.expect("Hello"), "reply")
    anna.say("Me too", club, mask="other_bot")
    anna.say("/late", club, bare=True)
    assert heard(bot) == ["/named@punchcitybot", "/bare", "reply"]
    club.add_bot(administrator=True)
    bot.take()
    anna.say("talk", club)
    assert heard(bot) == ["talk"]


def test_masks_hide_the_person(bot, anna, club):
    bot.take()
    anna.say("/duel", club, mask="anonymous")
    anna.say("/duel", club, mask="channel")
    senders = [(u.message.from_user.username, u.message.sender_chat.type) for u in bot.take()]
    assert senders == [("GroupAnonymousBot", "group"), ("Channel_Bot", "channel")]


def test_stickers_photos_and_new_names(bot, anna, picture):
    bot.take()
    anna.change(name="<Аня>")
    anna.send_sticker()
    anna.send_photo(picture(), caption="look")
    sticker, photo = (update.message for update in bot.take())
    assert (sticker.sticker.emoji, sticker.from_user.first_name) == ("👊", "<Аня>")
    assert (photo.photo[0].width, photo.caption) == (80, "look")


def test_topics(telegram, bot, anna):
    forum = telegram.group("Forum", anna, forum=True)
    topic = forum.add_topic("Ring")
    anna.say("/duel", forum, topic=topic)
    message = bot.take()[-1].message
    assert (message.message_thread_id, message.is_topic_message) == (topic, True)
    assert message.reply_to_message.forum_topic_created.name == "Ring"
    bot.send_message(forum.id, "here", message_thread_id=topic)
    assert forum.expect("here").topic == topic
    forum.close_topic(topic)
    with pytest.raises(BadRequest, match="Topic_closed"):
        bot.send_message(forum.id, "x", message_thread_id=topic)
    forum.delete_topic(topic)
    for gone in (topic, 1):
        with pytest.raises(BadRequest, match="thread not found"):
            bot.send_message(forum.id, "x", message_thread_id=gone)


def test_a_reply_in_a_supergroup_has_a_thread_but_no_topic(telegram, bot, anna):
    group = telegram.group("Big", anna, supergroup=True)
    first = anna.say("hello", group)
    anna.reply(first, "/duel")
    message = bot.take()[-1].message
    assert (message.message_thread_id, bool(message.is_topic_message)) == (first.id, False)


@pytest.mark.parametrize(
    ("payload", "text"), [("a-1_B", "/start a-1_B"), ("x" * 65, "/start"), ("a:b", "/start")]
)
def test_deep_links(telegram, bot, club, payload, text):
    boris = telegram.person("Boris")
    boris.join(club)
    bot.send_message(
        club.id, "x", reply_markup=button("Join", url=f"https://t.me/PunchCityBot?start={payload}")
    )
    boris.tap("Join")
    message = bot.take()[-1].message
    assert (message.chat.id, message.text) == (boris.id, text)


def test_a_tap_goes_to_the_latest_button_and_gives_the_answer(bot, anna, club):
    bot.send_message(anna.id, "x", reply_markup=button("Go on", callback_data="old"))
    bot.send_message(club.id, "x", reply_markup=button("Go on", callback_data="new"))
    bot.take()
    with ThreadPoolExecutor() as pool:
        answer = pool.submit(anna.tap, "Go")
        query = bot.take(timeout=5)[0].callback_query
        bot.answer_callback_query(query.id, query.data, show_alert=True)
    assert (answer.result().text, answer.result().alert) == ("new", True)
    anna.tap_data("forged", club.expect("x"), wait=False, inaccessible=True)
    query = bot.take()[0].callback_query
    assert (query.data, query.message.is_accessible) == ("forged", False)


def test_expect_moves_on_and_shows_the_transcript(bot, anna):
    for text in ("Round 1", "Round 2", "The end"):
        bot.send_message(anna.id, text)
    assert [anna.expect("Round").text, anna.expect("Round").text] == ["Round 1", "Round 2"]
    with pytest.raises(AssertionError, match=r"(?s)Anna: /start.*Punch City: Round 1"):
        anna.expect("Round", timeout=0.01)
    assert ([message.text for message in anna.news()], anna.news()) == (["The end"], [])


def test_reset_forgets_people_but_not_ids(telegram, bot, anna):
    before = bot.get_updates()[0].update_id
    telegram.faults(unreachable=True)
    telegram.reset()
    assert telegram.events("action") == []
    boris = telegram.person("Boris")
    boris.say("hello")
    assert [u.update_id for u in bot.take()] == [before + 1]
    assert boris.id > anna.id
    assert [event["action"] for event in telegram.events("action")] == ["add_person", "say"]
