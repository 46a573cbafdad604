from functools import partial
from random import Random

import pytest

from combat.engine.brawl import game
from combat.engine.brawl.board import parse_cell
from combat.engine.brawl.content import BUILDS, MODES, OVERKILL, STYLE_MOVES
from combat.engine.brawl.orders import (
    Approach,
    Attack,
    Bandage,
    Interact,
    Move,
    Order,
    Pass,
    Preferences,
    Prime,
    Raise,
    Rest,
    Rise,
    Say,
    Smash,
    Stand,
    Stunt,
    Style,
    Switch,
    Take,
    Use,
    Wait,
    Yield,
)
from combat.engine.dice import SeededDice
from tests.wordings import (
    AWKWARD_TEXTS,
    assert_reads_back,
    assert_sound,
    cases,
    groups,
    jumble,
    misread,
    outcome,
    refused,
)

WORDINGS = cases("brawl-wordings.yaml")
FIGHT = game.start(WORDINGS["fight"], SeededDice(""))
ALLY, FALLEN, THUG = 1, 2, 3
A2, C2, C4 = map(parse_cell, ("A2", "C2", "C4"))

FIXED_FORMS = {
    "move C4": Move(C4),
    "move Громила": Approach(THUG),
    "attack Громила": Attack(THUG),
    "attack C2": Smash(C2),
    "punch C2": Smash(C2, bare=True),
    "punch Громила": Attack(THUG, "punch"),
    "special Громила": Attack(THUG, "special"),
    "special Громила prone": Attack(THUG, "special", "prone"),
    "take A2": Take(A2),
    "take knife A2": Take(A2, "knife"),
    "use apple": Use("apple"),
    "use apple Аня": Use("apple", ALLY),
    "taunt Громила": Style("taunt", THUG),
    "watch_out Аня": Style("watch_out", ALLY),
    **{move: Style(move) for move in STYLE_MOVES},
    **{f"mode {mode}": Switch(mode) for mode in MODES},
    "mode off": Switch(None),
    "stand": Stand(),
    "bandage": Bandage(),
    "bandage Аня": Bandage(ALLY),
    "raise Старый Пёс": Raise(FALLEN),
    "rise": Rise(),
    "wait": Wait(),
    "rest": Rest(),
    "pass": Pass(),
    "yield": Yield(),
    'say "one; two, three"': Say("one; two, three"),
    "stunt: jump, then rest": Stunt("jump, then rest"),
    "interact: open the door": Interact("open the door"),
}
AWKWARD_NAMES = [
    "C4", "Rest", "Не", "2", "12345678901", "R2D2", "Smith, John", 'Джон "Кулак" Ли', "«Босс»", "🔥", "?", '"',
    "Bob (boss)", "a; b", "attack Bob", "Самурай", "Бита", "say", "The", "prone", "apple", "Себя", "off", "#apple",
    "O'Neil", "1.", "Трюк", "Громила 2", "李小龙", "Кровь Ани", "on", "-5", "❌", "(тень)", "Упал", "Все",
    "Кулак", "На", "Оружие", "Встать", "Режим", "Иду",
]  # fmt: skip


def among(*names, side="thugs", me=None, **head):
    """A hero with a bat and an apple, and others in a row before him."""
    stats = {"hot": 3, "cool": 5, "style": 4}
    hero = {
        "name": "Герой",
        "side": "heroes",
        "at": "A1",
        "weapon": "bat",
        "items": ["apple"],
        **stats,
        **(me or {}),
    }
    others = [{"name": name, "side": side, "at": f"{'ABCDE'[n]}2", **stats} for n, name in enumerate(names)]
    far = [{"name": "Дальний", "side": "thugs", "at": "E5", **stats}] if side == "heroes" else []
    setup = {"map": ["....."] * 5, "gm": True, "fighters": [hero, *others, *far], **head}
    return game.start(setup, SeededDice(""))


def steps(state, text):
    return list(game.read(state, 0, text).steps)


@pytest.mark.parametrize(("text", "step"), FIXED_FORMS.items())
def test_the_fight_files_forms(text, step):
    assert steps(FIGHT, text) == [step]
    assert_reads_back(game, FIGHT, 0, Order((step,)))


def test_wordings():
    read = partial(game.read, FIGHT, 0)
    assert [wrong for group in groups(WORDINGS) if (wrong := misread(read, *group))] == []


def test_preferences_read_back():
    choices = [
        *(Preferences(overkill=effect) for effect in OVERKILL),
        *(Preferences(block=when) for when in ("auto", "always", "never")),
        *(Preferences(step=where) for where in ("away", "stay", C4, 0)),
        Preferences("power", "never", "stay", 0, "prone"),
        Preferences(status="shocked"),
        Preferences(),
    ]
    for prefers in choices:
        for order in ((), (Attack(THUG, "special"),), (Attack(THUG), Rest())):
            assert_reads_back(game, FIGHT, 0, Order(order, prefers))


