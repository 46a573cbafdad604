from django.utils.translation import gettext_noop

from combat.engine.brawl.downtime import Hitch
from combat.engine.refusals import Cause

WORDING: dict[Cause, str] = {
    Hitch.NOT_CARRIED: gettext_noop("You do not carry this: {thing}. See /gear."),
    Hitch.NOT_USABLE: gettext_noop("{thing} is a weapon. Between fights you can only give it or drop it."),
    Hitch.NO_USE_NOW: gettext_noop("{thing}: this would do nothing now, so you keep it."),
    Hitch.ALREADY_ARMED: gettext_noop(
        "That character has a weapon already, and must give it away or drop it first."
    ),
    Hitch.BAG_FULL: gettext_noop(
        "That character has no room: {most} items is the limit. One must be used, given away or "
        "dropped first."
    ),
}
