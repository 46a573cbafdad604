"""Who orders, who is waited for, what each may see, and what a character takes away."""

from collections.abc import Mapping

from msgspec.structs import replace

from combat.engine.brawl.orders import Order, Preferences, Ruling, Seat
from combat.engine.brawl.state import Interaction, State
from combat.engine.game import Data

_NO_PREFERENCES = Preferences()


def may_order(state: State, seat: Seat) -> bool:
    return state.ending is None and state.fighters[seat].on_board


def waits_for(state: State, orders: Mapping[Seat, Order]) -> tuple[Seat, ...]:
    """Someone who is down with no Continue has nothing to choose."""
    return tuple(
        seat
        for seat, fighter in enumerate(state.fighters)
        if may_order(state, seat)
        and seat not in orders
        and not fighter.decides_alone
        and (fighter.up or fighter.can_return)
    )


def confidants(state: State, seat: Seat) -> tuple[Seat, ...]:
    """Allied players who are still in the fight. An NPC's order is shown to nobody, and he sees none."""
    author = state.fighters[seat]
    if author.npc or not state.rules.options.allies_see_orders:
        return ()
    return tuple(
        other
        for other, ally in enumerate(state.fighters)
        if other != seat and ally.side == author.side and ally.on_board and not ally.npc
    )


def view(state: State, seat: Seat | None) -> State:
    """Without what objects hold, what interactions will do, and the other fighters' preferences."""
    props = {cell: replace(prop, loot=()) if prop.loot else prop for cell, prop in state.board.props.items()}
    return replace(
        state,
        board=replace(state.board, props=props),
        interactions=tuple(map(_from_outside, state.interactions)),
        fighters=tuple(
            one if other == seat or one.prefers == _NO_PREFERENCES else replace(one, prefers=_NO_PREFERENCES)
            for other, one in enumerate(state.fighters)
        ),
    )


def _from_outside(interaction: Interaction) -> Interaction:
    ruling = interaction.ruling
    return replace(interaction, ruling=Ruling(ap=ruling.ap, sp=ruling.sp, roll=ruling.roll, need=ruling.need))


def sheet_after(state: State, seat: Seat, sheet: Data) -> Data | None:
    """HP and SP come back, so the sheet does not keep them. What only a Beast can hold stays behind."""
    fighter = state.fighters[seat]
    if fighter.condition == "game_over":
        return None
    after = {
        key: value for key, value in sheet.items() if key not in ("weapon", "durability", "items", "hp", "sp")
    }
    if fighter.weapon and not state.rules.content.weapons[fighter.weapon.id].heavy:
        after |= {"weapon": fighter.weapon.id, "durability": fighter.weapon.durability}
    if fighter.items:
        after["items"] = list(fighter.items)
    return after | {"continues": fighter.continues}
