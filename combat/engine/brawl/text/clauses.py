"""Which words of a typed order belong to which step."""

from collections.abc import Collection, Sequence
from itertools import pairwise

from msgspec import Struct

from combat.engine.brawl.content import STYLE_MOVES
from combat.engine.brawl.orders import Seat
from combat.engine.brawl.state import State
from combat.engine.brawl.text.vocabulary import NAME_MARK, Misread
from combat.engine.names import folded
from combat.engine.words.clauses import clauses, opened
from combat.engine.words.refusals import Unsure
from combat.engine.words.terms import Lexicon, Term
from combat.engine.words.tokens import Gap
from combat.engine.words.vocabulary import Meanings

BLOWS = frozenset({"attack", "punch", "throw", "special", "smash"})
GIFTS = frozenset({"use", "eat", "drink", "mend"})

_PEOPLE = ("kin", "pick", "number")
_PLACES = ("cell", "prop", "object")
# By verb: the kinds of term that say at whom or where, and those that say with what.
_AIMS: dict[str, tuple[str, ...]] = {
    **dict.fromkeys([*BLOWS, "take", "lift"], _PEOPLE + _PLACES),
    **dict.fromkeys([*GIFTS, "bandage", "raise", "help", "say"], _PEOPLE),
    "style": (*_PEOPLE, "cell"),
    "move": (*_PEOPLE, *_PLACES, "way", "weapon", "item"),
    "sidestep": ("cell",),
}
_DETAILS: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(BLOWS, ("weapon", "gear", "status")),
    **dict.fromkeys(["take", "lift"], ("weapon", "item", "gear")),
    **dict.fromkeys(GIFTS, ("item", "weapon", "gear")),
    **dict.fromkeys(["mode", "off"], ("mode",)),
    "style": ("weapon", "gear"),
    "overkill": ("effect",),
    "status": ("status",),
    "distance": ("number",),
    "block": ("always", "weapon"),
    "say": ("quote",),
}
# Two verbs that make one step: «бью кулаком», «использую режим».
_JOINED = {
    **{frozenset({"attack", verb}): verb for verb in ("attack", "punch", "special", "smash")},
    **{
        frozenset({"use", verb}): verb
        for verb in ("mode", "special", "rise", "eat", "drink", "mend", "bandage")
    },
    **{frozenset({verb}): verb for verb in ("special", "mode", "punch", "off")},
    frozenset({"smash", "punch"}): "punch",
    frozenset({"help", "get up"}): "raise",
    frozenset({"help", "stand"}): "raise",
    frozenset({"mode", "off"}): "off",
    frozenset({"move", "mode"}): "mode",
    frozenset({"get up", "rise"}): "rise",
    frozenset({"special", "status"}): "special",
}
# What opens a step when no verb does: «яблоко», «битой по громиле».
_IMPLIED = {"style": "style", "mode": "mode", "item": "use", "weapon": "attack", "status": "special"}
_ACTS = ("action", "style", "mode", "item", "ready")


