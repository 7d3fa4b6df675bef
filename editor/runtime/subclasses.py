"""Refusing a game's class that would hide part of a node, which would otherwise go wrong without a word."""

from functools import cached_property

from editor.runtime.placed import _Field


def refuse_hiding(subclass: type, node: type) -> None:
    if _is_built_in(subclass):
        return
    for name in vars(subclass):
        hidden = getattr(node, name, None)
        private = name.startswith("_") and not name.startswith("__")
        if name in ("tick", "draw", "debug_draw", "trash"):
            advice = f"call self.{name}(fn) in build()"
        elif isinstance(hidden, cached_property):
            advice = f"call self.{name}.watch(fn) in build()"
        elif not private and (isinstance(hidden, _Field) or (isinstance(hidden, property) and hidden.fset)):
            advice = "set it in __init__ or build()"
        elif isinstance(hidden, property) or (
            private and any(_is_built_in(base) and name in vars(base) for base in subclass.__mro__)
        ):
            advice = "choose another name"
        else:
            continue
        raise TypeError(f"{subclass.__name__}.{name} would hide the node's own; {advice}")


def _is_built_in(kind: type) -> bool:
    return kind.__module__.startswith("editor.")
