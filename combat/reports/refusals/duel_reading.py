from django.utils.translation import gettext_noop

from combat.engine.duel.text.vocabulary import Misread
from combat.engine.refusals import Cause

WORDING: dict[Cause, str] = {
    Misread.NO_STEPS: gettext_noop("By how many steps? For example: “{word} 2”."),
    Misread.TO_DISTANCE: gettext_noop(
        "An order gives the number of steps, not the distance to end at: your opponent may move too. The "
        "distance is now {distance}."
    ),
    Misread.NO_LENGTH: gettext_noop(
        "For how many ticks do you block? For example: “block 5” or, to close an order, “block to the end”."
    ),
    Misread.NO_LINE: gettext_noop("Which blow do you dodge: high, low, straight, left or right?"),
    Misread.WHICH_STANCE: gettext_noop("Which stance: 1 (left), 2 (right) or 3 (back)?"),
    Misread.SAME_STANCE: gettext_noop(
        "You are already in stance {stance}, and changing to it would only cost time. Leave the change out."
    ),
    Misread.NO_COMBO: gettext_noop("No combo is known for stance {stance}. Name the moves themselves."),
    Misread.NO_ALTERNATIVE: gettext_noop(
        "No alternative move is known for stance {stance}. Name the move itself."
    ),
    Misread.NO_WAITING: gettext_noop("A duel has no waiting, but a block passes the time."),
    Misread.YIELD_ALONE: gettext_noop(
        "A surrender cannot go with other actions. Send “yield” alone, or leave it out."
    ),
    Misread.STANCE_TWICE: gettext_noop(
        "Stance {stance} has two combos. Give each stance one line: its combo, then “alternatively” and one"
        " move."
    ),
    Misread.TWO_ALTERNATIVES: gettext_noop(
        "The alternative for stance {stance} must be a single move, written after the combo."
    ),
    Misread.TWO_STARTS: gettext_noop("Two starting stances are named. Leave one."),
}
