"""Writing files so that a failure leaves none of them half written."""

import os
import secrets
import shutil
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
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
            drafts[path] = _draft_of(path)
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
    """For a writer that wants a file, and may yet refuse. Until it is done, not even a folder is made."""
    with TemporaryFile() as file:
        result = write(file)
        file.seek(0)
        with written_whole(path) as target:
            shutil.copyfileobj(file, target)
    return result


@contextmanager
def written_whole(path: Path) -> Iterator[IO[bytes]]:
    """The file is whole and on the disk before it replaces an earlier one."""
    draft = None
    try:
        _refuse_blocked(path)
        draft = _draft_of(path)
        with draft.open("xb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(os.path.realpath(path))
    except OSError as error:
        raise Refusal("invalid_value", f"{path} cannot be written: {error.strerror}") from None
    finally:
        if draft is not None:
            draft.unlink(missing_ok=True)


def _draft_of(path: Path) -> Path:
    real = Path(os.path.realpath(path))
    real.parent.mkdir(parents=True, exist_ok=True)
    return real.with_name(f".draft-{secrets.token_hex(8)}")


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
