"""How well the duel's computer player fights, and how fast: python -m benchmarks.duel_computer"""

import argparse
import os
import re
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import combinations
from random import Random
from statistics import median, quantiles
from typing import NamedTuple

from benchmarks.duel_opponents import Player, Trick, at_random, computer, greedy, random_trick, sequels
from combat.engine.dice import SpareDice
from combat.engine.duel import game
from combat.engine.duel.computer.loadouts import likely_combos
from combat.engine.duel.computer.proving import proven_combos
from combat.engine.duel.computer.trials import Trials
from combat.engine.duel.content import BOOK, STANCES
from combat.engine.duel.orders import GUARD, Loadout, Order, Plan
from combat.engine.duel.state import State

STRONG = computer("strong")
OPPONENTS: dict[str, Player] = {
    "random": at_random,
    "greedy (best against standing still)": greedy(Plan()),
    "greedy (best against a block)": greedy(GUARD),
}
TRICKS_TRIED = 2000
TRICK_HEATS = ((12, 6), (4, 16))  # how many of the best go on, and how many fights each then plays
TAILORED_HEATS = ((5, 12), (2, 20))
STUDIED = 32  # of the computer's choices in one round, to tailor an order to them


class Result(NamedTuple):
    ends: Counter[str]
    times: list[float]  # of the first seat's decisions, in seconds of processor time
    note: str = ""


def opening_state(style: str, other: str) -> State:
    players = [{"name": "won", "moves": style}, {"name": "lost", "moves": other}]
    return game.start(game.set_up({}, players, "en"), SpareDice(Random(0)))


def play(first: State, one: Player, two: Player, fights: int, random: Random) -> Result:
    """The fighters are named for what their victory means to the first seat."""
    result = Result(Counter(), [])
    for _ in range(fights):
        state = first
        while state.ending is None:
            began = time.process_time()
            orders: dict[int, Order] = {0: one(game.view(state, 0), 0, random)}
            if state.round:
                result.times.append(time.process_time() - began)
            orders[1] = two(game.view(state, 1), 1, random)
            state, _ = game.resolve(state, orders, SpareDice(random))
        result.ends[state.ending.winner or "drawn"] += 1
    return result


def mirrored(opponent: str, style: str, fights: int, random: Random) -> Result:
    return play(opening_state(style, style), STRONG, OPPONENTS[opponent], fights, random)


def gentle(style: str, fights: int, random: Random) -> Result:
    return play(opening_state(style, style), computer("gentle"), at_random, fights, random)


def styles(style: str, other: str, fights: int, random: Random) -> Result:
    return play(opening_state(style, other), STRONG, STRONG, fights, random)


def tricked(lengths: tuple[int, ...], style: str, fights: int, random: Random) -> Result:
    """The best of many random tricks."""
    first = opening_state(style, style)
    return _best_of(first, _promising(first, lengths, 16, random), TRICK_HEATS, fights, random)


def tailored(style: str, fights: int, random: Random) -> Result:
    """A cycle of two orders, each the best answer to what the computer is seen to send in that round."""
    first = opening_state(style, style)
    kinds: dict[object, Trick] = {}
    for trick in _promising(first, (1,), STUDIED, random):
        kinds.setdefault((trick.loadout.stance, type(trick.plans[0].opening)), trick)
    tricks = [_with_sequel(first, trick, random) for trick in list(kinds.values())[: TAILORED_HEATS[0][0]]]
    return _best_of(first, tricks, TAILORED_HEATS, fights, random)


def _best_of(
    first: State, tricks: list[Trick], heats: Sequence[tuple[int, int]], fights: int, random: Random
) -> Result:
    """The winner of the heats, measured on fights that had no part in finding it."""
    wins: Counter[Trick] = Counter()
    for kept, heat in heats:
        tricks = tricks[:kept]
        for trick in tricks:
            wins[trick] += play(first, STRONG, trick, heat, random).ends["lost"]
        tricks.sort(key=lambda trick: -wins[trick])
    best = tricks[0]
    note = " / ".join(", ".join(map(str, plan.steps)) for plan in best.plans)
    return play(first, STRONG, best, fights, random)._replace(note=f"stance {best.loadout.stance}: {note}")


def _promising(first: State, lengths: tuple[int, ...], studied: int, random: Random) -> list[Trick]:
    """Random tricks, ranked by how they do against a sample of the computer's first orders."""
    samples = {
        stance: [_studied(_prepared(first, Loadout(stance=stance), random), random) for _ in range(studied)]
        for stance in STANCES
    }
    return sorted(
        (random_trick(first, 1, random.choice(lengths), random) for _ in range(TRICKS_TRIED)),
        key=lambda trick: -_worth(trick, samples[trick.loadout.stance or 1]),
    )


