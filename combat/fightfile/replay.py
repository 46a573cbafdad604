"""Playing a fight file through its game."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple, TypeVar

from msgspec import Struct

from combat.engine.dice import SeededDice
from combat.engine.game import Data
from combat.engine.games import GAMES
from combat.engine.names import folded, seat_of
from combat.engine.refusals import Illegal, Malformed, Refused, at
from combat.engine.shapes import ShapeCause, convert, shortened
from combat.fightfile.causes import FileCause, Reading, Unplayable
from combat.fightfile.loading import Document, documents
from combat.fightfile.record import FILE_KEYS, Record, Round, read_record, taken


class Step(NamedTuple):
    """A round, or what the GM did or said before that round."""

    round: int
    before: Any
    events: Sequence[Any]
    after: Any
    by_gm: bool = False
    narration: str = ""


class Request(NamedTuple):
    """A free-text action that the file gives no ruling for, so that it was refused in play."""

    round: int
    fighter: str
    text: str


class Replay(NamedTuple):
    """The states are whole: pass them through the game's `view` before showing them."""

    record: Record
    first: Any
    steps: list[Step]
    dice: list[int]  # every die that was rolled
    lots: dict[int, list[str]]
    unruled: list[Request]

    @property
    def rounds(self) -> list[Step]:
        return [step for step in self.steps if not step.by_gm]

    @property
    def last(self) -> Any:
        return self.steps[-1].after if self.steps else self.first


def replay(text: str) -> Replay:
    """The one fight in this text. Like everything here, it raises `Unplayable`."""
    document, *others = documents(text)
    if others:
        raise Unplayable(Illegal(FileCause.TOO_MANY_DOCUMENTS, most=1), line=others[0].first_line)
    return replay_document(document)


def replay_document(document: Document) -> Replay:
    loaded = document.load()
    try:
        with _during():
            record = read_record(loaded.data)
        return play(record)
    except Unplayable as error:
        error.line = loaded.line(error.refused.place)
        raise


def play(record: Record) -> Replay:
    with _during():
        return _Table(record).play()


@contextmanager
def _during(
    round: int | None = None, fighter: str | None = None, reading: Reading | None = None, *place: str | int
) -> Iterator[None]:
    try:
        yield
    except Refused as refused:
        raise Unplayable(refused.at(*place), round=round, fighter=fighter, reading=reading) from None


class _Edit(Struct):
    round: Round
    narration: str = ""


class _Ruling(Struct):
    round: Round
    fighter: str


Entry = TypeVar("Entry", _Edit, _Ruling)


def _by_round(
    key: str, entries: list[Data], kind: type[Entry], last: int
) -> dict[int, list[tuple[int, Entry, Data]]]:
    """Each entry's index, the keys that the file reads, and the rest, which is for the game."""
    found = defaultdict(list)
    for index, entry in enumerate(entries):
        with at(key, index):
            own, rest = taken(entry, kind.__struct_fields__)
            heading = convert(own, kind)
            if heading.round > last:
                raise Illegal(FileCause.NO_SUCH_ROUND, round=heading.round).at("round")
        found[heading.round].append((index, heading, rest))
    return found


class _FileDice(SeededDice):
    def __init__(self, record: Record) -> None:
        super().__init__(record.seed or "", record.dice)
        self.record = record
        self.drawn: dict[int, list[str]] = {}

    def roll(self, round: int) -> int:
        # A hash says that the fight has a seed, and any other dice would not be the fight's.
        if self.record.seed_hash and not self.seed and len(self.rolled) >= len(self.record.dice):
            raise Illegal(FileCause.OUT_OF_DICE)
        return super().roll(round)

    def draw_lots(self, round: int, names: Iterable[str]) -> list[str]:
        names = list(names)
        spelt = {folded(name): name for name in names}
        self._lots = {round: [spelt.get(folded(name), name) for name in self.record.lots.get(round, ())]}
        self.drawn[round] = super().draw_lots(round, names)
        return list(self.drawn[round])


class _Table:
    def __init__(self, record: Record) -> None:
        self.record = record
        self.game = GAMES[record.system]
        self.dice = _FileDice(record)
        self.edits = _by_round("edits", record.edits, _Edit, len(record.rounds) + 1)
        self.rulings = _by_round("rulings", record.rulings, _Ruling, len(record.rounds))
        self.steps: list[Step] = []
        self.unruled: list[Request] = []
        self.state = self.start()

    def start(self) -> Any:
        own, head = taken(self.record.head, ("gm",))
        try:
            state = self.game.start({"gm": True} | own | head, self.dice)
        except Refused as refused:
            if refused.cause is ShapeCause.UNKNOWN_KEY and len(refused.place) == 1:
                refused.facts["known"] = tuple(dict.fromkeys(FILE_KEYS + refused.facts["known"]))
            raise
        return self.game.resolve(state, {}, self.dice)[0] if state.round == 0 else state

    def play(self) -> Replay:
        first = self.state
        for number, texts in enumerate(self.record.rounds, 1):
            self.edit(number)
            self.round(number, texts)
        self.edit(len(self.record.rounds) + 1)
        return Replay(self.record, first, self.steps, self.dice.rolled, self.dice.drawn, self.unruled)

    def edit(self, number: int) -> None:
        for index, heading, change in self.edits.get(number, ()):
            with _during(number, None, None, "edits", index):
                if not change and not heading.narration:
                    raise Malformed(FileCause.EMPTY_EDIT)
                after, events = self.game.edit(self.state, change) if change else (self.state, ())
            self.steps.append(Step(number, self.state, events, after, True, heading.narration))
            self.state = after

    def round(self, number: int, texts: dict[str, str]) -> None:
        with _during(number, None, None, "rounds", number - 1):
            if self.state.ending:
                raise Illegal(FileCause.FIGHT_IS_OVER)
            orders = self.orders(number, texts)
            self.rule(number, orders)
            self.dice.seed = self.record.reseeds.get(number, self.dice.seed)
            after, events = self.game.resolve(self.state, orders, self.dice)
        self.steps.append(Step(number, self.state, events, after))
        self.state = after

    def orders(self, number: int, texts: dict[str, str]) -> dict[int, Any]:
        orders = {}
        for name, text in texts.items():
            place = ("rounds", number - 1, name)
            with _during(number, shortened(name), None, *place):
                seat = seat_of(name, self.state.fighters)
                if not text.strip():
                    continue
                if seat in orders:
                    raise Illegal(FileCause.TWO_ORDERS)
                if not self.game.may_order(self.state, seat):
                    raise Illegal(FileCause.CANNOT_ORDER)
            view = self.game.view(self.state, seat)
            with _during(number, view.fighters[seat].name, Reading(self.record.system, view, seat), *place):
                orders[seat] = self.game.read(view, seat, text)
        return dict(sorted(orders.items()))

    def rule(self, number: int, orders: dict[int, Any]) -> None:
        for index, heading, ruling in self.rulings.get(number, ()):
            with _during(number, shortened(heading.fighter), None, "rulings", index):
                seat = seat_of(heading.fighter, self.state.fighters)
                view = self.game.view(self.state, seat)
                if seat not in orders or not self.game.requests(view, seat, orders[seat]):
                    raise Illegal(FileCause.NOTHING_TO_RULE)
                orders[seat] = self.game.rule(self.state, orders[seat], ruling)
        for seat, order in orders.items():
            waiting = self.game.requests(self.game.view(self.state, seat), seat, order)
            self.unruled += [Request(number, self.state.fighters[seat].name, text) for text in waiting]
