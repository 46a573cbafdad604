"""Why a brawl's order, or a tapped button, was not accepted."""

from django.utils.translation import gettext_noop as _

from combat.engine.brawl.checking import Fault
from combat.engine.brawl.menus.drafts import Tap
from combat.engine.refusals import Cause

WORDING: dict[Cause, str] = {
    Fault.NOT_IN_FIGHT: _("{name} is no longer in this fight, and cannot be given an order."),
    Fault.TOO_MANY_STEPS: _("An order has at most {most} steps. Leave some out."),
    Fault.UNKNOWN: _("Step {step} names someone or something that is not in this fight. Write it anew."),
    Fault.OFF_MAP: _("Step {step}: {cell} is off the map, which runs from A1 to {corner}."),
    Fault.BAD_PREFERENCE: _(
        "A preference names a cell, a distance or a status that this fight does not have. Leave it out."
    ),
    Fault.OVER_AP: _(
        "Not enough AP: step {step} costs {cost}, and by then you have {left} of your {ap}. Leave a step out."
    ),
    Fault.OVER_SP: _(
        "Not enough SP: step {step} costs {cost}, and by then you have {left}. A rest gives 1 SP back."
    ),
    Fault.AFTER_THE_END: _(
        "Step {step} comes after your turn is over. Resting, waiting or yielding must come last."
    ),
    Fault.CANNOT_RETURN: _("You are down and have no Continue left, so you can only wait."),
    Fault.NOT_KNOWN: _("Step {step}: your fighter does not know “{skill}”. Choose something else."),
    Fault.NO_GM: _("Step {step} needs a GM's ruling, and this fight has no GM. Leave it out."),
    Fault.NOT_ENEMY: _("Step {step}: {name} is on your side. Name an enemy."),
    Fault.NOT_ALLY: _("Step {step} is for an ally, and {name} is not one. Name someone else on your side."),
    Fault.NO_OBJECT: _(
        "Step {step}: there is nothing to smash on {cell}. To attack a fighter, give the name."
    ),
    Fault.UNBREAKABLE: _("Step {step}: what stands on {cell} cannot be broken. Go round it."),
    Fault.NO_ITEM: _("Step {step}: you have no “{item}” to use. Pick one up first."),
    Fault.NO_WEAPON: _("Step {step} needs a weapon, and you have none. Pick one up first."),
    Fault.NOT_THROWABLE: _("Step {step}: “{weapon}” cannot be thrown. Attack with it instead."),
    Fault.NO_SPECIAL: _("Step {step}: “{weapon}” has no special. Make an ordinary attack."),
    Fault.SPECIAL_PRIMES: _(
        "Step {step}: the special of “{weapon}” primes your next attack. Give it no target, then attack."
    ),
    Fault.SPECIAL_STRIKES: _("Step {step}: the special of “{weapon}” is an attack. Name its target."),
    Fault.WRONG_STATUS: _(
        "Step {step}: “{weapon}” does not let you choose that status. It offers: {statuses}."
    ),
    Tap.NO_SUCH_BUTTON: _("That button no longer works. Choose from the latest ones."),
    Tap.NOT_NOW: _(
        "That cannot be done from here with the points you have left. Go back, or try another thing."
    ),
    Tap.NO_TEXT: _("There are no words in that. Send some text, or go back."),
    Tap.TEXT_TOO_LONG: _(
        "That is too long: there is room for {most} characters, and it has {length}. Shorten it."
    ),
    Tap.TOO_MANY_WORDS: _("Your AP are enough for {most} words, and that has {words}. Say it shorter."),
}
