"""What a brawl's people, things and steps are called."""

from collections.abc import Iterable

from django.utils.translation import gettext, pgettext

from combat.engine.brawl import orders
from combat.engine.brawl.board import Prop, cell_name
from combat.engine.brawl.content import MODES, SKILLS, Content
from combat.engine.brawl.orders import Seat, Step
from combat.engine.brawl.resolver.stunts import listed
from combat.engine.brawl.shipped.encounters import OFFERS
from combat.engine.brawl.state import Held, State
from combat.engine.game import Names
from combat.reports.brawl.terms import TERMS
from combat.reports.words import named

# What the shipped scenes call the sides that players join.
_SIDES = {
    side: Names(**names)
    for offer in OFFERS
    for side, names in offer.scene.get("side_names", {}).items()
    if side in offer.scene["starts"]
}


def side(view: State | None, side: str) -> str:
    names = (view.rules.side_names.get(side) if view else None) or _SIDES.get(side)
    return named(names) if names else side


def sides(state: State) -> list[str]:
    """In order of first appearance."""
    return list(dict.fromkeys(fighter.side for fighter in state.fighters))


def names(state: State, seats: Iterable[Seat]) -> str:
    return ", ".join(state.fighters[seat].name for seat in seats)


def term(id: str) -> str:
    return named(TERMS[id].names)


def thing(content: Content, id: str) -> str:
    return named(content.thing(id).names)


def status(content: Content, id: str) -> str:
    return named(content.statuses[id].names)


def skill(id: str) -> str:
    return named(SKILLS[id])


def held(content: Content, weapon: Held) -> str:
    return f"{thing(content, weapon.id)} {weapon.durability}/{content.weapons[weapon.id].durability}"


def prop(prop: Prop) -> str:
    kinds = {"wall": gettext("Wall"), "obstacle": gettext("Obstacle"), "container": gettext("Container")}
    return prop.name or kinds[prop.kind]


def manner(manner: orders.Manner) -> str:
    return pgettext("brawl", "Punch") if manner == "punch" else term(manner)


def interaction(state: State, text: str) -> str:
    """One that the map lists is given in the reader's language, whichever the order used."""
    index = listed(state.interactions, orders.Interact(text))
    return text if index is None else named(state.interactions[index].names)


def step(state: State, step: Step) -> str:
    """A step as a heading: what, and an arrow to whom or where."""
    match step:
        case orders.Move(to):
            return f"{term('move')} → {cell_name(to)}"
        case orders.Smash(at):
            return f"{term('attack')} → {cell_name(at)}"
        case orders.Take(at):
            return f"{term('take')} → {cell_name(at)}"
        case orders.Switch(mode):
            return f"{term('mode')}: {named(MODES[mode])}" if mode else gettext("Switching the mode off")
        case orders.Stunt(text):
            return f"{term('stunt')}: {text}"
        case orders.Interact(text):
            return f"{term('interact')}: {interaction(state, text)}"
        case orders.Wait() | orders.Pass():
            return pgettext("brawl", "Waiting")
        case orders.Approach():
            what = term("move")
        case orders.Attack():
            what = manner(step.manner)
        case orders.Prime():
            what = term("special")
        case orders.Use(item):
            what = thing(state.rules.content, item)
        case orders.Style(move):
            what = skill(move)
        case _:
            what = term(type(step).__name__.lower())
    target = getattr(step, "target", None)
    return what if target is None else f"{what} → {state.fighters[target].name}"
