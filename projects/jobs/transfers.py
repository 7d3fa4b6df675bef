"""Transfers, which are imports and exports: what is ordered, what comes of it, and where their files lie."""

from importlib.metadata import version
from uuid import UUID

from msgspec import Struct

from editor.formats.exporting import Format
from editor.formats.report import Note
from editor.model.records import Id
from projects.teams.callers import Caller

IMPORT = "import"
EXPORT = "export"
TRANSFERS = (IMPORT, EXPORT)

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
    release: str = version("diorama-editor")
    """So that an upgrade does not go on handing out the files that the last one wrote."""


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


def upload_path(upload: UUID | str) -> str:
    return f"{FOLDER}/{upload}.upload"


def export_path(job_id: UUID) -> str:
    return f"{FOLDER}/{job_id}.zip"
