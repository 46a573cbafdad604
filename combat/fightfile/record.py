"""What a fight file says, whichever game it is for."""

import unicodedata
from typing import Annotated, Any

from msgspec import Meta, Struct
from msgspec.structs import replace

from combat.engine.dice import seed_hash
from combat.engine.game import Data
from combat.engine.games import GAMES
from combat.engine.names import find_id
from combat.engine.refusals import Illegal, Malformed, at
from combat.engine.shapes import ShapeCause, convert, plain_key
from combat.fightfile.causes import FileCause

MOST_ROUNDS = 1000
MOST_ENTRIES = 2000  # of edits, and of rulings

Round = Annotated[int, Meta(ge=1, le=MOST_ROUNDS + 1)]


class Record(Struct, frozen=True, kw_only=True, omit_defaults=True):
    system: str
    head: Data  # the game's own keys
    seed_hash: str | None = None
    seed: str | None = None
    reseeds: dict[Round, str] = {}  # the seed for that round and later ones
    dice: list[Annotated[int, Meta(ge=1, le=6)]] = []
    lots: dict[Round, list[str]] = {}
    rounds: Annotated[list[dict[str, str]], Meta(max_length=MOST_ROUNDS)] = []  # name: order, from round 1
    rulings: Annotated[list[Data], Meta(max_length=MOST_ENTRIES)] = []  # each with `round` and `fighter`
    edits: Annotated[list[Data], Meta(max_length=MOST_ENTRIES)] = []  # each with `round`


FILE_KEYS = tuple(key for key in Record.__struct_fields__ if key != "head")


def read_record(data: object) -> Record:
    if not isinstance(data, dict):
        raise Malformed(FileCause.NOT_A_FIGHT)
    own, head = taken(data, FILE_KEYS)
    if isinstance(rounds := own.get("rounds"), list):
        own["rounds"] = [_orders(orders) for orders in rounds]
    record = convert(own | {"head": head}, Record)
    with at("system"):
        system = find_id(record.system, {id: game.NAMES for id, game in GAMES.items()})
    seed = record.seed and _composed(record.seed)
    if seed is not None and record.seed_hash is not None:
        actual = seed_hash(seed)
        if actual != record.seed_hash.strip().lower():
            raise Illegal(FileCause.WRONG_SEED, actual=actual).at("seed")
    reseeds = {round: _composed(seed) for round, seed in record.reseeds.items()}
    return replace(record, system=system, seed=seed, reseeds=reseeds)


def taken(data: Data, keys: tuple[str, ...]) -> tuple[Data, Data]:
    """These keys in whatever letter case, and the rest."""
    own, rest = {}, {}
    for written, value in data.items():
        key = plain_key(written)
        if key in own:
            raise Malformed(ShapeCause.REPEATED_KEY, key=key).at(written)
        if key in keys:
            own[key] = value
        else:
            rest[written] = value
    return own, rest


def _composed(seed: str) -> str:
    """Some programs save “й” as two characters, which must not change the dice."""
    return unicodedata.normalize("NFC", seed)


def _orders(orders: Any) -> Any:
    return {name: _text(order) for name, order in orders.items()} if isinstance(orders, dict) else orders


def _text(order: Any) -> str:
    """An order that YAML took for a list of steps, or for `stunt: ...`, as it was typed."""
    if isinstance(order, list):
        return "; ".join(filter(None, map(_text, order)))
    if isinstance(order, dict):
        return "; ".join(f"{step}: {_text(rest)}" for step, rest in order.items())
    return "" if order is None else convert(order, str)
