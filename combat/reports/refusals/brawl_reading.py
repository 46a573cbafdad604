from django.utils.translation import gettext_noop

from combat.engine.brawl.text.vocabulary import Misread
from combat.engine.refusals import Cause

WORDING: dict[Cause, str] = {
    Misread.EMPTY: gettext_noop("There is no action here. Write, for example, “move C4, attack NAME, rest”."),
    Misread.NO_ACTION: gettext_noop("“{word}” needs an action, such as move, attack or take."),
    Misread.WHO: gettext_noop("Whom do you mean by “{word}”? Add the fighter's name."),
    Misread.WHICH_FIGHTER: gettext_noop("“{word}” fits more than one fighter: {names}. Name one."),
    Misread.WHERE: gettext_noop("“{word}”: where? Name a cell on the map, such as C4."),
    Misread.WHICH_CELL: gettext_noop("“{word}” fits more than one cell: {cells}. Name one."),
    Misread.NOT_ON_MAP: gettext_noop("Nothing on the map fits “{word}”. Name a cell, such as C4."),
    Misread.WHICH_ITEM: gettext_noop("Which item? You carry: {items}."),
    Misread.WHICH_MODE: gettext_noop("Which mode? The modes are: {modes}."),
    Misread.WHICH_CHOICE: gettext_noop("“{word}” needs your choice after it."),
    Misread.WHICH_THROW: gettext_noop("Is that a shoulder throw, or a throw of your weapon?"),
    Misread.WHICH_HELP: gettext_noop("How do you help: raise, bandage, or give an item?"),
    Misread.NOT_HELD: gettext_noop(
        "You are not holding this weapon: {weapon}. Pick it up first, or leave it out of the order."
    ),
    Misread.NO_BLOCK: gettext_noop(
        "Defence is rolled by itself and needs no action. You can only choose when your weapon blocks: "
        "“block always”, “block never” or “block auto”."
    ),
    Misread.NO_TEXT: gettext_noop("Write your text after “{word}”."),
    Misread.THREE_STATS: gettext_noop(
        "Give each of the three stats once, with its number. For example: HOT 3 COOL 3 STYLE 1."
    ),
    Misread.NO_SUCH_BUILD: gettext_noop(
        "HOT {hot} COOL {cool} STYLE {style} is not a starting build. The stats must add up to {points} "
        "(yours make {total}), with HOT and COOL from 1 to 5 and STYLE from 0 to 5."
    ),
}
