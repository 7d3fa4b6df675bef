"""Exporting a scene as a zip, in a worker."""

from pathlib import PurePosixPath
from tempfile import TemporaryFile

import msgspec
from django.core.files import File
from django.core.files.storage import default_storage

from editor.formats.exporting import export_scene
from editor.formats.zipping import write_zip
from projects.jobs.models import Job
from projects.jobs.transfers import ExportOrder, ExportResult, export_path
from projects.store.cache import document_at
from projects.store.files import open_file


def export_level(job: Job) -> ExportResult:
    order = msgspec.convert(job.arguments, ExportOrder)
    document = document_at(job.subject, order.seq)
    exported = export_scene(document, order.scene, order.format, _read_image, embed=order.embed)
    with TemporaryFile() as file:
        write_zip(exported.files, file)
        default_storage.save(export_path(job.id), File(file))
    return ExportResult(f"{PurePosixPath(exported.main).stem}.zip", exported.main, exported.notes)


def _read_image(sha256: str) -> bytes:
    with open_file(sha256) as file:
        return file.read()
