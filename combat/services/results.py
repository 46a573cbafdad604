"""What a finished fight leaves behind: records, ratings, gear and Continues; and taking it back."""

from typing import get_args

from django.db.models import Count, Q, QuerySet, Sum
from django.utils import timezone
from django.utils.translation import gettext as _

from combat.engine.game import Level
from combat.models import Campaign, Character, Fight, Player, Seat
from combat.services import Denied, clock
from combat.services.bout import Bout

FIRST_RATING = 1000
RATING_STEP = 32
SCORES = {Seat.Result.WON.value: 1.0, Seat.Result.DRAWN.value: 0.5, Seat.Result.LOST.value: 0.0}
LEFT_BEHIND = ["awaited", "result", "rating_change", "sheet_before"]


def finish(bout: Bout) -> None:
    fight = bout.fight
    fight.stage, fight.ended_at = Fight.Stage.ENDED, timezone.now()
    clock.stop(fight)
    for seat in bout.seats:
        seat.awaited = False
        seat.result = _result(bout, seat)
        if fight.lasting and seat.character:
            _carry_over(bout, seat, seat.character)
    if fight.campaign and len(bout.seats) == len(bout.players()) == 2 and bout.seats[0].result:
        _rate(fight.campaign, fight.system, *bout.seats)
    Seat.objects.bulk_update(bout.seats, LEFT_BEHIND)


def _result(bout: Bout, seat: Seat) -> str:
    ending = bout.state.ending
    if ending.winner is None:
        return "" if ending.reason in ("abandoned", "gm") else Seat.Result.DRAWN
    return Seat.Result.WON if bout.state.fighters[seat.number].side == ending.winner else Seat.Result.LOST


def _carry_over(bout: Bout, seat: Seat, character: Character) -> None:
    seat.sheet_before = {"sheet": character.sheet, "status": character.status}
    sheet = bout.game.sheet_after(bout.state, seat.number, character.sheet)
    if sheet is None:
        character.status = Character.Status.GAME_OVER
    else:
        character.sheet = sheet
    character.save(update_fields=["sheet", "status"])


def _rate(campaign: Campaign, system: str, one: Seat, other: Seat) -> None:
    if one.result == other.result != Seat.Result.DRAWN:
        return
    table = ratings(campaign, system).filter(pk__in=[one.player_id or 0, other.player_id or 0])
    points = dict(table.values_list("pk", "points"))  # type: ignore[misc]
    lead = points.get(one.player_id, FIRST_RATING) - points.get(other.player_id, FIRST_RATING)
    expected = 1 / (1 + 10 ** (-lead / 400))
    one.rating_change = round(RATING_STEP * (SCORES[one.result] - expected))
    other.rating_change = -one.rating_change


def ratings(campaign: Campaign, system: str) -> QuerySet[Player]:
    """Players of the campaign's one-on-one fights by Elo, with `points`, `wins` and `losses`."""
    rated = Player.objects.filter(
        seats__fight__campaign=campaign, seats__fight__system=system, seats__rating_change__isnull=False
    )
    return rated.annotate(
        points=Sum("seats__rating_change") + FIRST_RATING,
        wins=Count("seats", filter=Q(seats__result=Seat.Result.WON)),
        losses=Count("seats", filter=Q(seats__result=Seat.Result.LOST)),
    ).order_by("-points", "pk")


def record(character: Character, *, sparring: bool = False) -> dict[str, int]:
    """Wins, losses and draws, by `Seat.Result`, his copies' included."""
    seats = Seat.objects.filter(character__in=[character, *character.copies.all()]).exclude(result="")
    against_computer = Q(fight__campaign=None, fight__offer_id__in=get_args(Level))
    seats = seats.filter(against_computer if sparring else ~against_computer)
    return dict.fromkeys(SCORES, 0) | dict(seats.order_by().values_list("result").annotate(Count("pk")))


def take_back(bout: Bout) -> None:
    fight = bout.fight
    for seat in bout.seats:
        if seat.sheet_before and seat.character:
            if seat.character.seats.filter(fight__lasting=True, pk__gt=seat.pk).exists():
                raise Denied(
                    _("{name} has fought since, so this fight cannot be undone.").format(name=seat.name)
                )
            sheet = seat.sheet_before["sheet"]
            if seat.character.sheet != (bout.game.sheet_after(bout.state, seat.number, sheet) or sheet):
                raise Denied(
                    _("This sheet has changed since the fight, and an undo would lose that: {name}.").format(
                        name=seat.name
                    )
                )
            Character.objects.filter(pk=seat.character.pk).update(**seat.sheet_before)
        seat.result, seat.rating_change, seat.sheet_before = "", None, None
    Seat.objects.bulk_update(bout.seats, LEFT_BEHIND)
    fight.ended_at = None
