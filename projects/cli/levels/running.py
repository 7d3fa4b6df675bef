"""Running such a subcommand without Django."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from importlib import import_module

from editor.formats.report import printable
from editor.model.refusals import Refusal


def main(name: str, arguments: list[str]) -> None:
    module = import_module(f"{__package__}.{name}")
    parser = ArgumentParser(prog=f"diorama {name}", description=module.HELP)
    module.add_arguments(parser)
    run_or_exit(module.run, parser.parse_args(arguments))


def run_or_exit(run: Callable[[Namespace], None], options: Namespace) -> None:
    """A failure is one line on standard error, and the status 1."""
    try:
        run(options)
    except Refusal as refusal:
        sys.exit(printable(refusal.message, 4000))
    except MemoryError:
        sys.exit("There is too little memory for this level")
    except KeyboardInterrupt:
        sys.exit(130)
