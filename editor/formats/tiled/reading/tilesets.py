"""A Tiled tileset as a tileset asset with its tiles, shapes and terrains."""

import posixpath

from msgspec.structs import replace

from editor.formats.draft import digest_of
from editor.formats.report import at, broken
from editor.formats.textures import Textures
from editor.formats.tiled.kept import keeping
from editor.formats.tiled.reading.looks import shape_of
from editor.formats.tiled.reading.values import Values
from editor.formats.tiled.space import shape_space
from editor.formats.tiled.syntax.layer_data import from_base64
from editor.formats.tiled.syntax.schema import Layer, Object, Pictured, TileData, Tileset
from editor.model.keys import TERRAIN
from editor.model.records import Id, Props, Record
from editor.model.refusals import quoted
from editor.scene.pictures import Tilesets
from editor.scene.tile_numbers import cut

_KEPT = ("backgroundcolor", "objectalignment", "editorsettings", "grid", "transformations")
_IMAGE_SIZE = ("imagewidth", "imageheight")


def link_image(node: Pictured, textures: Textures, name_if_embedded: str) -> None:
    """Put the id of its texture in place of a node's image."""
    if node.image:
        node.image = textures.at(node.image).id
    elif node.imagedata:
        content, node.imagedata = from_base64(node.imagedata), ""
        node.image = textures.of(f"{name_if_embedded}.png", lambda: content).id


def add_tileset(values: Values, textures: Textures, tileset: Tileset, index_in_map: int | None = None) -> Record:
    """Or find it in the project."""
    draft, stem = values.draft, posixpath.splitext(values.file)[0]
    if tileset.image and not (tileset.tilewidth and tileset.tileheight):
        raise broken("a tileset with an image needs a tilewidth and a tileheight of at least 1")
    for node in (tileset, *tileset.tiles):
        link_image(node, textures, f"{stem}-{index_in_map or 0}-{getattr(node, 'id', 'sheet')}")
    digest = digest_of(tileset)
    if same := draft.known("tileset", values.file, index_in_map, digest):
        return same

    place = f"tileset {quoted(tileset.name)}"
    sheet = draft.document.get(tileset.image)
    unseen = () if sheet is not None and sheet.props.get("file") else ("columns",)
    props, source = values.of(
        tileset, place, *_KEPT, *unseen, *((*_IMAGE_SIZE, "tilecount") if sheet and unseen else ())
    )
    props |= {
        "texture": tileset.image or None,
        "tile_width": tileset.tilewidth or 1,
        "tile_height": tileset.tileheight or 1,
        "margin": tileset.margin,
        "spacing": tileset.spacing,
        "tile_offset": [tileset.tileoffset.x, tileset.tileoffset.y] if tileset.tileoffset else [0, 0],
        "color_key": values.color(tileset.transparentcolor, place),
        "drawn_size": "cell" if tileset.tilerendersize == "grid" else "tile",
        "fill": "stretch" if tileset.fillmode == "stretch" else "fit",
    }
    if sheet is not None:
        props["columns"] = _columns(values, tileset, props, sheet)
    source |= {"path": values.file, "digest": digest} | ({} if index_in_map is None else {"id": index_in_map})
    record = draft.asset("tileset", tileset.name, props, source)
    labels = _add_terrains(values, tileset, record.id)
    listed = {tile.id: tile for tile in tileset.tiles}
    for number in sorted(listed.keys() | labels.keys()):
        with at(f"tile {number}"):
            _add_tile(values, tileset, record.id, listed.get(number) or TileData(id=number), labels.get(number, {}))
    return record


def _columns(values: Values, tileset: Tileset, props: Props, sheet: Record) -> int:
    """Tiled numbers tiles by the image as it is, whatever size the file states."""
    stated = tileset.columns or cut(props | {"columns": 0}, tileset.imagewidth, 0).columns
    if not sheet.props.get("file"):
        return stated
    columns = cut(props | {"columns": 0}, sheet.props["width"], 0).columns
    if stated and stated != columns:
        values.note(
            f"The tileset {quoted(tileset.name)} was saved with {stated:,} columns, but {sheet.name} now has "
            f"{columns:,}. Tiles are numbered by the image, as in Tiled"
        )
    return columns


