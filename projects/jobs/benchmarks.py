"""Starting, ending and deleting a project's benchmarks. Until one has ended, a job of the same id does its work."""

from typing import Any, Literal
from uuid import UUID

import msgspec
from django.conf import settings
from django.db import transaction
from django.utils import timezone
from msgspec import Struct

from editor.model.records import Id
from editor.model.refusals import Refusal
from projects.jobs.models import Benchmark, Job
from projects.jobs.orders import KEPT_FOR
from projects.jobs.queue import BENCHMARK, SILENCE, revive_if_lost, send
from projects.teams.access import Access, holding, no_such, parse_id
from projects.teams.models import Role
from rendering.benchmarks.plans import Plan, refuse_too_many

Obstacle = Literal["benchmark", "worker"]


class BenchmarkOrder(Struct, frozen=True):
    plan: Plan
    scene: Id | None
    """None for a generated world."""
    seq: int


def start(access: Access, order: BenchmarkOrder, scene_name: str) -> Benchmark:
    row, limits, arguments = access.project, settings.LIMITS, msgspec.to_builtins(order)
    refuse_too_many(order.plan.sizes, limits.benchmark_nodes)
    follow(project=row)
    with holding(access, Role.EDITOR):
        if row.benchmarks.count() >= (most := limits.benchmarks):
            raise Refusal("too_large", f"This project is at the limit of {most:,} benchmarks; delete one first")
        if row.benchmarks.filter(ending="").count() >= (most := limits.benchmarks_waiting):
            message = f"This project is at the limit of {most:,} unfinished benchmarks; wait for one, or cancel it"
            raise Refusal("rate_limited", message)
        benchmark = row.benchmarks.create(**arguments, scene_name=scene_name, actor_id=access.caller.author.actor_id)
        job = Job.objects.create(
            id=benchmark.id, project=row, kind=BENCHMARK, key=benchmark.id.hex, arguments=arguments
        )
    send(job)
    return benchmark


def find(project_id: UUID, benchmark_id: UUID | str) -> Benchmark:
    found = Benchmark.objects.filter(project_id=project_id, id=parse_id(benchmark_id, "benchmark")).first()
    if found is None:
        raise no_such("benchmark")
    return found


def follow(**which: object) -> dict[UUID, Job]:
    """Keep what has come of these benchmarks, and send lost ones again. Gives the jobs of those that go on."""
    going = {}
    for benchmark_id, asked_at in Benchmark.objects.filter(ending="", **which).values_list("id", "created_at"):
        job = Job.objects.filter(id=benchmark_id).first()
        waited = timezone.now() - asked_at
        if job is None or (job.state == Job.State.QUEUED and waited > KEPT_FOR):
            unserved = "No worker took this within a day. Is one running that serves benchmarks?"
            message = unserved if job else "The server was restored from a backup before this had ended"
            _end(benchmark_id, Benchmark.Ending.FAILED, {"code": "unavailable", "message": message})
        elif job.finished:
            _end(benchmark_id, Benchmark.Ending(job.state), job.result)
        else:
            # Ever more seldom while it waits, or messages would pile up where no worker takes benchmarks.
            if job.state == Job.State.RUNNING or timezone.now() - job.touched_at > waited / 4:
                revive_if_lost(job)
            going[benchmark_id] = job
    return going


def obstacle(benchmark: Benchmark) -> Obstacle | None:
    """For one that is queued. None while a worker may be just about to take it."""
    now = timezone.now()
    if Job.objects.filter(kind=BENCHMARK, state=Job.State.RUNNING, touched_at__gt=now - SILENCE).exists():
        return "benchmark"
    return "worker" if now - benchmark.created_at > SILENCE else None


def cancel(benchmark: Benchmark) -> None:
    """One that has ended stays as it is."""
    follow(id=benchmark.id)
    _end(benchmark.id, Benchmark.Ending.CANCELLED, None)


def delete(access: Access, benchmark: Benchmark) -> None:
    if access.role != Role.OWNER and str(benchmark.actor_id) != access.caller.author.actor_id:
        raise Refusal("forbidden", "Only an owner can delete other people's benchmarks")
    with transaction.atomic():
        Benchmark.objects.filter(id=benchmark.id).delete()
        Job.objects.filter(id=benchmark.id).delete()


def _end(benchmark_id: UUID, ending: Benchmark.Ending, outcome: Any) -> None:
    """The first ending counts. A worker stops when it sees that the job is gone."""
    with transaction.atomic():
        Benchmark.objects.filter(id=benchmark_id, ending="").update(ending=ending, outcome=outcome)
        Job.objects.filter(id=benchmark_id).delete()
