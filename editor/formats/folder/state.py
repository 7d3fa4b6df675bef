"""What a folder remembers of its last pull or push. It lies in `.diorama`, which git ignores."""

import hashlib
from importlib.metadata import version
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from editor.formats.report import BadFile
from editor.model.records import Id

STATE_FORMAT = 1
OWN_FOLDER = ".diorama"
STATE_PATH = f"{OWN_FOLDER}/state.json"
IGNORE_PATH, IGNORE_ALL = f"{OWN_FOLDER}/.gitignore", b"*\n"
RELEASE = version("diorama-editor")

Sha256 = Annotated[str, Meta(pattern="^[0-9a-f]{64}$")]


class Entry(Struct, frozen=True, omit_defaults=True):
    sha256: Sha256 | None
    """None for an image that the project names and lacks."""
    id: Id | None = None
    """What the file stands for. None for a picture that was cut out for some maps."""
    pushed: bool = False
    """These bytes were sent, not pulled, so the project may say more."""
    pictures: tuple[str, ...] = ()
    """Of a map, the pictures that were cut out for it."""
    aliases: dict[str, Id] = {}
    """Layers and objects that a pull may number otherwise than this file does, by such as `object 7`."""


class FolderState(Struct, kw_only=True):
    format: int = STATE_FORMAT
    url: str | None = None
    project: str | None = None
    seq: int | None = None
    """Of the last pull."""
    hash: str | None = None
    release: str = RELEASE
    """Another release may write other bytes."""
    files: dict[str, Entry] = {}

    def encoded(self) -> bytes:
        return msgspec.json.format(msgspec.json.encode(self, order="deterministic")) + b"\n"


def decode_state(content: bytes) -> FolderState:
    try:
        state = msgspec.json.decode(content.removeprefix(b"\xef\xbb\xbf"), type=FolderState)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise BadFile("bad_file", f"{STATE_PATH} is damaged ({error}). Delete it, and pull again") from None
    if state.format > STATE_FORMAT:
        raise BadFile("bad_file", f"{STATE_PATH} was written by a newer Diorama")
    return state


def base_path(sha256: str) -> str:
    """Where a folder keeps a level file as it was last pulled or pushed, to tell what was changed in it since."""
    return f"{OWN_FOLDER}/base/{sha256}"


def sha256_of(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
