"""The route that has a worker play a scene into an animation."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from msgspec.structs import asdict
from ninja import Router

from editor.model.refusals import Refusal
from projects.api.job_shapes import RecordingJob, public_job
from projects.api.routes.scenes import moment
from projects.api.shapes import answer, optional_body, route
from projects.api.signing_in import access_of
from projects.jobs.models import Job
from projects.jobs.queue import request_download
from projects.jobs.recording_order import RecordingOrder
from projects.jobs.transfers import RECORDING
from projects.teams.access import parse_id
from rendering.take import Take

router = Router(tags=["recordings"])


class RecordingRequest(Take, frozen=True, kw_only=True, forbid_unknown_fields=True):
    at: int | None = None


@route(
    router,
    "POST",
    "/projects/{project}/scenes/{scene}/recordings",
    takes=RecordingRequest,
    gives=RecordingJob,
    status=202,
)
def start_recording(request: HttpRequest, project: str, scene: str) -> HttpResponse:
    """Play a scene with the given inputs, into an animation. Asking for the same again may give the same job."""
    row, asked = access_of(request, project).project, asdict(optional_body(request, RecordingRequest))
    seq, take = moment(row, asked.pop("at")), Take(**asked)
    take.refuse_unusable(settings.LIMITS.of_takes)
    order = RecordingOrder(str(parse_id(scene, "scene")), seq, take)
    unfinished = Job.objects.filter(project=row, kind=RECORDING, state__in=[Job.State.QUEUED, Job.State.RUNNING])
    if unfinished.count() >= (most := settings.LIMITS.recordings_waiting):
        raise Refusal("rate_limited", f"This project is at the limit of {most:,} unfinished recordings; wait for one")
    return answer(public_job(request_download(row.id, RECORDING, order)), 202)
