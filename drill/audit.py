"""The five promises, checked against what people sent, what the server saw and what the database holds."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import chain, pairwise

import msgspec

from bot.playground.state import Json
from combat.engine.dice import SeededDice
from drill import reading
from drill.chaos import Outage
from drill.players import ROUND_TIME, Act, Table
from drill.records import Record, Result
from drill.telegram import Message

GIVEN_BACK_FROM = 6  # seconds of outage
CAUSE_LASTS = 30  # seconds for which a fault can explain a repeated message


class Promise(StrEnum):
    PLAYED = "every confirmed order was played"
    COUNTED = "every order in time counted"
    ONE_RESULT = "each round has one result, equal to its replay"
    REPORTED = "every report arrived, in order"
    SECRET = "no secret went to a wrong chat"


@dataclass
class Findings:
    checked: Counter[Promise] = field(default_factory=Counter)
    broken: dict[Promise, list[str]] = field(default_factory=lambda: defaultdict(list))
    figures: Counter[str] = field(default_factory=Counter)
    evidence: dict[int, str] = field(default_factory=dict)  # for each fight in which a promise was broken

    def check(self, promise: Promise, kept: object, otherwise: str) -> None:
        self.checked[promise] += 1
        if not kept:
            self.broken[promise].append(otherwise)


class Calls:
    """The bot's calls, arranged for the audit."""

    def __init__(self, events: list[Json]) -> None:
        self.with_word: dict[str, list[Json]] = defaultdict(list)
        self.unanswered: dict[int, list[float]] = defaultdict(list)  # took effect, unknown to the bot
        for call in (event for event in events if event["kind"] == "call"):
            for word in re.findall(rf"{reading.MARK.pattern}|[0-9a-f]{{32}}", call["text"]):
                self.with_word[word].append(call)
            if call["took_effect"] and call["outcome"] != "ok":
                self.unanswered[call["chat"]].append(call["time"])


