"""A fight as the database holds it after the drill."""

from typing import Any, NamedTuple

import msgspec
from msgspec.json import decode

from combat.engine.game import AnyGame, Data
from combat.engine.games import GAMES
from drill.database import SEATS, Database, load, moment


class Result(NamedTuple):
    number: int
    before: Any
    after: Any
    events: list[Data]
    seed: str
    played_at: float
    orders: dict[int, Any]  # by seat
    by_players: set[int]  # the seats whose orders no stand-in wrote


class Record(NamedTuple):
    id: int
    game: AnyGame
    setup: Data
    first_seed: str
    stage: str
    state: Any
    seats: dict[int, int]  # by person
    results: list[Result]

    def result(self, number: int) -> Result | None:
        return next((result for result in self.results if result.number == number), None)


def records_of(database: Database, user: int) -> list[Record]:
    source = f"combat_fight f JOIN {SEATS} ON s.fight_id = f.id WHERE p.chat_id = {user}"
    rows = database.select("f.id f.system f.setup f.rules f.first_seed f.stage f.state", source)
    return [_record(database, *row) for row in rows]


def _record(
    database: Database, id: str, system: str, setup: str, rules: str, seed: str, stage: str, state: str
) -> Record:
    game, frozen = GAMES[system], decode(rules)
    seats = database.select("p.chat_id s.number", f"{SEATS} WHERE s.fight_id = {id}")
    orders = database.select(
        "o.round s.number o.data o.author",
        f"combat_order o JOIN combat_seat s ON s.id = o.seat_id WHERE o.fight_id = {id} ORDER BY s.number",
    )
    rounds = database.select(
        'number "before" "after" events seed played_at', f"combat_round r WHERE fight_id = {id} ORDER BY r.id"
    )
    results = [
        Result(
            int(number),
            load(game, decode(before), frozen),
            load(game, decode(after), frozen),
            decode(events),
            dice_seed,
            moment(played_at),
            {
                int(seat): msgspec.convert(decode(data), game.ORDER, str_keys=True)
                for round, seat, data, _ in orders
                if round == number
            },
            {int(seat) for round, seat, _, author in orders if round == number and author == "player"},
        )
        for number, before, after, events, dice_seed, played_at in rounds
    ]
    people = {int(user): int(seat) for user, seat in seats}
    return Record(
        int(id), game, decode(setup), seed, stage, load(game, decode(state), frozen), people, results
    )
