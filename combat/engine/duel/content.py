"""The duel's tables: moves, styles and arenas, the book's and a campaign's own."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from combat.engine.game import Names

MOVES_KNOWN = 7
NEAREST, FARTHEST = 1, 20
MOST_HP = 999
LONGEST_ACTION = 99  # ticks
LONGEST_TEXT = 1000

Line: TypeAlias = Literal["high", "low", "straight", "left", "right"]
Stance: TypeAlias = Annotated[int, Meta(ge=1, le=3)]
Distance: TypeAlias = Annotated[int, Meta(ge=NEAREST, le=FARTHEST)]
Hp: TypeAlias = Annotated[int, Meta(ge=1, le=MOST_HP)]
Amount: TypeAlias = Annotated[int, Meta(ge=0, le=99)]
Shift: TypeAlias = Annotated[int, Meta(ge=-20, le=20)]
Ticks: TypeAlias = Annotated[int, Meta(ge=1, le=LONGEST_ACTION)]
Text: TypeAlias = Annotated[str, Meta(max_length=LONGEST_TEXT)]
Id: TypeAlias = Annotated[str, Meta(min_length=1, max_length=64)]

STANCES = {1: Names("left", "левая"), 2: Names("right", "правая"), 3: Names("back", "задняя")}
LINES: dict[Line, Names] = {
    "high": Names("high", "верхний"),
    "low": Names("low", "нижний"),
    "straight": Names("straight", "прямой"),
    "left": Names("left", "левый"),
    "right": Names("right", "правый"),
}
OPPOSITE: dict[Line, Line] = {"high": "low", "low": "high", "left": "right", "right": "left"}
# By the name of the field of `Move` that gives the property.
PROPERTIES = {
    "piercing": Names("Piercing", "Пробивание"),
    "unstoppable": Names("Unstoppable", "Несбиваемый", ("Не сбиваемый",)),
    "evades": Names("Evasion", "Уклонение"),
    "sweep": Names("Sweep", "Подсечка"),
    "knockback": Names("Knockback", "Отбрасывание"),
    "block_break": Names("Block break", "Сбив блока"),
}
# By the action's tag.
GENERAL_ACTIONS = {
    "close": Names("Closing in", "Сокращение дистанции"),
    "retreat": Names("Retreat", "Увеличение дистанции"),
    "block": Names("Block", "Блок"),
    "dodge": Names("Dodge", "Уклонение"),
    "stance": Names("Stance change", "Смена стойки"),
    "interact": Names("Interaction", "Взаимодействие с окружением"),
}


class Record(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Data that a GM may write by hand, so a misspelt key is an error."""


class Move(Record, frozen=True):
    id: Id
    names: Names
    start: Stance
    end: Stance
    time: Ticks
    reach: Distance
    damage: Amount
    shock: Amount
    line: Line
    nearest: Distance | None = None  # where a range of full strength begins; see `full_from`
    evades: tuple[Line, ...] = ()
    piercing: bool = False
    unstoppable: bool = False
    sweep: bool = False
    knockback: Distance | None = None
    block_break: bool = False
    description: Text = ""

    @property
    def full_from(self) -> int:
        """Any nearer than this, the blow is weakened."""
        return self.nearest or self.reach

    @property
    def properties(self) -> tuple[str, ...]:
        return tuple(name for name in PROPERTIES if getattr(self, name))


class Style(Record, frozen=True):
    id: Id
    names: Names
    moves: tuple[str, ...]


class ArenaRule(Record, frozen=True):
    """The four numbers are added to one move, or to a line's moves, or with neither to every move."""

    id: Id
    names: Names | None = None
    line: Line | None = None
    move: str | None = None
    time: Shift = 0
    damage: Shift = 0
    shock: Shift = 0
    reach: Shift = 0
    forbids: tuple[str, ...] = ()  # keys of GENERAL_ACTIONS, or moves
    no_dodge: tuple[Line, ...] = ()
    only: str | None = None  # the name of the one fighter whom it binds


class Ruling(Record, frozen=True):
    """What an interaction takes and does. It can be neither blocked nor dodged."""

    refuse: bool = False
    time: Ticks = 1
    target: Literal["opponent", "self"] = "opponent"  # of the next four, and of `personal` rules
    damage: Amount = 0
    shock: Amount = 0
    fall: bool = False
    stance: Stance | None = None
    distance: Distance | None = None
    distance_by: Shift = 0
    put_on: tuple[ArenaRule, ...] = ()
    personal: bool = False  # the rules put on bind the target alone
    lift: tuple[str, ...] = ()
    flee: bool = False
    narration: Text = ""


class Interaction(Record, frozen=True):
    """Ruled in advance, so it needs no GM."""

    id: Id
    names: Names
    ruling: Ruling


class Arena(Record, frozen=True):
    id: Id
    names: Names
    description: Names | None = None
    rules: tuple[ArenaRule, ...] = ()
    interactions: tuple[Interaction, ...] = ()
    hp: Hp = 10
    distance: Distance = 10
    nearest: Distance = NEAREST
    farthest: Distance = FARTHEST


class Content(Struct, frozen=True):
    moves: dict[str, Move]
    styles: dict[str, Style]
    arenas: dict[str, Arena]


