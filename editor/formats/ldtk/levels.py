"""The levels of an LDtk project, as scenes."""

from itertools import count

from editor.formats.draft import digest_of
from editor.formats.ldtk.backgrounds import add_background
from editor.formats.ldtk.entities import Entities
from editor.formats.ldtk.enums import add_enums
from editor.formats.ldtk.fields import Fields
from editor.formats.ldtk.layers import TileLayers, layer_props, layer_source, tileset_uid
from editor.formats.ldtk.loading import LoadedLevel
from editor.formats.ldtk.origin import Origin
from editor.formats.ldtk.schema import Layer, LayerDef, Level
from editor.formats.ldtk.tilesets import Tilesets
from editor.formats.report import at, broken, within
from editor.model.keys import SOURCE
from editor.model.records import Id, Props, Record
from editor.scene.objects import flatten

_LAYER_TYPES = ("Entities", "IntGrid", "Tiles", "AutoLayer")


class Levels:
    def __init__(self, origin: Origin) -> None:
        self._origin = origin
        self._layer_definitions = {layer.uid: layer for layer in origin.defs.layers}
        self._by_iids: dict[tuple[str | None, str], Id] = {}
        self._new_ids: dict[int, Id] = {}
        enums = add_enums(origin)
        tilesets = Tilesets(origin, enums)
        self._fields = Fields(origin, enums, tilesets, self._find_entity)
        self._entities = Entities(origin, tilesets, self._fields)
        self._tile_layers = TileLayers(origin, tilesets)
        level_fields = origin.defs.level_fields
        with at("level fields"):
            self._class = self._fields.add_class("Level", "level", level_fields) if level_fields else None

    def add_all(self) -> list[Id]:
        """Give the scene of every level, and add those that the project does not have yet."""
        origin, levels = self._origin, self._origin.loaded.levels
        shared = digest_of(origin.defs, origin.loaded.project.default_level_bg_color)
        digests = [digest_of(loaded.level, shared) for loaded in levels]
        known = [origin.known("scene", loaded.level.id, digest) for loaded, digest in zip(levels, digests, strict=True)]
        for loaded, scene in zip(levels, known, strict=True):
            self._list_entities(loaded.level, scene)
        scenes = []
        for loaded, digest, scene in zip(levels, digests, known, strict=True):
            if scene is None:
                with within(loaded.path), at(f"level {loaded.level.identifier}"):
                    scenes.append(self._add(loaded, digest))
            else:
                origin.note("The project has this level already", loaded.level.identifier)
                scenes.append(scene.id)
        self._entities.add_unplaced()
        return scenes

    def _list_entities(self, level: Level, scene: Record | None) -> None:
        """References lead forwards and into other levels, so every entity has its id before any is placed."""
        found: list[tuple[object, Id]] = []
        if scene is not None:
            objects = flatten(self._origin.draft.document, scene.id)
            found = [(item.record.props.get(SOURCE, {}).get("id"), item.id) for item in objects]
        else:
            for layer in level.layer_instances or ():
                for entity in layer.entity_instances if self._type(layer) == "Entities" else ():
                    self._new_ids[id(entity)] = self._origin.draft.new_id()
                    found.append((entity.iid, self._new_ids[id(entity)]))
        for iid, object_id in found:
            if isinstance(iid, str):
                self._by_iids.setdefault((level.iid, iid), object_id)
                self._by_iids.setdefault((None, iid), object_id)

    def _find_entity(self, level_iid: str | None, iid: str) -> Id | None:
        """A level that was copied by hand has the same entity iids as its original."""
        return self._by_iids.get((level_iid, iid)) or self._by_iids.get((None, iid))

    def _add(self, loaded: LoadedLevel, digest: str) -> Id:
        origin, level = self._origin, loaded.level
        place = f"level {level.identifier}"
        values, lost = self._fields.values(level.field_instances, self._class, place)
        props = {
            "width": level.px_wid,
            "height": level.px_hei,
            "background": level.bg_color or level.shown_bg_color or origin.loaded.project.default_level_bg_color,
            "class": self._class and self._class.id,
        }
        source = {"format": "ldtk", "world": _world(loaded)} | origin.kept(level.rest, place) | lost
        scene = origin.add("scene", level.identifier, level.id, digest, props | values, source).id
        with at("background"):
            add_background(origin, scene, level)
        self._add_layers(scene, level)
        return scene

    def _add_layers(self, scene: Id, level: Level) -> None:
        origin, layers = self._origin, (level.layer_instances or [])[::-1]
        tilemap, zs = "", count(1)
        if any(self._type(layer) != "Entities" for layer in layers):
            asset = origin.draft.asset(
                "tilemap", f"{level.identifier} tiles", {}, {"path": origin.name, "id": level.id}
            )
            origin.draft.place(scene, asset, None, "Tiles", {})
            tilemap = asset.id
        for layer in layers:
            definition, layer_type = self._definition(layer), self._type(layer)
            name = definition.identifier
            with at(f"layer {name}"):
                if layer_type not in _LAYER_TYPES:
                    origin.note(f"A layer was left out, because its type {layer_type} is unknown here", name)
                elif layer_type == "Entities":
                    props = layer_props(layer, definition) | {"z": next(zs)}
                    parent = origin.draft.place(scene, None, None, name, props, layer_source(origin, layer, name))
                    for entity in layer.entity_instances:
                        self._entities.place(scene, parent.id, entity, self._new_ids[id(entity)], level.identifier)
                elif layer_type == "IntGrid":
                    self._tile_layers.add_values(tilemap, level, layer, definition, next(zs))
                    if layer.auto_layer_tiles or tileset_uid(layer, definition) is not None:
                        self._tile_layers.add_tiles(tilemap, f"{name} tiles", layer, definition, next(zs))
                else:
                    self._tile_layers.add_tiles(tilemap, name, layer, definition, next(zs))

    def _definition(self, layer: Layer) -> LayerDef:
        if layer.layer_def_uid not in self._layer_definitions:
            raise broken(f"a layer has the layerDefUid {layer.layer_def_uid}, which is not defined")
        return self._layer_definitions[layer.layer_def_uid]

    def _type(self, layer: Layer) -> str:
        definition = self._layer_definitions.get(layer.layer_def_uid)
        return layer.type or (definition.type or str(definition.rest.get("type")) if definition else "")


def _world(loaded: LoadedLevel) -> Props:
    """In a linear layout, only the order tells where a level is."""
    level, world = loaded.level, loaded.world
    placed = {} if world.world_layout.startswith("Linear") else {"x": level.world_x, "y": level.world_y}
    facts = {"layout": world.world_layout, "index": loaded.position, **placed, "depth": level.world_depth}
    return ({"name": world.identifier} if world.identifier else {}) | facts | {"neighbours": level.neighbours}
