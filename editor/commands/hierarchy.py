"""Parents, and order among siblings."""

from collections.abc import Callable
from typing import Literal

from msgspec.structs import replace

from editor.commands.base import Command, named
from editor.commands.siblings import Spot, end_of_group, insert, new_places
from editor.commands.targets import own_object, own_objects, own_record, own_roots, scene_or_container
from editor.history.edit import Edit
from editor.model.document import Document
from editor.model.records import Id, Record
from editor.model.refusals import Refusal
from editor.scene.containers import refuse_too_deep
from editor.scene.tree import ancestors, depth, entry, holder, listed, peers


class Reparent(Command, tag="reparent"):
    """Move objects to the end of a parent, or before a sibling under whichever parent that has, keeping their look."""

    ids: list[Id]
    parent: Id | None = None
    before: Id | None = None


class SetZIndex(Command, tag="set_z_index"):
    """Put objects at a position among their siblings or their group's members, clamped to the list."""

    ids: list[Id]
    index: int


class Restack(Command, tag="restack"):
    """Send objects to the front or the back of their siblings, or one step that way."""

    ids: list[Id]
    to: Literal["front", "back", "forward", "backward"]


class SortByY(Command, tag="sort_by_y"):
    """Sort the children of an object, the members of a group, or a top level, by y. Ties keep their order."""

    parent: Id


def reparent(edit: Edit, command: Reparent) -> str:
    document = edit.document
    roots = own_roots(document, command.ids)
    if not roots:
        return ""
    spot = _spot(document, roots, command)
    parent = document.get(spot.parent)
    if parent is not None:
        _refuse_cycle(document, roots, parent)
    level = 1 if parent is None else depth(document, parent) + 1
    deeper = [root.id for root in roots if depth(document, root) < level]
    insert(edit, roots, spot)
    refuse_too_deep(document, [document[root] for root in deeper], edit.limits)
    if all(root.place.parent == spot.parent for root in roots):
        return f"Reorder {named(roots)}"
    return f"Move {named(roots)} {'to the top level' if parent is None else f'under {parent.name}'}"


def _spot(document: Document, roots: list[Record], command: Reparent) -> Spot:
    owner = roots[0].place.owner
    parent = None if command.parent is None else own_object(document, command.parent, owner).id
    if command.before is None:
        return Spot(owner, parent)
    before = own_object(document, command.before, owner)
    group = before.place.group
    heads_group = group is not None and document.members(group)[0] == entry(before)
    if heads_group and any(root.place.group != group for root in roots):
        group = None
    return Spot(owner, before.place.parent, group, before.id)


def _refuse_cycle(document: Document, roots: list[Record], parent: Record) -> None:
    above = {parent.id, *(ancestor.id for ancestor in ancestors(document, parent))}
    for root in roots:
        if root.id in above:
            inside = "itself" if root.id == parent.id else f"its own child {parent.name}"
            raise Refusal("cycle", f"{root.name} cannot go inside {inside}")


def set_z_index(edit: Edit, command: SetZIndex) -> str:
    return f"Reorder {named(_restack(edit, command.ids, lambda ranks, _: command.index))}"


def restack(edit: Edit, command: Restack) -> str:
    targets: dict[str, Callable[[list[int], int], int]] = {
        "front": lambda ranks, size: size,
        "back": lambda ranks, size: 0,
        "forward": lambda ranks, size: ranks[-1] - len(ranks) + 2,
        "backward": lambda ranks, size: ranks[0] - 1,
    }
    records = _restack(edit, command.ids, targets[command.to])
    return f"Send {named(records)} {'to the ' if command.to in ('front', 'back') else ''}{command.to}"


def _restack(edit: Edit, ids: list[Id], target: Callable[[list[int], int], int]) -> list[Record]:
    """In each list of siblings, the objects land together. `target` gives the index from their ranks and its size."""
    records = own_objects(edit.document, ids)
    families: dict[Id | None, list[Record]] = {}
    for record in records:
        families.setdefault(record.place.group or holder(record), []).append(record)
    for family in families.values():
        family = [edit.document[record.id] for record in family]
        siblings = peers(edit.document, family[0])
        ranks = [siblings.index(entry(record)) for record in family]
        index = min(max(target(ranks, len(siblings)), 0), len(siblings) - len(family))
        if ranks != list(range(index, index + len(family))):
            forwards = index > ranks[0]
            for rank in ranks:
                index += rank <= index
            before = edit.document[siblings[index][1]] if index < len(siblings) else None
            insert(edit, family, _gap(edit, family, before, forwards))
    return records


def _gap(edit: Edit, family: list[Record], before: Record | None, forwards: bool) -> Spot:
    document, place, moving = edit.document, family[0].place, {record.id for record in family}
    if place.group is not None:
        end = end_of_group(edit, document[place.group], moving)
        return end if before is None else end._replace(before=before.id)
    if before is not None and before.place.group is not None:
        # An outsider cannot stand among a group's members, so it passes the whole group.
        first = document.members(before.place.group)[0][1]
        if forwards and first != before.id:
            return end_of_group(edit, document[before.place.group], moving)._replace(group=None)
        return Spot(place.owner, before=first)
    return Spot(place.owner, place.parent, None, None if before is None else before.id)


def sort_by_y(edit: Edit, command: SortByY) -> str:
    document = edit.document
    parent = own_record(document, command.parent)
    if parent.type == "group":
        blocks = [[document[member]] for _, member in document.members(parent.id)]
    else:
        if parent.type != "object":
            scene_or_container(document, parent.id)
        by_group: dict[Id, list[Record]] = {}
        for child in listed(document, parent.id):
            by_group.setdefault(child.place.group or child.id, []).append(child)
        blocks = list(by_group.values())
    # A group moves as one, to where its first member belongs.
    ordered = sorted(blocks, key=lambda block: block[0].props.get("y", 0))
    if ordered != blocks:
        _rearrange(edit, [record for block in ordered for record in block], parent)
    return f"Sort {parent.name} by Y"


def _rearrange(edit: Edit, records: list[Record], parent: Record) -> None:
    place, moving = records[0].place, {record.id for record in records}
    spot = end_of_group(edit, parent, moving) if parent.type == "group" else Spot(place.owner, place.parent)
    for record, new in zip(records, new_places(edit, spot, len(records), moving=moving), strict=True):
        edit.relocate(record.id, replace(record.place, order=new.order))
