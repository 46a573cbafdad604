"""A typed sheet: a ready style, or seven moves."""

from combat.engine.duel.content import Content
from combat.engine.duel.setup.tables import content_of, moves_of
from combat.engine.duel.text.moves import move_of, unquote
from combat.engine.duel.text.vocabulary import sheet_lexicon
from combat.engine.game import Data
from combat.engine.refusals import Illegal, Malformed
from combat.engine.words.guessing import understand
from combat.engine.words.refusals import Unread
from combat.engine.words.terms import Lexicon, Term


def read_sheet(text: str, content: Data) -> Data | None:
    tables = content_of(content)
    lexicon = sheet_lexicon(tables.moves.values(), tables.styles.values())
    try:
        return understand(text, lambda text: _sheet(lexicon.terms(text), lexicon, tables))
    except (Malformed, Illegal):
        if lexicon.mentions(text, "move", "style"):
            raise
        return None


def _sheet(found: list[Term], lexicon: Lexicon, tables: Content) -> Data:
    terms = [term for term in found if "aside" not in term and "numbering" not in term]
    for term in terms:
        if not unquote(term, lexicon, tables.moves) and "quote" in term:
            term.meanings = lexicon.words.meanings(term["quote"])
    if len(terms) == 1 and "style" in terms[0]:
        styles = terms[0].meanings["style"]
        if len(styles) > 1:
            raise Malformed(
                Unread.TWO_MEANINGS,
                word=terms[0].typed,
                meanings=tuple(tables.styles[id].names for id in styles),
            )
        return {"moves": styles[0]}
    for term in terms:
        if "move" not in term:
            raise term.stray()
    return {"moves": list(moves_of([move_of(term, tables.moves) for term in terms], tables)[1])}
