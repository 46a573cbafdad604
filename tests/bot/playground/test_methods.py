import time

import pytest
import time_machine
from telegram import BotCommand, ForceReply, InlineKeyboardButton, InlineKeyboardMarkup
from telegram.error import BadRequest, ChatMigrated, Conflict, Forbidden, InvalidToken, TimedOut


def keys(*rows, data="x"):
    return InlineKeyboardMarkup([[InlineKeyboardButton("Go", callback_data=data)] * size for size in rows])


def refused(cause, error=BadRequest):
    return pytest.raises(error, match=f"(?i){cause}")


def test_tokens(telegram, bot, connect):
    assert bot.get_me().username == telegram.bot_username
    for token, cause in (("1:wrong", "Unauthorized"), ("nonsense", "Not Found")):
        with connect(telegram, token) as stranger, refused(cause, InvalidToken):
            stranger.get_me()


def test_an_update_stays_until_confirmed_and_a_poll_waits(telegram, bot, anna):
    (first,) = bot.get_updates()
    assert bot.get_updates() == (first,)
    poll = bot.begin("get_updates", offset=first.update_id + 1, timeout=5)
    telegram.wait_until_heard()
    anna.say("123")
    assert [(u.update_id, u.message.text) for u in poll.result(5)] == [(first.update_id + 1, "123")]


def test_a_second_poller_or_a_webhook_is_a_conflict(telegram, bot, anna):
    poll = bot.begin("get_updates", offset=bot.get_updates()[0].update_id + 1, timeout=5)
    telegram.wait_until_heard()
    bot.get_updates()
    with refused("terminated by other getUpdates", Conflict):
        poll.result(5)
    bot.set_webhook("https://hook.invalid/")
    assert bot.get_webhook_info().url == "https://hook.invalid/"
    with refused("webhook is active", Conflict):
        bot.get_updates()
    bot.delete_webhook()
    assert bot.get_updates() == ()


def test_the_poll_of_a_bot_that_has_gone_is_no_conflict(telegram, bot):
    with pytest.raises(TimedOut):
        bot.get_updates(timeout=5, read_timeout=-4.9)  # The library adds the two.
    bot.get_me()
    bot.get_updates()
    assert [call.method for call in telegram.calls()] == ["getMe"]


def test_allowed_updates_are_remembered(bot, anna):
    bot.get_updates(allowed_updates=["edited_message"])
    bot.take()
    anna.edit(anna.say("one"), "two")
    assert [update.edited_message.text for update in bot.take()] == ["two"]


def test_taps_are_kept_for_less_time_than_messages(bot, anna):
    anna.tap_data("x", anna.messages()[0], wait=False)
    with time_machine.travel(time.time() + 151):
        assert [update.message.text for update in bot.get_updates()] == ["/start"]
    with time_machine.travel(time.time() + 25 * 3600):
        assert bot.get_updates() == ()


def test_limits_of_text(telegram, bot, anna, picture):
    bot.send_message(anna.id, f"<b>{'👊' * 2048}</b>", parse_mode="HTML")
    with refused("message is too long"):
        bot.send_message(anna.id, "👊" * 2048 + "!")
    with refused("text is empty"):
        bot.send_message(anna.id, "<b> </b>", parse_mode="HTML")
    bot.send_photo(anna.id, picture(), "я" * 1024)
    with refused("caption is too long"):
        bot.send_photo(anna.id, picture(), "я" * 1025)
    assert len(bot.send_message(anna.id, "<b>x</b> " * 103, parse_mode="HTML").entities) == 100
    assert [call.dropped_entities for call in telegram.calls()] == [0, 0, 0, 0, 0, 3]


def test_limits_of_keyboards(bot, anna):
    bot.send_message(anna.id, "x", reply_markup=keys(*[8] * 12, 4, data="я" * 32))
    for markup, cause in (
        (keys(9), "too long"),
        (keys(*[1] * 101), "too long"),
        (keys(1, data="я" * 33), "BUTTON_DATA_INVALID"),
    ):
        with refused(cause):
            bot.send_message(anna.id, "x", reply_markup=markup)


