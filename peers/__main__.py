"""`scripts/compare`. Each module or package here is one comparison, with a `run(quick)` that gives a report."""

import argparse
import importlib
import os
import pkgutil
import sys

import django
import msgspec

import peers
from projects.cli.benchmarks.report import Report, WorkNotDone


def main() -> int:
    known = [module.name for module in pkgutil.iter_modules(peers.__path__) if not module.name.startswith("_")]
    parser = argparse.ArgumentParser(prog="scripts/compare", description="Measure Diorama beside its peers, by turns.")
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of {', '.join(known)} (default: all)")
    parser.add_argument("--quick", action="store_true", help="a short run on small sizes, to see that it works")
    parser.add_argument("--json", action="store_true", help="print each report as a line of JSON")
    asked = parser.parse_args()
    if unknown := [name for name in asked.names if name not in known]:
        parser.error(f"there is no comparison called {unknown[0]!r}; there are {', '.join(known)}")
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "projects.config.settings")
    django.setup()
    failed = False
    for name in asked.names or known:
        try:
            report: Report = importlib.import_module(f"peers.{name}").run(asked.quick)
            print(msgspec.json.encode(report).decode() if asked.json else f"{report.as_text()}\n", flush=True)
        except* WorkNotDone as failures:
            print(f"{name}: the work was not done: {failures.exceptions[0]}", file=sys.stderr)
            failed = True
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
