"""What a brawler types, into an order."""

from combat.engine.brawl.checking import Fault, check
from combat.engine.brawl.orders import Order, Seat
from combat.engine.brawl.state import State
from combat.engine.brawl.text.steps import parse
from combat.engine.brawl.text.vocabulary import lexicon_of
from combat.engine.brawl.text.writing import write
from combat.engine.refusals import Illegal
from combat.engine.words.guessing import understand
from combat.engine.words.terms import check_room


def read(view: State, seat: Seat, text: str, earlier: Order | None = None) -> Order:
    """A brawl has no preparation, so an earlier order is simply replaced."""
    if view.ending or not view.fighters[seat].on_board:
        raise Illegal(Fault.NOT_IN_FIGHT, name=view.fighters[seat].name)
    lexicon = lexicon_of(view)

    def legal(text: str) -> Order:
        order = parse(view, seat, text, lexicon)
        check(view, seat, order)
        check_room(text, lambda language: write(view, seat, order, language))
        return order

    return understand(text, legal)
