"""What a node's `build()` does is recorded, so that it can be taken back."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from contextvars import ContextVar
from itertools import count

Chore = Callable[[], object]

ages = count()
"""Numbers nodes and builds in the order in which they begin."""


class Build:
    def __init__(self) -> None:
        self.age = next(ages)
        self.undos: list[Chore] = []


_running: ContextVar[Build | None] = ContextVar("build", default=None)


@contextmanager
def on_behalf_of(build: Build | None) -> Iterator[None]:
    token = _running.set(build)
    try:
        yield
    finally:
        _running.reset(token)


def undo_with_build(undo: Chore, age: int = -1) -> None:
    """`age` is that of the node that was changed. One that this build made keeps all it has, wherever it goes later."""
    if (build := _running.get()) is not None and age < build.age:
        build.undos.append(undo)


def last_to_first(chores: Iterable[Chore]) -> None:
    """All are done even if one raises, and as part of no build."""
    with on_behalf_of(None), ExitStack() as stack:
        for chore in chores:
            stack.callback(chore)
