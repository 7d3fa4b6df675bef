"""From a project to the files that a folder lacks."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from editor.formats.folder.affected import affected
from editor.formats.folder.layout import OpenImage
from editor.formats.folder.state import RELEASE, Entry, FolderState, sha256_of
from editor.formats.folder.writing import FolderWriter
from editor.formats.importing import Progress
from editor.formats.report import Note, Report
from editor.model.changes import Change
from editor.model.document import Document

Put = Callable[[str, bytes], object]
"""Takes a file's path and content."""


class Pulled(NamedTuple):
    files: dict[str, Entry]
    """All that the folder has afterwards."""
    notes: list[Note]
    """About the files that were written."""


def pull(
    document: Document,
    open_image: OpenImage,
    put: Put,
    have: FolderState | None = None,
    changes: Iterable[Change] | None = None,
    progress: Progress | None = None,
) -> Pulled:
    """`changes` are those between the folder's last pull and the document. With them, fewer files are looked at."""
    writer, had = FolderWriter(document, open_image), have.files if have else {}
    paths, report = writer.layout.paths, Report()
    same_layout = all(paths.get(entry.id, path) == path for path, entry in had.items() if entry.id)
    usable = have is not None and have.release == RELEASE and same_layout
    doubtful = affected(document, changes) if usable and changes is not None else None
    new_pixels = doubtful is not None and any(one in document and document[one].kind == "texture" for one in doubtful)
    files: dict[str, Entry] = {}
    notes: list[Note] = []

    def offer(path: str, entry: Entry, read: Callable[[], bytes]) -> None:
        if path not in files and entry.sha256 and entry.sha256 != (had[path].sha256 if path in had else None):
            put(path, read())
        files.setdefault(path, entry)

    for done, (path, record) in enumerate(writer.layout.records.items()):
        old = had.get(path)
        if record.kind == "texture":
            file = record.props.get("file")
            offer(path, Entry(file, record.id), lambda file=file: writer.read_image(file))  # type: ignore[misc]
            if not file:
                report.add(path, f"It is not written, because the texture {record.name} has no image")
        elif (
            doubtful is not None
            and old is not None
            and (old.id, old.pushed) == (record.id, False)
            and record.id not in doubtful
            and not (old.pictures and new_pixels)
            and all(picture in had for picture in old.pictures)
        ):
            files |= {picture: had[picture] for picture in old.pictures if picture not in files} | {path: old}
        else:
            if progress is not None:
                progress(done / len(paths), path)
            content, pictures, more, _ = writer.write(path)
            notes += more
            for name, picture in pictures.items():
                if name not in writer.layout.records:
                    offer(name, Entry(sha256_of(picture)), picture.__bytes__)
            if content is not None:
                offer(path, Entry(sha256_of(content), record.id, pictures=tuple(sorted(pictures))), content.__bytes__)
    return Pulled(dict(sorted(files.items())), [*notes, *report.notes])
