"""A new GM's evening in Chromium, in Russian, from the login link to the replayed export."""

import pytest
from playwright.sync_api import expect

from combat.models import Fight
from combat.services import logins, simulations
from tests import preparing
from tests.desks import new_character, new_player
from tests.fights import hp, order, settle
from tests.live import running_workers
from tests.steering import assert_replays, state

PHONE, DESKTOP = 360, 1280


@pytest.fixture
def campaign(campaign):
    campaign.language = "ru"
    campaign.save()
    return campaign


@pytest.fixture
def enter(browser, live_server, settings, gm, campaign):
    settings.PUBLIC_URL, faults = live_server.url, []
    gm.language = "ru"
    gm.save()

    def enter(width):
        page = browser.new_page(viewport={"width": width, "height": 800}, locale="ru")
        page.set_default_timeout(10_000)
        page.on("pageerror", lambda error: faults.append(error))
        page.on("response", lambda response: response.status >= 400 and faults.append(response.url))
        page.goto(logins.link(gm))
        page.locator("#content button").click()
        return page

    yield enter
    assert not faults


def press(page, name, inside=None):
    """A button or a link. No page that he leaves may be wider than his screen."""
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    scope = inside or page
    scope.get_by_role("button", name=name, exact=True).or_(
        scope.get_by_role("link", name=name, exact=True)
    ).click()
    page.wait_for_load_state()


def unfold(scope, name):
    scope.locator("summary", has_text=name).click()


def finish_and_replay(page, fight, gm, winner):
    press(page, "Завершить бой")
    page.get_by_label("Кто побеждает").select_option(index=winner)
    press(page, "Завершить бой")
    expect(page.locator("#now")).to_contain_text("🏆")
    with page.expect_download() as download:
        press(page, "Файл боя с тайнами")
    played = assert_replays(fight, gm, download.value.path().read_text("utf-8"))
    assert played.last.ending.winner == played.first.fighters[0].side
    press(page, "Текст для форума")
    return page.locator("#post").input_value()


def test_a_brawl_on_a_phone_from_an_empty_desk_to_its_export(enter, gm, campaign, monkeypatch):
    monkeypatch.setattr(simulations, "FIGHTS", 4)
    anna = new_character(campaign, new_player("Анна")).player
    page = enter(PHONE)
    preparing.invent_weapon(page)
    preparing.invent_npc(page)
    preparing.new_brawl(page)
    preparing.paint_map(page, at="H8")
    with running_workers():
        preparing.simulate(page)
    preparing.start_fight(page)
    fight, guard = Fight.objects.get(), page.get_by_role("region", name="Сторож")
    expect(guard).to_contain_text("Лом")
    full = hp(fight)[1]

    unfold(guard, "Ввести заявку")
    guard.get_by_role("textbox").fill("отдых")
    press(page, "Сохранить заявку", guard)
    order(fight, anna, "трюк: швыряю крышку от урны")
    settle(fight)
    page.reload()
    press(page, "Решить")
    page.get_by_label("Что написать в итогах раунда").fill("Крышка звенит о каску.")
    page.get_by_label("На кого").first.select_option("Сторож")
    page.get_by_label("Урон").first.fill("2")
    press(page, "Разрешить")
    assert hp(settle(fight))[1] == full - 2
    page.reload()
    expect(page.locator(".played")).to_contain_text("Крышка звенит о каску.")

    press(page, "Отменить последний раунд")
    press(page, "Отменить последний раунд")
    expect(guard).to_contain_text(f"{full}/{full} HP")
    press(page, "Предпросмотр")
    expect(page.locator(".told")).to_contain_text("Крышка звенит о каску.")
    press(page, "Назад к бою")
    page.get_by_label("Описание перед итогами раунда").fill("Гаснет фонарь.")
    press(page, "Сыграть раунд")
    expect(guard).to_contain_text(f"{full - 2}/{full} HP")
    assert "Гаснет фонарь." in finish_and_replay(page, fight, gm, winner=1)


def test_a_duel_on_a_desktop_in_the_swamp_with_sand_in_the_eyes(enter, gm, campaign):
    anna, boris = (new_character(campaign, new_player(name), "duel").player for name in ("Анна", "Борис"))
    page = enter(DESKTOP)
    preparing.open_section(page, "Стычки")
    page.locator(".card", has_text="Дуэль").get_by_role("link", name="Болото").click()
    preparing.save(page)
    preparing.open_section(page, "Стычки")
    preparing.start_fight(page)
    fight = Fight.objects.get()
    unfold(page, "Сыграть раунд сейчас")
    press(page, "Сыграть раунд")
    expect(page.locator(".board")).to_contain_text("Трясина")

    order(fight, anna, "взаимодействие: бросаю песок в глаза")
    card = page.get_by_role("region", name="Борис")
    unfold(card, "Ввести заявку")
    card.get_by_role("textbox").fill("блок")
    press(page, "Сохранить заявку", card)
    expect(page.locator(".errorlist")).to_be_visible()
    page.locator("[name=guess]").first.click()
    press(page, "Решить")
    page.get_by_label("Сколько тактов занимает").fill("3")
    unfold(page, "Ввести правило")
    page.get_by_label("Название правила").fill("Песок в глазах")
    page.get_by_label("Добавить тактов").fill("2")
    page.get_by_label("Правило действует только").check()
    press(page, "Разрешить")
    settle(fight)
    assert [(rule.time, rule.only) for rule in state(fight).arena_rules] == [(3, None), (2, boris.name)]

    played = state(fight)
    page.reload()
    press(page, "Отменить последний раунд")
    press(page, "Отменить последний раунд")
    expect(page.locator(".board")).not_to_contain_text("Песок в глазах")
    press(page, "Сыграть раунд")
    assert state(fight) == played
    unfold(page, "Подготовка")
    expect(page.locator(".played")).to_have_count(2)
    assert page.locator(".board img").evaluate("picture => picture.naturalWidth")
    assert "Песок в глазах" in finish_and_replay(page, fight, gm, winner=1)
