"""From an archive to a new project."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any
from uuid import UUID

from msgspec import Struct
from msgspec.structs import asdict

from editor.formats.archive.reading import Archive
from editor.formats.archive.schema import Contents
from editor.formats.images import NewImage
from editor.formats.report import broken, within
from editor.model.changes import RemoveRecord
from editor.model.records import Id
from projects.archives.founding import Founding
from projects.notes.models import Comment, Thread, Version
from projects.origins.models import ArchivedActor, ForkBase, alias_of
from projects.store import log
from projects.store.files import size_of_new, store_images
from projects.store.quota import usage
from projects.teams.models import User

_EVENTS_AT_ONCE = 1000
_BYTES_AT_ONCE = 2**20

_Batch = tuple[list[tuple[UUID, log.Row]], list[tuple[Id, int]]]
"""Events with their commands' ids, and what they removed."""


def fill_from(project: Founding, archive: Archive, progress: Callable[[float], None] = lambda share: None) -> None:
    """Files are stored last, so an archive that is refused leaves none."""
    for rows, removals in _batches(archive):
        with project.step(), within(archive.name):
            _refuse_repeated_commands(project.project_id, rows)
            usage(project.project_id).refuse_more(sum(len(row.body) for _, row in rows), grace=True)
            log.append(project.project_id, rows)
            log.add_removals(project.project_id, removals)
        progress(rows[-1][1].seq / archive.head.seq)
    images = {sha256: NewImage(info, partial(archive.read_image, sha256)) for sha256, info in archive.images.items()}
    usage(project.project_id).refuse_more(size_of_new(project.project_id, images), grace=True)
    store_images(project.project_id, images)
    with project.step():
        _store_contents(project.project_id, archive.contents, archive.head.seq)


def _batches(archive: Archive) -> Iterator[_Batch]:
    rows: list[tuple[UUID, log.Row]] = []
    removals: list[tuple[Id, int]] = []
    size = 0
    for link, event in archive.replay():
        rows.append((UUID(event.command_id), log.Row(*link)))
        removals += ((change.id, event.seq) for change in event.changes if isinstance(change, RemoveRecord))
        size += len(link.body)
        if len(rows) == _EVENTS_AT_ONCE or size > _BYTES_AT_ONCE:
            yield rows, removals
            rows, removals, size = [], [], 0
    if rows:
        yield rows, removals


def _refuse_repeated_commands(project_id: UUID, rows: list[tuple[UUID, log.Row]]) -> None:
    first = log.answered(project_id, [command_id for command_id, _ in rows])
    for command_id, row in rows:
        if first.setdefault(command_id, row.seq) != row.seq:
            raise broken(f"event {row.seq} has the command id of event {first[command_id]}")


def _store_contents(project_id: UUID, contents: Contents, last_event: int) -> None:
    # An event's number tells that it came from an archive. Versions and comments have only their author's id to tell.
    accounts = contents.authors().intersection(User.objects.values_list("actor_id", flat=True))
    aliases = {actor_id: alias_of(actor_id) for actor_id in accounts}
    people = contents.people | {alias: contents.people[actor_id] for actor_id, alias in aliases.items()}
    ArchivedActor.objects.bulk_create(
        ArchivedActor(project_id=project_id, actor_id=actor_id, name=name or "", until=last_event)
        for actor_id, name in people.items()
    )

    def fields(entry: Struct) -> dict[str, Any]:
        given = asdict(entry)
        return given | {key: aliases.get(given[key], given[key]) for key in ("actor_id", "resolved_by") if key in given}

    Version.objects.bulk_create(Version(project_id=project_id, **fields(version)) for version in contents.versions)
    threads = [(Thread(project_id=project_id, **fields(thread)), said) for thread, said in contents.threads]
    Thread.objects.bulk_create(thread for thread, _ in threads)
    Comment.objects.bulk_create(Comment(thread=thread, **fields(one)) for thread, said in threads for one in said)
    if base := contents.about.base:
        ForkBase.objects.create(project_id=project_id, source=base.project, source_name=base.name, seq=base.seq)
