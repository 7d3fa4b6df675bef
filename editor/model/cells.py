"""The cells of one layer, in numpy chunks."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from editor.geometry.grids import Ints, Span
from editor.model.packed_cells import Columns, PackedCells, pack, unpack
from editor.model.records import Id
from editor.model.tiles import EMPTY, Cell

_BITS = 5
SIDE = 1 << _BITS
_AREA = SIDE * SIDE
_AT_ONCE = 512
"""Chunks in one working array. A stroke of scattered cells touches one for each, and would take gigabytes."""

Words = NDArray[np.uint32]
ChunkKey = tuple[int, int]
"""The row and the column of a chunk."""


class Chunk(NamedTuple):
    """A square of cells, row by row. It never changes, so copies of a layer share it."""

    codes: Words
    stamps: int | Words
    """One number stands for every filled cell, and means that the empty ones have the stamp 0."""
    filled: int

    @property
    def each_stamp(self) -> Words:
        return (self.codes != 0) * np.uint32(self.stamps) if isinstance(self.stamps, int) else self.stamps


_BLANK = Chunk(np.zeros(_AREA, np.uint32), 0, 0)


class Cells:
    """An erased cell keeps its stamp. One that nobody ever painted has the stamp 0."""

    def __init__(self, packed: PackedCells | None = None) -> None:
        self.palette: list[Cell] = [EMPTY]
        """What each code stands for. It may hold what no cell uses any more."""
        self.chunks: dict[ChunkKey, Chunk] = {}
        self.filled = 0
        self._codes: dict[Cell, int] = {EMPTY: 0}
        if packed is not None:
            self.write(self.unpacked(packed))

    def __getitem__(self, at: tuple[int, int]) -> Cell:
        x, y = at
        chunk = self.chunks.get((y >> _BITS, x >> _BITS), _BLANK)
        return self.palette[int(chunk.codes[y % SIDE * SIDE + x % SIDE])]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Cells) and self.packed() == other.packed()

    def copy(self, stamp: int | None = None) -> "Cells":
        """With `stamp`, as though all that is filled had been painted by that event."""
        copy = Cells()
        copy.palette, copy._codes, copy.filled = self.palette.copy(), self._codes.copy(), self.filled
        if stamp is None:
            copy.chunks = self.chunks.copy()
        else:
            copy.chunks = {key: chunk._replace(stamps=stamp) for key, chunk in self.chunks.items() if chunk.filled}
        return copy

    def codes_of(self, cells: Iterable[Cell]) -> Ints:
        codes = []
        for cell in cells:
            codes.append(self._codes.setdefault(cell, len(self.palette)))
            if codes[-1] == len(self.palette):
                self.palette.append(cell)
        return np.array(codes, np.int64)

    def forget_codes(self, kept: int) -> None:
        """Cut the palette back to a length. No cell may use what goes."""
        for cell in self.palette[kept:]:
            del self._codes[cell]
        del self.palette[kept:]

    def unpacked(self, packed: PackedCells) -> Columns:
        """With the codes of this layer."""
        columns = unpack(packed)
        return columns._replace(codes=self.codes_of(packed.palette)[columns.codes])

    def packed(self) -> PackedCells:
        blocks = _blocks(sorted(self.chunks), self.chunks)
        found = [_chosen(keys, (codes | stamps) != 0, codes, stamps) for keys, codes, stamps in blocks]
        return pack(_joined(found), self.palette)

    def read(self, xs: Ints, ys: Ints) -> Columns:
        found = Columns(xs, ys, np.empty_like(xs), np.empty_like(xs))
        for keys, chosen, at in _located(xs, ys):
            codes, stamps = _stacked(keys, self.chunks)
            found.codes[chosen], found.stamps[chosen] = codes[at], stamps[at]
        return found

    def new_chunks(self, xs: Ints, ys: Ints) -> int:
        """How many chunks painting these cells would add."""
        return sum(key not in self.chunks for key in _keys(np.unique(_chunk_numbers(xs, ys))))

    def within(self, span: Span | None = None) -> Columns:
        """The filled cells in a span, or all of them, in no stated order."""
        blocks = _blocks(list(self.chunks) if span is None else self._keys_in(span), self.chunks)
        found = _joined([_chosen(keys, codes != 0, codes, stamps) for keys, codes, stamps in blocks])
        if span is None:
            return found
        xs, ys = found.xs, found.ys
        return found.where((xs >= span.left) & (xs <= span.right) & (ys >= span.top) & (ys <= span.bottom))

    def tilesets(self) -> set[Id]:
        """Those that are used."""
        return {tileset for tileset, _ in self.tiles()}

    def tiles(self) -> dict[tuple[Id, int], int]:
        """Each tileset and number that is used, with the latest stamp among the cells that use it."""
        columns = self.within()
        latest = np.zeros(len(self.palette), np.int64)
        np.maximum.at(latest, columns.codes, columns.stamps)
        found: dict[tuple[Id, int], int] = {}
        for code in np.unique(columns.codes).tolist():
            for tile in self.palette[code].tiles:
                key = (tile.tileset, tile.tile)
                found[key] = max(int(latest[code]), found.get(key, 0))
        return found

    def write(self, columns: Columns, replaced: dict[ChunkKey, Chunk] | None = None) -> None:
        """`replaced` collects each chunk as it was before it was first written to."""
        for keys, chosen, at in _located(columns.xs, columns.ys):
            codes, stamps = _stacked(keys, self.chunks)
            codes[at], stamps[at] = columns.codes[chosen], columns.stamps[chosen]
            filled, latest = codes != 0, stamps.max(axis=1, initial=0)
            uniform = (stamps == filled * latest[:, None]).all(axis=1)
            facts = zip(keys, uniform.tolist(), latest.tolist(), filled.sum(axis=1).tolist(), strict=True)
            for index, (key, is_uniform, stamp, count) in enumerate(facts):
                if replaced is not None:
                    replaced.setdefault(key, self.chunks.get(key, _BLANK))
                self._put(key, Chunk(codes[index].copy(), stamp if is_uniform else stamps[index].copy(), count))

    def put_back(self, replaced: Mapping[ChunkKey, Chunk]) -> None:
        for key, chunk in replaced.items():
            self._put(key, chunk)

    def changed_since(self, replaced: Mapping[ChunkKey, Chunk]) -> tuple[Columns, Columns]:
        """The cells that hold something else than in those chunks: as they were, and as they are."""
        before, after = [], []
        for keys, old_codes, old_stamps in _blocks(sorted(replaced), replaced):
            codes, stamps = _stacked(keys, self.chunks)
            changed = codes != old_codes
            before.append(_chosen(keys, changed, old_codes, old_stamps))
            after.append(_chosen(keys, changed, codes, stamps))
        return _joined(before), _joined(after)

    def differences(self, other: "Cells") -> tuple[Columns, Columns]:
        """The cells that hold something else in another layer: as they are here and there, each with its own codes."""
        here = np.array([self._codes.get(cell, -1) for cell in other.palette], np.int64)
        ours, theirs = [], []
        for keys, codes, stamps in _blocks(sorted(self.chunks.keys() | other.chunks.keys()), self.chunks):
            their_codes, their_stamps = _stacked(keys, other.chunks)
            changed = here[their_codes] != codes
            ours.append(_chosen(keys, changed, codes, stamps))
            theirs.append(_chosen(keys, changed, their_codes, their_stamps))
        return _joined(ours), _joined(theirs)

    def _put(self, key: ChunkKey, chunk: Chunk) -> None:
        self.filled += chunk.filled - self.chunks.pop(key, _BLANK).filled
        if chunk.filled or not isinstance(chunk.stamps, int):
            self.chunks[key] = chunk

    def _keys_in(self, span: Span) -> list[ChunkKey]:
        rows = range(span.top >> _BITS, (span.bottom >> _BITS) + 1)
        columns = range(span.left >> _BITS, (span.right >> _BITS) + 1)
        if len(rows) * len(columns) > len(self.chunks):
            return [key for key in self.chunks if key[0] in rows and key[1] in columns]
        return [(row, column) for row in rows for column in columns if (row, column) in self.chunks]


def chunk_count(xs: Ints, ys: Ints) -> int:
    """How many chunks these cells lie in."""
    return len(np.unique(_chunk_numbers(xs, ys)))


def _chunk_numbers(xs: Ints, ys: Ints) -> Ints:
    numbers: Ints = (ys >> _BITS << 32) + ((xs >> _BITS) + 2**31)
    return numbers


def _keys(numbers: Ints) -> list[ChunkKey]:
    return [(number >> 32, number % 2**32 - 2**31) for number in numbers.tolist()]


def _located(xs: Ints, ys: Ints) -> Iterator[tuple[list[ChunkKey], Ints, tuple[Ints, Ints]]]:
    """Some chunks at a time: their keys, the indexes of the cells in them, and each such cell's chunk and spot."""
    numbers = _chunk_numbers(xs, ys)
    # Neighbours mostly share a chunk, so sorting one number per run saves most of the time.
    starts = np.flatnonzero(np.diff(numbers, prepend=numbers[:1] - 1))
    distinct, of_run = np.unique(numbers[starts], return_inverse=True)
    block, which = np.divmod(np.repeat(of_run, np.diff(starts, append=len(xs))), _AT_ONCE)
    spots = (ys & SIDE - 1) << _BITS | xs & SIDE - 1
    by_block = np.split(np.argsort(block, kind="stable"), np.cumsum(np.bincount(block))[:-1])
    for first, chosen in zip(range(0, len(distinct), _AT_ONCE), by_block, strict=False):
        yield _keys(distinct[first : first + _AT_ONCE]), chosen, (which[chosen], spots[chosen])


