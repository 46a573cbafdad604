"""What the GM may change between rounds."""

from typing import Literal

from msgspec import UNSET, UnsetType
from msgspec.structs import asdict, replace

from combat.engine.brawl.content import MOST_FIGHTERS, RISEN_HP
from combat.engine.brawl.events import Dropped, Edited, Event, Joined
from combat.engine.brawl.orders import Seat
from combat.engine.brawl.resolver.health import check_sides, fall, leave
from combat.engine.brawl.resolver.play import Play
from combat.engine.brawl.resolver.rounds import in_turn_order
from combat.engine.brawl.resolver.walking import nearest_free
from combat.engine.brawl.setup.forms import Fault, Label, Labels, names_of
from combat.engine.brawl.setup.roster import (
    Entrant,
    Traits,
    apply_traits,
    fighter_of,
    name_of,
    place,
    place_newcomer,
)
from combat.engine.brawl.setup.terrain import with_loot
from combat.engine.brawl.state import State
from combat.engine.game import Data, Ending
from combat.engine.names import SetupCause, distinct, find_id, seat_of
from combat.engine.refusals import Illegal, Malformed, at
from combat.engine.shapes import convert

ACTIONS = ("fighter", "add", "remove", "loot", "end")


class _Change(Traits, frozen=True, kw_only=True):
    """One of the `ACTIONS`. Traits and `condition` go with `fighter`."""

    fighter: Label | None = None
    condition: Literal["up", "out", "game_over"] | None = None  # the first two reverse a GAME OVER
    add: Entrant | None = None
    remove: Label | None = None
    loot: dict[str, Label | Labels] | None = None
    end: Label | UnsetType | None = UNSET


_NO_CHANGE = asdict(_Change())


def edit(state: State, change: Data) -> tuple[State, tuple[Event, ...]]:
    form = convert(change, _Change)
    keys = [key for key, value in asdict(form).items() if value != _NO_CHANGE[key]]
    actions = [key for key in keys if key in ACTIONS]
    if len(actions) != 1 or (len(keys) > 1) != (actions == ["fighter"]):
        raise Malformed(Fault.UNCLEAR_EDIT, actions=ACTIONS)
    if state.ending and not form.fighter:
        raise Illegal(Fault.FIGHT_OVER)

    play = Play(state, None)
    play.round -= 1  # whoever falls now may rise in the coming round
    if form.fighter:
        with at("fighter"):
            seat = seat_of(form.fighter, play.fighters)
        _change_fighter(play, seat, form, tuple(key for key in keys if key != "fighter"))
    with at(actions[0]):
        if form.add:
            _add(play, form.add)
        elif form.remove:
            _remove(play, seat_of(form.remove, play.fighters))
        elif form.loot:
            _add_loot(play, form.loot)
        elif form.end is not UNSET:
            play.ending = Ending(_winner(play, form.end), "gm")
    if not play.ending:
        play.upset = "gm"
        check_sides(play)

    on_board = (
        seat for seat in (*state.turn_order, *range(len(play.fighters))) if play.fighters[seat].on_board
    )
    order = in_turn_order(play.fighters, dict.fromkeys(on_board))
    after = replace(
        state, board=play.board, fighters=tuple(play.fighters), turn_order=order, ending=play.ending
    )
    return after, tuple(play.events)


def _change_fighter(play: Play, seat: Seat, form: _Change, keys: tuple[str, ...]) -> None:
    fighter = play.fighters[seat]
    apply_traits(fighter, form, play.content)
    place(seat, form, play.fighters, play.board, play.rules)
    play.tell(Edited(seat, keys))
    if form.condition in ("out", "game_over"):
        if fighter.on_board:
            leave(play, seat, "removed", game_over=form.condition == "game_over")
        else:
            fighter.condition = "out" if fighter.npc else form.condition
    elif not fighter.up and (form.condition == "up" or form.hp):
        _put_back(play, seat)
    elif fighter.up and not fighter.hp:
        fall(play, seat)


def _put_back(play: Play, seat: Seat) -> None:
    """It costs no Continue."""
    fighter = play.fighters[seat]
    cell = nearest_free(play, seat, fighter.at)
    if cell is None:
        raise Illegal(Fault.NO_ROOM)
    fighter.at, fighter.hp = cell, fighter.hp or RISEN_HP
    fighter.condition, fighter.raised = "up", None


def _add(play: Play, entrant: Entrant) -> None:
    if len(play.fighters) >= MOST_FIGHTERS:
        raise Illegal(Fault.TOO_MANY_FIGHTERS, most=MOST_FIGHTERS)
    names = [
        *(fighter.name for fighter in play.fighters),
        name_of(entrant, play.content, play.rules.language),
    ]
    seat, name = len(play.fighters), distinct(names)[-1]
    if entrant.name is not None and name != names[-1]:
        raise Illegal(SetupCause.SAME_NAME, name=names[-1]).at("name")
    play.fighters.append(fighter_of(entrant, name, play.rules))
    place_newcomer(seat, entrant, play.fighters, play.board, play.rules)
    play.tell(Joined(seat))
    if not play.fighters[seat].hp:
        fall(play, seat)


def _remove(play: Play, seat: Seat) -> None:
    if not play.fighters[seat].on_board:
        raise Illegal(Fault.ALREADY_GONE, name=play.fighters[seat].name)
    leave(play, seat, "removed")


def _add_loot(play: Play, loot: dict[str, str | Labels]) -> None:
    """What goes into a container stays a secret."""
    before = len(play.board.loot)
    play.board = with_loot(play.board, loot, play.content)
    for lying in play.board.loot[before:]:
        play.tell(Dropped(lying.id, lying.at, "loot"))


def _winner(play: Play, text: str | None) -> str | None:
    sides = {one.side: play.rules.side_names.get(one.side) or names_of(one.side) for one in play.fighters}
    return find_id(text, sides) if text else None
