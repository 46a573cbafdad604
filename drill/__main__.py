"""Play fights to the end while the service is broken at random, and check that nothing was lost."""

import argparse
import shutil
import signal
import sys
import tempfile
from pathlib import Path

from drill.audit import Findings, Promise
from drill.chaos import FAULTS
from drill.run import Failed, Plan, drill
from drill.stack import FORMS

EXAMPLES = 5  # of each broken promise


def positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("must be 1 or more")
    return int(text)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m drill", description=__doc__)
    parser.add_argument("--seed", type=int, nargs="+", default=[1], help="one run for each (default: 1)")
    parser.add_argument("--fights", type=positive, default=200, help="in each run (default: 200)")
    parser.add_argument("--form", choices=FORMS, help="the way of running the service (default: both)")
    faults = FAULTS["production"]
    parser.add_argument(
        "--faults",
        nargs="*",
        choices=faults,
        default=faults,
        metavar="NAME",
        help="only these of: %(choices)s",
    )
    parser.add_argument("--limit", type=positive, default=900, help="seconds of play per run (default: 900)")
    parser.add_argument("--keep", action="store_true", help="keep the logs of a run that passes, too")
    options = parser.parse_args()
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a shell ignores it in background jobs
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))

    runs: dict[str, Findings] = {}
    for form in [options.form] if options.form else FORMS:
        for seed in options.seed:
            name, folder = f"{form} {seed}", Path(tempfile.mkdtemp(prefix="punchcity-drill-"))
            print(f"{form}, seed {seed}, {options.fights} fights, in {folder}", flush=True)
            try:
                runs[name] = findings = drill(
                    Plan(form, seed, options.fights, options.faults, options.limit), folder
                )
            except (Failed, KeyboardInterrupt) as error:
                sys.exit(f"{str(error) or 'Stopped.'} The logs are in {folder}.")
            for promise, cases in findings.broken.items():
                print(f"  BROKEN, {len(cases)} times: {promise}", *cases[:EXAMPLES], sep="\n    ", flush=True)
            for fight, evidence in findings.evidence.items():
                (folder / f"fight-{fight}.txt").write_text(evidence, "utf-8")
            if not findings.broken and not options.keep:
                shutil.rmtree(folder)
    print(f"\n{table(runs)}\n")
    failed = [name for name, findings in runs.items() if findings.broken]
    print(f"FAILED: {', '.join(failed)}. Their folders are kept." if failed else "Nothing was lost.")
    return 1 if failed else 0


def table(runs: dict[str, Findings]) -> str:
    rows = [["", *runs]]
    for promise in Promise:
        counts = ((run.checked[promise], len(run.broken.get(promise, ()))) for run in runs.values())
        rows.append([promise, *(f"{checked - broken} of {checked}" for checked, broken in counts)])
    for figure in dict.fromkeys(figure for run in runs.values() for figure in run.figures):
        rows.append([figure, *(str(run.figures[figure]) for run in runs.values())])
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    return "\n".join("  ".join([name.ljust(first), *map(str.rjust, cells, widths)]) for name, *cells in rows)


if __name__ == "__main__":
    sys.exit(main())
