"""The words in which brawlers write, and the names of one fight's things, objects, cells and people."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import TypeAlias

from combat.engine.brawl.board import parse_cell
from combat.engine.brawl.content import MODES, OVERKILL, STYLE_MOVES
from combat.engine.brawl.state import State
from combat.engine.game import Names
from combat.engine.refusals import Cause
from combat.engine.words.common import common_words
from combat.engine.words.terms import Lexicon
from combat.engine.words.tokens import Gap, Token, words_of
from combat.engine.words.vocabulary import Match, Meanings, Vocabulary, spellings

Entries: TypeAlias = tuple[tuple[str, str, Names], ...]  # kind, id, names
People: TypeAlias = tuple[tuple[str, Names | None], ...]  # by seat: his name, and his kind's in the bestiary

SHORTEST_NICKNAME = 3
NAME_MARK = "@"  # a quote after it is a name wherever it stands


class Misread(Cause):
    EMPTY = "empty"
    NO_ACTION = "no_action"
    WHO = "who"
    WHICH_FIGHTER = "which_fighter"
    WHERE = "where"
    WHICH_CELL = "which_cell"
    NOT_ON_MAP = "not_on_map"
    WHICH_ITEM = "which_item"
    WHICH_MODE = "which_mode"
    WHICH_CHOICE = "which_choice"
    WHICH_THROW = "which_throw"
    WHICH_HELP = "which_help"
    NOT_HELD = "not_held"
    NO_BLOCK = "no_block"
    NO_TEXT = "no_text"
    THREE_STATS = "three_stats"
    NO_SUCH_BUILD = "no_such_build"


_ACTIONS = {
    "move": """
        идти, иду, идёт, идём, пойти, пойду, ходить, шагать, шагнуть, шаг, бежать, бегу, бежит, побегу,
        движение, двигаться, передвигаться, передвижение, перемещаться, переместиться, перемещение,
        переходить, перейти, переход, подходить, подойти, подойду, подход, подбегать, подбежать,
        приближаться, сближаться, отходить, отойти, отойду, отход, отступать, отступить, отбегать, убегать,
        уходить, уйти, перебегать, перебежка, направляться, выдвигаться, топать, заходить, обходить,
        смещаться, рвануть, мчаться, несусь, прятаться, пробираться, прыгать, прыгнуть, ход на, head to,
        move, go, walk, run, step, approach, head, dash, retreat, come, move/go/walk/run/step up/over/back
    """,
    "attack": """
        атака, атаковать, бить, бью, бьёт, бьём, бей, удар, ударить, ударять, врезать, врежу, вмазать,
        вмажу, вдарить, вломить, втащить, лупить, дубасить, колотить, мочить, добивать, добить, добью,
        нападать, напасть, нападу, набрасываться, накидываться, бросаться, кидаться, избивать, резать, режу,
        режет, пырять, пырнуть, колоть, колю, рубить, хлестать, хлещу, стукнуть, огреть, вырубать, треснуть,
        наношу удар, заряжать, зарядить, отвешивать, хреначить, attack, atk, hit, strike, beat, beat up,
        stab, slash, swing, whack, smack, bash, fight, whip
    """,
    "smash": """
        ломать, сломать, разбивать, разбить, разобью, разносить, крушить, вскрывать, открывать, разламывать,
        smash, break, break open, open, destroy
    """,
    "punch": """
        кулак, удар кулаком, рукой, руками, голыми руками, без оружия, врукопашную, ногой, с ноги, пинать,
        пнуть, пинок, punch, kick, fist, unarmed, barehanded, bare handed, bare hands, without weapon,
        without a/my/the weapon
    """,
    "throw": """
        бросок, бросок оружия, бросать, бросить, кидать, кинуть, метать, метнуть, швырять, швырнуть,
        перекидывать, throw, toss, hurl
    """,
    "special": """
        особое, особое действие, особый приём, особая атака, спец, спецприём, спецатака, спецудар, спешл,
        специальный, заряжать/зарядить обмотки/боккен, готовить, подготовить, special,
        special attack/move/action, prime
    """,
    "take": """
        брать, беру, берёт, взять, возьму, подбирать, подобрать, подберу, подбор, хватать, схватить,
        забирать, забрать, подхватывать, тянусь за, take, pick, pick up, grab, pickup
    """,
    "lift": "поднимать, поднять, подниму, подъём, lift",
    "raise": "воскрешать, оживлять, реанимировать, помогаю встать/подняться, raise, revive, help up",
    "help": "помогать, помочь, помогу, help",
    "use": """
        использовать, применять, применить, юзать, давать, даю, даёт, дать, дам, отдаю, передаю, доставать,
        достаю, активировать, включать, включить, врубать, врубить, входить, войти, use, apply, give,
        activate, enter, enable, turn/switch on, становиться, готовиться
    """,
    "eat": """
        ем, ест, есть, съем, съесть, съедать, кушать, жру, жрать, жую, лечить, лечиться, подлечиться,
        хилить, хилиться, грызть, грызу, перекусывать, угощать, кормить, скармливать, хавать, закидываться,
        eat, heal, feed
    """,
    "drink": "пить, пью, пьёт, выпить, выпью, выпивать, drink",
    "mend": "чинить, починить, починка, ремонтировать, обматывать, заматывать, mend, repair, fix",
    "mode": "режим, mode",
    "off": """
        выключать, выключить, отключать, отключить, отменять/отменить/отмена режим, выкл, откл,
        деактивировать, выходить, выйти, выход, снимать, off, turn/switch off, deactivate, disable, exit,
        leave
    """,
    "stand": "встаю/встать/встаёт/поднимаюсь/подняться на ноги, stand, stand up",
    "get up": "вставать, встаю, встаёт, встать, встану, подниматься, подняться, поднимусь, вскакивать, get up",
    "rise": """
        возвращаюсь/вернуться/возвращение в бой, воскресать, континью, трачу континью/continue, rise,
        continue
    """,
    "bandage": """
        перевязка, перевязывать, перевязываться, перевязать, перевяжу, бинтовать, бинтоваться,
        перебинтовывать, останавливать/остановить/снимать/снять/убирать/лечить кровь/кровотечение, bandage,
        patch up, stop bleeding, stop the/my bleeding
    """,
    "wait": "ждать, жду, ждёт, подожду, ожидание, выжидать, лежать, лежу, жду помощи, wait, stay down",
    "rest": """
        отдых, отдыхать, отдохнуть, передышка, передохнуть, переводить дух/дыхание,
        восстанавливать/восстановить sp/сп/силы, отдышаться, rest, rest up, catch my breath,
        take a rest/break/breather
    """,
    "pass": """
        пас, пасовать, пропуск, пропускать, пропустить, скип, ничего, ничего не делаю, стою, стою на месте,
        pass, skip, nothing, stand still
    """,
    "nothing": "без действий, no actions",
    "overkill": "overkill, оверкилл, оверкил, сверхурон",
    "sidestep": "отскок, sidestep",
    "distance": "дальность броска, throw distance",
    "status": "статус, status, prefer status",
    "block": "блок, блокировать, блок/блокировать оружием, защищаться, защита, block, weapon block, defend",
}
_STYLE_MOVES = {
    "taunt": "насмехаться, дразнить, провоцировать, провокация, издеваться, таунт, mock",
    "dominate": "доминировать, доминация, domination",
    "threat": "угрожать, грозить, запугивать, пугать, threaten, intimidate",
    "watch_out": "предупреждать, подсказывать, warn",
    "running_strike": "с разбегу, разбег, разбегаюсь и бью, running attack, charge",
    "dirty_trick": "грязный приём",
    "shoulder_throw": "через плечо, over shoulder, over the/my shoulder",
    "counter": "контратаковать, контра, counter attack",
    "butterfly": "порхать, порхание, порхать как бабочка, float",
    "dodge": "уворачиваться, увернуться, уклонение, уклоняться, уклониться, додж, evade",
    "flurry": "flurry of blows",
}
_SLANG = {
    ("status", "stunned"): "оглушать, оглушить, стан",
    ("status", "shocked"): "шокировать",
    ("status", "prone"): "сбивать, сбить, с ног, ронять, уронить, нокдаун, knock, knock down",
    ("status", "bleeding"): "кровь, bleed",
    ("weapon", "bat"): "битой, биту, биты",
    ("weapon", "knife"): "ножик",
    ("weapon", "improvised"): "камень, импровизированное",
    ("item", "chicken"): "курочка, куриная ножка",
    ("item", "bepsi"): "банка, газировка, пепси, soda, pepsi",
}
_EFFECTS = {
    "power": "мощь, усиление",
    "inspire": "воодушевление, вдохновить",
    "frighten": "испуг, страх, пугать, fear",
    "recover": "восстановить, лечение, хил, heal, recovery",
}
_CHOICES = {
    ("block", "always"): "всегда блокирую, always block, блок/блокирую всегда, block always",
    ("block", "never"): """
        не блокирую, не блокирую оружием/битой, оружием/битой не блокирую, без блока, никогда не блокирую,
        блок никогда, блок оружием никогда, no block, never block, don't block, block never
    """,
    ("step", "stay"): "отскок нет, без отскока, отскок на месте, no sidestep, sidestep stay",
    ("step", "away"): "отскок от врагов, sidestep away",
}
_WAYS = {
    (1, 0): "вправо, направо, правее, right",
    (-1, 0): "влево, налево, левее, left",
    (0, -1): "вверх, наверх, выше, up",
    (0, 1): "вниз, ниже, down",
}
_OTHERS = {
    ("always", "always"): "всегда, always",
    ("always", "auto"): "авто, по ситуации, auto",
    ("pick", "same"): "его, ему, им, него, нему, её, ей, неё, ней, ним, нём, him, her, them",
    ("pick", "self"): "себя, себе, сам, сама, myself, self",
    ("pick", "nearest"): "ближайший, ближний, соседний, nearest, closest, adjacent",
    ("pick", "all"): "всех, всем, обоих, обеих, both, everyone, everybody, all",
    ("prop", "container"): "контейнер, ящик, container, crate, box",
    ("prop", "obstacle"): "препятствие, obstacle",
    ("body", None): "в/по морду/челюсть/лицо/глаз/нос/живот/голову/зубы, под дых",
    ("gear", "weapon"): "оружие, weapon",
}
_FILLERS = """
    клетка, клеточка, поле, шага, шагов, ход, раунд, враг, противник, соперник, союзник, друг, товарищ,
    цель, предмет, приём, стильный, эффект, номер, над, около, возле, рядом, вплотную, поближе, ближе,
    прямо, назад, пол, земля, рана, голова, лицо, морда, челюсть, живот, спина, наносить, тратить, остаток,
    оставшиеся, ап, ар, вкл, од, остальное, лут, выпавшее, что выпадет/выпало/лежит, на ноги, дальний, loot,
    ap, cell, square, tile, steps, turn, round, enemy, opponent, ally, friend, target, item, style,
    style move, effect, number, toward, towards, near, next to, against, over, floor, ground, face, wound,
    there, his
