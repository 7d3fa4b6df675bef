"""A crowd that walks through a wood: `python examples/crowd.py OUT.gif`.

All 5,000 move and are sorted by y, but only those that the camera sees are drawn. A click brings one to the front.
"""

import argparse
from collections.abc import Iterator
from pathlib import Path

import numpy as np

import editor.sample
from editor.formats.images import Pixels
from editor.runtime import Camera, Emission, Node, Overlay, Particles, Pointer, Scene, Shape, Sprite, Text, load_picture
from rendering.frames import frame_of, write_animation

ART = Path(editor.sample.__file__).parent / "art"
SIDE, WALKERS, TREES = 2400, 4000, 1000
FEET = (0.5, 1)
FRAMES_PER_SECOND = 25


class Wood(Node):
    def build(self) -> None:
        self.camera = self.add(Camera(x=SIDE / 2, y=SIDE / 2, width=320, height=180))
        self.add(Shape(paint="#6db657", width=SIDE, height=SIDE))
        self.world = self.add(Node())
        self.sparks = self.add(Particles(Emission(rate=0, spread=360, start_size=3, end_size=1, speed=40)))
        self.caption = self.add(Overlay()).add(Text(x=8, y=6))
        self.picked: Node | None = None
        self.populate()
        self.tick(self.walk)
        self.tick(self.pick)
        self.tick(self.arrange)

    def populate(self) -> None:
        random, arrays = self.scene.random, self.world.arrays
        steps, oak = load_picture(ART / "walker.png").cut(16, 16), load_picture(ART / "props.png").part(64, 0, 40, 48)
        for number in range(WALKERS + TREES):
            self.world.add(Sprite(steps if number < WALKERS else oak, random.uniform(6, 10), anchor=FEET))
        arrays.x, arrays.y = random.uniform(0, SIDE, (2, len(arrays)))
        for speed in ("across", "down"):
            arrays[speed][:WALKERS] = random.uniform(-25, 25, WALKERS)

    def walk(self, dt: float) -> None:
        arrays = self.world.arrays
        arrays.x = (arrays.x + arrays["across"] * dt) % SIDE
        arrays.y = (arrays.y + arrays["down"] * dt) % SIDE
        self.camera.x += 12.5 * dt

    def pick(self, dt: float) -> None:
        mouse = self.scene.input.controller()
        if mouse.touch.went_down and mouse.pointer:
            self.sparks.position = self.scene.to_world(*mouse.pointer)
            self.sparks.burst(40)
            self.picked = self.world.hit(*self.sparks.position)

    def arrange(self, dt: float) -> None:
        self.world.sort_children_by_y()
        if self.picked is not None:
            self.picked.to_front()
        self.world.set_culling_area(*self.camera.area_in(self.world))
        self.caption.text = f"{len(self.world.flatten()) - 1} of {len(self.world.children):,} drawn"


def film(scene: Scene, count: int) -> Iterator[Pixels]:
    """A third of the way through, it clicks on whoever is nearest to the middle."""
    wood = scene.root
    assert isinstance(wood, Wood)
    for number in range(count):
        if number == count // 3:
            arrays = wood.world.arrays
            nearest = arrays.node(int(np.hypot(arrays.x - wood.camera.x, arrays.y - wood.camera.y).argmin()))
            x, y = scene.to_screen(*nearest.to_world(*nearest.box.center))
            scene.input.feed(Pointer("down", x, y), Pointer("up", x, y))
        scene.update(1 / FRAMES_PER_SECOND)
        yield frame_of(scene)


def main() -> None:
    parser = argparse.ArgumentParser(description="Write an animation of a crowd that is sorted by y and culled.")
    parser.add_argument("out", type=Path, help="a .gif, .png or .webp file")
    parser.add_argument("--frames", type=int, default=100)
    asked = parser.parse_args()
    try:
        write_animation(film(Scene(Wood()), asked.frames), asked.out, FRAMES_PER_SECOND)
    except (OSError, ValueError) as error:
        parser.exit(1, f"{error}\n")


if __name__ == "__main__":
    main()
