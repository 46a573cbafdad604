"""The chat page in Chromium. The test itself plays the bot."""

import time

from playwright.sync_api import expect
from telegram import BotCommand, ForceReply, InlineKeyboardButton, InlineKeyboardMarkup

from tests.people import running_telegram


def open_page(browser, telegram, width, **options):
    page = browser.new_page(viewport={"width": width, "height": 760}, **options)
    page.set_default_timeout(10_000)
    page.goto(telegram.url)
    page.locator(".pane:visible").first.wait_for()
    return page


def write(chat, text):
    chat.get_by_role("textbox").fill(text)
    chat.get_by_role("textbox").press("Enter")


def hear(bot):
    return bot.take(timeout=5)[-1]


def test_on_a_desktop(browser, telegram, bot, picture):
    page = open_page(browser, telegram, 1280, locale="ru-RU")
    expect(page.locator(".pane:visible h2")).to_have_text(["Клуб", "Анна", "Борис"])
    club, anna = page.get_by_role("region", name="Клуб"), page.get_by_role("region", name="Анна")
    group = hear(bot).effective_chat.id
    bot.set_my_commands([BotCommand("duel", "Вызвать на дуэль")], language_code="ru")

    anna.get_by_role("button", name="Запустить").click()
    start = hear(bot).message
    assert (start.text, start.from_user.language_code) == ("/start", "ru")
    caption = (
        f'👊 <b>Раунд 1</b> <tg-time unix="{int(time.time()) + 600}" format="r">скоро</tg-time> /help\n'
        "<tg-spoiler>тайна</tg-spoiler><blockquote expandable>1\n2\n3\n4\n5\n6</blockquote>"
    )
    keys = InlineKeyboardMarkup.from_button(InlineKeyboardButton("Удар", callback_data="hit", style="danger"))
    report = bot.send_photo(start.chat.id, picture(), caption, parse_mode="HTML", reply_markup=keys)
    expect(anna.locator(".text b")).to_have_text("Раунд 1")
    expect(anna.locator("time")).to_have_text("через 10 минут")
    expect(anna.get_by_role("img", name="Фото")).to_have_js_property("naturalWidth", 80)
    folded = anna.locator("blockquote").bounding_box()["height"]
    anna.locator("blockquote").click()
    assert anna.locator("blockquote").bounding_box()["height"] > 1.5 * folded
    expect(anna.get_by_text("тайна")).to_have_css("color", "rgba(0, 0, 0, 0)")
    anna.get_by_text("тайна").click()
    expect(anna.get_by_text("тайна")).not_to_have_css("color", "rgba(0, 0, 0, 0)")
    anna.get_by_role("link", name="/help").click()
    assert hear(bot).message.text == "/help"

    anna.get_by_role("button", name="Удар").click()
    bot.answer_callback_query(hear(bot).callback_query.id, "Принято")
    expect(anna.get_by_role("status")).to_have_text("Принято")
    bot.edit_message_caption(start.chat.id, report.id, caption="Заявка принята")
    expect(anna.locator(".text")).to_have_text(["/start", "Заявка принята", "/help"])

    question = bot.send_message(start.chat.id, "Имя?", reply_markup=ForceReply())
    expect(anna.locator(".context")).to_contain_text("Имя?")
    anna.get_by_role("textbox").fill("<img src=x>")
    anna.get_by_role("textbox").press("Shift+Enter")
    page.keyboard.type("<b>2</b>\n")
    answer = hear(bot).message
    assert (answer.text, answer.reply_to_message.id) == ("<img src=x>\n<b>2</b>", question.id)
    expect(anna.locator(".text").last).to_have_text(answer.text)

    club.get_by_role("button", name="Вера").click()
    club.get_by_role("button", name="Команды").click()
    club.get_by_role("menuitem", name="Вызвать на дуэль").click()
    duel = hear(bot).message
    assert (duel.text, duel.from_user.first_name) == ("/duel@PunchCityBot", "Вера")
    link = InlineKeyboardButton("Войти", url="https://t.me/PunchCityBot?start=d1")
    bot.send_message(group, "Вызов", reply_markup=InlineKeyboardMarkup.from_button(link))
    club.get_by_role("button", name="Войти").click()
    expect(page.get_by_role("region", name="Вера").locator(".text")).to_have_text("/start d1")
    write(club, "/duel 1m")
    assert hear(bot).message.text == "/duel 1m"
    club.get_by_role("button", name="Изменить").last.click()
    write(club, "/duel 2m")
    assert hear(bot).edited_message.text == "/duel 2m"
    club.locator("[data-sender=bot]").get_by_role("button", name="Ответить").click()
    write(club, "Иду")
    assert hear(bot).message.reply_to_message.text == "Вызов"
    bot.send_document(group, b"round: 1", filename="fight.yaml")
    with page.expect_download() as download:
        club.get_by_role("link", name="fight.yaml").click()
    assert download.value.path().read_bytes() == b"round: 1"


def test_on_a_phone_across_a_restart(browser, connect, tmp_path):
    with running_telegram(folder=tmp_path) as telegram, connect(telegram) as bot:
        page = open_page(browser, telegram, 360, locale="en-GB", color_scheme="dark")
        chat = page.locator(".pane:visible")
        bot.send_message(hear(bot).effective_chat.id, "w" * 300)
        club = page.get_by_role("navigation").get_by_role("button", name="Punch Club")
        expect(club).to_have_attribute("data-unread", "1")
        club.click()
        expect(club).to_have_attribute("data-unread", "0")
        assert page.evaluate("document.documentElement.scrollWidth") == 360
        expect(page.locator("html")).to_have_attribute("data-theme", "dark")

        page.get_by_role("button", name="Add a player").click()
        page.get_by_label("Name").fill("<i>Gleb")
        page.get_by_role("dialog").get_by_role("combobox").select_option("ru")
        page.get_by_role("button", name="Add", exact=True).click()
        expect(chat.get_by_role("heading")).to_have_text("<i>Gleb")
        assert hear(bot).message.new_chat_members[0].language_code == "ru"
        page.get_by_role("button", name="По-русски").click()
        chat.get_by_role("button", name="Запустить").click()
        expect(chat.locator(".text")).to_have_text(["/start"])

    write(chat, "удар")
    expect(chat.get_by_role("status")).to_contain_text("Не отправлено")
    expect(page.get_by_role("alert")).to_be_visible()
    with running_telegram(folder=tmp_path, port=int(telegram.url.rpartition(":")[2])):
        expect(page.get_by_role("alert")).to_be_hidden()
        chat.get_by_role("button", name="Отправить").click()
        expect(chat.locator(".text")).to_have_text(["/start", "удар"])
