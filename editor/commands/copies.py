"""What the stored values of a record become in a copy of it."""

from collections.abc import Mapping

from editor.model.keys import COPY_OF, SOURCE, TERRAIN, USER, split_content_key
from editor.model.records import Id, Props
from editor.model.references import REFERENCE_KEYS
from editor.model.user_values import with_objects_renamed


def copied_props(props: Props, new_ids: Mapping[Id, Id]) -> Props:
    """References among what is copied lead to the copies. A copy is not the thing that a foreign file knows."""

    def rename(reference: str) -> str:
        # It may lead into a placement that is copied, and that placement may itself have been content.
        head = reference
        while head and head not in new_ids:
            head = head.rpartition("/")[0]
        return new_ids[head] + reference[len(head) :] if head else reference

    copied: Props = {}
    for key, value in props.items():
        if key == SOURCE:
            if kept := {name: entry for name, entry in value.items() if name not in ("id", "path")}:
                copied[key] = kept
        elif key.startswith(TERRAIN):
            copied[TERRAIN + rename(key[len(TERRAIN) :])] = [label and rename(label) for label in value]
        elif split_content_key(key)[1].startswith(USER):
            copied[key] = with_objects_renamed(value, rename)
        elif key == COPY_OF:
            continue
        elif key in REFERENCE_KEYS and value is not None:
            copied[key] = [rename(target) for target in value] if isinstance(value, list) else rename(value)
        else:
            copied[key] = value
    return copied
