"""How the key path of a slot is spelled in a record's `props`.

A key is a property of the record's kind (`tint`), a user-defined property (`user.health`), a frame collider's polygon
for one frame (`outline.FRAME`), a tile's labels in one terrain set (`terrain.SET`), or any of those overridden for a
placed container's content (`content:OBJECT/OBJECT:tint`).
"""

from editor.model.records import Id

USER = "user."
OUTLINE = "outline."
TERRAIN = "terrain."
CONTENT = "content:"

SOURCE = "source"
"""Opaque data about the foreign file that a record came from: its `path`, its `id` there, and anything else."""
COPY_OF = "copy_of"
"""The object, or the content, that a pasted one was copied from."""
BOOKKEEPING = (SOURCE, COPY_OF)


def content_key(path: str, key: str) -> str:
    return f"{CONTENT}{path}:{key}"


def split_content_key(key: str) -> tuple[str, str]:
    """The content's id path and the property's own key. The path is empty for a key of the record itself."""
    if not key.startswith(CONTENT):
        return "", key
    path, _, inner = key[len(CONTENT) :].partition(":")
    return path, inner


def split_id(object_id: Id) -> tuple[Id, str]:
    """The record that stores an object's edits, and the path to the content inside it, if any."""
    placement, _, path = object_id.partition("/")
    return placement, path
