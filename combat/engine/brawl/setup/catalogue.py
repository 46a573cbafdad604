"""A campaign's own weapons, items, NPCs and loot tables, checked and added to the shipped ones.

An entry's id is its `id`, or else its English name. One with a shipped id takes that entry's place.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Annotated, TypeAlias, TypeVar

from msgspec import Meta, json
from msgspec.structs import replace

from combat.engine.brawl.board import LONGEST_SIDE
from combat.engine.brawl.content import (
    BEHAVIOURS,
    ITEMS,
    MOST_ITEMS,
    STATUSES,
    WEAPONS,
    Content,
    Item,
    LootTable,
    Npc,
    Special,
    Weapon,
)
from combat.engine.brawl.setup.forms import (
    Amount,
    Fault,
    Form,
    Label,
    Labels,
    Positive,
    StatValue,
    Words,
    names_of,
    skill_ids,
    status_id,
    thing_id,
)
from combat.engine.brawl.shipped.bestiary import LOOT_TABLES, NPCS
from combat.engine.game import Data, Names
from combat.engine.names import checked_name, find, find_id, folded
from combat.engine.refusals import Illegal, at, each
from combat.engine.shapes import convert

SHIPPED = Content(WEAPONS, ITEMS, STATUSES, NPCS, LOOT_TABLES)
NOTHING = ("nothing", "ничего", "пусто")
MOST_ENTRIES = 200  # of each kind

_Cells: TypeAlias = Annotated[int, Meta(ge=0, le=LONGEST_SIDE)]
_MOST_ENTRIES = Meta(max_length=MOST_ENTRIES)


class _Entry(Form, frozen=True, kw_only=True):
    name: Words
    id: Label | None = None


class _Special(Form, frozen=True):
    statuses: Labels = ()
    random: bool = False
    push: _Cells = 0
    primes: bool = False
    unopposed: bool = False
    breaks: bool = False


class _Weapon(_Entry, frozen=True):
    damage: StatValue
    durability: Positive
    special: _Special | None = None
    reach: Annotated[int, Meta(ge=1, le=LONGEST_SIDE)] = 1
    blocks: bool = False
    throwable: bool = False
    vanishes: bool = False
    heavy: bool = False


class _Item(_Entry, frozen=True):
    hp: Amount = 0
    full_hp: bool = False
    sp: Amount = 0
    durability: Amount = 0
    gives: Label | None = None
    cures: Labels = ()


class _Npc(_Entry, frozen=True):
    hot: StatValue
    cool: StatValue
    style: StatValue = 0
    max_hp: Positive | None = None
    weapon: Label | None = None
    items: Labels = ()
    knows: Labels = ()
    behaviour: Label = "plain"
    continues: Amount = 0
    rewards: bool | None = None


class _LootTable(_Entry, frozen=True):
    things: Annotated[tuple[Label | None, ...], Meta(min_length=1, max_length=36)]


class _Own(Form, frozen=True):
    weapons: Annotated[tuple[_Weapon, ...], _MOST_ENTRIES] = ()
    items: Annotated[tuple[_Item, ...], _MOST_ENTRIES] = ()
    npcs: Annotated[tuple[_Npc, ...], _MOST_ENTRIES] = ()
    loot_tables: Annotated[tuple[_LootTable, ...], _MOST_ENTRIES] = ()


F = TypeVar("F", bound=_Entry)
E = TypeVar("E", Weapon, Item, Npc, LootTable)


def load_content(data: Data | None) -> Content:
    if not data:
        return SHIPPED
    own = convert(data, _Own)
    # Weapons, items and loot tables are named in the same places, so they may not share a name.
    weapons = _merged("weapons", WEAPONS, own.weapons, _weapon, {**ITEMS, **LOOT_TABLES})
    items = _merged("items", ITEMS, own.items, _item, {**weapons, **LOOT_TABLES})
    gear = replace(SHIPPED, weapons=weapons, items=items)
    return replace(
        gear,
        npcs=_merged("npcs", NPCS, own.npcs, partial(_npc, gear), {}),
        loot_tables=_merged(
            "loot_tables",
            LOOT_TABLES,
            own.loot_tables,
            partial(_table, gear),
            {**weapons, **items},
        ),
    )


def written(entry: Weapon | Item | Npc | LootTable) -> Data:
    """The entry as `load_content` takes it."""
    data = json.decode(json.encode(entry))
    return {"id": data.pop("id"), "name": data.pop("names"), **data}


def _merged(
    key: str,
    shipped: Mapping[str, E],
    forms: Sequence[F],
    build: Callable[[str, Names, F], E],
    rivals: Mapping[str, Weapon | Item | LootTable],
) -> dict[str, E]:
    ids = [form.id or names_of(form.name).en.strip() for form in forms]
    table = dict(shipped)
    taken = {name for id, entry in shipped.items() if id not in ids for name in _spellings(id, entry.names)}
    taken |= {name for id, entry in rivals.items() for name in _spellings(id, entry.names)}
    for index, (id, form) in enumerate(zip(ids, forms, strict=True)):
        with at(key, index):
            with at("name"):
                given = names_of(form.name)
                names = Names(checked_name(given.en), checked_name(given.ru), given.also)
                if clashes := taken & _spellings(id, names):
                    raise Illegal(Fault.NAME_TAKEN, name=min(clashes))
            taken |= _spellings(id, names)
            table[id] = build(id, names, form)
    return table


def _spellings(id: str, names: Names) -> set[str]:
    return {folded(id), folded(names.en), folded(names.ru)}


def _statuses(key: str, texts: Sequence[str]) -> tuple[str, ...]:
    return each(key, texts, lambda text: status_id(text, SHIPPED))


def _weapon(id: str, names: Names, form: _Weapon) -> Weapon:
    special = None
    if given := form.special:
        with at("special"):
            statuses = _statuses("statuses", given.statuses)
        # Only a primed attack can be unopposed: any other would give its effect for nothing.
        primes = given.primes or given.unopposed
        special = Special(
            statuses, given.random and bool(statuses), given.push, primes, given.unopposed, given.breaks
        )
    return Weapon(
        id,
        names,
        form.damage,
        form.durability,
        special,
        form.reach,
        form.blocks,
        form.throwable,
        form.vanishes,
        form.heavy,
    )


def _item(id: str, names: Names, form: _Item) -> Item:
    with at("gives"):
        gives = status_id(form.gives, SHIPPED) if form.gives else None
    return Item(
        id, names, form.hp, form.full_hp, form.sp, form.durability, gives, _statuses("cures", form.cures)
    )


def _npc(content: Content, id: str, names: Names, form: _Npc) -> Npc:
    with at("weapon"):
        weapon = find(form.weapon, content.weapons).id if form.weapon else None
    return Npc(
        id,
        names,
        form.hot,
        form.cool,
        form.style,
        form.max_hp,
        weapon,
        item_ids(form.items, content),
        skill_ids(form.knows),
        behaviour_id(form.behaviour),
        form.continues,
        form.rewards,
    )


def _table(content: Content, id: str, names: Names, form: _LootTable) -> LootTable:
    def thing(text: str | None) -> str | None:
        return None if text is None or folded(text) in NOTHING else thing_id(text, content)

    return LootTable(id, names, each("things", form.things, thing))


def item_ids(texts: Sequence[str], content: Content) -> tuple[str, ...]:
    if len(texts) > MOST_ITEMS:
        raise Illegal(Fault.TOO_MANY_ITEMS, most=MOST_ITEMS).at("items")
    return each("items", texts, lambda text: find(text, content.items).id)


def behaviour_id(text: str) -> str:
    with at("behaviour"):
        return find_id(text, BEHAVIOURS)
