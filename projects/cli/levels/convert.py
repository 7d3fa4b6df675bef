"""`diorama convert`."""

import os
from argparse import ArgumentParser, Namespace
from functools import partial
from pathlib import Path
from typing import get_args

from editor.formats.exporting import Exported, Format, export_scene
from editor.formats.report import listed
from editor.model.refusals import Refusal
from projects.cli.levels.archiving import write_as_archive
from projects.cli.levels.reading import Level, add_choices, is_archive, open_level, tell
from projects.cli.levels.writing import holds, write_through, write_whole

HELP = (
    "Convert a Tiled map, an LDtk level or an archive to .tmx, .tmj, .json for engines, or .zip for an archive. "
    "Images are written beside OUT."
)

_FORMATS: dict[str, Format] = {f".{name}": name for name in get_args(Format)}


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="IN")
    parser.add_argument("output", type=Path, metavar="OUT")
    add_choices(parser)
    parser.add_argument(
        "--embed", action="store_true", help="one Tiled map with its tilesets, no templates and no compression"
    )
    parser.add_argument("--overwrite", action="store_true", help="replace images and tilesets that differ")


def run(options: Namespace) -> None:
    output: Path = options.output
    if is_archive(output):
        _to_archive(options)
        return
    if output.suffix.lower() not in _FORMATS:
        raise Refusal("invalid_value", f"{output} must end in one of {', '.join(_FORMATS)}, .zip")
    level = open_level(options)
    if level.came_from(output) and not options.overwrite:
        raise Refusal("name_taken", f"{output} is a file that is being converted; --overwrite replaces it")
    exported = _sparing_originals(level, output, options.embed)
    companions = {output.parent / path: content for path, content in _changed(exported, output.parent).items()}
    if not options.overwrite and (taken := [str(path) for path in companions if os.path.lexists(path)]):
        names = listed(taken, 10)
        raise Refusal("name_taken", f"Nothing was written: other content is in {names}; --overwrite replaces it")
    # The level comes last, so that whoever finds it finds all that it refers to.
    write_whole({path: [content] for path, content in (companions | {output: exported.files[exported.main]}).items()})
    tell([*level.notes, *exported.notes])


def _to_archive(options: Namespace) -> None:
    output: Path = options.output
    if options.scene is not None or options.embed:
        raise Refusal("invalid_value", "An archive holds the whole project, so it takes neither --scene nor --embed")
    if os.path.lexists(output) and not options.overwrite:
        raise Refusal("name_taken", f"{output} is there already, and may hold a history; --overwrite replaces it")
    tell(write_through(output, partial(write_as_archive, options)))


def _sparing_originals(level: Level, output: Path, embed: bool) -> Exported:
    """Other maps may share the original's tilesets, so one that would come out differently gets a new name."""
    document, file_format = level.document, _FORMATS[output.suffix.lower()]
    avoid: set[str] = set()
    while True:
        exported = export_scene(
            document, level.scene, file_format, level.read_image, name=output.name, embed=embed, avoid=avoid
        )
        # A new name changes the files that refer to it, which may be originals too.
        clashes = {path for path in _changed(exported, output.parent) if level.came_from(output.parent / path)}
        if not clashes:
            return exported
        avoid |= clashes


def _changed(exported: Exported, folder: Path) -> dict[str, bytes]:
    """The level's companions, but for those that the folder has already."""
    companions = ((path, content) for path, content in exported.files.items() if path != exported.main)
    return {path: content for path, content in companions if not holds(folder / path, content)}
