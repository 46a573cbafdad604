"""The duel's properties, actions and terms: what the book says, and what we ruled where it is silent."""

from typing import NamedTuple

from django.utils.translation import gettext_noop as _
from msgspec.structs import replace

from combat.engine.duel.content import (
    BOOK,
    FARTHEST,
    GENERAL_ACTIONS,
    LINES,
    MOVES_KNOWN,
    NEAREST,
    PROPERTIES,
)
from combat.engine.duel.orders import DODGE_TIME, RETREAT_TIME, STANCE_TIME
from combat.engine.duel.state import Options
from combat.engine.game import Names


class Entry(NamedTuple):
    names: Names
    book: str = ""
    ours: str = ""


NUMBERS = {
    "dodge": DODGE_TIME,
    "retreat": RETREAT_TIME,
    "stance": STANCE_TIME,
    "nearest": NEAREST,
    "farthest": FARTHEST,
    "moves": MOVES_KNOWN,
    "hp": BOOK.arenas["field"].hp,
    "distance": BOOK.arenas["field"].distance,
    "misses": Options().miss_limit,
    "rounds": Options().round_limit,
}

PROPERTY_ENTRIES = {
    "piercing": Entry(
        PROPERTIES["piercing"],
        _("The blow goes through a block. It can still be dodged."),
    ),
    "unstoppable": Entry(
        PROPERTIES["unstoppable"],
        _("Shock taken during the move does not delay it, but waits for the next move."),
        _("If its maker is swept meanwhile, the move lands first and the fall comes after."),
    ),
    "evades": Entry(
        PROPERTIES["evades"],
        _("While the move lasts, blows along the listed lines miss its maker."),
        _("That includes stepping in and any delay from shock."),
    ),
    "sweep": Entry(
        PROPERTIES["sweep"],
        _(
            "The victim falls and loses the rest of the combo, gets up in {stance} ticks plus "
            "waiting shock, then does the closing action."
        ),
        _("Only a blow that lands knocks down. The victim keeps the same stance."),
    ),
    "knockback": Entry(
        PROPERTIES["knockback"],
        _("If the blow lands or is blocked, the distance becomes the given number."),
        _("The GM may have the distance grow by that number instead."),
    ),
    "block_break": Entry(
        PROPERTIES["block_break"],
        _("A blow into a block ends its protection. The blocker still waits out the declared time."),
        _("The breaking blow is itself blocked; the guard is open from the next tick."),
    ),
}

ACTION_ENTRIES = {
    "close": Entry(
        replace(GENERAL_ACTIONS["close"], also=("close", "сближение")),
        _("Each tick takes 1 off the distance."),
        _("It takes its whole time even when you can get no nearer."),
    ),
    "retreat": Entry(
        replace(GENERAL_ACTIONS["retreat"], also=("отход", "разрыв дистанции")),
        _("Every {retreat} ticks add 1 to the distance."),
        _("It takes its whole time even when you can get no farther."),
    ),
    "block": Entry(
        GENERAL_ACTIONS["block"],
        _("For as many ticks as you name, or to the round's end, it stops all but piercing blows."),
        _("A block for 5 stops a blow at tick 5. A block to the round's end can only close an order."),
    ),
    "dodge": Entry(
        GENERAL_ACTIONS["dodge"],
        _(
            "It takes {dodge} ticks, and blows along one line miss you until your next move ends. "
            "It stops early if that move evades the opposite line."
        ),
        _("The opposites are high and low, left and right. A fall ends a dodge."),
    ),
    "stance": Entry(
        GENERAL_ACTIONS["stance"],
        _("It takes {stance} ticks and can only open an order."),
        _("If you name no stance, it is the one that your next move needs."),
    ),
    "interact": Entry(
        GENERAL_ACTIONS["interact"],
        _("Anything that you do with the surroundings. The GM decides its time and effect."),
        _("It can be neither blocked nor dodged. An arena's own interactions need no GM."),
    ),
}

