"""Signals: something has happened, and whoever watches is told."""

from collections.abc import Callable
from typing import Generic, ParamSpec

from editor.runtime.building import on_behalf_of, undo_with_build

Given = ParamSpec("Given")


class Signal(Generic[Given]):
    __slots__ = ("_watchers",)

    def __init__(self) -> None:
        self._watchers: dict[object, Callable[Given, object]] = {}

    def __len__(self) -> int:
        return len(self._watchers)

    def watch(self, watcher: Callable[Given, object]) -> Callable[[], None]:
        """Gives the function that stops watching. Inside a `build()`, that is called for you."""
        token = object()
        self._watchers[token] = watcher

        def stop() -> None:
            self._watchers.pop(token, None)

        undo_with_build(stop)
        return stop

    def emit(self, *values: Given.args, **named: Given.kwargs) -> None:
        """In the order of watching. Whoever starts meanwhile is told next time, and whoever stops is not told."""
        if self._watchers:
            with on_behalf_of(None):
                for token, watcher in list(self._watchers.items()):
                    if token in self._watchers:
                        watcher(*values, **named)
