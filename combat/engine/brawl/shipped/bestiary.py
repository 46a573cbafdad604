"""The NPCs and loot tables that ship with the game."""

from combat.engine.brawl.content import LootTable, Npc
from combat.engine.game import Names

NPCS = {
    npc.id: npc
    for npc in (
        Npc("runt", Names("Runt", "Шкет"), hot=2, cool=1, max_hp=3),
        Npc("punk", Names("Punk", "Задира"), hot=3, cool=2, max_hp=4),
        Npc("thug", Names("Thug", "Громила"), hot=4, cool=2),
        Npc("magpie", Names("Magpie", "Барахольщик"), hot=2, cool=3, max_hp=4, behaviour="scavenger"),
        Npc(
            "pitcher",
            Names("Pitcher", "Метатель"),
            hot=2,
            cool=3,
            max_hp=3,
            weapon="improvised",
            behaviour="skirmisher",
        ),
        Npc("biker", Names("Biker", "Байкер"), hot=3, cool=2, max_hp=5, weapon="chain"),
        Npc(
            "loudmouth",
            Names("Loudmouth", "Заводила"),
            hot=2,
            cool=2,
            style=3,
            max_hp=4,
            knows=("ora", "taunt"),
            behaviour="cheerleader",
        ),
        Npc(
            "kendoka",
            Names("Kendoka", "Кендоист"),
            hot=3,
            cool=3,
            style=1,
            max_hp=5,
            weapon="shinai",
            knows=("running_strike", "counter"),
            behaviour="boss",
        ),
        Npc(
            "docker",
            Names("Docker", "Грузчик"),
            hot=4,
            cool=3,
            style=2,
            max_hp=9,
            knows=("beast", "shoulder_throw"),
            behaviour="boss",
        ),
        Npc(
            "captain",
            Names("Captain", "Капитан"),
            hot=3,
            cool=3,
            style=3,
            max_hp=8,
            weapon="shinai",
            items=("tape",),
            knows=("samurai", "running_strike", "counter"),
            behaviour="boss",
        ),
        Npc(
            "kingpin",
            Names("Kingpin", "Главарь"),
            hot=4,
            cool=4,
            style=4,
            max_hp=10,
            items=("chicken",),
            knows=("berserk", "flurry", "dominate"),
            behaviour="boss",
            rewards=True,
        ),
    )
}

LOOT_TABLES = {
    table.id: table
    for table in (
        LootTable(
            "bin", Names("Rubbish bin", "Урна"), ("apple", "apple", "chicken", "turkey", "improvised", "tape")
        ),
        LootTable("vending", Names("Vending machine", "Торговый автомат"), ("bepsi", "bepsi", "apple")),
        LootTable(
            "locker",
            Names("Sports locker", "Спортивный шкафчик"),
            ("wraps", "wraps", "bat", "shinai", "shinai", "bokken"),
        ),
        LootTable(
            "crate",
            Names("Cargo crate", "Ящик с грузом"),
            ("knuckles", "knife", "chain", "improvised", "tape", "chicken"),
        ),
    )
}
