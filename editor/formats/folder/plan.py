"""What a push is going to do, and what stands in its way."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Literal

from msgspec import Struct

from editor.commands.pushes import Relocation, Stroke
from editor.formats.report import printable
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
    counts: dict[str, Counter[str]] = field(default_factory=dict)
    """By file, such as `cell painted`."""

    def conflict(self, file: str, place: str, message: str) -> bool:
        """Whether the folder's side goes ahead all the same."""
        self.conflict_count += 1
        if len(self.conflicts) < MOST_LISTED:
            self.conflicts.append(Conflict(printable(file), printable(place), printable(message)))
        return self.on_conflict == "mine"

    def count(self, file: str, what: str, more: int = 1) -> None:
        if more:
            self.counts.setdefault(file, Counter())[what] += more

    def set(self, target: Id, props: Props) -> None:
        if props:
            self.values.setdefault(target, {}).update(props)
