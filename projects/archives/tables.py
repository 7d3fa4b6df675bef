"""Rows as JSON Lines or CSV, a piece at a time."""

import codecs
import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import msgspec

Row = dict[str, Any]

_PIECE_BYTES = 2**17
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]")
# Where the comma is the decimal point, a spreadsheet starts a new cell at a semicolon, quotes or not.
_FORMULA = re.compile(r"(^|;)(?=[\s\"]*[=+\-@＝＋－＠])")


def as_json_lines(rows: Iterable[Row]) -> Iterator[bytes]:
    return _in_pieces(msgspec.json.encode(row) + b"\n" for row in rows)


def as_csv(columns: Sequence[str], rows: Iterable[Row]) -> Iterator[bytes]:
    yield codecs.BOM_UTF8 + _csv_line(columns)  # Without the mark, Excel reads it in the computer's code page.
    yield from _in_pieces(_csv_line([row[column] for column in columns]) for row in rows)


def _csv_line(cells: Sequence[Any]) -> bytes:
    line = io.StringIO()
    csv.writer(line).writerow(_harmless(cell) if isinstance(cell, str) else cell for cell in cells)
    return line.getvalue().encode()


def _harmless(text: str) -> str:
    return _FORMULA.sub(r"\1'", _CONTROL.sub(" ", text))


def _in_pieces(lines: Iterable[bytes]) -> Iterator[bytes]:
    piece = bytearray()
    for line in lines:
        piece += line
        if len(piece) >= _PIECE_BYTES:
            yield bytes(piece)
            piece.clear()
    if piece:
        yield bytes(piece)