def test_a_special_with_no_target_primes_only_a_weapon_that_primes():
    assert steps(among("Боб", me={"weapon": "wraps"}), "особое: оглушение, бью") == [
        Prime("stunned"),
        Attack(1),
    ]
    assert steps(among("Боб", me={"weapon": "bokken"}), "special; attack Боб") == [Prime(), Attack(1)]
    assert steps(among("Боб"), "особое действие") == [Attack(1, "special")]


def test_getting_up_is_rising_for_one_who_is_down():
    assert game.read(FIGHT, FALLEN, "встаю").steps == (Rise(),)
    assert steps(FIGHT, "встаю") == [Stand()]


@pytest.mark.parametrize(
    ("names", "text", "targets"),
    [
        (["Оля", "Игорь"], "бью Олю и Игоря", [1, 2]),
        (["Василий", "Боец", "Лев"], "бью Василия, бойца и Льва", [1, 2, 3]),
        (["Рыжая Соня", "Толстый"], "удар по рыжей, удар по толстому", [1, 2]),
        (["Самурай", "Бита"], "бью самурая, потом бью Биту", [1, 2]),
        (["Иван", "Иванушка"], "удар по Ивану", [1]),
        (["Громила", "Громила 2"], "бью громилу и громилу 2", [1, 2]),
        (["Александр", "Александра"], "attack Александра", [2]),
        (["Smith, John", "🔥"], "attack smith, john, attack 🔥", [1, 2]),
        (['Джон "Кулак" Ли', "Bob (boss)"], 'бью Джон "Кулак" Ли; бью Bob (boss)', [1, 2]),
        (["The Rock", "Thug"], "attack the thug", [2]),
        (["Rest", "C4"], "attack Rest; attack C4", [1, 2]),
    ],
)
def test_names(names, text, targets):
    assert steps(among(*names), text) == [Attack(target) for target in targets]


@pytest.mark.parametrize(
    ("names", "text"),
    [
        (["Александр", "Александра"], "бью Александра"),
        (["Громила", "Громовой"], "бью грома"),
        (["Ян", "Ли"], "бью"),
    ],
)
def test_an_unclear_target_is_asked_about(names, text):
    guesses = refused(game.read, among(*names), 0, text).guesses
    assert sorted(guess.steps[0].target for guess in guesses) == [1, 2]


def test_a_weapon_is_not_taken_for_its_namesake():
    assert steps(among("Бита", "Кулак", "Боб"), "бью битой Боба, бью кулаком Биту") == [
        Attack(3),
        Attack(1, "punch"),
    ]


def test_a_name_hides_no_negation():
    assert refused(game.read, among("Нео"), 0, "не бью Нео").cause.name == "CONDITION"


def test_an_npc_answers_to_its_kind_in_either_language():
    fighters = [
        *WORDINGS["fight"]["fighters"][:1],
        {"name": "Thug", "npc": "thug", "side": "thugs", "at": "B1"},
    ]
    assert steps(game.start({"map": ["..."], "fighters": fighters}, SeededDice("")), "бью громилу") == [
        Attack(1)
    ]


def test_a_campaigns_things_are_read_in_any_form():
    content = {
        "weapons": [{"name": "Ржавая труба", "damage": 2, "durability": 3}],
        "items": [{"name": "Горячий пирожок", "hp": 1}],
    }
    state = among("Боб", content=content, me={"weapon": "Ржавая труба", "items": ["Горячий пирожок"]})
    pie = state.fighters[0].items[0]
    assert steps(state, "бью Боба ржавой трубой, лечусь пирожком") == [Attack(1), Use(pie)]


@pytest.mark.parametrize("name", ["Отдых", "Не то", "🔥", "C4", "Боб", 'Чай "Слон"; 2'])
def test_things_with_awkward_names_read_back(name):
    state = among("Боб", side="heroes", content={"items": [{"name": name, "hp": 1}]}, me={"items": [name]})
    item = state.fighters[0].items[0]
    assert_reads_back(game, state, 0, Order((Use(item, 1), Take(C4, item), Use(item))))


def test_a_maps_interaction_is_read_and_written_in_either_language():
    alarm = {"name": {"en": "Pull the alarm", "ru": "Дёрнуть сигнализацию"}, "narration": "!"}
    state = among("Боб", gm=False, interactions=[alarm])
    order = Order((Interact("Pull the alarm"),))
    for text in ("дёрну сигнализацию", "взаимодействие: дернуть сигнализацию.", "pull the alarm"):
        assert game.read(state, 0, text) == order
    assert game.write(state, 0, order, "ru") == "взаимодействие: Дёрнуть сигнализацию"


