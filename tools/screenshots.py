"""Play in the playground and photograph it for the READMEs: `python -m tools.screenshots`. Needs Chromium."""

import io
import re
import tempfile
from collections.abc import Iterator
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page, sync_playwright

from tests.club import BOOK, book_orders, first_buttons
from tests.people import Chat, Telegram
from tests.process import punchcity
from tools.servers import free_port, program

FOLDER = Path(__file__).parent.parent / "docs/pictures"
WORDS = {"en": ("Club", "Boxer", "Kicker", "Fox"), "ru": ("Клуб", "Боксёр", "Кикер", "Лиса")}
GAP = 24


def scenes(telegram: Telegram, language: str) -> Iterator[Chat]:
    """Each chat at the moment when it is worth a picture."""
    title, *names = WORDS[language]
    boxer, kicker, fox = people = [telegram.person(name, language) for name in names]
    club = telegram.group(title, *people)
    duellists = list(zip((boxer, kicker), BOOK["fighters"], book_orders(1), strict=True))
    for person, fighter, _ in duellists:
        person.say(f"/new {person.name}: {fighter['moves']}")
        person.expect("✅")
    boxer.say("/duel 2h", club)
    kicker.tap("👊", club.expect("🥊"))
    for person, fighter, _ in duellists:
        person.expect("🔔")
        person.say(fighter["loadout"])
        person.say(f"/stance {fighter['stance']}")
    for person, _, order in duellists:
        person.expect(" 1 · ")
        if person is boxer:
            yield boxer
        person.say(order)
    club.expect(" 2 · ")
    yield club

    fox.say(f"/new {fox.name}: HOT 3 COOL 3 STYLE 1")
    fox.expect("✅")
    fox.say("/brawl 2h", club)
    club.expect("🥊")
    fox.say("/go", club)
    fox.expect(" 1 · ")
    first_buttons(fox)
    fox.expect(" 2 · ")
    yield fox


def photograph(page: Page, chat: Chat) -> Image.Image:
    page.locator(f'[data-tab="{chat.id}"]').click()
    page.wait_for_timeout(500)  # the page follows the server on its own time
    pane = page.locator(".pane:visible")
    pane.locator("article:has(img)").evaluate_all("messages => messages.at(-1)?.scrollIntoView()")
    return Image.open(io.BytesIO(pane.screenshot()))


def side_by_side(shots: list[Image.Image]) -> Image.Image:
    width, height = shots[0].size
    sheet = Image.new("RGBA", (len(shots) * (width + GAP) - GAP, height))
    for place, shot in enumerate(shots):
        sheet.paste(shot, (place * (width + GAP), 0))
    return sheet.quantize(256)


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    with (
        tempfile.TemporaryDirectory() as folder,
        punchcity(folder, "--port", free_port()) as process,
        sync_playwright() as playwright,
    ):
        process.line_with("is ready")
        url = re.findall(r"http://[^/]+", process.line_with("Playground"))[0]
        telegram = Telegram(url)
        browser = playwright.chromium.launch(executable_path=program("chromium"))
        for language in WORDS:
            page = browser.new_page(
                viewport={"width": 400, "height": 800}, device_scale_factor=1.5, locale=language
            )
            page.goto(url)
            page.locator("#hint button").click()
            shots = [photograph(page, chat) for chat in scenes(telegram, language)]
            side_by_side(shots).save(FOLDER / f"rounds.{language}.png", optimize=True)


if __name__ == "__main__":
    main()
