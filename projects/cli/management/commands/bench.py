"""`diorama bench`."""

from argparse import ArgumentParser
from collections.abc import Callable
from pathlib import Path
from typing import Any

import msgspec
from django.core.management import BaseCommand, CommandError

from projects.cli.benchmarks import crowd, cull, edit, folder, history, importing, large, play, preview, scale, sort
from projects.cli.benchmarks.report import Report, WorkNotDone

_BENCHMARKS: dict[str, Callable[[bool], Report]] = {
    "edit": edit.run,
    "crowd": crowd.run,
    "scale": scale.run,
    "import": importing.run,
    "large": large.run,
    "history": history.run,
    "cull": cull.run,
    "sort": sort.run,
    "folder": folder.run,
    "play": play.run,
    "preview": preview.run,
}


class Command(BaseCommand):
    help = "Run a benchmark. Those that need a server start one on the configured database, and clean up."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name", choices=_BENCHMARKS)
        parser.add_argument("file", nargs="?", type=Path, help="for `import`, a TMX map (default: a generated one)")
        parser.add_argument("--json", action="store_true", help="print the result as JSON")
        parser.add_argument("--quick", action="store_true", help="a short run on small sizes, to see that it works")

    def handle(self, *, name: str, file: Path | None, json: bool, quick: bool, **_: Any) -> None:
        if file is not None and name != "import":
            raise CommandError("Only `import` takes a file")
        try:
            report = _BENCHMARKS[name](quick) if file is None else importing.run(quick, file)
        except* WorkNotDone as failures:
            raise CommandError(f"The benchmark's work was not done: {failures.exceptions[0]}") from None
        self.stdout.write(msgspec.json.encode(report).decode() if json else report.as_text())
