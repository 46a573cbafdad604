"""The `punchcity` command."""

import argparse
import io
import os
import sys

COMMANDS = """\
other commands:
  punchcity doctor         check the server, and say how to mend what is wrong
  punchcity login          print a link into the admin
  punchcity backup         save everything in one file
  punchcity restore FILE   load it again, here or on another server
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
        if options.host is not None:
            os.environ["PUNCHCITY_HOST"] = options.host
        arguments = ["run"]
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Windows gives a redirected stream a code page that may have no Cyrillic.
        sys.stdout.reconfigure(encoding="utf-8", line_buffering=True)

    from django.core.management import execute_from_command_line

    from punchcity.environment import BadSetting

    try:
        execute_from_command_line(["punchcity", *arguments])
    except BadSetting as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(130)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "punchcity",
        description="Run the bot, the admin and the workers in one process. With no token, run the playground.",
        epilog=COMMANDS,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--port", type=int, help="the admin's port (default: 8000)")
    parser.add_argument("--host", help="the admin's address (default: this computer only)")
    return parser
