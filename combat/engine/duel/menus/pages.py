"""How the duel's menus are walked.

A menu is a generator that yields one page after another, and is sent the option that was tapped on each.
"""

from collections.abc import Generator, Sequence
from enum import auto
from typing import Any, Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from combat.engine.game import Menu
from combat.engine.refusals import Cause, Malformed

Kind: TypeAlias = Literal[
    # With the option's value:
    "advice",  # steps
    "run",  # moves
    "longer",  # moves: the run on the button before, and one more
    "whole",  # moves: the longest run that the button before begins
    "action",  # a general action's tag; its number or line comes next
    "step",  # a whole general action
    "stance",  # a starting stance
    "move",  # a move, for a loadout or a sheet
    "style",  # a style
    "text",  # what was typed
    # With none:
    "say",
    "own",  # not one of the ready-made: an interaction, a loadout or seven moves
    "enough",
    "more",
]
Question: TypeAlias = Literal[
    "opening", "moves", "closing", "close", "retreat", "block", "dodge", "stance", "interact", "deed", "say",
    "start", "combos", "combo", "alternative", "style", "move", "nothing",
]  # fmt: skip

PAGE = 40


class MenuFault(Cause):
    NO_SUCH_BUTTON = auto()
    NOTHING_TYPED = auto()


class Option(Struct, frozen=True):
    key: str
    kind: Kind
    value: Any = None


class Page(Menu[Any, Option], frozen=True):
    asks: Question = "nothing"
    so_far: Any = None  # what has been built, whether or not it can be sent
    stance: int = 0  # whose combo is being built
    usual: int = PAGE  # the choices past this many are behind a "more" button


Pages: TypeAlias = Generator[Page, Option, Any]

MORE = Option("more", "more")


def walk(pages: Pages, path: Sequence[str]) -> Page:
    page = next(pages)
    for key in path:
        if page.wants_text:
            if not key.strip():
                raise Malformed(MenuFault.NOTHING_TYPED)
            page = pages.send(Option("", "text", " ".join(key.split())))
            continue
        option = next((option for option in _shown(page).choices if option.key == key), None)
        if option is None:
            raise Malformed(MenuFault.NO_SUCH_BUTTON)
        if option is MORE:
            page = replace(page, choices=page.choices[page.usual :], usual=PAGE)
            continue
        page = pages.send(option)
    return _shown(page)


def _shown(page: Page) -> Page:
    if len(page.choices) <= page.usual:
        return page
    return replace(page, choices=(*page.choices[: page.usual], MORE))
