"""A project in memory, for build scripts and tests: the same commands, events and undo as on a server."""

import hashlib
import io
import uuid
from collections.abc import Callable, Collection
from datetime import UTC, datetime
from pathlib import Path
from typing import IO, Any, NamedTuple

from editor.commands import Command
from editor.commands.decide import Author, Request, decide
from editor.commands.reading import as_command, digest
from editor.commands.restore import Restore
from editor.formats.disk import OnDisk
from editor.formats.exporting import Exported, Format, export_scene
from editor.formats.files import Files
from editor.formats.folder.plan import OnConflict
from editor.formats.folder.pulling import pull
from editor.formats.folder.pushing import Pushed, prepare_push
from editor.formats.folder.sending import Stores
from editor.formats.folder.state import FolderState
from editor.formats.importing import Imported, prepare_import
from editor.geometry.matrix import Point
from editor.history.diff import Difference, diff
from editor.history.edit import Context
from editor.history.past import MemoryPast
from editor.history.state import State
from editor.model.document import Document
from editor.model.events import Event, Skip
from editor.model.limits import Limits
from editor.model.records import Id
from editor.model.refusals import Refusal
from editor.scene.draw_order import draw_order, slots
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
        return self._commit(Request(checked, digest(checked), Author(actor, actor)))

    def import_levels(self, files: Files | Path | str, actor: str = "script") -> Imported:
        """Add a Tiled or LDtk file on this computer, or an `Upload`, as one event. Raises `Refusal`."""
        files = files if isinstance(files, Files) else OnDisk(Path(files))
        imported = prepare_import(self.document, files, random_id=self._context.random_id)
        for image in imported.images.values():
            self.add_image(image.read(), image.info.width, image.info.height)
        imported.command.id = uuid.UUID(self._context.random_id())
        self._commit(Request(imported.command, imported.command.id.hex, Author(actor, actor)))
        return imported

    def push(
        self, upload: Files, deleted: Collection[str] = (), on_conflict: OnConflict = "stop", actor: str = "script"
    ) -> Pushed:
        """Merge a folder's changes, as one event. Raises `Refusal`."""
        stores, new_id = Stores(self._open_image, self._sizes.get, self.at, actor), self._context.random_id
        pushed = prepare_push(self.document, upload, stores, deleted, on_conflict, random_id=new_id)
        if pushed.command is not None:
            for image in pushed.images.values():
                self.add_image(image.read(), image.info.width, image.info.height)
            pushed.command.id = uuid.UUID(new_id())
            self._commit(Request(pushed.command, pushed.command.id.hex, Author(actor, actor)))
        return pushed

    def pull(self, have: FolderState | None = None) -> tuple[FolderState, dict[str, bytes]]:
        """The project as a folder: its state, and the files that differ from those of `have`."""
        files: dict[str, bytes] = {}
        since = None if have is None or have.seq is None else self.events[have.seq :]
        changes = None if since is None else (change for event in since for change in event.changes)
        pulled = pull(self.document, self._open_image, files.__setitem__, have, changes)
        return FolderState(seq=self.state.seq, files=pulled.files), files

    def at(self, seq: int) -> Document:
        """The document after an earlier event, as a copy."""
        if not 0 <= seq <= self.state.seq:
            raise Refusal("not_found", f"There is no event {seq}; the latest is {self.state.seq}")
        state = State()
        for event in self.events[:seq]:
            state.advance(event)
        return state.document

    def diff(self, start: int, end: int | None = None) -> list[Difference]:
        """What was added, removed and changed between two moments. Without `end`, up to now."""
        return diff(self.at(start), self.document if end is None else self.at(end))

    def restore(self, seq: int, asset: Id | None = None, actor: str = "script") -> Result:
        """Put the project, or one asset, back as it was after an event, as one event. Raises `Refusal`."""
        command = Restore(self.at(seq), f"event {seq}", asset, id=uuid.UUID(self._context.random_id()))
        return self._commit(Request(command, str(command.id), Author(actor, actor)))

    def export(self, scene: Id, file_format: Format, *, name: str | None = None, embed: bool = False) -> Exported:
        return export_scene(self.document, scene, file_format, self.files.__getitem__, name=name, embed=embed)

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
        return pick(self.document, slots(self.document, scene), point)

    def _open_image(self, file: str) -> IO[bytes]:
        return io.BytesIO(self.files[file])

    def _commit(self, request: Request) -> Result:
        event = decide(self.state, request, self._context, datetime.now(UTC))
        if event is None:
            return Result(None, [], [])
        self.state.advance(event)
        self._past.add(event)
        return Result(event.seq, event.created, event.skipped)
