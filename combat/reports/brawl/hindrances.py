"""Why a step could not be done, in words that suit both a report and a preview."""

from django.utils.translation import gettext
from django.utils.translation import gettext_noop as _

from combat.engine.brawl.events import Why

_WORDING = {
    Why.NO_AP: _("not enough AP"),
    Why.NO_SP: _("not enough SP"),
    Why.TURN_OVER: _("a rest ends the turn"),
    Why.NO_WALKS: _("both walks of the turn are used"),
    Why.NO_WAY: _("there is no way through"),
    Why.ALREADY_THERE: _("already there"),
    Why.OFF_MAP: _("that cell is off the map"),
    Why.OUT_OF_REACH: _("out of reach"),
    Why.NO_LINE: _("an object is in the way"),
    Why.NO_TARGET: _("there is no target"),
    Why.TARGET_GONE: _("the target is out of action"),
    Why.NOT_ENEMY: _("that is no enemy"),
    Why.NOT_ALLY: _("that is no ally"),
    Why.ALREADY_ATTACKED: _("one enemy can be attacked only once a turn"),
    Why.NO_WEAPON: _("no unbroken weapon in hand"),
    Why.NOT_THROWABLE: _("this weapon cannot be thrown"),
    Why.NO_SPECIAL: _("this weapon has no special"),
    Why.SPECIAL_PRIMES: _("this weapon's special primes an attack and takes no target"),
    Why.SPECIAL_STRIKES: _("this weapon's special needs a target"),
    Why.WRONG_STATUS: _("this weapon does not give that status"),
    Why.ALREADY_ACTIVE: _("it is already in effect"),
    Why.NO_OBJECT: _("there is nothing to break there"),
    Why.UNBREAKABLE: _("it cannot be broken"),
    Why.NOTHING_THERE: _("there is nothing to pick up there"),
    Why.NOT_LIFTABLE: _("it cannot be lifted"),
    Why.NOT_BEAST: _("that takes Beast mode"),
    Why.HANDS_FULL: _("no room for another item"),
    Why.NO_ITEM: _("no such item at hand"),
    Why.NO_EFFECT: _("it would do nothing, so it is kept"),
    Why.NOT_KNOWN: _("the fighter does not know it"),
    Why.OTHER_MODE: _("the other mode must be switched off first"),
    Why.NO_MODE: _("no mode is on"),
    Why.LAST_HP: _("it would take the last HP"),
    Why.NOT_PRONE: _("already standing"),
    Why.NOT_BLEEDING: _("there is no bleeding"),
    Why.NOT_DOWN: _("the fighter is not down"),
    Why.ALREADY_RAISED: _("help has already come"),
    Why.NO_CONTINUES: _("no Continue is left"),
    Why.NO_GM: _("this fight has no GM to rule on it"),
    Why.NO_RULING: _("no ruling came in time"),
    Why.REFUSED: _("the GM says no"),
    Why.USED_UP: _("it works only once"),
}


def hindrance(why: Why) -> str:
    return gettext(_WORDING[why])
