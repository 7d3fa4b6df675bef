"""A project with a long history, made by real commands."""

import random
import uuid
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from itertools import islice
from uuid import UUID

from django.db import transaction

from editor.commands import AnyCommand, CreateAsset, CreateLayer, Daub, Move, Paint, Place, Set, Undo
from editor.commands.decide import Author, Request, decide
from editor.commands.restore import Restore
from editor.history.edit import Context
from editor.history.past import MemoryPast
from editor.history.state import State
from editor.model.document import Document
from editor.model.events import NO_HASH, chain_hash, encode_event
from projects.history import index
from projects.store import log, snapshots

SIDE = 64
END = datetime(2025, 1, 1, tzinfo=UTC)
SPAN = timedelta(days=365)

_AT_ONCE = 1000


def _id(number: int) -> UUID:
    return UUID(int=number, version=4)


SCENES = [str(_id(100 + number)) for number in range(4)]
OBJECTS = [str(_id(1000 + number)) for number in range(1000)]
SPRITE, TILEMAP, LAYER = (str(_id(number)) for number in range(3))


def write_log(project_id: UUID, actor_ids: list[str], length: int) -> Document:
    """A year of edits in runs, of which the last restores the start. So any length ends in the same document.

    The last actor only paints, and nobody else does, so some common filters never meet.
    """
    state, past, previous = State(), MemoryPast(log.StoredPast(project_id)), NO_HASH
    context = Context(past, lambda file: None)
    steps = _steps(state, actor_ids, length)
    while state.seq < length:
        rows = []
        for actor_id, command in islice(steps, _AT_ONCE):
            command.id = uuid.uuid4()
            request = Request(command, command.id.hex, Author(actor_id, actor_id))
            if event := decide(state, request, context, END - SPAN * (1 - state.seq / length)):
                state.advance(event)
                past.add(event)
                previous = chain_hash(previous, body := encode_event(event))
                rows.append((command.id, log.Row(event.seq, previous, body)))
        with transaction.atomic():
            log.append(project_id, rows)
        past.events.clear()
    snapshots.catch_up(project_id, length)
    index.catch_up(project_id, length)
    return state.document


def _steps(state: State, actor_ids: list[str], length: int) -> Iterator[tuple[str, AnyCommand | Restore]]:
    rng = random.Random(0)
    yield from ((actor_ids[0], command) for command in _setup())
    start = state.document.copy()
    while True:
        actor_id = rng.choice(actor_ids)
        for step in range(rng.randint(1, 20)):
            if state.seq == length - 1:
                yield actor_ids[0], Restore(start, "the start")
                return
            yield actor_id, Undo() if step % 10 == 9 else _edit(rng, painting=actor_id == actor_ids[-1])


def _setup() -> Iterator[AnyCommand]:
    yield from (CreateAsset("scene", "Field", new_id=UUID(scene)) for scene in SCENES)
    yield CreateAsset("sprite", "Crate", new_id=UUID(SPRITE))
    yield CreateAsset("tilemap", "Ground", new_id=UUID(TILEMAP))
    yield CreateLayer(TILEMAP, "Floor", new_id=UUID(LAYER))
    yield Paint(LAYER, [Daub([(x, y) for x in range(SIDE) for y in range(SIDE)], value=1)])
    yield Place(SCENES[0], TILEMAP, new_id=_id(13))
    for number, new_id in enumerate(OBJECTS):
        yield Place(SCENES[number % len(SCENES)], SPRITE, props={"x": number}, new_id=UUID(new_id))


def _edit(rng: random.Random, *, painting: bool) -> AnyCommand:
    if painting:
        x, y = rng.randrange(SIDE - 3), rng.randrange(SIDE)
        return Paint(LAYER, [Daub([(x + step, y) for step in range(4)], value=rng.randint(1, 9))])
    # One object gets a twentieth of all edits.
    target = OBJECTS[0] if rng.random() < 0.05 else rng.choice(OBJECTS)
    if rng.random() < 0.7:
        return Move([target], rng.randint(1, 9), rng.randint(-9, 9))
    return Set([target], {"opacity": rng.randrange(100) / 100})
