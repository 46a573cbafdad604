"""What a player can tell from the bot's messages. All that the drill knows of its wording is here."""

import re

from drill.telegram import Message

HEADING = re.compile(r"^(?:Round (\d+)|Preparation) · .*[№#](\d+)", re.MULTILINE)
REPORT = re.compile(r"^(?:Round (\d+): what happened|The fighters are ready)", re.MULTILINE)
MARK = re.compile(r"qz\d+x")


def mark(number: int) -> str:
    """A word that an order says aloud, by which it is known wherever it turns up."""
    return f"qz{number}x"


def round_of(message: Message) -> int | None:
    found = HEADING.search(message.text)
    return int(found[1] or 0) if found else None


def fight_of(message: Message) -> int:
    found = HEADING.search(message.text)
    assert found
    return int(found[2])


def is_prompt(message: Message) -> bool:
    answers_him = message.edited or confirms_order(message) or confirms_withdrawal(message)
    return bool(message.button("more")) and not answers_him


def confirms_order(message: Message) -> bool:
    return bool(message.button("withdraw"))


def confirms_withdrawal(message: Message) -> bool:
    return "order is withdrawn" in message.text


def is_opening(message: Message) -> bool:
    return message.text.startswith("🔔") and not message.edited


def reported_round(message: Message) -> int | None:
    found = None if message.edited else REPORT.search(message.text)
    return int(found[1] or 0) if found else None


def is_ending(message: Message) -> bool:
    return bool(message.button("file")) and not message.edited
