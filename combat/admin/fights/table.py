"""A fight as the GM at the desk may see it. Whatever is secret comes through `secrets`."""

from functools import cached_property
from typing import Any

from django.urls import reverse

from combat.admin.games import FORMS
from combat.models import Fight, Player, Seat
from combat.reports.reporters import REPORTERS
from combat.reports.words import language
from combat.services import secrets
from combat.services.bout import Bout


class Table:
    def __init__(self, fight: Fight, gm: Player) -> None:
        self.fight, self.gm, self.bout = fight, gm, Bout(fight)
        self.game, self.reporter = fight.game, REPORTERS[fight.system]
        self.steering = FORMS[fight.system].steering

    @cached_property
    def trusted(self) -> bool:
        return secrets.is_trusted(self.fight, self.gm)

    @cached_property
    def has_fought(self) -> bool:
        return secrets.has_fought(self.fight, self.gm)

    @cached_property
    def view(self) -> Any:
        return secrets.gms_view(self.bout, self.gm)

    @cached_property
    def requests(self) -> dict[int, tuple[str, ...]]:
        return secrets.requests(self.bout, self.gm)

    @cached_property
    def orders(self) -> dict[int, Any]:
        rows = secrets.gms_orders(self.bout, self.gm)
        return {number: self.fight.load_order(row.data) for number, row in rows.items()}

    @property
    def viewer(self) -> Player | None:
        """At the desk, a GM who plays is only the public."""
        return self.gm if self.trusted else None

    def sides(self) -> dict[str, str]:
        return {fighter.side: self.reporter.side(self.view, fighter.side) for fighter in self.view.fighters}

    def seen_by(self, seat: Seat) -> Any:
        return self.game.view(self.view, seat.number)

    def write(self, seat: Seat, order: Any) -> str:
        return self.game.write(self.seen_by(seat), seat.number, order, language())

    def url(self, page: str = "change") -> str:
        return reverse(f"admin:combat_fight_{page}", args=[self.fight.pk])
