"""A project in memory, for build scripts and tests: the same commands, events and undo as on a server."""

import hashlib
import uuid
from collections.abc import Callable
from datetime import UTC, datetime
from typing import Any, NamedTuple

from editor.commands import Command
from editor.commands.decide import Author, Request, decide
from editor.commands.reading import as_command, digest
from editor.geometry.matrix import Point
from editor.history.edit import Context
from editor.history.past import MemoryPast
from editor.history.state import State
from editor.model.document import Document
from editor.model.events import Event, Skip
from editor.model.limits import Limits
from editor.model.records import Id
from editor.scene.draw_order import draw_order
from editor.scene.objects import SceneObject, find, flatten
from editor.scene.picking import pick


class Result(NamedTuple):
    seq: int | None
    """None if nothing changed."""
    created: list[Id]
    skipped: list[Skip]


class Project:
    def __init__(self, limits: Limits | None = None, random_id: Callable[[], Id] = lambda: str(uuid.uuid4())) -> None:
        self.state = State()
        self.files: dict[str, bytes] = {}
        self._sizes: dict[str, tuple[int, int]] = {}
        self._past = MemoryPast()
        self._context = Context(self._past, self._sizes.get, limits or Limits(), random_id)

    @property
    def document(self) -> Document:
        return self.state.document

    @property
    def events(self) -> list[Event]:
        return list(self._past.events.values())

    def add_image(self, content: bytes, width: int, height: int) -> str:
        """Make an image known, and give the id that a texture's `file` takes."""
        file = hashlib.sha256(content).hexdigest()
        self.files[file], self._sizes[file] = content, (width, height)
        return file

    def run(self, command: Command | dict[str, Any], actor: str = "script") -> Result:
        """Carry out a command, given as an object or as its JSON. Raises `Refusal`. Each actor has their own undo."""
        checked = as_command(command)
        checked.id = checked.id or uuid.UUID(self._context.random_id())
        event = decide(
            self.state, Request(checked, digest(checked), Author(actor, actor)), self._context, datetime.now(UTC)
        )
        if event is None:
            return Result(None, [], [])
        self.state.advance(event)
        self._past.add(event)
        return Result(event.seq, event.created, event.skipped)

    def create(self, command: Command | dict[str, Any], actor: str = "script") -> Id:
        """Run a command that creates something, and give the id of the main thing."""
        return self.run(command, actor).created[0]

    def object(self, object_id: Id) -> SceneObject:
        return find(self.document, object_id)

    def objects(self, scene: Id) -> list[SceneObject]:
        """All that a scene or container shows, in tree order."""
        return flatten(self.document, scene)

    def draw_order(self, scene: Id) -> list[SceneObject]:
        return draw_order(self.document, scene)

    def pick(self, scene: Id, point: Point) -> SceneObject | None:
        """The frontmost unlocked object under a point of the Scene tab."""
        return pick(self.draw_order(scene), point)
