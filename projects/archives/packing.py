"""From a project to an archive."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import IO
from uuid import UUID

from msgspec import convert

from editor.formats.archive import schema
from editor.formats.archive.chains import Link, event_name, sound
from editor.formats.archive.writing import write_archive
from editor.formats.report import at, broken
from projects.notes.models import Comment
from projects.origins.bases import base_of
from projects.store import log
from projects.store.files import damaged_files, open_file
from projects.store.models import Upload
from projects.teams.models import Project, User


def pack(project: Project, target: IO[bytes], progress: Callable[[float], None] = lambda share: None) -> schema.Head:
    """Up to the head that `project` was read with. Damage is refused now, and not on the day the archive is needed."""
    for damage in damaged_files(project.id):
        raise broken(f"The data folder is damaged: {damage}")
    head = schema.Head(project.seq, bytes(project.head_hash).hex())
    archived = dict(project.archived_actors.values_list("actor_id", "name"))

    def links() -> Iterator[Link]:
        with at("The log is damaged"):
            for link in sound((Link(*row) for row in log.rows(project.id, 0, head.seq)), head, event_name):
                progress(link.seq / head.seq)
                yield link

    def name_of(actor_id: UUID) -> str | None:
        if actor_id in archived:
            return archived[actor_id] or None
        return User.objects.filter(actor_id=actor_id).values_list("username", flat=True).first()

    return write_archive(target, links(), _contents(project), name_of, open_file)


def _contents(project: Project) -> schema.Contents:
    base = base_of(project.id)
    about = schema.About(project.name, None if base is None else schema.Base(base.source, base.source_name, base.seq))
    images = Upload.objects.filter(project=project).order_by("sha256").values()
    versions = project.versions.filter(seq__lte=project.seq).order_by("seq", "created_at", "name").values()
    comments: dict[UUID, list[schema.Comment]] = defaultdict(list)
    for comment in Comment.objects.filter(thread__project=project).order_by("created_at", "id").values():
        comments[comment["thread_id"]].append(convert(comment, schema.Comment))
    threads = {thread["id"]: convert(thread, schema.Thread) for thread in project.threads.values()}
    return schema.Contents(
        about,
        images=convert(list(images), list[schema.Image]),
        versions=convert(list(versions), list[schema.Version]),
        threads=[(threads[thread], said) for thread, said in comments.items() if thread in threads],
    )
