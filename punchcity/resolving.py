"""What `punchcity resolve` reads, prints and saves."""

import argparse
import json
import locale
import re
import sys
from collections.abc import Iterator
from pathlib import Path

import msgspec
from django.utils import translation
from django.utils.translation import gettext as _

from combat.engine.dice import seed_hash
from combat.engine.game import Data
from combat.fightfile.causes import Unplayable
from combat.fightfile.loading import MOST_BYTES, decoded, documents
from combat.fightfile.replay import Replay, Step, replay_document
from combat.reports.reporters import REPORTERS
from combat.reports.transcript import cautions, complaint, forum_post, public


class _Failed(Exception):
    """Its text is for the user."""


def _language_of(text: str) -> str:
    return "ru" if re.search("[\u0400-\u04ff]", text) else "en"


def run(options: argparse.Namespace) -> int:
    # Until the file has been read, only its name and the system can suggest a language.
    local = locale.setlocale(locale.LC_CTYPE).lower().startswith("ru")
    with translation.override(options.lang or ("ru" if local else _language_of(options.file))):
        return _play_all(options)


def _play_all(options: argparse.Namespace) -> int:
    try:
        text = decoded(_read(options.file))
        translation.activate(options.lang or _language_of(text))
        fights = documents(text)
    except (Unplayable, _Failed) as error:
        _tell(error, options.json)
        return 1
    status = 0
    for number, document in enumerate(fights, 1):
        title = _("Fight {number}").format(number=number) if len(fights) > 1 else ""
        try:
            played = replay_document(document)
            if options.pictures:
                _save_pictures(played, options.pictures, f"fight-{number}-" if title else "")
        except (Unplayable, _Failed) as error:
            _tell(error, options.json, title)
            status = 1
            continue
        if options.json:
            print(msgspec.json.format(msgspec.json.encode(_as_json(played)), indent=0).decode())
        else:
            _print_report(played, title)
    return status


def _read(file: str) -> bytes:
    try:
        with open(0 if file == "-" else file, "rb", closefd=file != "-") as stream:
            return stream.read(MOST_BYTES + 1)
    except FileNotFoundError:
        problem = _("There is no file “{file}”. Check its name and folder.").format(file=file)
    except IsADirectoryError:
        problem = _("“{file}” is a folder. Name the fight file in it.").format(file=file)
    except OSError as error:
        problem = _("The file “{file}” cannot be read: {reason}.").format(file=file, reason=error.strerror)
    raise _Failed(problem)


def _tell(error: Unplayable | _Failed, as_json: bool, title: str = "") -> None:
    message = complaint(error) if isinstance(error, Unplayable) else str(error)
    if as_json:
        print(json.dumps({"error": message}, ensure_ascii=False))
    else:
        _aside(message, title)


def _aside(message: str, title: str) -> None:
    print(end="", flush=True)  # keeps the two streams in order
    print(f"{title}. {message}" if title else message, file=sys.stderr)


def _print_report(played: Replay, title: str) -> None:
    record = played.record
    if title:
        print(f"##### {title} #####\n")
    print(forum_post(record.system, played.first, played.steps))
    if record.seed and (played.dice or played.lots):
        print("\n" + _("SHA-256 of the dice's seed: {hash}").format(hash=seed_hash(record.seed)))
    if title:
        print()
    for caution in cautions(played):
        _aside(caution, title)


def _as_json(played: Replay) -> Data:
    system, ending = played.record.system, played.last.ending
    reporter = REPORTERS[system]
    result = {
        "winner": ending.winner if ending else None,
        "finished": ending is not None,
        "rounds": [reporter.as_json(public(system, step)) for step in played.rounds],
    }
    edits = [
        {"round": step.round, "narration": step.narration} | reporter.as_json(public(system, step))
        for step in played.steps
        if step.by_gm
    ]
    return result | {"edits": edits} if edits else result


def _save_pictures(played: Replay, folder: Path, prefix: str) -> None:
    system = played.record.system
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for name, step in _pictured(played):
            if picture := REPORTERS[system].picture(public(system, step), None):
                (folder / f"{prefix}{name}.png").write_bytes(picture)
    except OSError as error:
        problem = _("Pictures cannot be saved in “{folder}”: {reason}. Choose another folder.")
        raise _Failed(problem.format(folder=folder, reason=error.strerror)) from None


def _pictured(played: Replay) -> Iterator[tuple[str, Step]]:
    for step in played.rounds:
        yield f"round-{step.round:02}", step
    # The players need the position that they are to order from, if no round's picture shows it.
    if not played.last.ending and (not played.steps or played.steps[-1].by_gm):
        coming = len(played.rounds) + 1
        yield f"before-round-{coming:02}", Step(coming, played.last, (), played.last)