def _blocks(keys: list[ChunkKey], chunks: Mapping[ChunkKey, Chunk]) -> Iterator[tuple[list[ChunkKey], Words, Words]]:
    """`_stacked` for some chunks at a time. Without keys, it gives one empty block."""
    for first in range(0, len(keys) or 1, _AT_ONCE):
        some = keys[first : first + _AT_ONCE]
        yield some, *_stacked(some, chunks)


def _joined(parts: list[Columns]) -> Columns:
    return parts[0] if len(parts) == 1 else Columns(*map(np.concatenate, zip(*parts, strict=True)))


def _stacked(keys: Sequence[ChunkKey], by_key: Mapping[ChunkKey, Chunk]) -> tuple[Words, Words]:
    """Fresh arrays of codes and stamps, with a row for each chunk."""
    chunks = [by_key.get(key, _BLANK) for key in keys]
    codes = np.array([chunk.codes for chunk in chunks], np.uint32).reshape(-1, _AREA)
    return codes, np.array([chunk.each_stamp for chunk in chunks], np.uint32).reshape(-1, _AREA)


def _chosen(keys: Sequence[ChunkKey], mask: NDArray[np.bool_], codes: Words, stamps: Words) -> Columns:
    found = np.flatnonzero(mask)
    rows, columns = np.array(keys, np.int64).reshape(-1, 2).T << _BITS
    which = found >> 2 * _BITS
    xs, ys = columns[which] + (found & SIDE - 1), rows[which] + (found >> _BITS & SIDE - 1)
    return Columns(xs, ys, codes.ravel()[found].astype(np.int64), stamps.ravel()[found].astype(np.int64))
