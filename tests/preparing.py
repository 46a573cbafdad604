"""A GM's steps in the browser, in Russian, from an empty desk to a fight's page. Each starts by the menu."""

from playwright.sync_api import expect


def open_section(page, name):
    page.get_by_role("link", name="Меню", exact=True).click()
    page.get_by_role("link", name=name, exact=True).click()


def save(page, button="Сохранить"):
    page.get_by_role("button", name=button, exact=True).click()


def invent_weapon(page, name="Лом"):
    open_section(page, "Оружие")
    page.get_by_role("link", name="+ Создать").click()
    page.get_by_label("Название", exact=True).fill(name)
    page.get_by_label("Урон", exact=True).fill("3")
    page.get_by_text("Особое действие", exact=True).click()
    page.get_by_label("Оглушён").check()
    save(page)
    expect(page.locator("#result_list")).to_contain_text(name)


def invent_npc(page, name="Сторож", weapon="Лом"):
    open_section(page, "NPC")
    page.get_by_role("link", name="+ Создать").click()
    page.get_by_label("Название", exact=True).fill(name)
    page.locator("[name=weapon]").select_option(label=weapon)
    save(page)
    expect(page.locator("#result_list")).to_contain_text(name)


def new_brawl(page, name="Склад"):
    """It has 8×8 cells, with the players' starts on A3 to A6."""
    open_section(page, "Стычки")
    page.locator(".card", has_text="Драка").get_by_role("link", name="С нуля").click()
    page.locator("[name=name]").fill(name)


def cell(page, name):
    return page.locator(f"[data-cell={name}]")


def choose_tool(page, name):
    page.get_by_role("toolbar").get_by_role("button", name=name).click()


def centres(page, *cells):
    cell(page, cells[0]).evaluate("cell => cell.scrollIntoView({block: 'center', inline: 'nearest'})")
    boxes = [cell(page, name).bounding_box() for name in cells]
    return [{"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2} for box in boxes]


def drag_mouse(page, first, last):
    start, end = centres(page, first, last)
    page.mouse.move(**start)
    page.mouse.down()
    page.mouse.move(**end)
    page.mouse.up()


def drag_fingers(page, *strokes):
    """Each stroke is one finger's first and last cell. The page must be opened with `has_touch`."""
    points = centres(page, *(name for stroke in strokes for name in stroke))
    screen = page.context.new_cdp_session(page)
    for kind, fingers in (("touchStart", points[::2]), ("touchMove", points[1::2]), ("touchEnd", [])):
        touches = [point | {"id": number} for number, point in enumerate(fingers)]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})
    screen.detach()


def paint_map(page, npc="Сторож", at="C4"):
    """A wall on E1 to E3, a container on G2, and the NPC."""
    choose_tool(page, "Стена")
    drag_mouse(page, "E1", "E3")
    choose_tool(page, "Контейнер")
    page.locator("[data-brush=inside]").select_option(label="Урна")
    cell(page, "G2").click()
    choose_tool(page, "NPC")
    page.locator("[data-brush=npc]").select_option(label=npc)
    cell(page, at).click()


def simulate(page):
    """From the encounter's form. Workers must be running, and a test had better lower `simulations.FIGHTS`."""
    save(page, "Сохранить и к симуляции")
    save(page, "Запустить симуляцию")
    expect(page.get_by_role("heading", name="Кто побеждает")).to_be_visible(timeout=60_000)


def start_fight(page):
    """From the simulation's results, with all the characters that fit."""
    page.get_by_role("link", name="Начать бой").click()
    save(page, "Начать бой")
    expect(page.get_by_text("Бой начался")).to_be_visible()
