"""Making a brawler by buttons: a ready build in one tap, or any of the nineteen in two."""

from collections.abc import Sequence

from msgspec import Struct

from combat.engine.brawl.content import BUILDS
from combat.engine.brawl.menus.drafts import Tap
from combat.engine.game import Data, Menu, Names
from combat.engine.refusals import Malformed

READY_BUILDS = {
    "allround": (Names("All-rounder", "Универсал"), (3, 3, 1)),
    "bruiser": (Names("Bruiser", "Силач"), (4, 2, 1)),
    "showman": (Names("Showman", "Пижон"), (2, 2, 3)),
}


class Build(Struct, frozen=True):
    """A whole build, or only its HOT if the rest is still to be chosen."""

    key: str
    hot: int
    sheet: Data | None = None
    names: Names | None = None


def ready_sheet() -> Data:
    return _sheet(READY_BUILDS["allround"][1])


def sheet_menu(path: Sequence[str], content: Data) -> Menu[Data, Build]:
    choices = (
        *(Build(key, build[0], _sheet(build), names) for key, (names, build) in READY_BUILDS.items()),
        *(Build(f"hot{hot}", hot) for hot in sorted({build[0] for build in BUILDS})),
    )
    sheet = None
    for key in path:
        chosen = next((choice for choice in choices if choice.key == key), None)
        if chosen is None:
            raise Malformed(Tap.NO_SUCH_BUTTON)
        sheet = chosen.sheet
        rest = [] if sheet else [build for build in BUILDS if build[0] == chosen.hot]
        # The most even split of what is left comes first.
        rest.sort(key=lambda build: abs(build[1] - build[2] - 1.5))
        choices = tuple(Build(f"cool{build[1]}", build[0], _sheet(build)) for build in rest)
    return Menu(sheet, choices)


def _sheet(build: tuple[int, int, int]) -> Data:
    return dict(zip(("hot", "cool", "style"), build, strict=True))
