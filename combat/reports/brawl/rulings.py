"""The common rulings on a stunt or an interaction, as a GM picks them by buttons."""

from django.utils.translation import gettext as _

from combat.engine.brawl.board import distance
from combat.engine.brawl.orders import Seat
from combat.engine.brawl.state import State
from combat.engine.game import Data
from combat.reports.brawl import naming
from combat.reports.reporter import Point

STATUSES = ("prone", "stunned", "shocked", "frightened", "inspired")


def quick_rulings(view: State, seat: Seat) -> list[Point]:
    doer = view.fighters[seat]
    effects: list[tuple[str, Data]] = [
        *((f"−{damage} HP", {"damage": damage}) for damage in (1, 2, 3)),
        ("+2 HP", {"heal": 2}),
        *((naming.status(view.rules.content, id), {"status": id}) for id in STATUSES),
    ]
    # The nearest enemy comes first.
    targets = sorted(
        (fighter for fighter in view.fighters if fighter.up or fighter is doer),
        key=lambda fighter: (fighter.side == doer.side, distance(fighter.at, doer.at)),
    )
    rolls: list[tuple[str, Data]] = [(stat.upper(), {"roll": stat}) for stat in ("hot", "cool", "style")]
    return [
        Point(_("Or pick an effect:"), effects),
        Point(_("On whom?"), [(fighter.name, {"who": fighter.name}) for fighter in targets]),
        Point(_("What must be rolled for it to work?"), [*rolls, (_("No roll"), {})]),
    ]
