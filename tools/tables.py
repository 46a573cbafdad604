"""Refill the docs' tables from the games' content: `python -m tools.tables`.

Each `tools/*_tables.py` has `TABLES`, which gives a table's rows by its name, header first, in the active
language. A page marks a table's place with `<!-- table: NAME -->` and `<!-- end table -->`.
"""

import re
from collections.abc import Callable, Sequence
from importlib import import_module
from pathlib import Path

import django
from django.conf import settings
from django.utils import translation

from punchcity import language

Table = Sequence[Sequence[object]]

ROOT = Path(__file__).parent.parent
PLACE = re.compile(r"(<!-- table: (\S+) -->\n).*?(<!-- end table -->)", re.DOTALL)


def tables() -> dict[str, Callable[[], Table]]:
    modules = (import_module(f"tools.{path.stem}") for path in sorted(ROOT.glob("tools/*_tables.py")))
    return {name: table for module in modules for name, table in module.TABLES.items()}


def pages() -> list[Path]:
    return [page for page in sorted(ROOT.glob("docs/**/*.md")) if PLACE.search(page.read_text("utf-8"))]


def refilled(page: Path) -> str:
    known = tables()
    with translation.override("ru" if page.parent.name == "ru" else "en"):
        return PLACE.sub(
            lambda place: place[1] + markdown(known[place[2]]()) + place[3], page.read_text("utf-8")
        )


def markdown(table: Table) -> str:
    header, *rows = ["| " + " | ".join(map(str, row)) + " |" for row in table]
    return "\n".join(["", header, "|---" * len(table[0]) + "|", *rows, "", ""])


if __name__ == "__main__":
    settings.configure(LANGUAGES=language.LANGUAGES, LOCALE_PATHS=language.LOCALE_PATHS)
    django.setup()
    for page in pages():
        page.write_text(refilled(page), "utf-8")
