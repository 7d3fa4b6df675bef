"""Random tilesets, layers and strokes, and what Python answers about them."""

from msgspec.structs import asdict

from editor.geometry.boxes import Box
from editor.geometry.matrix import map_point
from editor.model.kinds import DEFINITION_PROPERTIES
from editor.scene.objects import layers_of
from editor.scene.pictures import Tilesets
from editor.scene.snap_context import layer_plane
from editor.scene.tile_layers import laid_tiles, layer_box
from tests.parity.answers import plain
from tests.parity.random_values import coordinate, polygon, values

TILES = 4
"""Every random tileset says something about this many."""

_CHOICES = {key: prop.choices for key, prop in DEFINITION_PROPERTIES["layer"].items() if prop.choices}


def _some(rng, share, **props):
    return {key: value for key, value in props.items() if rng.random() < share}


def tileset(rng, project, texture):
    props = {"texture": texture, "tile_width": rng.choice([16, 13]), "tile_height": rng.choice([16, 24, 9])}
    props |= _some(rng, 0.3, tile_offset=[3, -5], color_key="#ff00ff", drawn_size="cell", fill="fit", columns=2)
    made = project.create({"type": "create_asset", "kind": "tileset", "name": "Tiles", "props": props})
    own_image = {"texture": texture, "x": rng.choice([0, 50]), "height": rng.choice([0, 40])}
    for tiles, said in (([0, 1], {"solid": True}), ([2], own_image), ([3], {"animation": [[rng.randrange(9), 100]]})):
        project.run({"type": "define_tiles", "tileset": made, "tiles": tiles, "props": said})
    for shape in rng.sample(["box", "ellipse", "polygon", "polyline", "point"], 2):
        outline = {"shape": shape, "x": 2, "width": 12, "height": 7, "points": polygon(rng)} | values(rng, ["rotation"])
        project.run({"type": "create_shape", "tileset": made, "tile": rng.choice([1, 2]), "props": outline})
    terrains = project.create({"type": "create_terrain_set", "tileset": made, "name": "Ground"})
    grass = project.create({"type": "create_terrain", "terrain_set": terrains, "name": "Grass"})
    labels = {f"terrain.{terrains}": [grass, None] * 4}
    project.run({"type": "define_tiles", "tileset": made, "tiles": [0], "props": labels})
    return made


def layer_values(rng, tilesets):
    props = {key: rng.choice(choices) for key, choices in _CHOICES.items()}
    props |= {"cell_width": rng.choice([16, 15, 32]), "cell_height": rng.choice([16, 9]), "hex_side": rng.randrange(12)}
    props |= _some(
        rng, 0.4, y_sorted=True, legend=rng.choice(tilesets), x=coordinate(rng), **values(rng, ["z", "tint"])
    )
    return props | _some(rng, 0.1, enabled=False)


def stroke(rng, layer, tilesets):
    """Around the origin, where four chunks meet. Some cells are listed twice."""

    def tile():
        laid = {"tileset": rng.choice(tilesets), "tile": rng.choice([0, *range(TILES)])}
        laid |= _some(rng, 0.3, flip_x=True, flip_y=rng.random() < 0.5, flip_diagonal=True)
        return laid | _some(rng, 0.1, turn=rng.randrange(6), shift_x=-7, shift_y=3, alpha=0.5, level=1)

    def daub():
        x, y = rng.randrange(-3, 2), rng.randrange(-3, 2)
        at = [[x + across, y + down] for down in range(rng.randint(1, 3)) for across in range(rng.randint(1, 2))]
        content = rng.choice([{}, {"value": 2}, {"tiles": [tile(), tile()]}, {"tiles": [tile()]}, {"tiles": [tile()]}])
        return {"at": at, **content}

    return {"type": "paint", "layer": layer, "cells": [daub() for _ in range(3)]}


def cells(document):
    """By layer, each filled cell."""
    return {layer: _filled(found) for layer, found in document.cells.items()}


def _filled(found):
    xs, ys, codes, _ = (column.tolist() for column in found.within())
    return {f"{x} {y}": found.palette[code] for x, y, code in zip(xs, ys, codes, strict=True)}


def layers(document, objects):
    return [layer for item in objects for layer in layers_of(document, item)]


def laid(document, layer):
    return laid_tiles(Tilesets(document), layer.props, document.cells[layer.record.id])


def spots(rng, document, layer):
    """Points of the world in and on the corners of a layer's tiles."""
    quads = laid(document, layer).matrix.tolist()
    inner = [rng.choice([(0, 0), (rng.random(), rng.random())]) for _ in quads]
    return [map_point(layer.editor_matrix, map_point(quad, at)) for quad, at in zip(quads, inner, strict=True)]


def layer_answers(rng, document, objects):
    for layer in layers(document, objects):
        x, y = coordinate(rng), coordinate(rng)
        tiles = laid(document, layer)
        yield {
            "id": layer.id,
            "area": plain(Box(x, y, x + 20, y + 10)),
            "answer": {
                "matrix": layer.editor_matrix,
                "color": layer.color,
                "box": plain(layer_box(Tilesets(document), layer.props, document.cells[layer.record.id])),
                "plane": asdict(layer_plane(layer)),
                "tiles": [
                    {"picture": plain(tiles.looks[look].picture), "matrix": matrix}
                    for look, matrix in zip(tiles.look.tolist(), tiles.matrix.tolist(), strict=True)
                ],
            },
        }


def strokes(rng, project):
    """Strokes that are really run, each on what the one before it left."""
    document = project.document
    usable = [asset.id for asset in document.assets("tileset") if document.tile(asset.id, 0)]
    for layer in list(document.cells) if usable else ():
        command = stroke(rng, layer, usable)
        if not document[layer].props.get("locked"):
            changed = project.run(command).seq is not None
            count = project.events[-1].changes[0].after.count if changed else 0
            yield {"command": command, "count": count, "cells": _filled(document.cells[layer])}
