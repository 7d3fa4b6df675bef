"""A Tiled map as a scene."""

import posixpath
from itertools import count

from editor.formats.report import at, broken
from editor.formats.tiled.frame import span_box
from editor.formats.tiled.kept import TILESETS
from editor.formats.tiled.reading.cells import chunks_of, fill_layer
from editor.formats.tiled.reading.gid_table import GidTable
from editor.formats.tiled.reading.looks import opacity_of
from editor.formats.tiled.reading.objects import Objects
from editor.formats.tiled.reading.values import Described, Values
from editor.formats.tiled.space import map_space
from editor.formats.tiled.syntax.schema import Layer, Map, Object, all_layers
from editor.geometry.grids import Span
from editor.model.records import Id, Props, Record
from editor.model.refusals import quoted

_KEPT = ("orientation", "renderorder", "compressionlevel", "width", "height", "tilewidth", "tileheight", "infinite",
         "hexsidelength", "staggeraxis", "staggerindex", "parallaxoriginx", "parallaxoriginy", "nextlayerid",
         "nextobjectid", "editorsettings")  # fmt: skip


def give_ids(level: Map, values: Values) -> None:
    """Old maps have no ids, and a merge may have left one twice."""
    layers = all_layers(level.layers)
    level.nextlayerid = _numbered(layers, level.nextlayerid, values)
    level.nextobjectid = _numbered([thing for layer in layers for thing in layer.objects], level.nextobjectid, values)


def stated_cells(level: Map) -> list[tuple[Layer, int]]:
    """How many cells each layer says it has, filled or not."""
    layers = [layer for layer in all_layers(level.layers) if layer.type == "tilelayer"]
    for layer in layers:
        layer.width, layer.height = layer.width or level.width, layer.height or level.height
    return [(layer, sum(chunk.width * chunk.height for chunk in chunks_of(layer))) for layer in layers]


