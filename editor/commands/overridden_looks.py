"""Keeping the look of a template's objects in the placements that override them, when the template's tree changes."""

import math
from collections.abc import Iterator, Set
from contextlib import suppress

from msgspec import UNSET

from editor.history.edit import Edit
from editor.history.overrides import write
from editor.model.changes import Frame
from editor.model.document import Document
from editor.model.keys import content_key, split_id
from editor.model.kinds import EDITOR_OFFSET, KINDS, LOCAL_TRANSFORM
from editor.model.records import Id, Props, Record
from editor.model.refusals import Refusal
from editor.scene.objects import SceneObject, children, find
from editor.scene.same_look import same_look
from editor.scene.values import values_of

_POSE = tuple(key for key in LOCAL_TRANSFORM if key not in EDITOR_OFFSET)

Looks = list[tuple[Id, Props]]
"""Content, and the values that it is to have once the tree has changed."""


def placements_overriding(document: Document, template: Id | None, ids: Set[Id]) -> list[SceneObject]:
    """The placements, as shown, in which the pose of one of these objects is overridden. Inner ones come first."""
    paths = set()
    for referrer in {referrer for record_id in ids for referrer in document.referrers(record_id)}:
        for path, overrides in document.content_overrides(referrer).items():
            *through, last = path.split("/")
            if last in ids and any(key in _POSE for key in overrides):
                paths.add("/".join([referrer, *through]))
    found = []
    for path in sorted(paths, key=lambda path: (len(path), path)):
        with suppress(Refusal):  # The override is dormant.
            placement = find(document, path)
            if placement.record.asset == template:
                found.append(placement)
    return found


def frame_in(document: Document, placement: SceneObject, parent: Id | None) -> Frame:
    """That of a parent in the template, or of its top level, as one placement shows it."""
    return (placement if parent is None else find(document, f"{placement.id}/{parent}")).frame


def poses_in(document: Document, root: SceneObject, frame: Frame) -> Iterator[tuple[Id, Props]]:
    """By record, the whole pose that keeps content as it looks in another frame."""
    adjusted = {item.id: values for item, values in same_look(document, root, root.parent_frame, frame)}
    # The template may adjust the children of what cannot turn, even where this placement has no need of that.
    pending = [root]
    for item in pending:
        props = item.props | adjusted.get(item.id, {})
        yield item.record.id, {key: props[key] for key in _POSE if key in props}
        if not KINDS[item.kind].turns:
            pending.extend(children(document, item))


def looks_under(document: Document, root: Record, parent: Id | None) -> Looks:
    """For a re-parent. Placements that leave the object's own pose to the template follow the template."""
    absorbing = [root]
    for record in absorbing:
        if not KINDS[record.kind].turns:
            absorbing.extend(document.children(record.id))
    return [
        (f"{placement.id}/{record_id}", pose)
        for placement in placements_overriding(document, root.place.owner, {record.id for record in absorbing})
        for record_id, pose in poses_in(
            document, find(document, f"{placement.id}/{root.id}"), frame_in(document, placement, parent)
        )
    ]


def restore_looks(edit: Edit, looks: Looks) -> None:
    """All of each pose is stamped, as the template's is: an earlier move must not be undone in the new frame."""
    for content, pose in looks:
        now = values_of(edit.document, content).props
        differing = (key for key in pose if not math.isclose(pose[key], now[key], rel_tol=1e-12, abs_tol=1e-9))
        write(edit, content, {key: pose[key] for key in differing})
        placement, path = split_id(content)
        for key in (content_key(path, key) for key in pose):
            edit.store(placement, key, edit.document[placement].props.get(key, UNSET), stamp=edit.seq)
