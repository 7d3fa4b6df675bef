"""The jobs that people start and follow, as the API shows them."""

from typing import Literal
from uuid import UUID

import msgspec
from msgspec import Struct

from projects.archives.verifying import Verification
from projects.jobs import transfers
from projects.jobs.models import Job
from projects.live.statuses import Problem


class _Job(Struct, tag_field="kind", kw_only=True):
    id: UUID
    status: Literal["queued", "running", "done", "failed"]
    progress: float
    """From 0 to 1."""
    error: Problem | None
    """Why it failed."""


class ImportJob(_Job, tag=transfers.IMPORT):
    result: transfers.ImportResult | None


class ExportJob(_Job, tag=transfers.EXPORT):
    result: transfers.ExportResult | None


class PullJob(_Job, tag=transfers.PULL):
    result: transfers.PullResult | None


class PushJob(_Job, tag=transfers.PUSH):
    result: transfers.PushResult | None
    """A job that finds conflicts is done, not failed."""


class ArchiveJob(_Job, tag=transfers.ARCHIVE):
    result: transfers.ArchiveResult | None


class UnarchiveJob(_Job, tag=transfers.UNARCHIVE):
    result: transfers.NewProject | None


class ForkJob(_Job, tag=transfers.FORK):
    result: transfers.NewProject | None


class VerifyJob(_Job, tag=transfers.VERIFY):
    result: Verification | None
    """A job that finds damage is done, not failed."""


class RecordingJob(_Job, tag=transfers.RECORDING, kw_only=True):
    error: transfers.RecordingProblem | None  # type: ignore[assignment]
    result: transfers.RecordingResult | None


AnyJob = ImportJob | ExportJob | PullJob | PushJob | ArchiveJob | UnarchiveJob | ForkJob | VerifyJob | RecordingJob


def public_job(job: Job) -> AnyJob:
    fields = {"id": job.id, "kind": job.kind, "status": str(job.state), "progress": job.progress}
    ending = {"result": None, "error": None} | {"error" if job.state == Job.State.FAILED else "result": job.result}
    public: AnyJob = msgspec.convert(fields | ending, AnyJob)
    return public
