from functools import partial
from random import Random

import pytest
from msgspec.structs import replace

from combat.engine.dice import SeededDice
from combat.engine.duel import game
from combat.engine.duel.checking import LONGEST_LINE, arrange, runs
from combat.engine.duel.content import BOOK, LINES
from combat.engine.duel.orders import (
    Block,
    ChangeStance,
    Close,
    Combo,
    Dodge,
    Interact,
    Loadout,
    Plan,
    Retreat,
    Yield,
)
from combat.engine.game import LONGEST_ORDER
from combat.engine.refusals import Ambiguous, Malformed
from tests.combat.engine.duel.fights import duel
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

TYPED, WORDINGS = cases("typed-orders.yaml"), cases("duel-wordings.yaml")
SEATS = {"Рукастый": 0, "Ногастый": 1, "preparing": 1}
FIGHTERS = [fighter | {"stance": 2} for fighter in cases("book-duel.yaml")["fighters"]]
FIGHT = game.start({"fighters": FIGHTERS, "gm": True}, SeededDice(""))
PREPARING = replace(FIGHT, round=0)
SEVEN = ["jab", "hook", "low_kick", "mawashi", "front_kick", "shuto_uke", "sweep"]


def view_of(who):
    return PREPARING if who == "preparing" else FIGHT


def own_moves(*names):
    numbers = {"start": 1, "end": 1, "time": 3, "reach": 4, "damage": 2, "shock": 1, "line": "high"}
    return {"moves": [{"name": name, **numbers} for name in names]}


def test_each_part_of_an_order_is_read():
    assert game.read(FIGHT, 0, TYPED["same"][0]["orders"][0]) == Plan(
        Close(2), ("shuto_uke", "jab", "hook"), Block()
    )
    assert game.read(FIGHT, 1, "retreat 3, shuto, block 4") == Plan(Retreat(3), ("shuto_uke",), Block(4))
    assert game.read(FIGHT, 1, "stance 3, ushiro, dodge low") == Plan(
        ChangeStance(3), ("ushiro_geri",), Dodge("low")
    )
    assert game.read(FIGHT, 1, 'interact: flee; say "bye"') == Plan(Interact("flee"), say="bye")
    assert game.read(FIGHT, 1, "сдаюсь «Хватит»") == Yield("Хватит")


@pytest.mark.parametrize("group", TYPED["same"])
def test_samples_of_one_order(group):
    read = partial(game.read, FIGHT, SEATS[group["fighter"]])
    assert misread(read, "same", group["orders"][0], group["orders"]) == {}


@pytest.mark.parametrize("kind", ["asked", "refused"])
def test_samples_that_are_not_accepted(kind):
    for case in TYPED[kind]:
        error = refused(game.read, FIGHT, SEATS[case["fighter"]], case["order"])
        assert isinstance(error, Ambiguous) == (kind == "asked"), case


@pytest.mark.parametrize("who", SEATS)
def test_wordings(who):
    read = partial(game.read, view_of(who), SEATS[who])
    assert [wrong for group in groups(WORDINGS[who]) if (wrong := misread(read, *group))] == []


def test_the_likeliest_guess_comes_first():
    assert refused(game.read, FIGHT, 0, "сближаюсь, сёто").guesses[0].opening == Close(7)
    assert refused(game.read, FIGHT, 0, "сёто, блок").guesses[0].closing == Block()


def test_a_loadout_comes_in_parts():
    first = game.read(PREPARING, 1, "2. подскок - фронт, альт сёто")
    second = game.read(PREPARING, 1, "стойка 3", first)
    third = game.read(PREPARING, 1, "1. маваши", second)
    right = Combo(("jump_kick", "front_kick"), "shuto_uke")
    assert second == Loadout((Combo(), right, Combo()), 3)
    assert third == Loadout((Combo(("mawashi",)), right, Combo()), 3)
    assert game.read(PREPARING, 1, "2. пусто", third) == Loadout((Combo(("mawashi",)), Combo(), Combo()), 3)


def test_the_public_view_knows_no_combo():
    assert refused(game.read, game.view(FIGHT, None), 0, "вся комба").cause.name == "NO_COMBO"


def test_a_campaigns_move_is_read_in_any_form():
    content = own_moves("Железный кулак", "Вертушка")
    state = duel(content=content, ann_moves=["Железный кулак", "Вертушка", *SEVEN[:5]])
    order = game.read(state, 0, "бью железным кулаком, потом вертушкой")
    assert [state.rules.moves[move].names.ru for move in order.moves] == ["Железный кулак", "Вертушка"]
    assert refused(game.read, state, 0, "жилезный кулак, вертушка").guesses[0] == order


def test_an_arenas_interaction_needs_no_gm():
    state = duel(arena="sands", gm=False)
    for text in (
        "бросаю песок в глаза, джеб",
        " бросаю песок; джеб",
        "взаимодействие: бросаю песок; джеб",
    ):
        assert game.read(state, 0, text) == Plan(Interact(id="throw_sand"), ("jab",))
    assert_reads_back(game, state, 0, Plan(Interact(id="throw_sand"), ("jab",), say="Лови"))


def test_free_text_is_limited_as_a_whole():
    text = f"окружение {'я' * (LONGEST_LINE - 1)}; сёто «а»"
    assert_reads_back(game, FIGHT, 0, game.read(FIGHT, 0, text))
    assert refused(game.read, FIGHT, 0, text.replace("«а»", "«аа»")).cause.name == "LINE_TOO_LONG"


