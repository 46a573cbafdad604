"""From a fight file's head to the fight's first state."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal

from msgspec import Meta
from msgspec.structs import asdict, replace

from combat.engine.brawl.board import Board
from combat.engine.brawl.content import MOST_FIGHTERS, Content
from combat.engine.brawl.resolver.health import fall, sides_in_the_fight
from combat.engine.brawl.resolver.play import Play
from combat.engine.brawl.resolver.rounds import draw_turn_order
from combat.engine.brawl.setup.catalogue import MOST_ENTRIES, SHIPPED, load_content, written
from combat.engine.brawl.setup.forms import (
    Amount,
    Fault,
    Form,
    Label,
    Labels,
    Positive,
    Words,
    names_of,
    skill_ids,
)
from combat.engine.brawl.setup.roster import Entrant, fighter_of, name_of, place_newcomer
from combat.engine.brawl.setup.rulings import InteractionForm, interactions_of
from combat.engine.brawl.setup.terrain import ObjectForm, board_of, with_loot, with_objects
from combat.engine.brawl.state import Fighter, Options, Rules, State
from combat.engine.dice import Dice
from combat.engine.game import Data, Language
from combat.engine.names import check_distinct, distinct
from combat.engine.refusals import Illegal, at, each
from combat.engine.shapes import convert

_USUAL = Options()


class _Options(Form, frozen=True):
    round_limit: Positive = _USUAL.round_limit
    idle_limit: Positive = _USUAL.idle_limit
    allies_see_orders: bool = _USUAL.allies_see_orders
    npc_rewards: bool = _USUAL.npc_rewards
    knows: Labels | None = None
    toughness: Positive = _USUAL.toughness
    stunt_ap: Amount = _USUAL.stunt_ap
    stunt_sp: Amount = _USUAL.stunt_sp


class _Setup(Form, frozen=True):
    map: str | list[str]
    fighters: list[Any]
    system: Literal["brawl"] = "brawl"
    title: Words | None = None
    language: Language | None = None  # for whatever is given in both
    side_names: dict[Label, Words] = {}
    objects: dict[str, ObjectForm] = {}
    loot: dict[str, Label | Labels] = {}
    interactions: Annotated[tuple[InteractionForm, ...], Meta(max_length=50)] = ()
    options: _Options = _Options()
    content: Data = {}
    gm: bool = False


def options_of(data: Data) -> Options:
    """The GM's choices, checked."""
    return _options(convert(data, _Options))


def _options(form: _Options) -> Options:
    return replace(Options(**asdict(form)), knows=None if form.knows is None else skill_ids(form.knows))


def start(setup: Data, dice: Dice) -> State:
    head = convert(setup, _Setup)
    if len(head.fighters) > MOST_FIGHTERS:
        raise Illegal(Fault.TOO_MANY_FIGHTERS, most=MOST_FIGHTERS).at("fighters")
    rules = _rules(head)
    board = _board(head, rules)
    state = State(rules, 0, board, _fighters(head, rules, board), ())
    interactions = interactions_of(head.interactions, state)

    play = Play(state, None)
    for seat, fighter in enumerate(play.fighters):
        if not fighter.hp:
            fall(play, seat)
            fighter.fell_absent = False
    if len(sides_in_the_fight(play.fighters)) < 2:
        raise Illegal(Fault.ONE_SIDE).at("fighters")
    order = draw_turn_order(play.fighters, 1, dice)
    return replace(state, round=1, fighters=tuple(play.fighters), turn_order=order, interactions=interactions)


def _rules(head: _Setup) -> Rules:
    with at("content"):
        content = load_content(head.content)
    with at("options"):
        options = _options(head.options)
    sides = {side: names_of(words) for side, words in head.side_names.items()}
    return Rules(
        content, options, head.gm, names_of(head.title) if head.title else None, sides, head.language
    )


def _board(head: _Setup, rules: Rules) -> Board:
    with at("map"):
        board = board_of(head.map, rules.options.toughness)
    with at("objects"):
        board = with_objects(board, head.objects, rules.language or "en")
    with at("loot"):
        return with_loot(board, head.loot, rules.content)


def _fighters(head: _Setup, rules: Rules, board: Board) -> tuple[Fighter, ...]:
    entrants = each("fighters", head.fighters, lambda entry: convert(entry, Entrant))
    names = _names(entrants, rules.content, head.language)
    fighters = each("fighters", zip(entrants, names, strict=True), lambda pair: fighter_of(*pair, rules))
    each("fighters", enumerate(entrants), lambda pair: place_newcomer(*pair, fighters, board, rules))
    return fighters


def _names(entrants: Sequence[Entrant], content: Content, language: Language | None) -> list[str]:
    """Nameless NPCs of one kind are numbered; a name that is written twice is a mistake."""
    names = list(each("fighters", entrants, lambda entrant: name_of(entrant, content, language)))
    nameless = [seat for seat, entrant in enumerate(entrants) if entrant.name is None]
    if nameless:
        written = [name for seat, name in enumerate(names) if seat not in nameless]
        numbered = distinct(written + [names[seat] for seat in nameless])[len(written) :]
        for seat, name in zip(nameless, numbered, strict=True):
            names[seat] = name
    with at("fighters"):
        check_distinct(names)
    return names


def export_setup(setup: Data, first: State, language: Language, *, secrets: bool) -> Data:
    """The whole set-up, since nobody could recompute the fight without knowing what the containers held."""
    head = setup | {"content": _spelt_out(setup.get("content") or {}, first)}
    return {"system": "brawl", **{key: value for key, value in head.items() if value}, "gm": first.rules.gm}


def _spelt_out(own: Data, first: State) -> Data:
    """With the ready NPCs and loot tables as this fight froze them, for their numbers are not in the book."""
    used = {fighter.kind for fighter in first.fighters}
    used.update(thing for prop in first.board.props.values() for thing in prop.loot)
    content = dict(own)
    for kind in ("npcs", "loot_tables"):
        entries, frozen = own.get(kind, []), getattr(first.rules.content, kind)
        given = {entry["id"] for entry in entries}
        ready = [id for id in getattr(SHIPPED, kind) if id in used and id not in given]
        content[kind] = (entries + [written(frozen[id]) for id in ready])[:MOST_ENTRIES]
    return {kind: entries for kind, entries in content.items() if entries}
