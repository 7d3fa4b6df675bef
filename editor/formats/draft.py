"""What an import is going to add to a project. Values are checked as they come, and the project is not touched."""

import hashlib
import posixpath
import re
from collections.abc import Callable, Sequence
from typing import Any

import msgspec
import numpy as np

from editor.commands.checks import cleaned
from editor.commands.imports import Import
from editor.formats.files import Files, folded
from editor.geometry.grids import Ints
from editor.history.edit import random_ids
from editor.history.overrides import refuse_too_many_values
from editor.model.cell_limits import CellUse, cell_use, refuse_use
from editor.model.cells import chunk_count
from editor.model.document import Document
from editor.model.keys import SOURCE, USER
from editor.model.kinds import KINDS
from editor.model.order_keys import keys_between
from editor.model.packed_cells import Columns
from editor.model.records import Id, Place, Props, Record
from editor.model.refusals import Refusal
from editor.model.tiles import Cell, tile_order
from editor.scene.containers import refuse_too_many
from editor.scene.values import Resolver

_CONTROL = re.compile(r"[\x00-\x1f\x7f\ud800-\udfff]")


class Draft:
    """A record is *known* by the `path` and `id` in its `source`, and told from other versions by its `digest`."""

    def __init__(self, project: Document, files: Files, random_id: Callable[[], Id] | None = None) -> None:
        self.document = project.copy()
        """The project as it will be."""
        self.files, self.limits, self.report = files, files.limits, files.report
        self.new_id = random_id or random_ids().__next__
        self._added: dict[Id, None] = {}
        self._updates: dict[Id, Props] = {}
        self._use_before = self._use = cell_use(project)
        self._folders = {_source(folder).get("path"): folder for folder in self._all("folder")}
        self._by_file_name: dict[tuple[str, str, str], list[Id]] = {}
        for record in sorted(self._all("asset", "enum", "class"), key=lambda record: record.stamp):
            self._index(record)

    def known(self, kind: str, name: str, inner_id: Any = None, digest: str | None = None) -> Record | None:
        """The latest record from the file of this name; with a digest, only from that version of it.

        An earlier upload may have been made from a folder higher up or lower down, so its names may be longer or
        shorter.
        """
        records = [self.document[found] for found in reversed(self._by_file_name.get(_key(kind, name, inner_id), []))]
        records = [record for record in records if digest in (None, _source(record).get("digest"))]
        exact = (record for record in records if folded(_source(record)["path"]) == folded(name))
        earlier = (
            record for record in records if not self.is_new(record) and _same_tail(_source(record)["path"], name)
        )
        return next(exact, None) or next(earlier, None)

    def is_new(self, record: Record) -> bool:
        return record.id in self._added

    def asset(self, kind: str, name: str, props: Props, source: Props, new_id: Id | None = None) -> Record:
        """An asset, enum or class. An asset goes in the folder of its source's `path`."""
        path = source.get("path", "")
        if "digest" in source and (other := self.known(kind, path, source.get("id"))) and not self.is_new(other):
            self.report.add(path, f"It differs from the {kind} {other.name} in the project, so both are there now")
        folder = self._folder(posixpath.dirname(path)) if KINDS[kind].record == "asset" else None
        record = self._add(new_id, kind, name, {**KINDS[kind].initial, **props}, source, None, folder)
        self._index(record)
        return record

    def part(self, kind: str, owner: Id, name: str, props: Props, source: Props | None = None) -> Record:
        """A layer, frame, shape, terrain or terrain set, at the end of its owner's."""
        return self._add(None, kind, name, props, source, owner)

    def tile(self, tileset: Id, number: int, props: Props, source: Props | None = None) -> Record:
        if self.document.tile(tileset, number):
            raise Refusal("invalid_value", "it is defined twice")
        return self._add(None, "tile", f"Tile {number}", props, source, tileset, number=number)

    def place(
        self,
        into: Id,
        asset: Record | None,
        parent: Id | None,
        name: str,
        props: Props,
        source: Props | None = None,
        new_id: Id | None = None,
    ) -> Record:
        """An object, or without an asset an empty, at the end of its parent's children."""
        kind = "empty" if asset is None else asset.kind
        record = self._add(new_id, kind, name, props, source, into, parent, asset)
        if self.document.object_count(into) > self.limits.scene_objects:
            refuse_too_many(self.document, into, self.limits)
        return record

    def update(self, record_id: Id, props: Props) -> Record:
        """Give more values to a record, be it new or the project's."""
        record = self.document[record_id]
        checked = {key: cleaned(record, key, value, self.limits) for key, value in props.items()}
        self.store(record_id, checked)
        return self.document[record_id]

    def store(self, record_id: Id, props: Props) -> None:
        """`update` without the checks, for values that follow from others."""
        for key, value in props.items():
            self.document.put_value(record_id, key, value, self.document[record_id].stamp)
        if record_id not in self._added:
            self._updates.setdefault(record_id, {}).update(props)

    def reserve_cells(self, count: int) -> None:
        """Refuse before unpacking a layer that could not be held if it were full."""
        if count > self.limits.cells:
            raise Refusal("too_large", f"it has {count:,} cells; the limit is {self.limits.cells:,}")

    def fill(self, layer: Id, xs: Ints, ys: Ints, codes: Ints, palette: Sequence[Cell]) -> None:
        """Fill cells of a new layer. `codes` index the palette."""
        farthest = min(self.limits.coordinate, 2**31 - 1)
        if len(xs) and max(np.abs(xs).max(), np.abs(ys).max()) > farthest:
            raise Refusal("too_large", f"a cell lies past the limit of ±{farthest:,}")
        if (stack := max((len(cell.tiles) for cell in palette), default=0)) > self.limits.stack:
            raise Refusal("too_large", f"a cell holds {stack:,} tiles; the limit is {self.limits.stack:,}")
        self._use = CellUse(self._use.filled + len(xs), self._use.chunks + chunk_count(xs, ys))
        refuse_use(self._use, self.limits, self._use_before)
        cells = self.document.cells[layer]
        cells.write(Columns(xs, ys, cells.codes_of(palette)[codes], np.ones_like(xs)))

    def command(self, label: str) -> Import:
        records = [self.document[record_id] for record_id in self._added]
        cells = {record.id: self.document.cells[record.id] for record in records if record.type == "layer"}
        return Import(label, records, cells, self._updates)

    def _add(
        self,
        new_id: Id | None,
        kind: str,
        name: str,
        props: Props,
        source: Props | None,
        owner: Id | None,
        parent: Id | None = None,
        asset: Record | None = None,
        number: int | None = None,
    ) -> Record:
        record_type = "object" if asset is not None else KINDS[kind].record
        if number is None:
            siblings = self.document.entries(parent or owner, record_type)
            [order] = keys_between(siblings[-1][0] if siblings else None, None, 1)
        else:
            order = tile_order(number)
        shown = _CONTROL.sub(" ", name)[: self.limits.name_length]
        shown = shown if shown.strip() else (asset.name if asset else KINDS[kind].label)
        source = (source or {}) | ({} if shown == name else {"name": [name, shown]})
        stored: Props = {"name": shown} | ({} if number is None else {"number": number})
        record = Record(
            id=new_id or self.new_id(),
            type=record_type,
            kind=kind,
            asset=None if asset is None else asset.id,
            place=Place(order, owner, parent),
            props=stored,
            stamp=0,
        )
        refuse_too_many_values(record, len(props) + 2, self.limits)
        inherited = Resolver(self.document).values(record).inherited
        for key, given in (props | ({SOURCE: source} if source else {})).items():
            value = cleaned(record, key, given, self.limits)
            # A user-defined value that the file states stays stated, even if it is what would be inherited.
            if key == SOURCE or key.startswith(USER) or value != inherited.get(key):
                stored[key] = value
        self.document.put(record)
        self._added[record.id] = None
        return record

    def _folder(self, path: str) -> Id | None:
        if path and path not in self._folders:
            above, name = posixpath.split(path)
            self._folders[path] = self._add(None, "folder", name, {}, {"path": path}, None, self._folder(above))
        return self._folders[path].id if path else None

    def _all(self, *types: str) -> list[Record]:
        records = (record for record in self.document.records.values() if record.type in types)
        return [record for record in records if isinstance(_source(record).get("path"), str)]

    def _index(self, record: Record) -> None:
        if "path" in (source := _source(record)):
            self._by_file_name.setdefault(_key(record.kind, source["path"], source.get("id")), []).append(record.id)


def digest_of(*content: Any) -> str:
    """Of what a file says, however it was saved."""
    return hashlib.sha256(msgspec.json.encode(content, order="sorted")).hexdigest()[:32]


def foreign_name(record: Record) -> str:
    """Its name or, unless it has been renamed, the one in its file, which may be empty or too long for a name here."""
    names = _source(record).get("name")
    kept = isinstance(names, list) and len(names) == 2 and names[1] == record.name and isinstance(names[0], str)
    return str(names[0]) if kept and names else record.name


def _source(record: Record) -> Props:
    source: Props = record.props.get(SOURCE, {})
    return source


def _key(kind: str, name: str, inner_id: Any) -> tuple[str, str, str]:
    return kind, folded(posixpath.basename(name)), repr(inner_id)


def _same_tail(one: str, other: str) -> bool:
    one, other = f"/{folded(one)}", f"/{folded(other)}"
    return one.endswith(other) or other.endswith(one)