class Clause(Struct):
    verb: str
    head: Term
    me: Seat
    aims: list[Term] = []
    details: dict[str, Term] = {}
    implied: bool = False  # no verb has been typed yet

    def accept(self, term: Term) -> bool:
        before = term.start < self.head.start
        beside = before or term.gap < Gap.PAUSE
        if before and term.means("kin", self.me) and not term.lead and self.verb != "raise":
            return True  # «Синджи бьёт громилу»
        aims = () if "quote" in self.details else _AIMS.get(self.verb, ())
        wants_name = "kin" in term and "kin" in aims and not self.aims and beside and not _is_means(term)
        # A name that is also a word of the game is a name where one is needed.
        if (
            wants_name
            and "fighter" in term
            and self.verb not in GIFTS
            and (term.exact or self.verb != "move")
        ):
            return self._aim(term)
        if beside and (self._detail(term) or self._join(term) or self._echoes(term)):
            return True
        if self.verb == "get up" and "cell" in term and beside:  # «встаю на C4»
            self.verb = "move"
            return self._aim(term)
        if wants_name or (any(kind in term for kind in aims) and (not _opens(term) or self._goes_for(term))):
            return self._aim(term)
        return False

    def _echoes(self, term: Term) -> bool:
        """The far half of a phrase, as in "knock Bob down", or a word that adds nothing."""
        if "body" in term:  # «даю в морду»
            self.verb = "attack" if self.verb == "use" and not self.details else self.verb
            return self.verb in BLOWS or self.verb == "style"
        if term.means("way", (0, -1)) and self.verb in ("help", "take", "lift", "raise"):
            self.verb = {"help": "raise", "take": "lift"}.get(self.verb, self.verb)
            return True
        if "status" in self.details and term.typed.lower() in ("down", "с ног"):
            return True
        shouts_again = self.verb == "style" and term.means("style", "ora") and term.gap == Gap.SPACE
        return shouts_again and self.details["style"]["style"] == "ora"

    def absorbs(self, later: "Clause") -> bool:
        """Takes in what only looked like a step of its own: «особое по громиле, упал», «достаю яблоко и ем»."""
        if later.aims or later.head.gap == Gap.STOP:
            return False
        if self.verb == "special" and "status" not in self.details:
            fits = later.details.keys() == {"status"}
        elif self.verb in BLOWS and later.verb == "attack" and not later.details:
            fits = later.head.gap < Gap.PAUSE  # «отвешиваю громиле удар»
        elif self.verb in BLOWS:
            fits = later.implied and later.details.keys() == {"weapon"} and "weapon" not in self.details
        else:
            fits = self.verb == "use" and later.verb in ("eat", "drink") and not later.details
        if fits:
            self.details |= later.details
        return fits

    def _aim(self, term: Term) -> bool:
        self.aims.append(term)
        return True

    def _goes_for(self, term: Term) -> bool:
        """«Иду к ножу»."""
        return self.verb == "move" and not self.aims and term.gap < Gap.PAUSE and "action" not in term

    def _detail(self, term: Term) -> bool:
        if "quote" in term and self.verb != "say":
            return False
        for kind in _DETAILS.get(self.verb, ()):
            if kind in term and kind not in self.details and not (kind == "status" and "style" in term):
                self.details[kind] = term
                return True
        if self.verb in ("special", "status") and "status" in term and "status" not in self.details:
            self.details["status"] = term
            return True
        return False

    def _join(self, term: Term) -> bool:
        verb = term.get("action")
        if "style" in term and "style" not in self.details and self._suits(term):
            self.verb, self.details["style"] = "style", term
        elif "item" in term and self.verb in ("smash", "throw") and not self.aims:  # «кидаю яблоко Ане»
            self.verb, self.details["item"] = "use", term
        elif "mode" in term and self.verb in ("use", "move", "get up") and not self.aims and not self.details:
            self.verb, self.details["mode"] = "mode", term
        elif (
            self.implied
            and verb
            and any(kind in _DETAILS.get(verb, ()) for kind in self.details)
            and not self._done
        ):
            self.verb = verb
        elif self.verb == "style" and verb in ("attack", "throw") and not self.aims:
            return STYLE_MOVES[self.details["style"]["style"]].kind == (
                "strike" if verb == "attack" else "throw"
            )
        elif (joined := _JOINED.get(frozenset({self.verb, verb or ""}))) and not self._repeats(verb):
            self.verb = joined
        else:
            return False
        self.implied = False
        return True

    @property
    def _done(self) -> bool:
        return "item" in self.details and bool(self.aims)

    def _repeats(self, verb: str) -> bool:
        """In «бью громилу бью шкета» the second verb opens a new step."""
        return verb in ("attack", "use", "move", self.verb) and bool(self.aims)

    def _suits(self, term: Term) -> bool:
        move = term["style"]
        kind = STYLE_MOVES[move].kind
        if (
            not self.aims
            and not self.details
            and (
                (self.verb, kind) in (("throw", "shout"), ("special", "guard"), ("special", "prime"))
                or (self.verb in ("get up", "move") and kind == "guard" and "в" in term.lead)
            )
        ):
            return True  # «кидаю насмешку», «готовлю контратаку», «встаю в контратаку»
        if self.verb == "use":
            return not self.details
        return (
            self.verb == "attack" and (kind == "strike" or move == "flurry")
        ) or self.verb == kind == "throw"


