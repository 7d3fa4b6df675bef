"""What a host feeds to a scene's input. Each names its controller: a player's number."""

from typing import Literal, get_args

from msgspec import Struct

ActionName = Literal["up", "down", "left", "right", "confirm", "back"]
ACTIONS: tuple[ActionName, ...] = get_args(ActionName)


class _Event(Struct, frozen=True, kw_only=True, omit_defaults=True):
    controller: int = 0


class Key(_Event, frozen=True, tag="key"):
    code: str
    """As a browser's `KeyboardEvent.code`, such as `KeyW` or `Space`."""
    down: bool = True


class PadButton(_Event, frozen=True, tag="pad_button"):
    name: str
    """`a` to `y`, the directions `up` to `right`, `start`, and whatever else the host names."""
    down: bool = True


class Stick(_Event, frozen=True, tag="stick"):
    name: Literal["left", "right"]
    x: float
    y: float


class Pointer(_Event, frozen=True, tag="pointer"):
    """A mouse or a finger, in pixels of the screen."""

    phase: Literal["down", "move", "up", "cancel"]
    x: float
    y: float
    id: int = 0


class Leave(_Event, frozen=True, tag="leave"):
    """All that the controller holds is let go, as when its window loses the focus."""


class Action(_Event, frozen=True, tag="action"):
    """Never fed: it follows the key, button or stick that made it go down or up."""

    name: ActionName
    down: bool


InputEvent = Key | PadButton | Stick | Pointer | Leave
