"""Routes for starting the culling and sort benchmarks, and for their results."""

from datetime import datetime
from typing import Any, Literal
from uuid import UUID

import msgspec
from django.http import HttpRequest, HttpResponse
from msgspec import Struct
from ninja import Router

from editor.model.refusals import Refusal, with_article
from projects.api.indexing import name_of
from projects.api.shapes import answer, body, route
from projects.api.signing_in import access_of
from projects.jobs import benchmarks
from projects.jobs.models import Benchmark, Job
from projects.live.statuses import Problem
from projects.store.cache import reading
from projects.teams.access import parse_id
from projects.teams.models import Project, Role
from rendering.benchmarks.plans import Plan
from rendering.benchmarks.results import Result

router = Router(tags=["benchmarks"])


class NewBenchmark(Struct, forbid_unknown_fields=True):
    plan: Plan
    scene: str | None = None
    """Without one, the world is generated."""


class BenchmarkSummary(Struct):
    id: UUID
    status: Literal["queued", "running", "done", "failed", "cancelled"]
    progress: float
    """From 0 to 1."""
    plan: Plan
    scene: UUID | None
    scene_name: str | None
    """As it was then."""
    seq: int
    actor: str
    actor_id: UUID
    created_at: datetime
    waits_for: benchmarks.Obstacle | None
    """Why it is still queued: another benchmark is running, or no worker has taken it."""
    machine: str | None
    """The worker's, once it is done."""
    error: Problem | None
    """Why it failed."""


class BenchmarkInfo(BenchmarkSummary):
    result: Result | None


class BenchmarkList(Struct):
    benchmarks: list[BenchmarkSummary]
    """The latest first."""


@route(router, "GET", "/projects/{project}/benchmarks", gives=BenchmarkList)
def list_benchmarks(request: HttpRequest, project: str) -> HttpResponse:
    row = access_of(request, project).project
    jobs = benchmarks.follow(project=row)
    listed = [_fields(row, benchmark, jobs) for benchmark in row.benchmarks.order_by("-created_at")]
    return answer(BenchmarkList(msgspec.convert(listed, list[BenchmarkSummary])))


@route(router, "POST", "/projects/{project}/benchmarks", takes=NewBenchmark, gives=BenchmarkInfo, status=202)
def start_benchmark(request: HttpRequest, project: str) -> HttpResponse:
    """Have a worker measure culling or sorting, on a generated world or on a scene as it is now."""
    access = access_of(request, project, Role.EDITOR)
    row, asked = access.project, body(request, NewBenchmark)
    scene = None if asked.scene is None else str(parse_id(asked.scene, "scene"))
    seq, name = row.seq, ""
    if scene is not None:
        with reading(row.id, row.seq, or_later=True) as state:
            seq, record = state.seq, state.document[scene]
        name = record.name
        if (record.type, record.kind) != ("asset", "scene"):
            raise Refusal("wrong_kind", f"{name} is {with_article(record.kind)}, not a scene")
    started = benchmarks.start(access, benchmarks.BenchmarkOrder(asked.plan, scene, seq), name)
    return answer(_info(row, started.id), 202)


@route(router, "GET", "/projects/{project}/benchmarks/{benchmark}", gives=BenchmarkInfo)
def get_benchmark(request: HttpRequest, project: str, benchmark: str) -> HttpResponse:
    return answer(_info(access_of(request, project).project, parse_id(benchmark, "benchmark")))


@route(router, "POST", "/projects/{project}/benchmarks/{benchmark}/cancel", gives=BenchmarkInfo)
def cancel_benchmark(request: HttpRequest, project: str, benchmark: str) -> HttpResponse:
    """One that has ended stays as it is."""
    row = access_of(request, project, Role.EDITOR).project
    benchmarks.cancel(found := benchmarks.find(row.id, benchmark))
    return answer(_info(row, found.id))


@route(router, "DELETE", "/projects/{project}/benchmarks/{benchmark}", status=204)
def delete_benchmark(request: HttpRequest, project: str, benchmark: str) -> HttpResponse:
    """For the editor who started it, and for owners. One that is under way stops."""
    access = access_of(request, project, Role.EDITOR)
    benchmarks.delete(access, benchmarks.find(access.project.id, benchmark))
    return answer()


def _info(project: Project, benchmark_id: UUID) -> BenchmarkInfo:
    jobs = benchmarks.follow(project=project, id=benchmark_id)
    return msgspec.convert(_fields(project, benchmarks.find(project.id, benchmark_id), jobs), BenchmarkInfo)


def _fields(project: Project, benchmark: Benchmark, jobs: dict[UUID, Job]) -> dict[str, Any]:
    ending, job = benchmark.ending, jobs.get(benchmark.id)
    status = ending or ("running" if job and job.state != Job.State.QUEUED else "queued")
    result = benchmark.outcome if ending == Benchmark.Ending.DONE else None
    return {
        "id": benchmark.id,
        "status": status,
        "progress": 1 if ending else job.progress if job else 0,
        "plan": benchmark.plan,
        "scene": benchmark.scene,
        "scene_name": None if benchmark.scene is None else benchmark.scene_name,
        "seq": benchmark.seq,
        "actor": name_of(project, str(benchmark.actor_id)),
        "actor_id": benchmark.actor_id,
        "created_at": benchmark.created_at,
        "error": benchmark.outcome if ending == Benchmark.Ending.FAILED else None,
        "waits_for": benchmarks.obstacle(benchmark) if status == "queued" else None,
        "machine": result["machine"] if result else None,
        "result": result,
    }
