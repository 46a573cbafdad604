"""A typed order for one round."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from msgspec import Struct

from combat.engine.duel.checking import Fault, arrange, stance_after
from combat.engine.duel.content import LINES, STANCES, Line
from combat.engine.duel.orders import Block, ChangeStance, Close, Dodge, Interact, Plan, Retreat, Step
from combat.engine.duel.resolver import arena
from combat.engine.duel.state import State
from combat.engine.duel.text.moves import marked, move_of, stance_in, unquote
from combat.engine.duel.text.vocabulary import Misread
from combat.engine.refusals import Cause, Illegal, Malformed
from combat.engine.words.clauses import clauses, opened
from combat.engine.words.refusals import Unread, Unsure
from combat.engine.words.terms import Lexicon, Term
from combat.engine.words.tokens import Gap

_ACTS = ("move", "action", "duck", "ready")
_FROM = frozenset({"от", "из", "с", "со", "from"})
_UP_TO = frozenset({"до", "to"})
_ARROW = re.compile(r" *(-+>|=>|>|→|на|to) *")
_USUAL_BLOCKS = (3, 5, 6, 8, 10)


class _Clause(Struct):
    kind: str
    head: Term
    detail: Term | None = None  # how far, how long, from what, or to which stance
    one_step: bool = False  # «на шаг»
    origin: Term | None = None  # «из второй стойки»
    changes: bool = False  # a stance is named with a verb of change

    def accept(self, term: Term) -> bool:
        beside = term.gap <= Gap.SPACE or term.start < self.head.start
        match self.kind:
            case "move":  # «левый джеб», «хук справа»
                return beside and "line" in term and not _FROM.intersection(term.lead)
            case "close" | "retreat":
                if "step" in term or (beside and term.means("action", self.kind)) or "distance" in term:
                    self.one_step |= "step" in term
                    return True
                return self._fill(term, "number", "point_blank")
            case "block":
                return self._fill(term, "number", "end")
            case "dodge":
                if "move" in term:
                    return self._dodged(term)
                return self._fill(term, "line", "way")
            case "stance":
                if beside and term.means("action", "stance"):
                    return True
                if stance_in(term) is not None and _FROM.intersection(term.lead) and not self.origin:
                    self.origin = term
                    return True
                if (
                    self.detail
                    and "number" in term
                    and _ARROW.fullmatch(term.source, self.detail.end, term.start)
                ):
                    self.origin, self.detail = self.detail, None
                return self._fill(term, "side", "number")
            case "combo":
                return (beside and term.means("action", "stance")) or self._fill(
                    term, "side", "number", "first"
                )
        return False

    def _dodged(self, move: Term) -> bool:
        """«Уклоняюсь от джеба» names a line, and is no jab."""
        if move.gap > Gap.SPACE:
            return False
        if self.detail is None and {"от", "from"}.intersection(
            [*move.lead, *self.head.typed.lower().split()]
        ):
            self.detail = move
            return True
        if not move.exact and not move.lead and self.detail and "от" in self.detail.lead:
            raise move.unsure(Unread.STRAY, ["", f", {move.typed}"])
        return False

    def _fill(self, term: Term, *kinds: str) -> bool:
        fits = self.detail is None and any(kind in term for kind in kinds)
        if fits:
            self.detail = term
        return fits


def _begin(term: Term) -> _Clause | None:
    for kind in ("move", "ready", "free", "alternative"):
        if kind in term:
            return _Clause(kind, term)
    if "duck" in term:
        return _Clause("dodge", term)
    if term.means("action", "change"):
        return _Clause("stance", term, changes=True)
    if term.lead[-1:] in (("в",), ("во",)) and term.typed.lower().endswith("ю") and stance_in(term):
        return _Clause("stance", term, term)  # «встаю в третью»
    if term.typed.lower() == "back" and not term.source[term.end :].lower().startswith(" stance"):
        return _Clause("retreat", term)
    return _Clause(term["action"], term) if "action" in term else None


def without_speech(view: State, terms: Sequence[Term], lexicon: Lexicon) -> tuple[list[Term], str]:
    """The terms that are left, and the line of role-play."""
    rest: list[Term] = []
    speech: list[str] = []
    announced, gap = False, Gap.NONE
    for term in terms:
        if term.means("free", "say"):
            lexicon.check_end(term, _ACTS)
            speech.append(term.said)
            announced = True
        elif "quote" not in term or (not announced and _names_move(view, term, lexicon)):
            term.gap, gap = max(term.gap, gap), Gap.NONE
            rest.append(term)
            continue
        else:
            speech.append(term["quote"])
            announced = False
        gap = max(gap, term.gap)
    return rest, " ".join(part for part in speech if part)


def _names_move(view: State, quote: Term, lexicon: Lexicon) -> bool:
    """A move in quotes may be a battle cry, unless it is called a move."""
    typed = quote.typed
    if not unquote(quote, lexicon, view.rules.moves):
        return False
    if {"прием", "move"}.intersection(quote.lead):
        return True
    raise quote.unsure(Unread.QUOTED_ACTION, [marked(quote["move"], "en"), f"say {typed}"])


def plan_of(view: State, seat: int, terms: Sequence[Term], lexicon: Lexicon, say: str) -> Plan:
    kept = (term for term in opened(terms, _acts) if "start" not in term)
    found = clauses(_with_signs(list(kept)), _begin, _stray)
    steps: list[Step] = []
    for place, clause in enumerate(found):
        following = found[place + 1] if place + 1 < len(found) else None
        steps += _Reader(view, seat, lexicon, steps, following).steps(clause)
    return arrange(view, seat, steps, say)


def _stray(term: Term) -> Unsure:
    """«…на 3» may have lost its verb to a word that was not understood."""
    if "number" not in term or "на" not in term.lead:
        return term.stray()
    return term.unsure(
        Unread.STRAY, [*(f"{verb} {term.typed}" for verb in ("close", "retreat", "block")), ""]
    )


def _with_signs(terms: list[Term]) -> list[Term]:
    """«Дистанция -2» closes in, and «дистанция +2» retreats."""
    for noun, number in pairwise(terms):
        if "distance" in noun and "minus" in number:
            noun.meanings, number.meanings = {"action": ("close",)}, {"number": number.meanings["minus"]}
        elif "distance" in noun and "number" in number and noun.source[noun.end : number.start] == " +":
            noun.meanings, number.gap = {"action": ("retreat",)}, Gap.SPACE
    return terms


def _acts(term: Term) -> bool:
    return any(kind in term for kind in _ACTS) or term.means("free", "interact")


def _moved_to_verb(cause: Cause, verb: Term, detail: Term, numbers: list[int], **facts: int) -> Unsure:
    """A doubt about «до 3». Each guess is put right after the verb, where no «до» stands before it."""
    text = detail.source
    blanked = text[: detail.start] + " " * (detail.end - detail.start) + text[detail.end :]
    return Unsure(cause, [f"{blanked[: verb.end]} {n} {blanked[verb.end :]}" for n in numbers], **facts)


class _Reader(Struct):
    """Makes steps of one clause, in the light of what stands around it."""

    view: State
    seat: int
    lexicon: Lexicon
    before: list[Step]
    following: _Clause | None

    def steps(self, clause: _Clause) -> Sequence[Step]:
        match clause.kind:
            case "move":
                return [self._move(clause.head)]
            case "close":
                return [Close(self._paces(clause))]
            case "retreat":
                return [Retreat(self._paces(clause))]
            case "block":
                return [self._block(clause)]
            case "dodge":
                return [Dodge(self._line(clause))]
            case "stance":
                return self._stance_change(clause)
            case "combo" | "alternative":
                return self._from_loadout(clause)
            case "ready":
                return [Interact(id=clause.head["ready"])]
            case "free":
                return [self._interaction(clause.head)]
            case "wait":
                raise clause.head.unsure(Misread.NO_WAITING, ["block to the end", "block", ""])
        raise Malformed(Misread.YIELD_ALONE)

    def _move(self, term: Term) -> str:
        return move_of(term, self.view.rules.moves, self.view.fighters[self.seat].moves)

    def _paces(self, clause: _Clause) -> int:
        detail, distance, closing = clause.detail, self.view.distance, clause.kind == "close"
        if detail is None:
            if clause.one_step:
                return 1
            raise clause.head.lacks(Misread.NO_STEPS, self._likely_paces(closing=closing))
        if "number" in detail and not _UP_TO.intersection(detail.lead):
            return int(detail["number"])
        limits = self.view.rules.arena
        goal = detail.get("number", limits.nearest if closing else limits.farthest)
        paces = distance - goal if closing else goal - distance
        guesses = [number for number in (paces, goal) if number > 0]
        raise _moved_to_verb(Misread.TO_DISTANCE, clause.head, detail, guesses, distance=distance)

    def _likely_paces(self, *, closing: bool) -> Iterator[int]:
        if self.following and self.following.kind == "move" and not self.before:
            spare = (
                self.view.distance - arena.move_for(self.view, self.seat, self.following.head["move"]).reach
            )
            if spare and (spare > 0) == closing:
                yield abs(spare)
        yield from range(1, 6)

    def _block(self, clause: _Clause) -> Block:
        detail = clause.detail
        if detail is None:
            raise clause.head.lacks(
                Misread.NO_LENGTH, _USUAL_BLOCKS if self.following else ("to the end", *_USUAL_BLOCKS)
            )
        if self.before and "number" in detail and "до" in detail.lead:  # up to a tick, and not for so many
            raise _moved_to_verb(Misread.NO_LENGTH, clause.head, detail, [detail["number"]])
        return Block(detail.get("number"))

    def _line(self, clause: _Clause) -> Line:
        head, detail = clause.head, clause.detail
        line: Line
        if detail is None:
            if "duck" not in head:
                raise head.lacks(Misread.NO_LINE, LINES)
            line = head["duck"]
        elif "move" in detail:
            line = self.view.rules.moves[self._move(detail)].line
        elif "way" in detail:
            raise detail.unsure(Misread.NO_LINE, detail["way"])
        else:
            line = detail["line"]
        return line

    def _stance_change(self, clause: _Clause) -> list[Step]:
        now = self.view.fighters[self.seat].stance
        to = stance_in(clause.detail) if clause.detail else None
        if clause.origin and stance_in(clause.origin) != now:
            raise clause.origin.stray()
        if to is None and clause.origin and not clause.changes:
            return []
        if (
            to is None
            and not self.before
            and not (self.following and self.following.kind in ("move", "combo"))
        ):
            raise clause.head.lacks(Misread.WHICH_STANCE, (other for other in STANCES if other != now))
        if clause.detail and to == now and not clause.changes and not self.before:
            first, last = sorted((clause.head, clause.detail), key=lambda term: term.start)
            whole = Term({}, first.source, first.start, last.end, first.gap)
            raise whole.unsure(Misread.SAME_STANCE, ["", f"change stance {now}"], stance=now)
        return [ChangeStance(to)]

    def _from_loadout(self, clause: _Clause) -> Sequence[Step]:
        """«Вся комба» or «альтернатива». Before a list of moves these are only a heading."""
        if self.following and self.following.kind == "move" and self.following.head.gap < Gap.PAUSE:
            return []
        opening = self.before[0] if self.before and not isinstance(self.before[0], str) else None
        named = stance_in(clause.detail) if clause.detail else None
        if opening == ChangeStance() and named is None:
            raise clause.head.lacks(Misread.WHICH_STANCE, STANCES)
        stance = stance_after(self.view, self.seat, opening) if named is None else named
        if stance not in STANCES:
            raise Illegal(Fault.NO_SUCH_STANCE)
        loadout = self.view.fighters[self.seat].loadout
        combo = loadout.combos[stance - 1] if loadout and loadout.combos else None
        if clause.kind == "alternative":
            if not combo or not combo.alternative:
                raise Malformed(Misread.NO_ALTERNATIVE, stance=stance)
            return [combo.alternative]
        if not combo or not combo.moves:
            raise Malformed(Misread.NO_COMBO, stance=stance)
        return (
            combo.moves[: clause.detail["first"]]
            if clause.detail and "first" in clause.detail
            else combo.moves
        )

    def _interaction(self, term: Term) -> Interact:
        ids = [interaction.id for interaction in self.view.rules.arena.interactions]
        if term.loose_from is None and term.said.startswith("#") and term.said[1:] in ids:
            return Interact(id=term.said[1:])
        if term.loose_from is not None and (ready := self.lexicon.words.meanings(term.said).get("ready")):
            return Interact(id=ready[0])
        self.lexicon.check_end(term, _ACTS)
        return Interact(term.said)
