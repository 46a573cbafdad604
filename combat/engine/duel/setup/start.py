"""From a scene and its players to a fight's first state, and from that state back to a fight file's head."""

from collections.abc import Sequence
from enum import auto
from random import Random
from typing import Annotated, Any, Literal

from msgspec import Meta, to_builtins
from msgspec.structs import replace

from combat.engine.dice import Dice
from combat.engine.duel.content import BOOK, Arena, ArenaRule, Content, Distance, Hp, Record
from combat.engine.duel.orders import Loadout
from combat.engine.duel.setup import tables
from combat.engine.duel.state import SEATS, Fighter, Options, Rules, State
from combat.engine.duel.text.reading import read
from combat.engine.duel.text.writing import write
from combat.engine.game import Data, Language, Level, Names, Offer, Seating
from combat.engine.names import check_distinct, checked_name, distinct, find, seat_of
from combat.engine.refusals import Cause, Illegal, Malformed, at
from combat.engine.shapes import convert

OFFERS = tuple(Offer(arena.id, arena.names, {"arena": arena.id}) for arena in BOOK.arenas.values())
SPARRING_PARTNERS: dict[Level, Names] = {
    "gentle": Names("Rookie", "Новобранец"),
    "strong": Names("Champion", "Чемпион"),
}
LESSON_HP = 20  # at the usual 10, one combo can end a newcomer's first fight


class SetupFault(Cause):
    NOT_TWO_FIGHTERS = auto()
    NO_STARTING_STANCE = auto()
    NOT_A_LOADOUT = auto()


class Entrant(Record, frozen=True):
    name: str
    moves: Any
    stance: Any = None
    hp: Hp | None = None
    max_hp: Hp | None = None
    loadout: str | None = None
    npc: bool = False
    computer: Level | None = None
    misses: Annotated[int, Meta(ge=0, le=100)] = 0


class Setup(Record, frozen=True):
    fighters: tuple[Entrant, ...]
    system: Literal["duel"] = "duel"
    arena: Any = "field"  # a name, or a whole arena
    arena_rules: Any = None  # those in force at the start, if not the arena's own
    hp: Hp | None = None
    distance: Distance | None = None
    options: Options = Options()
    content: Data = {}
    gm: bool = False
    preparation: bool = False  # the fight opens with round 0


def ready_sheet() -> Data:
    # Its kicks land from the starting distance, so a newcomer's first order does something.
    return {"moves": "taekwondo"}


def sheet_after(state: State, seat: int, sheet: Data) -> Data | None:
    return sheet


def seating(scene: Data) -> Seating:
    free = max(0, len(SEATS) - len(scene.get("fighters") or ()))
    return Seating(free, free)


def sparring(sheet: Data, level: Level, language: Language, random: Random) -> Data:
    name, style = SPARRING_PARTNERS[level].of(language), random.choice(list(BOOK.styles))
    scene = {"fighters": [{"name": name, "moves": style, "npc": True, "computer": level}]}
    return {**scene, "hp": LESSON_HP} if level == "gentle" else scene


def set_up(scene: Data, players: Sequence[Data], language: Language) -> Data:
    entrants = [*players, *(scene.get("fighters") or ())]
    names = distinct(entrant["name"] for entrant in entrants)
    fighters = [
        {key: value for key, value in entrant.items() if key != "side"} | {"name": name}
        for entrant, name in zip(entrants, names, strict=True)
    ]
    return {**scene, "fighters": fighters, "preparation": True}


def start(setup: Data, dice: Dice) -> State:
    head = convert(setup, Setup)
    if len(head.fighters) != len(SEATS):
        raise Illegal(SetupFault.NOT_TWO_FIGHTERS, count=len(head.fighters)).at("fighters")
    with at("content"):
        content = tables.content_of(head.content)
    with at("arena"):
        arena = _arena(head.arena, content)
    fighters = []
    for seat, entrant in enumerate(head.fighters):
        with at("fighters", seat):
            fighters.append(_fighter(entrant, content, head.hp or arena.hp))
    with at("fighters"):
        check_distinct([fighter.name for fighter in fighters])
    with at("arena"):
        arena = _bound_arena(arena, fighters)
    rules = arena.rules
    if head.arena_rules is not None:
        with at("arena_rules"):
            rules = bound(tables.arena_rules_of(head.arena_rules, content.moves), fighters)
    distance = tables.check_distance(head.distance or arena.distance, arena)
    state = State(
        Rules(content.moves, arena, head.options, head.gm), 0, (fighters[0], fighters[1]), distance, rules
    )
    for seat, entrant in enumerate(head.fighters):
        with at("fighters", seat):
            state = state.with_fighter(seat, _equipped(state, seat, entrant, head.preparation))
    return state if head.preparation else replace(state, round=1)


