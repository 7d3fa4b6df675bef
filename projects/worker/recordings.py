"""Recording a run of a scene, in a worker."""

from tempfile import TemporaryFile

import msgspec
from django.conf import settings
from django.core.files import File
from django.core.files.storage import default_storage

from editor.formats.output import file_name
from editor.runtime import PlayLimits, Stopped
from projects.jobs.models import Job
from projects.jobs.outcomes import Failure, Progress
from projects.jobs.recording_order import RecordingOrder
from projects.jobs.transfers import RecordingProblem, RecordingResult, recording_path
from projects.store.cache import document_at
from projects.store.files import open_file
from rendering.recording import record
from rendering.textures import Textures

_textures = Textures(open_file, budget=256 * 2**20)


def record_run(job: Job) -> RecordingResult:
    order, limits = msgspec.convert(job.arguments, RecordingOrder), settings.LIMITS
    document, take = document_at(job.subject, order.seq), order.take
    bounds = limits.of_takes, PlayLimits(limits.play_steps, limits.play_spawned)
    with TemporaryFile() as file:
        try:
            recorded = record(document, order.scene, take, _textures, file, *bounds, Progress(job))
        except Stopped as stopped:
            raise Failure(RecordingProblem("stopped", stopped.message, stopped.behavior, stopped.node)) from None
        size = file.tell()
        default_storage.save(recording_path(job.id), File(file))
    name = f"{file_name(document[order.scene].name)}.{take.format}"
    return RecordingResult(name, take.format, *recorded, size, order.seq)
