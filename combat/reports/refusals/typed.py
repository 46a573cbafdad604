from django.utils.translation import gettext_noop

from combat.engine.refusals import Cause
from combat.engine.words.refusals import Unread

WORDING: dict[Cause, str] = {
    Unread.TOO_LONG: gettext_noop(
        "That is too long: the limit is {most} characters. Shorten it and send it again."
    ),
    Unread.TOO_MUCH_TEXT: gettext_noop(
        "This order holds too much free text. Shorten the speech or the description."
    ),
    Unread.HUGE_NUMBER: gettext_noop("That number is far too large. Check it and send the text again."),
    Unread.ODD_NUMBER: gettext_noop("Write a whole number, with no minus before it."),
    Unread.OPEN_QUOTE: gettext_noop(
        "A quotation mark is not closed, so it is unclear where the speech ends. Close it and send the text"
        " again."
    ),
    Unread.CONDITION: gettext_noop(
        "An order cannot hold “{word}”: it has no conditions, choices or negations. Write only what you do,"
        " and put remarks in brackets and speech in quotes."
    ),
    Unread.OUT_OF_ORDER: gettext_noop(
        "Write the actions in the order in which they happen, without “before” or “after”."
    ),
    Unread.UNKNOWN_WORDS: gettext_noop(
        "Not understood: {words}. Check the spelling; remarks go in brackets and speech in quotes."
    ),
    Unread.STRAY: gettext_noop(
        "It is unclear what “{word}” belongs to. Put it next to its action, or leave it out."
    ),
    Unread.TWO_MEANINGS: gettext_noop(
        "“{word}” can mean more than one thing: {meanings}. Write the one that you mean."
    ),
    Unread.BRACKETS: gettext_noop(
        "Is {word} a part of the order, or only a remark? Write actions without brackets."
    ),
    Unread.QUOTED_ACTION: gettext_noop("Is {word} an action, or speech? Write actions without quotes."),
    Unread.TEXT_RUNS_ON: gettext_noop(
        "Is “{word}” the next action, or still your free text? End free text with a semicolon."
    ),
}
