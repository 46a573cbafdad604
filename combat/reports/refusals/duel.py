"""Why the duel refuses an order, a set-up, a campaign's content or a GM's change."""

from django.utils.translation import gettext_noop

from combat.engine.duel.checking import Fault
from combat.engine.duel.setup.gm import GmFault
from combat.engine.duel.setup.start import SetupFault
from combat.engine.duel.setup.tables import TableFault
from combat.engine.refusals import Cause

WORDING: dict[Cause, str] = {
    Fault.FIGHT_OVER: gettext_noop("This duel is already over."),
    Fault.LOADOUT_FIRST: gettext_noop(
        "The duel has not begun yet. First send a loadout and a starting stance."
    ),
    Fault.LOADOUT_FIXED: gettext_noop(
        "The duel has begun, so the loadout can no longer be changed. Send an order for this round."
    ),
    Fault.EMPTY_LOADOUT: gettext_noop("The loadout has no moves. Give a combo for at least one stance."),
    Fault.EMPTY_ORDER: gettext_noop("The order is empty. Name at least one move or general action."),
    Fault.ACTION_AMID_MOVES: gettext_noop(
        "A general action cannot stand between moves. Put it before them or after them."
    ),
    Fault.TOO_MANY_ACTIONS: gettext_noop(
        "An order has room for one general action before the moves and one after them. Remove the rest."
    ),
    Fault.STANCE_CHANGE_NOT_FIRST: gettext_noop(
        "A stance change can only open an order. Put it first, or leave it for the next round."
    ),
    Fault.OPEN_BLOCK_NOT_LAST: gettext_noop(
        "Nothing can follow a block until the round ends. Put it last, or give it a length: “block 5”."
    ),
    Fault.STANCE_NOT_NAMED: gettext_noop("Say which stance to change to: 1, 2 or 3."),
    Fault.NO_SUCH_STANCE: gettext_noop("Choose one of the three stances: 1 (left), 2 (right) or 3 (back)."),
    Fault.STEPS_OUT_OF_RANGE: gettext_noop("You can close in or retreat by 1 to {most}."),
    Fault.BLOCK_OUT_OF_RANGE: gettext_noop("A block lasts 1 to {most} ticks, or until the round ends."),
    Fault.LINE_TOO_LONG: gettext_noop(
        "An order's role-play and interactions can have {most} characters in all. Shorten them."
    ),
    Fault.MOVE_NOT_KNOWN: gettext_noop("The fighter does not know “{move}”. Known moves: {known}."),
    Fault.WRONG_STANCE: gettext_noop("“{move}” starts in stance {needs}, not in stance {stance}."),
    Fault.BROKEN_LINK: gettext_noop(
        "“{move}” cannot follow “{after}”, which ends in stance {stance}: it starts in stance {needs}."
    ),
    Fault.MOVE_REPEATED: gettext_noop("“{move}” comes twice. No move may repeat within a combo. Remove one."),
    Fault.NOT_IN_LOADOUT: gettext_noop("Your loadout does not have “{move}” for stance {stance}."),
    Fault.NOT_NEXT_IN_COMBO: gettext_noop(
        "In your combo “{after}” is followed by “{expected}”, not by “{move}”. Links cannot be skipped."
    ),
    Fault.COMBO_ENDS: gettext_noop(
        "Your combo for stance {stance} ends with “{after}”, so “{move}” cannot follow."
    ),
    Fault.ALTERNATIVE_STANDS_ALONE: gettext_noop(
        "“{move}” is this stance's alternative, so no other move can follow it."
    ),
    Fault.FORBIDDEN: gettext_noop("The arena forbids this: {action}. Choose something else."),
    Fault.DODGE_FORBIDDEN: gettext_noop(
        "The arena forbids a dodge against this line: {line}. Choose another line, or block."
    ),
    Fault.NO_GM: gettext_noop(
        "This duel has no GM to rule on an interaction in your own words. Ready interactions here: "
        "{possible}."
    ),
    Fault.EMPTY_INTERACTION: gettext_noop("Say what you do with the surroundings."),
    Fault.INTERACTION_GONE: gettext_noop(
        "That interaction is not possible now. Ready interactions here: {possible}."
    ),
    TableFault.NOT_SEVEN_MOVES: gettext_noop(
        "A duellist knows exactly {needed} moves, and this list has {count}. Add or remove some."
    ),
    TableFault.MOVE_LISTED_TWICE: gettext_noop(
        "“{move}” is listed twice. A duellist's moves must all be different."
    ),
    TableFault.NO_SUCH_STANCE: gettext_noop(
        "“{stance}” is not a stance. Write 1 (left), 2 (right) or 3 (back)."
    ),
    TableFault.NAME_TAKEN: gettext_noop(
        "The name “{name}” already means something else in the duel. Choose another."
    ),
    TableFault.RANGE_REVERSED: gettext_noop(
        "The nearest distance ({nearest}) cannot be greater than the farthest ({farthest})."
    ),
    TableFault.DISTANCE_OUTSIDE_ARENA: gettext_noop(
        "In this arena the distance must be from {nearest} to {farthest}."
    ),
    TableFault.NO_SUCH_RULE: gettext_noop(
        "There is no arena rule “{rule}” to lift. These can be lifted: {known}."
    ),
    SetupFault.NOT_TWO_FIGHTERS: gettext_noop("A duel needs exactly two fighters, and this one has {count}."),
    SetupFault.NO_STARTING_STANCE: gettext_noop(
        "The fighter needs a starting stance. Add “stance: 1”, 2 or 3."
    ),
    SetupFault.NOT_A_LOADOUT: gettext_noop(
        "This is not a loadout. Write a line for each stance, like “1. Jab - Hook”."
    ),
    GmFault.NOTHING_TO_RULE_ON: gettext_noop("This order has no interaction that waits for a ruling."),
    GmFault.EMPTY_EDIT: gettext_noop(
        "Say what to change: hp, stance, distance, put_on, lift, remove or end."
    ),
    GmFault.FIGHTER_NOT_NAMED: gettext_noop("Say whose HP or stance to change: add “fighter” with a name."),
    GmFault.STANCE_STILL_SECRET: gettext_noop(
        "The fighters are still choosing their stances. Change one when round 1 opens."
    ),
}