def test_photos_and_documents(bot, anna, picture):
    sent = bot.send_photo(anna.id, picture())
    bot.send_photo(anna.id, sent.photo[-1].file_id, "again")
    assert anna.expect("again").photo == picture()
    assert (
        bot.send_document(anna.id, b"a: 1", "file", filename="бой 1.yaml").document.file_name == "бой 1.yaml"
    )
    assert anna.expect("file").document == b"a: 1"
    for photo, cause in (
        (picture(210, 10), "DIMENSIONS"),
        (picture(9500, 501), "DIMENSIONS"),
        (b"words", "IMAGE_PROCESS_FAILED"),
        ("unknown", "wrong file identifier"),
    ):
        with refused(cause):
            bot.send_photo(anna.id, photo)


def test_edits(bot, anna, picture):
    text = bot.send_message(anna.id, "one", reply_markup=keys(1)).id
    with refused("not modified"):
        bot.edit_message_text("one", anna.id, text, reply_markup=keys(1))
    bot.edit_message_text("two", anna.id, text)
    assert (anna.expect("one").buttons, anna.expect("two").buttons) == (["Go"], [])
    photo = bot.send_photo(anna.id, picture()).id
    bot.edit_message_caption(anna.id, photo, caption="three")
    assert bot.edit_message_reply_markup(anna.id, photo, reply_markup=keys(2)).caption == "three"
    question = bot.send_message(anna.id, "Name?", reply_markup=ForceReply()).id
    bot.delete_message(anna.id, text)
    for message, cause in (
        (photo, "no text in the message"),
        (text, "to edit not found"),
        (1, "can't be edited"),
        (question, "can't be edited"),
    ):
        with refused(cause):
            bot.edit_message_text("x", anna.id, message)
    with refused("to be replied not found"):
        bot.send_message(anna.id, "x", reply_to_message_id=text)


def test_a_tap_is_answered_once(bot, anna):
    bot.take()
    bot.send_message(anna.id, "x", reply_markup=keys(1))
    anna.tap("Go", wait=False, twice=True)
    first, second = (update.callback_query for update in bot.take())
    with refused("MESSAGE_TOO_LONG"):
        bot.answer_callback_query(first.id, "x" * 201)
    assert bot.answer_callback_query(first.id, "x" * 200)
    with refused("query is too old"):
        bot.answer_callback_query(first.id)
    with time_machine.travel(time.time() + 16), refused("query is too old"):
        bot.answer_callback_query(second.id)


def test_people_who_cannot_be_reached(telegram, bot, anna, club):
    boris = telegram.person("Boris")
    with refused("chat not found"):
        bot.send_message(boris.id, "x")
    boris.join(club)
    with refused("can't initiate conversation", Forbidden):
        bot.send_message(boris.id, "x")
    bot.take()
    anna.block()
    with refused("blocked by the user", Forbidden):
        bot.send_message(anna.id, "x")
    anna.unblock()
    assert [u.my_chat_member.new_chat_member.status for u in bot.take()] == ["kicked", "member"]
    anna.change(deactivated=True)
    with refused("deactivated", Forbidden):
        bot.send_message(anna.id, "x")


def test_groups_that_cannot_be_reached(bot, club, picture):
    club.change(photos_allowed=False)
    with refused("not enough rights to send photos"):
        bot.send_photo(club.id, picture())
    bot.leave_chat(club.id)
    with refused("not a member of the group chat", Forbidden):
        bot.send_message(club.id, "x")
    club.add_bot()
    old = club.id
    club.upgrade()
    with pytest.raises(ChatMigrated) as migration:
        bot.send_message(old, "x")
    assert migration.value.new_chat_id == club.id == bot.get_chat(club.id).id
    assert bot.take()[-1].message.migrate_from_chat_id == old
    club.kick_bot()
    with refused("kicked from the supergroup chat", Forbidden):
        bot.send_message(club.id, "x")


def test_members(telegram, bot, anna, club):
    boris = telegram.person("Boris")
    statuses = []
    for change in (lambda _: None, lambda _: boris.join(club), club.promote, club.kick):
        change(boris)
        statuses.append(bot.get_chat_member(club.id, boris.id).status)
    assert statuses == ["left", "member", "administrator", "kicked"]
    assert [member.user.id for member in bot.get_chat_administrators(club.id)] == [anna.id]


def test_commands_are_latin(bot):
    bot.set_my_commands([BotCommand("duel", "Дуэль")], language_code="ru")
    assert bot.get_my_commands(language_code="ru") == (BotCommand("duel", "Дуэль"),)
    with refused("BOT_COMMAND_INVALID"):
        bot.set_my_commands([BotCommand("ход", "Ход")])
