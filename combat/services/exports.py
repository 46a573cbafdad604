"""A stored fight as a fight file."""

from typing import cast

from django.utils.translation import gettext as _
from msgspec.structs import replace

from combat.engine.dice import SeededDice, seed_hash
from combat.engine.game import Data, Language
from combat.fightfile.record import Record
from combat.fightfile.writing import write
from combat.models import Fight, Intervention, Player, Round
from combat.services import Denied, secrets
from combat.services.bout import Bout

Kind = Intervention.Kind


def fight_file(fight_id: int, viewer: Player | None) -> str:
    """Loadouts only for its trusted GM; no open order for anyone; and before the end, dice but no seed."""
    bout = Bout.of(fight_id)
    fight, language = bout.fight, cast(Language, bout.fight.language)
    trusted, seed = secrets.is_trusted(fight, viewer), secrets.published_seed(fight)
    if not trusted and not seed:
        raise Denied(_("Until a fight ends, only its announced GM can export it."))
    rounds = list(fight.rounds.order_by("number"))
    first = _first_state(fight, rounds)
    if first["round"] == 0:
        raise Denied(_("No round has been played yet."))
    fought = [round for round in rounds if round.number]
    texts, rulings = _orders(bout, fought)
    record = Record(
        system=fight.system,
        head=bout.game.export_setup(fight.setup, fight.load(first), language, secrets=trusted),
        seed_hash=seed_hash(fight.first_seed),
        rounds=texts,
        rulings=rulings,
        edits=[_edit(act) for act in fight.interventions.filter(undone=False) if _is_carried(act)],
    )
    seeds = [fight.first_seed, *(round.seed for round in fought)]
    if not bout.game.rolls_dice(bout.state):
        return write(replace(record, seed_hash=None))
    if seed:
        reseeds = {now.number: now.seed for now, was in zip(fought, seeds, strict=False) if now.seed != was}
        return write(replace(record, seed=fight.first_seed, reseeds=reseeds))
    # A round's lot is drawn as the one before it resolves.
    names = [seat.name for seat in bout.seats]
    lots = {number: SeededDice(used).draw_lots(number, names) for number, used in enumerate(seeds, 1)}
    return write(replace(record, dice=[die for round in fought for die in round.dice], lots=lots))


def _orders(bout: Bout, rounds: list[Round]) -> tuple[list[dict[str, str]], list[Data]]:
    fight, rulings = bout.fight, []
    states = {round.number: fight.load(round.before) for round in rounds}
    texts: dict[int, dict[str, str]] = {number: {} for number in states}
    for row in fight.orders.filter(round__in=states).select_related("seat").order_by("round", "seat__number"):
        seat, order = row.seat, fight.load_order(row.data)
        view = bout.game.view(states[row.round], seat.number)
        texts[row.round][seat.name] = bout.game.write(
            view, seat.number, order, cast(Language, fight.language)
        )
        rulings += [{"round": row.round, "fighter": seat.name, **ruling} for ruling in row.rulings]
    return list(texts.values()), rulings


def _first_state(fight: Fight, rounds: list[Round]) -> Data:
    """As round 1 opened, before any edit."""
    if edit := fight.interventions.filter(kind=Kind.EDIT, undone=False, round=1).first():
        return cast(Data, edit.facts["before"])
    return cast(Data, next((round.before for round in rounds if round.number), fight.state))


def _is_carried(act: Intervention) -> bool:
    """An edit made during preparation is part of the first state already."""
    return act.kind == Kind.NARRATE or (act.kind == Kind.EDIT and act.round > 0)


def _edit(act: Intervention) -> Data:
    if act.kind == Kind.NARRATE:
        return {"round": max(act.round, 1), "narration": act.facts["text"]}
    return {"round": act.round, **act.facts["change"]}