def _with_sequel(first: State, trick: Trick, random: Random) -> Trick:
    sample = []
    for _ in range(STUDIED):
        state = _prepared(first, trick.loadout, random)
        orders = {0: STRONG(game.view(state, 0), 0, random), 1: trick(state, 1, random)}
        state, _ = game.resolve(state, orders, SpareDice(random))
        if state.ending is None:
            sample.append(_studied(state, random))
    return max(sequels(first, 1, trick), key=lambda cycle: _worth(cycle, sample))


def _prepared(first: State, loadout: Loadout, random: Random) -> State:
    return game.resolve(first, {0: STRONG(game.view(first, 0), 0, random), 1: loadout}, SpareDice(random))[0]


def _studied(state: State, random: Random) -> tuple[Trials, Plan]:
    """The round as the trick's seat would judge it, and what the computer sends in it."""
    plan = STRONG(game.view(state, 0), 0, random)
    assert isinstance(plan, Plan)
    return Trials(state, 1), plan


def _worth(trick: Trick, sample: Sequence[tuple[Trials, Plan]]) -> float:
    return sum(trials.worth(trick.plan(trials.view, 1), plan) for trials, plan in sample)


def cold_loadouts(random: Random) -> Iterator[float]:
    """The time that strong takes over a loadout in a process that has not met the style before."""
    for style in [*BOOK.styles] * 3:
        view = game.view(opening_state(style, style), 0)
        proven_combos.cache_clear()
        likely_combos.cache_clear()
        began = time.process_time()
        STRONG(view, 0, random)
        yield time.process_time() - began


def rates(ends: Counter[str]) -> str:
    shares = "  ".join(f"{end} {ends[end] / ends.total():6.1%}" for end in ("won", "drawn", "lost"))
    return f"{shares}  of {ends.total()}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", default="1")
    parser.add_argument("--fights", type=int, default=1002, help="for each table, shared among its rows")
    parser.add_argument("--jobs", type=int, default=os.cpu_count(), help="processes")
    parser.add_argument(
        "--only", default="", help="a regular expression for the titles of the tables to play"
    )
    arguments = parser.parse_args()
    fights = -(-arguments.fights // len(BOOK.styles))

    def by_style(match: Callable[..., Result], *given: object) -> dict[str, Callable[..., Result]]:
        return {style: partial(match, *given, style) for style in BOOK.styles}

    tables = {f"Strong against {name}": by_style(mirrored, name) for name in OPPONENTS}
    tables["Strong against the best repeated order"] = by_style(tricked, (1,))
    tables["Strong against the best cycle of 2 or 3 orders"] = by_style(tricked, (2, 3))
    tables["Strong against a tailored cycle"] = by_style(tailored)
    tables["Styles, strong against strong"] = {
        f"{style} v {other}": partial(styles, style, other) for style, other in combinations(BOOK.styles, 2)
    }
    tables["Gentle against random"] = by_style(gentle)
    tables = {title: rows for title, rows in tables.items() if re.search(arguments.only, title)}

    times: dict[str, list[float]] = defaultdict(list)
    with ProcessPoolExecutor(arguments.jobs) as pool:
        running = {
            (title, row): pool.submit(match, fights, Random(f"{arguments.seed}:{title}:{row}"))
            for title, rows in tables.items()
            for row, match in rows.items()
        }
        for title, rows in tables.items():
            print(title)
            total: Counter[str] = Counter()
            for row in rows:
                result = running[title, row].result()
                print(f"  {row:22} {rates(result.ends)}  {result.note}".rstrip(), flush=True)
                total += result.ends
                times["gentle" if title.startswith("Gentle") else "strong"] += result.times
            if not title.startswith("Styles"):
                print(f"  {'all':22} {rates(total)}")
    for level, taken in times.items():
        print(
            f"A {level} decision, of {len(taken)}: median {median(taken) * 1000:.1f} ms,"
            f" 99th percentile {quantiles(taken, n=100)[-1] * 1000:.1f} ms, longest {max(taken) * 1000:.1f} ms"
        )
    print(f"A strong loadout with nothing cached: at most {max(cold_loadouts(Random(0))) * 1000:.1f} ms")


if __name__ == "__main__":
    main()
