"""Writing a map, its tilesets and its templates in one spelling, as loaders expect."""

import posixpath
from collections.abc import Callable
from functools import partial

from editor.formats.output import Output
from editor.formats.tiled.syntax.schema import Map, Template, Tileset
from editor.formats.tiled.syntax.to_json import to_json
from editor.formats.tiled.syntax.to_xml import to_xml
from editor.model.records import Record

_ENDINGS = {
    (Tileset, True): (".tsx", ".xml"),
    (Tileset, False): (".tsj", ".json"),
    (Template, True): (".tx", ".xml"),
    (Template, False): (".tj", ".json"),
}


class Companions:
    def __init__(self, output: Output, *, xml: bool, embed: bool) -> None:
        self._output, self.xml, self.embed = output, xml, embed

    def file(
        self, asset: Record, wanted: str, shape: type[Tileset | Template], make: Callable[[str], Tileset | Template]
    ) -> str:
        """Write an asset's own file, and give its path. `make` is told that path."""
        stem, ending = posixpath.splitext(wanted)
        endings = _ENDINGS[shape, self.xml]
        path = self._output.free_path(wanted if ending.lower() in endings else stem + endings[0])
        self.write(path, make(path))
        return path

    def write(self, path: str, root: Map | Tileset | Template) -> None:
        output = self._output
        output.files[path] = to_xml(root, partial(output.report.add, path)) if self.xml else to_json(root)
