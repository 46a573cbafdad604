"""Whom, or which cell, the words of a step point at."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeAlias

from msgspec import Struct

from combat.engine.brawl.board import LONGEST_SIDE, Cell, cell_at, cell_name, column_row, distance
from combat.engine.brawl.orders import Seat
from combat.engine.brawl.state import Fighter, State
from combat.engine.brawl.text.vocabulary import NAME_MARK, Misread
from combat.engine.refusals import Malformed
from combat.engine.words.spelling import fold
from combat.engine.words.terms import Term
from combat.engine.words.tokens import Gap, quoted, words_of

Suits: TypeAlias = Callable[[Fighter], bool]


class Aim(Struct):
    """One target, and the words that name it: «второго громилу», «ящик на C4», «на две вправо»."""

    terms: dict[str, Term]

    @property
    def span(self) -> Term:
        terms = sorted(self.terms.values(), key=lambda term: term.start)
        return Term({}, terms[0].source, terms[0].start, terms[-1].end, terms[0].gap)

    def of(self, *kinds: str) -> Term | None:
        return next((self.terms[kind] for kind in kinds if kind in self.terms), None)


def is_origin(term: Term) -> bool:
    """«С A1» is where he acts from."""
    return "cell" in term and term.lead[-1:] in (("с",), ("со",), ("из",), ("from",))


def grouped(terms: Sequence[Term]) -> list[Aim]:
    aims: list[Aim] = []
    for term in terms:
        last = aims[-1].terms if aims and term.gap < Gap.PAUSE else None
        kinds = [
            k
            for k in ("kin", "cell", "object", "prop", "weapon", "item", "way", "pick", "number")
            if k in term
        ]
        kind = next((kind for kind in kinds if last is not None and kind not in last), kinds[0])
        if last is None or kind in last or is_origin(term) or any(map(is_origin, last.values())):
            aims.append(Aim({kinds[0]: term}))
        else:
            last[kind] = term
    return aims


class Sights:
    """What a fighter can point at as his order goes on: where he will stand, and whom he has named."""

    def __init__(self, view: State, seat: Seat) -> None:
        self.view, self.seat = view, seat
        self.at = view.fighters[seat].at
        self.last: Seat | None = None

    def is_enemy(self, other: Fighter) -> bool:
        return other.up and other.side != self.view.fighters[self.seat].side

    def is_ally(self, other: Fighter) -> bool:
        me = self.view.fighters[self.seat]
        return other.on_board and other is not me and other.side == me.side

    def standing_on(self, cell: Cell) -> Seat | None:
        here = [seat for seat, other in enumerate(self.view.fighters) if other.on_board and other.at == cell]
        return max(here, key=lambda seat: self.view.fighters[seat].up, default=None)

    def unnamed(self, verb: Term, suits: Suits) -> Seat:
        """The target of a verb that has none: whoever was named just before, or the only one possible."""
        if self.last is not None and suits(self.view.fighters[self.last]):
            return self.last
        seats = self._by_distance(self._suiting(range(len(self.view.fighters)), suits))
        if len(seats) != 1:
            raise verb.lacks(Misread.WHO, map(self._quoted, seats))
        return seats[0]

    def fighter(self, aim: Aim, suits: Suits) -> Seat:
        self.last = self._fighter(aim, suits)
        return self.last

    def _fighter(self, aim: Aim, suits: Suits) -> Seat:
        fighters = self.view.fighters
        name, number, cell, pick = (aim.of(kind) for kind in ("kin", "number", "cell", "pick"))
        if stray := aim.of("way", "object", "prop"):
            raise stray.stray()
        how = pick["pick"] if pick else None
        if how == "self" and not name:
            return self.seat
        if how == "same" and not name and self.last is not None and suits(fighters[self.last]):
            return self.last
        if (
            name
            and not (number or cell or how in ("nearest", "all"))
            and (sure := self._sure(name, suits)) is not None
        ):
            return sure
        seats = list(name.meanings["kin"] if name else range(len(fighters)))
        if number and not name and self.last is not None:  # «шкета 1 и 2», «первого и второго шкета»
            seats = [seat for seat in seats if self._family(seat) == self._family(self.last)]
        if number:
            seats = [seat for seat in seats if self._number(seat, lone=name is not None) == number["number"]]
        if cell:
            seats = [seat for seat in seats if fighters[seat].on_board and fighters[seat].at == cell["cell"]]
        if not seats:
            everyone = name.meanings["kin"] if name else range(len(fighters))
            raise aim.span.unsure(Misread.WHO, map(self._quoted, self._suiting(everyone, suits)))
        seats = self._by_distance(self._suiting(seats, suits) or (seats if name or cell else []))
        if how == "all":
            beside = [seat for seat in seats if name or self._gap(seat) <= 1] or seats
            raise aim.span.unsure(Misread.WHO, [", ".join(map(self._quoted, beside))])
        if how == "nearest":
            seats = [seat for seat in seats if self._gap(seat) == self._gap(seats[0])]
        if len(seats) != 1:
            names = tuple(fighters[seat].name for seat in seats)
            cause = Misread.WHICH_FIGHTER if seats else Misread.WHO
            raise aim.span.unsure(cause, map(self._quoted, seats), names=names)
        return seats[0]

    def _sure(self, name: Term, suits: Suits) -> Seat | None:
        """A full name outweighs other people's short ones, unless it is inflected and cannot be meant."""
        seats: tuple[Seat, ...] = name.meanings.get("fighter", ())
        fighters = self.view.fighters
        exact = [seat for seat in seats if fold(fighters[seat].name) == fold(name.typed)]
        # After a Russian verb «Александра» may well be Александр.
        declined = (
            len(seats) > 1
            and name.gap == Gap.SPACE
            and not name.source.isascii()
            and self._after_russian(name)
        )
        if len(exact) == 1 and not declined:
            return exact[0]
        if len(seats) == 1 and (suits(fighters[seats[0]]) or len(name.meanings["kin"]) == 1):
            return seats[0]
        return None

    def _after_russian(self, name: Term) -> bool:
        return not name.source[: name.start].rstrip()[-1:].isascii()

    def cell(self, aim: Aim) -> Cell:
        """A cell by its name, by what is on it, or by the way to it."""
        cell, number, way = aim.of("cell"), aim.of("number"), aim.of("way")
        if way and not cell and len(aim.terms) == 1 + bool(number):
            return self._walked(aim.span, way, number)
        if stray := way or number:
            raise stray.stray()
        if cell:
            return int(cell["cell"])
        thing = aim.of("object", "prop", "weapon", "item")
        if thing is None:
            raise aim.span.unsure(Misread.WHERE, [])
        pick = aim.of("pick")
        return self.one_of(self.cells_with(thing), aim.span, nearest=bool(pick and pick["pick"] == "nearest"))

    def cells_with(self, thing: Term) -> list[Cell]:
        board = self.view.board
        cells = [
            loot.at for loot in board.loot if thing.means("weapon", loot.id) or thing.means("item", loot.id)
        ]
        cells += [at for at, prop in board.props.items() if thing.means("object", prop.name)]
        return cells or [at for at, prop in board.props.items() if thing.means("prop", prop.kind)]

    def one_of(self, found: Iterable[Cell], term: Term, *, nearest: bool = False) -> Cell:
        """The only such cell, or the only one at hand."""
        cells = sorted(set(found), key=lambda cell: (distance(self.at, cell), cell))
        if not cells:
            raise Malformed(Misread.NOT_ON_MAP, word=term.typed)
        within = distance(self.at, cells[0]) if nearest else 1
        cells = [cell for cell in cells if distance(self.at, cell) <= within] or cells
        if len(cells) > 1:
            names = tuple(map(cell_name, cells))
            raise term.lacks(Misread.WHICH_CELL, names, cells=names[:10])
        return cells[0]

    def _walked(self, span: Term, way: Term, number: Term | None) -> Cell:
        if number is None:
            raise way.lacks(Misread.WHERE, range(1, 6))
        (x, y), (dx, dy) = column_row(self.at), way["way"]
        x, y = x + dx * number["number"], y + dy * number["number"]
        if not (0 <= x < LONGEST_SIDE and 0 <= y < LONGEST_SIDE):
            raise span.unsure(Misread.WHERE, [])
        return cell_at(x, y)

    def _family(self, seat: Seat) -> str:
        return self.view.fighters[seat].name.rstrip("0123456789 ")

    def _number(self, seat: Seat, *, lone: bool) -> int | None:
        """Of two namesakes the first may bear no number."""
        last = (words_of(self.view.fighters[seat].name) or [""])[-1]
        return int(last) if last.isdecimal() else 1 if lone else None

    def _suiting(self, seats: Iterable[Seat], suits: Suits) -> list[Seat]:
        return [seat for seat in seats if suits(self.view.fighters[seat])]

    def _gap(self, seat: Seat) -> int:
        return distance(self.at, self.view.fighters[seat].at)

    def _by_distance(self, seats: list[Seat]) -> list[Seat]:
        return sorted(seats, key=self._gap)

    def _quoted(self, seat: Seat) -> str:
        return NAME_MARK + quoted(self.view.fighters[seat].name, "en")
