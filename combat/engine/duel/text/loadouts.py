"""A typed loadout: a combo and an alternative for each stance, a starting stance, or both."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from combat.engine.duel.checking import Fault
from combat.engine.duel.content import STANCES
from combat.engine.duel.orders import Combo, Loadout
from combat.engine.duel.state import State
from combat.engine.duel.text.moves import move_of, stance_in, unquote
from combat.engine.duel.text.vocabulary import Misread
from combat.engine.refusals import Illegal, Malformed
from combat.engine.words.refusals import Unread
from combat.engine.words.terms import Lexicon, Term
from combat.engine.words.tokens import Gap


class _Section(Struct):
    """What is written for one stance, or about the start."""

    stance: int | None = None
    starts: bool = False  # «начинаю в…»
    heading: bool = False  # «1.» or «стойка 1:», so even with no moves it is no starting stance
    moves: list[str] = []
    alternative: str | None = None

    @property
    def filled(self) -> bool:
        return bool(self.moves or self.alternative)


def loadout_of(view: State, seat: int, terms: Sequence[Term], lexicon: Lexicon, earlier: Loadout) -> Loadout:
    """Stances that the text does not mention stay as they were in the earlier parts."""
    given: dict[int, Combo] = {}
    start = None
    for section in _sections(view, seat, list(_opened(terms)), lexicon):
        if section.stance is None:
            continue
        if section.stance not in STANCES:
            raise Illegal(Fault.NO_SUCH_STANCE)
        if section.filled or (section.heading and not section.starts):
            if section.stance in given:
                raise Malformed(Misread.STANCE_TWICE, stance=section.stance)
            given[section.stance] = Combo(tuple(section.moves), section.alternative)
        if section.starts or not (section.filled or section.heading):
            if start not in (None, section.stance):
                raise Malformed(Misread.TWO_STARTS)
            start = section.stance
    if not given and start is None:
        if hint := next((term for term in terms if "start" in term or term.means("action", "stance")), None):
            raise hint.lacks(Misread.WHICH_STANCE, STANCES)
        raise Illegal(Fault.EMPTY_LOADOUT)
    old = earlier.combos or (Combo(), Combo(), Combo())
    combos = (given.get(1, old[0]), given.get(2, old[1]), given.get(3, old[2])) if given else earlier.combos
    return Loadout(combos, earlier.stance if start is None else start)


def _opened(terms: Sequence[Term]) -> Iterator[Term]:
    for term in terms:
        if "aside" not in term:
            yield term
        elif "alternative" in term["aside"][0] or "start" in term["aside"][0]:
            term["aside"][0].gap, term["aside"][0].optional = Gap.SPACE, len(term["aside"]) == 1
            yield from _opened(term["aside"])
        elif any("move" in inner for inner in term["aside"]):
            inside = term.typed[1:-1]
            raise term.unsure(Unread.BRACKETS, [f"alt {inside}", inside, ""])


def _sections(view: State, seat: int, terms: list[Term], lexicon: Lexicon) -> list[_Section]:
    moves = view.rules.moves
    sections = [_Section()]
    alternative = False
    for place, term in enumerate(terms):
        section, stance = sections[-1], stance_in(term)
        unquote(term, lexicon, moves)
        if "move" in term:
            move = moves[move_of(term, moves, view.fighters[seat].moves)]
            alternative = alternative or _after_lone_slash(terms, place)
            new_line = term.gap == Gap.STOP and not alternative and section.filled
            if new_line or (
                section.stance != move.start
                and not section.heading
                and not section.filled
                and term.gap == Gap.STOP
            ):
                sections.append(section := _Section())
            section.stance = move.start if section.stance is None else section.stance
            if section.alternative:
                raise Malformed(Misread.TWO_ALTERNATIVES, stance=section.stance)
            if alternative:
                section.alternative, alternative = move.id, False
            else:
                section.moves.append(move.id)
        elif "alternative" in term:
            alternative = True
        elif "empty" in term:
            section.heading, alternative = True, False
        elif "start" in term:
            if (section.filled or section.heading or term.gap >= Gap.PAUSE) and not term.optional:
                sections.append(section := _Section())
            section.starts = True
        elif stance is not None:
            # «1. Левая стойка:» names one stance twice.
            if (
                section.filled
                or section.stance not in (None, stance)
                or (section.stance and term.gap == Gap.STOP)
            ):
                sections.append(section := _Section())
            section.stance, alternative = stance, False
            section.heading |= "numbering" in term or _before_colon(term)
        elif term.means("action", "stance", "combo"):
            section.heading |= (
                section.stance is not None
                and not section.filled
                and _before_colon(term)
                and term.gap < Gap.PAUSE
            )
        elif "action" in term or "end" in term or "ready" in term or term.means("free", "interact"):
            raise Illegal(Fault.LOADOUT_FIRST)
        else:
            raise term.stray()
    return sections


def _before_colon(term: Term) -> bool:
    return term.source[term.end :].lstrip(" ").startswith((":", "—", "–", "-"))


def _after_lone_slash(terms: list[Term], place: int) -> bool:
    """In «Джеб - Хук / Маваши» the slash marks the alternative; in «Джеб / Хук / Сёто» it only separates."""

    def slashed(at: int) -> bool:
        return terms[at].source[terms[at - 1].end : terms[at].start].strip() in ("/", "|", "//")

    if place < 2 or "move" not in terms[place - 1] or not slashed(place):
        return False
    return "move" in terms[place - 2] and not slashed(place - 1) and terms[place - 1].gap != Gap.STOP
