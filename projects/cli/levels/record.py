"""`diorama record`."""

import io
import json
import math
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import IO

import msgspec

from editor.commands import CreateAsset, Place
from editor.commands.reading import read_json
from editor.formats.framing import level_frame
from editor.formats.report import printable
from editor.model.document import Document
from editor.model.records import Id
from editor.model.refusals import Refusal
from editor.project import Project
from editor.runtime import PlayLimits, Stopped
from editor.runtime.play.game import TICKS_PER_SECOND
from projects.cli.levels.reading import add_choices, is_archive, open_level, tell
from projects.cli.levels.writing import write_through
from projects.config.environment import limits
from rendering.animation import format_of
from rendering.take import Take, TimedInput
from rendering.textures import Textures

HELP = "Play a scene of an archive, a Tiled map or an LDtk level, and write it as an animation."

_USUAL = Take()


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE")
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="OUT.gif", help="or .webp, or .png")
    add_choices(parser)
    length = parser.add_mutually_exclusive_group()
    length.add_argument("--seconds", type=float, metavar="S", help=f"default: {_USUAL.ticks / TICKS_PER_SECOND:g}")
    length.add_argument("--ticks", type=int, default=_USUAL.ticks, metavar="N", help="there are 60 in a second")
    parser.add_argument("--inputs", type=Path, metavar="INPUTS.json", help="a list of what the players do, and when")
    parser.add_argument("--players", type=int, default=_USUAL.players, metavar="N", help="default: %(default)s")
    parser.add_argument("--seed", type=int, default=_USUAL.seed, metavar="N", help="default: %(default)s")
    parser.add_argument(
        "--fps", type=int, default=_USUAL.frames_per_second, metavar="N", help="frames a second (default: %(default)s)"
    )
    parser.add_argument("--zoom", type=float, default=1, metavar="Z", help="pixels of a frame per pixel of the screen")


def run(options: Namespace) -> None:
    take, given = _take(options), limits()
    bounds = given.of_takes, PlayLimits(given.play_steps, given.play_spawned)
    take.refuse_unusable(bounds[0])
    level = open_level(options)
    if level.came_from(options.output):
        raise Refusal("invalid_value", f"{options.output} is an image that the level uses; choose another name")
    document = level.document if is_archive(options.file) else _with_camera(level.document, level.scene)
    textures = Textures(lambda file: io.BytesIO(level.read_image(file)))
    # Loading the compiler takes a while, and a refusal need not wait for it.
    from rendering.recording import record

    def write(file: IO[bytes]) -> None:
        record(document, level.scene, take, textures, file, *bounds)

    try:
        write_through(options.output, write)
    except Stopped as stopped:
        where = f" (behavior {stopped.behavior}, node {stopped.node})" if stopped.node else ""
        raise Refusal("stopped", f"The run stopped: {printable(stopped.message)}{where}") from None
    tell(level.notes)


def _with_camera(document: Document, scene: Id) -> Document:
    """Other editors' levels have none, so one is added that shows the whole level."""
    if frame := level_frame(document, scene):
        project, (x, y) = Project(limits()), frame.center
        project.state.document = document
        camera = project.create(CreateAsset("camera", "Camera", {"width": frame.width, "height": frame.height}))
        project.run(Place(scene, camera, None, {"x": x, "y": y}))
    return document


def _take(options: Namespace) -> Take:
    if (file_format := format_of(options.output)) is None:
        raise Refusal("invalid_value", f"{options.output} must end in .gif, .webp or .png")
    if options.seconds is not None and not 0 < options.seconds < 1e300:
        raise Refusal("invalid_value", "--seconds must be a number above 0")
    return Take(
        ticks=options.ticks if options.seconds is None else math.ceil(options.seconds * TICKS_PER_SECOND - 1e-9),
        seed=options.seed,
        players=options.players,
        inputs=_read_inputs(options.inputs) if options.inputs else [],
        frames_per_second=options.fps,
        zoom=options.zoom,
        format=file_format,
    )


def _read_inputs(path: Path) -> list[TimedInput]:
    try:
        with path.open("rb") as file:
            content = file.read((most := limits().command_bytes) + 1)
        if len(content) > most:
            raise Refusal("too_large", f"{path} is past the limit of {most:,} bytes")
        text = content.decode(json.detect_encoding(content))
    except OSError as error:
        raise Refusal("not_found", f"{path} cannot be read: {error.strerror}") from None
    except UnicodeError:
        raise Refusal("malformed", f"{path} is not valid JSON: it is not Unicode text") from None
    return read_json(text, msgspec.json.Decoder(list[TimedInput]), f"list of inputs in {path}")
