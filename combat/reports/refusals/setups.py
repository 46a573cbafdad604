from django.utils.translation import gettext_noop as _

from combat.engine.names import SetupCause
from combat.engine.refusals import Cause
from combat.engine.shapes import ShapeCause

WORDING: dict[Cause, str] = {
    SetupCause.UNKNOWN_NAME: _("Nothing here is called “{name}”. Choose from: {known}."),
    SetupCause.UNKNOWN_FIGHTER: _("No fighter is called “{name}”. In this fight: {known}."),
    SetupCause.EMPTY_NAME: _("A name needs at least one visible character."),
    SetupCause.LONG_NAME: _("The name is too long. The most characters it can have: {most}."),
    SetupCause.SAME_NAME: _("Two fighters are called “{name}”. Give each a name of their own."),
    ShapeCause.UNKNOWN_KEY: _("The key “{key}” is not known here. Known keys: {known}."),
    ShapeCause.MISSING_KEY: _("The key “{key}” is missing. Add it."),
    ShapeCause.REPEATED_KEY: _("“{key}” is given twice. Keep one."),
    ShapeCause.NO_VALUE: _("The value is missing. Write it after the colon."),
    ShapeCause.NOT_TEXT: _("Text is needed here. If it has a colon or brackets, put it in quotes."),
    ShapeCause.NOT_WHOLE: _("A whole number is needed here, not “{value}”."),
    ShapeCause.NOT_NUMBER: _("A number is needed here, not “{value}”."),
    ShapeCause.NOT_FLAG: _("Write true or false here, not “{value}”."),
    ShapeCause.NOT_LIST: _("A list is needed here. Begin each entry with a dash and a space."),
    ShapeCause.NOT_MAPPING: _(
        "Entries like “key: value”, with a space after the colon, are needed here, not “{value}”."
    ),
    ShapeCause.NOT_CHOICE: _("“{value}” does not fit here. Choose from: {known}."),
    ShapeCause.OUT_OF_RANGE: _("The number must be from {least} to {most}, not {value}."),
    ShapeCause.TOO_SMALL: _("The number must be at least {least}, not {value}."),
    ShapeCause.TOO_LARGE: _("The number must be at most {most}, not {value}."),
    ShapeCause.TEXT_TOO_SHORT: _("The text is too short. The fewest characters it can have: {least}."),
    ShapeCause.TEXT_TOO_LONG: _("The text is too long. The most characters it can have: {most}."),
    ShapeCause.TOO_FEW: _("Too few entries. There must be at least {least}."),
    ShapeCause.TOO_MANY: _("Too many entries. There can be at most {most}."),
    ShapeCause.UNFIT: _("This value does not fit: {detail}."),
}
