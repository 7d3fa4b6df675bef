"""The Prometheus metrics that a web process counts. The processes of one `serve` add theirs up through a folder."""

import os
from pathlib import Path

from prometheus_client import REGISTRY, CollectorRegistry, Counter, Gauge, Histogram, multiprocess

SHARED_FOLDER = "PROMETHEUS_MULTIPROC_DIR"

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5, 30)

COMMANDS = Counter("diorama_commands", "Commands that have had their turn, by their answer", ["answer"])
COMMIT_SECONDS = Histogram("diorama_commit_seconds", "Deciding and storing one batch of commands", buckets=_SECONDS)
STALLED = Gauge("diorama_stalled_projects", "Projects whose edits wait for the database", multiprocess_mode="livesum")
ROOMS = Gauge("diorama_open_projects", "Projects that have been in use lately", multiprocess_mode="livesum")
SOCKETS = Gauge("diorama_sockets", "Open sockets, those of players included", multiprocess_mode="livesum")
SLOW_CLIENTS = Counter("diorama_slow_clients", "Sockets that were dropped for falling behind")
REQUESTS = Counter("diorama_http_requests", "HTTP requests", ["method", "route", "status"])
REQUEST_SECONDS = Histogram("diorama_http_request_seconds", "Until an answer starts", ["route"], buckets=_SECONDS)


def counted() -> CollectorRegistry:
    if not (folder := os.environ.get(SHARED_FOLDER)):
        return REGISTRY
    for pid in {int(file.stem.rpartition("_")[2]) for file in Path(folder).glob("gauge_live*.db")}:
        try:
            os.kill(pid, 0)
        except ProcessLookupError:
            multiprocess.mark_process_dead(pid)  # type: ignore[no-untyped-call]
    registry = CollectorRegistry()
    multiprocess.MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    return registry
