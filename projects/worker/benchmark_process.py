"""The program that does one benchmark for a worker. A plan can ask for much memory, so it has a cap."""

import django
from django.conf import settings

from projects.worker.transfer_process import hold_back, serve


def main() -> None:
    django.setup()
    # These import models, so Django is set up first.
    from projects.jobs.queue import BENCHMARK
    from projects.worker.benchmarking import run_benchmark

    hold_back(settings.LIMITS.benchmark_memory_bytes)
    serve({BENCHMARK: run_benchmark})


if __name__ == "__main__":
    main()
