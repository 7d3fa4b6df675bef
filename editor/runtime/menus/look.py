"""How a menu draws what has no picture. The Menu tab is given the same values."""

from msgspec import Struct


class MenuLook(Struct, frozen=True):
    plate: str = "#2f3b52"
    plate_down: str = "#4f79c7"
    plate_disabled: str = "#2b2d31"
    edge: str = "#566178"
    edge_focused: str = "#ffd866"
    edge_width: float = 2
    label: str = "#ffffff"
    greyed: str = "#808080"
    label_width: float = 0.9
    """The most of a button's area that its label takes."""
    label_height: float = 0.5
    missing_share: float = 0.1
    """Of the window, for an image that has neither a picture nor a size."""


LOOK = MenuLook()
