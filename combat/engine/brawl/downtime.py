"""Between fights: gear changing hands or being used, and a roll in the open. All of it works on sheets."""

from collections.abc import Sequence
from enum import auto

from msgspec.structs import replace

from combat.engine.brawl.content import MOST_ITEMS, Content, Stat
from combat.engine.brawl.events import Pool
from combat.engine.brawl.resolver import gear, pools
from combat.engine.brawl.resolver.play import Play, Turn
from combat.engine.brawl.seats import sheet_after
from combat.engine.brawl.setup.roster import fighter_of_sheet
from combat.engine.brawl.setup.terrain import board_of
from combat.engine.brawl.state import Fighter, Rules, State
from combat.engine.game import Data
from combat.engine.refusals import Cause, Illegal


class Hitch(Cause):
    NOT_CARRIED = auto()
    NOT_USABLE = auto()
    NO_USE_NOW = auto()
    ALREADY_ARMED = auto()
    BAG_FULL = auto()


def carried(fighter: Fighter) -> list[str]:
    return [*([fighter.weapon.id] if fighter.weapon else []), *fighter.items]


def use(sheets: Sequence[Data], thing: str, content: Content) -> list[Data]:
    """The first uses it on the last. A status would wear off before the next fight, so it is no reason to."""
    play = _holding(sheets, thing, content)
    if thing not in content.items:
        raise Illegal(Hitch.NOT_USABLE, thing=content.thing(thing).names)
    item = content.items[thing]
    if not gear.would_help(play, len(sheets) - 1, replace(item, gives=None)):
        raise Illegal(Hitch.NO_USE_NOW, thing=item.names)
    gear.use(Turn(play, 0), thing, len(sheets) - 1)
    return _sheets(play, sheets)


def give(sheets: Sequence[Data], thing: str, content: Content) -> list[Data]:
    """The first gives it to the second. A weapon keeps its wear."""
    play = _holding(sheets, thing, content)
    giver, taker = play.fighters
    if thing in content.items:
        if len(taker.items) >= MOST_ITEMS:
            raise Illegal(Hitch.BAG_FULL, most=MOST_ITEMS)
        taker.items += (thing,)
    elif taker.weapon:
        raise Illegal(Hitch.ALREADY_ARMED)
    else:
        taker.weapon = giver.weapon
    _part_with(giver, thing)
    return _sheets(play, sheets)


def drop(sheets: Sequence[Data], thing: str, content: Content) -> list[Data]:
    play = _holding(sheets, thing, content)
    _part_with(play.fighters[0], thing)
    return _sheets(play, sheets)


def pool(sheet: Data, stat: Stat, content: Content) -> Pool:
    return pools.pool(_play([sheet], content), 0, stat)


def _play(sheets: Sequence[Data], content: Content) -> Play:
    fighters = tuple(fighter_of_sheet(sheet, content) for sheet in sheets)
    return Play(State(Rules(content), 0, board_of("..", 1), fighters, ()), None)


def _holding(sheets: Sequence[Data], thing: str, content: Content) -> Play:
    play = _play(sheets, content)
    if thing not in carried(play.fighters[0]):
        raise Illegal(Hitch.NOT_CARRIED, thing=content.thing(thing).names)
    return play


def _part_with(fighter: Fighter, thing: str) -> None:
    if thing in fighter.items:
        fighter.lose_item(thing)
    else:
        fighter.weapon = None


def _sheets(play: Play, before: Sequence[Data]) -> list[Data]:
    """Wounds and spent SP that the GM has written on a sheet stay until the next fight."""
    state = State(play.rules, 0, play.board, tuple(play.fighters), ())
    return [
        (sheet_after(state, seat, sheet) or sheet)
        | ({"hp": fighter.hp} if fighter.hp < fighter.max_hp else {})
        | ({"sp": fighter.sp} if fighter.sp < fighter.max_sp else {})
        for seat, (sheet, fighter) in enumerate(zip(before, play.fighters, strict=True))
    ]
