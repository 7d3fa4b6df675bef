"""Diorama's own side of a load."""

import time
import uuid
from collections import Counter
from collections.abc import Sequence

import msgspec

from projects.cli.benchmarks.load.dialect import Edit, News
from projects.cli.benchmarks.report import WorkNotDone
from projects.cli.benchmarks.stage import Stage
from projects.jobs.models import Job
from projects.jobs.orders import UPKEEP
from projects.store import log
from projects.store.verify import verify

_UPKEEP_SECONDS = 60


class _Event(msgspec.Struct, gc=False):
    seq: int
    command_id: str


class _Frame(msgspec.Struct, gc=False):
    type: str
    events: list[_Event] = []
    message: str = ""


_decoder = msgspec.json.Decoder(_Frame)


class Diorama:
    def __init__(self, on: Stage, people: int) -> None:
        self._stage, self._start = on, _head(on)
        self._scene = str(uuid.uuid4())
        self._objects = [str(uuid.uuid4()) for _ in range(people)]
        self._sent: dict[str, Edit] = {}
        self._announced: dict[int, str] = {}

    def address(self, person: int) -> tuple[str, dict[str, str]]:
        headers = {"Authorization": f"Bearer {self._stage.tokens[person]}"}
        return f"{self._stage.socket_url}?after={self._start}", headers

    def greeting(self, person: int) -> list[str]:
        return []

    def edit(self, person: int, number: int, acknowledged: int) -> str:
        command_id, own = str(uuid.uuid4()), self._objects[person]
        self._sent[command_id] = person, number
        command: dict[str, object] = {"type": "move", "ids": [own], "dx": 1, "dy": 1}
        if number == 0:
            command = {"type": "place", "into": self._scene, "asset": None, "new_id": own}
        if number == person == 0:
            scene = {"type": "create_asset", "kind": "scene", "name": "Field", "new_id": self._scene}
            command = {"type": "batch", "commands": [scene, command]}
        return msgspec.json.encode({"type": "command", "command": {"id": command_id, **command}}).decode()

    def read(self, frame: bytes) -> News:
        said = _decoder.decode(frame)
        if said.type in ("refused", "done"):
            raise WorkNotDone(f"A command wrote no event. {said.message}")
        self._announced.update((event.seq, event.command_id) for event in said.events)
        edits = [self._sent[event.command_id] for event in said.events]
        return News(edits, Counter(person for person, _ in edits), said.type == "hello")

    def check(self, made: Sequence[int], heard: Sequence[Sequence[Edit]]) -> None:
        project, end = self._stage.project.id, _head(self._stage)
        stored = {logged.event.seq: logged.event.command_id for logged in log.events(project, self._start, end)}
        if len(stored) != sum(made) or stored != self._announced:
            raise WorkNotDone(f"{sum(made)} edits were acknowledged, and the log holds {len(stored)}, or others")
        order = [self._sent[command_id] for command_id in stored.values()]
        if any(edits != order for edits in heard):
            raise WorkNotDone("A client got the events in another order than the log's")


def await_upkeep(on: Stage) -> None:
    """Until the worker has done what follows a spell of editing, which must not slow the next turn."""
    end = time.monotonic() + _UPKEEP_SECONDS
    jobs = Job.objects.filter(project=on.project, kind=UPKEEP, state=Job.State.DONE)
    while not jobs.filter(arguments__seq=_head(on), arguments__paused=True).exists():
        if time.monotonic() > end:
            raise WorkNotDone("The worker did not write the snapshots and the index")
        time.sleep(0.1)


def verified(on: Stage) -> int:
    """How many events the log has."""
    verdict = verify(on.project.id)
    if verdict.problems:
        raise WorkNotDone(f"The log does not verify: {verdict.problems[0]}")
    return verdict.seq


def _head(on: Stage) -> int:
    head = log.head(on.project.id)
    assert head is not None
    return head.seq
