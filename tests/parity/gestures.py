"""Random picks, drags and edits in a scene, each with its outcome in Python."""

import math
from typing import get_args

from editor.geometry.matrix import map_point
from editor.geometry.rounding import half_turn, quantise, round_to_step, tidy
from editor.model.kinds import properties_of
from editor.scene.picking import hits
from editor.scene.shapes import local_box, origin, world_outline
from editor.scene.snap_context import Base, Element, Modifier, SnapContext, WorkPlane, layer_plane
from editor.scene.snapping import Drag, snap_drag
from editor.scene.values import values_of
from tests.parity import tilemaps
from tests.parity.answers import ids, plain
from tests.parity.random_values import RANDOM_KEYS, point, some_values


def picks(rng, document, drawn):
    points = [point(rng) for _ in range(3)]
    for item, _ in rng.sample(drawn, min(6, len(drawn))):
        if box := local_box(item):
            inner = (rng.uniform(box.left, box.right), rng.uniform(box.top, box.bottom))
            points += [map_point(item.editor_matrix, rng.choice([inner, *box.corners]))]
        elif item.kind == "layer":
            points += tilemaps.spots(rng, document, item)[::5]
    return [{"point": at, "hits": ids(hits(document, drawn, at))} for at in points if _decidable(document, drawn, at)]


def _decidable(document, drawn, at):
    """On the very edge of a slanted box, the answer hangs on the last bit of a sine, which no standard fixes."""
    slanted = [one for one in drawn if any(above.props.get("rotation", 0) % 90 for above in one.item.lineage())]
    nudged = [(at[0] + dx, at[1] + dy) for dx, dy in ((0, 0), (1e-7, 3e-7), (-3e-7, 1e-7), (1e-7, -3e-7))]
    return len({tuple(hits(document, slanted, near)) for near in nudged}) == 1


def snap_context(rng):
    context = SnapContext(
        elements=set(rng.sample(get_args(Element), rng.choice([0, 1, 1, 1, 2, 2, 3, 6]))),
        base=rng.choice(get_args(Base)),
        own_grid_step=rng.choice([16.0, 10, 0.1, 2.5]),
        angle_step=rng.choice([15.0, 45, 0.5]),
        scale_step=rng.choice([0.1, 0.25]),
        vertex_radius=rng.choice([12.0, 5, 40]),
        snap_rotation=rng.random() < 0.7,
        snap_scale=rng.random() < 0.7,
        plane=rng.choice([None, None, WorkPlane(8), WorkPlane(24, tuple(point(rng)), rng.choice([0, 90, 30, -45]))]),
    )
    for modifier in get_args(Modifier):
        context.toggle(modifier, rng.random() < 0.7)
    return context


def snaps(rng, document, objects):
    outlines = [(item, outline) for item in objects if (outline := world_outline(item, offsets=True))]
    solids = [pair for pair in outlines if pair[0].kind == "collider"]
    layers = tilemaps.layers(document, objects)
    on_tiles = [spot for layer in layers for spot in tilemaps.spots(rng, document, layer)]
    for _ in range(6 if objects else 0):
        context, dragged = snap_context(rng), rng.sample(objects, min(len(objects), rng.choice([1, 1, 2, 3])))
        x, y = origin(dragged[0], offsets=True)
        grabbed = rng.choice([None, (x, y), (x + rng.uniform(-9, 9), y + rng.uniform(-9, 9))])
        delta = tuple(rng.randrange(-7, 8) * context.grid_step / 2 for _ in "xy")
        aims = solids if context.has("surface") else outlines
        if aims and context.snaps_to_geometry:
            to_x, to_y = rng.choice(rng.choice(aims)[1].points)
            # The first of these lies exactly on the rim of the reach.
            off_x, off_y = rng.choice([(context.vertex_radius, 0), (rng.uniform(-15, 15), rng.uniform(-15, 15))])
            delta = (to_x - x + off_x, to_y - y + off_y)
        at_tiles = bool(on_tiles) and rng.random() < 0.5
        if at_tiles:
            to_x, to_y = rng.choice(on_tiles)
            delta = (to_x - x + rng.uniform(-3, 3), to_y - y + rng.uniform(-3, 3))
            context.plane = layer_plane(rng.choice(layers))
            context.elements = {rng.choice(["surface", "surface", *get_args(Element)])}
        drag = Drag(delta, grabbed, rng.choice([1, 1, 0.5, 3]))
        landing = snap_drag(document, context, objects, dragged, drag)
        # Whether the tiles made a difference, which the shares of features are counted by.
        others = [item for item in objects if item.kind != "tilemap"]
        by_tiles = at_tiles and landing != snap_drag(document, context, others, dragged, drag)
        case = {"context": context, "dragged": ids(dragged), "byTiles": by_tiles}
        yield {**case, **plain(drag), "landing": plain(landing)}


def roundings(rng):
    for _ in range(4):
        context = snap_context(rng)
        halves = rng.choice([rng.randrange(-9, 10) / 2, rng.uniform(-5, 5)])
        given = {
            "distance": round(halves * context.grid_step, 9),
            "radians": math.radians(halves * context.angle_step),
            "factor": round(halves * context.scale_step, 9),
            "tiny": rng.choice([halves * 1e-6, 0.1 + 0.2, 50 - 1e-14, -1e303]),
            "degrees": halves * 360,
        }
        rounded = {
            "distance": context.position(given["distance"]),
            "radians": context.rotation(given["radians"]),
            "factor": context.scale(given["factor"]),
            "tiny": [quantise(given["tiny"]), tidy(given["tiny"]), round_to_step(given["tiny"], 1e-6)],
            "degrees": half_turn(given["degrees"]),
        }
        yield {"context": context, "given": given, "rounded": rounded}


def toggles(rng):
    for which in rng.sample(get_args(Element) + get_args(Modifier), 2):
        context, on = snap_context(rng), rng.random() < 0.5
        toggled = context.without_self_snapping()
        toggled.toggle(which, on)
        after = [sorted(toggled.elements), sorted(toggled.modifiers), toggled.snaps_to_geometry]
        yield {"context": context, "which": which, "on": on, "after": after}


def edits(rng, project, objects):
    """Sets and moves that are really run, each on what the one before it left."""
    assets = [item.record.asset for item in objects if item.record.asset]
    for _ in range(8 if objects else 0):
        if rng.random() < 0.3:
            chosen = rng.choices(objects, k=3)
            dx, dy = rng.choice([point(rng), (0.1, 0), (1e-12, 0.2)])
            command = {"type": "move", "ids": ids(chosen), "dx": dx, "dy": dy}
        else:
            target = rng.choice([*ids(objects), *assets[:5]])
            values = values_of(project.document, target)
            props = some_values(rng, properties_of(values.record), 3)
            followed = [key for key in values.overrides if key in values.inherited and key in RANDOM_KEYS - {"name"}]
            props |= {key: values.inherited[key] for key in followed[:2]}
            command = {"type": "set", "ids": [target], "props": props}
        stamp = project.state.seq + 1
        changed = project.run(command).seq is not None
        yield {"command": command, "stamp": stamp, "changes": project.events[-1].changes if changed else []}
