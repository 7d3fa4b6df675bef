"""Editing together, beside ShareDB and Hocuspocus. The clients are those of `diorama bench edit`, for all three."""

from collections import defaultdict
from functools import partial
from typing import Any

from peers.editing.hocuspocus import hocuspocus
from peers.editing.node import install, node_version, version
from peers.editing.sharedb import sharedb
from projects.cli.benchmarks import edit
from projects.cli.benchmarks.load.diorama import Diorama, await_upkeep, verified
from projects.cli.benchmarks.report import Report, spread
from projects.cli.benchmarks.stage import stage


def flat_out(side: edit.Side, seconds: float, seed: int) -> dict[str, float]:
    return {f"edits a second, {edit.WRITERS} writers": edit.rate(side, seconds)}


def steady(side: edit.Side, seconds: float, seed: int) -> dict[str, float]:
    delays = edit.delays(side, seconds, seed)
    load = f"{edit.CLIENTS} clients × {edit.EDITS_PER_SECOND} edits a second"
    return {f"edit to peer p50 in ms, {load}": delays.p50, "edit to peer p99 in ms, the same": delays.p99}


def run(quick: bool) -> Report:
    runs, seconds = (1, 1) if quick else (7, 3)
    long_runs, long_seconds = (1, 1) if quick else (3, 45)  # In which Diorama's worker comes round twice.
    install()
    figures: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    with stage(edit.CLIENTS) as on, sharedb() as durable_peer, hocuspocus() as volatile_peer:
        sides: dict[str, edit.Side]
        sides = {"Diorama": partial(Diorama, on), "ShareDB": durable_peer, "Hocuspocus": volatile_peer}
        for side in sides.values():  # Node compiles what is hot, and pools open their connections.
            edit.rate(side, seconds / 2)
        for load in (flat_out, steady):
            for seed in range(runs):
                for name, side in sides.items():
                    await_upkeep(on)
                    for measure, figure in load(side, seconds, seed).items():
                        figures[measure][name].append(figure)
        for _ in range(long_runs):
            for name in ("Diorama", "ShareDB"):
                await_upkeep(on)
                figures[f"edits a second, kept up for {long_seconds} s"][name].append(
                    edit.rate(sides[name], long_seconds)
                )
        verified(on)
    return Report(
        benchmark="editing",
        setup=f"Diorama: {edit.services().replace('One', 'one')}, with fsync. ShareDB {version('sharedb')} on the same "
        f"database, and Hocuspocus {version('@hocuspocus/server')} in memory, on Node {node_version()}. "
        f"{runs} runs of {seconds} s for each load and side, and {long_runs} long ones, by turns",
        checked="on each side, every client got every edit once, and the server holds just those that it acknowledged",
        rows=[row for measure, by_side in figures.items() for row in _rows(measure, by_side)],
    )


def _rows(measure: str, by_side: dict[str, list[float]]) -> list[dict[str, Any]]:
    """A ratio is between the turns of one run."""
    (_, ours), *peers = by_side.items()
    rows = [spread(f"{measure}: {name}", figures) for name, figures in by_side.items()]
    for name, theirs in peers:
        ratios = [one / other for one, other in zip(ours, theirs, strict=True)]
        rows.append(spread(f"  Diorama against {name}", ratios, digits=2))
    return rows
