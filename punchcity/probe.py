"""A container's health check, too light to load Django: `python -m punchcity.probe HOST PART...`."""

import json
import os
import sys
from http.client import HTTPConnection, HTTPException


def main(host: str, *parts: str) -> str | None:
    connection = HTTPConnection(host, int(os.environ["PUNCHCITY_PORT"]), timeout=8)
    try:
        connection.request("GET", "/healthz")
        stalled = set(json.load(connection.getresponse())["stalled"]) & {"database", *parts}
    except (OSError, HTTPException, ValueError) as error:
        return f"No answer from {host}: {error}"
    return f"Stalled: {', '.join(sorted(stalled))}" if stalled else None


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
