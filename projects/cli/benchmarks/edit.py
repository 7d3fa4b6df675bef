"""Durable edits a second, and the time from an edit to a teammate's socket, through a real server on loopback."""

from collections.abc import Callable
from functools import partial

import uvloop
from django.conf import settings
from django.db import connection

from projects.cli.benchmarks.load.clients import Delays, Party
from projects.cli.benchmarks.load.dialect import Dialect
from projects.cli.benchmarks.load.diorama import Diorama, verified
from projects.cli.benchmarks.report import Report, spread
from projects.cli.benchmarks.stage import stage

WRITERS = 16
CLIENTS = 50
EDITS_PER_SECOND = 2

Side = Callable[[int], Dialect]
"""Makes the dialect of a turn with so many people."""


def rate(side: Side, seconds: float) -> float:
    return uvloop.run(Party(side(WRITERS), WRITERS).flat_out(seconds))


def delays(side: Side, seconds: float, seed: int) -> Delays:
    return uvloop.run(Party(side(CLIENTS), CLIENTS).steadily(seconds, EDITS_PER_SECOND, seed))


def services() -> str:
    return f"One web process and a worker on {connection.display_name}{' and Redis' if settings.REDIS_URL else ''}"


def run(quick: bool) -> Report:
    runs, seconds = (1, 1) if quick else (5, 6)
    with stage(CLIENTS) as on:
        side = partial(Diorama, on)
        turns = [(rate(side, seconds), delays(side, seconds, seed)) for seed in range(runs)]
        events = verified(on)
    rates, steady = zip(*turns, strict=True)
    load = f"{CLIENTS} clients × {EDITS_PER_SECOND} edits a second"
    return Report(
        benchmark="edit",
        setup=f"{services()}; {runs} runs of {seconds} s for each load, by turns",
        checked=f"all {events:,} acknowledged edits are in a log that verifies; each client got each in order",
        rows=[
            spread(f"durable edits a second, {WRITERS} writers", rates),
            spread(f"edit to peer p50 in ms, {load}", [turn.p50 for turn in steady]),
            spread("edit to peer p99 in ms, the same", [turn.p99 for turn in steady]),
        ],
    )
