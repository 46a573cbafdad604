"""The `punchcity` command."""

import argparse
import os
import sys

COMMANDS = """\
other commands:
  punchcity resolve FILE   play a fight file; needs no database or token
  punchcity help           list the rest, Django's own among them
"""


def main() -> None:
    arguments = sys.argv[1:]
    if arguments[:1] == ["resolve"]:
        from punchcity import resolve

        sys.exit(resolve.main(arguments[1:]))

    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "punchcity.settings")
    os.umask(0o077)
    if not arguments or arguments[0].startswith("-"):
        options = _parser().parse_args(arguments)
        if options.port is not None:
            os.environ["PUNCHCITY_PORT"] = str(options.port)
        arguments = ["run", "--host", options.host]

    from django.core.management import execute_from_command_line

    execute_from_command_line(["punchcity", *arguments])


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "punchcity",
        description="Run the bot, the admin and the workers in one process. With no token, run the playground.",
        epilog=COMMANDS,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--port", type=int, help="the admin's port (default: 8000)")
    parser.add_argument(
        "--host", default="127.0.0.1", help="the admin's address (default: this computer only)"
    )
    return parser