@pytest.mark.parametrize("name", AWKWARD_NAMES)
def test_orders_read_back_whatever_the_fighters_are_called(name):
    hostile, friendly = among(name, "Bob", "Громила"), among(name, "Bob", side="heroes")
    for order in (
        (Approach(1), Attack(1, "special", "prone"), Attack(2), Attack(3, "punch"), Rest()),
        (Move(C4), Switch("samurai"), Style("taunt", 1), Say(name), Switch(None), Take(C4, "bat")),
        (Stunt(name), Attack(1), Use("apple"), Attack(2, "special", "prone")),
    ):
        assert_reads_back(game, hostile, 0, Order(order))
    assert_reads_back(game, friendly, 0, Order((Use("apple", 1), Bandage(1), Raise(1))))


@pytest.mark.parametrize("text", [*AWKWARD_TEXTS, "Громила", "ОРА!"])
def test_any_free_text_reads_back(text):
    assert_reads_back(
        game, FIGHT, 0, Order((Say(text), Attack(THUG), Stunt(text), Interact(text), Say(text)))
    )


@pytest.mark.parametrize(
    ("text", "sheet"),
    [
        ("HOT 3 COOL 3 STYLE 1", (3, 3, 1)),
        ("стиль: 1, НОТ: 4, СООL: 2", (4, 2, 1)),
        ("хот два, кул три, стайл два", (2, 3, 2)),
        ("2 hot 1 cool 4 style", (2, 1, 4)),
        ("1) HOT - 5\n2) COOL - 2\n3) STYLE - 0", (5, 2, 0)),
        ("3 - HOT\n2 - COOL\n2 - STYLE", (3, 2, 2)),
        ("HOT [3] COOL [3] STYLE [1] (боец поддержки)", (3, 3, 1)),
        ("HOT BLOOD=3; COOL HEAD=1; SENSE OF STYLE=3", (3, 1, 3)),
        ("h3c2s2", (3, 2, 2)),
        ("4/2/1", (4, 2, 1)),
        ("HOT 3 COOL 2", [{"hot": 3, "cool": 2, "style": 2}]),
        ("HOT 3 COOL 3 STLYE 1", [{"hot": 3, "cool": 3, "style": 1}]),
        ("HOT 3 HOT 3 STYLE 1", "THREE_STATS"),
        ("HOT 3 COOL 5 STYLE -1", "ODD_NUMBER"),
        ("HOT 0 COOL 3 STYLE 4", "NO_SUCH_BUILD"),
        ("HOT 5 COOL 5 STYLE 5", "NO_SUCH_BUILD"),
        ("стиль: бокс", None),
        ("1. джеб 2. хук с разворота", None),
        ("", None),
    ],
)
def test_sheets(text, sheet):
    wanted = dict(zip(("hot", "cool", "style"), sheet, strict=True)) if isinstance(sheet, tuple) else sheet
    assert outcome(lambda text: game.read_sheet(text, {}), text) == wanted


def test_exactly_the_nineteen_builds_are_accepted():
    stats = [(hot, cool, style) for hot in range(7) for cool in range(7) for style in range(7)]
    read = partial(outcome, lambda text: game.read_sheet(text, {}))
    accepted = [build for build in stats if isinstance(read("HOT {} COOL {} STYLE {}".format(*build)), dict)]
    assert accepted == sorted(BUILDS)
    assert len(accepted) == 19


def test_a_shout_at_nobody_after_a_walk_reads_back():
    assert_reads_back(game, FIGHT, 0, Order((Approach(THUG), Style("threat"))))


def test_a_thing_with_quotes_in_its_name_is_typed_as_it_is_shown():
    own = {"weapons": [{"id": "own", "name": "Бита «Аргумент»", "damage": 1, "durability": 2}]}
    state = game.start(WORDINGS["fight"] | {"content": own, "loot": {"A2": "own"}}, SeededDice(""))
    assert game.read(state, 0, "беру Бита «Аргумент»").steps == (Take(A2, "own"),)


@pytest.mark.parametrize("seat", [0, FALLEN])
def test_any_text_gives_an_order_or_a_refusal(seat):
    random = Random(seat)
    texts = [text for _, _, texts in groups(WORDINGS) for text in texts]
    for _ in range(300):
        text = jumble(random, texts)
        assert_sound(game, FIGHT, seat, text)
        outcome(lambda text: game.read_sheet(text, {}), text)
