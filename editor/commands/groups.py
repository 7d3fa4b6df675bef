"""Groups: named folders of top-level objects."""

from msgspec.structs import replace

from editor.commands.assets import create
from editor.commands.base import Command, Creating, SomeIds, named
from editor.commands.siblings import Spot, end_of_group, gather, insert, next_sibling
from editor.commands.targets import of_kind, own_object, own_objects
from editor.history.edit import Edit
from editor.model.document import Document
from editor.model.records import Id, Record
from editor.model.refusals import Refusal


class Group(Creating, tag="group"):
    """Make a group, which appears where the first of its members stood."""

    ids: SomeIds
    name: str


class JoinGroup(Command, tag="join_group"):
    """Add objects to a group: at its end, or before one of its members."""

    ids: SomeIds
    group: Id
    before: Id | None = None


class LeaveGroup(Command, tag="leave_group"):
    """Take objects out of their groups. They stand right after them."""

    ids: list[Id]


class Ungroup(Command, tag="ungroup"):
    """Dissolve a group. Its members stay where they are."""

    group: Id


class MoveGroup(Command, tag="move_group"):
    """Move a whole group within the top level: before an object or another group, or to the end."""

    group: Id
    before: Id | None = None


def group(edit: Edit, command: Group) -> str:
    document = edit.document
    members = _top_level(document, command.ids)
    owner = document[str(members[0].place.owner)]
    spot = outside_groups(edit, members[0], {member.id for member in members})
    created = create(edit, edit.new_id(command.new_id), "group", command.name, {}, owner)
    insert(edit, members, spot._replace(group=created.id))
    return f"Group {named(members)} as {created.name}"


def join_group(edit: Edit, command: JoinGroup) -> str:
    document = edit.document
    target = of_kind(document, command.group, "group")
    members = _top_level(document, command.ids)
    moving = {own_object(document, member.id, target.place.owner).id for member in members}
    if command.before is not None and own_object(document, command.before).place.group != target.id:
        raise Refusal("not_found", f"{document[command.before].name} is not a member of {target.name}")
    spot = (
        end_of_group(edit, target, moving) if document.members(target.id) else outside_groups(edit, members[0], moving)
    )
    insert(edit, members, spot._replace(group=target.id, before=command.before or spot.before))
    return f"Add {named(members)} to {target.name}"


def leave_group(edit: Edit, command: LeaveGroup) -> str:
    records = own_objects(edit.document, command.ids)
    by_group: dict[Id, list[Record]] = {}
    for record in records:
        if record.place.group is not None:
            by_group.setdefault(record.place.group, []).append(record)
    for left, leaving in by_group.items():
        end = end_of_group(edit, edit.document[left], {record.id for record in leaving})
        insert(edit, leaving, end._replace(group=None))
    return f"Remove {named(records)} from the group"


def ungroup(edit: Edit, command: Ungroup) -> str:
    target = of_kind(edit.document, command.group, "group")
    gather(edit, target.id)
    for _, member in list(edit.document.members(target.id)):
        edit.relocate(member, replace(edit.document[member].place, group=None))
    return f"Ungroup {target.name}"


def move_group(edit: Edit, command: MoveGroup) -> str:
    document = edit.document
    target = of_kind(document, command.group, "group")
    before = command.before
    if before is not None:
        if first := document.members(before):
            before = first[0][1]
        [neighbour] = _top_level(document, [own_object(document, before, target.place.owner).id])
        if neighbour.place.group is not None:
            before = document.members(neighbour.place.group)[0][1]
    if members := [document[member] for _, member in document.members(target.id)]:
        insert(edit, members, Spot(target.place.owner, None, target.id, before))
    return f"Reorder {target.name}"


def outside_groups(edit: Edit, record: Record, moving: set[Id]) -> Spot:
    """The gap that an object leaves or, if that lies inside a group, the one after that group."""
    document, place = edit.document, record.place
    if place.group is not None:
        gather(edit, place.group)
        if document.members(place.group)[0][1] != record.id:
            return end_of_group(edit, document[place.group], moving)._replace(group=None)
    return Spot(place.owner, place.parent, None, next_sibling(document, document[record.id], moving))


def _top_level(document: Document, ids: list[Id]) -> list[Record]:
    records = own_objects(document, ids)
    for record in records:
        if record.place.parent is not None:
            parent = document[record.place.parent]
            raise Refusal("not_top_level", f"{record.name} is a child of {parent.name}; groups hold top-level objects")
    return records
