"""How containers nest: cycles, and sizes and depths with containers expanded. Nothing here expands one."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from editor.model.document import Document
from editor.model.limits import Limits
from editor.model.records import Id, Record
from editor.model.refusals import Refusal
from editor.scene.tree import depth


class _Reach(NamedTuple):
    """Counted from a set of roots, which are on level 1."""

    height: int
    containers: dict[Id, int]
    """The deepest level on which each container is placed."""


def would_contain_itself(document: Document, asset: Id, owner: Id) -> bool:
    """Whether placing `asset` in a scene or container would put a container inside itself."""
    return owner in shown_in(document, asset)


def refuse_container_cycle(document: Document, asset: Record, owner: Record) -> None:
    if asset.id == owner.id:
        raise Refusal("container_cycle", f"{asset.name} cannot go inside itself")
    if would_contain_itself(document, asset.id, owner.id):
        raise Refusal(
            "container_cycle", f"{asset.name} cannot go inside {owner.name}, because it contains {owner.name}"
        )


def shown_in(document: Document, owner: Id) -> set[Id]:
    """A scene or container, and every container that it shows."""
    return set(_leaves_first([owner], document.placed_containers))


def showing(document: Document, owner: Id) -> list[Id]:
    """The scenes and containers that show `owner`, the outermost first, and then `owner` itself."""
    return list(_leaves_first([owner], lambda inner: {outer for outer, _ in document.sites(inner)}))


def expanded_count(document: Document, owner: Id) -> int:
    """The objects of a scene or container, with containers expanded."""
    return _sizes(document, [owner])[owner]


def refuse_too_many(document: Document, owner: Id, limits: Limits) -> None:
    """Refuse if a scene or container, or any that shows it, holds too many objects."""
    for current, size in _sizes(document, showing(document, owner)).items():
        if size > limits.scene_objects:
            raise Refusal(
                "too_large",
                f"{document[current].name} would hold {size:,} objects with its containers expanded; "
                f"the limit is {limits.scene_objects:,}",
            )


def refuse_too_deep(document: Document, roots: Iterable[Record], limits: Limits) -> None:
    """Refuse if anything in or under these objects lies too deep, wherever they are shown."""
    above: dict[Id, int] = {}
    heights: dict[Id, int] = {}
    for root in roots:
        assert root.place.owner is not None
        if root.place.owner not in above:
            _measure_above(document, root.place.owner, above)
        reach = _reach(document, [root])
        for container in _leaves_first(reach.containers.keys() - heights.keys(), document.placed_containers):
            heights[container] = _height(_template_reach(document, container), heights)
        levels = above[root.place.owner] + depth(document, root) - 1 + _height(reach, heights)
        if levels > limits.depth:
            raise Refusal(
                "too_deep",
                f"{root.name} would make {levels} levels of parents and containers; the limit is {limits.depth}",
            )


def _measure_above(document: Document, owner: Id, above: dict[Id, int]) -> None:
    for current in showing(document, owner):
        levels = (
            above[outer] + 1 + (0 if parent is None else depth(document, document.records[parent]))
            for outer, parent in document.sites(current)
        )
        above[current] = max(levels, default=0)


def _sizes(document: Document, owners: Iterable[Id]) -> dict[Id, int]:
    sizes: dict[Id, int] = {}
    for current in _leaves_first(owners, document.placed_containers):
        nested = sum(count * sizes[inner] for inner, count in document.placed_containers(current).items())
        sizes[current] = document.object_count(current) + nested
    return sizes


def _height(reach: _Reach, heights: dict[Id, int]) -> int:
    return max([reach.height, *(level + heights[container] for container, level in reach.containers.items())])


def _template_reach(document: Document, container: Id) -> _Reach:
    if container not in document.structure_cache:
        document.structure_cache[container] = _reach(document, document.children(container))
    reach: _Reach = document.structure_cache[container]
    return reach


def _reach(document: Document, roots: list[Record]) -> _Reach:
    containers: dict[Id, int] = {}
    level = 0
    while roots:
        level += 1
        containers.update((record.asset, level) for record in roots if record.kind == "container" and record.asset)
        roots = [child for record in roots for child in document.children(record.id)]
    return _Reach(level, containers)


def _leaves_first(starts: Iterable[Id], links: Callable[[Id], Iterable[Id]]) -> Iterator[Id]:
    """All that can be reached from `starts`, each after all that it links to."""
    seen: set[Id] = set()
    pending = [(start, False) for start in starts]
    while pending:
        current, finished = pending.pop()
        if finished:
            yield current
        elif current not in seen:
            seen.add(current)
            pending.append((current, True))
            pending.extend((linked, False) for linked in links(current))
