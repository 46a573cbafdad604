"""A stored fight as a fight file, and as text for a forum."""

from textwrap import indent
from typing import Any, cast

from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _
from django.utils.translation import override, pgettext
from msgspec.structs import replace

from combat.engine.dice import SeededDice, seed_hash
from combat.engine.game import Data, Language
from combat.fightfile.record import Record
from combat.fightfile.replay import Step
from combat.fightfile.writing import dumped, write
from combat.models import Fight, Intervention, Lot, Player, Round
from combat.reports.interventions import intervention
from combat.reports.transcript import forum_post
from combat.reports.words import plain
from combat.services import Denied, secrets
from combat.services.bout import Bout, locked

Kind = Intervention.Kind


def fight_file(fight_id: int, viewer: Player | None) -> str:
    """Loadouts only for its trusted GM; no open order for anyone; and before the end, dice but no seed."""
    # Locked, or an undo and a new round in between would put the running seed among the published ones.
    with locked(fight_id) as bout:
        return write(_record(bout, viewer)) + _log(bout.fight)


def forum_text(fight_id: int) -> str:
    """Only what the chat has been told, in the active language."""
    with locked(fight_id) as bout:
        fight = bout.fight
        rounds = list(fight.rounds.filter(number__gt=0).order_by("number"))
        first = _first_state(fight, rounds)
        steps = [_step(fight, act) for act in _carried(fight)]
        steps += [
            Step(
                round.number,
                fight.load(round.before),
                fight.load_events(round.events),
                fight.load(round.after),
            )
            for round in rounds
        ]
    steps.sort(key=lambda step: step.round)  # it is stable, so what the GM did stays ahead of its round
    state = first
    for index, step in enumerate(steps):
        state = step.after or state
        steps[index] = step._replace(before=step.before or state, after=state)
    return forum_post(fight.system, first, steps)


def _record(bout: Bout, viewer: Player | None) -> Record:
    fight, language = bout.fight, cast(Language, bout.fight.language)
    trusted, seed = secrets.is_trusted(fight, viewer), secrets.published_seed(fight)
    if not trusted and not seed:
        raise Denied(_("Until a fight ends, only its announced GM can export it."))
    fought = list(fight.rounds.filter(number__gt=0).order_by("number"))
    first = _first_state(fight, fought)
    texts, rulings = _orders(bout, fought)
    record = Record(
        system=fight.system,
        head=bout.game.export_setup(fight.setup, first, language, secrets=trusted),
        seed_hash=seed_hash(fight.first_seed),
        rounds=texts,
        rulings=rulings,
        edits=[_edit(act) for act in _carried(fight)],
    )
    seeds = [fight.first_seed, *(round.seed for round in fought)]
    if not bout.game.rolls_dice(bout.state):
        return replace(record, seed_hash=None)
    names = [seat.name for seat in bout.seats]
    fixed = Lot.as_drawn(fight, seeds, names)
    if seed:
        reseeds = {now.number: now.seed for now, was in zip(fought, seeds, strict=False) if now.seed != was}
        return replace(record, seed=fight.first_seed, reseeds=reseeds, lots=fixed)
    # A round's lot is drawn as the one before it resolves.
    lots = {number: SeededDice(used).draw_lots(number, names) for number, used in enumerate(seeds, 1)}
    return replace(record, dice=[die for round in fought for die in round.dice], lots=lots | fixed)


def _log(fight: Fight) -> str:
    """All that the chat was told a GM did. It is a comment: what changes the replay has keys of its own."""
    entries = []
    with override(fight.language):
        for act in secrets.acts(fight, None).exclude(kind=Kind.NARRATE):
            text = plain(intervention(act.kind, act.gm.name if act.gm else None, act.facts))
            undone = f" ({pgettext('gm', 'undone')})" if act.undone else ""
            entries.append({_("Round {round}").format(round=act.round): text + undone})
        return indent(dumped({_("The GM's log"): entries}), "# ") if entries else ""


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


def _first_state(fight: Fight, fought: list[Round]) -> Any:
    """As round 1 opened, before any edit."""
    edit = fight.interventions.filter(kind=Kind.EDIT, undone=False, round=1).first()
    first = fight.load(edit.facts["before"] if edit else fought[0].before if fought else fight.state)
    if first.round == 0 or first.ending:
        raise Denied(_("No round has been played yet."))
    return first


def _carried(fight: Fight) -> QuerySet[Intervention]:
    """An edit made during preparation is part of the first state already."""
    return fight.interventions.filter(Q(kind=Kind.NARRATE) | Q(kind=Kind.EDIT, round__gt=0), undone=False)


def _step(fight: Fight, act: Intervention) -> Step:
    if act.kind == Kind.NARRATE:
        # It changes nothing, so its states are those of the step before.
        return Step(act.round, None, (), None, True, act.facts["text"])
    before, after = fight.load(act.facts["before"]), fight.load(act.facts["after"])
    return Step(act.round, before, fight.load_events(act.facts["events"]), after, True)


def _edit(act: Intervention) -> Data:
    if act.kind == Kind.NARRATE:
        return {"round": max(act.round, 1), "narration": act.facts["text"]}
    return {"round": act.round, **act.facts["change"]}
