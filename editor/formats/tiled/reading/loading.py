"""Parsing Tiled's files, each once, and locating all that they refer to."""

from collections.abc import Iterator
from typing import TypeVar

from editor.formats.files import Files
from editor.formats.report import at, broken, within
from editor.formats.tiled.syntax.parsing import PROJECT_ENDING, SHAPES, Parsed, parse
from editor.formats.tiled.syntax.schema import Map, Pictured, Template, TiledProject, Tileset, all_layers

Wanted = TypeVar("Wanted", bound=Parsed)


class Loaded:
    """In what it holds, every reference to a file has become the path of that file."""

    def __init__(self, files: Files) -> None:
        self.files = files
        self.projects: list[str] = []
        self._parsed: dict[str, Parsed] = {}

    def __getitem__(self, path: str) -> Parsed:
        return self._parsed[path]

    def get(self, path: str, shape: type[Wanted]) -> Wanted | None:
        """None if the file is not there."""
        parsed = self._parsed.get(path)
        if parsed is not None and not isinstance(parsed, shape):
            raise broken(f"{path} is a {kind_of(type(parsed))}, not a {kind_of(shape)}")
        return parsed

    def load(self, path: str) -> None:
        pending = [path]
        if project := self.files.nearest(PROJECT_ENDING, path):
            self.files.reached.add(project)
            pending.append(project)
        for current in pending:
            if current not in self._parsed and self.files.has(current):
                with within(current):
                    parsed = self._parsed[current] = parse(self.files, current)
                    pending += self._locate(parsed, current)
                if isinstance(parsed, TiledProject):
                    self.projects.append(current)

    def _locate(self, parsed: Parsed, path: str) -> Iterator[str]:
        """Gives the paths of tilesets and templates."""
        located: dict[str, str] = {}

        def locate(reference: str) -> str:
            if reference and reference not in located:
                with at(reference):
                    located[reference] = self.files.locate(reference, path)
            return located.get(reference, "")

        layers = all_layers(parsed.layers) if isinstance(parsed, Map) else []
        pictured: list[Pictured] = [*layers]
        for tileset in _tilesets(parsed):
            if not is_built_in(tileset.source):
                tileset.source = locate(tileset.source)
                yield tileset.source
            layers += [tile.objectgroup for tile in tileset.tiles if tile.objectgroup]
            pictured += [tileset, *tileset.tiles]
        for node in pictured:
            node.image = locate(node.image)
        for thing in (thing for layer in layers for thing in layer.objects if thing.template):
            thing.template = locate(thing.template)
            yield thing.template


def is_built_in(reference: str) -> bool:
    """Automapping rules use a tileset that is a resource of Tiled's."""
    return reference.startswith((":/", "qrc:/"))


def kind_of(shape: type) -> str:
    return next(kind for kind, known in SHAPES.items() if known is shape)


def _tilesets(parsed: Parsed) -> list[Tileset]:
    if isinstance(parsed, Template):
        return [parsed.tileset] if parsed.tileset else []
    return parsed.tilesets if isinstance(parsed, Map) else [parsed] if isinstance(parsed, Tileset) else []
