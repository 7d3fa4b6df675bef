"""Importing Tiled's files, each after those that it builds on."""

from functools import partial

from msgspec.structs import replace

from editor.formats.draft import Draft, digest_of
from editor.formats.files import Files, safe_path
from editor.formats.report import at, broken, within
from editor.formats.textures import Textures
from editor.formats.tiled.as_objects import TEMPLATE_KINDS
from editor.formats.tiled.kept import BUILT_IN
from editor.formats.tiled.reading.custom_types import CustomTypes
from editor.formats.tiled.reading.gid_table import GidTable
from editor.formats.tiled.reading.instances import detached
from editor.formats.tiled.reading.loading import Loaded, is_built_in
from editor.formats.tiled.reading.maps import MapBuilder, give_ids, stated_cells
from editor.formats.tiled.reading.objects import Objects
from editor.formats.tiled.reading.tilesets import add_tileset, link_image
from editor.formats.tiled.reading.values import Values
from editor.formats.tiled.syntax.parsing import Parsed, is_tiled
from editor.formats.tiled.syntax.schema import Map, Template, TiledProject, Tileset, all_layers
from editor.model.records import Id, Record
from editor.model.refusals import Refusal, quoted
from editor.scene.tile_numbers import sheet_of

_EMPTY_PER_FILLED = 10
"""An import may state this many times the cells that a project can fill. Empty ones take time to unpack too."""


class TiledReader:
    def __init__(self, files: Files) -> None:
        self._loaded = Loaded(files)
        self._builder: _Builder | None = None

    def reads(self, path: str) -> bool:
        return is_tiled(self._loaded.files, path)

    def load(self, path: str) -> None:
        self._loaded.load(path)

    def parsed(self, path: str) -> Parsed:
        return self._loaded[path]

    def build(self, path: str, draft: Draft, textures: Textures) -> list[Id]:
        builder = self._builder = self._builder or _Builder(self._loaded, draft, textures)
        parsed = self._loaded[path]
        with within(path):
            if isinstance(parsed, Map):
                return [builder.scene(path, parsed)]
            if isinstance(parsed, Tileset):
                builder.tileset(path)
            elif isinstance(parsed, Template):
                builder.template(path)
        return []


class _Builder:
    """Before a file's digest is taken, the ids of assets take the place of the paths in it."""

    def __init__(self, loaded: Loaded, draft: Draft, textures: Textures) -> None:
        self._loaded, self._draft, self._textures = loaded, draft, textures
        self._name = loaded.files.name
        self._values = partial(Values, draft, CustomTypes(draft))
        self._objects = Objects(draft)
        self._tilesets: dict[str, Record] = {}
        self._templates: dict[str, Record] = {}
        self._stated_cells = 0
        for path in loaded.projects:
            with within(path):
                self._values(self._name(path)).define(loaded.get(path, TiledProject) or TiledProject())

    def tileset(self, path: str) -> Record:
        if path not in self._tilesets:
            parsed = self._loaded.get(path, Tileset)
            if is_built_in(path):
                self._tilesets[path] = self._built_in(path)
            elif parsed is None:
                self._tilesets[path] = self._earlier(path, "tileset", "tileset")
            else:
                with within(path):
                    self._tilesets[path] = self._new_tileset(self._name(path), parsed)
        return self._tilesets[path]

    def template(self, path: str) -> Record:
        if path not in self._templates:
            parsed = self._loaded.get(path, Template)
            if parsed is None:
                self._templates[path] = self._earlier(path, "template", *TEMPLATE_KINDS)
            else:
                with within(path):
                    self._templates[path] = self._new_template(self._name(path), parsed)
        return self._templates[path]

    def scene(self, path: str, level: Map) -> Id:
        draft, name = self._draft, self._name(path)
        ids: dict[int, Id] = {}
        values = self._values(name, ids)
        self._refuse_too_many_cells(level)
        give_ids(level, values)
        table = self._table(level.tilesets, name, level.orientation == "hexagonal")
        for layer in all_layers(level.layers):
            with at(f"layer {quoted(layer.name)}"):
                link_image(layer, self._textures, f"{name}-{layer.id}")
                for thing in layer.objects:
                    ids[thing.id] = draft.new_id()
                    with at(f"object {thing.id}"):
                        thing.template = thing.template and self.template(thing.template).id
        digest = digest_of(replace(level, tilesets=[]), table.tilesets)
        if same := draft.known("scene", name, digest=digest):
            values.note(f"It was imported before, as the scene {same.name}, so it was not added again")
            return same.id
        return MapBuilder(level, values, table, self._objects, ids).build(digest)

    def _new_tileset(self, name: str, tileset: Tileset, index_in_map: int | None = None) -> Record:
        values = self._values(name)
        for tile in tileset.tiles:
            shapes = tile.objectgroup.objects if tile.objectgroup else []
            for index, thing in enumerate(shapes):
                if thing.template:
                    template = self._loaded.get(thing.template, Template)
                    if template is None:
                        raise broken(f"tile {tile.id}: the template {thing.template} is missing")
                    shapes[index] = detached(template.object, thing)
                    values.note("A tile's collision shape was detached from its template", f"tile {tile.id}")
        return add_tileset(values, self._textures, tileset, index_in_map)

    def _built_in(self, reference: str) -> Record:
        draft, name = self._draft, safe_path(reference.rpartition("/")[2])
        path = f"Tiled/{name}"
        draft.report.add(name, "It is a part of Tiled. Its tiles are shown as missing, and exported as they were")
        return draft.known("tileset", path) or draft.asset("tileset", name, {}, {"path": path, BUILT_IN: reference})

    def _new_template(self, name: str, template: Template) -> Record:
        table = self._table([template.tileset] if template.tileset else [], name)
        digest = digest_of(template.object, table.tilesets)
        known = (self._draft.known(kind, name, digest=digest) for kind in TEMPLATE_KINDS)
        thing = replace(template.object, template="")
        return next(filter(None, known), None) or self._objects.add_template(
            self._values(name), thing, table.tile(thing.gid), digest
        )

    def _table(self, tilesets: list[Tileset], name: str, hexagonal: bool = False) -> GidTable:
        entries, sheets = [], {}
        for index, named in enumerate(tilesets):
            if named.source:
                record = self.tileset(named.source)
                if not self._loaded.files.has(named.source):
                    sheets[record.id] = sheet_of(self._draft.document, record.id)
            else:
                with at(f"tileset {quoted(named.name)}"):
                    record = self._new_tileset(name, replace(named, firstgid=0), index)
            entries.append((named.firstgid or 1, record.id))
        return GidTable(entries, sheets, hexagonal)

    def _earlier(self, path: str, what: str, *kinds: str) -> Record:
        """What an earlier import made of a file that this one does not have."""
        found = [record for kind in kinds if (record := self._draft.known(kind, self._name(path)))]
        if not found:
            raise broken(f"the {what} {path} is missing")
        return max(found, key=lambda record: record.stamp)

    def _refuse_too_many_cells(self, level: Map) -> None:
        most = self._draft.limits.cells * _EMPTY_PER_FILLED
        for layer, cells in stated_cells(level):
            with at(f"layer {quoted(layer.name)}"):
                self._draft.reserve_cells(cells)
            self._stated_cells += cells
        if self._stated_cells > most:
            raise Refusal("too_large", f"the layers of this import have more than the limit of {most:,} cells")
