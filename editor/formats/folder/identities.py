"""Which record of the project each record of an imported file stands for."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from editor.formats.draft import foreign_name
from editor.formats.folder.reading import Reading
from editor.formats.folder.sending import Sending
from editor.formats.folder.tile_translation import Translate, translation
from editor.formats.folder.writing import FolderWriter
from editor.formats.output import source_path
from editor.formats.tiled.as_objects import inheritable, is_template
from editor.formats.tiled.kept import BUILT_IN, kept
from editor.formats.tiled.syntax.schema import Layer, Map
from editor.formats.tiled.writing.gid_book import is_embedded
from editor.model.document import Document
from editor.model.keys import SOURCE
from editor.model.records import Id, Record
from editor.scene.tree import held
from editor.scene.values import values_of

Key = tuple[Any, ...]

PUSHER = "pusher"
"""In the `source` of a layer or an object: who added it to a map that the project had."""
PUSHED_AS = "pushed_as"
"""There too, in place of `id`: the id that it had in their file, and that the project had given to another."""


@dataclass
class Matched:
    reading: Reading
    ids: dict[Id, Id] = field(default_factory=dict)
    """The project's id, which for a container's content is a path, or else one that the project lacks."""
    translations: dict[Id, Translate] = field(default_factory=dict)
    """By the tileset's id in the reading."""
    nodes: dict[tuple[str, str], Record] = field(default_factory=dict)
    """The layers and objects of each map, by its path and such as `object 7`."""

    def number(self, tileset: Id | None, number: int) -> int:
        return self.translations[tileset](number) if tileset in self.translations else number


