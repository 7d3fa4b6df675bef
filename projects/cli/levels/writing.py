"""Writing files so that a failure leaves none of them half written."""

import os
import secrets
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, TypeVar

from editor.model.refusals import Refusal

Value = TypeVar("Value")


def write_whole(files: Mapping[Path, Iterable[bytes]]) -> None:
    """All are written under other names first, and then renamed in order. Folders are made as needed."""
    drafts: dict[Path, Path] = {}
    path = None
    try:
        for path in files:
            _refuse_blocked(path)
        for path, parts in files.items():
            real = Path(os.path.realpath(path))
            real.parent.mkdir(parents=True, exist_ok=True)
            drafts[path] = real.with_name(f".draft-{secrets.token_hex(8)}")
            with drafts[path].open("xb") as file:
                file.writelines(parts)
        for path, draft in drafts.items():
            draft.replace(os.path.realpath(path))
    except OSError as error:
        raise Refusal("invalid_value", f"{path} cannot be written: {error.strerror}") from None
    finally:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink()


def write_through(path: Path, write: Callable[[IO[bytes]], Value]) -> Value:
    """`write_whole` for a writer that wants a file."""
    with TemporaryFile() as file:
        result = write(file)
        file.seek(0)
        write_whole({path: iter(partial(file.read, 2**20), b"")})
    return result


def holds(path: Path, content: bytes) -> bool:
    with suppress(OSError):
        return path.is_file() and path.stat().st_size == len(content) and path.read_bytes() == content
    return False


def _refuse_blocked(path: Path) -> None:
    if path.exists() and not path.is_file():
        raise Refusal("invalid_value", f"{path} cannot be written: it is {'a folder' if path.is_dir() else 'no file'}")
    for above in path.parents:
        if above.exists() and not above.is_dir():
            raise Refusal("invalid_value", f"{path} cannot be written: {above} is not a folder")
