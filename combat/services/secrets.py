"""The one gate for what a viewer may see. A viewer of None is the public."""

from typing import Any

from django.conf import settings
from django.db.models import Exists, F, OuterRef, Q, QuerySet

from combat.models import Encounter, Fight, Intervention, Order, Player, Round, Seat
from combat.reports.reporter import Played
from combat.reports.reporters import REPORTERS
from combat.services import orders
from combat.services.bout import Bout


def is_trusted(fight: Fight, viewer: Player | None) -> bool:
    return viewer is not None and trusting(viewer).filter(pk=fight.pk).exists()


def trusting(viewer: Player) -> QuerySet[Fight]:
    """Only a GM whom a fight has announced, and who never had a fighter in it, sees its secrets."""
    return Fight.objects.filter(gms=viewer).exclude(seats__player=viewer).exclude(past_players=viewer)


def has_fought(fight: Fight, player: Player) -> bool:
    return fight.seats.filter(player=player).exists() or fight.past_players.filter(pk=player.pk).exists()


def has_been_gm(fight: Fight) -> Q:
    """Players who have seen its secrets, whether or not they are GMs still."""
    return Q(pk__in=fight.gms.all()) | Q(pk__in=fight.past_gms.all())


def sealed_encounters(gm: Player) -> QuerySet[Encounter]:
    """Those that hide something from him just now, as he has a fighter in them."""
    his = Fight.objects.filter(Q(seats__player=gm) | Q(past_players=gm), ended_at=None)
    return Encounter.objects.filter(fights__in=his)


def may_repeat_preparation(fight: Fight, seat: Seat) -> bool:
    """Not while a GM is up against it elsewhere: he could start a fight and play its round 0 just to read it."""
    elsewhere = Fight.objects.filter(ended_at=None, seats__character=seat.character_id or 0).exclude(
        pk=fight.pk
    )
    rivals = Q(seats__fight__in=elsewhere) | Q(pk__in=elsewhere.values("past_players"))
    gms = Q(campaigns_run=fight.campaign_id or 0) | Q(chat_id__in=settings.OWNERS)
    return not Player.objects.filter(rivals, gms).exclude(pk=seat.player_id or 0).exists()


def holds_a_rivals_preparation(fight: Fight, gm: Player) -> bool:
    """Players reuse their loadouts, so this fight's may be what he is up against in another."""
    his = Fight.objects.filter(Q(seats__player=gm) | Q(past_players=gm), ended_at=None, orders__round=0)
    return fight.orders.filter(round=0, seat__character__seats__fight__in=his).exists()


def view(bout: Bout, viewer: Player | None, state: Any = None) -> Any:
    """The present state, or an earlier one, as a player or the public knows it."""
    seat = bout.seat_of(viewer)
    state = bout.state if state is None else state
    # A fighter who was added later was only a spectator of this state.
    return bout.game.view(state, seat.number if seat and seat.number < len(state.fighters) else None)


def played(bout: Bout, viewer: Player | None, step: Round | Intervention) -> Played:
    """A stored round, or a GM's edit."""
    before, events, after = (
        (step.before, step.events, step.after)
        if isinstance(step, Round)
        else (step.facts["before"], step.facts["events"], step.facts["after"])
    )
    fight = bout.fight
    return Played(
        view(bout, viewer, fight.load(before)),
        fight.load_events(events),
        view(bout, viewer, fight.load(after)),
    )


def open_orders(bout: Bout, viewer: Player | None) -> dict[int, Any]:
    """The open round's orders that he may see, by seat number."""
    if seat := bout.seat_of(viewer):
        return {
            number: order
            for number, order in bout.orders().items()
            if seat.number in (number, *bout.game.confidants(bout.state, number))
        }
    return bout.orders() if is_trusted(bout.fight, viewer) else {}


def past_orders(bout: Bout, viewer: Player | None, round: int) -> dict[int, Any]:
    """A played round's orders are public as far as it showed them. Preparation stays secret for good."""
    fight, seat = bout.fight, bout.seat_of(viewer)
    if (step := fight.rounds.filter(number=round).first()) is None:
        return {}
    rows = fight.orders.filter(round=round).values_list("seat__number", "data")
    whole = {number: fight.load_order(data) for number, data in rows}
    # What a fall cut off would tell of a combo that is still secret.
    if (round and (fight.ended_at or not bout.game.best_reply)) or is_trusted(fight, viewer):
        return whole
    shown = REPORTERS[fight.system].seen(played(bout, viewer, step)) if round else {}
    own = {number: order for number, order in whole.items() if seat and number == seat.number}
    return {number: order for number, order in shown.items() if number in whole} | own


def gms_view(bout: Bout, gm: Player) -> Any:
    """The whole state for a trusted GM. Any other steers by what the public knows."""
    return bout.state if is_trusted(bout.fight, gm) else view(bout, None)


def gms_orders(bout: Bout, gm: Player) -> dict[int, Order]:
    """The open round's rows, with their authors and rulings."""
    return bout.sent if is_trusted(bout.fight, gm) else {}


def requests(bout: Bout, viewer: Player | None) -> dict[int, tuple[str, ...]]:
    return orders.requests(bout) if not bout.state.ending and is_trusted(bout.fight, viewer) else {}


def order_rows(viewer: Player) -> Q:
    """The stored orders that a GM's desk may show him: the played ones, and all in the fights that trust him."""
    trusted = Exists(trusting(viewer).filter(pk=OuterRef("fight")))
    return Q(round__gt=0, round__lt=F("fight__round")) | Q(trusted)


def acts(fight: Fight, viewer: Player | None) -> QuerySet[Intervention]:
    """A ruling is announced only by its round's report, since it gives away that there was a request."""
    logged = fight.interventions.select_related("gm")
    if is_trusted(fight, viewer):
        return logged
    rulings = Q(kind__in=[Intervention.Kind.RULING, Intervention.Kind.UNRULE])
    return logged.exclude(rulings & (Q(round__gte=fight.round) | Q(undone=True)))


def published_seed(fight: Fight) -> str | None:
    return fight.seed if fight.stage == Fight.Stage.ENDED else None