def export_setup(setup: Data, first: State, language: Language, *, secrets: bool) -> Data:
    kept: Data = {key: setup[key] for key in ("options", "content") if key in setup}
    head: Data = {"system": "duel", **kept, "gm": first.rules.gm, "distance": first.distance}
    if first.rules.arena != BOOK.arenas["field"]:
        head["arena"] = to_builtins(
            first.rules.arena
        )  # as the fight froze it: its numbers are not in the book
    if first.arena_rules != first.rules.arena.rules:
        head["arena_rules"] = to_builtins(first.arena_rules)
    head["fighters"] = [_exported(first, seat, language, secrets) for seat in SEATS]
    return head


def bound(rules: Sequence[ArenaRule], fighters: Sequence[Fighter]) -> tuple[ArenaRule, ...]:
    """The rules, with each `only` spelt exactly as the fighter's name is."""
    return tuple(
        replace(rule, only=fighters[seat_of(rule.only, fighters)].name) if rule.only else rule
        for rule in rules
    )


def _arena(data: object, content: Content) -> Arena:
    if isinstance(data, dict):
        return tables.arena_of(data, content.moves)
    return find(convert(data or "field", str), content.arenas)


def _bound_arena(arena: Arena, fighters: Sequence[Fighter]) -> Arena:
    interactions = tuple(
        replace(known, ruling=replace(known.ruling, put_on=bound(known.ruling.put_on, fighters)))
        for known in arena.interactions
    )
    return replace(arena, rules=bound(arena.rules, fighters), interactions=interactions)


def _fighter(entrant: Entrant, content: Content, usual_hp: int) -> Fighter:
    with at("name"):
        name = checked_name(entrant.name)
    with at("moves"):
        style, moves = tables.moves_of(entrant.moves, content)
    hp = entrant.hp or entrant.max_hp or usual_hp
    return Fighter(
        name,
        moves,
        hp,
        max(hp, entrant.max_hp or hp),
        stance=1,
        style=style.names if style else None,
        npc=entrant.npc or entrant.computer is not None,
        computer=entrant.computer,
        misses=entrant.misses,
    )


def _equipped(state: State, seat: int, entrant: Entrant, preparation: bool) -> Fighter:
    """The fighter with the loadout and stance that the set-up gives him."""
    fighter, loadout = state.fighters[seat], Loadout()
    if entrant.loadout and entrant.loadout.strip():
        with at("loadout"):
            order = read(state, seat, entrant.loadout)
            if not isinstance(order, Loadout):
                raise Malformed(SetupFault.NOT_A_LOADOUT)
        loadout = order
    if entrant.stance is not None:
        with at("stance"):
            loadout = replace(loadout, stance=tables.stance_of(entrant.stance))
    if preparation:
        return replace(fighter, loadout=None if loadout == Loadout() else loadout)
    if loadout.stance is None:
        raise Malformed(SetupFault.NO_STARTING_STANCE)
    return replace(fighter, stance=loadout.stance, loadout=loadout if loadout.combos else None)


def _exported(first: State, seat: int, language: Language, secrets: bool) -> Data:
    fighter = first.fighters[seat]
    style = fighter.style and fighter.style.of(language)
    moves = [first.rules.moves[move].names.of(language) for move in fighter.moves]
    entry: Data = {"name": fighter.name, "moves": style or moves, "stance": fighter.stance, "hp": fighter.hp}
    if fighter.max_hp != fighter.hp:
        entry["max_hp"] = fighter.max_hp
    entry |= {key: value for key in ("npc", "computer", "misses") if (value := getattr(fighter, key))}
    if secrets and fighter.loadout:
        entry["loadout"] = write(replace(first, round=0), seat, Loadout(fighter.loadout.combos), language)
    return entry