TERMS = {
    "duel": Entry(
        Names("Duel", "Дуэль"),
        _(
            "Two fighters, {moves} moves each, and no dice. Each round both send a secret order, "
            "and the two run on one timeline."
        ),
        _("After {rounds} rounds the one with more HP wins."),
    ),
    "stances": Entry(
        Names("Stance", "Стойка"),
        _("There are three: 1 left, 2 right, 3 back. A move starts in one stance and ends in one."),
        _("You choose your first with your loadout. A move that misses still changes your stance."),
    ),
    "move": Entry(
        Names("Move", "Приём", ("удар", "blow")),
        _(
            "A blow with its own stances, time, distance, damage, shock and line. A character knows"
            " {moves}, and they are public."
        ),
    ),
    "loadout": Entry(
        Names("Loadout", "Заготовка"),
        _("Your secret preparation for one fight: for each stance, a combo and an alternative move."),
        _("A stance may be left empty. If you are late, you get your last loadout or a suggested one."),
    ),
    "combo": Entry(
        Names("Combo", "Комбо", ("связка", "комба")),
        _("A chain of moves, none repeated, each starting in the stance in which the last one ended."),
        _(
            "It may be as short as you like. You may order any unbroken part of it that starts in "
            "your stance."
        ),
    ),
    "alternative": Entry(
        Names("Alternative", "Альтернативный приём", ("альтернатива",)),
        _("A single move that you may order in place of the stance's combo."),
    ),
    "order": Entry(
        Names("Order", "Заявка"),
        _(
            "What you do in a round: part of a combo or an alternative, with a general action "
            "before and after if you wish."
        ),
        _("General actions alone are an order too."),
    ),
    "tick": Entry(
        Names("Tick", "Такт", ("время", "time", "timeline", "таймлайн")),
        _("The unit of time. Both orders start at 0, and a blow lands when its move's time is up."),
        _("Footwork comes first in a tick. Blows on one tick both land."),
    ),
    "distance": Entry(
        Names("Distance", "Дистанция", ("reach", "halved", "вполсилы")),
        _("Beyond its distance a blow misses. Any nearer, its damage and shock are halved, rounded up."),
        _(
            "It starts at {distance} and stays within {nearest} to {farthest}. A first move begun "
            "out of reach is halved too."
        ),
    ),
    "step_in": Entry(
        Names("Stepping in", "Подшаг"),
        _("Within a combo you close to each move's distance by yourself, at one tick a step."),
        _("An order's first move never does."),
    ),
    "damage": Entry(
        Names("Damage", "Урон", ("HP", "хиты", "knockout", "нокаут")),
        _("The HP that a blow takes off."),
        _("Fighters start with {hp} HP, and 0 is a knockout. If both drop on one tick, it is a draw."),
    ),
    "shock": Entry(
        Names("Shock", "Шок"),
        _("The ticks by which a blow delays its victim's move."),
        _(
            "It lengthens a move under way, or waits as a pause before the next. It never delays a "
            "general action, and ends with the round."
        ),
    ),
    "line": Entry(
        Names(
            "Line of attack",
            "Направление",
            ("line", *(name for n in LINES.values() for name in (n.en, n.ru))),
        ),
        _(
            "Where a blow comes from: high, low, straight, left or right. Dodges and evasion work "
            "against lines."
        ),
    ),
    "arena": Entry(
        Names("Arena", "Арена"),
        _("The GM describes the place of the fight and may set its restrictions."),
        _("An arena can change moves' numbers, forbid actions and offer ready interactions."),
    ),
    "disturbance": Entry(
        Names("Random disturbance", "Случайные возмущения", ("disturbance", "возмущение")),
        _("The GM may add a little chance, so that one trick does not always win."),
        _(
            "It is off unless the GM turns it on. Then a move may take a tick more or less, and the"
            " report says so."
        ),
    ),
    "deadline": Entry(
        Names("Deadline", "Срок", ("missed deadline", "пропущенный срок")),
        ours=_(
            "With no order in time you block, unless you left a standing order. Missing {misses} in"
            " a row loses the fight."
        ),
    ),
}

# What the book's moves and styles look like.
SKETCHES = {
    "jab": _("A quick straight punch with the lead hand."),
    "hook": _("A swinging punch from the side."),
    "low_kick": _("A chopping kick to the thigh."),
    "mawashi": _("A long roundhouse kick to the head."),
    "front_kick": _("A heavy kick straight up at the chin."),
    "jump_kick": _("A feint with one leg, then a leaping kick with the other."),
    "yoko_geri": _("A thrusting side kick."),
    "shuto_uke": _("A knife hand that sweeps the guard aside."),
    "side_elbow": _("A turning elbow at point-blank range."),
    "backfist": _("A spinning blow with the back of the fist."),
    "ushiro_geri": _("A heel driven straight back."),
    "sweep": _("A low spin that takes the legs away."),
    "boxing": _("Quick hands: hard to bring into range, hard to stop once there."),
    "taekwondo": _("Slow, heavy kicks from afar: two can end a fight."),
    "muay_thai": _("An answer at every distance, block breaks and long combos."),
}
