"""Where a thread is pinned."""

from uuid import UUID

from django.conf import settings
from msgspec import Struct

from editor.geometry.matrix import Point, invert, map_point
from editor.model.document import Document
from editor.model.properties import Property, clean
from editor.model.records import Id
from editor.model.refusals import Refusal
from editor.scene.objects import find
from projects.notes.models import Thread
from projects.store.cache import reading
from projects.teams.models import Project


class Pin(Struct, forbid_unknown_fields=True, kw_only=True):
    scene: Id
    """A scene or container."""
    object: Id | None = None
    """An object or content in it, which the pin is to follow."""
    x: float | None = None
    y: float | None = None
    """In the world, as the Scene tab shows it. Without them, the pin is on its object's origin."""


def stick(thread: Thread, project: Project, pin: Pin) -> None:
    """Set a thread's place, without saving it. This waits for the document, so call it outside a transaction."""
    with reading(project.id, project.seq, or_later=True) as state:
        world, local = _located(state.document, pin)
    thread.scene, thread.object = UUID(pin.scene), pin.object or ""
    (thread.x, thread.y), (thread.local_x, thread.local_y) = world, local


def _located(document: Document, pin: Pin) -> tuple[Point, Point]:
    owner = document[pin.scene]
    if owner.type != "asset" or owner.kind not in ("scene", "container"):
        raise Refusal("wrong_kind", f"{owner.name} is not a scene or container")
    if pin.object is None:
        return _point(pin.x, pin.y), (0, 0)
    item = find(document, pin.object)
    if document[pin.object.partition("/")[0]].place.owner != owner.id:
        raise Refusal("other_scene", f"{item.name} is not in {owner.name}")
    if pin.x is None and pin.y is None:
        return _point(*map_point(item.editor_matrix, (0, 0))), (0, 0)
    world, inward = _point(pin.x, pin.y), invert(item.editor_matrix)
    local = (0, 0) if inward is None else map_point(inward, world)
    # On an object that is scaled to next to nothing, only the origin means anything.
    return world, local if all(abs(part) <= settings.LIMITS.coordinate for part in local) else (0, 0)


def _point(x: float | None, y: float | None) -> Point:
    if x is None or y is None:
        raise Refusal("malformed", "A pin needs both x and y, unless it is on an object and has neither")
    limits = settings.LIMITS
    return clean(Property("x", "X", "number", 0), x, limits), clean(Property("y", "Y", "number", 0), y, limits)
