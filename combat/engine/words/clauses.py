"""Terms into actions. A detail goes to the action before it or, as in «два шага назад», to the one after."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Protocol, TypeVar

from combat.engine.words.refusals import Unread
from combat.engine.words.terms import Term
from combat.engine.words.tokens import Gap


class Clause(Protocol):
    def accept(self, term: Term) -> bool:
        """Takes the term as a detail, if it has a use for it."""


C = TypeVar("C", bound=Clause)


def opened(terms: Sequence[Term], acts: Callable[[Term], bool]) -> Iterator[Term]:
    """Without list numbering, and with the details that brackets hold. An action in brackets is asked about."""
    gap = Gap.NONE
    for term in terms:
        if "numbering" in term:
            gap = Gap.STOP
        elif "aside" in term:
            inside = [inner for inner in term["aside"] if not inner.meanings.keys() & {"aside", "numbering"}]
            if any(acts(inner) for inner in inside):
                raise term.unsure(Unread.BRACKETS, [f", {term.typed[1:-1]},", term.typed[1:-1], ""])
            for inner in inside:
                inner.gap, inner.optional = Gap.SPACE, True
                if not inner.meanings.keys() & {"quote", "free"}:
                    yield inner
            gap = max(gap, term.gap)
        else:
            term.gap, gap = max(gap, term.gap), Gap.NONE
            yield term


def clauses(
    terms: Iterable[Term], begin: Callable[[Term], C | None], stray: Callable[[Term], Exception] = Term.stray
) -> list[C]:
    """`begin` gives the clause that a term opens, if it opens one. A detail that fits nowhere is asked about."""
    found: list[C] = []
    waiting: list[Term] = []

    def settle(*takers: C) -> None:
        for detail in waiting:
            if not any(taker.accept(detail) for taker in takers) and not detail.optional:
                raise stray(detail)
        waiting.clear()

    for term in terms:
        if term.gap >= Gap.PAUSE:
            settle(*found[-1:])
        elif found and (not waiting or waiting[0].gap < Gap.PAUSE) and found[-1].accept(term):
            continue
        if term.optional:
            continue
        if clause := begin(term):
            settle(clause, *found[-1:])
            found.append(clause)
        else:
            waiting.append(term)
    settle(*found[-1:])
    return found
