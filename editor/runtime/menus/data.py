"""A game menu as data. Places and areas are fractions of the window."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from editor.geometry.matrix import Point
from editor.scene.pictures import Picture

DIRECTIONS = ("up", "down", "left", "right")


class MenuImage(NamedTuple):
    picture: Picture
    offset: Point = (0, 0)
    """Where its top left corner lies."""
    size: Point = (0, 0)
    """What it is stretched to. A width or height of 0 is the picture's own, times the menu's zoom."""


@dataclass(frozen=True)
class ButtonData:
    id: str
    area: tuple[float, float, float, float]
    """The x, y, width and height of what takes touches."""
    up: MenuImage | None = None
    """Without one, it is a plain plate that fills its area."""
    down: MenuImage | None = None
    """While it is held. Without one, it keeps its look."""
    neighbours: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """By direction, the ids of the buttons to try in turn."""
    label: str = ""
    visible: bool = True
    disabled: bool = False


@dataclass(frozen=True)
class MenuData:
    buttons: Sequence[ButtonData] = ()
    images: Sequence[MenuImage] = ()
    """Drawn behind the buttons."""
    focus: str | None = None
    """The button that starts with the focus. Without one, the first visible."""
    touch_only: bool = False
    zoom: float = 1
    """Pixels of the screen for each of a picture."""

    def __post_init__(self) -> None:
        ids = Counter(button.id for button in self.buttons)
        for name, count in ids.items():
            if count > 1:
                raise ValueError(f"{count} buttons have the id {name!r}")
        if self.focus is not None and self.focus not in ids:
            raise ValueError(f"The focus starts on {self.focus!r}, which is no button of the menu")
        for button in self.buttons:
            for direction, names in button.neighbours.items():
                if direction not in DIRECTIONS or isinstance(names, str):
                    raise ValueError(f"The neighbours of {button.id!r} must be lists under {', '.join(DIRECTIONS)}")
                if unknown := [name for name in names if name not in ids]:
                    raise ValueError(f"{button.id!r} has the neighbour {unknown[0]!r}, which is no button of the menu")
