"""Transfers, the long jobs that people start: what is ordered, what comes of it, and where their files lie."""

from typing import Literal
from uuid import UUID

from msgspec import Struct

from editor.formats.exporting import Format
from editor.formats.folder.plan import Conflict, FileChange, OnConflict
from editor.formats.folder.state import RELEASE, Entry, FolderState
from editor.formats.report import Note
from editor.model.records import Id
from editor.model.refusals import Code
from projects.teams.callers import Caller

IMPORT = "import"
EXPORT = "export"
ARCHIVE = "archive"
UNARCHIVE = "unarchive"
FORK = "fork"
VERIFY = "verification"
RECORDING = "recording"
PULL = "pull"
PUSH = "push"
TRANSFERS = (IMPORT, EXPORT, ARCHIVE, UNARCHIVE, FORK, VERIFY, RECORDING, PULL, PUSH)
UPLOADING = (IMPORT, UNARCHIVE, PUSH)
DOWNLOADING = (EXPORT, ARCHIVE, PULL)

FOLDER = "transfers"


class ImportOrder(Struct, frozen=True):
    upload: UUID
    """Names the bundle of files. It is also the command's id, so the job makes one event however often it runs."""
    caller: Caller


class ExportOrder(Struct, frozen=True):
    scene: Id
    seq: int
    format: Format
    embed: bool
    release: str = RELEASE
    """So that an upgrade does not go on handing out the files that the last one wrote."""


class PullOrder(Struct, frozen=True):
    seq: int
    name: str
    have: FolderState | None
    release: str = RELEASE


class PushOrder(Struct, frozen=True):
    upload: UUID
    """As an import's."""
    caller: Caller
    deleted: list[str]
    on_conflict: OnConflict
    dry_run: bool


class ArchiveOrder(Struct, frozen=True):
    request: UUID
    """Each is a job of its own, since versions and comments change without an event."""


class UnarchiveOrder(Struct, frozen=True):
    upload: UUID
    """It is also the new project's id, so the job makes one project however often it runs."""
    caller: Caller
    name: str | None


class ForkOrder(Struct, frozen=True):
    id: UUID
    """Of the new project."""
    caller: Caller
    seq: int
    name: str


class VerifyOrder(Struct, frozen=True):
    request: UUID
    kept: bytes | None
    access_log: bool


class ImportedScene(Struct):
    id: Id
    name: str


class Added(Struct):
    scenes: int
    tilesets: int
    textures: int
    layers: int
    objects: int
    cells: int


class ImportResult(Struct):
    seq: int | None
    """Null if the project had all of it already."""
    scenes: list[ImportedScene]
    """Of every level in the upload: the new ones, and then those that the project had."""
    added: Added
    notes: list[Note]
    """What could not be kept."""


class ExportResult(Struct):
    name: str
    """Of the zip."""
    level: str
    """The path of the level in the zip."""
    notes: list[Note]


class PullResult(Struct):
    name: str
    """Of the zip."""
    seq: int
    hash: str
    files: int
    """In the zip, besides those in `.diorama`."""
    notes: list[Note]


class PushResult(Struct):
    applied: bool
    """False for a dry run, and if conflicts stopped it."""
    stopped: bool
    """By conflicts. With `mine`, by those that are listed, in which the folder's side cannot be taken."""
    seq: int | None
    """Null if it made no event."""
    changes: list[FileChange]
    conflicts: list[Conflict]
    """The first 200."""
    conflict_count: int
    notes: list[Note]
    entries: dict[str, Entry | None]
    """To put into the `files` of the folder's state, or with null to take out."""


class ArchiveResult(Struct):
    name: str
    """Of the zip."""
    seq: int
    head_hash: str


class RecordingResult(Struct):
    name: str
    """Of the file."""
    format: Literal["gif", "webp", "png"]
    width: int
    height: int
    frames: int
    """That were drawn. In the file, equal ones in a row are one longer frame."""
    bytes: int
    seq: int


class RecordingProblem(Struct):
    code: Code
    message: str
    behavior: Id | None = None
    """If a graph stopped the run, its asset."""
    node: Id | None = None


class NewProject(Struct):
    id: UUID
    name: str
    seq: int


def upload_path(upload: UUID | str) -> str:
    return f"{FOLDER}/{upload}.upload"


def export_path(job_id: UUID) -> str:
    return f"{FOLDER}/{job_id}.zip"


def recording_path(job_id: UUID) -> str:
    return f"{FOLDER}/{job_id}.recording"
