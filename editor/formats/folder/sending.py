"""What was sent for a push: which files differ from what the folder last had, and what they were then."""

import posixpath
import unicodedata
from collections import Counter
from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import cache

from editor.formats.files import Files, folded, safe_path
from editor.formats.folder.carried import carried_paths
from editor.formats.folder.layout import PICTURES, OpenImage
from editor.formats.folder.state import STATE_PATH, FolderState, base_path, decode_state, sha256_of
from editor.formats.folder.versions import Content, StoredImage, Version, content_in
from editor.formats.folder.writing import FolderWriter
from editor.formats.report import BadFile
from editor.formats.tiled.syntax.parsing import is_tiled
from editor.model.document import Document


@dataclass(frozen=True)
class Stores:
    """What a push may consult besides the document."""

    open_image: OpenImage
    image_size: Callable[[str], tuple[int, int] | None]
    document_at: Callable[[int], Document]
    pusher: str
    """Who pushes, as events name them."""
    project: str | None = None


class Sending:
    """A file that the folder has no entry for is compared with what the project first had under its path.

    A base that is too old can only make up conflicts. One that is too new would take teammates' work for undone.
    """

    def __init__(self, upload: Files, deleted: Collection[str], ours: FolderWriter, stores: Stores) -> None:
        self._upload, self._ours, self._stores, self.pusher = upload, ours, stores, stores.pusher
        self._writer_at = cache(lambda seq: FolderWriter(stores.document_at(seq), stores.open_image))
        self._past_writers: list[FolderWriter] = []
        self.state, self._sent = _located(upload, ours.layout.records)
        if stores.project and self.state.project not in (None, stores.project):
            self.state = FolderState()
        entries = self.state.files
        self.hashes = {path: sha256_of(self._read(path)) for path in self._sent if self._is_wanted(path)}
        """Of the files that differ from their entries."""
        self.hashes = {
            path: one for path, one in self.hashes.items() if path not in entries or entries[path].sha256 != one
        }
        self.deleted = [
            path for path in sorted(set(deleted)) if path in entries and entries[path].id and path not in self._sent
        ]
        gone = {entries[path].sha256: path for path in self.deleted}
        new = [path for path in self.hashes if path not in entries and path not in ours.layout.records]
        self.renamed = {
            path: gone.pop(self.hashes[path]) for path in new if self._may_rename(gone.get(self.hashes[path]), path)
        }
        """The old path by the new."""
        self.deleted = [path for path in self.deleted if path not in self.renamed.values()]
        known = {*entries, *ours.layout.records}
        self.base = Version(known, self._base, upload.limits)
        self.local = Version(
            {*known, *self._sent} - {*self.deleted, *self.renamed.values()}, self._local, upload.limits
        )
        self.theirs = Version(ours.layout.records, lambda path: content_in(ours, path), upload.limits)

    def is_exact(self, path: str) -> bool:
        """Whether its base is what the folder really had."""
        return path in self.state.files

    def has_rival(self, path: str) -> bool:
        """Whether the project has a file under this path, of which a folder that remembers others knows nothing."""
        return bool(self.state.files) and path not in self.state.files and self.theirs.has(path)

    def carried(self) -> set[str]:
        records = self._ours.layout.records
        lists = [path for path in self.local.paths if path.lower().endswith(".txt")]
        found = carried_paths([*self.hashes, *lists], lambda path: self.local.head(path, 2**20))
        found = {path for path in found if path not in records}
        return found | {path for path, record in records.items() if record.kind == "file"}

    def _is_wanted(self, path: str) -> bool:
        if path.startswith(base_path("")):
            return False
        return path.lower().endswith((*PICTURES, ".world", ".txt")) or is_tiled(self._upload, self._sent[path])

    def _may_rename(self, old: str | None, new: str) -> bool:
        """In another folder, the same bytes of a level lead to other files."""
        if old is None or posixpath.splitext(old)[1] != posixpath.splitext(new)[1]:
            return False
        return new.lower().endswith(PICTURES) or posixpath.dirname(old) == posixpath.dirname(new)

    def _read(self, path: str) -> bytes:
        return self._upload.read(self._sent[path])

    def _stored(self, sha256: str | None) -> StoredImage | None:
        size = self._stores.image_size(sha256) if sha256 else None
        return StoredImage(sha256, *size) if sha256 and size else None

    def _local(self, path: str) -> Content:
        if path in self.deleted:
            return None
        if path in self.hashes:
            return (path.lower().endswith(PICTURES) and self._stored(self.hashes[path])) or self._read(path)
        if path in self._sent and path not in self.state.files:
            return self._read(path)
        # What the folder neither sent nor ever had, it can mean only as it is now.
        return self.base.content(path) if path in self.state.files else self.theirs.content(path)

    def _base(self, path: str) -> Content:
        entry, record = self.state.files.get(path), self._ours.layout.records.get(path)
        if entry is None:
            if record is None or path not in self.hashes:
                return self.theirs.content(path) or self._cut_out_earlier(path)
            return self._as_at(record.stamp, path)
        if entry.sha256 is None:
            return None
        if path.lower().endswith(PICTURES) and (stored := self._stored(entry.sha256)):
            return stored
        for copy in (base_path(entry.sha256), path):
            if copy in self._sent and sha256_of(content := self._read(copy)) == entry.sha256:
                return content
        now = self.theirs.content(path)
        if entry.id is None or (isinstance(now, bytes) and sha256_of(now) == entry.sha256):
            return now
        if not entry.pushed and self.state.seq is not None:
            return self._as_at(self.state.seq, path)
        if record is None:
            raise BadFile("bad_file", f"The folder has lost its copy of {path} as it was pushed. Pull again")
        return self._as_at(record.stamp, path)

    def _as_at(self, seq: int, path: str) -> Content:
        self._past_writers.append(writer := self._writer_at(seq))
        return content_in(writer, path)

    def _cut_out_earlier(self, path: str) -> Content:
        return next(filter(None, (writer.picture(path) for writer in self._past_writers)), None)


