"""The common rulings on an interaction, as a GM picks them by buttons."""

from django.utils.translation import gettext as _

from combat.engine.duel.state import State
from combat.engine.game import Data
from combat.reports.duel import terms
from combat.reports.reporter import Point
from combat.reports.words import signed


def quick_rulings(view: State, seat: int) -> list[Point]:
    shock, distance = _("shock {shock}"), _("distance {distance}")
    effects: list[tuple[str, Data]] = [
        *((f"−{damage} HP", {"damage": damage}) for damage in (1, 2, 3)),
        *((shock.format(shock=ticks), {"shock": ticks}) for ticks in (2, 4)),
        (_("a fall"), {"fall": True}),
        *((distance.format(distance=signed(by)), {"distance_by": by}) for by in (-3, 3)),
    ]
    return [
        Point(_("Or pick what it does to the opponent:"), effects),
        Point(
            _("How long does it take?"), [(terms.ticks(time), {"time": time}) for time in (1, 2, 3, 4, 6, 8)]
        ),
    ]