# fmt: off
_MOVES = (
    # id, names; start and end stance, time, reach, damage, shock, line; properties
    Move("jab", Names("Jab", "Джеб"),
         1, 1, 3, 4, 2, 2, "high"),
    Move("hook", Names("Hook", "Хук"),
         1, 2, 4, 3, 3, 1, "right", evades=("straight", "right")),
    Move("low_kick", Names("Low kick", "Лоу-кик", ("лоу",)),
         1, 3, 4, 5, 3, 2, "right", block_break=True),
    Move("mawashi", Names("Mawashi", "Маваши", ("маваши-гири", "mawashi geri", "roundhouse")),
         1, 1, 6, 10, 5, 3, "high"),
    Move("front_kick", Names("Front kick", "Фронт-кик", ("фронт",)),
         2, 1, 5, 8, 6, 4, "high", piercing=True),
    Move("jump_kick", Names("Jump kick", "Удар с подскоком", ("подскок",)),
         2, 2, 8, 6, 5, 2, "straight", evades=("low",)),
    Move("yoko_geri", Names("Yoko-geri", "Йоко-гири", ("йоко", "yoko", "side kick")),
         2, 3, 6, 7, 5, 2, "straight", knockback=3),
    Move("shuto_uke", Names("Shuto-uke", "Сёто-уке", ("сёто", "shuto", "knife hand")),
         2, 1, 5, 3, 1, 1, "left", evades=("straight", "left"), block_break=True),
    Move("side_elbow", Names("Side elbow", "Боковой локтем", ("локоть", "elbow")),
         3, 1, 2, 2, 3, 2, "right", unstoppable=True),
    Move("backfist", Names("Backfist", "Бекфист"),
         3, 2, 3, 3, 3, 2, "left"),
    Move("ushiro_geri", Names("Ushiro-geri", "Уширо-гири", ("уширо", "ushiro", "back kick")),
         3, 3, 5, 6, 5, 4, "straight", piercing=True),
    Move("sweep", Names("Sweep", "Подсечка"),
         3, 2, 6, 6, 1, 1, "low", evades=("high",), sweep=True),
)
# fmt: on

_STYLES = (
    Style(
        "boxing",
        Names("Boxing", "Бокс", ("типа бокс", "боксёр", "boxer")),
        ("jab", "hook", "low_kick", "backfist", "shuto_uke", "side_elbow", "sweep"),
    ),
    Style(
        "taekwondo",
        Names("Taekwondo", "Тхэквондо", ("теквандо", "типа теквандо", "тэквондо", "таэквондо")),
        ("mawashi", "front_kick", "jump_kick", "yoko_geri", "sweep", "shuto_uke", "ushiro_geri"),
    ),
    Style(
        "muay_thai",
        Names("Muay Thai", "Тайский бокс", ("типа тайский бокс", "муай-тай", "thai boxing")),
        ("hook", "low_kick", "front_kick", "yoko_geri", "side_elbow", "shuto_uke", "sweep"),
    ),
)

_ARENAS = (
    Arena(
        "field",
        Names("Open field", "Чистое поле", ("поле",)),
        Names("Level ground and nothing in the way.", "Ровная земля, и ничто не мешает."),
    ),
    Arena(
        "swamp",
        Names("Swamp", "Болото"),
        Names("Bog water drags at the legs.", "Ноги вязнут в болотной жиже."),
        rules=(ArenaRule("mire", Names("Mire", "Трясина"), line="low", time=3),),
    ),
    Arena(
        "cliff",
        Names("Cliff", "Обрыв"),
        Names("One step back is a long way down.", "Шаг назад — и лететь придётся долго."),
        rules=(ArenaRule("edge", Names("The edge", "Край обрыва"), forbids=("retreat",)),),
        interactions=(
            Interaction(
                "leave_edge",
                Names("Step away from the edge", "Отойти от края", ("отхожу от края", "leave the edge")),
                Ruling(time=3, lift=("edge",)),
            ),
        ),
    ),
    Arena(
        "staircase",
        Names("Spiral staircase", "Винтовая лестница", ("лестница",)),
        Names("Narrow steps wind along a wall.", "Узкие ступени вьются вдоль стены."),
        rules=(ArenaRule("wall", Names("The wall", "Стена"), no_dodge=("left",)),),
        interactions=(
            Interaction(
                "jump_down",
                Names("Jump down", "Спрыгнуть вниз", ("спрыгиваю вниз", "спрыгиваю")),
                Ruling(time=3, distance_by=2, lift=("wall",)),
            ),
        ),
    ),
    Arena(
        "sands",
        Names("Sands", "Пески", ("песок",)),
        Names("Dry, fine sand underfoot.", "Под ногами сухой мелкий песок."),
        interactions=(
            Interaction(
                "throw_sand",
                Names("Throw sand", "Бросить песок в глаза", ("бросаю песок в глаза", "бросаю песок")),
                Ruling(time=3, shock=4),
            ),
        ),
    ),
)

BOOK = Content(
    {move.id: move for move in _MOVES},
    {style.id: style for style in _STYLES},
    {arena.id: arena for arena in _ARENAS},
)
