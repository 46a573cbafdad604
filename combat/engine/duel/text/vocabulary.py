"""The words in which duellists write."""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import TypeAlias

from combat.engine.duel.content import Interaction, Move, Style
from combat.engine.duel.state import State
from combat.engine.game import Names
from combat.engine.refusals import Cause
from combat.engine.words.common import common_words
from combat.engine.words.terms import Lexicon
from combat.engine.words.tokens import words_of
from combat.engine.words.vocabulary import Vocabulary, spellings

Entries: TypeAlias = tuple[tuple[str, str, Names], ...]  # kind, id, names


class Misread(Cause):
    NO_STEPS = "no_steps"
    TO_DISTANCE = "to_distance"
    NO_LENGTH = "no_length"
    NO_LINE = "no_line"
    WHICH_STANCE = "which_stance"
    SAME_STANCE = "same_stance"
    NO_COMBO = "no_combo"
    NO_ALTERNATIVE = "no_alternative"
    NO_WAITING = "no_waiting"
    YIELD_ALONE = "yield_alone"
    STANCE_TWICE = "stance_twice"
    TWO_ALTERNATIVES = "two_alternatives"
    TWO_STARTS = "two_starts"


_ACTIONS = {
    "close": """
        сближение, сближаться, сблизиться, сокращение, сокращать, сократить, сокращу, уменьшение, уменьшать,
        уменьшить, подход, подходить, подойти, подойду, подшаг, подшагивать, приближение, приближаться,
        приблизиться, подбегать, подбежать, наступать, подступать, вперёд, ближе, поближе, навстречу, рывок,
        врываться, подскакивать, к противнику/сопернику/врагу/оппоненту, close, close in, closer, approach,
        advance, forward, forwards, reduce, shorten, decrease, step/move/go/walk/get/rush/dash/come in
    """,
    "retreat": """
        отход, отходить, отойти, отойду, отступление, отступать, отступить, разрыв, разрывать, разорвать,
        разорву, рву, увеличение, увеличивать, увеличить, отскок, отскакивать, отскочить, отпрыгивать,
        отпрыгнуть, отбегать, отбежать, отдаляться, удаляться, пятиться, назад, подальше, отшаг,
        от противника/соперника/врага/оппонента, отваливать, retreat, withdraw, backpedal, increase, away,
        backward, backwards, back off/away/up, step/move/go/walk/fall/jump/pull back, steps back,
        open/break distance, open/break the distance
    """,
    "block": """
        блок, блокировать, блокировка, заблокировать, блочить, защита, защищаться, оборона, обороняться,
        закрываться, закрыться, закроюсь, прикрываться, block, guard, defend, defence, defense, cover up
    """,
    "dodge": """
        уклонение, уклон, уклоняться, уклониться, уворот, уворачиваться, увернуться, додж,
        уходить/уйти/уход от, dodge, evade, evasion, avoid, slip
    """,
    "change": """
        смена, менять, сменить, поменять, сменять, перемена, переход, переходить, перейти, перейду,
        переключаться, перестраиваться, разворачиваться, change, switch, swap, shift
    """,
    "stance": "стойка, позиция, stance",
    "combo": "комбо, комба, комбинация, связка, серия, цепочка, combo, combination, chain",
    "wait": """
        ждать, жду, ждёт, выжидать, ожидание, пауза, пас, пропуск, пропускать, ничего, ничего не делаю,
        стою на месте, wait, pass, skip, nothing
    """,
}
_LINES = {
    "high": "верхний, верх, сверху, в голову/лицо/челюсть, по голове, верховой, высокий, high, upper, top, above",
    "low": "нижний, низ, снизу, по ногам, в ноги, низкий, low, lower, bottom, below",
    "straight": "прямой, спереди, straight, direct",
    "left": "левый, слева, left",
    "right": "правый, справа, right",
}
# Dodges that name the body's movement, by the line that each avoids.
_DUCKS = {
    "high": "нырок, нырять, нырнуть, пригибаться, пригнуться, приседать, присесть, duck",
    "low": "подпрыгивать, подпрыгнуть, перепрыгивать, hop",
}
# «Уклоняюсь влево» may be from a blow on the left or, moving left, from one on the right.
_WAYS = {
    ("left", "right"): "влево, налево, в левую сторону, to the left",
    ("right", "left"): "вправо, направо, в правую сторону, to the right",
    ("high", "low"): "вниз, down",
    ("low", "high"): "вверх, up",
}
_SIDES = {1: "левый, left", 2: "правый, right", 3: "задний, back, rear"}
_END = """
    до конца, до конца раунда/хода/боя, до окончания, до окончания раунда/хода, до упора/талого/победного,
    весь раунд/ход, остаток, остаток раунда/хода, оставшееся время, всё оставшееся время, всё время, глухой,
    бессрочный, to/till/until/til end, to/till/until/til the end, to/till/until/til end of round/turn,
    to/till/until/til the end of round/turn, to/till/until/til the end of the round/turn,
    to/till/until/til end of the round/turn, till/until/til the round ends/end,
    till/until/til round ends/end, rest of the round/turn, rest of round/turn, all/whole round
"""
_FILLERS = """
    шага, шагов, шаги, шагами, такт, тик, единица, ед, время, времени, секунда, сек, клетка, метр,
    длительность, продолжительность, длина, удар, ударить, ударять, бить, бью, бьёт, атака, атаковать,
    наносить, нанести, нанесу, пробивать, пробить, выдавать, выдаю, выставлять, поднимать, кидать, добивать,
    добить, встречать, отвечать, использовать, применять, ставить, поставить, держать, стоять, стою,
    вставать, встаю, встать, встану, становиться, принимать, занимать, уходить, уйти, уйду, идти, иду,
    шагать, двигаться, оставаться, остаюсь, сидеть, приём, направление, линия, сторона, средний, противник,
    соперник, враг, оппонент, его, ему, него, нему, ним, её, ей, неё, ней, весь, вся, всю, всё, полный,
    полностью, целиком, целый, основной, нога, рука, кулак, голова, лицо, челюсть, корпус, живот, нос,
    морда, номер, разворот, заготовка, бой, т, на месте, боковой, пятка, ребром ладони/стопы,
    контратаковать, контратака, в ответ, counter, steps, pace, tick, unit, time, seconds, hit, strike, blow,
    attack, throw, use, land, hold, keep, stand, stay, go, move, get, take, put up, line, side, middle, mid,
    against, opponent, enemy, him, her, them, his, whole, full, entire, all, main, head, face, body, legs,
    number, loadout, fight
"""
# Orders cannot be written without these. A campaign's move that is called so is given as `приём «Отход»`.
_RESERVED = """
    сближение, отход, блок, уклонение, смена, стойка, взаимодействие, сдаюсь, говорю, приём, начинаю, пусто,
    альтернативно, верхний, нижний, прямой, левый, правый, до, конца, раунда, на, от, в, close, retreat,
    block, dodge, change, stance, interact, yield, say, move, start, empty, alternatively, high, low,
    straight, left, right, to, the, end, in
"""
# What players call the book's moves and styles, beyond the names that the tables give.
_SLANG = {
    ("move", "jab"): "джаб, джебчик",
    ("move", "low_kick"): "лоукик, лоу",
    ("move", "mawashi"): "маваша, маваши гери, mavashi, roundhouse kick",
    ("move", "jump_kick"): "с подскока, удар в прыжке, джамп кик, jumping kick, jump",
    ("move", "front_kick"): "front",
    ("move", "yoko_geri"): "йоко гери, ёко, ёко гири/гери, йокогери, yoko giri",
    ("move", "shuto_uke"): "шуто, шуто уке, сюто, сюто уке, шото, шото уке, seto, seto uke",
    ("move", "side_elbow"): "боковой локоть, боковой удар локтем, локтем сбоку",
    ("move", "backfist"): "бек фист, back fist, spinning backfist",
    ("move", "ushiro_geri"): "уширо гери, усиро, усиро гири/гери, уширогери, ushiro giri",
    ("move", "sweep"): "подсекать, подсечь, leg sweep",
    ("style", "boxing"): "box",
    ("style", "taekwondo"): "тхеквандо, теквондо, таеквандо, tkd, tae kwon do",
    ("style", "muay_thai"): "тайский, тайбокс, таец, thai",
}


