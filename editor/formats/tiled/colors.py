"""Tiled writes a colour's alpha first, and the scene model last."""

import re

from editor.scene.objects import Color


def from_tiled(text: str) -> str | None:
    """None for what is no colour, which Tiled takes for unset."""
    found = re.fullmatch(r"#(?:([0-9a-f]{2})?([0-9a-f]{6})|([0-9a-f]{3}))", text.strip().lower())
    return found and f"#{found[3] or found[2] + (found[1] or '')}"


def to_tiled(color: str | None) -> str:
    return "" if color is None else f"#{color[7:]}{color[1:7]}"


def spelled(color: Color) -> str:
    return "#" + bytes(round(channel * 255) for channel in color).hex().removesuffix("ff")
