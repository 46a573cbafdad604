from django.utils.translation import gettext_noop as _

from combat.engine.brawl.setup.forms import Fault
from combat.engine.refusals import Cause

WORDING: dict[Cause, str] = {
    Fault.EMPTY_MAP: _(
        "The map is empty. Draw it in rows: “.” is floor, “#” a wall, “o” an obstacle, “c” a container."
    ),
    Fault.RAGGED_MAP: _(
        "The map's rows differ in length: row {row} has {length}, and the first has {width}. Make them equal."
    ),
    Fault.MAP_TOO_LARGE: _(
        "The map is {width}×{height}, and the largest allowed is {most}×{most}. Make it smaller."
    ),
    Fault.UNKNOWN_MARK: _(
        "Cell {cell} of the map has “{mark}”. Use “.” for floor, “#” for a wall, “o” for an obstacle and "
        "“c” for a container."
    ),
    Fault.NOT_A_CELL: _("“{text}” is not a cell. Write the column's letter and the row's number, like C4."),
    Fault.OFF_THE_MAP: _("Cell {cell} is off the map, which runs from A1 to {last}."),
    Fault.CELL_BLOCKED: _("Nobody can stand on {cell}: there is a wall or an object. Choose a floor cell."),
    Fault.CELL_TAKEN: _("{name} is already on {cell}. Give each fighter a separate cell."),
    Fault.CELL_REPEATED: _("Cell {cell} is listed twice. Keep one entry."),
    Fault.NO_OBJECT: _("The map has no object on {cell}. Draw “o”, “c” or “#” there, or name another cell."),
    Fault.LOOT_LOCKED_IN: _(
        "What stands on {cell} cannot be broken, so nobody could get this loot. Put it in a container or on"
        " the floor."
    ),
    Fault.TABLE_ON_FLOOR: _(
        "A loot table needs a container, and {cell} is floor. Draw “c” there, or name one thing."
    ),
    Fault.TOO_MANY_FIGHTERS: _("Too many fighters. The most a brawl can have: {most}. Leave some out."),
    Fault.ONE_SIDE: _(
        "A brawl needs at least two sides that can fight. Add an opponent, or put someone on another side."
    ),
    Fault.ABOVE_MAXIMUM: _(
        "{value} is above the maximum, which is {most} here. Lower it, or raise the maximum."
    ),
    Fault.NO_WEAPON: _("This needs a weapon. Give the fighter one under “weapon”."),
    Fault.TOO_MANY_ITEMS: _("Too many items. The most a fighter can carry: {most}. Leave some out."),
    Fault.NAME_TAKEN: _("Something else is already called “{name}”. Choose another name."),
    Fault.PLAYER_COUNT: _("This scene is for {fewest} to {most} players, not {count}."),
    Fault.SIDE_FULL: _("The side “{side}” is full (places: {most}). Choose another side."),
    Fault.UNCLEAR_EDIT: _(
        "An edit does exactly one of: {actions}. With “fighter”, add what changes, such as “hp: 3”."
    ),
    Fault.FIGHT_OVER: _("The fight is over. Only a fighter's own record can still be changed."),
    Fault.ALREADY_GONE: _("{name} is no longer on the board."),
    Fault.NO_ROOM: _("There is no free cell to put this fighter on. Remove someone first."),
    Fault.NOTHING_TO_RULE: _("Nothing in this order waits for a ruling."),
}
