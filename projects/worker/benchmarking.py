"""Measuring for a benchmark, in a worker's child process."""

import msgspec
from django.conf import settings

from editor.model.refusals import Refusal
from projects.jobs.benchmarks import BenchmarkOrder
from projects.jobs.models import Job
from projects.jobs.outcomes import Progress
from projects.store.snapshots import state_at
from rendering.benchmarks.results import Result, WorkNotDone
from rendering.benchmarks.running import measure
from rendering.benchmarks.worlds import world_of_scene


def run_benchmark(job: Job) -> Result:
    order = msgspec.convert(job.arguments, BenchmarkOrder)
    # The document goes past the cache, so that its memory is free again for the nodes.
    world = None if order.scene is None else world_of_scene(state_at(job.subject, order.seq).document, order.scene)
    try:
        return measure(order.plan, world, Progress(job), settings.LIMITS.benchmark_nodes)
    except WorkNotDone as error:
        raise Refusal("server_error", f"The benchmark failed its own check: {error}") from None
