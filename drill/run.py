"""One drill: start the service, play under faults, then audit."""

import asyncio
import time
from collections import Counter
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from bot.playground import Address
from drill import reading
from drill.audit import Calls, FightAudit, Findings, Promise
from drill.chaos import Chaos
from drill.database import Database
from drill.players import Table, tables
from drill.records import records_of
from drill.stack import Form, Stack, stack_of
from drill.telegram import connected, playground

AT_ONCE = 40  # fights
STALLED_AFTER = 90  # seconds with no message in any chat
PROGRESS_EVERY = 10  # seconds


class Failed(Exception):
    """The drill could not be held."""


class Plan(NamedTuple):
    form: Form
    seed: int
    fights: int
    faults: Sequence[str]
    limit: float  # seconds of play


def drill(plan: Plan, folder: Path) -> Findings:
    # Within Telegram's limits, the drill would spend most of its time waiting for its turn to send.
    with playground() as address, stack_of(plan.form, folder, address, PUNCHCITY_FLOOD_LIMITS="0") as stack:
        stack.migrate()
        stack.start()
        with closing(Database(stack)) as database:
            return asyncio.run(_drill(stack, address, database, plan))


async def _drill(stack: Stack, address: Address, database: Database, plan: Plan) -> Findings:
    if not await stack.becomes_healthy():
        raise Failed("The service did not become healthy.")
    findings, start = Findings(), time.monotonic()
    async with connected(address) as telegram, asyncio.TaskGroup() as tasks:
        club = tables(telegram, database, plan.seed, plan.fights)
        chaos = Chaos(stack, telegram, database, plan.seed)
        room = asyncio.Semaphore(AT_ONCE)
        playing = [tasks.create_task(_play(table, room)) for table in club]
        breaking = tasks.create_task(chaos.run(plan.faults, plan.fights, lambda: _progress(club)))
        await _supervise(stack, club, chaos, findings, plan.limit)
        if all(table.ended for table in club):
            await breaking
            if not await stack.becomes_healthy(STALLED_AFTER):
                findings.check(Promise.ONE_RESULT, False, "the service did not become healthy again")
            await chaos.until_bystanders_are_answered(STALLED_AFTER)
        await asyncio.sleep(0.5)  # for the last of the server's log
        for task in (*playing, breaking):
            task.cancel()
    findings.figures.update(
        fights=sum(table.ended for table in club), seconds=round(time.monotonic() - start)
    )
    stack.stop()
    _audit(stack, address, database, club, chaos, findings)
    if not findings.broken and min(findings.checked[promise] for promise in Promise) < plan.fights:
        raise Failed("A promise was hardly put to the test. Does drill/reading.py match the bot's words?")
    return findings


async def _play(table: Table, room: asyncio.Semaphore) -> None:
    async with room:
        await table.play()


def _progress(club: list[Table]) -> float:
    return sum(table.progress for table in club) / len(club)


async def _supervise(stack: Stack, club: list[Table], chaos: Chaos, findings: Findings, limit: float) -> None:
    """Until every fight has ended, or none moves, or time is up. Restarts what exits, as a host would."""
    start = moved_at = told_at = time.monotonic()
    messages = 0
    while (ended := sum(table.ended for table in club)) < len(club):
        await asyncio.sleep(0.25)
        now = time.monotonic()
        if messages != (messages := sum(map(len, chaos.telegram.chats.values()))):
            moved_at = now
        if now - told_at >= PROGRESS_EVERY:
            told_at, progress, kills = now, _progress(club), chaos.done["SIGKILL"]
            print(f"  {now - start:4.0f} s  {progress:4.0%}  {ended} fights ended, {kills} kills", flush=True)
        for part in stack.parts.values():
            if part.has_crashed():
                findings.figures["exits of their own"] += 1
                part.start()
        if now - moved_at > STALLED_AFTER or now - start > limit:
            print("  Time is up." if now - start > limit else "  No fight moves any more.", flush=True)
            return


def _audit(
    stack: Stack, address: Address, database: Database, club: list[Table], chaos: Chaos, findings: Findings
) -> None:
    events = chaos.telegram.events
    calls = Calls(events)
    database.close()
    if stack.form == "production" and not stack.postgres.answers():
        stack.postgres.start()
    for table in club:
        records = records_of(database, table.people[0]) if table.people else []
        if len(records) == 1:
            FightAudit(table, records[0], calls, chaos.outages, findings).run()
        else:
            findings.check(Promise.COUNTED, False, f"table {table.seed} got {len(records)} fights, not one")
    for person in chaos.bystanders:
        findings.check(
            Promise.COUNTED,
            chaos.is_answered(person),
            "messages sent just before a kill were lost or reordered",
        )
    source = "combat_character WHERE original_id IS NULL GROUP BY player_id, name HAVING COUNT(*) > 1"
    for (player,) in database.select("player_id", source):
        findings.check(Promise.COUNTED, False, f"one command of player {player} was carried out twice")
    for part in stack.parts.values():
        log = part.log.read_text("utf-8")
        discreet = not reading.MARK.search(log) and address.token not in log
        findings.check(Promise.SECRET, discreet, f"{part.log.name} holds an order or the token")
        findings.figures["tracebacks logged"] += log.count("Traceback (most recent call last)")

    codes = Counter(event["code"] for event in events if event["kind"] == "call")
    findings.figures.update({"429s": codes[429], "5xx": codes[502], "timeouts": codes[None]})
    findings.figures.update({name.replace("_", " "): times for name, times in sorted(chaos.done.items())})
