"""`punchcity` as a newcomer starts it."""

import re
import stat

import httpx
from playwright.sync_api import expect

from tests.club import BOOK, book_duel, book_orders, eventually
from tests.people import running_telegram
from tests.process import punchcity
from tools.servers import free_port


def address(process, part):
    return re.search(r"http://\S+", process.line_with(part))[0]


def test_the_books_fight_a_brawl_and_the_desk_in_the_playground(browser, tmp_path):
    with punchcity(tmp_path, "--port", free_port()) as process:
        process.line_with("is ready")
        page = browser.new_page(viewport={"width": 1280, "height": 900}, locale="ru-RU")
        page.goto(address(process, "Playground"))
        club, anna, boris = (page.get_by_role("region", name=name) for name in ("Клуб", "Анна", "Борис"))

        def write(chat, text):
            chat.get_by_role("textbox").fill(text)
            chat.get_by_role("textbox").press("Enter")

        def sees(chat, text):
            expect(chat.locator("article[data-sender=bot]").filter(has_text=text).last).to_be_attached(
                timeout=20_000
            )

        for chat, fighter in zip((anna, boris), BOOK["fighters"], strict=True):
            chat.get_by_role("button", name="Запустить").click()
            write(chat, f"/new {fighter['name']}: {fighter['moves']}")
            sees(chat, "Персонаж готов")
        write(club, "/duel")
        club.locator("[data-speaker]", has_text="Борис").click()
        club.get_by_role("button", name="Принять").click()
        for chat, fighter in zip((anna, boris), BOOK["fighters"], strict=True):
            sees(chat, "Подготовка")
            write(chat, fighter["loadout"])
            write(chat, f"/stance {fighter['stance']}")
        for round in (1, 2, 3):
            for chat, text in zip((anna, boris), book_orders(round), strict=True):
                sees(chat, f"Раунд {round} ·")
                write(chat, text)
        sees(club, re.compile(r"Рукастый: 1/10 HP.*Ногастый: 0/10 HP", re.DOTALL))
        sees(club, "Победа: Рукастый")
        expect(club.get_by_role("img", name="Фото")).to_have_count(3)

        write(anna, "/spar brawl")
        sees(anna, re.compile(r"Раунд 1 ·.*AP", re.DOTALL))
        write(anna, "отдыхаю")
        sees(anna, re.compile(r"Раунд 2 ·.*AP", re.DOTALL))

        page.goto(address(process, "/enter/"))
        page.get_by_role("button", name="Войти").click()
        page.goto(f"{page.url}combat/fight/")
        expect(page.get_by_role("link", name="Рукастый — Ногастый")).to_be_visible()
        assert process.interrupt() == 0
    assert not [line for line in process.lines if re.search("Traceback|ERROR|WARNING|Warning", line)]


def test_with_a_token_it_runs_the_real_bot_and_a_confirmed_order_outlives_it(tmp_path):
    with running_telegram() as telegram:
        telegram.patience = 30
        (tmp_path / ".env").write_text(
            f"TELEGRAM_BOT_TOKEN={telegram.token}\nTELEGRAM_API_URL={telegram.url}\n"
        )
        port, limits = free_port(), {"PUNCHCITY_FLOOD_LIMITS": "off"}
        with punchcity(tmp_path, "--port", port, **limits) as process:
            process.line_with("is ready")
            anna, boris, club = book_duel(telegram)
            anna.say(book_orders(1)[0])
            anna.expect("Order accepted")
            eventually(
                lambda: httpx.get(f"http://127.0.0.1:{port}/healthz", trust_env=False).status_code == 200
            )

            with punchcity(tmp_path, "--port", port) as twin:
                assert twin.finish() == 1
                assert len(twin.lines) == 1 and "--port" in twin.lines[0]
            with punchcity(tmp_path, "--port", free_port()) as twin:
                assert twin.finish() == 1
                assert "already running" in twin.lines[-1]
        assert not any("Playground" in line or telegram.token in line for line in process.lines)

        boris.say(book_orders(1)[1])
        with punchcity(tmp_path, "--port", port, **limits) as process:
            club.expect("Round 1: what happened", "7/10", "9/10")
            process.terminate()
            assert process.finish() == 0
    assert {stat.S_IMODE(path.stat().st_mode) & 0o077 for path in (tmp_path / "data").rglob("*")} == {0}


def test_a_wrong_token_gets_one_clear_line(tmp_path):
    with running_telegram() as telegram:
        settings = {"TELEGRAM_BOT_TOKEN": "123456:" + "x" * 35, "TELEGRAM_API_URL": telegram.url}
        with punchcity(tmp_path, "--port", free_port(), **settings) as process:
            assert process.finish() == 1
    assert "TELEGRAM_BOT_TOKEN" in process.lines[-1]
    assert not any("Traceback" in line or "x" * 35 in line for line in process.lines)
