"""What a push does with files as wholes: those that are only carried, and those that were renamed or deleted."""

import posixpath
from collections.abc import Callable

import msgspec

from editor.formats.folder.carried import MOST_BYTES, content_of, is_project, source_of
from editor.formats.folder.plan import Plan
from editor.formats.folder.sending import Sending
from editor.formats.folder.sides import Sides, file_of, top_of
from editor.formats.folder.versions import Version
from editor.formats.folder.writing import FolderWriter
from editor.formats.output import source_path
from editor.formats.report import BadFile, listed, printable
from editor.formats.texts import parse_json, read_text
from editor.model.document import Document
from editor.model.keys import SOURCE
from editor.model.records import Id, Place, Record
from editor.scene.uses import uses

_CHANGED_THERE = "it was deleted here, and changed in the project"


def carry(sending: Sending, ours: FolderWriter, plan: Plan, path: str, new_id: Callable[[], Id]) -> Id:
    """Of a Tiled project, all but its types. Gives the record's id."""
    mine, record = _carried_part(sending.local, path), ours.layout.records.get(path)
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
    theirs, base = content_of(record), _carried_part(sending.base, path)
    both = "it was changed both here and in the project"
    if mine not in (theirs, base) and (theirs == base or plan.conflict(path, "", both)):
        plan.set(record.id, {SOURCE: source_of(path, mine)})
        plan.count(path, "file changed")
    return record.id


def rename(sending: Sending, project: Document, plan: Plan, path: str) -> Id | None:
    """Gives the record's id, unless the project has lost it."""
    old = sending.renamed[path]
    if (record := project.get(sending.state.files[old].id)) is None:
        plan.conflict(path, "", f"it was renamed here from {old}, which was deleted in the project")
        return None
    for one in [record, *_own_assets(project, record)]:
        plan.set(one.id, {SOURCE: one.props.get(SOURCE, {}) | {"path": path}})
    if record.kind == "scene":
        plan.values[record.id][SOURCE]["format"] = "tiled"
        plan.values[record.id][SOURCE].pop("id", None)
    before, after = posixpath.basename(old), posixpath.basename(path)
    if record.name in (before, posixpath.splitext(before)[0]) and record.kind != "tileset":
        plan.set(record.id, {"name": after if record.name == before else posixpath.splitext(after)[0]})
    plan.count(path, "file renamed")
    return record.id


def delete_files(sending: Sending, sides: Sides, plan: Plan) -> None:
    project = sides.project
    records = {path: record for path in sending.deleted if (record := project.get(sending.state.files[path].id))}
    going = {}
    for path, record in records.items():
        if record.type not in ("enum", "class") and (
            not _changed(sending, sides, path, record) or plan.conflict(path, "", _CHANGED_THERE)
        ):
            going[path] = record
    doomed = {one.id for record in going.values() for one in (record, *_own_assets(project, record))}
    changed = {path for path in sending.hashes if path in sending.state.files}
    for path, record in going.items():
        users = [] if record.kind in ("scene", "file") else _users(sides, record, doomed, changed)
        if users:
            plan.conflict(path, "", f"it was deleted here, but {listed(users, 5)} in the project still needs it")
            continue
        own = (one for one in _own_assets(project, record) if _is_only_in(project, one, record))
        plan.removed.update(
            dict.fromkeys([record.id, *(one.id for one in own), *_unplaced_sprites(project, record, doomed)])
        )
        plan.count(path, "file deleted")


def _carried_part(version: Version, path: str) -> bytes | None:
    content = version.content(path)
    if not isinstance(content, bytes) or not is_project(path):
        return content if isinstance(content, bytes) else None
    settings = parse_json(read_text(version, path), version.limits.file_parts)
    settings.pop("propertyTypes", None)
    return msgspec.json.encode(settings, order="sorted")


def _changed(sending: Sending, sides: Sides, path: str, record: Record) -> bool:
    if record.kind == "file":
        return content_of(record) != _carried_part(sending.base, path)
    ids = {
        one.id
        for side in (sides.base, sides.theirs)
        for one in side.document.records.values()
        if file_of(side.document, one) == path
    }
    return any(sides.differ(sides.base, sides.theirs, one) for one in ids)


def _own_assets(project: Document, record: Record) -> list[Record]:
    """The tilemaps, image layers and embedded tilesets that came out of a map's file."""
    path = source_path(record) if record.kind == "scene" else None
    assets = project.assets() if path else ()
    return [one for one in assets if source_path(one) == path and "id" in one.props[SOURCE] and one.kind != "scene"]


def _is_only_in(project: Document, asset: Record, scene: Record) -> bool:
    found = uses(project, asset.id)
    return all(
        top_of(project, one).id == scene.id or source_path(top_of(project, one)) == source_path(scene)
        for one in (*found.placements, *found.referrers)
    )


def _users(sides: Sides, record: Record, doomed: set[Id], changed: set[str]) -> list[str]:
    """The files of this push do not count, or they could not have been read."""
    project, found = sides.project, uses(sides.project, record.id)
    direct = [*found.placements, *found.referrers]
    shared = [one for one in direct if one.type == "asset" and one.props.get(SOURCE, {}).get("id") == record.id]
    placed = [project[one] for sprite in shared for one in sorted(project.placements(sprite.id))]
    tops = (top_of(project, one) for one in (*direct, *placed) if one not in shared)
    return [top.name for top in tops if top.id not in doomed and source_path(top) not in changed]


def _unplaced_sprites(project: Document, tileset: Record, doomed: set[Id]) -> list[Id]:
    sprites = (project[one] for one in sorted(project.referrers(tileset.id)))
    return [
        one.id
        for one in sprites
        if one.props.get(SOURCE, {}).get("id") == tileset.id
        and all(project[placed].place.owner in doomed for placed in project.placements(one.id))
    ]
