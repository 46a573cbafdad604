"""Fighters from plain data. A set-up, a sheet and a GM's edit share their keys."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

from msgspec import UNSET, UnsetType

from combat.engine.brawl.board import Board, Cell, cell_name, parse_cell
from combat.engine.brawl.content import BASE_HP, CONTINUES, MODES, OVERKILL, SKILLS, Content, Npc
from combat.engine.brawl.orders import Preferences, Seat
from combat.engine.brawl.setup.catalogue import behaviour_id, item_ids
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
)
from combat.engine.brawl.setup.terrain import floor_cell_of
from combat.engine.brawl.state import Affliction, Fighter, Held, Rules
from combat.engine.game import Data, Language, Level, Names
from combat.engine.names import checked_name, find, find_id, folded, seat_of
from combat.engine.refusals import Illegal, Malformed, at
from combat.engine.shapes import ShapeCause, convert

_Timed: TypeAlias = dict[Label, Positive | None]
_FLAGS = ("yes", "no", "да", "нет", "true", "false")
_STEPS = {"away": Names("away", "прочь"), "stay": Names("stay", "на месте")}


class _Preferences(Form, frozen=True):
    overkill: Label | None = None
    block: Literal["auto", "always", "never"] | bool | None = None
    step: Label | None = None
    throw: Amount | None = None
    status: Label | None = None


class Traits(Form, frozen=True, kw_only=True):
    """None, or UNSET where null means none at all, leaves a trait as it is."""

    side: Label | None = None
    at: Label | None = None
    hot: StatValue | None = None
    cool: StatValue | None = None
    style: StatValue | None = None
    max_hp: Positive | None = None
    hp: Amount | None = None
    sp: Amount | None = None
    continues: Amount | None = None
    weapon: Label | UnsetType | None = UNSET
    durability: Amount | None = None
    items: Labels | None = None
    statuses: list[Label | _Timed] | _Timed | None = None
    taunted_by: Label | None = None
    mode: Label | UnsetType | None = UNSET
    knows: Labels | None = None
    prefers: _Preferences | None = None
    behaviour: Label | None = None
    rewards: bool | None = None
    computer: Level | UnsetType | None = UNSET


class Entrant(Traits, frozen=True, kw_only=True):
    name: Words | None = None
    npc: bool | Label = False  # true, or an entry of the bestiary


def kind_of(entrant: Entrant, content: Content) -> Npc | None:
    if isinstance(entrant.npc, bool):
        return None
    with at("npc"):
        return None if folded(entrant.npc) in _FLAGS else find(entrant.npc, content.npcs)


def name_of(entrant: Entrant, content: Content, language: Language | None) -> str:
    """With no language, a nameless NPC is called as the set-up calls his kind."""
    if entrant.name is not None:
        with at("name"):
            return checked_name(names_of(entrant.name).of(language or "en"))
    kind = kind_of(entrant, content)
    if kind is None:
        raise Malformed(ShapeCause.MISSING_KEY, key="name")
    return kind.names.of(language or ("ru" if folded(str(entrant.npc)) == folded(kind.names.ru) else "en"))


def fighter_of(entrant: Entrant, name: str, rules: Rules) -> Fighter:
    """He is not yet on a side or a cell."""
    kind = kind_of(entrant, rules.content)
    npc = kind is not None or convert(entrant.npc, bool)
    if kind is None:
        for key in ("hot", "cool"):
            if getattr(entrant, key) is None:
                raise Malformed(ShapeCause.MISSING_KEY, key=key)
    usual = kind or Npc("", Names("", ""), hot=0, cool=0)
    hot = usual.hot if entrant.hot is None else entrant.hot
    style = usual.style if entrant.style is None else entrant.style
    max_hp = entrant.max_hp or max(usual.max_hp or hot + BASE_HP, entrant.hp or 0)
    open_to_players = tuple(SKILLS) if rules.options.knows is None else rules.options.knows
    weapon = rules.content.weapons[usual.weapon] if usual.weapon else None
    fighter = Fighter(
        name=name,
        side="",
        at=0,
        hot=hot,
        cool=usual.cool,
        style=style,
        hp=max_hp,
        max_hp=max_hp,
        sp=style,
        continues=usual.continues if npc else CONTINUES,
        npc=npc,
        kind=kind.id if kind else None,
        behaviour=usual.behaviour,
        rewards=not npc or (rules.options.npc_rewards if usual.rewards is None else usual.rewards),
        knows=usual.knows if npc else open_to_players,
        weapon=Held(weapon.id, weapon.durability) if weapon else None,
        items=usual.items,
    )
    apply_traits(fighter, entrant, rules.content)
    if not npc:
        fighter.knows = tuple(skill for skill in fighter.knows if skill in open_to_players)
    return fighter


def fighter_of_sheet(sheet: Data, content: Content) -> Fighter:
    """The character as he would enter a fight. It also checks the sheet."""
    return fighter_of(convert(sheet, Entrant), "", Rules(content))


def apply_traits(fighter: Fighter, traits: Traits, content: Content) -> None:
    """All but those that depend on the other fighters, which `place` sets."""
    _set_numbers(fighter, traits)
    _set_gear(fighter, traits, content)
    if traits.statuses is not None:
        with at("statuses"):
            fighter.statuses = _statuses(traits.statuses, fighter, content)
    if traits.mode is not UNSET:
        with at("mode"):
            fighter.mode = find_id(traits.mode, MODES) if traits.mode else None
            fighter.mode_count = 0
    if fighter.mode == "samurai" and not (fighter.weapon and fighter.weapon.durability):
        if traits.mode:
            raise Illegal(Fault.NO_WEAPON).at("mode")
        fighter.mode = None
    if traits.knows is not None:
        fighter.knows = skill_ids(traits.knows)
    if traits.prefers:
        with at("prefers"):
            fighter.prefers = _preferences(traits.prefers, content)
    if traits.behaviour:
        fighter.behaviour = behaviour_id(traits.behaviour)
    if traits.rewards is not None:
        fighter.rewards = traits.rewards
    if traits.computer is not UNSET:
        fighter.computer = traits.computer


def _set_numbers(fighter: Fighter, traits: Traits) -> None:
    if traits.hot is not None and fighter.max_hp == fighter.hot + BASE_HP:
        fighter.max_hp = traits.hot + BASE_HP
    for key in ("hot", "cool", "style", "max_hp", "continues"):
        if (value := getattr(traits, key)) is not None:
            setattr(fighter, key, value)
    fighter.hp = _up_to("hp", traits.hp, fighter.hp, fighter.max_hp)
    fighter.sp = _up_to("sp", traits.sp, fighter.sp, fighter.max_sp)


def _up_to(key: str, given: int | None, present: int, most: int) -> int:
    if given is not None and given > most:
        raise Illegal(Fault.ABOVE_MAXIMUM, value=given, most=most).at(key)
    return min(present, most) if given is None else given


def _set_gear(fighter: Fighter, traits: Traits, content: Content) -> None:
    if traits.weapon is not UNSET:
        with at("weapon"):
            weapon = find(traits.weapon, content.weapons) if traits.weapon else None
        fighter.weapon = Held(weapon.id, weapon.durability) if weapon else None
    if traits.durability is not None:
        if fighter.weapon is None:
            raise Illegal(Fault.NO_WEAPON).at("durability")
        weapon = content.weapons[fighter.weapon.id]
        left = _up_to("durability", traits.durability, 0, weapon.durability)
        fighter.weapon = Held(weapon.id, left) if left or not weapon.vanishes else None
    if traits.items is not None:
        fighter.items = item_ids(traits.items, content)


def _statuses(
    given: list[str | _Timed] | _Timed, fighter: Fighter, content: Content
) -> tuple[Affliction, ...]:
    """One that he already has keeps its source, and its turns unless new ones are given."""
    had = {held.id: held for held in fighter.statuses}
    statuses = {}
    for entry in given if isinstance(given, list) else [given]:
        for text, turns in ({entry: None} if isinstance(entry, str) else entry).items():
            id = status_id(text, content)
            old = had.get(id) or Affliction(id, content.statuses[id].turns)
            statuses[id] = Affliction(id, turns or old.turns, old.source, old.muted)
    return tuple(statuses.values())


def _preferences(form: _Preferences, content: Content) -> Preferences:
    with at("overkill"):
        wanted = (
            find_id(form.overkill, {str(id): names for id, names in OVERKILL.items()})
            if form.overkill
            else None
        )
    with at("status"):
        status = status_id(form.status, content) if form.status else None
    step: Literal["away", "stay"] | Cell | None = None
    if form.step:
        with at("step"):
            cell = parse_cell(form.step)
            step = cell if cell is not None else "stay" if find_id(form.step, _STEPS) == "stay" else "away"
    return Preferences(
        overkill=next((effect for effect in OVERKILL if effect == wanted), None),
        block=("auto" if form.block else "never") if isinstance(form.block, bool) else form.block,
        step=step,
        throw=form.throw,
        status=status,
    )


def side_named(text: str, fighters: Sequence[Fighter], rules: Rules) -> str:
    """A side that is already known, however it is spelt, or else a new one."""
    name = checked_name(text)
    for side in (*rules.side_names, *(fighter.side for fighter in fighters)):
        names = rules.side_names.get(side, Names(side, side))
        if folded(name) in (folded(side), folded(names.en), folded(names.ru)):
            return side
    return name


def place(seat: Seat, traits: Traits, fighters: Sequence[Fighter], board: Board, rules: Rules) -> None:
    fighter = fighters[seat]
    if traits.side:
        with at("side"):
            fighter.side = side_named(traits.side, fighters, rules)
    if traits.at:
        with at("at"):
            fighter.at = floor_cell_of(traits.at, board)
            for other in fighters:  # one with no side is yet to be placed
                if other is not fighter and other.side and other.on_board and other.at == fighter.at:
                    raise Illegal(Fault.CELL_TAKEN, cell=cell_name(fighter.at), name=other.name)
    if traits.taunted_by:
        with at("taunted_by"):
            source = seat_of(traits.taunted_by, fighters)
        old = next((held for held in fighter.statuses if held.id == "taunted"), None)
        taunt = Affliction("taunted", old.turns if old else rules.content.statuses["taunted"].turns, source)
        fighter.statuses = (*(held for held in fighter.statuses if held is not old), taunt)


def place_newcomer(
    seat: Seat, entrant: Entrant, fighters: Sequence[Fighter], board: Board, rules: Rules
) -> None:
    for key in ("side", "at"):
        if getattr(entrant, key) is None:
            raise Malformed(ShapeCause.MISSING_KEY, key=key)
    place(seat, entrant, fighters, board, rules)
