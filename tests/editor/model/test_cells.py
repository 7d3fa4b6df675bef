"""The cells of a layer, against a plain dictionary."""

import random

import msgspec
import numpy as np
import pytest

from editor.geometry.grids import Span
from editor.model.cells import Cells
from editor.model.packed_cells import Columns, PackedCells
from editor.model.tiles import EMPTY, Cell, Tile
from tests.editor.seeded.seeds import seeds

CONTENTS = [EMPTY, Cell(value=1), Cell(value=2), Cell((Tile("a", 0),)), Cell((Tile("a", 0), Tile("b", 3, flip_x=True)))]
FAR = 10**9


def as_dictionary(cells: Cells, found: Columns) -> dict:
    rows = zip(*(column.tolist() for column in found), strict=True)
    return {(x, y): (cells.palette[code], stamp) for x, y, code, stamp in rows}


def write(cells: Cells, stroke: dict, stamp: int, replaced=None) -> None:
    xs, ys = np.array(list(stroke)).T
    cells.write(Columns(xs, ys, cells.codes_of(stroke.values()), np.full(len(xs), stamp)), replaced)


@pytest.mark.parametrize("seed", seeds(6))
def test_cells_hold_what_a_dictionary_would(seed, monkeypatch):
    monkeypatch.setattr("editor.model.cells._AT_ONCE", [2, 512][seed % 2])
    rng, cells, plain = random.Random(seed), Cells(), {}

    def spot():
        return tuple(rng.choice([0, 0, 0, 32, -FAR + 40, FAR - 40]) + rng.randint(-40, 40) for _ in "xy")

    for stamp in range(1, 25):
        earlier, copy, replaced = dict(plain), cells.copy(), {}
        stroke = {}
        for x, y in [spot() for _ in range(6)] + rng.sample(list(plain), min(len(plain), 6)):
            stroke |= dict.fromkeys([(x - step, y) for step in range(rng.randint(1, 40))], rng.choice(CONTENTS))
        write(cells, stroke, stamp, replaced)
        plain |= {at: (cell, stamp) for at, cell in stroke.items()}

        filled = {at: held for at, held in plain.items() if held[0] != EMPTY}
        assert (as_dictionary(cells, cells.within()), cells.filled) == (filled, len(filled))
        (x, y), reach = spot(), rng.choice([0, 5, 70, FAR])
        inside = {at: held for at, held in filled.items() if max(abs(at[0] - x), abs(at[1] - y)) <= reach}
        assert as_dictionary(cells, cells.within(Span(x - reach, y - reach, x + reach, y + reach))) == inside
        asked = [spot() for _ in range(20)] + rng.sample(list(stroke), 3)
        assert as_dictionary(cells, cells.read(*np.array(asked).T)) == {at: plain.get(at, (EMPTY, 0)) for at in asked}
        assert [cells[at] for at in asked] == [plain.get(at, (EMPTY, 0))[0] for at in asked]
        changed = {at for at in stroke if stroke[at] != earlier.get(at, (EMPTY, 0))[0]}
        before, after = (as_dictionary(cells, side) for side in cells.changed_since(replaced))
        assert before == {at: earlier.get(at, (EMPTY, 0)) for at in changed}
        assert after == {at: plain[at] for at in changed}
        assert as_dictionary(copy, copy.within()) == {at: held for at, held in earlier.items() if held[0] != EMPTY}

    stored = Cells(msgspec.json.decode(msgspec.json.encode(cells.packed()), type=PackedCells))
    assert as_dictionary(stored, stored.read(*np.array(list(plain)).T)) == plain


def test_packed_cells_are_runs_as_the_manual_describes_them():
    cells = Cells()
    write(cells, {(-3, 5): Cell(value=9), (-2, 5): Cell(value=9), (-1, 5): Cell(value=4), (7, 6): Cell(value=9)}, 12)

    assert cells.packed() == PackedCells(
        palette=[Cell(value=9), Cell(value=4)], at=[-3, 5, 3, 7, 6, 1], cells=[2, 0, 1, 1, 1, 0], stamps=[4, 12]
    )
