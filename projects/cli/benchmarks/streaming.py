"""The peak memory of a real server while it exports and verifies a short and a long log."""

import shutil
import time
from collections import defaultdict, deque
from collections.abc import Callable, Iterator, Sequence
from tempfile import TemporaryFile
from typing import Any

from django.core.files.storage import default_storage

from editor.formats.archive.reading import Archive
from projects.cli.benchmarks.asker import Asker
from projects.cli.benchmarks.processes import KNOWN, grandchildren, peak_megabytes
from projects.cli.benchmarks.report import WorkNotDone
from projects.cli.benchmarks.stage import server
from projects.jobs.transfers import export_path
from projects.teams.models import Project


def memory_rows(token: str, logs: Sequence[tuple[Project, int]]) -> list[dict[str, Any]]:
    """Empty except on Linux, whose kernel keeps each running process's peak."""
    if not KNOWN:
        return []
    found: dict[str, list[tuple[float, float]]] = defaultdict(list)
    for project, length in logs:
        with server() as (port, pid):
            for name, megabytes, seconds in _measures(Asker(port, token, project, length), pid):
                found[name].append((megabytes, seconds))
    few, many = (f"{length:,}_events" for _, length in logs)
    return [
        {
            "request": name,
            f"peak_MB_for_{few}": round(short, 1),
            f"peak_MB_for_{many}": round(long, 1),
            "ratio": round(long / short, 2),
            f"seconds_for_{many}": round(seconds, 1),
        }
        for name, ((short, _), (long, seconds)) in found.items()
    ]


def _measures(asker: Asker, web: int) -> Iterator[tuple[str, float, float]]:
    """A peak never falls, so each is also an upper bound for what its process did before."""
    head: str = asker.get("audit")["head_hash"]

    def measure(name: str, work: Callable[[], bool], process: Callable[[], int]) -> tuple[str, float, float]:
        start = time.perf_counter()
        if not work():
            raise WorkNotDone(f"A wrong answer for: {name}")
        return name, peak_megabytes(process()), time.perf_counter() - start

    def exports(path: str, headings: int) -> bool:
        [(count, last)] = deque(enumerate(asker.download(path), 1), maxlen=1)
        return count == asker.length + headings and head.encode() in last

    def archives() -> bool:
        job = asker.finish_job("archives")
        with TemporaryFile() as file:
            shutil.copyfileobj(asker.download(f"jobs/{job['id']}/file"), file)
            default_storage.delete(export_path(job["id"]))
            return Archive("The archive", file).head.hash == head

    def verifies() -> bool:
        result = asker.finish_job("verifications")["result"]
        return bool(result["sound"] and result["head_hash"] == head)

    yield measure("export as JSON Lines (web process)", lambda: exports("events.jsonl", 0), lambda: web)
    yield measure("export as CSV (web process)", lambda: exports("events.csv", 1), lambda: web)
    yield (packed := measure("archive (job's process)", archives, lambda: _job_process(web)))
    yield "archive (web process)", peak_megabytes(web), packed[2]
    yield measure("verification (job's process)", verifies, lambda: _job_process(web))


def _job_process(web: int) -> int:
    """The server's child is its worker, whose child does archives and verifications."""
    if len(found := grandchildren(web)) != 1:
        raise WorkNotDone("A job was not done by the server's own worker; stop any other on this database")
    return found[0]