"""
# Letters that are not look-alikes, but can stand for only one column.
_SOUNDS = str.maketrans("бдфгилзйц", "bdfgilzjc")
_SHORT_WORDS = frozenset("авиксоуяai")
_BEFORE_CELL = frozenset(
    {"на", "к", "в", "до", "по", "с", "to", "at", "on", "клетку", "move", "attack", "take"}
)
_HOLDS_QUOTE = re.compile(r'\w.*["«“„(].*')  # Бита «Аргумент»: no speech and no aside
_PLAIN_NAME = re.compile(r"[^\W_]+(?:[ '’-][^\W_]+)*")
_OPENS_WHOLE_NAME = re.compile(r"[\w@#$*~\u2600-\u27bf\U0001f000-\U0001faff][^;]*")


@cache
def _game_words() -> Vocabulary:
    words = common_words()
    for kind, table in (
        ("action", _ACTIONS),
        ("style", _STYLE_MOVES),
        ("effect", _EFFECTS),
        ("choice", _CHOICES),
        ("way", _WAYS),
    ):
        for value, entries in table.items():
            words.teach(kind, value, entries)
    for (kind, meaning), entries in _OTHERS.items():
        words.teach(kind, meaning, entries)
    words.teach("filler", None, _FILLERS)
    words.teach("free", "stunt", "трюк, крутое действие, stunt")
    for id, move in STYLE_MOVES.items():
        words.teach_names("style", id, spellings(id, move.names))
    for id, names in MODES.items():
        words.teach_names("mode", id, spellings(id, names))
    for effect, names in OVERKILL.items():
        words.teach_names("effect", effect, spellings(effect, names))
    return words


@lru_cache(64)
def _fight_words(entries: Entries) -> Vocabulary:
    words = Vocabulary(_game_words())
    for kind, id, names in entries:
        words.teach_names(kind, id, spellings(id, names))
        words.teach(kind, id, _SLANG.get((kind, id), ""))
    for kind, id, names in entries:
        if kind in ("weapon", "item", "object"):  # «автомат» for «Торговый автомат»
            parts = {word for name in (names.en, names.ru) for word in words_of(name) if len(word) > 3}
            words.teach_names(kind, id, [word for word in sorted(parts) if _is_free(word, kind, words)])
    return words


def _is_free(word: str, kind: str, words: Vocabulary) -> bool:
    meanings = words.meanings(word)
    return not meanings or (kind == "object" and meanings.keys() == {kind})


class BrawlLexicon(Lexicon):
    """Adds the kinds "cell", "fighter" (a full name) and "kin" (anyone whom a name or its part may mean)."""

    def known(self, text: str, row: list[Token], place: int) -> Match | None:
        letter = row[place]
        if len(letter.text) == 1 and place + 1 < len(row) and (number := row[place + 1]).kind == "number":
            apart = text[letter.end : number.start] in (" ", "-") and (
                letter.text not in _SHORT_WORDS or (place > 0 and row[place - 1].text in _BEFORE_CELL)
            )
            if apart or number.gap == Gap.NONE:
                cell = parse_cell(letter.text.translate(_SOUNDS) + number.text.lstrip("0"))
                if cell is not None:
                    return Match(2, {"cell": (cell,)}, True)
        return super().known(text, row, place)


def _nicknames(name: str, words: Vocabulary) -> Iterator[str]:
    parts = words_of(name)
    yield " ".join(parts[:-1] if len(parts) > 1 and parts[-1].isdigit() else parts)
    for part in parts:
        if not part.isdigit():
            starts = (part[:length] for length in range(min(SHORTEST_NICKNAME, len(part)), len(part)))
            yield from (start for start in starts if not words.meanings(start))
            if words.meanings(part).keys().isdisjoint({"filler", "link", "condition", "number"}):
                yield part


@lru_cache(128)
def _lexicon(entries: Entries, people: People) -> Lexicon:
    words, names = _fight_words(entries), Vocabulary(people=True)
    whole: dict[str, Meanings] = {
        name: {kind: (id,)}
        for kind, id, known in entries
        for name in (known.en, known.ru)
        if _HOLDS_QUOTE.fullmatch(name)
    }
    for seat, (name, kind) in enumerate(people):
        names.teach_names("fighter", seat, [name])
        names.teach_names(
            "kin", seat, [name, *_nicknames(name, words), *((kind.en, kind.ru) if kind else ())]
        )
        if not _PLAIN_NAME.fullmatch(name) and _OPENS_WHOLE_NAME.fullmatch(name):
            first = (words_of(name) or [""])[0]
            if len(first) != 1 and not words.meanings(first):
                whole[name] = {"fighter": (seat,), "kin": (seat,)}
    return BrawlLexicon(words, names, whole)


def lexicon_of(view: State) -> Lexicon:
    content = view.rules.content
    objects = sorted({prop.name for prop in view.board.props.values() if prop.name})
    entries = (
        *(("weapon", id, weapon.names) for id, weapon in content.weapons.items()),
        *(("item", id, item.names) for id, item in content.items.items()),
        *(("status", id, status.names) for id, status in content.statuses.items()),
        *(("object", name, Names(name, name)) for name in objects),
        *(("ready", ready.names.en, ready.names) for ready in view.interactions),
    )
    people = tuple(
        (fighter.name, content.npcs[fighter.kind].names if fighter.kind in content.npcs else None)
        for fighter in view.fighters
    )
    return _lexicon(entries, people)
