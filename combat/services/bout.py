"""A fight with its state, seats and open orders loaded, and the lock under which it is changed."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.db import transaction
from django.utils.functional import cached_property
from django.utils.translation import gettext as _

from combat.models import Fight, Notice, Order, Player, Seat
from combat.models.compiled import Compiled
from combat.models.fights import stored_state
from combat.services import Denied, MovedOn, notices

_fight = Compiled(lambda pk: Fight.objects.defer("setup").filter(pk=pk).select_related("campaign"))
# A row joined to it would be read from before the wait for the lock.
_locked_fight = Compiled(lambda pk: Fight.objects.defer("setup").filter(pk=pk).select_for_update(no_key=True))
_seats = Compiled(lambda fight: Seat.objects.filter(fight=fight).select_related("player"))
_orders = Compiled(lambda fight, round: Order.objects.filter(fight=fight, round=round))


class Bout:
    def __init__(self, fight: Fight) -> None:
        self.fight = fight
        self.game = fight.game
        self.notices: list[Notice] = []

    @classmethod
    def of(cls, fight_id: int, *, lock: bool = False) -> "Bout":
        fight = (_locked_fight if lock else _fight).first(fight_id)
        if fight is None:
            raise Denied(_("This fight no longer exists."))
        return cls(fight)

    @cached_property
    def state(self) -> Any:
        """With every secret in it. What is shown to anyone comes from `secrets`."""
        return self.fight.load(self.fight.state)

    @cached_property
    def seats(self) -> list[Seat]:
        seats = _seats(self.fight.pk)
        for seat in seats:
            seat.fight = self.fight
        return seats

    @cached_property
    def sent(self) -> dict[int, Order]:
        """The open round's orders, by seat number."""
        numbers = {seat.pk: seat.number for seat in self.seats}
        return {numbers[row.seat_id]: row for row in _orders(self.fight.pk, self.fight.round)}

    @cached_property
    def gms(self) -> list[Player]:
        return list(self.fight.gms.all())

    def orders(self) -> dict[int, Any]:
        return {number: self.fight.load_order(row.data) for number, row in sorted(self.sent.items())}

    def seat_of(self, player: Player | None) -> Seat | None:
        return next((seat for seat in self.seats if player and seat.player_id == player.pk), None)

    def players(self) -> list[Player]:
        return [seat.player for seat in self.seats if seat.player]

    def move_to(self, state: Any) -> None:
        if state.round != self.fight.round:
            self.__dict__.pop("sent", None)
        self.state = state
        self.fight.state = stored_state(state)
        self.fight.round = state.round
        self.fight.revision += 1

    def expect(self, revision: int) -> None:
        if revision != self.fight.revision:
            raise MovedOn(
                _(
                    "The fight has moved on since then, so nothing was changed. Look at how it stands now, and try again."
                )
            )

    def tell(
        self, player: Player | None, kind: Notice.Kind, *, starts_clock: bool = False, **facts: Any
    ) -> None:
        if player and player.chat_id and player.reachable:
            self._notice(player.chat_id, kind, facts, starts_clock)

    def tell_group(self, kind: Notice.Kind, **facts: Any) -> None:
        campaign = self.fight.campaign
        if campaign and campaign.chat_id and campaign.reachable:
            self._notice(campaign.chat_id, kind, facts, False)

    def tell_all(self, kind: Notice.Kind, **facts: Any) -> None:
        for player in self.players():
            self.tell(player, kind, **facts)
        self.tell_group(kind, **facts)

    def _notice(self, chat_id: int, kind: Notice.Kind, facts: dict[str, Any], starts_clock: bool) -> None:
        fight = self.fight
        self.notices.append(
            Notice(
                chat_id=chat_id,
                kind=kind,
                fight=fight,
                revision=fight.revision,
                facts=facts,
                starts_clock=starts_clock,
            )
        )


@contextmanager
def locked(fight_id: int, revision: int | None = None) -> Iterator[Bout]:
    """What the block changes in the fight's row, and the notices that it gives, are stored together."""
    with transaction.atomic():
        bout = Bout.of(fight_id, lock=True)
        if revision is not None:
            bout.expect(revision)
        columns = {field.attname for field in Fight._meta.concrete_fields} - {"setup"}
        before = {column: getattr(bout.fight, column) for column in columns}
        yield bout
        if changed := [column for column in columns if getattr(bout.fight, column) != before[column]]:
            bout.fight.save(update_fields=changed)
        notices.store(bout.notices)
