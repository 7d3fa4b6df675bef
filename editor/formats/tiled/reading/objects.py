"""Tiled's objects as placed assets, and its templates as assets."""

import posixpath

from msgspec.structs import replace

from editor.formats.draft import Draft
from editor.formats.output import source_path
from editor.formats.tiled.as_objects import inheritable, template_look, template_values, tile_values
from editor.formats.tiled.gids import DIAGONAL, THIRD_TURN, flags
from editor.formats.tiled.kept import BUILT_IN, OF_TILE, STATED, TEMPLATE, TILED, keeping
from editor.formats.tiled.reading.instances import with_look_of
from editor.formats.tiled.reading.looks import look_of
from editor.formats.tiled.reading.tilesets import unshown_keys
from editor.formats.tiled.reading.values import Described, Values
from editor.formats.tiled.space import Space
from editor.formats.tiled.syntax.schema import Object, Text
from editor.model.keys import SOURCE
from editor.model.records import Id, Record
from editor.model.tiles import Tile
from editor.scene.pictures import Tilesets

_FONT = ("fontfamily", "bold", "italic", "underline", "strikeout", "kerning", "extra")


class Objects:
    """Objects without a template share one asset for each tile, and one for each shape."""

    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self._tilesets = Tilesets(draft.document)
        self._shared: dict[tuple[Id, int] | str, Record] = {}

    def add_template(self, values: Values, thing: Object, tile: Tile | None, digest: str) -> Record:
        kind, (props, source) = self._described(values, thing, tile, Space(), "its object")
        source[TILED] |= {"name": thing.name} if thing.name else {}
        source |= {"path": values.file, "digest": digest, TEMPLATE: True}
        inherited = tile_values(self._draft.document, tile)
        if stated := sorted(inherited.keys() & props.keys()):
            source[STATED] = stated
        name = posixpath.splitext(posixpath.basename(values.file))[0]
        return self._draft.asset(kind, name, inherited | props, source)

    def place(
        self, values: Values, thing: Object, tile: Tile | None, space: Space, scene: Id, layer: Id, new_id: Id
    ) -> None:
        """The object's `template` is the id of an asset."""
        draft, place = self._draft, f"object {thing.id}"
        asset = draft.document.get(thing.template)
        label, has_own_tile = thing.class_, tile is not None
        if asset is not None:
            base, base_tile = template_look(draft.document, asset)
            label = base.name or label
            thing, tile = with_look_of(base, thing), tile or (base_tile and _on_grid(base_tile, space))
        kind, (props, source) = self._described(values, thing, tile, space, place)
        if asset is not None and asset.kind != kind:
            values.note("An object that is another kind of thing than its template was detached from it", place)
            props, asset = template_values(draft.document, asset) | props, None
        if asset is not None and has_own_tile:
            # In Tiled, what neither it nor its template states comes from its own tile.
            theirs, own = inheritable(asset.props), template_values(draft.document, asset) | props
            of_tile = tile_values(draft.document, tile)
            if theirs.keys() - own.keys() - of_tile.keys():
                values.note("An object whose tile lacks properties of its template's was detached from it", place)
                props, asset = own, None
            elif differing := {
                key: value for key, value in of_tile.items() if key not in own and value != theirs.get(key)
            }:
                props, source[OF_TILE] = differing | props, sorted(differing)
        asset = asset or (self._sprite(tile) if tile else self._shape(kind, props.get("shape", kind)))
        props["x"], props["y"] = space.to_world(thing.x, thing.y)
        source |= {"id": thing.id} | ({"name": ["", label]} if label and not thing.name else {})
        draft.place(scene, asset, layer, thing.name or label, props, source, new_id)

    def _described(
        self, values: Values, thing: Object, tile: Tile | None, space: Space, place: str
    ) -> tuple[str, Described]:
        kind, look = look_of(thing, tile, space, self._tilesets)
        props, source = values.of(thing, place)
        rest = replace(thing, gid=((tile and flags(tile, space.hexagonal)) or 0) & (DIAGONAL | THIRD_TURN))
        if thing.text is not None:
            font = Text(**{key: getattr(thing.text, key) for key in _FONT})
            rest.text = replace(font, halign="justify") if thing.text.halign == "justify" else font
            if rest.text != Text():
                values.note(
                    "Text is shown in one font and style, and not justified. Its own are kept for export", place
                )
        if thing.capsule:
            values.note("A capsule is shown as a box, and exported as a capsule", place)
        if tile and not self._tilesets.picture(tile.tileset, tile.tile) and has_images(self._tilesets, tile):
            values.note("A tile that its tileset does not have is shown as missing", place)
        # Whether a class was stated matters only where it could be inherited.
        stated = ("class_",) if tile or thing.template else ()
        source |= keeping(rest, "gid", "text", *stated, *unshown_keys(look))
        return kind, Described(props | look, source)

    def _sprite(self, tile: Tile) -> Record:
        """In Tiled, a tile object has the class and the properties of its tile."""
        key = (tile.tileset, tile.tile)
        if key not in self._shared:
            document = self._draft.document
            tileset, record = document[tile.tileset], document.tile(*key)
            image = document.get(record.props.get("texture")) if record and not record.props.get("width") else None
            name = posixpath.splitext(image.name)[0] if image else f"{tileset.name} {tile.tile}"
            folder = posixpath.dirname(source_path(tileset) or "")
            path = posixpath.join(folder, f"{tileset.name.replace('/', ' ')} sprites", str(tile.tile))
            _, look = look_of(Object(), Tile(*key), Space(), self._tilesets)
            self._shared[key] = self._draft.known("sprite", path, tileset.id) or self._draft.asset(
                "sprite", name, look | tile_values(document, tile), {"path": path, "id": tileset.id}
            )
        return self._shared[key]

    def _shape(self, kind: str, shape: str) -> Record:
        if shape not in self._shared:
            path, props = f"Shapes/{shape}", {"pivot": [0, 0]} | ({"shape": shape} if kind == "collider" else {})
            self._shared[shape] = self._draft.known(kind, path) or self._draft.asset(
                kind, shape.capitalize(), props, {"path": path}
            )
        return self._shared[shape]


def has_images(tilesets: Tilesets, tile: Tile) -> bool:
    """False while a placeholder stands in for the tile's image, which the report says already."""
    document = tilesets.document
    record = document.tile(tile.tileset, tile.tile)
    owner = record if record and record.props.get("texture") else document.get(tile.tileset)
    texture = document.get(owner.props.get("texture")) if owner else None
    built_in = owner is not None and BUILT_IN in owner.props.get(SOURCE, {})
    return not built_in and (texture is None or bool(texture.props.get("file")))


def _on_grid(tile: Tile, space: Space) -> Tile:
    """A template belongs to no map, so its flags are read only once it is placed."""
    return replace(tile, flip_diagonal=False, turn=1) if space.hexagonal and tile.flip_diagonal else tile
