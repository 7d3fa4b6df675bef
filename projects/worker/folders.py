"""Pulls and pushes, in a worker. They read the cached document itself: a copy would cost as much as all maps."""

import random
import zipfile
from collections.abc import Iterator
from functools import partial
from tempfile import TemporaryFile
from uuid import UUID

import msgspec
from django.conf import settings
from django.core.files import File
from django.core.files.storage import default_storage

from editor.commands.decide import Request
from editor.formats.folder.pulling import pull
from editor.formats.folder.pushing import prepare_push
from editor.formats.folder.sending import Stores
from editor.formats.folder.state import IGNORE_ALL, IGNORE_PATH, STATE_PATH, FolderState
from editor.formats.output import file_name
from editor.formats.upload import Upload
from editor.formats.zipping import member_info
from editor.model.changes import Change
from editor.model.events import NO_HASH
from editor.model.refusals import Refusal
from projects.jobs.models import Job
from projects.jobs.outcomes import Progress
from projects.jobs.transfers import PullOrder, PullResult, PushOrder, PushResult, export_path, upload_path
from projects.store import log
from projects.store.bundles import Sent, opened_bundle
from projects.store.cache import reading
from projects.store.commit import Submission
from projects.store.files import image_size, open_file, store_images
from projects.store.snapshots import state_at
from projects.teams.access import access_to
from projects.worker.committing import as_editor, commit_until_known, refuse_past_quota, until_fresh

_MOST_EVENTS = 20_000
"""Between two pulls. Past that, writing every file is quicker than finding out which."""
_MERGED = 0.85
"""The progress at the end of that step."""


def pull_folder(job: Job) -> PullResult:
    project_id, order, progress = job.subject, msgspec.convert(job.arguments, PullOrder), Progress(job)
    changes, written = _changes_since(project_id, order.have, order.seq), []
    with TemporaryFile() as file:
        with zipfile.ZipFile(file, "w") as archive, reading(project_id, order.seq) as state:

            def put(path: str, content: bytes) -> None:
                archive.writestr(member_info(path), content)
                written.append(path)

            pulled = pull(state.document, open_file, put, order.have, changes, lambda share, _: progress(share))
            head = _hash_at(project_id, order.seq)
            folder = FolderState(project=str(project_id), seq=order.seq, hash=head, files=pulled.files)
            archive.writestr(member_info(STATE_PATH), folder.encoded())
            archive.writestr(member_info(IGNORE_PATH), IGNORE_ALL)
        default_storage.save(export_path(job.id), File(file))
    return PullResult(f"{file_name(order.name)}.zip", order.seq, head, len(written), pulled.notes)


def push_folder(job: Job) -> PushResult:
    order = msgspec.convert(job.arguments, PushOrder)
    with opened_bundle(upload_path(order.upload)) as sent:
        return until_fresh(partial(_attempt, job.subject, order, sent, Progress(job)))


def _hash_at(project_id: UUID, seq: int) -> str:
    return (log.hash_at(project_id, seq) or NO_HASH).hex()


def _changes_since(project_id: UUID, have: FolderState | None, seq: int) -> Iterator[Change] | None:
    """None if the folder's last pull is not of this log, as after the server was restored from a backup."""
    if have is None or have.seq is None or not abs(have.seq - seq) <= _MOST_EVENTS or have.seq < 0:
        return None
    if have.hash != _hash_at(project_id, have.seq) or (have.seq and have.hash == NO_HASH.hex()):
        return None
    return (change for one in log.events(project_id, *sorted((have.seq, seq))) for change in one.event.changes)


def _attempt(project_id: UUID, order: PushOrder, sent: Sent, progress: Progress) -> PushResult:
    head = access_to(order.caller, project_id).project.seq
    # A run that died after its commit left no report. Merging the files as it did, with its ids, gives that again.
    seq = found if isinstance(found := log.answered(project_id, [order.upload]).get(order.upload), int) else None
    if seq is None:
        as_editor(project_id, order.caller)
    ids = random.Random(order.upload.int)
    stores = Stores(
        open_file,
        partial(image_size, project_id),
        lambda at: state_at(project_id, min(max(at, 0), head)).document,
        order.caller.author.actor_id,
        str(project_id),
    )
    with reading(project_id, head if seq is None else seq - 1) as state:
        pushed = prepare_push(
            state.document,
            Upload(sent, settings.LIMITS),
            stores,
            order.deleted,
            order.on_conflict,
            lambda share, _: progress(share * _MERGED),
            lambda: str(UUID(int=ids.getrandbits(128), version=4)),
        )
    applied = pushed.command is not None and not order.dry_run
    if pushed.command is not None and applied and seq is None:
        refuse_past_quota(project_id, pushed.images, pushed.command.adding)
        store_images(project_id, pushed.images)
        pushed.command.id = order.upload
        request = Request(pushed.command, order.upload.hex, order.caller.author)
        [answer], _ = commit_until_known(
            project_id, Submission(order.upload, request, as_editor(project_id, order.caller))
        )
        if isinstance(answer, Refusal):
            raise answer
        seq = answer.seq
    report = (pushed.changes, pushed.conflicts, pushed.conflict_count, pushed.notes)
    return PushResult(applied, pushed.command is None, seq, *report, pushed.entries if applied else {})
