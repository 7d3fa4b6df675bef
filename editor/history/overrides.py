"""Writing effective values, so that only what deviates is stored."""

from typing import Any

from msgspec import UNSET

from editor.history.edit import Edit
from editor.model.changes import Frame
from editor.model.keys import content_key, split_id
from editor.model.kinds import LOCAL_TRANSFORM, OBJECT_PROPERTIES, properties_of
from editor.model.limits import Limits
from editor.model.properties import clean
from editor.model.records import Id, Props, Record
from editor.model.refusals import Refusal
from editor.scene.objects import SceneObject
from editor.scene.same_look import same_look
from editor.scene.values import followed, values_of


def store_override(edit: Edit, target: Id, key: str, value: Any) -> None:
    """Set or unset a value of a record or, on its outermost placement, of a container's content."""
    record_id, path = split_id(target)
    stored_key, record = content_key(path, key) if path else key, edit.document[record_id]
    if value is not UNSET and stored_key not in record.props:
        refuse_too_many_values(record, len(record.props) + 1, edit.limits)
    edit.store(record_id, stored_key, value)


def refuse_too_many_values(record: Record, count: int, limits: Limits) -> None:
    """Each write copies a record's values, so without a limit one command could keep a project busy for hours."""
    if count > limits.list_length:
        raise Refusal("too_large", f"{record.name} would store {count:,} values; the limit is {limits.list_length:,}")


def write(edit: Edit, target: Id, props: Props) -> None:
    """Give a record or content these values. One that it would follow anyway removes its override."""
    values = values_of(edit.document, target)
    known = properties_of(values.record)
    for key, value in props.items():
        if key in known:
            value = clean(known[key], value, edit.limits)
        store_override(edit, target, key, UNSET if value == followed(edit.document, values, key) else value)


def keep_look(edit: Edit, item: SceneObject, old: Frame, new: Frame) -> None:
    """Make up for a change of frame in an object's local values.

    All of its local transform is stamped, changed or not: an earlier move must not be undone in the new frame.
    """
    for affected, values in list(same_look(edit.document, item, old, new)):
        write(edit, affected.id, values)
        stored = edit.document[affected.id].props
        for key in LOCAL_TRANSFORM:
            if key in OBJECT_PROPERTIES[affected.kind]:
                edit.store(affected.id, key, stored.get(key, UNSET), stamp=edit.seq)
