"""The jobs on a project as a whole, in a worker: archives out and in, forks and verification."""

from tempfile import TemporaryFile

import msgspec
from django.conf import settings
from django.core.files import File
from django.core.files.storage import default_storage

from editor.formats.archive.reading import Archive
from editor.formats.output import file_name
from projects.archives.forking import fill_fork
from projects.archives.founding import founded, founding
from projects.archives.packing import pack
from projects.archives.unpacking import fill_from
from projects.archives.verifying import Verification, verify_project
from projects.jobs.models import Job
from projects.jobs.outcomes import Progress
from projects.jobs.transfers import (
    ARCHIVE,
    ArchiveResult,
    ForkOrder,
    NewProject,
    UnarchiveOrder,
    VerifyOrder,
    export_path,
    upload_path,
)
from projects.store.bundles import opened_bundle
from projects.teams.access import access_to, renewed
from projects.teams.callers import confirmed
from projects.teams.models import Project

_ARCHIVES_KEPT = 5
_FILLED = 0.8
"""The progress once a new project has its log, and waits for its snapshots."""


def write_archive(job: Job) -> ArchiveResult:
    project = Project.objects.get(id=job.subject)
    with TemporaryFile() as file:
        head = pack(project, file, Progress(job))
        default_storage.save(export_path(job.id), File(file))
    # Each is as large as the project, and anybody in it may ask for any number.
    earlier = Job.objects.filter(project=project, kind=ARCHIVE, state=Job.State.DONE).order_by("-touched_at")
    for old in earlier[_ARCHIVES_KEPT - 1 :]:
        default_storage.delete(export_path(old.id))
        old.delete()
    return ArchiveResult(f"{file_name(project.name)}.diorama.zip", head.seq, head.hash)


def open_archive(job: Job) -> NewProject:
    order, progress = msgspec.convert(job.arguments, UnarchiveOrder), Progress(job)
    if (project := founded(order.upload)) is None:
        with opened_bundle(upload_path(order.upload)) as [(name, file)]:
            archive = Archive(name, file, settings.LIMITS)
            with founding(order.upload, order.name or archive.contents.about.name) as new:
                fill_from(new, archive, lambda share: progress(share * _FILLED))
                project = new.finish(confirmed(order.caller).user_id, order.caller.agent)
    return NewProject(project.id, project.name, project.seq)


def fork(job: Job) -> NewProject:
    order, progress = msgspec.convert(job.arguments, ForkOrder), Progress(job)
    if (project := founded(order.id)) is None:
        access = renewed(access_to(order.caller, job.subject))
        with founding(order.id, order.name) as new:
            fill_fork(new, access.project, order.seq, lambda share: progress(share * _FILLED))
            # Were the source gone by now, the copy could lack a part.
            project = new.finish(renewed(access).caller.user_id, order.caller.agent)
    return NewProject(project.id, project.name, project.seq)


def verify(job: Job) -> Verification:
    order = msgspec.convert(job.arguments, VerifyOrder)
    return verify_project(job.subject, order.kept, access=order.access_log, progress=Progress(job))