def _add_terrains(values: Values, tileset: Tileset, owner: Id) -> dict[int, Props]:
    """Gives the labels of each tile."""
    labels: dict[int, Props] = {}
    for wang in tileset.wangsets:
        place = f"terrain set {quoted(wang.name)}"
        with at(place):
            props, source = values.of(wang, place)
            props |= {"matches": wang.type, "tile": wang.tile if wang.tile >= 0 else None}
            terrain_set = values.draft.part("terrain_set", owner, wang.name, props, source)
            terrains: list[Id | None] = [None]
            for color in wang.colors:
                props, source = values.of(color, f"terrain {quoted(color.name)}")
                props |= {
                    "color": values.color(color.color, place) or "#ff0000",
                    "tile": color.tile if color.tile >= 0 else None,
                    "probability": max(color.probability, 0),
                }
                terrains.append(values.draft.part("terrain", terrain_set.id, color.name, props, source).id)
            for tile in wang.wangtiles:
                if max(tile.wangid, default=0) >= len(terrains):
                    raise broken(f"tile {tile.tileid} has terrain {max(tile.wangid)}, but there are {len(wang.colors)}")
                if any(flag not in (False, "0", "false") for flag in tile.extra.values()):
                    values.note("Terrain labels of flipped tiles were left out, as in Tiled", f"tile {tile.tileid}")
                elif any(tile.wangid):
                    labels.setdefault(tile.tileid, {})[TERRAIN + terrain_set.id] = [terrains[at] for at in tile.wangid]
    return labels


def _add_tile(values: Values, tileset: Tileset, owner: Id, tile: TileData, labels: Props) -> None:
    draft, place = values.draft, f"tile {tile.id}"
    objects = tile.objectgroup.objects if tile.objectgroup else []
    shapes = [thing for thing in objects if _is_shape(thing)]
    if tile.objectgroup is not None:
        # Tiled gives this layer a new id whenever it is edited, so only what else it holds is worth keeping.
        rest = [thing for thing in objects if not _is_shape(thing)]
        group = replace(tile.objectgroup, objects=rest, id=0, type="", draworder="topdown")
        tile.objectgroup = None if group == Layer() else group
        if rest or group.properties or group.extra:
            values.note("Of what a tile's collision layer holds, all but shapes is only kept for export", place)
    texture = draft.document.get(tile.image)
    unseen = _IMAGE_SIZE if texture is not None and not texture.props.get("file") else ()
    props, source = values.of(tile, place, "objectgroup", "transparentcolor", *unseen)
    if texture is not None:
        props |= {"texture": texture.id, "x": tile.x, "y": tile.y, "width": tile.width, "height": tile.height}
    props |= {
        "solid": bool(shapes),
        "animation": [[frame.tileid, frame.duration] for frame in tile.animation],
        "probability": max(tile.probability, 0),
    }
    record = draft.tile(owner, tile.id, props | labels, source)
    if shapes:
        space = shape_space(tileset, (Tilesets(draft.document).size(owner, tile.id) or (0, 0))[1])
        for thing in shapes:
            props, source = values.of(thing, f"a shape of {place}")
            look = shape_of(thing, space)
            left, top = look.pop("pivot", (0, 0))
            x, y = space.to_world(thing.x + left * thing.width, thing.y + top * thing.height)
            props |= look | {"x": x, "y": y, "rotation": thing.rotation or 0}
            source |= keeping(thing, *unshown_keys(look), *(["visible"] if thing.visible is False else [])) | (
                {"id": thing.id} if thing.id else {}
            )
            draft.part("shape", record.id, thing.name, props, source)


def unshown_keys(look: Props) -> tuple[str, ...]:
    """The fields of a shape that its look does not tell."""
    return ("capsule",) if "width" in look else ("capsule", "ellipse", "width", "height")


def _is_shape(thing: Object) -> bool:
    return not (thing.gid or thing.text)
