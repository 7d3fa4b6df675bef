"""Keeping the cells of a project within the limits."""

from typing import NamedTuple

from editor.model.document import Document
from editor.model.limits import Limits
from editor.model.refusals import Refusal


class CellUse(NamedTuple):
    filled: int = 0
    chunks: int = 0


def cell_use(document: Document) -> CellUse:
    layers = document.cells.values()
    return CellUse(sum(cells.filled for cells in layers), sum(len(cells.chunks) for cells in layers))


def refuse_too_many_cells(document: Document, limits: Limits, before: CellUse) -> None:
    refuse_use(cell_use(document), limits, before)


def refuse_use(use: CellUse, limits: Limits, before: CellUse | None = None) -> None:
    """Only growth is refused, so that a project can get back under a limit that was lowered."""
    before = before or CellUse()
    if use.filled > max(limits.cells, before.filled):
        raise Refusal("too_large", f"That makes {use.filled:,} filled cells; the limit is {limits.cells:,}")
    if use.chunks > max(limits.chunks, before.chunks):
        raise Refusal(
            "too_large", f"That scatters cells over {use.chunks:,} squares of 32 × 32; the limit is {limits.chunks:,}"
        )
