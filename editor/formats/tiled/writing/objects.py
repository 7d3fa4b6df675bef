"""The objects of a scene as Tiled's objects."""

from functools import cache, partial

from msgspec.structs import replace

from editor.formats.draft import foreign_name
from editor.formats.output import relative, source_path
from editor.formats.tiled.as_objects import (
    as_shape,
    as_sprite,
    as_text,
    inheritable,
    is_template,
    template_look,
    template_values,
    tile_values,
)
from editor.formats.tiled.gids import flags
from editor.formats.tiled.kept import OF_TILE, TILED, from_source, is_implied, kept
from editor.formats.tiled.space import Space
from editor.formats.tiled.syntax.schema import SHAPE_FIELDS, Layer, Object, Template, Tileset
from editor.formats.tiled.writing.arranging import Member
from editor.formats.tiled.writing.companions import Companions
from editor.formats.tiled.writing.gid_book import GidBook
from editor.formats.tiled.writing.ids import Ids
from editor.formats.tiled.writing.loose_pictures import LOOSE
from editor.formats.tiled.writing.values import Values
from editor.model.keys import OUTLINE, SOURCE
from editor.model.records import Id, Props, Record
from editor.model.tiles import Tile
from editor.scene.objects import WHITE, SceneObject, referenced
from editor.scene.pictures import picture, shown_frame, shown_tile
from editor.scene.values import class_defaults

_MOST_REPEATED_PIXELS = 4096**2


