"""How much an import may read."""

from dataclasses import dataclass

from editor.formats.images import LONGEST_SIDE
from editor.model.limits import Limits


@dataclass(frozen=True, slots=True)
class FileLimits(Limits):
    upload_bytes: int = 2**30
    """Of an upload as it is sent, and again once it is unpacked."""
    upload_files: int = 20_000
    file_bytes: int = 256 * 2**20
    """Of one level, tileset or image in an import."""
    file_parts: int = 10_000_000
    """Elements of one XML file, or lists and objects of one JSON file. Each takes far more memory than its text."""
    image_side: int = LONGEST_SIDE
