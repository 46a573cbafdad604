"""Which move or stance a term names."""

from collections.abc import Collection, Mapping

from combat.engine.duel.content import Move
from combat.engine.words.refusals import Unread
from combat.engine.words.terms import Lexicon, Term
from combat.engine.words.tokens import quoted

BACK_STANCE = {4: 3}  # the book gives it both numbers


def marked(move: str, language: str) -> str:
    """A move by its id, for when its name would be taken for something else."""
    return f"{'приём' if language == 'ru' else 'move'} {quoted(move, language)}"


def unquote(term: Term, lexicon: Lexicon, moves: Collection[str]) -> bool:
    """Makes a quote that holds only a move's name into that move."""
    if "quote" not in term:
        return False
    named = (term["quote"],) if term["quote"] in moves else lexicon.words.meanings(term["quote"]).get("move")
    if named:
        term.meanings = {"move": named}
    return bool(named)


def move_of(term: Term, moves: Mapping[str, Move], known: Collection[str] = ()) -> str:
    named: tuple[str, ...] = term.meanings["move"]
    likely = [move for move in named if move in known] or named
    if len(likely) > 1:
        names = tuple(moves[move].names for move in likely)
        raise term.unsure(Unread.TWO_MEANINGS, (marked(move, "en") for move in likely), meanings=names)
    return likely[0]


def stance_in(term: Term) -> int | None:
    for kind in ("side", "number", "numbering"):
        if kind in term:
            stance: int = term[kind]
            return BACK_STANCE.get(stance, stance)
    return None
