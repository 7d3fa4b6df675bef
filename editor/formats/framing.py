"""The rectangle of the world that a level's own editor would draw."""

from editor.formats.tiled.frame import map_frame
from editor.geometry.boxes import Box
from editor.model.document import Document
from editor.model.records import Id


def level_frame(document: Document, scene: Id) -> Box | None:
    """None for a scene that states no size."""
    props = document[scene].props
    stated = Box(0, 0, props["width"], props["height"]) if props.get("width") and props.get("height") else None
    return map_frame(document, scene) or stated