class FightAudit:
    def __init__(
        self, table: Table, record: Record, calls: Calls, outages: list[Outage], findings: Findings
    ) -> None:
        self.table, self.record, self.calls, self.outages = table, record, calls, outages
        self.findings, self.game = findings, record.game
        self.heard = {
            chat: [message for message in table.telegram.chats[chat] if message.from_bot]
            for chat in table.chats
        }

    def run(self) -> None:
        self.one_result()
        for result in self.record.results:
            silent = self._awaited(result) - {act.user for act in self._acts(result.number)}
            for user in self.table.people:
                self.confirmed_was_played(user, result)
                self.in_time_counted(user, result, stayed_open=bool(silent - {user}))
            self.had_full_time(result)
        for act in self.table.acts:
            self.stayed_in_its_round(act)
        for chat in self.table.chats:
            self.reports_arrived(chat)
        self.secrets_kept()

    def _check(self, promise: Promise, kept: object, otherwise: str) -> None:
        self.findings.check(promise, kept, f"fight {self.record.id}: {otherwise}")
        if not kept:
            chats = (self.table.telegram.chats[chat] for chat in self.table.chats)
            facts = chain(self.table.acts, *chats, self.outages, self.record.results)
            self.findings.evidence[self.record.id] = "\n".join(map(repr, facts))

    def _acts(self, round: int) -> list[Act]:
        return [act for act in self.table.acts if act.round == round]

    def _awaited(self, result: Result, without: int | None = None) -> set[int]:
        """Whom the round still waited for when it closed, or would have without this person's order."""
        sent = result.by_players - {self.record.seats.get(without or 0)}
        seats = self.game.waits_for(result.before, {seat: result.orders[seat] for seat in sent})
        return {user for user, seat in self.record.seats.items() if seat in seats}

    def _prompts(self, user: int, round: int | None) -> list[Message]:
        return [
            each for each in self.heard[user] if reading.is_prompt(each) and reading.round_of(each) == round
        ]

    def _confirmed_for(self, act: Act) -> int | None:
        """The round for which the bot said that it took this."""
        for message in self.heard[act.user]:
            if not act.text:
                # Where the tapped message cannot be edited, the answer is a new one.
                anew = message.id > act.message_id and not message.edited
                answers_it = message.id == act.message_id or (anew and reading.round_of(message) == act.round)
                confirms = reading.confirms_withdrawal(message) and answers_it
            else:
                names_it = act.mark in message.text if act.mark else reading.round_of(message) == 0
                confirms = reading.confirms_order(message) and names_it
            if confirms:
                return reading.round_of(message)
        return None

    def confirmed_was_played(self, user: int, result: Result) -> None:
        """His last confirmed word stands: that order, or after a withdrawal none."""
        seat, where = self.record.seats[user], f"round {result.number}"
        his = [
            act for act in self.table.acts if act.user == user and self._confirmed_for(act) == result.number
        ]
        played = result.orders.get(seat) if seat in result.by_players else None
        if not his:
            if played is not None:
                self._check(Promise.PLAYED, False, f"{where} played an order that was never confirmed")
            return
        text = his[-1].text
        meant = self.game.read(self.game.view(result.before, seat), seat, text) if text else None
        self._check(Promise.PLAYED, played == meant, f"{where} played {played}, not {text!r}")
        self.findings.figures["orders changed"] += sum(bool(act.text) for act in his[1:])
        self.findings.figures["orders withdrawn"] += not text

    def in_time_counted(self, user: int, result: Result, *, stayed_open: bool) -> None:
        """A round closes once all its orders are in, so a second thought is owed only if one never came."""
        if not (prompts := self._prompts(user, result.number)):
            return
        prompt, has_order = prompts[-1], user not in self._awaited(result, without=user)
        for act in self.table.acts:
            if act.user != user:
                continue
            counted = self._confirmed_for(act) == result.number
            answers = act.round == result.number and (act.message_id > prompt.id or not act.text)
            if answers and act.time < prompt.time + ROUND_TIME and (stayed_open or not has_order):
                self._check(
                    Promise.COUNTED, counted, f"round {act.round} lost {act.text or 'a withdrawal'!r}"
                )
            has_order |= counted

    def had_full_time(self, result: Result) -> None:
        """Whoever missed a round had all its time, and the time of any outage on top."""
        missed = self._awaited(result)
        self.findings.figures["rounds ended by deadline"] += bool(missed)
        for user in missed:
            prompts = self._prompts(user, result.number)
            start = prompts[0].time if prompts else result.played_at
            lost = [each.end - each.start for each in self.outages if 0 < each.start - start < ROUND_TIME]
            owed = ROUND_TIME + max((time - 1 for time in lost if time > GIVEN_BACK_FROM), default=0)
            had = result.played_at - start
            self._check(Promise.COUNTED, had >= owed, f"round {result.number} gave {had:.1f} s of {owed:.1f}")

    def stayed_in_its_round(self, act: Act) -> None:
        round = self._confirmed_for(act)
        self.findings.figures["orders refused as late"] += round is None and bool(act.text)
        if round not in (None, act.round):
            crossed = any(prompt.id < act.message_id for prompt in self._prompts(act.user, round))
            self._check(Promise.COUNTED, crossed, f"an order for round {act.round} entered round {round}")

    def one_result(self) -> None:
        record = self.record
        state = self.game.start(record.setup, SeededDice(record.first_seed))
        for result in record.results:
            where = f"round {result.number}"
            if result.before != state or result.number != state.round:
                self._check(Promise.ONE_RESULT, False, f"{where} does not follow the one before")
            state, events = self.game.resolve(result.before, result.orders, SeededDice(result.seed))
            same = state == result.after and _plain(events) == result.events
            self._check(Promise.ONE_RESULT, same, f"{where} differs from its replay")
        if record.stage != "ended" or not state.ending or record.state != state:
            self._check(Promise.ONE_RESULT, False, f"left {record.stage} in round {record.state.round}")

    def reports_arrived(self, chat: int) -> None:
        places = [(place, message) for message in self.heard[chat] for place in _places(message)]
        owed = [OPENING, *((result.number, "report", "") for result in self.record.results)]
        owed += [ENDING] * (self.record.stage == "ended")
        for place in owed:
            self._check(Promise.REPORTED, place in dict(places), f"chat {chat} never got {place}")
        said = reading.MARK.findall(str([result.events for result in self.record.results]))
        for mark in said:
            if sum(mark in message.text for message in self.heard[chat]) == 0:
                self._check(Promise.REPORTED, False, f"chat {chat} got a report without {mark}")
        for (earlier, _), (later, _) in pairwise(places):
            if later[:2] < earlier[:2]:
                self._check(Promise.REPORTED, False, f"chat {chat} got {later} after {earlier}")
        first_at: dict[Place, float] = {}
        for place, message in places:
            if place in first_at:
                self.findings.figures["messages repeated"] += 1
                kills = [outage.start for outage in self.outages if outage.killed]
                faults = [*kills, *self.calls.unanswered[chat]]
                if not any(first_at[place] - CAUSE_LASTS < fault < message.time for fault in faults):
                    self._check(Promise.REPORTED, False, f"chat {chat} got {place} twice for no reason")
            first_at.setdefault(place, message.time)

    def secrets_kept(self) -> None:
        table, results = self.table, self.record.results
        for act in table.acts:
            if act.mark:
                trusted = table.people if table.kind.allied else [act.user]
                played = (result.played_at for result in results if act.mark in str(result.orders))
                self._keeps(act.mark, f"the order {act.mark}", trusted, next(played, None))
            elif act.text:
                combo = max((line.partition(",")[0] for line in act.text.splitlines()), key=len)
                shown = {chat for chat, heard in self.heard.items() if any(combo in m.text for m in heard)}
                if shown:
                    self._check(Promise.SECRET, shown == {act.user}, f"a loadout went to {shown}")
        ended = results[-1].played_at if self.record.stage == "ended" and results else None
        self._keeps(self.record.first_seed, "the seed", [], ended)

    def _keeps(self, word: str, what: str, trusted: list[int], public_from: float | None) -> None:
        """Once public, it is still only for the fight's own chats."""
        wrong = {
            chat
            for call in self.calls.with_word[word]
            if (chat := call["chat"] or call["user"]) not in trusted
            if not (public_from and call["time"] >= public_from and chat in self.table.chats)
        }
        if self.calls.with_word[word]:
            self._check(Promise.SECRET, not wrong, f"{what} went to {wrong}")


Place = tuple[float, str, str]  # in a chat's order: a round's receipts come before its report
OPENING: Place = (-1, "opening", "")
ENDING: Place = (float("inf"), "ending", "")


def _places(message: Message) -> Iterator[Place]:
    if reading.is_opening(message):
        yield OPENING
    elif reading.is_ending(message):
        yield ENDING
    elif (round := reading.reported_round(message)) is not None:
        yield round, "report", ""
    elif reading.confirms_order(message) and not message.edited:
        for mark in reading.MARK.findall(message.text)[:1]:
            yield reading.round_of(message) or 0, "receipt", mark


def _plain(value: object) -> object:
    return msgspec.json.decode(msgspec.json.encode(value))
