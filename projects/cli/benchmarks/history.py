"""Questions about the past of a short and of a long log that end in the same document, through a real server."""

import random
import statistics
from collections import defaultdict
from collections.abc import Callable
from typing import Any, NamedTuple

from django.db import connection

from editor.history.diff import diff
from projects.cli.benchmarks.asker import Asker
from projects.cli.benchmarks.long_log import END, LAYER, OBJECTS, SCENES, SIDE, SPAN, write_log
from projects.cli.benchmarks.report import Report, WorkNotDone
from projects.cli.benchmarks.stage import server, team
from projects.cli.benchmarks.streaming import memory_rows

PEOPLE = 6


class _Question(NamedTuple):
    name: str
    ask: Callable[[Asker, random.Random], Any]
    """Gives whether the answer is as it must be. Its last request is the one that is timed."""


def run(quick: bool) -> Report:
    lengths, rounds, repeats = ((1200, 2400), 1, 1) if quick else ((10_000, 1_000_000), 7, 7)
    times: dict[str, dict[int, list[float]]] = defaultdict(lambda: defaultdict(list))
    with team(PEOPLE, projects=3) as (projects, tokens):
        actor_ids = [str(one) for one in projects[0].members.order_by("id").values_list("user__actor_id", flat=True)]
        short, long = (
            write_log(project.id, actor_ids, length) for project, length in zip(projects, lengths, strict=False)
        )
        if diff(short, long):
            raise WorkNotDone("The two logs end in different documents")
        _settle()
        memory = memory_rows(tokens[0], list(zip(projects, lengths, strict=False)))
        for number in range(rounds):
            # A new server each round, so that opening finds nothing in memory. The empty project warms it up.
            with server() as (port, _):
                Asker(port, tokens[0], projects[2], 0).get("document")
                askers = [Asker(port, tokens[0], *pair) for pair in zip(projects, lengths, strict=False)]
                for turn, (name, ask) in enumerate([_OPEN, *_questions(actor_ids) * repeats]):
                    for asker in askers if (number + turn) % 2 else reversed(askers):
                        if not ask(asker, random.Random(f"{number} {turn}")):
                            raise WorkNotDone(f"A wrong answer for: {name}")
                        times[name][asker.length].append(asker.milliseconds)
    return Report(
        benchmark="history",
        setup=(
            f"Over HTTP on {connection.display_name}; {len(OBJECTS):,} objects and {SIDE**2:,} cells, edited by "
            f"{PEOPLE} people; medians in ms of {rounds} openings and {rounds * repeats} other requests, by turns; "
            "then the peak resident memory of a new server for each log"
        ),
        checked="both logs end in the same document, and each answer has the expected content",
        rows=[*(_row(name, by_length) for name, by_length in times.items()), *memory],
    )


def _settle() -> None:
    """As autovacuum would have done long ago, and would otherwise do during the measurement."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("VACUUM ANALYZE store_event, store_snapshot, history_summary, history_posting")


def _row(name: str, by_length: dict[int, list[float]]) -> dict[str, Any]:
    medians = {length: statistics.median(found) for length, found in sorted(by_length.items())}
    short, long = medians.values()
    figures = {f"{length:,}_events": round(median, 1) for length, median in medians.items()}
    return {"request": name, **figures, "ratio": round(long / short, 2), "slowest": round(max(by_length[max(medians)]))}


_OPEN = _Question("open", lambda asker, _: len(asker.get("document")["records"]) > len(OBJECTS))


def _questions(actor_ids: list[str]) -> list[_Question]:
    def page(name: str, filled: bool, filters: Callable[[Asker, random.Random], dict[str, Any]]) -> _Question:
        def ask(asker: Asker, rng: random.Random) -> bool:
            return bool(asker.get("timeline", **filters(asker, rng))["runs"]) == filled

        return _Question(f"timeline {name}", ask)

    def week(_: Asker, rng: random.Random) -> dict[str, Any]:
        since = END - SPAN * rng.uniform(0.1, 0.8)
        return {"since": since.isoformat(), "until": (since + SPAN / 52).isoformat()}

    mover, painter, busy = actor_ids[1], actor_ids[-1], OBJECTS[0]
    return [
        _Question("jump to a random moment", _jump),
        page("unfiltered", True, lambda *_: {}),
        page("folded", True, lambda *_: {"fold": True}),
        page("from a random event", True, lambda asker, rng: {"before": rng.randint(100, asker.length)}),
        page("by person", True, lambda *_: {"actor": mover}),
        page("by scene", True, lambda _, rng: {"scene": rng.choice(SCENES)}),
        page("by object", True, lambda _, rng: {"object": rng.choice(OBJECTS)}),
        page("by a kind that is rare", True, lambda *_: {"kind": "create"}),
        page("by time", True, week),
        page("by person, scene and kind", True, lambda *_: {"actor": mover, "scene": SCENES[0], "kind": "move"}),
        page("by common filters that never meet", False, lambda *_: {"actor": painter, "kind": "move", "fold": True}),
        _Question("blame of an object", lambda asker, rng: asker.get("blame", id=rng.choice(OBJECTS))["fields"]),
        _Question("blame of the busiest object", lambda asker, _: asker.get("blame", id=busy)["fields"]),
        _Question("blame of a cell", _blame_cell),
        _Question("undo", _undo),
    ]


def _jump(asker: Asker, rng: random.Random) -> bool:
    seq = rng.randint(len(OBJECTS) + 100, asker.length)
    return bool(asker.get("document", at=seq)["seq"] == seq)


def _blame_cell(asker: Asker, rng: random.Random) -> bool:
    return bool(asker.get(f"layers/{LAYER}/blame", x=rng.randrange(SIDE), y=rng.randrange(SIDE))["event"])


def _undo(asker: Asker, rng: random.Random) -> bool:
    moved = asker.run(type="move", ids=[rng.choice(OBJECTS)], dx=1, dy=1)["seq"]
    return bool(asker.run(type="undo") == {"seq": moved + 1, "created": [], "skipped": []})
