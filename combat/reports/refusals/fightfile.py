from django.utils.translation import gettext_noop as _

from combat.engine.refusals import Cause
from combat.fightfile.causes import FileCause

WORDING: dict[Cause, str] = {
    FileCause.TOO_BIG: _("The file is larger than {most} MB. Split it into several files."),
    FileCause.NOT_UTF8: _("This is not text in UTF-8. Save the file as plain text in the UTF-8 encoding."),
    FileCause.CONTROL_CHARACTER: _(
        "There is a control character here. Remove it, and save the file as plain text in UTF-8."
    ),
    FileCause.EMPTY: _("The file is empty."),
    FileCause.TOO_MANY_DOCUMENTS: _("The file has too many parts separated by “---”. The most: {most}."),
    FileCause.TOO_MANY_VALUES: _(
        "There are too many values, counting those that aliases repeat. The most: {most}."
    ),
    FileCause.TOO_DEEP: _("Lists and keys are nested too deep. The most levels: {most}."),
    FileCause.NOT_YAML: _(
        "This is not valid YAML ({detail}). Check the indents, that each key has a colon and a space "
        "after it, and that quotes and brackets are closed. An order that starts with a bracket or a quote "
        "must be put in single quotes."
    ),
    FileCause.TAB: _("YAML does not allow a tab here. Indent with spaces."),
    FileCause.STRAY_COLON: _(
        "A colon is out of place. If it is part of an order or a name, put that whole text in single "
        "quotes. If not, check this line's indent and the colon on the line above."
    ),
    FileCause.NEEDS_QUOTES: _("Text that starts with “{sign}” must be put in single quotes."),
    FileCause.CUT_BY_COMMENT: _(
        "“#” starts a comment, so only “{text}” would be read. Put the whole text in single quotes, "
        "or the comment on a line of its own."
    ),
    FileCause.REPEATED_KEY: _(
        "“{key}” is already given on line {first}. Keep one, or, if a new round or entry starts here, "
        "begin it with a dash."
    ),
    FileCause.NOT_A_FIGHT: _(
        "This is not a fight file. One has the line “system: duel” or “system: brawl”, "
        "then “fighters” and “rounds”."
    ),
    FileCause.WRONG_SEED: _("The seed does not match “seed_hash”. This seed's SHA-256 is {actual}."),
    FileCause.OUT_OF_DICE: _(
        "The dice have run out, and the fight's seed is still secret. Add more to “dice”, or replace "
        "“seed_hash” with a “seed” of your own."
    ),
    FileCause.FIGHT_IS_OVER: _("The fight is already over. Remove this round and any after it."),
    FileCause.TWO_ORDERS: _("This fighter has two orders in one round. Keep one."),
    FileCause.CANNOT_ORDER: _("This fighter is out of the fight and takes no orders. Remove the order."),
    FileCause.NO_SUCH_ROUND: _(
        "The file does not reach round {round}. Correct the number, or add the round."
    ),
    FileCause.EMPTY_EDIT: _("This edit is empty. Add a change or “narration”."),
    FileCause.NOTHING_TO_RULE: _(
        "Nothing in this fighter's order is waiting for a ruling. Check the round and the name."
    ),
}