@pytest.mark.parametrize("text", ["hello there", "there", "tree", "thanks", "good luck", "привет", "тир"])
def test_small_talk_is_not_guessed_to_be_an_order(text):
    for state in (PREPARING, FIGHT):
        assert type(refused(game.read, state, 0, text)) is Malformed


def test_a_text_past_the_limit_is_refused():
    assert game.read(FIGHT, 0, "сёто".ljust(LONGEST_ORDER)) == Plan(moves=("shuto_uke",))
    assert refused(game.read, FIGHT, 0, "сёто".ljust(LONGEST_ORDER + 1)).cause.name == "TOO_LONG"


@pytest.mark.parametrize(
    ("text", "sheet"),
    [
        ("бокс", {"moves": "boxing"}),
        ("Типа ТЕКВАНДО", {"moves": "taekwondo"}),
        ("стиль: «тайский бокс»", {"moves": "muay_thai"}),
        ("muay-thai (the clinch is best)", {"moves": "muay_thai"}),
        ("джеб хук лоукик маваши фронткик сето подсечка", {"moves": SEVEN}),
        ("1. Jab\n2. Hook\n3. Low kick\n4. Mawashi\n5. Front kick\n6. Shuto\n7. Sweep", {"moves": SEVEN}),
        ("боск", [{"moves": "boxing"}]),
        ("джеб, хук, лоукик, мавашы, фронткик, сето, падсечка", [{"moves": SEVEN}]),
        ("джеб, хук", "NOT_SEVEN_MOVES"),
        ("джеб, джеб, лоукик, маваши, фронткик, сето, подсечка", "MOVE_LISTED_TWICE"),
        ("бокс или тхэквондо", "CONDITION"),
        ("HOT 3 COOL 3 STYLE 1", None),
        ("привет", None),
        ("", None),
    ],
)
def test_sheets(text, sheet):
    assert outcome(lambda text: game.read_sheet(text, {}), text) == sheet


def test_every_style_is_read_by_each_of_its_names():
    for style in BOOK.styles.values():
        for name in (style.id, style.names.en, style.names.ru, *style.names.also):
            assert game.read_sheet(name, {}) == {"moves": style.id}


def test_every_kind_of_order_reads_back():
    actions = [Close(1), Retreat(20), Block(99), *map(Dodge, LINES)]
    for seat in (0, 1):
        for stance in (1, 2, 3):
            for run in runs(FIGHT, seat, stance):
                assert_reads_back(
                    game, FIGHT, seat, arrange(FIGHT, seat, [ChangeStance(stance), *run, Block()])
                )
        loadout = FIGHT.fighters[seat].loadout
        for part in (loadout, Loadout(loadout.combos), Loadout(stance=3)):
            assert_reads_back(game, PREPARING, seat, part)
    for action in actions:
        for steps in ([action], [action, action], [action, "shuto_uke"], ["shuto_uke", action]):
            assert_reads_back(game, FIGHT, 0, arrange(FIGHT, 0, steps))


@pytest.mark.parametrize("text", AWKWARD_TEXTS)
def test_any_free_text_reads_back(text):
    assert_reads_back(game, FIGHT, 0, Plan(Interact(text), ("shuto_uke",), Interact(text), say=text))
    assert_reads_back(game, FIGHT, 0, Yield(text))


@pytest.mark.parametrize(
    "names",
    [
        ("Отход", "Комбо 2", "Не бей", "🔥", 'Удар "Молот"', "Раз, два", "Или"),
        ("3", "Левый", "Say", "Джеб-хук", "Сдаюсь", "Стойка", "Удар"),
        ("(тень)", "До конца", "Окружение", "Пусто", "Альт", "Дистанция", "Начало"),
    ],
)
def test_moves_with_awkward_names_read_back(names):
    state = duel(content=own_moves(*names), ann_moves=list(names))
    moves = state.fighters[0].moves
    for move in moves:
        assert_reads_back(game, state, 0, Plan(Dodge("left"), (move,), Block(3), say="!"))
        assert_reads_back(game, state, 0, Plan(Close(2), (move,)))
    assert_reads_back(game, state, 0, Plan(moves=moves))
    loadout = Loadout((Combo(moves, moves[0]), Combo(), Combo()), 1)
    assert_reads_back(game, replace(state, round=0), 0, loadout)


@pytest.mark.parametrize("name", ["Блок", "Джеб", "3", "Не", "Сёто-уке Хук", "🔥"])
def test_a_fighters_name_hides_no_word(name):
    state = FIGHT.with_fighter(1, replace(FIGHT.fighters[1], name=name))
    assert game.read(state, 0, "блок 3, сёто-уке, джеб") == Plan(Block(3), ("shuto_uke", "jab"))
    assert refused(game.read, state, 0, "не блок 3").cause.name == "CONDITION"


@pytest.mark.parametrize("who", SEATS)
def test_any_text_gives_an_order_or_a_refusal(who):
    random = Random(who)
    texts = [text for _, _, texts in groups(WORDINGS[who]) for text in texts]
    for _ in range(300):
        text = jumble(random, texts)
        assert_sound(game, view_of(who), SEATS[who], text)
        outcome(lambda text: game.read_sheet(text, {}), text)