@cache
def _game_words() -> Vocabulary:
    words = common_words()
    for kind, table in (
        ("action", _ACTIONS),
        ("line", _LINES),
        ("duck", _DUCKS),
        ("way", _WAYS),
        ("side", _SIDES),
    ):
        for value, entries in table.items():
            words.teach(kind, value, entries)
    words.teach("end", None, _END)
    words.teach("filler", None, _FILLERS)
    words.teach("step", None, "шаг, шажок, единицу, step")
    words.teach("distance", None, "дистанция, дист, расстояние, distance, gap, range")
    words.teach("point_blank", None, "вплотную, в упор, в клинч, максимально, point blank")
    words.teach(
        "alternative", None, "альтернативно, альтернатива, альт, запасной, alternative, alternatively, alt"
    )
    words.teach(
        "start",
        None,
        "начинать, начать, начну, старт, стартовать, стартовый, начальный, start, begin, initial",
    )
    for count, entries in enumerate(("два, two", "три, three", "четыре, four", "пять, five"), 2):
        numbers = "/".join([*entries.split(", "), str(count)])
        words.teach("first", count, f"первые/first {numbers}")
    words.teach("first", 1, "первый приём/удар, first move")
    return words


@cache
def _reserved_words() -> Vocabulary:
    words = Vocabulary()
    words.teach("reserved", None, _RESERVED)
    return words