class MapBuilder:
    """Every layer gets a z of its own, counted from the bottom. The tile layers of one group are one tilemap."""

    def __init__(self, level: Map, values: Values, table: GidTable, objects: Objects, ids: dict[int, Id]) -> None:
        self._level, self._values, self._table, self._objects, self._ids = level, values, table, objects, ids
        self._draft, self._space = values.draft, map_space(level)
        self._name = posixpath.splitext(posixpath.basename(values.file))[0]
        self._zs = count()
        self._scene = self._draft.new_id()

    def build(self, digest: str) -> Id:
        level, values = self._level, self._values
        if not (level.tilewidth and level.tileheight):
            raise broken("a map needs a tilewidth and a tileheight of at least 1")
        props, source = values.of(level, "the map", *_KEPT)
        props["background"] = values.color(level.backgroundcolor, "the map")
        if not level.infinite:
            box = span_box(self._space, Span(0, 0, level.width - 1, level.height - 1))
            props |= {"width": box.width, "height": box.height}
        if level.parallaxoriginx or level.parallaxoriginy:
            values.note("The parallax origin is only kept for export. Here, parallax is measured from 0, 0")
        source |= {"format": "tiled", "path": values.file, "digest": digest, TILESETS: self._table.tilesets}
        self._draft.asset("scene", self._name, props, source, self._scene)
        self._add_layers(level.layers, None, 0, 0)
        return self._scene

    def _add_layers(self, layers: list[Layer], parent: Record | None, parent_id: int, parent_z: int) -> None:
        draft, scene, holder = self._draft, self._scene, parent.id if parent else None
        tilemap = None
        for layer in layers:
            with at(f"layer {quoted(layer.name)}"):
                z = next(self._zs)
                props, source = self._described(layer)
                props["z"] = z - parent_z
                if layer.type == "tilelayer":
                    tilemap = tilemap or self._tilemap(parent, parent_id)
                    record = draft.part("layer", tilemap.id, layer.name, props | self._grid(), source)
                    fill_layer(self._values, self._table, layer, record.id)
                    continue
                if layer.type == "objectgroup":
                    props["sort_children_by_y"] = layer.draworder == "topdown"
                sprite = self._image(layer) if layer.type == "imagelayer" and layer.image else None
                record = draft.place(scene, sprite, holder, layer.name, props, source)
                for thing in layer.objects:
                    with at(f"object {thing.id}"):
                        tile = self._table.tile(thing.gid)
                        self._objects.place(
                            self._values, thing, tile, self._space, scene, record.id, self._ids[thing.id]
                        )
            self._add_layers(layer.layers, record, layer.id, z)

    def _described(self, layer: Layer) -> Described:
        values, level, place = self._values, self._level, f"layer {quoted(layer.name)}"
        if not layer.type:
            raise broken("it does not say its type")
        keep = ["type", "mode", "color", *(() if layer.type == "tilelayer" else ("x", "y"))]
        if layer.type == "tilelayer":
            other_size = not level.infinite and (layer.width, layer.height) != (level.width, level.height)
            keep += ["encoding", "compression", *(("width", "height") if other_size else ())]
        elif layer.type == "imagelayer" and not (layer.image and self._draft.document[layer.image].props.get("file")):
            keep += ["imagewidth", "imageheight", "repeatx", "repeaty"]
        if layer.mode != "normal":
            values.note("Blend modes are only kept for export", place)
        props, source = values.of(layer, place, *keep)
        props |= {
            "x": layer.offsetx,
            "y": layer.offsety,
            "enabled": layer.visible,
            "locked": layer.locked,
            "opacity": opacity_of(layer.opacity),
            "tint": values.color(layer.tintcolor, place) or "#ffffff",
            "parallax_x": layer.parallaxx,
            "parallax_y": layer.parallaxy,
        }
        return Described(props, source | {"id": layer.id})

    def _grid(self) -> Props:
        keys = ("grid", "cell_width", "cell_height", "hex_side", "stagger_axis", "stagger_index")
        return dict(zip(keys, self._space.grid, strict=True)) | {"render_order": self._level.renderorder}

    def _tilemap(self, group: Record | None, group_id: int) -> Record:
        name = f"{self._name if group is None else group.name} tiles"[-self._draft.limits.name_length :]
        asset = self._draft.asset("tilemap", name, {}, {"path": self._values.file, "id": group_id})
        self._draft.place(self._scene, asset, group.id if group else None, name, {"x": self._space.origin[0]})
        return asset

    def _image(self, layer: Layer) -> Record:
        texture = self._draft.document[layer.image]
        if (
            not texture.props.get("width")
            and self._draft.is_new(texture)
            and min(layer.imagewidth, layer.imageheight) > 0
        ):
            # A placeholder of the stated size lets the sprite follow the image that it will be given.
            self._draft.store(texture.id, {"width": layer.imagewidth, "height": layer.imageheight})
        props = {
            **{
                side: length
                for side, length in self._draft.document[texture.id].props.items()
                if side in ("width", "height")
            },
            "texture": texture.id,
            "pivot": [0, 0],
            "endless_x": layer.repeatx,
            "endless_y": layer.repeaty,
            "color_key": self._values.color(layer.transparentcolor, f"layer {quoted(layer.name)}"),
        }
        name = posixpath.splitext(texture.name)[0] or texture.name
        return self._draft.asset("sprite", name, props, {"path": self._values.file, "id": layer.id})


def _numbered(nodes: list[Layer] | list[Object], stated_next: int, values: Values) -> int:
    """Gives the next free id."""
    following = max([stated_next, 1, *(node.id + 1 for node in nodes)])
    seen = set()
    for node in nodes:
        if node.id in seen:
            what = type(node).__name__.lower()
            values.note(f"Where two {what}s had one id, the later got a new one", f"{what} {node.id}")
        if not node.id or node.id in seen:
            node.id, following = following, following + 1
        seen.add(node.id)
    return following
