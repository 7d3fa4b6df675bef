"""Which features a case really has. A comparison proves nothing about a rule that no case reaches."""

from itertools import groupby, pairwise
from typing import get_args

from msgspec import UNSET

from editor.model.kinds import KINDS
from editor.scene.draw_order import draw_order
from editor.scene.pictures import picture, shown_frame
from editor.scene.shapes import feet
from editor.scene.snap_context import Base, Element
from editor.scene.text import layout_text
from editor.scene.tree import groups, listed
from tests.parity import tilemaps
from tests.parity.random_values import SHAPES


def of_scene(document, scene, objects):
    drawn = draw_order(document, scene, objects)
    found = _of_tree(document, scene, objects) | _of_order(document, scene, drawn)
    return found | _of_kinds(document, objects) | _of_layers(document, drawn)


def _of_tree(document, scene, objects):
    def contested(item):
        layers = [layer.by_path.get(layer.prefix + item.record.id, {}) for layer in item.values.layers or ()]
        return any(inner.keys() & outer.keys() for inner, outer in pairwise(layers))

    def passes_on_a_turn(item):
        return item.parent and not KINDS[item.parent.kind].turns and item.parent.chain[:4] != (1, 0, 0, 1)

    def reordered(item):
        ys = [child.props.get("y", 0) for child in document.children(item.record.id)]
        return item.props.get("sort_children_by_y") and ys != sorted(ys)

    tops = document.children(scene)
    return {
        "nested containers": any(item.id.count("/") > 1 for item in objects),
        "overrides per placement": any("/" in item.id and item.values.overrides for item in objects),
        "two placements overriding one value": any(map(contested, objects)),
        "mirrors": any(item.chain[0] * item.chain[3] < item.chain[1] * item.chain[2] for item in objects),
        "slanted turns": any(item.chain[0] and item.chain[1] for item in objects),
        "negative turns": any(item.props.get("rotation", 0) < 0 for item in objects),
        "scaled parents": any(item.parent and item.parent.props.get("scale", 1) != 1 for item in objects),
        "turns through what stays upright": any(map(passes_on_a_turn, objects)),
        **{
            f"a {kind} in a chain": any(item.parent and item.parent.kind == kind for item in objects)
            for kind in ("camera", "behavior", "rigidbody")
        },
        "groups": bool(groups(document, scene)),
        "scattered groups": listed(document, scene) != tops,
        "equal order keys": any(one.place.order == other.place.order for one, other in pairwise(tops)),
        "empties sorted by y": any(map(reordered, objects)),
        "inherited offsets": any(item.parent and item.parent.shift != (0, 0) for item in objects),
        "disabled parents": any(item.parent and not item.parent.enabled for item in objects),
        "locked parents": any(item.parent and item.parent.locked for item in objects),
        "class defaults": any(
            item.props.keys() - item.values.inherited - item.values.stored.keys() for item in objects
        ),
    }


def _of_order(document, scene, drawn):
    def joins(item):
        return item.props.get("sort_with_parent") and item.parent and KINDS[item.parent.kind].drawn

    y_sorted = document[scene].props.get("y_sorted_z", ())
    by_feet = [feet(item) for item in drawn if item.z in y_sorted and not joins(item)]
    return {
        "z ties": any(len(list(tied)) > 1 for _, tied in groupby(drawn, lambda item: item.z)),
        "y-sorted z": len(set(by_feet)) > 2,
        "slots that overrule z": any(one.z > other.z for one, other in pairwise(drawn)),
        "sort-with-parent chains": any(joins(item) and joins(item.parent) for item in drawn),
        "containers in a slot": any(item.heads_content and joins(item.parent) for item in drawn),
    }


def _of_kinds(document, objects):
    texts, sprites, colliders = (
        [item for item in objects if item.kind == kind] for kind in ("text", "sprite", "collider")
    )
    pictures = [(shown_frame(item.props), picture(document, item.props)) for item in sprites]
    return {
        "wrapped texts": any(len(layout_text(item.props).lines) > item.props["text"].count("\n") + 1 for item in texts),
        "astral characters": any(ord(character) > 0xFFFF for item in texts for character in item.props["text"]),
        **{f"{shape} colliders": any(item.props["shape"] == shape for item in colliders) for shape in SHAPES},
        "outlines per frame": any(
            item.parent and f"outline.{shown_frame(item.parent.props)}" in item.props for item in colliders
        ),
        "frames": any(frame and shown for frame, shown in pictures),
        "tiles": any(item.props["tileset"] and picture(document, item.props) for item in sprites),
        "frames cut short": any(frame and shown and shown.width < 32 for frame, shown in pictures),
        "missing frames": any(frame and not shown for frame, shown in pictures),
        "missing textures": any(not frame and not shown for frame, shown in pictures),
    }


def _of_layers(document, drawn):
    layers = [item for item in drawn if item.kind == "layer"]
    laid = [tilemaps.laid(document, layer) for layer in layers]
    looks = [tiles.looks[look] for tiles in laid for look in tiles.look.tolist()]
    grids = ("orthogonal", "isometric", "staggered", "hexagonal")
    fields = ("flip_x", "flip_diagonal", "turn", "shift_x", "level")
    return {
        **{f"{grid} layers": any(layer.props["grid"] == grid for layer in layers) for grid in grids},
        **{f"tiles with {field}": any(getattr(look.tile, field) for look in looks) for field in fields},
        "layers sorted by y": any(layer.props["y_sorted"] for layer in layers),
        "layers in containers": any(layer.id.count("/") > 1 for layer in layers),
        "missing tiles": any(look.picture is None for look in looks),
    }


def of_answers(case):
    landed = [snap for snap in case["snaps"] if snap["landing"]["element"]]
    written = [change for edit in case["edits"] for change in edit["changes"]]
    return {
        "undo": any(event.step == "undo" for event in case["events"]),
        "overlapping hits": any(len(pick["hits"]) > 1 for pick in case["picks"]),
        **{
            f"landing on {element}": any(snap["landing"]["element"] == element for snap in landed)
            for element in get_args(Element)
        },
        **{f"landing by {base}": any(snap["context"].base == base for snap in landed) for base in get_args(Base)},
        "landing on a slope": any(snap["landing"]["rotation"] for snap in landed),
        "landing on a turned plane": any(
            snap["landing"]["element"] in ("increment", "absolute_grid") and snap["context"].grid[1] for snap in landed
        ),
        "landing on tiles": any(snap["byTiles"] and snap["landing"]["element"] != "surface" for snap in landed),
        "resting on tiles": any(snap["byTiles"] and snap["landing"]["element"] == "surface" for snap in landed),
        "hits on tilemaps": any(
            layer["id"].rpartition("/")[0] in pick["hits"] for pick in case["picks"] for layer in case["layers"]
        ),
        "strokes": any(stroke["count"] for stroke in case["strokes"]),
        "negative halves": any(
            row["given"]["distance"] / row["context"].grid_step in (-0.5, -1.5, -2.5, -3.5, -4.5)
            and row["rounded"]["distance"] != row["given"]["distance"]
            for row in case["roundings"]
        ),
        "container cycles": any(cycle and asset != owner for asset, owner, cycle in case["containerChecks"]),
        "object references": any(item["linked"] for item in case["objects"]),
        "removed overrides": any(change.after is UNSET for change in written),
        "written content overrides": any(change.key.startswith("content:") for change in written),
    }
