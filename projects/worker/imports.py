"""Importing levels, in a worker: prepared on a copy of the document, and committed like any command."""

from collections import Counter
from uuid import UUID

import msgspec
from django.conf import settings

from editor.commands.decide import Request
from editor.formats.importing import Imported, prepare_import
from editor.formats.upload import Upload
from editor.model.changes import AddRecord
from editor.model.document import Document
from editor.model.events import Event
from editor.model.refusals import Refusal
from projects.jobs.models import Job
from projects.jobs.outcomes import Progress
from projects.jobs.transfers import Added, ImportedScene, ImportOrder, ImportResult, upload_path
from projects.store import log
from projects.store.bundles import Sent, opened_bundle
from projects.store.cache import document_at
from projects.store.commit import Submission
from projects.store.files import store_images
from projects.teams.access import Access, access_to
from projects.worker.committing import as_editor, commit_until_known, refuse_past_quota, until_fresh

_READ, _IMAGES_STORED = 0.75, 0.85
"""The progress at the end of these steps."""


def import_levels(job: Job) -> ImportResult:
    project_id, order, progress = job.subject, msgspec.convert(job.arguments, ImportOrder), Progress(job)
    with opened_bundle(upload_path(order.upload)) as sent:
        return until_fresh(lambda: _attempt(project_id, order, sent, progress))


def _attempt(project_id: UUID, order: ImportOrder, sent: Sent, progress: Progress) -> ImportResult:
    head = access_to(order.caller, project_id).project.seq
    earlier = log.answered(project_id, [order.upload]).get(order.upload)
    stored = log.StoredPast(project_id).event(earlier) if isinstance(earlier, int) else None
    if stored is None:
        as_editor(project_id, order.caller)
    # A run that died after its commit left no report. Reading the files as it did gives that again.
    before = document_at(project_id, head if stored is None else stored.seq - 1)
    imported = prepare_import(before, Upload(sent, settings.LIMITS), lambda share, _: progress(share * _READ))
    return _result(before, imported, stored or _store(as_editor(project_id, order.caller), order, imported, progress))


def _store(access: Access, order: ImportOrder, imported: Imported, progress: Progress) -> Event | None:
    project_id = access.project.id
    refuse_past_quota(project_id, imported.images, imported.command)
    store_images(project_id, imported.images, lambda share: progress(_READ + (_IMAGES_STORED - _READ) * share))
    progress(_IMAGES_STORED)
    imported.command.id = order.upload
    request = Request(imported.command, order.upload.hex, order.caller.author)
    [answer], logged = commit_until_known(project_id, Submission(order.upload, request, access))
    if isinstance(answer, Refusal):
        raise answer
    if answer.seq is None:
        return None
    return logged[0].event if logged else log.StoredPast(project_id).event(answer.seq)


def _result(before: Document, imported: Imported, event: Event | None) -> ImportResult:
    """What is new comes from the event, which may be that of another run, with other ids."""
    added = [change for change in (event.changes if event else ()) if isinstance(change, AddRecord)]
    scenes = [change.record for change in added if change.record.kind == "scene"]
    scenes += [before[scene] for scene in dict.fromkeys(imported.scenes) if scene in before]
    counts = Counter("object" if change.record.type == "object" else change.record.kind for change in added)
    cells = sum(change.cells.count for change in added if change.cells)
    return ImportResult(
        None if event is None else event.seq,
        [ImportedScene(scene.id, scene.name) for scene in scenes],
        Added(counts["scene"], counts["tileset"], counts["texture"], counts["layer"], counts["object"], cells),
        imported.notes,
    )
