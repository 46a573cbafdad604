"""The words that mean the same in both games."""

from combat.engine.words.vocabulary import Vocabulary

_NUMBERS = {
    0: "ноль, нуль, zero",
    1: "один, одна, одного, единичка, первый, one, first",
    2: "два, две, двух, двум, двойка, пара, парочка, второй, two, second, couple",
    3: "три, трёх, трём, тройка, третий, третья, третью, третьей, третьего, третьему, three, third",
    4: "четыре, четырёх, четвёрка, четвёртый, four, fourth",
    5: "пять, пяти, пятёрка, пятый, five, fifth",
    6: "шесть, шестой, six, sixth",
    7: "семь, седьмой, seven, seventh",
    8: "восемь, восьмой, eight, eighth",
    9: "девять, девяти, девятый, nine, ninth",
    10: "десять, десяти, десяток, десятый, ten, tenth",
    11: "одиннадцать, eleven",
    12: "двенадцать, дюжина, twelve, dozen",
    13: "тринадцать, thirteen",
    14: "четырнадцать, fourteen",
    15: "пятнадцать, fifteen",
    16: "шестнадцать, sixteen",
    17: "семнадцать, seventeen",
    18: "восемнадцать, eighteen",
    19: "девятнадцать, nineteen",
    20: "двадцать, twenty",
    30: "тридцать, thirty",
    40: "сорок, forty",
    50: "пятьдесят, fifty",
    60: "шестьдесят, sixty",
    70: "семьдесят, seventy",
    80: "восемьдесят, eighty",
    90: "девяносто, ninety",
    100: "сто, hundred",
}

# Words that part one action from the next, as a comma does.
_LINKS = """
    и, а, да, потом, затем, далее, дальше, после, после этого/чего/него/неё/того, следом, вслед, за ним/ней,
    плюс, также, ещё, сначала, сперва, вначале, для начала, в начале, напоследок, наконец, в конце,
    под конец, в конце концов, в завершение, в итоге, вдогонку, с переходом в/на, заодно, теперь,
    первым делом, чтобы, чтоб, and, then, next, afterwards, after, after that/this, followed by, follow up,
    finally, lastly, also, plus, first of all, at first, at/in the end
"""
_FILLERS = """
    я, мы, мой, моя, мою, моё, мои, моей, моим, моего, свой, всё, что, что ли, здесь, оттуда, отсюда, туда,
    против, под, в течение, повторять, замахиваться, размахиваться, изо всей силы, с силой, яростно, гг, gg,
    here, на, в, во, с, со, к, ко, по, за, из, у, о, об, для, при, через, до, от, же, ж, бы, уж, ну, вот,
    тут, там, это, этот, тот, то, так, такой, просто, сразу, сходу, тогда, снова, опять, уже, пока что,
    только, итак, ладно, ок, окей, хорошо, ага, угу, ээ, эм, хм, хмм, эх, ой, ха, хах, хаха, ахах, ахаха,
    лол, короче, значит, типа, пожалуй, наверное, конечно, естественно, разумеется, пожалуйста, плиз, пж,
    спасибо, давай, давайте, пусть, пускай, будет, буду, хочу, решаю, собираюсь, пытаюсь, пробовать,
    попробовать, стараюсь, делать, сделать, выполнять, выполнить, проводить, провести, проведу, совершать,
    заявлять, объявлять, выбирать, продолжать, заканчивать, завершать, закончить, добавлять, заявка,
    действие, мой ход, в этом раунде, на этот раунд, в этот раз, на этот раз, как обычно/всегда, мастер,
    быстро, быстренько, резко, сильно, мощный, резкий, быстрый, сильный, короткий, точный, аккуратно,
    осторожно, спокойно, смело, молча, тихо, медленно, немедленно, тут же, от души, как следует,
    со всей силы/дури, изо всех сил, с размаху, хорошенько, что есть мочи/сил/силы, очень, немного, чуть,
    слегка, сейчас, щас, i, i'll, i'm, i'd, i will, we, my, me, a, an, the, to, at, on, onto, in, into, of,
    for, by, with, from, it, this, that, is, am, be, do, will, want, wanna, gonna, going to, try, let's,
    lets, let me, just, so, ok, okay, well, alright, now, again, please, pls, thanks, lol, haha, hmm, um,
    uh, xd, order, action, my turn, this round/turn/time, quick, quickly, fast, hard, carefully,
    immediately, right away, some, perform, make, choose, gm, finish, finish with/off
"""
# An order has no room for these, and to pass one over would turn it into another order.
_CONDITIONS = """
    не, ни, нет, нельзя, никогда, или, либо, если, ежели, иначе, кроме, без, вместо, пока, когда, но,
    однако, в случае, при условии, может, возможно, отмена, отменять, отменить, передумать, no, not, never,
    don't, dont, won't, wont, can't, cant, cannot, nor, neither, or, either, if, unless, else, otherwise,
    except, without, instead, when, while, until, but, maybe, perhaps, in case, cancel
"""
_SAY = """
    говорить, сказать, скажу, кричать, кричу, крикнуть, выкрикивать, орать, ору, шептать, шепчу, рычать,
    произносить, реплика, фраза, речь, со словами, с криком, крик, say, shout, yell, scream, whisper,
    speech
"""
_YIELD = """
    сдаваться, сдаюсь, сдаётся, сдаться, сдача, капитулировать, признаю поражение, выбрасываю полотенце,
    yield, surrender, give up, concede, resign, forfeit, throw in the towel
"""
_INTERACT = """
    взаимодействие, взаимодействовать, взаимодействие/взаимодействовать с окружением/окружающим/местностью,
    окружение, использую окружение, interact, interaction, environment,
    interact/interaction with environment/surroundings,
    interact/interaction with the environment/surroundings
"""


def common_words() -> Vocabulary:
    """A new vocabulary, for a game to add its own words to. Free text follows a word of the kind "free"."""
    words = Vocabulary()
    for number, entries in _NUMBERS.items():
        words.teach("number", number, entries)
    words.teach("link", None, _LINKS)
    words.teach("filler", None, _FILLERS)
    rounds = "/".join(map(str, range(1, 31)))
    words.teach("link", None, f"раунд/round {rounds}")
    words.teach("condition", None, _CONDITIONS)
    words.teach("before", None, "перед, перед этим/тем, до этого, прежде, прежде чем, предварительно, before")
    words.teach("free", "say", _SAY)
    words.teach("free", "interact", _INTERACT)
    words.teach("action", "yield", _YIELD)
    return words