def _located(upload: Files, known: Collection[str]) -> tuple[FolderState, dict[str, str]]:
    """The folder's state, and each file's path in the upload by its path in the folder."""
    states = [path for path in upload.paths if f"/{path}".endswith(f"/{STATE_PATH}")]
    if states:
        found = min(states, key=len)
        state, (cut, added) = decode_state(upload.read(found)), (found.removesuffix(STATE_PATH), "")
    else:
        state, (cut, added) = FolderState(), _alignment(upload.paths, known)
    spellings = {folded(path): path for path in (*known, *state.files)}
    sent = {}
    for path in upload.paths:
        inside = added + path.removeprefix(cut)
        hidden = any(part.startswith(".") for part in inside.split("/")) and not inside.startswith(base_path(""))
        if path.startswith(cut) and not hidden:
            sent[inside if inside in known else spellings.get(folded(inside), _composed(inside))] = path
    return state, sent


def _alignment(paths: list[str], known: Collection[str]) -> tuple[str, str]:
    """What to cut from the start of the paths, and what to add, for the most of them to be the project's."""
    by_name: dict[str, list[list[str]]] = {}
    for path in known:
        by_name.setdefault(folded(posixpath.basename(path)), []).append(path.split("/"))
    votes: Counter[tuple[str, str]] = Counter()
    for parts in (path.split("/") for path in paths):
        for theirs in by_name.get(folded(parts[-1]), ()):
            shared = min(len(parts), len(theirs))
            if folded("/".join(parts[-shared:])) == folded("/".join(theirs[-shared:])):
                votes[
                    "".join(f"{part}/" for part in parts[:-shared]), "".join(f"{part}/" for part in theirs[:-shared])
                ] += 1
    if votes:
        return min(votes, key=lambda way: (-votes[way], len(way[1]), way))
    return posixpath.join(posixpath.commonpath([posixpath.dirname(path) for path in paths] or [""]), ""), ""


def _composed(path: str) -> str:
    if path.startswith(base_path("")):
        return path
    return unicodedata.normalize("NFC", safe_path(path))
