"""The desk's own pages in Chromium, at a phone's width and in Russian."""

from urllib.parse import urlsplit

from combat.models import Campaign, Character
from combat.services import logins
from tests.desks import new_character, new_player


def test_a_gm_gets_in_approves_a_sheet_arms_it_and_sets_the_pace(browser, live_server, campaign):
    campaign.gms.add(gm := new_player("Вера", language="ru"))
    fox = new_character(campaign, new_player("Анна"), name="Лиса" * 8)
    Character.objects.filter(pk=fox.pk).update(status="waiting")
    page = browser.new_page(base_url=live_server.url, viewport={"width": 360, "height": 800})

    def press(role, name):
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, page.url
        with page.expect_navigation():
            page.get_by_role(role, name=name, exact=True).first.click()

    page.goto(urlsplit(logins.link(gm)).path)
    press("button", "Войти")
    press("button", "Одобрить")
    press("link", fox.name)
    page.get_by_label("Оружие в руках").select_option(label="Цепь")
    press("button", "Сохранить")
    assert "Сохранено" in page.locator(".messagelist").inner_text()
    press("link", "Меню")
    press("link", "Кампании")
    press("link", campaign.name)
    page.get_by_label("Время на раунд").fill("45 минут")
    press("button", "Сохранить")
    press("link", "Хроника")
    press("button", "English")
    assert page.locator("h1").inner_text() == "Chronicle"
    fox.refresh_from_db()
    assert (fox.status, fox.sheet["weapon"]) == ("active", "chain")
    assert Campaign.objects.get().round_time.total_seconds() == 45 * 60
