"""The book's tables. `catalogue.load_content` adds a campaign's own to them."""

from typing import Literal, TypeAlias

from msgspec import Struct

from combat.engine.brawl.board import Cell, Loot
from combat.engine.game import Names

Stat: TypeAlias = Literal["hot", "cool", "style"]
OverkillEffect: TypeAlias = Literal["power", "inspire", "frighten", "recover"]

SUCCESS = 4  # the lowest die that counts
POOL_LIMIT = 5
MODE_POOL_LIMIT = 20
BASE_HP = 3
CONTINUES = 3
MOST_ITEMS = 3
MOST_FIGHTERS = 24
WALK = 5  # cells for 1 AP
WALKS = 2  # in a turn
RUN = 3  # of a running strike
FLUTTER = 3  # of a butterfly's step back
OVERKILL_RADIUS = 2
FREE_WORDS = 10
BANDAGE_AP = 2
RAISE_AP = 3
MODE_SP = 2
RISEN_HP = 1
RAISED_HP = 2
ROUNDS_TO_RETURN = 2
BERSERK_HOT = 2
BERSERK_COOL = 2

# Five points on top of HOT 1, COOL 1, STYLE 0, with no stat over 5.
BUILDS = tuple((hot, cool, 7 - hot - cool) for hot in range(1, 6) for cool in range(1, 6) if hot + cool <= 7)


class Status(Struct, frozen=True, omit_defaults=True):
    id: str
    names: Names
    turns: int | None = None  # None: until something ends it
    hot: int = 0
    cool: int = 0
    ap: int | None = None  # all the AP that a turn has
    bleeds: int = 0  # HP lost at the end of each turn; a bandage ends it
    grounds: bool = False  # no walking or attacking; standing up ends it
    compels: Literal["nearest", "source"] | None = None


