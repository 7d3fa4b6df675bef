"""Copying: a snapshot of objects, which a later paste carries."""

from functools import partial

from msgspec import Struct

from editor.commands.targets import owner_of, shown_roots
from editor.geometry.matrix import shifted
from editor.model.changes import Frame
from editor.model.document import Document
from editor.model.keys import COPY_OF, USER, content_key, split_content_key
from editor.model.kinds import EDITOR_OFFSET
from editor.model.records import Id, Props
from editor.model.user_values import with_objects_renamed
from editor.scene.objects import SceneObject, children, referenced
from editor.scene.tree import tree_position
from editor.scene.values import Resolver, content_layers


class Copied(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    id: Id
    """The original."""
    asset: Id | None
    parent: Id | None
    props: Props
    frame: Frame | None = None
    """Only for an object that was copied without its parent: the frame in which `props` put it where it was drawn."""
    group: Id | None = None


class Clipboard(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    owner: Id | None
    """The scene or container that was copied from."""
    objects: list[Copied]
    """In tree order."""


def copy(document: Document, ids: list[Id]) -> Clipboard:
    """Take objects with their subtrees. Content that is copied without its placement becomes plain objects."""
    roots = shown_roots(document, ids)
    roots.sort(key=lambda item: [tree_position(document, document[step]) for step in item.id.split("/")])
    objects = []
    for root in roots:
        pending = [root]
        while pending:
            item = pending.pop()
            frame = Frame(shifted(item.parent_frame.matrix, *item.shift), item.parent_frame.z) if item is root else None
            group = item.record.place.group if item.parent is None else None
            parent = None if item.parent is None else item.parent.id
            objects.append(Copied(item.id, item.record.asset, parent, _props(document, item), frame, group))
            pending.extend(reversed(children(document, item)))
    return Clipboard(owner_of(roots[0]) if roots else None, objects)


def _props(document: Document, item: SceneObject) -> Props:
    props = dict(item.record.props)
    if item.values.layers:
        plain = Resolver(document).values(item.record)
        for key, value in (item.values.inherited | item.values.stored).items():
            if value != plain.props.get(key):
                props[key] = value
                if value == plain.inherited.get(key):
                    del props[key]
        for layer in content_layers(document, item.values):
            for path, overrides in layer.by_path.items():
                if path.startswith(layer.prefix):
                    props |= {content_key(path[len(layer.prefix) :], key): value for key, value in overrides.items()}
    copied = {}
    for stored_key, value in props.items():
        key = split_content_key(stored_key)[1]
        if key.startswith(USER) and item.values.layers is not None:
            value = with_objects_renamed(value, partial(_from_outside, document, item))
        if key not in (*EDITOR_OFFSET, COPY_OF):
            copied[stored_key] = value
    return copied


def _from_outside(document: Document, content: SceneObject, reference: str) -> str:
    """The copy is no longer inside the placement, so its reference must name the placement."""
    target = referenced(document, content, reference)
    return reference if target is None else target.id
