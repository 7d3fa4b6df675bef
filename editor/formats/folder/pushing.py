"""From a folder's changed files to the one command that merges them into a project."""

import posixpath
from collections.abc import Callable, Collection
from typing import NamedTuple

from msgspec import UNSET
from msgspec.structs import replace

from editor.commands.imports import Import
from editor.commands.pushes import Push
from editor.formats.files import Files
from editor.formats.folder import whole_files
from editor.formats.folder.carried import is_project
from editor.formats.folder.deleting import delete_files
from editor.formats.folder.identities import PUSHED_AS, PUSHER, Identities, Matched
from editor.formats.folder.layout import PICTURES
from editor.formats.folder.merging import Merger
from editor.formats.folder.plan import Conflict, FileChange, OnConflict, Plan
from editor.formats.folder.projecting import Projected
from editor.formats.folder.reading import read
from editor.formats.folder.sending import Sending, Stores
from editor.formats.folder.sides import Sides, is_whole_file, top_of
from editor.formats.folder.state import Entry
from editor.formats.folder.writing import FolderWriter
from editor.formats.images import NewImage
from editor.formats.importing import Progress
from editor.formats.report import BadFile, Note, printable
from editor.history.edit import random_ids
from editor.model.document import Document
from editor.model.keys import SOURCE, USER
from editor.model.records import Id, Props
from editor.model.user_values import mapped


class Pushed(NamedTuple):
    command: Push | None
    """None if conflicts stop it."""
    images: dict[str, NewImage]
    changes: list[FileChange]
    conflicts: list[Conflict]
    conflict_count: int
    notes: list[Note]
    entries: dict[str, Entry | None]
    """What the folder should remember afterwards. None for a file that is gone."""


def prepare_push(
    project: Document,
    upload: Files,
    stores: Stores,
    deleted: Collection[str] = (),
    on_conflict: OnConflict = "stop",
    progress: Progress | None = None,
    random_id: Callable[[], Id] | None = None,
) -> Pushed:
    """`upload` is all or part of a folder. Raises `Refusal` for a broken file. Either way, `project` is as it was."""
    new_id, ours, plan = random_id or random_ids().__next__, FolderWriter(project, stores.open_image), Plan(on_conflict)
    sending = Sending(upload, deleted, ours, stores)
    changed, carried = [path for path in sending.hashes if path not in sending.renamed], sending.carried()
    cut_out = [path for path in changed if _is_cut_out(sending, path)]
    merged = [path for path in changed if path not in cut_out and _has_records(sending, ours, path, carried)]
    deleted = [path for path in sending.deleted if path not in carried]
    sides, identities, local = _compare(sending, ours, merged, deleted, new_id, progress)
    _refuse_unreadable_images(sending, sides)

    Merger(sides, plan, {path for path in merged if whole_files.worth_merging(sending, sides, plan, path)}).merge()
    _sign_additions(sides, plan, stores.pusher, identities.outnumbered)
    ids = _assets_by_path(sending, sides, plan)
    for path in cut_out:
        ids[path] = None
        plan.obstacle(path, "", "it is cut out of a texture by each pull, so change the image that it is cut from")
    for path in changed:
        if path in carried or is_project(path):
            ids[path] = whole_files.carry(sending, ours, plan, path, new_id)
    for path in sending.renamed:
        ids[path] = whole_files.rename(sending, project, plan, path)
    delete_files(sending, sides, plan)

    files = {props.get("file") for props in (*plan.values.values(), *(one.props for one in plan.added.values()))}
    notes = [note for note in sending.local.report.notes if note.file in plan.counts and not is_project(note.file)]
    return Pushed(
        None if plan.stopped else _command(project, plan),
        {file: image for file, image in local.reading.images.items() if file in files},
        plan.changes,
        plan.conflicts,
        plan.conflict_count,
        notes + plan.report.notes,
        _entries(sending, plan, ids, {path: identities.aliases.get(path, {}) for path in merged}),
    )


def _is_cut_out(sending: Sending, path: str) -> bool:
    """A picture that a pull made for a map is no record's."""
    return path in sending.state.files and not sending.state.files[path].id and path.endswith(PICTURES)


def _has_records(sending: Sending, ours: FolderWriter, path: str, carried: Collection[str]) -> bool:
    """A new image is taken only along with a level that uses it."""
    if path.lower().endswith(PICTURES):
        return path in sending.state.files or path in ours.layout.records
    return is_project(path) or not (path in carried or path.lower().endswith(".txt"))