class Special(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """What a weapon's special attack does instead of damage or, if it `primes`, adds to the next attack."""

    statuses: tuple[str, ...] = ()  # the user picks one
    random: bool = False  # a d6 picks instead
    push: int = 0
    primes: bool = False
    unopposed: bool = False
    breaks: bool = False


class Weapon(Struct, frozen=True, omit_defaults=True):
    id: str
    names: Names
    damage: int
    durability: int
    special: Special | None = None
    reach: int = 1
    blocks: bool = False
    throwable: bool = False
    vanishes: bool = False  # when broken
    heavy: bool = False  # only a Beast can pick it up


class Item(Struct, frozen=True, omit_defaults=True):
    id: str
    names: Names
    hp: int = 0
    full_hp: bool = False
    sp: int = 0
    durability: int = 0
    gives: str | None = None  # a status
    cures: tuple[str, ...] = ()


class StyleMove(Struct, frozen=True, omit_defaults=True):
    id: str
    names: Names
    kind: Literal["shout", "rally", "advice", "prime", "strike", "throw", "guard"]
    aim: Literal["enemy", "ally"] | None = None  # whom an order names
    statuses: tuple[str, ...] = ()  # a d6 picks among several
    stat: Stat | None = None  # what it rolls
    run: int = 0

    @property
    def is_blow(self) -> bool:
        """It is aimed like an attack, and uses up the one on its target."""
        return self.kind in ("strike", "throw")


class Npc(Struct, frozen=True, omit_defaults=True):
    """An entry of the bestiary."""

    id: str
    names: Names
    hot: int
    cool: int
    style: int = 0
    max_hp: int | None = None  # None: HOT + 3
    weapon: str | None = None
    items: tuple[str, ...] = ()
    knows: tuple[str, ...] = ()  # style moves and modes
    behaviour: str = "plain"
    continues: int = 0
    rewards: bool | None = None  # Overkill and Stylin'; None: as the fight's options say


class LootTable(Struct, frozen=True):
    id: str
    names: Names
    things: tuple[str | None, ...]  # equally likely; None is nothing


class Content(Struct, frozen=True):
    weapons: dict[str, Weapon]
    items: dict[str, Item]
    statuses: dict[str, Status]
    npcs: dict[str, Npc] = {}
    loot_tables: dict[str, LootTable] = {}

    def thing(self, id: str) -> Weapon | Item:
        return self.weapons.get(id) or self.items[id]

    def new(self, id: str, at: Cell) -> Loot:
        return Loot(at, id, self.weapons[id].durability if id in self.weapons else None)


STATUSES = {
    status.id: status
    for status in (
        Status("bleeding", Names("Bleeding", "Кровотечение"), bleeds=1),
        Status("stunned", Names("Stunned", "Оглушён", ("stun", "оглушение")), turns=2, hot=-1, cool=-1),
        Status("shocked", Names("Shocked", "Шокирован", ("shock", "шок")), turns=1, ap=1),
        Status("enraged", Names("Enraged", "Разъярён", ("rage", "ярость")), 1, hot=1, compels="nearest"),
        Status("frightened", Names("Frightened", "Напуган", ("fear", "испуг")), turns=1, hot=-2),
        Status("prone", Names("Prone", "Упал", ("knockdown", "падение")), grounds=True),
        Status("inspired", Names("Inspired", "Воодушевлён", ("воодушевление",)), turns=2, hot=1),
        Status("taunted", Names("Taunted", "Насмешка"), turns=1, cool=-2, compels="source"),
    )
}

LIFTED = "lifted"  # what an obstacle becomes in a Beast's hands

WEAPONS = {
    weapon.id: weapon
    for weapon in (
        Weapon(
            "knuckles",
            Names("Knuckles", "Кастеты", ("brass knuckles", "кастет")),
            1,
            7,
            Special(("shocked",)),
        ),
        Weapon(
            "wraps",
            Names("Wraps", "Обмотки", ("hand wraps",)),
            1,
            6,
            Special(("stunned", "shocked", "prone"), primes=True),
            blocks=True,
        ),
        Weapon("knife", Names("Knife", "Нож"), 2, 3, Special(("bleeding",)), throwable=True),
        Weapon(
            "bat",
            Names("Bat", "Бита", ("baseball bat", "бейсбольная бита")),
            2,
            5,
            Special(("shocked", "prone")),
            blocks=True,
        ),
        Weapon("shinai", Names("Shinai", "Синай"), 1, 4, Special(("stunned",), push=1), blocks=True),
        Weapon("bokken", Names("Bokken", "Боккен"), 3, 3, Special(primes=True, unopposed=True, breaks=True)),
        Weapon("chain", Names("Chain", "Цепь"), 2, 4, Special(("stunned",)), reach=2),
        Weapon(
            "improvised",
            Names("Improvised weapon", "Импровизированное оружие", ("bottle", "бутылка")),
            2,
            1,
            Special(("enraged", "frightened", "stunned", "shocked", "prone", "bleeding"), random=True),
            throwable=True,
            vanishes=True,
        ),
        Weapon(
            LIFTED,
            Names("Heavy object", "Тяжёлый предмет"),
            3,
            2,
            Special(("prone",)),
            vanishes=True,
            heavy=True,
        ),
    )
}

ITEMS = {
    item.id: item
    for item in (
        Item("apple", Names("Trash apple", "Мусорное яблоко", ("яблоко",)), hp=2),
        Item("chicken", Names("Bin chicken", "Курица из урны", ("курица",)), hp=3),
        Item("turkey", Names("Dumpster turkey", "Помойная индейка", ("индейка",)), full_hp=True),
        Item("bepsi", Names("Can of Bepsi", "Банка Бепси", ("бепси",)), sp=1),
        Item("tape", Names("Blue tape", "Синяя изолента", ("изолента",)), durability=1),
    )
}

STYLE_MOVES = {
    move.id: move
    for move in (
        StyleMove("taunt", Names("Taunt", "Насмешка"), "shout", "enemy", ("taunted",), "style"),
        StyleMove("dominate", Names("Dominate", "Доминирование"), "shout", None, ("stunned",), "style"),
        StyleMove("threat", Names("Threat", "Угроза"), "shout", "enemy", ("frightened",), "style"),
        StyleMove("ora", Names("ORA!", "ОРА!", ("ора",)), "rally", None, ("inspired",)),
        StyleMove(
            "watch_out", Names("Watch out!", "Берегись!", ("берегись",)), "advice", "ally", stat="cool"
        ),
        StyleMove("flurry", Names("Flurry", "Серия ударов", ("серия",)), "prime"),
        StyleMove(
            "running_strike",
            Names("Running strike", "Удар с разбегу"),
            "strike",
            "enemy",
            ("shocked",),
            "hot",
            RUN,
        ),
        StyleMove(
            "dirty_trick",
            Names("Dirty trick", "Грязный трюк"),
            "strike",
            "enemy",
            ("stunned", "prone", "shocked"),
            "cool",
        ),
        StyleMove(
            "shoulder_throw",
            Names("Shoulder throw", "Бросок через плечо"),
            "throw",
            "enemy",
            ("prone",),
            "hot",
        ),
        StyleMove("counter", Names("Counter", "Контратака", ("counterattack",)), "guard", stat="hot"),
        StyleMove("butterfly", Names("Float like a butterfly", "Порхай как бабочка", ("бабочка",)), "prime"),
        StyleMove("dodge", Names("Dodge", "Уворот"), "guard", stat="style"),
    )
}

MODES = {
    "beast": Names("Beast", "Зверь", ("режим зверя",)),
    "overdrive": Names("Overdrive", "Овердрайв", ("режим овердрайв",)),
    "poser": Names("Poser", "Позер", ("режим позера",)),
    "samurai": Names("Samurai", "Самурай", ("режим самурая",)),
    "berserk": Names("Berserk", "Берсерк", ("режим берсерка",)),
}

OVERKILL: dict[OverkillEffect, Names] = {
    "power": Names("Power", "Сила"),
    "inspire": Names("Inspire", "Воодушевить"),
    "frighten": Names("Frighten", "Напугать"),
    "recover": Names("Recover", "Восстановление"),
}

# How an NPC may decide for himself; `resolver.behaviours` has each.
BEHAVIOURS = {
    "plain": Names("Goes for the nearest enemy", "Бьёт ближайшего врага"),
    "scavenger": Names("Grabs weapons", "Подбирает оружие"),
    "skirmisher": Names("Hangs back and throws", "Держится поодаль и метает оружие"),
    "cheerleader": Names("Eggs the others on", "Подзадоривает своих"),
    "boss": Names("Uses style moves and modes", "Применяет стильные приёмы и режимы"),
}

# Everything that a fighter's `knows` may list.
SKILLS = {id: move.names for id, move in STYLE_MOVES.items()} | MODES
