"""LDtk's entities: an asset and a class for each definition, and an object for each entity."""

from editor.formats.draft import digest_of
from editor.formats.ldtk.entity_looks import sprite_look
from editor.formats.ldtk.fields import FieldClass, Fields
from editor.formats.ldtk.origin import Origin, Pixels
from editor.formats.ldtk.schema import Entity, EntityDef, Rect
from editor.formats.ldtk.tilesets import Tileset, Tilesets
from editor.formats.report import at, broken
from editor.model.records import Id, Props, Record

_SHAPES = {"Ellipse": "ellipse", "Cross": "point"}

Shown = tuple[Tileset, Pixels]


class Entities:
    """One that shows a tile is a sprite, and any other a collider. A field may give a tile to only some of a kind."""

    def __init__(self, origin: Origin, tilesets: Tilesets, fields: Fields) -> None:
        self._origin, self._tilesets, self._fields = origin, tilesets, fields
        self._definitions = {definition.uid: definition for definition in origin.defs.entities}
        self._assets: dict[tuple[int, str], Record] = {}
        self._classes: dict[int, FieldClass] = {}
        for uid, definition in self._definitions.items():
            with at(f"entity {definition.identifier}"):
                self._classes[uid] = fields.add_class(definition.identifier, uid, definition.field_defs)

    def place(self, scene: Id, parent: Id, entity: Entity, new_id: Id, level_name: str) -> None:
        origin, (x, y) = self._origin, entity.px
        definition = self._definitions.get(entity.def_uid)
        if definition is None:
            raise broken(f"the entity at {x:g}, {y:g} has the defUid {entity.def_uid}, which is not defined")
        name = definition.identifier
        with at(f"{name} at {x:g}, {y:g}"):
            bounds = (
                definition.width if entity.width is None else entity.width,
                definition.height if entity.height is None else entity.height,
            )
            size = {"width": bounds[0], "height": bounds[1]}
            shown = self._shown(entity.tile, name) or self._own_tile(definition)
            look = sprite_look(origin, definition, *shown, bounds) if shown else size
            place = f"{name} in {level_name}"
            values, lost = self._fields.values(entity.field_instances, self._classes[definition.uid], place)
            source = ({"id": entity.iid} if entity.iid else {}) | origin.kept(entity.rest, place) | lost
            props = {"x": x, "y": y} | look | values
            origin.draft.place(scene, self._asset(definition, shown), parent, name, props, source, new_id)
            if (look["width"], look["height"]) != bounds:
                props = size | {"pivot": [definition.pivot_x, definition.pivot_y]}
                origin.draft.place(scene, self._bounds_asset(), new_id, "Bounds", props)

    def add_unplaced(self) -> None:
        """The definitions that no level uses can be placed here too."""
        for definition in self._definitions.values():
            digest = self._digest(definition)
            if not any(self._origin.known(kind, definition.uid, digest) for kind in ("sprite", "collider")):
                with at(f"entity {definition.identifier}"):
                    self._asset(definition, self._own_tile(definition))

    def _asset(self, definition: EntityDef, shown: Shown | None) -> Record:
        origin, name, uid = self._origin, definition.identifier, definition.uid
        kind = "sprite" if shown else "collider"
        if (uid, kind) not in self._assets:
            digest = self._digest(definition)
            self._assets[uid, kind] = origin.known(kind, uid, digest) or origin.add(
                kind, name, uid, digest, self._asset_props(definition, shown), origin.kept(definition.rest, name)
            )
        return self._assets[uid, kind]

    def _asset_props(self, definition: EntityDef, shown: Shown | None) -> Props:
        props: Props = {"class": self._classes[definition.uid].id, "pivot": [definition.pivot_x, definition.pivot_y]}
        if definition.tags:
            # No field can have a dot in its name.
            props["user.ldtk.tags"] = {"type": "list", "value": definition.tags}
        if shown:
            size = (definition.width, definition.height)
            look = sprite_look(self._origin, definition, *(self._own_tile(definition) or shown), size)
            return props | look | {"opacity": definition.tile_opacity}
        shape = {"shape": _SHAPES.get(definition.render_mode, "box"), "sensor": True, "tint": definition.color}
        return props | shape | {"width": definition.width, "height": definition.height}

    def _bounds_asset(self) -> Record:
        origin = self._origin
        known = origin.known("collider", "bounds", "")
        return known or origin.add("collider", "Entity bounds", "bounds", "", {"sensor": True}, {})

    def _digest(self, definition: EntityDef) -> str:
        return digest_of(definition, self._origin.basics)

    def _own_tile(self, definition: EntityDef) -> Shown | None:
        if definition.render_mode != "Tile":
            return None
        if definition.tile_rect is None and definition.tile_id is not None:
            tileset = self._tilesets.get(definition.tileset_id)
            return None if tileset is None else (tileset, tileset.box(definition.tile_id))
        return self._shown(definition.tile_rect, definition.identifier)

    def _shown(self, rect: Rect | None, name: str) -> Shown | None:
        if rect is None:
            return None
        tileset = self._tilesets.get(rect.tileset_uid)
        if tileset is None or not all(rect.box[2:]):
            self._origin.note("An entity's tile is not in any tileset, so it is not shown", name)
            return None
        return tileset, rect.box
