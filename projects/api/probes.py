"""The routes that machines ask: whether the server lives, whether it is ready, and its metrics."""

import asyncio
from collections.abc import Iterator
from dataclasses import dataclass

from django.conf import settings
from django.db import Error
from django.db.models import Count, Min
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.crypto import constant_time_compare
from django.views.decorators.http import require_safe
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, generate_latest
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.registry import Collector

from editor.model.refusals import Refusal
from projects.api.errors import refused
from projects.api.shapes import answer
from projects.jobs.models import Job
from projects.live.statuses import database_away
from projects.monitoring.draining import is_draining
from projects.monitoring.metrics import counted
from projects.store.sql import query
from projects.store.threads import probing


@require_safe
async def alive(request: HttpRequest) -> HttpResponse:
    """It asks no service, since starting this process again would not bring one back."""
    return answer({"status": "alive"})


@require_safe
async def ready(request: HttpRequest) -> HttpResponse:
    """Editing goes on without Redis, the workers or the file store, so they do not count."""
    if is_draining():
        return refused(Refusal("unavailable", "This server is shutting down"))
    try:
        await probing(lambda: query("SELECT 1", []))
    except Error:
        return refused(database_away())
    return answer({"status": "ready"})


@require_safe
async def metrics(request: HttpRequest) -> HttpResponse:
    if settings.METRICS_TOKEN is None:
        return refused(Refusal("not_found", "Metrics are off. Set DIORAMA_METRICS_TOKEN to turn them on."))
    if not constant_time_compare(request.headers.get("Authorization", ""), f"Bearer {settings.METRICS_TOKEN}"):
        return refused(Refusal("not_signed_in", "Send DIORAMA_METRICS_TOKEN as a bearer token"))
    up = GaugeMetricFamily("diorama_service_up", "Whether it answers this process", labels=["service"])
    try:
        jobs = await probing(lambda: list(_jobs()))
    except Error:
        jobs = []
    up.add_metric(["database"], bool(jobs))
    if settings.REDIS_URL:
        up.add_metric(["redis"], await asyncio.to_thread(_redis_answers, settings.REDIS_URL))
    text = await asyncio.to_thread(lambda: generate_latest(counted()) + generate_latest(_Found([*jobs, up])))
    return HttpResponse(text, content_type=CONTENT_TYPE_PLAIN_0_0_4)


@dataclass
class _Found(Collector):
    metrics: list[GaugeMetricFamily]

    def collect(self) -> list[GaugeMetricFamily]:
        return self.metrics


def _jobs() -> Iterator[GaugeMetricFamily]:
    """Workers have no port, and show in the rows of their jobs."""
    groups = list(Job.objects.values_list("kind", "state").annotate(Count("id"), Min("asked_at")))
    jobs = GaugeMetricFamily("diorama_jobs", "Jobs of about the last day", labels=["kind", "state"])
    for kind, state, count, _ in groups:
        jobs.add_metric([kind, state], count)
    yield jobs
    now = timezone.now()
    oldest = min((asked_at for _, state, _, asked_at in groups if state == Job.State.QUEUED), default=now)
    yield GaugeMetricFamily(
        "diorama_job_wait_seconds", "The age of the oldest queued job", (now - oldest).total_seconds()
    )


def _redis_answers(url: str) -> bool:
    import redis  # Which a server without one need not load.

    try:
        with redis.Redis.from_url(url, socket_connect_timeout=1, socket_timeout=1, retry=None) as client:
            return bool(client.ping())
    except redis.RedisError:
        return False
