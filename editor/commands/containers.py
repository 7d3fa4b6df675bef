"""Turning objects into a container."""

from collections.abc import Iterable
from functools import partial

from msgspec import UNSET
from msgspec.structs import replace

from editor.commands.assets import create
from editor.commands.base import Creating, SomeIds
from editor.commands.groups import outside_groups
from editor.commands.overridden_looks import Looks, frame_in, placements_overriding, poses_in, restore_looks
from editor.commands.place import refuse_growth
from editor.commands.siblings import Spot, end_of_group, new_places, next_sibling
from editor.commands.targets import own_roots
from editor.geometry.boxes import around
from editor.geometry.matrix import Point, compose, map_point, multiply
from editor.geometry.rounding import tidy
from editor.history.edit import Edit
from editor.history.overrides import keep_look, write
from editor.model.changes import Frame
from editor.model.document import Document
from editor.model.keys import USER, content_key, split_content_key
from editor.model.kinds import EDITOR_OFFSET
from editor.model.records import Id, Props, Record
from editor.model.references import OBJECT_KEYS
from editor.model.user_values import with_objects_renamed
from editor.scene.objects import TOP_LEVEL, find
from editor.scene.same_look import inward
from editor.scene.tree import ancestors, subtree


class CreateContainer(Creating, tag="create_container"):
    """Move objects into a new container, and leave one placement of it where they were. Creates both, in that order."""

    ids: SomeIds
    name: str


def create_container(edit: Edit, command: CreateContainer) -> str:
    document = edit.document
    roots = own_roots(document, command.ids)
    owner = str(roots[0].place.owner)
    moved = {record.id: record for root in roots for record in subtree(document, root)}
    parent = _common_parent(document, roots)
    position = _middle(document, roots, parent)
    asset_id, placement = edit.new_id(command.new_id), edit.new_id()
    overridden = _looks_where_overridden(document, roots, moved, parent, position, placement)
    [place] = new_places(edit, _spot(edit, roots, parent), 1, moving=moved)

    with edit.tied():
        asset = create(edit, asset_id, "container", command.name, {})
        edit.add(placement, "object", "container", place, {"name": asset.name}, asset.id)
        write(edit, placement, {"x": position[0], "y": position[1], **_shared_offset(roots)})
        frame = find(document, placement).frame
        for root in roots:
            item = find(document, root.id)
            keep_look(edit, item, item.parent_frame, frame)
        for record in moved.values():
            edit.relocate(record.id, replace(record.place, owner=asset.id))
            for key in edit.document[record.id].props:
                if split_content_key(key)[1] in EDITOR_OFFSET:
                    edit.store(record.id, key, UNSET)
        for root, top in zip(roots, new_places(edit, Spot(asset.id), len(roots), moving=moved), strict=True):
            edit.relocate(root.id, top)
        _lead_through(edit, moved, placement)
        restore_looks(edit, overridden)
    refuse_growth(edit, owner, [document[placement]])
    return f"Create container {asset.name}"


def _common_parent(document: Document, roots: list[Record]) -> Id | None:
    shared = [ancestor.id for ancestor in ancestors(document, roots[0])]
    for root in roots[1:]:
        above = {ancestor.id for ancestor in ancestors(document, root)}
        shared = [ancestor for ancestor in shared if ancestor in above]
    return shared[0] if shared else None


def _middle(document: Document, roots: list[Record], parent: Id | None) -> Point:
    """In the parent's frame, and whole pixels from the first object, so that content stays on the pixel grid."""
    items = [find(document, root.id) for root in roots]
    into_parent = inward(items[0], (TOP_LEVEL if parent is None else find(document, parent).frame).matrix)
    points = [map_point(into_parent, item.chain[4:]) for item in items]
    (first_x, first_y), (x, y) = points[0], around(points).center
    return (tidy(first_x + round(x - first_x, 0)), tidy(first_y + round(y - first_y, 0)))


def _spot(edit: Edit, roots: list[Record], parent: Id | None) -> Spot:
    document, first, moving = edit.document, roots[0], {root.id for root in roots}
    group = first.place.group
    if group is not None and all(root.place.group == group for root in roots):
        return end_of_group(edit, document[group])._replace(before=next_sibling(document, document[first.id], moving))
    branch = next(record for record in (first, *ancestors(document, first)) if record.place.parent == parent)
    if branch is not first and branch.place.group is not None:
        return end_of_group(edit, document[branch.place.group], moving)._replace(group=None)
    return outside_groups(edit, branch, moving)


def _shared_offset(roots: list[Record]) -> Props:
    """An editor offset stays out of the template. One that all the objects had passes to the placement."""
    offsets = {(root.place.parent, *(root.props.get(key, 0) for key in EDITOR_OFFSET)) for root in roots}
    return dict(zip(EDITOR_OFFSET, offsets.pop()[1:], strict=True)) if len(offsets) == 1 else {}


def _looks_where_overridden(
    document: Document, roots: list[Record], moved: Iterable[Id], parent: Id | None, position: Point, placement: Id
) -> Looks:
    """When the objects are a template's, its placements may override them: the values that keep those looks too."""
    involved = {*moved, *(ancestor.id for root in roots for ancestor in ancestors(document, root))}
    looks: Looks = []
    for outer in placements_overriding(document, roots[0].place.owner, involved):
        base = frame_in(document, outer, parent)
        frame = Frame(multiply(base.matrix, compose(*position)), base.z)
        for root in roots:
            poses = poses_in(document, find(document, f"{outer.id}/{root.id}"), frame)
            looks += [(f"{outer.id}/{placement}/{record_id}", pose) for record_id, pose in poses]
    return looks


def _lead_through(edit: Edit, moved: dict[Id, Record], placement: Id) -> None:
    """Rewrite the overrides and object references that led to the moved objects."""

    def through(path: str, from_inside: bool) -> str:
        steps = path.split("/")
        at = next((index for index, step in enumerate(steps) if step in moved), None)
        return path if at is None or (at == 0 and from_inside) else "/".join([*steps[:at], placement, *steps[at:]])

    for referrer in sorted({referrer for record_id in moved for referrer in edit.document.referrers(record_id)}):
        for stored_key, value in edit.document[referrer].props.items():
            path, key = split_content_key(stored_key)
            new_path = through(path, from_inside=False)
            if key.startswith(USER):
                inside = referrer in moved or new_path != path
                value = with_objects_renamed(value, partial(through, from_inside=inside))
            elif key in OBJECT_KEYS and value is not None:
                value = through(value, from_inside=_runs_only_in(edit.document, referrer, moved))
            edit.store(referrer, stored_key, UNSET if new_path != path else value)
            if new_path != path:
                edit.store(referrer, content_key(new_path, key), value)


def _runs_only_in(document: Document, node: Id, moved: dict[Id, Record]) -> bool:
    """If so, the node's references stay as they are, and in each placement lead to that placement's own content."""
    placements = document.placements(str(document[node].place.owner))
    return bool(placements) and placements <= moved.keys()
