"""The map editor in Chromium."""

import pytest
from playwright.sync_api import expect

from combat.models import Encounter
from tests.desks import open_desk
from tests.prepared import address
from tests.preparing import cell, choose_tool, drag_fingers, drag_mouse, save


@pytest.mark.parametrize("touch", [False, True], ids=["mouse", "touch"])
def test_what_he_paints_is_what_is_saved(browser, live_server, gm, campaign, touch):
    gm.language = "ru"
    gm.save()
    page = open_desk(browser, live_server, gm, width=360 if touch else 1280, has_touch=touch)
    faults = []
    page.on("pageerror", lambda error: faults.append(error))
    page.goto(address("encounter", "add") + "?game=brawl")

    def tap(name):
        cell(page, name).tap() if touch else cell(page, name).click()

    def drag(*stroke):
        drag_fingers(page, stroke) if touch else drag_mouse(page, *stroke)

    page.locator("[name=name]").fill("Склад")
    page.get_by_label("Высота").select_option("4")
    choose_tool(page, "Стена")
    drag("C1", "F1")
    drag("C4", "F4")
    page.locator("[data-do=undo]").click()
    if touch:
        drag_fingers(page, ("D2", "B2"), ("D3", "B3"))  # scrolls, and paints nothing
    choose_tool(page, "Ластик")
    tap("D1")
    choose_tool(page, "Контейнер")
    page.locator("[data-brush=inside]").select_option("bin")
    tap("G2")
    choose_tool(page, "Добыча")
    page.locator("[data-brush=thing]").select_option("bat")
    tap("B2")
    choose_tool(page, "Старт")
    tap("A1")

    save(page)
    expect(page.locator(".errorlist")).to_be_visible()  # there is nobody to fight, and the map is kept
    choose_tool(page, "NPC")
    page.locator("[data-brush=npc]").select_option("runt")
    tap("C1")
    expect(page.locator(".notice")).not_to_be_empty()
    tap("H4")
    tap("H3")
    choose_tool(page, "Выбор")
    tap("H3")
    page.locator("[data-key=from_players]").fill("3")
    tap("H4")
    expect(cell(page, "H3")).to_contain_text("3+")
    page.locator("[data-key=name]").fill("<b>Шеф")
    page.locator("[data-move]").click()
    tap("G4")
    page.locator("[data-add]").click()
    page.locator("[name=interactions-0-name]").fill("Рычаг")
    page.locator("[name=interactions-0-effects0_who]").select_option("<b>Шеф")
    page.locator("[name=interactions-0-effects0_damage]").fill("2")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    save(page)
    expect(page.locator(".messagelist")).to_contain_text("Склад")

    scene = Encounter.objects.get().scene
    assert scene["map"].split() == ["..#.##..", "......c.", "........", "........"]
    assert scene["starts"] == {"heroes": ["A4", "A3", "A1"]}
    assert scene["loot"] == {"G2": ["bin"], "B2": ["bat"]}
    assert scene["fighters"] == [
        {"npc": "runt", "side": "gang", "at": "G4", "name": "<b>Шеф"},
        {"npc": "runt", "side": "gang", "at": "H3", "from_players": 3},
    ]
    assert scene["interactions"][0]["effects"] == [{"who": "<b>Шеф", "damage": 2}]
    assert not faults
