"""What is ordered of a recording. It stands apart so that other jobs need not load the runtime."""

from importlib.metadata import version

from msgspec import Struct

from editor.model.records import Id
from rendering.shot import DRAWING_VERSION
from rendering.take import Take


class RecordingOrder(Struct, frozen=True):
    scene: Id
    seq: int
    take: Take
    release: str = f"{version('diorama-editor')} {DRAWING_VERSION}"
    """So that an upgrade does not go on handing out what the last one played."""
