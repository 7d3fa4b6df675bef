"""Text layout from the bundled font's table of advances, so that the server and the browser break the same lines."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import msgspec

from editor.geometry.boxes import Box, about_pivot
from editor.model.records import Props

FONT_FILE = Path(__file__).parent / "font" / "DejaVuSans.ttf"
METRICS_FILE = FONT_FILE.with_name("metrics.json")

_SHARE = {"left": 0.0, "top": 0.0, "center": 0.5, "middle": 0.5, "right": 1.0, "bottom": 1.0}


class Metrics(msgspec.Struct, frozen=True):
    """In font units."""

    units_per_em: int
    ascent: int
    descent: int
    missing_advance: int
    advances: dict[int, list[int]]
    """For each run of code points that the font has, by the first of them."""


class Line(NamedTuple):
    text: str
    x: float
    baseline: float


class TextLayout(NamedTuple):
    """In the text's own coordinates. Lines may reach beyond a box whose size is given, and are not clipped."""

    box: Box
    lines: list[Line]


@cache
def metrics() -> Metrics:
    return msgspec.json.decode(METRICS_FILE.read_bytes(), type=Metrics)


@cache
def _advances() -> dict[str, int]:
    runs = metrics().advances.items()
    return {chr(first + step): advance for first, run in runs for step, advance in enumerate(run)}


def text_width(text: str, font_size: float) -> float:
    """Characters are set one after another, with no kerning or shaping."""
    return _units(text) * font_size / metrics().units_per_em


def layout_text(props: Props) -> TextLayout:
    """Lay out a text object's values. A width or height of 0 fits the text."""
    font, size = metrics(), props["font_size"]
    rows = props["text"].replace("\t", "    ").split("\n")
    if props["wrap"] and props["width"]:
        room = props["width"] * font.units_per_em / size
        rows = [wrapped for row in rows for wrapped in _wrap(row, room)]
    widths = [text_width(row, size) for row in rows]
    line_height = (font.ascent + font.descent) * size / font.units_per_em
    box = about_pivot(props["width"] or max(widths), props["height"] or line_height * len(rows), props["pivot"])
    top = box.top + (box.height - line_height * len(rows)) * _SHARE[props["vertical_align"]]
    baseline = top + font.ascent * size / font.units_per_em
    return TextLayout(
        box,
        [
            Line(row, box.left + (box.width - width) * _SHARE[props["align"]], baseline + line_height * index)
            for index, (row, width) in enumerate(zip(rows, widths, strict=True))
        ],
    )


def _units(text: str) -> int:
    advances, missing = _advances(), metrics().missing_advance
    return sum(advances.get(character, missing) for character in text)


def _wrap(row: str, room: float) -> list[str]:
    """Break at spaces. A word that is wider than the room gets a line of its own."""
    space = _units(" ")
    lines: list[list[str]] = []
    used = 0
    for word in row.split(" "):
        width = _units(word)
        if lines and used + space + width <= room:
            lines[-1].append(word)
            used += space + width
        else:
            lines.append([word])
            used = width
    return [" ".join(words) for words in lines]
