"""An isometric grid starts further right in a higher map, and takes all but image layers along.

So files are compared as though they had the project's origin, and a new height then moves everything at once.
"""

from msgspec.structs import replace

from editor.formats.folder.plan import Plan
from editor.formats.tiled.kept import kept
from editor.formats.tiled.space import map_space
from editor.formats.tiled.syntax.schema import Layer, Map
from editor.model.document import Document
from editor.model.keys import SOURCE
from editor.model.records import Record
from editor.scene.tree import held


def origin_of(scene: Record) -> float:
    return map_space(kept(scene, Map)).origin[0]


def goes_with_grid(record: Record, parent: Record | None) -> bool:
    """A tilemap or an object, unless it follows another object."""
    return record.type == "object" and not kept(record, Layer).type and not (parent and not kept(parent, Layer).type)


def follow_origin(project: Document, plan: Plan, scene: Record) -> None:
    """Call it when all else is merged. It also moves what teammates have added."""
    source = plan.values.get(scene.id, {}).get(SOURCE)
    if source is None or not (distance := origin_of(replace(scene, props={SOURCE: source})) - origin_of(scene)):
        return
    for record in plan.added.values():
        if record.place.owner == scene.id and goes_with_grid(record, None):
            record.props["x"] = round(record.props.get("x", 0) + distance, 9)
    for record in held(project, scene.id):
        if record.id not in plan.removed and goes_with_grid(record, project.get(record.place.parent)):
            x = (record.props | plan.values.get(record.id, {})).get("x", 0)
            plan.set(record.id, {"x": round(x + distance, 9)})
