"""Sending every kind of the admin's forms. The club is left as it was, but for one more entry of each kind."""

import re

from django.contrib import admin
from django.urls import reverse

from benchmarks import backstage
from benchmarks.backstage import Club
from benchmarks.browsing import Browser
from benchmarks.service import Service
from combat.admin.preparing.content import ContentAdmin

ROOT = "/admin/combat"
Steps = list[tuple[str, dict[str, str]]]  # a fight's actions, with what is typed into each

PACING: Steps = [
    ("join/", {}),
    ("narrate/", {"text": "Смеркается."}),
    *((f"{action}/", {}) for action in ("extend", "pause", "resume", "hold", "release")),
]
RULING: Steps = [
    ("order/?fighter=0", {"text": backstage.REQUEST}),
    ("rule/?fighter=0", {"narration": "Выходит красиво."}),
    *((f"{action}/?fighter=0", {}) for action in ("unrule", "refuse", "unorder")),
    ("fighter/?fighter=0", {"hp": "2"}),
]
PLAYING: Steps = [("resolve/", {}), ("undo/", {})]
ENDING: Steps = [("end/", {}), ("delete/", {})]


async def as_gm(server: Service, browser: Browser, club: Club) -> None:
    await browser.submit(f"{ROOT}/campaign/{club.campaign}/change/", round_time="2d")
    await _characters(browser, club)
    await _content(browser)
    await _encounters(browser, club)
    file = await browser.get(f"{ROOT}/contentfile/{club.campaign}/export/")
    await browser.submit(f"{ROOT}/contentfile/", file=file, clashes="replace")
    for system, original, scene in (
        ("duel", club.duel, {"distance": "7"}),
        ("brawl", club.brawl, {"at": club.free_cell, "thing": "knife"}),
    ):
        fight = await server.stock(backstage.twin, original)
        browser.named[f"/fight/{fight}/"] = f"/{system}/"
        handing = ("hand_over/?fighter=1", {"player": str(club.taker)})
        await _steer(browser, fight, [*PACING, *RULING, ("scene/", scene), handing])
        await server.stock(backstage.set_aside, fight)
        await _steer(browser, fight, [("retry/", {}), *PLAYING, ("remove/?fighter=0", {})])
        # A duel has ended with that, and an undo lets it be ended by the GM's word too.
        await _steer(browser, fight, [("undo/", {}), *ENDING] if system == "duel" else ENDING)
        del browser.named[f"/fight/{fight}/"]


async def _steer(browser: Browser, fight: int, steps: Steps) -> None:
    for action, fields in steps:
        await browser.submit(f"{ROOT}/fight/{fight}/{action}", **fields)


async def _characters(browser: Browser, club: Club) -> None:
    approved, turned_down = club.applicants
    await browser.submit(f"{ROOT}/character/", action="approve", _selected_action=str(approved))
    await browser.submit(f"{ROOT}/character/", action="turn_down", _selected_action=str(turned_down))
    await browser.submit(f"{ROOT}/character/{approved}/change/", name="Тигр")
    await browser.submit(f"{ROOT}/character/{approved}/delete/")


async def _content(browser: Browser) -> None:
    for model, page in admin.site._registry.items():
        if isinstance(page, ContentAdmin):
            table = f"{ROOT}/{model._meta.model_name}/"
            example = re.findall(r"example=([\w-]+)", (await browser.get(table)).decode())[0]
            await browser.submit(f"{table}add/?example={example}", name=f"Новинка {page.kind}")
            await _change_copy_and_delete(browser, table, await _newest(browser, table))


async def _newest(browser: Browser, table: str) -> int:
    return max(map(int, re.findall(rf"{table}(\d+)/change/", (await browser.get(table)).decode())))


async def _change_copy_and_delete(browser: Browser, table: str, row: int) -> None:
    await browser.submit(f"{table}{row}/change/")
    await browser.submit(f"{table}add/?copy={row}", name="Двойник")
    await browser.submit(f"{table}{await _newest(browser, table)}/delete/")


async def _encounters(browser: Browser, club: Club) -> None:
    table = f"{ROOT}/encounter/"
    await browser.submit(f"{table}add/?game=duel", name="Поединок")
    await _change_copy_and_delete(browser, table, club.encounter)
    # The first character stays at home, which leaves room on the fullest board.
    start = f"{table}{club.encounter}/start/"
    first = re.findall(r'name="(in_\d+)"', (await browser.get(start)).decode())[0]
    fight = int(re.findall(r"\d+", await browser.submit(start, **{first: ""}))[0])
    await _steer(browser, fight, [("newcomer/", {"at": club.free_cell, "who": "npc thug"}), *ENDING])
    # The row `simulation` times the run itself.
    await browser.submit(f"{table}{club.encounter}/simulate/")
    await browser.submit(f"{table}{club.encounter}/simulate/", stop="")


async def as_owner(browser: Browser, club: Club) -> None:
    await browser.submit(f"{ROOT}/server/")
    file = await browser.get(f"{ROOT}/contentfile/{club.campaign}/export/")
    await browser.submit(f"{ROOT}/contentfile/{club.empty_campaign}/change/", file=file)


async def dissolve(server: Service, browser: Browser, club: Club) -> None:
    """The last of all, since nothing is left of the club."""
    await server.stock(backstage.end_fights, club.campaign)
    await browser.submit(f"{ROOT}/campaign/{club.campaign}/delete/")
    await browser.submit("/admin/", to=reverse("set_language"), language="en")
    await browser.submit("/admin/", to=reverse("admin:logout"))