class Identities:
    """Match the project's own version first, then the base, then the folder's. Equal keys get equal ids in all."""

    def __init__(self, ours: FolderWriter, sending: Sending, new_id: Callable[[], Id]) -> None:
        self._ours, self._project, self._sending, self._new_id = ours, ours.document, sending, new_id
        self._ids: dict[Key, Id] = {}
        self._earlier: list[Matched] = []
        self.aliases: dict[str, dict[str, Id]] = {}
        """By path, for the entries of the maps that are pushed."""
        self.outnumbered: set[Id] = set()
        """New layers and objects that cannot keep their ids, since other folders know something else by those."""
        self._sent_before: dict[tuple[str, str], Record] = {}
        """Those that this pusher has sent, as in `nodes` of the project's version, but by the ids that they had."""

    def match(self, reading: Reading) -> Matched:
        matched, document = Matched(reading), reading.document
        for record in document.records.values():
            if record.type in ("folder", "enum", "class"):
                name = source_path(record) if record.type == "folder" else foreign_name(record) or record.name
                self._give(matched, record, (record.type, name), self._namesake(record.type, name))
        assets = list(document.assets())
        embedded: Counter[Key] = Counter()
        for asset in sorted(assets, key=lambda asset: asset.kind != "scene"):
            source, path = asset.props[SOURCE], asset.props[SOURCE]["path"]
            if BUILT_IN in source or (asset.kind in ("collider", "text") and not is_template(asset)):
                self._give(matched, asset, ("own", asset.kind, path), self._by_source(asset))
            elif asset.kind == "tileset" and is_embedded(asset):
                embedded[key := ("embedded", path, foreign_name(asset))] += 1
                self._give(matched, asset, (*key, embedded[key]), self._embedded(path, key[2], embedded[key]))
            elif asset.kind in ("scene", "texture", "tileset") or is_template(asset):
                live = self._file(path, asset.kind)
                self._give(matched, asset, ("file", asset.kind, live or path), [live])
        for asset in assets:
            if asset.kind == "tileset":
                self._match_tileset(matched, asset)
        for asset in assets:
            if isinstance(tileset := asset.props[SOURCE].get("id"), str):
                tile = (matched.ids[tileset], matched.number(tileset, asset.props.get("tile", 0)))
                self._give(matched, asset, ("sprite", *tile), self._tile_sprites(*tile))
        for asset in assets:
            if asset.kind == "scene":
                self._match_map(matched, asset)
        self._earlier.append(matched)
        return matched

    def _give(self, matched: Matched, record: Record, key: Key, candidates: Any = ()) -> Id:
        if key not in self._ids:
            self._ids[key] = next(filter(None, candidates), None) or self._new_id()
        matched.ids[record.id] = self._ids[key]
        return self._ids[key]

    def _file(self, path: str, kind: str) -> Id | None:
        """What the folder had under this path comes first, since the project may have moved it."""
        path = self._sending.renamed.get(path, path)
        entry, theirs = self._sending.state.files.get(path), self._ours.layout.records.get(path)
        found = (self._project.get(entry.id) if entry and self._earlier else None, theirs)
        return next((record.id for record in found if record and record.kind == kind), None)

    def _namesake(self, record_type: str, name: str | None) -> Iterator[Id]:
        if record_type == "folder":
            folders: list[Id | None] = [None]
            for holder in folders:
                found = self._project.children(holder, "folder")
                folders += (folder.id for folder in found)
                yield from (folder.id for folder in found if source_path(folder) == name)
        else:
            types = self._project.children(None, "enum" if record_type == "enum" else "class")
            yield from (one.id for one in reversed(types) if (foreign_name(one) or one.name) == name)

    def _by_source(self, asset: Record) -> Iterator[Id]:
        yield from (one.id for one in self._project.assets(asset.kind) if source_path(one) == source_path(asset))

    def _embedded(self, path: str, name: str, occurrence: int) -> Iterator[Id]:
        if path in self._ours.layout.records and (written := self._ours.kept(path).ids):
            tilesets = map(self._project.__getitem__, written.tilesets)
            yield from [one.id for one in tilesets if is_embedded(one) and foreign_name(one) == name][occurrence - 1 :]

    def _tile_sprites(self, tileset: Id, number: int) -> Iterator[Id]:
        for record in map(self._project.__getitem__, sorted(self._project.referrers(tileset))):
            if record.props.get(SOURCE, {}).get("id") == tileset and record.props.get("tile", 0) == number:
                yield record.id

    def _match_tileset(self, matched: Matched, tileset: Record) -> None:
        document, live = matched.reading.document, matched.ids[tileset.id]
        columns = matched.reading.stated_columns[tileset.id]
        if translate := translation(document, tileset.id, columns, self._project, live):
            matched.translations[tileset.id] = translate
        for tile in document.children(tileset.id, "tile"):
            number = matched.number(tileset.id, tile.props["number"])
            found = self._project.tile(live, number)
            self._give(matched, tile, ("tile", live, number), [found and found.id])
            self._match_in_order(matched, tile, "shape")
        self._match_in_order(matched, tileset, "terrain_set")
        for terrain_set in document.children(tileset.id, "terrain_set"):
            self._match_in_order(matched, terrain_set, "terrain")

    def _match_in_order(self, matched: Matched, owner: Record, record_type: Any) -> None:
        """Tiled tells these apart only by their place in a list."""
        live = matched.ids[owner.id]
        theirs = [part for _, part in self._project.entries(live, record_type)]
        for index, part in enumerate(matched.reading.document.children(owner.id, record_type)):
            self._give(matched, part, (record_type, live, index), theirs[index:])

    def _match_map(self, matched: Matched, scene: Record) -> None:
        document, path, live = matched.reading.document, scene.props[SOURCE]["path"], matched.ids[scene.id]
        objects = [record for record in held(document, scene.id) if record.type == "object"]
        holders = [record for record in objects if record.kind == "tilemap"]
        layers = [layer for holder in holders for layer in document.children(holder.asset, "layer")]
        table = self._table(live)
        for record in [*(one for one in objects if one.kind != "tilemap"), *layers]:
            what = "layer" if kept(record, Layer).type else "object"
            name = f"{what} {record.props[SOURCE]['id']}"
            matched.nodes[path, name] = record
            found = self._match_node(matched, record, path, (live, name), table.get(name))
            if record.type == "layer":
                matched.ids[record.id] = found.rpartition("/")[2]
            elif what == "layer" and record.asset is not None:
                shown = self._project.get(found.rpartition("/")[2])
                self._give(matched, document[record.asset], ("image", found), [shown and shown.asset])
        for holder in holders:
            names = (f"layer {layer.props[SOURCE]['id']}" for layer in document.children(holder.asset, "layer"))
            own = [table[name] for name in names if name in table and not self._earlier]
            key = ("tiles", live, holder.place.parent and matched.ids[holder.place.parent])
            self._give(matched, holder, key, (one.rpartition("/")[0] for one in own))
            owners = (self._project[one.rpartition("/")[2]].place.owner for one in own)
            self._give(matched, document[str(holder.asset)], (*key, "asset"), owners)

    def _match_node(self, matched: Matched, record: Record, path: str, key: Key, theirs: Id | None) -> Id:
        if not self._earlier:
            source = live.props.get(SOURCE, {}) if (live := self._project.get(theirs)) else {}
            if PUSHED_AS in source and source.get(PUSHER) == self._sending.pusher:
                self._sent_before[path, f"{key[1].partition(' ')[0]} {source[PUSHED_AS]}"] = record
            return self._give(matched, record, key, [theirs])
        name, entry = key[1], self._sending.state.files.get(path)
        alias = entry.aliases.get(name) if entry else None
        if len(self._earlier) == 1:
            return self._give(matched, record, (*key, "alias") if alias else key, [alias, theirs])
        ours, base = self._earlier
        before, now = base.nodes.get((path, name)), ours.nodes.get((path, name))
        candidates = filter(None, (self._sent_before.get((path, name)), now)) if before is None else ()
        if before is not None and _essence(base, before) & _essence(matched, record):
            found = self._give(matched, record, (*key, "alias") if alias else key)
        elif twin := next((one for one in candidates if self._is_twin(path, ours, one, matched, record)), None):
            found = alias = matched.ids[record.id] = ours.ids[twin.id]
        else:
            found = self._give(matched, record, (*key, "new"))
            # Two people who add to one map in Tiled give their objects the same ids.
            if (now is not None and before is None) or self._was_given_out(path, name) or alias:
                self.outnumbered.add(found)
            alias = found if key[0] in self._project else None
        if alias:
            self.aliases.setdefault(path, {})[name] = found
        return found

    def _was_given_out(self, path: str, name: str) -> bool:
        """Whether the project has used such as `object 7` since the folder's base, if only for what is gone again."""
        what, number = name.split()
        scenes = (
            next((one for one in side.reading.document.assets("scene") if source_path(one) == path), None)
            for side in self._earlier
        )
        now, before = (getattr(kept(scene, Map), f"next{what}id") if scene else 0 for scene in scenes)
        return bool(0 < before <= int(number) < now)

    def _is_twin(self, path: str, ours: Matched, theirs: Record, matched: Matched, record: Record) -> bool:
        """The folder sent it in a push that it did not note or, if its base is only a guess, has it from a pull."""
        if not _essence(ours, theirs) & _essence(matched, record):
            return False
        live = self._project.get(ours.ids[theirs.id])
        own = live is not None and live.props.get(SOURCE, {}).get(PUSHER) == self._sending.pusher
        name, *position = (theirs.props.get(key) == record.props.get(key) for key in ("name", "x", "y"))
        if not self._sending.is_exact(path) or (own and (name or (all(position) and not kept(record, Layer).type))):
            return True
        # Everybody's first new layer is called alike and lies at 0, 0.
        return name and all(position) and _tile_numbers(ours, theirs) == _tile_numbers(matched, record)

    def _table(self, scene: Id) -> Mapping[str, Id]:
        """What each layer and object of a map is written from, unless it is made up."""
        path = self._ours.layout.paths.get(scene)
        if path is None or (written := self._ours.kept(path).ids) is None:
            return {}
        tables = (("object", written.objects), ("layer", written.layers))
        return {f"{what} {number}": key for what, table in tables for key, number in table.items() if " " not in key}


def _tile_numbers(matched: Matched, record: Record) -> dict[tuple[int, int], list[int]]:
    """By cell, for a tile layer."""
    if (cells := matched.reading.document.cells.get(record.id)) is None:
        return {}
    numbers = [[matched.number(tile.tileset, tile.tile) for tile in cell.tiles] for cell in cells.palette]
    xs, ys, codes, _ = (column.tolist() for column in cells.within())
    return {(x, y): numbers[code] for x, y, code in zip(xs, ys, codes, strict=True)}


def _essence(matched: Matched, record: Record) -> set[Key]:
    """A record cannot change its kind or asset. It can show another tile, unless that would hand it other values."""
    document: Document = matched.reading.document
    asset = document.get(record.asset)
    if asset is None or kept(record, Layer).type:
        return {(record.kind, kept(record, Layer).type)}
    ways: set[Key] = {(record.kind, matched.ids[asset.id])}
    if not is_template(asset) and not inheritable(values_of(document, asset.id).stored):
        ways.add((record.kind,))
    return ways
