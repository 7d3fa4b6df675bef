"""Keeping a property of the type `file` on its target when it is written into another file than it came from."""

import posixpath

from editor.formats.files import is_rooted
from editor.formats.output import relative
from editor.model.keys import USER
from editor.model.records import Props
from editor.model.user_values import UserValue


def rebased(props: Props, origin: str | None, target: str | None) -> Props:
    """`origin` and `target` are the paths that the two files were imported with."""
    if origin is None or target is None or posixpath.dirname(origin) == posixpath.dirname(target):
        return props
    return {key: _rebased(value, origin, target) if key.startswith(USER) else value for key, value in props.items()}


def _rebased(typed: UserValue, origin: str, target: str) -> UserValue:
    value = typed["value"]
    if typed["type"] == "list":
        value = [_rebased(entry, origin, target) for entry in value]
    elif typed["type"] == "class":
        value = {name: _rebased(member, origin, target) for name, member in value.items()}
    elif typed["type"] == "file" and value and not is_rooted(value):
        # Under folders that are deep enough, a path may climb past the imported ones.
        deep = "_/" * value.count("..")
        value = relative(posixpath.join(deep, posixpath.dirname(origin), value), deep + target)
    return typed | {"value": value}