class Objects:
    def __init__(self, values: Values, book: GidBook, companions: Companions, space: Space, ids: Ids) -> None:
        self._values, self._book, self._companions, self._space, self._ids = values, book, companions, space, ids
        self._document = values.document
        self._values_of_template = cache(lambda asset: template_values(values.document, values.document[asset]))
        self._templates: dict[Id, tuple[str, Object, Tile | None] | None] = {}

    def node(self, member: Member) -> Object:
        item, relative_look = member.item, member.relative
        thing = kept(item.record, Object)
        class_stated = bool(thing.class_)
        tile = self._look(thing, member)
        thing.id, thing.name = self._ids.claim(item.id), self.name_of(item)
        thing.visible = None if relative_look.visible else False
        thing.opacity = None if relative_look.opacity == 1 else relative_look.opacity
        if (relative_look.tint, relative_look.parallax) != (WHITE, (1, 1)):
            self._values.note("In Tiled, an object has the tint and the parallax of its layer, not its own", item.name)
        thing.gid = self._book.gid(tile, item.name) if tile else 0

        asset = self._document.get(item.record.asset)
        inherited, values = tile_values(self._document, tile), self.values_of(item)
        stated = {*item.values.stored, *(["class"] if class_stated else [])}
        of_tile = set(from_source(item.record, OF_TILE, list[str], []))
        stated -= of_tile
        lacking = of_tile - inherited.keys() - item.values.stored.keys()
        of_template: Props = {}
        if asset is not None and is_template(asset):
            if self._as_instance(thing, tile, asset):
                inherited |= self._values_of_template(asset.id)
            else:
                thing.name = thing.name or kept(asset, Object).name
                own_keys = self._values_of_template(asset.id).keys() & values.keys() - item.values.stored.keys()
                of_template = self._values.moved({key: values[key] for key in own_keys}, asset)
        said = (key for key in values if key not in lacking and (key in stated or values[key] != inherited.get(key)))
        own = {key: values[key] for key in said} | of_template
        self._values.describe(thing, item.record, own, partial(self.resolve, item))
        return thing

    def name_of(self, item: SceneObject) -> str:
        return foreign_name(item.record) if item.name == item.record.name else item.name

    def values_of(self, item: SceneObject) -> Props:
        """Loaders do not read project files, so the defaults of a class are written out, unless Tiled had left them."""
        own = inheritable(item.values.inherited | item.values.stored)
        named = self._document.get(own.get("class"))
        spelled_out = self._companions.embed or TILED not in item.record.props.get(SOURCE, {})
        if named is None or is_implied(named) or not spelled_out:
            return own
        return class_defaults(self._document, named.id) | own

    def resolve(self, item: SceneObject | None, reference: str) -> int:
        target = item and referenced(self._document, item, reference)
        return self._ids.by_key.get(target.id if target else reference, 0)

    def _look(self, thing: Object, member: Member) -> Tile | None:
        item, pose, props = member.item, member.relative.pose, member.item.props
        if item.kind == "sprite":
            if shown := self._shown(item):
                return as_sprite(thing, props, shown, pose, self._space, self._book.tilesets)
            self._values.note("A sprite without an image is written as a rectangle", item.name)
            props = props | {"shape": "box"}
        elif item.kind == "text":
            as_text(thing, props, pose, self._space)
            return None
        elif item.kind != "collider":
            if item.kind not in ("empty", "container", "tilemap"):
                self._values.note(f"Tiled has no {item.kind}, so a point marks its place", item.name)
            props = {"shape": "point", "width": 0, "height": 0}
        elif props["shape"] == "frame" and item.parent is not None:
            props = props | {"points": props.get(f"{OUTLINE}{shown_frame(item.parent.props)}", props["points"])}
        as_shape(thing, props, pose, self._space)
        return None

    def _shown(self, item: SceneObject) -> tuple[Id, int] | None:
        """The tile that a sprite is written as."""
        document, props, loose = self._document, item.props, self._book.loose
        shown, tile = picture(document, props), shown_tile(props)
        if props["endless_x"] or props["endless_y"] or kept(item.record, Layer).type == "imagelayer":
            message = "Only an upright, whole image at its own size can be an image layer, so this is a tile object"
            self._values.note(message, item.name)
        size = (round(props["width"]), round(props["height"]))
        if shown and props["fill"] == "repeat" and size != (shown.width, shown.height):
            if 0 < size[0] * size[1] <= _MOST_REPEATED_PIXELS:
                return LOOSE, loose.picture(shown, size)
            self._values.note("A sprite that repeats its image over so large an area is stretched", item.name)
        steps = [props | {"frames": [frame]} for frame in props["frames"]]
        steps = steps or [props | {"tiles": [number]} for number in props["tiles"]]
        pictures = [found for step in steps if (found := picture(document, step))]
        if len(pictures) > 1 and props["frames_per_second"]:
            return LOOSE, loose.animation(pictures, min(round(1000 / props["frames_per_second"]), 2**31 - 1))
        if tile and tile[0] in document:
            return tile
        texture = None if tile or shown_frame(props) else document.get(props["texture"])
        return (LOOSE, loose.picture(shown)) if shown else (LOOSE, loose.whole(texture)) if texture else None

    def _as_instance(self, thing: Object, tile: Tile | None, asset: Record) -> bool:
        """Leave out all that the template says, if an instance of it can say the rest."""
        template = self.template(asset)
        if template is None:
            return False
        path, base, base_tile = template
        same_shape = all(getattr(thing, key) == getattr(base, key) for key in SHAPE_FIELDS)
        same_size = (thing.width, thing.height) == (base.width, base.height)
        says_shape = any(getattr(thing, key) not in (False, None) for key in SHAPE_FIELDS)
        says_size = thing.width > 0 and thing.height > 0
        if not ((same_shape or says_shape) and (same_size or says_size) and (tile is None) == (base_tile is None)):
            return False
        blank = Object()
        followed = [*(SHAPE_FIELDS if same_shape else ()), *(("width", "height") if same_size else ())]
        for key in followed + ["gid"] * (tile == base_tile) + ["name"] * (thing.name == base.name):
            setattr(thing, key, getattr(blank, key))
        for key, default in (("rotation", 0), ("opacity", 1), ("visible", True)):
            own = getattr(thing, key)
            setattr(thing, key, None if own == getattr(base, key) else default if own is None else own)
        thing.template = relative(path, self._values.file)
        return True

    def template(self, asset: Record) -> tuple[str, Object, Tile | None] | None:
        """Write its file. None if it cannot have one."""
        if asset.id not in self._templates:
            base, tile = template_look(self._document, asset)
            tileset_file = tile and self._book.file_of(tile.tileset)
            in_tileset = tile and tileset_file and self._book.in_map(tile).tileset == tile.tileset
            self._templates[asset.id] = None
            if not self._companions.embed and (asset.kind != "sprite" or in_tileset):
                make = partial(self._template_node, asset, base, tile)
                path = self._companions.file(asset, source_path(asset) or "", Template, make)
                self._templates[asset.id] = (path, base, tile)
        return self._templates[asset.id]

    def _template_node(self, asset: Record, base: Object, tile: Tile | None, path: str) -> Template:
        template = Template(object=replace(base))
        self._values.describe(template.object, asset, self._values_of_template(asset.id))
        if tile and (tileset_file := self._book.file_of(tile.tileset)):
            template.tileset = Tileset(firstgid=1, source=relative(tileset_file, path))
            template.object.gid = 1 + self._book.in_map(tile).tile | (flags(tile, False) or 0)
        return template
