"""What a push is going to do, and what stands in its way."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Literal

from msgspec import Struct

from editor.commands.pushes import Relocation, Stroke
from editor.formats.report import Report, printable
from editor.model.cells import Cells
from editor.model.records import Id, Props, Record

OnConflict = Literal["stop", "mine", "theirs"]
"""Push nothing; overwrite the project's values; or leave them, and push the rest."""

MOST_LISTED = 200


class Conflict(Struct):
    file: str
    place: str
    message: str

    def __str__(self) -> str:
        return ": ".join(filter(None, (self.file, self.place, self.message)))


class FileChange(Struct):
    path: str
    summary: str
    """Such as `3 cells painted, 1 object changed`."""


@dataclass
class Plan:
    on_conflict: OnConflict
    added: dict[Id, Record] = field(default_factory=dict)
    cells: dict[Id, Cells] = field(default_factory=dict)
    """Of the layers that are added."""
    values: dict[Id, Props] = field(default_factory=dict)
    strokes: list[Stroke] = field(default_factory=list)
    relocations: list[Relocation] = field(default_factory=list)
    removed: dict[Id, None] = field(default_factory=dict)
    conflicts: list[Conflict] = field(default_factory=list)
    """The first of them."""
    conflict_count: int = 0
    stopped: bool = False
    counts: dict[str, Counter[str]] = field(default_factory=dict)
    """By file, such as `cell painted`."""
    report: Report = field(default_factory=Report)

    def conflict(self, file: str, place: str, message: str) -> bool:
        """Whether the folder's side goes ahead all the same."""
        if self.on_conflict == "stop":
            self.stopped = True
        # Once an obstacle has stopped a forced push, only obstacles are worth naming.
        if not (self.stopped and self.on_conflict == "mine"):
            self._note(file, place, message)
        return self.on_conflict == "mine"

    def obstacle(self, file: str, place: str, message: str) -> None:
        """A conflict in which the folder's side cannot be had. To go on would let the next pull drop it unasked."""
        if self.on_conflict == "mine" and not self.stopped:
            self.conflicts, self.conflict_count = [], 0
        self.stopped = self.on_conflict != "theirs"
        self._note(file, place, message)

    def _note(self, file: str, place: str, message: str) -> None:
        self.conflict_count += 1
        if len(self.conflicts) < MOST_LISTED:
            self.conflicts.append(Conflict(printable(file), printable(place), printable(message)))

    def count(self, file: str, what: str, more: int = 1) -> None:
        if more:
            self.counts.setdefault(file, Counter())[what] += more

    def set(self, target: Id, props: Props) -> None:
        if props:
            self.values.setdefault(target, {}).update(props)

    @property
    def changes(self) -> list[FileChange]:
        return [FileChange(path, _summary(self.counts[path])) for path in sorted(self.counts) if path]


def _summary(counts: Counter[str]) -> str:
    """What befell a file as a whole is said in a word."""
    of_file = [what for what in counts if what.startswith("file ")]
    wholes = of_file if len(counts) == 1 else []
    wholes += (what for what in ("map added", "template added", "image added", "image changed") if what in counts)
    # A map can gain a tileset of its own, too.
    if "tileset added" in counts and not {"map changed", "cell painted", "layer added", "object added"} & counts.keys():
        wholes.append("tileset added")
    if wholes:
        return wholes[0].rpartition(" ")[2]
    return ", ".join(_counted(what, count) for what, count in counts.items() if what not in of_file)


def _counted(what: str, count: int) -> str:
    thing, _, done = what.rpartition(" ")
    plural = thing + ("es" if thing.endswith("s") else "s")
    return f"{count:,} {thing if count == 1 else plural} {done}"
