"""What a push does with files as wholes: those that are only carried, renamed, or new on one side."""

import posixpath
from collections.abc import Callable

import msgspec

from editor.formats.folder.carried import MOST_BYTES, content_of, is_project, source_of
from editor.formats.folder.plan import Plan
from editor.formats.folder.sending import Sending
from editor.formats.folder.sides import Sides
from editor.formats.folder.versions import Version
from editor.formats.folder.writing import FolderWriter
from editor.formats.output import source_path
from editor.formats.report import BadFile, printable
from editor.formats.texts import parse_json, read_text
from editor.model.document import Document
from editor.model.keys import SOURCE
from editor.model.records import Id, Place, Record

_ADDED_THERE = "it is new here, but the project has got another file under this path"
_GUESSED = (
    "It came without its folder's .diorama, so it was compared with what the project first had. "
    "Where it is as it was then, the project's later changes stay"
)


def worth_merging(sending: Sending, sides: Sides, plan: Plan, path: str) -> bool:
    """Whether to go into a changed file. Not if the project has lost it or has another, and keeps it that way."""
    if sides.has_lost(path):
        changed = sides.files_differ(sides.base, sides.local, path)
        return changed and plan.conflict(path, "", "it was changed here, and deleted in the project")
    if sending.is_exact(path) or not sides.files_differ(sides.local, sides.theirs, path):
        return True
    if sending.has_rival(path) and sides.files_differ(sides.base, sides.local, path):
        return plan.conflict(path, "", _ADDED_THERE)
    if sides.files_differ(sides.base, sides.theirs, path):
        plan.report.add(path, _GUESSED)
    return True


def carry(sending: Sending, ours: FolderWriter, plan: Plan, path: str, new_id: Callable[[], Id]) -> Id:
    """Of a Tiled project, all but its types. Gives the record's id."""
    mine, record = carried_part(sending.local, path), ours.layout.records.get(path)
    assert mine is not None
    if len(mine) > MOST_BYTES:
        raise BadFile(
            "too_large", f"{printable(path)} has {len(mine):,} bytes; the limit for such a file is {MOST_BYTES:,}"
        )
    if record is None or record.kind != "file":
        props = {"name": posixpath.basename(path)[-sending.local.limits.name_length :], SOURCE: source_of(path, mine)}
        record = Record(id=new_id(), type="file", kind="file", place=Place(""), props=props, stamp=0)
        plan.added[record.id] = record
        plan.count(path, "file added")
        return record.id
    theirs, base = content_of(record), carried_part(sending.base, path)
    if mine in (theirs, base):
        return record.id
    clash = "it was changed both here and in the project" if theirs != base else ""
    clash = _ADDED_THERE if sending.has_rival(path) else clash
    if not clash or plan.conflict(path, "", clash):
        plan.set(record.id, {SOURCE: source_of(path, mine)})
        plan.count(path, "file changed")
    return record.id


def rename(sending: Sending, project: Document, plan: Plan, path: str) -> Id | None:
    """Gives the record's id, unless the project has lost it."""
    old = sending.renamed[path]
    if (record := project.get(sending.state.files[old].id)) is None:
        plan.obstacle(path, "", f"it was renamed here from {old}, which was deleted in the project")
        return None
    for one in [record, *own_assets(project, record)]:
        plan.set(one.id, {SOURCE: one.props.get(SOURCE, {}) | {"path": path}})
    if record.kind == "scene":
        plan.values[record.id][SOURCE]["format"] = "tiled"
        plan.values[record.id][SOURCE].pop("id", None)
    before, after = posixpath.basename(old), posixpath.basename(path)
    if record.name in (before, posixpath.splitext(before)[0]) and record.kind != "tileset":
        plan.set(record.id, {"name": after if record.name == before else posixpath.splitext(after)[0]})
    plan.count(path, "file renamed")
    return record.id


def carried_part(version: Version, path: str) -> bytes | None:
    content = version.content(path)
    if not isinstance(content, bytes) or not is_project(path):
        return content if isinstance(content, bytes) else None
    settings = parse_json(read_text(version, path), version.limits.file_parts)
    settings.pop("propertyTypes", None)
    return msgspec.json.encode(settings, order="sorted")


def own_assets(project: Document, record: Record) -> list[Record]:
    """The tilemaps, image layers and embedded tilesets that came out of a map's file."""
    path = source_path(record) if record.kind == "scene" else None
    assets = project.assets() if path else ()
    return [one for one in assets if source_path(one) == path and "id" in one.props[SOURCE] and one.kind != "scene"]