def clauses_of(view: State, seat: Seat, terms: Sequence[Term], lexicon: Lexicon) -> list[Clause]:
    def begin(term: Term) -> Clause | None:
        if "quote" in term:
            return Clause("say", term, seat, details={"quote": term})
        if "kin" in term and not term.exact and "action" not in term:
            return None
        if "free" in term:
            return Clause(term["free"], term, seat)
        for kind in ("action", "choice", "ready"):
            if kind in term:
                return Clause(term[kind] if kind == "action" else kind, term, seat)
        for kind, verb in _IMPLIED.items():
            if kind in term:
                return Clause(verb, term, seat, details={kind: term}, implied=True)
        return None

    row = list(opened(terms, _acts))
    _unquote(view, row, lexicon)
    for name, shout in pairwise(row):  # «Аня, берегись!»
        if (
            name.gap == Gap.STOP
            and "fighter" in name
            and not _opens(name)
            and shout.means("style", "watch_out")
        ):
            shout.gap = Gap.SPACE
    found: list[Clause] = []
    for clause in clauses(row, begin, _stray):
        if not (found and found[-1].absorbs(clause)):
            found.append(clause)
    return found


def _stray(term: Term) -> Unsure:
    if term.gap < Gap.PAUSE or not ("kin" in term or "cell" in term):
        return term.stray()
    verbs = ("attack", "move") if "kin" in term else ("move", "attack", "take")
    return term.unsure(Misread.NO_ACTION, (f"{verb} {term.typed}" for verb in verbs))


def _acts(term: Term) -> bool:
    return any(kind in term for kind in _ACTS) and not term.means("action", "punch", "special")


def _is_means(term: Term) -> bool:
    """«Битой» is a weapon even where someone is called Бита."""
    return ("weapon" in term or "action" in term) and term.typed.lower().endswith(("ом", "ой", "ью", "ами"))


def _opens(term: Term) -> bool:
    return any(kind in term for kind in ("action", "free", "quote", "choice", "ready", *_IMPLIED))


def _unquote(view: State, row: list[Term], lexicon: Lexicon) -> None:
    """A quote that holds just the name which a verb needs is that name, and no speech."""
    verb, taken = None, set[str]()
    for term in row:
        if term.gap >= Gap.PAUSE:
            verb, taken = None, set()
        if (
            "quote" in term
            and term.source[: term.start].endswith(NAME_MARK)
            and (seats := _seats(view, term["quote"]))
        ):
            term.meanings = {"fighter": seats, "kin": seats}
        elif "quote" in term and verb:
            term.meanings = _named(view, term["quote"], verb, taken, lexicon) or term.meanings
        if "quote" not in term:
            taken.update(term.meanings.keys() - (set() if verb and not _is_means(term) else {"kin"}))
            implied = (verb for kind, verb in _IMPLIED.items() if kind in term)
            verb = verb or term.get("free") or term.get("action") or next(implied, None)


def _named(view: State, text: str, verb: str, taken: set[str], lexicon: Lexicon) -> Meanings:
    content = view.rules.content
    details = [kind for kind in _DETAILS.get(verb, ()) if kind not in taken and verb != "say"]
    tables: dict[str, Collection[str]] = {
        "weapon": content.weapons,
        "item": content.items,
        "status": content.statuses,
    }
    if text.startswith("#"):  # an id, as `write` gives it
        for kind in details:
            if text[1:] in tables.get(kind, ()) and not (verb == "special" and _seats(view, text)):
                return {kind: (text[1:],)}
    if "kin" in _AIMS.get(verb, ()) and "kin" not in taken and verb != "say":
        if seats := _seats(view, text):
            return {"fighter": seats, "kin": seats}
        if meanings := lexicon.people.meanings(text.strip()) if text[-1:].isalnum() else {}:
            return meanings
    meanings = lexicon.words.meanings(text)
    wanted = [*details, *(("style", "mode") if verb == "use" else ())]
    return {kind: meanings[kind] for kind in wanted if kind in meanings}


def _seats(view: State, name: str) -> tuple[Seat, ...]:
    names = [fighter.name for fighter in view.fighters]
    if name in names:
        return (names.index(name),)
    wanted = folded(name)
    return tuple(seat for seat, other in enumerate(names) if folded(other) == wanted)
