#!/usr/bin/env python
"""The `diorama` command."""

import gc
import io
import os
import sys

from projects.cli.overview import OVERVIEW
from projects.config.starting import loading_modules

WITHOUT_DJANGO = ("render", "convert", "record", "push", "pull")


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # The terminal's encoding may lack the letters of a name.
    name, *arguments = sys.argv[1:] or ["help"]
    if name in ("help", "-h", "--help") and not arguments:
        print(OVERVIEW)
        return
    if name in ("version", "--version"):
        from importlib.metadata import version

        print(version("diorama-editor"))
        return
    if name == "help" and arguments != ["--commands"]:
        name, arguments = arguments[0], ["--help"]
    if name in WITHOUT_DJANGO or (name == "verify" and _names_archive(arguments)):
        # Searching freshly imported modules for garbage, on the way and at the exit, takes a fifth of a short run.
        gc.set_threshold(100_000)
        from projects.cli.levels import running

        running.main(name, arguments)
        gc.freeze()
        return
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "projects.config.settings")
    with loading_modules():
        # With what they import, these are most of what any subcommand loads.
        import django.contrib.admin  # noqa: F401
        from django.core.management import execute_from_command_line

        import projects.config.environment  # noqa: F401
    execute_from_command_line(sys.argv)


def _names_archive(arguments: list[str]) -> bool:
    from projects.cli.levels.verify import names_archive

    return any(map(names_archive, arguments))


if __name__ == "__main__":
    main()
