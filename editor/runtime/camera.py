"""The node that chooses what the screen shows, and the one that stays put on the screen."""

from typing import TYPE_CHECKING, Unpack

from editor.geometry.boxes import Box
from editor.geometry.matrix import Matrix, multiply
from editor.runtime.node import Node, NodeValues
from editor.scene.tile_layers import seen_from

if TYPE_CHECKING:
    from editor.runtime.scene import Scene


class Camera(Node):
    """Its position is the middle of the screen, and its view is always upright.

    Its width and height are fitted into the screen. Without them, a unit of the world is a pixel.
    """

    def __init__(self, **values: Unpack[NodeValues]) -> None:
        super().__init__(**NodeValues(anchor=(0.5, 0.5)) | values)

    def _set_scene(self, scene: "Scene | None") -> None:
        if scene is None:
            self.scene._cameras.remove(self)
        else:
            scene._cameras.append(self)
        super()._set_scene(scene)

    def contains(self, x: float, y: float) -> bool:
        return False

    @property
    def view(self) -> Matrix:
        """From the world to the screen."""
        width, height = self.scene.size
        fits = [room / size for room, size in ((width, self.width), (height, self.height)) if size > 0]
        zoom = min(fits, default=1)
        x, y = self.to_world(0, 0)
        return (zoom, 0, 0, zoom, width / 2 - x * zoom, height / 2 - y * zoom)

    def area_in(self, node: Node, margin: float = 0) -> tuple[float, float, float, float]:
        """What it sees in a node's coordinates, as `set_culling_area` takes it."""
        seen = seen_from(multiply(self.view, node.world_matrix), Box(0, 0, *self.scene.size)) or Box(0, 0, 0, 0)
        return seen.left - margin, seen.top - margin, seen.width + 2 * margin, seen.height + 2 * margin


class Overlay(Node):
    """It stands in pixels of the screen, wherever the camera and its ancestors go."""

    _on_screen = True
