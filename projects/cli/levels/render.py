"""`diorama render`."""

import io
from argparse import ArgumentParser, BooleanOptionalAction, Namespace
from pathlib import Path

from editor.model.refusals import Refusal
from projects.cli.levels.reading import add_choices, open_level, tell
from projects.cli.levels.writing import write_whole
from projects.config.environment import limits
from rendering.level import Shown, shoot_level
from rendering.textures import Textures
from rendering.view import Framing

HELP = "Draw a Tiled map, an LDtk level or a scene of an archive as a PNG."


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE")
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="OUT.png")
    add_choices(parser)
    scale = parser.add_mutually_exclusive_group()
    scale.add_argument("--zoom", type=float, metavar="Z", help="pixels of the picture per pixel of the level")
    scale.add_argument("--size", type=int, metavar="N", help="fit the level into a square of this many pixels")
    parser.add_argument(
        "--layer", action="append", default=[], metavar="NAME", help="draw only this layer, even if hidden; repeatable"
    )
    parser.add_argument(
        "--background",
        action=BooleanOptionalAction,
        help="fill with the level's colour (default: only a whole LDtk level)",
    )
    parser.add_argument("--shapes", action="store_true", help="outline shape objects and colliders")
    parser.add_argument("--text", action="store_true", help="draw text objects")


def run(options: Namespace) -> None:
    output: Path = options.output
    if output.suffix.lower() != ".png":
        raise Refusal("invalid_value", f"{output} must end in .png")
    most_pixels = limits().render_pixels
    Framing(zoom=options.zoom, size=options.size).refuse_unusable(most_pixels)
    level = open_level(options)
    if level.came_from(output):
        raise Refusal("invalid_value", f"{output} is an image that the level uses; choose another name")
    shown = Shown(options.background, options.shapes, options.text, options.layer)
    shot = shoot_level(level.document, level.scene, shown, options.zoom, options.size, most_pixels)
    # Loading the compiler takes most of a small level's time, and a refusal need not wait for it.
    from rendering.raster import png_of

    write_whole({output: png_of(shot, Textures(lambda file: io.BytesIO(level.read_image(file))))})
    tell(level.notes)
