from django.utils.translation import gettext_noop

from combat.engine.duel.menus.pages import MenuFault
from combat.engine.refusals import Cause

WORDING: dict[Cause, str] = {
    MenuFault.NO_SUCH_BUTTON: gettext_noop("That button no longer applies. Choose from the newest ones."),
    MenuFault.NOTHING_TYPED: gettext_noop("There is no text here. Type a few words, or go back."),
}
