"""What a duellist types, into an order."""

from collections.abc import Sequence

from combat.engine.duel.checking import Fault, check, check_loadout
from combat.engine.duel.orders import Loadout, Order, Yield
from combat.engine.duel.state import State
from combat.engine.duel.text.loadouts import loadout_of
from combat.engine.duel.text.plans import plan_of, without_speech
from combat.engine.duel.text.vocabulary import lexicon_of
from combat.engine.duel.text.writing import write
from combat.engine.refusals import Illegal, Malformed, Refused
from combat.engine.words.guessing import understand
from combat.engine.words.terms import Term, check_room


def read(view: State, seat: int, text: str, earlier: Order | None = None) -> Order:
    if view.ending:
        raise Illegal(Fault.FIGHT_OVER)
    parts = earlier if isinstance(earlier, Loadout) else Loadout()
    try:
        return understand(text, lambda text: parse(view, seat, text, parts))
    except Refused as error:
        if error.cause in (Fault.EMPTY_LOADOUT, Fault.EMPTY_ORDER):
            raise Malformed(error.cause) from None  # "thanks" is no attempt at an order
        if view.round > 0 and _is_loadout(view, seat, text):
            raise Illegal(Fault.LOADOUT_FIXED) from None
        raise


def parse(view: State, seat: int, text: str, earlier: Loadout) -> Order:
    """The one clear reading, with no guessing."""
    lexicon = lexicon_of(view, loadout=view.round == 0)
    terms, say = without_speech(view, lexicon.terms(text), lexicon)
    order: Order
    if _yields(terms):
        order = Yield(say)
    elif view.round == 0:
        order = loadout_of(view, seat, terms, lexicon, earlier)
    else:
        order = plan_of(view, seat, terms, lexicon, say)
    check(view, seat, order)
    check_room(text, lambda language: write(view, seat, order, language))
    return order


def _yields(terms: Sequence[Term]) -> bool:
    plain = [term for term in terms if "aside" not in term and "numbering" not in term]
    return bool(plain) and all(term.means("action", "yield") for term in plain)


def _is_loadout(view: State, seat: int, text: str) -> bool:
    """Combos for several stances, sent too late."""
    if "\n" not in text:
        return False
    lexicon = lexicon_of(view, loadout=True)
    try:
        loadout = loadout_of(view, seat, lexicon.terms(text), lexicon, Loadout())
        check_loadout(view, seat, loadout)
    except Refused:
        return False
    return sum(len(combo.moves) > 1 for combo in loadout.combos or ()) > 1
