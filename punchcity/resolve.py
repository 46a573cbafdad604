"""`punchcity resolve FILE`: play a fight file, with no database, token or network."""

import argparse
import io
import json
import locale
import os
import re
import sys
from collections.abc import Iterator
from pathlib import Path

import msgspec
from django.apps import apps
from django.conf import settings
from django.utils import translation
from django.utils.translation import gettext as _

from combat.engine.dice import seed_hash
from combat.engine.game import Data
from combat.fightfile.causes import Unplayable
from combat.fightfile.loading import MOST_BYTES, decoded, documents
from combat.fightfile.replay import Replay, Step, replay_document
from combat.reports.reporters import REPORTERS
from combat.reports.transcript import complaint, forum_post, public
from punchcity import language


class _Failed(Exception):
    """Its text is for the user."""


def main(argv: list[str]) -> int:
    options = _parser().parse_args(argv)
    _configure()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows gives a redirected stream a code page that may have no Cyrillic.
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        # Until the file has been read, only its name and the system can suggest a language.
        local = (locale.setlocale(locale.LC_CTYPE) or "").lower().startswith("ru")
        with translation.override(options.lang or ("ru" if local else _language_of(options.file))):
            status = _resolve(options)
        print(end="", flush=True)
        return status
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        # Python flushes once more on its way out, and would fail again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not isinstance(error, BrokenPipeError):
            print(f"punchcity resolve: {error.strerror}", file=sys.stderr)
        return 1


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="punchcity resolve", description="Play a fight file and print the report of each round."
    )
    parser.add_argument("file", metavar="FILE", help="a fight file in YAML, or - for standard input")
    parser.add_argument("--json", action="store_true", help="print one line of JSON for each fight")
    parser.add_argument(
        "--lang",
        type=str.lower,
        choices=[code for code, _name in language.LANGUAGES],
        help="the reports' language (default: ru if the file has Cyrillic, else en)",
    )
    parser.add_argument("--pictures", metavar="DIR", type=Path, help="save each round's picture in DIR")
    return parser


def _configure() -> None:
    if not settings.configured:
        settings.configure(**{name: value for name, value in vars(language).items() if name.isupper()})
    # Not `django.setup()`, which also loads the URL and logging machinery.
    apps.populate(settings.INSTALLED_APPS)


def _language_of(text: str) -> str:
    return "ru" if re.search("[\u0400-\u04ff]", text) else "en"


def _resolve(options: argparse.Namespace) -> int:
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
    if not record.seed and len(played.dice) > len(record.dice):
        warning = _("The file has no “seed”, so anyone can foresee these dice. Add a secret one.")
        print(warning, file=sys.stderr)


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