def _is_reserved(name: str) -> bool:
    reserved = all(word.isdigit() or _reserved_words().meanings(word) for word in words_of(name))
    return reserved or "condition" in _game_words().meanings(name)


@lru_cache(32)
def _content_words(entries: Entries, *, loadout: bool) -> Vocabulary:
    words = Vocabulary(_game_words(), hides=True)
    for kind, id, names in entries:
        words.teach_names(kind, id, [name for name in spellings(id, names) if not _is_reserved(name)])
        words.teach(kind, id, _SLANG.get((kind, id), ""))
    if loadout:
        words.teach("alternative", None, "или, либо, or")
        words.teach("empty", None, "пусто, пустой, нет, ничего, прочерк, empty, none, nothing")
    return words


@lru_cache(256)
def _lexicon(entries: Entries, names: str, *, loadout: bool) -> Lexicon:
    # «Рукастый бьёт Ногастого джебом»: it could be no one else.
    words = Vocabulary(_content_words(entries, loadout=loadout))
    for word in words_of(names):
        if word.isalpha() and not words.meanings(word):
            words.teach_names("filler", None, [word])
    return Lexicon(words)


def _entries(kind: str, table: Iterable[Move | Style | Interaction]) -> Entries:
    return tuple((kind, entry.id, entry.names) for entry in table)


def lexicon_of(view: State, *, loadout: bool = False) -> Lexicon:
    entries = _entries("move", view.rules.moves.values()) + _entries("ready", view.rules.arena.interactions)
    return _lexicon(entries, " ".join(fighter.name for fighter in view.fighters), loadout=loadout)


def sheet_lexicon(moves: Iterable[Move], styles: Iterable[Style]) -> Lexicon:
    return _sheet_lexicon(_entries("move", moves) + _entries("style", styles))


@lru_cache(32)
def _sheet_lexicon(entries: Entries) -> Lexicon:
    words = Vocabulary(_content_words(entries, loadout=False))
    words.teach("filler", None, "стиль, школа, пребилд, style, moves")
    return Lexicon(words)
