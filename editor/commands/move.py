"""Moving objects, exactly or by a snap context."""

from collections.abc import Sequence

from editor.commands.base import Command, named
from editor.commands.checks import refuse_unless_finite
from editor.commands.targets import owner_of, shown_roots
from editor.geometry.matrix import Point, compose, decompose, map_point, map_vector
from editor.geometry.rounding import half_turn, tidy
from editor.history.edit import Edit
from editor.history.overrides import write
from editor.model.document import Document
from editor.model.kinds import KINDS
from editor.model.records import Id
from editor.model.refusals import Refusal
from editor.scene.objects import SceneObject, find, flatten
from editor.scene.same_look import inward
from editor.scene.shapes import origin
from editor.scene.snap_context import Size, SnapContext
from editor.scene.snapping import Drag, snap_drag


class Move(Command, tag="move"):
    """Add `dx` and `dy` to each object's position, in its parent's frame.

    With `snap`, they are the total of a drag in the first object's parent frame, and all move alike in the world.
    """

    ids: list[Id]
    dx: float
    dy: float
    parents: list[Id | None] | dict[Id, Id | None] | None = None
    """The parents that the drag was computed under: in the order of `ids`, or by id."""
    snap: SnapContext | None = None
    grabbed: Point | None = None
    """For snapping: the world point at which the drag began."""
    zoom: Size = 1.0
    """For snapping: screen pixels per world pixel."""
    within: Id | None = None
    """The scene or container that the drag was seen in. An object that has gone into a template has no parent there."""


def move(edit: Edit, command: Move) -> str:
    refuse_unless_finite("dx and dy", (command.dx, command.dy))
    refuse_unless_finite("grabbed", command.grabbed or ())
    roots = shown_roots(edit.document, command.ids)
    _refuse_stale(edit.document, command)
    if command.snap is None:
        for item in roots:
            _shift(edit, item, (command.dx, command.dy))
    elif roots:
        delta = map_vector(roots[0].parent_frame.matrix, (command.dx, command.dy))
        drag(edit, roots, Drag(delta, command.grabbed, command.zoom), command.snap)
    return f"Move {named(roots)}"


def drag(edit: Edit, roots: Sequence[SceneObject], gesture: Drag, snap: SnapContext | None) -> None:
    """Move objects of one scene by a distance in the world, to wherever the snap context lands them."""
    if snap is None:
        for item in roots:
            shift_in_world(edit, item, gesture.delta)
        return
    scene = flatten(edit.document, owner_of(roots[0])) if snap.snaps_to_geometry else []
    landing = snap_drag(edit.document, snap, scene, roots, gesture)
    turn = 0.0 if landing.rotation is None else tidy(half_turn(landing.rotation - decompose(roots[0].matrix)[0]))
    for item in roots:
        dx, dy = landing.delta
        if turn and landing.point is not None and KINDS[roots[0].kind].turns:
            # They turn about the point that landed, or it would leave the surface again.
            (x, y), (pivot_x, pivot_y) = origin(item, offsets=True), landing.point
            to_x, to_y = map_point(compose(pivot_x, pivot_y, turn), (x + dx - pivot_x, y + dy - pivot_y))
            dx, dy = to_x - x, to_y - y
            if KINDS[item.kind].turns:
                mirrored = decompose(item.parent_frame.matrix)[2]
                write(
                    edit, item.id, {"rotation": tidy(half_turn(item.props["rotation"] + (-turn if mirrored else turn)))}
                )
        shift_in_world(edit, item, (dx, dy))


def shift_in_world(edit: Edit, item: SceneObject, delta: Point) -> None:
    _shift(edit, item, map_vector(inward(item, item.parent_frame.matrix), delta))


def _shift(edit: Edit, item: SceneObject, delta: Point) -> None:
    moved = {key: tidy(item.props[key] + step) for key, step in zip("xy", delta, strict=True) if tidy(step)}
    write(edit, item.id, moved)


def _refuse_stale(document: Document, command: Move) -> None:
    parents = {} if command.parents is None else command.parents
    if isinstance(parents, list):
        if len(parents) != len(command.ids):
            raise Refusal("malformed", f"parents has {len(parents)} entries for {len(command.ids)} ids")
        parents = dict(zip(command.ids, parents, strict=True))
    if command.within is not None:
        for item in (find(document, object_id) for object_id in command.ids):
            if (owner := owner_of(item)) != command.within:
                raise Refusal("stale", f"{item.name} went into {document[owner].name} while it was being dragged")
    for object_id, expected in parents.items():
        item = find(document, object_id)
        if (item.parent and item.parent.id) != expected:
            raise Refusal("stale", f"{item.name} got another parent while it was being dragged")