def _sign_additions(sides: Sides, plan: Plan, pusher: str, outnumbered: Collection[Id]) -> None:
    for record in plan.added.values():
        in_known_map = record.type in ("object", "layer") and top_of(sides.local.document, record).id in sides.project
        if in_known_map and SOURCE in record.props:
            record.props[SOURCE][PUSHER] = pusher
            if record.id in outnumbered:
                record.props[SOURCE][PUSHED_AS] = record.props[SOURCE].pop("id")


def _assets_by_path(sending: Sending, sides: Sides, plan: Plan) -> dict[str, Id | None]:
    """Of the changed files, those that stand for an asset after the push."""
    return {
        path: record.id
        for path in sending.hashes
        for record in sides.records_of(sides.local, path)
        if is_whole_file(record) and (record.id in sides.project or record.id in plan.added)
    }


def _entries(
    sending: Sending, plan: Plan, ids: dict[str, Id | None], aliases: dict[str, dict[str, Id]]
) -> dict[str, Entry | None]:
    """`aliases` has every file that was merged."""
    entries: dict[str, Entry | None] = dict.fromkeys([*sending.deleted, *sending.renamed.values()])
    for path in {*ids, *aliases}:
        old = sending.state.files.get(sending.renamed.get(path, path)) or Entry(None)
        entries[path] = replace(
            old,
            sha256=sending.hashes[path],
            id=ids.get(path, old.id),
            pushed=True,
            aliases=aliases.get(path, old.aliases),
        )
    for record in plan.added.values():
        if record.kind == "texture" and not record.props.get("file"):
            entries.setdefault(record.props[SOURCE]["path"], Entry(None, record.id))
    return dict(sorted(entries.items()))


def _compare(
    sending: Sending,
    ours: FolderWriter,
    changed: list[str],
    deleted: list[str],
    new_id: Callable[[], Id],
    progress: Progress | None,
) -> tuple[Sides, Identities, Matched]:
    told, both = iter(range(2**62)), [*changed, *deleted]

    def tell(path: str) -> None:
        if progress is not None:
            progress(min(next(told) / (3 * len(both)), 1), path)

    # The folder's own files first, since it is in them that something may be broken.
    local = read(sending.local, changed, tell)
    moved = (ours.layout.paths.get(entry.id or "") for path in both if (entry := sending.state.files.get(path)))
    theirs = read(sending.theirs, dict.fromkeys([*both, *filter(None, moved)]), tell)
    identities = Identities(ours, sending, new_id)
    matched = [identities.match(reading) for reading in (theirs, read(sending.base, both, tell), local)]
    return (
        Sides(ours.document, *(Projected(matched[index], ours.document) for index in (1, 2, 0))),
        identities,
        matched[2],
    )


def _refuse_unreadable_images(sending: Sending, sides: Sides) -> None:
    """An import makes do with a placeholder. Here that would take a good image away."""
    for texture in sides.local.document.assets("texture"):
        path, live = texture.props[SOURCE]["path"], sides.project.get(texture.id)
        if path in sending.hashes and not texture.props.get("file") and (live is None or live.props.get("file")):
            cause = next(note.message for note in sending.local.report.notes if note.file == printable(path))
            raise BadFile("bad_file", f"{printable(path)}: {cause.partition('. The texture ')[0]}")


def _command(project: Document, plan: Plan) -> Push:
    names = [posixpath.basename(change.path) for change in plan.changes] or ["a folder"]
    label = printable(f"Push {names[0]}" + (f" and {len(names) - 1:,} more" if len(names) > 1 else ""), 240)

    def without_lost_objects(props: Props) -> Props:
        def kept(typed: Props) -> Props:
            target = typed["value"].partition("/")[0] if typed["type"] == "object" and typed["value"] else None
            return typed if target is None or target in project or target in plan.added else typed | {"value": None}

        return {
            key: mapped(value, kept) if key.startswith(USER) and value is not UNSET else value
            for key, value in props.items()
        }

    records = [replace(record, props=without_lost_objects(record.props)) for record in plan.added.values()]
    doomed = list(plan.removed)
    for current in doomed:
        doomed += project.dependants(current)
    touched = {*doomed, *(one.partition("/")[0] for one in plan.values), *(one.id for one in plan.relocations)}
    return Push(
        Import(label, records, plan.cells, {}),
        {target: without_lost_objects(props) for target, props in plan.values.items()},
        plan.strokes,
        plan.relocations,
        list(plan.removed),
        [project[one] for one in touched if one in project],
        {one: project.cells[one].packed() for one in doomed if one in project.cells},
    )
