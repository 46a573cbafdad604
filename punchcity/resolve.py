"""`punchcity resolve FILE`: play a fight file, with no database, token or network."""

import argparse
import io
import os
import sys
from pathlib import Path

from django.apps import apps
from django.conf import settings

from punchcity import language


def main(argv: list[str]) -> int:
    options = _parser().parse_args(argv)
    _configure()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows gives a redirected stream a code page that may have no Cyrillic.
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        # Wording needs Django's settings as soon as it is imported.
        from punchcity.resolving import run

        status = run(options)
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
