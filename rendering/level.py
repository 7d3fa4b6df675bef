"""A shot of an imported level, as the editor that made it would draw it."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from editor.formats.framing import level_frame
from editor.formats.report import listed
from editor.formats.tiled.kept import kept
from editor.formats.tiled.syntax.schema import Layer
from editor.model.document import Document
from editor.model.keys import SOURCE
from editor.model.records import Id
from editor.model.refusals import Refusal, quoted
from editor.scene.draw_list import draw_list
from editor.scene.draw_order import slots
from editor.scene.objects import SceneObject, flatten, layers_of
from rendering.shot import MOST_PIXELS, Shot, collider_lines, content_box
from rendering.view import Framing


class Shown(NamedTuple):
    """What a picture of a level has besides its tiles and sprites, or in their place."""

    background: bool | None = None
    """The level's colour. Unless this says otherwise, only a whole LDtk level has it."""
    shapes: bool = False
    text: bool = False
    layers: Sequence[str] = ()
    """Only the layers of these names, even if they are hidden."""


def shoot_level(
    document: Document,
    scene: Id,
    shown: Shown,
    zoom: float | None = None,
    size: int | None = None,
    most_pixels: int = MOST_PIXELS,
) -> Shot:
    """At a zoom, which is 1 unless given, or fitted into a square of `size` pixels."""
    from_ldtk = document[scene].props.get(SOURCE, {}).get("format") == "ldtk"
    objects = flatten(document, scene)
    subject = level_frame(document, scene)
    chosen = {layer.id: layer for name in shown.layers for layer in _named(document, objects, name, from_ldtk)}
    if not all(layer.enabled for layer in chosen.values()):
        document = _revealed(document, list(chosen.values()))
        objects = flatten(document, scene)

    def wanted(item: SceneObject) -> bool:
        return not chosen or any(above.id in chosen for above in item.lineage())

    drawn = [one for one in slots(document, scene, objects) if shown.text or one.item.kind != "text"]
    colliders = [item for item in objects if shown.shapes and item.enabled and item.kind == "collider"]
    subject = subject or content_box(document, [item for item, _ in drawn], colliders)
    view = Framing(zoom=1 if zoom is None and size is None else zoom, size=size).view(subject, most_pixels)
    # Tiled leaves out a last pixel that the level covers only in part.
    width, height = (max(1, math.floor(side * view.zoom + 1e-6)) for side in (subject.width, subject.height))
    # What starts on half a pixel goes to the next one in Tiled, and in a preview to the one before.
    nudge = 1e-4 / view.zoom
    view = view._replace(x=view.x - nudge, y=view.y - nudge, width=width, height=height)
    coloured = from_ldtk and not chosen if shown.background is None else shown.background
    return Shot(
        view,
        document[scene].props.get("background") if coloured else None,
        draw_list(document, [one for one in drawn if wanted(one.item)], view.area),
        collider_lines(list(filter(wanted, colliders)), view),
    )


def _named(document: Document, objects: list[SceneObject], name: str, from_ldtk: bool) -> list[SceneObject]:
    layers = [layer for item in objects for layer in _layers_in(document, item)]
    found = [layer for layer in layers if layer.name == name]
    if not found:
        choices = listed([layer.name for layer in layers]) if layers else "none"
        raise Refusal("not_found", f"There is no layer {quoted(name)}; the level has {choices}")
    # An IntGrid layer with rules has become two, and LDtk shows the tiles in place of the values.
    tiles = [layer for layer in layers if from_ldtk and layer.name == f"{name} tiles"]
    return [layer for layer in found if layer.enabled or not tiles] + tiles


def _layers_in(document: Document, item: SceneObject) -> list[SceneObject]:
    """What the level's own editor calls a layer."""
    if item.kind == "tilemap":
        return layers_of(document, item)
    is_layer = item.parent is None or item.kind == "empty" or kept(item.record, Layer).type == "imagelayer"
    return [item] if is_layer else []


def _revealed(document: Document, layers: list[SceneObject]) -> Document:
    copy = document.copy()
    for item in (above for layer in layers for above in layer.lineage()):
        copy.put_value(item.record.id, "enabled", True, item.record.stamp)
    return copy
