"""A worker's preview jobs, run in this process on a project that somebody else edits."""

import io
import time
import uuid
from typing import NamedTuple
from uuid import UUID

import msgspec
from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from django.db import transaction

from editor.model.events import NO_HASH, chain_hash, encode_event
from editor.model.records import Id
from editor.project import Project
from projects.cli.benchmarks.report import WorkNotDone
from projects.jobs.models import Job
from projects.jobs.orders import PREVIEW, PreviewOrder, picture_path
from projects.store import log
from projects.store.files import release_files, store_image
from projects.store.models import Upload
from projects.worker.tasks import run_job
from rendering.raster import png_of
from rendering.shot import DRAWING_VERSION, shoot
from rendering.textures import Textures
from rendering.view import Framing


class Timed(NamedTuple):
    png: bytes
    milliseconds: float


class WarmWorker:
    """Edit `project`. The worker has a document of its own, and learns of each edit only from the stored log."""

    def __init__(self, project_id: UUID) -> None:
        self.project = Project()
        self._project_id = project_id
        self._seq, self._hash = 0, NO_HASH
        self._stored: set[str] = set()
        self._textures = Textures(lambda file: io.BytesIO(self.project.files[file]))

    def preview(self, scene: Id, framing: Framing) -> Timed:
        """Times the Celery task, from taking the job's row to recording its result. No picture is kept for the next."""
        self.store()
        order = msgspec.to_builtins(PreviewOrder(scene, self._seq, framing, DRAWING_VERSION))
        job = Job.objects.create(project_id=self._project_id, kind=PREVIEW, key=uuid.uuid4().hex, arguments=order)
        start = time.perf_counter()
        run_job(str(job.id))
        milliseconds = (time.perf_counter() - start) * 1000
        job.refresh_from_db()
        if job.state != Job.State.DONE or job.result is None:
            raise WorkNotDone(f"A preview ended in {job.result}")
        path = picture_path(self._project_id, job.result["picture"])
        with default_storage.open(path) as file:
            png = file.read()
        default_storage.delete(path)
        return Timed(png, milliseconds)

    def brute_force(self, scene: Id, framing: Framing) -> Timed:
        """The picture from every object of the editor's own document, with no index."""
        start = time.perf_counter()
        png = b"".join(png_of(shoot(self.project.document, scene, framing), self._textures))
        return Timed(png, (time.perf_counter() - start) * 1000)

    def close(self) -> None:
        """Removes its images, unless another project has the same."""
        Upload.objects.filter(project_id=self._project_id).delete()
        release_files(self._stored)

    def store(self) -> None:
        """Put the new images and events in the database."""
        for file in self.project.files.keys() - self._stored:
            self._stored.add(store_image(self._project_id, ContentFile(self.project.files[file], file)).sha256)
        for event in self.project.events[self._seq :]:
            self._seq, self._hash = event.seq, chain_hash(self._hash, body := encode_event(event))
            with transaction.atomic():
                log.append(self._project_id, [(UUID(event.command_id), log.Row(self._seq, self._hash, body))])
