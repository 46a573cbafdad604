"""The GM's rulings, from plain data into orders and into interactions that are ruled in advance."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from combat.engine.brawl.content import Stat
from combat.engine.brawl.orders import Effect, Interact, Order, Ruling, Seat, Stunt
from combat.engine.brawl.resolver.stunts import listed
from combat.engine.brawl.setup.forms import (
    Amount,
    Fault,
    Form,
    Label,
    Labels,
    Positive,
    Words,
    names_of,
    status_id,
    thing_id,
)
from combat.engine.brawl.setup.roster import side_named
from combat.engine.brawl.setup.terrain import cell_of, floor_cell_of
from combat.engine.brawl.state import Interaction, State
from combat.engine.game import Data
from combat.engine.names import checked_name, seat_of
from combat.engine.refusals import Illegal, at, each
from combat.engine.shapes import convert


class _Effect(Form, frozen=True, kw_only=True):
    who: Label | None = None
    cells: Labels = ()
    damage: Amount = 0
    heal: Amount = 0
    status: Label | None = None
    turns: Positive | None = None
    cure: Label | None = None
    move: Label | None = None
    item: Label | None = None
    side: Label | None = None


class _Ruling(_Effect, frozen=True, kw_only=True):
    """A single effect may be written in the ruling itself."""

    refuse: bool = False
    ap: Amount | None = None
    sp: Amount | None = None
    roll: Stat | None = None
    need: Positive = 1
    against: Label | None = None
    effects: Annotated[tuple[_Effect, ...], Meta(max_length=50)] = ()
    failure: Annotated[tuple[_Effect, ...], Meta(max_length=50)] = ()
    narration: Words = ""


class InteractionForm(_Ruling, frozen=True, kw_only=True):
    name: Words
    at: Label | None = None
    once: bool = True


def requests(view: State, seat: Seat, order: Order) -> tuple[str, ...]:
    return tuple(step.text for _, step in _waiting(view.interactions, order))


def rule(state: State, order: Order, ruling: Data) -> Order:
    waiting = _waiting(state.interactions, order)
    if not waiting:
        raise Illegal(Fault.NOTHING_TO_RULE)
    index, step = waiting[0]
    ruled = replace(step, ruling=_ruling(convert(ruling, _Ruling), state))
    return replace(order, steps=(*order.steps[:index], ruled, *order.steps[index + 1 :]))


def _waiting(interactions: Sequence[Interaction], order: Order) -> list[tuple[int, Stunt | Interact]]:
    return [
        (index, step)
        for index, step in enumerate(order.steps)
        if isinstance(step, Stunt | Interact) and step.ruling is None and listed(interactions, step) is None
    ]


def interactions_of(forms: Sequence[InteractionForm], state: State) -> tuple[Interaction, ...]:
    interactions = each("interactions", forms, lambda form: _interaction(form, state))
    for index, interaction in enumerate(interactions):
        for name in (interaction.names.en, interaction.names.ru):
            if listed(interactions, Interact(name)) != index:
                raise Illegal(Fault.NAME_TAKEN, name=name).at("interactions", index, "name")
    return interactions


def _interaction(form: InteractionForm, state: State) -> Interaction:
    names = names_of(form.name)
    with at("name"):
        names = replace(names, en=checked_name(names.en), ru=checked_name(names.ru))
    with at("at"):
        cell = cell_of(form.at, state.board) if form.at else None
    return Interaction(names, _ruling(form, state), cell, form.once)


def _ruling(form: _Ruling, state: State) -> Ruling:
    own = _effect(form, state)
    with at("against"):
        against = seat_of(form.against, state.fighters) if form.against else None
    return Ruling(
        refuse=form.refuse,
        ap=form.ap,
        sp=form.sp,
        roll=form.roll,
        need=form.need,
        against=against,
        effects=(() if own == Effect() else (own,))
        + each("effects", form.effects, lambda one: _effect(one, state)),
        failure=each("failure", form.failure, lambda one: _effect(one, state)),
        narration=names_of(form.narration).of(state.rules.language or "en"),
    )


def _effect(form: _Effect, state: State) -> Effect:
    content = state.rules.content
    with at("who"):
        who = seat_of(form.who, state.fighters) if form.who else None
    with at("status"):
        status = status_id(form.status, content) if form.status else None
    with at("cure"):
        cure = status_id(form.cure, content) if form.cure else None
    with at("move"):
        move = floor_cell_of(form.move, state.board) if form.move else None
    with at("item"):
        item = thing_id(form.item, content) if form.item else None
    with at("side"):
        side = side_named(form.side, state.fighters, state.rules) if form.side else None
    cells = each("cells", form.cells, lambda text: cell_of(text, state.board))
    return Effect(who, cells, form.damage, form.heal, status, form.turns, cure, move, item, side)
