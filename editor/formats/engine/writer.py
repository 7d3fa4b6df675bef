"""Writing a scene as plain JSON, which a game can use without knowing how the editor works anything out."""

import math
from typing import Any

import msgspec

from editor.formats.engine.pictures import Pictures
from editor.formats.engine.tiles import layer_json, tileset_json
from editor.formats.engine.values import Values, plain
from editor.formats.output import Output
from editor.model.keys import OUTLINE, SOURCE
from editor.model.kinds import KINDS
from editor.model.records import Id, Props
from editor.scene.draw_order import EACH_TILE, slots
from editor.scene.objects import SceneObject, flatten, layers_of
from editor.scene.pictures import shown_tile
from editor.scene.shapes import local_box, local_outline
from editor.scene.text import layout_text
from editor.scene.values import values_of

VERSION = 1
"""Raise it when a key changes its meaning or goes. New keys do not raise it."""

_LOCAL = ("x", "y", "z", "rotation", "scale", "mirror_x", "mirror_y")
_TOLD_OTHERWISE = {
    *(prop.key for prop in KINDS["empty"].properties),
    *("sort_with_parent", "texture", "frame", "frames", "tileset", "tile", "tiles", "color_key", "points"),
}


def write(output: Output, scene: Id, path: str, embed: bool) -> None:
    """`embed` makes no difference, since only images are ever in other files."""
    document = output.document
    values, pictures = Values(document), Pictures(output, path)
    objects = flatten(document, scene)
    layers: dict[Id, int] = {}
    entries = []
    for item in (shown for placed in objects for shown in (placed, *layers_of(document, placed))):
        entry = _object(values, item)
        if item.kind == "layer":
            entry["layer"] = layers.setdefault(item.record.id, len(layers))
        elif settings := _settings(values, pictures, item):
            entry[item.kind] = settings
        if not all(map(math.isfinite, item.matrix)):
            output.report.add(path, "A matrix holds null, because its scales multiply past every number", item.name)
        entries.append(entry)
    content = {
        "format": "diorama-scene",
        "version": VERSION,
        "scene": _scene(values, scene),
        "objects": entries,
        "draw_order": [
            {"id": item.id, "sort": plain((z, None if feet == EACH_TILE else feet, position))}
            for item, (z, feet, position) in slots(document, scene, objects)
        ],
        "layers": [layer_json(values, pictures, layer) for layer in layers],
        # The list grows while it is read, since the values of one tileset may name another.
        "tilesets": [tileset_json(values, pictures, tileset) for tileset in values.tilesets],
    }
    output.files[path] = _lines(content)


def _scene(values: Values, scene: Id) -> Props:
    record, props = values.document[scene], values_of(values.document, scene).props
    source = record.props.get(SOURCE, {})
    return {
        "id": scene,
        "name": record.name,
        "source_id": source.get("id"),
        "width": props.get("width", 0),
        "height": props.get("height", 0),
        "background": props.get("background"),
        "world": source.get("world"),
        **values.described(props),
    }


def _object(values: Values, item: SceneObject) -> Props:
    record = item.record
    asset, group = values.document.get(record.asset), values.document.get(record.place.group)
    return {
        "id": item.id,
        "name": item.name,
        "kind": item.kind,
        "asset": asset and asset.name,
        "parent": item.parent and item.parent.id,
        "group": group and group.name,
        "source_id": record.props.get(SOURCE, {}).get("id"),
        "enabled": item.enabled,
        "matrix": plain(item.matrix),
        "z": plain(item.z),
        "color": plain(item.color),
        "parallax": plain(item.parallax),
        "local": {key: item.props[key] for key in _LOCAL if key in item.props},
        **values.described(item.props, item),
    }


def _settings(values: Values, pictures: Pictures, item: SceneObject) -> Props:
    """What only objects of its kind have."""
    props = item.props
    settings = {prop.key: props[prop.key] for prop in KINDS[item.kind].properties if prop.key not in _TOLD_OTHERWISE}
    if box := local_box(item):
        settings["box"] = plain((box.left, box.top, box.width, box.height))
    if item.kind in ("sprite", "particles"):
        settings["picture"] = pictures.of_sprite(props, item.name)
    if item.kind == "sprite":
        steps: list[Props] = [{"frames": [frame]} for frame in props["frames"]]
        tile = shown_tile(props)
        if tile:
            steps = [{"tiles": [number]} for number in props["tiles"]]
        settings["frames"] = [pictures.of_sprite(props | step, item.name) for step in steps]
        settings["tile"] = tile and values.tile(*tile)
    elif item.kind == "text":
        settings["lines"] = plain(layout_text(props).lines)
    elif item.kind == "collider":
        settings |= _outlines(item)
    elif item.kind == "camera":
        shader = values.document.get(props["shader"])
        settings["shader"] = shader and shader.props.get("code", "")
    return settings


def _outlines(collider: SceneObject) -> Props:
    outline, props, parent = local_outline(collider), collider.props, collider.parent
    found = {"points": plain(outline.points if outline else []), "closed": bool(outline and outline.closed)}
    if props["shape"] == "frame" and parent is not None and parent.kind == "sprite":
        found["frames"] = [props.get(OUTLINE + frame, props["points"]) for frame in parent.props["frames"]]
    return found


def _lines(content: Props) -> bytes:
    """Each object, layer and tileset has a line of its own, so that versions can be compared."""

    def encoded(value: Any) -> bytes:
        if isinstance(value, list) and value:
            return b"[\n" + b",\n".join(map(msgspec.json.encode, value)) + b"\n]"
        return msgspec.json.encode(value)

    return (
        b"{\n" + b",\n".join(b'"%s":%s' % (key.encode(), encoded(value)) for key, value in content.items()) + b"\n}\n"
    )
