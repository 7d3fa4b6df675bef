"""The pages that are compared, each in a window of its own, and the input that all of them get."""

import json
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from playwright.sync_api import Browser

from peers.pixi.scene import BACKGROUND, HERO, PICTURE, ZOOM, Scene
from tests.browser.main_thread import STEP_PIXELS, spent_on, there_and_back
from tests.browser.person import Person
from tests.harness.images import pixels

WINDOW = {"width": 1400, "height": 850}
PIXI = Path(__file__).parents[2] / "frontend/node_modules/pixi.js/dist/pixi.min.js"
NOTCH = 120
MOVES_APART = 0.08
"""In seconds: long enough for each of a teammate's moves to get a frame of its own."""


class Side:
    """Each has a project to itself, so that a teammate's move wakes no other."""

    def __init__(self, browser: Browser, clients: tuple[Any, Any], box: Any = None) -> None:
        me, teammate = clients
        self.box = box
        self.project = me.new_project()
        self.teammate = self.project.share(teammate)
        self.person: Any = Person(browser, me, viewport=WINDOW, bypass_csp=True)
        self.page = self.person.page
        self.page.add_init_script(path=Path(__file__).with_name("watch.js"))
        self.hero = ""

    def view_box(self) -> Any:
        """Where the editor's view stands in the window. This closes the window."""
        self.project.create("scene", "Field")
        box = self.person.open(f"{self.project.client.server.url}/projects/{self.project.id}").view.bounding_box()
        self.person.context.close()
        return box

    def show_editor(self, scene: Scene, marked: bool) -> "Side":
        opened, self.hero = scene.build(self.project, marked)
        self.person.open(f"{self.project.client.server.url}/projects/{self.project.id}?scene={opened}")
        return self

    def show_stock(self, scene: Scene | None) -> "Side":
        self.hero = self.project.place(self.project.create("scene", "Field"), x=HERO[0], y=HERO[1])
        url = self.project.client.server.url
        # The server's socket takes only pages of its own origin.
        self.page.goto(f"{url}/healthz")
        self.page.set_content("<!doctype html><body>")
        for script in (PIXI, Path(__file__).with_name("stock.js")):
            self.page.add_script_tag(path=script)
        given = {
            "box": self.box,
            "spots": scene and [*scene.spots().tolist(), HERO],
            "picture": list(PICTURE),
            "background": BACKGROUND,
            "zoom": ZOOM,
            "socket": f"{url.replace('http', 'ws')}/ws/v1/projects/{self.project.id}",
        }
        self.page.evaluate("(given) => show(JSON.parse(given))", json.dumps(given))
        return self

    def settle(self) -> None:
        self.page.evaluate("settled()")

    def picture(self) -> NDArray[np.uint8]:
        self.page.evaluate("window.request?.()")  # PixiJS culls by where things stood in the frame before.
        self.settle()
        picture: NDArray[np.uint8] = pixels(self.page.screenshot(clip=self.box))
        return picture

    def point_at(self, x: float, y: float) -> None:
        """In pixels from the middle of the view. It returns once the page has handled the move, within a frame."""
        box = self.box
        self.page.mouse.move(box["x"] + box["width"] // 2 + x, box["y"] + box["height"] // 2 + y)

    def pan(self, steps: int) -> NDArray[np.float64]:
        return self._gesture("middle", steps)

    def drag(self, steps: int) -> NDArray[np.float64]:
        return self._gesture("left", steps)

    def zoom(self, steps: int) -> NDArray[np.float64]:
        """By the wheel: a step in, two out, and one in again."""
        self.point_at(0, 0)

        def turn(notches: int) -> None:
            self.page.mouse.wheel(0, notches * NOTCH)

        return self._per_frame(turn, [-1, 1, 1, -1] * (steps // 12 or 1))

    def be_moved(self, steps: int) -> NDArray[np.float64]:
        def move(by: int) -> None:
            self.teammate.run("move", ids=[self.hero], dx=by // ZOOM, dy=by // ZOOM)
            time.sleep(MOVES_APART)

        return self._per_frame(move, there_and_back(steps // 3))

    def _gesture(self, button: str, steps: int) -> NDArray[np.float64]:
        """Down and to the right, and back. It begins a step before the timing, and ends where it began."""
        x, y = (ZOOM * part for part in HERO)
        along = STEP_PIXELS

        def step(by: int) -> None:
            nonlocal along
            along += by
            self.point_at(x + along, y + along // 3)

        self.point_at(x, y)
        self.page.mouse.down(button=button)
        step(0)
        times = self._per_frame(step, there_and_back(steps))
        self.point_at(x, y)
        self.page.mouse.up(button=button)
        if button == "left":
            # Nothing stays selected, so that every round begins alike.
            self.page.keyboard.press("Escape")
        self.settle()
        return times

    def _per_frame(self, step: Callable[[int], None], steps: list[int]) -> NDArray[np.float64]:
        """Milliseconds of script, and of all work. Steps that came to share a frame count as one."""

        def work() -> None:
            for by in steps:
                step(by)
            self.settle()

        self.settle()
        before = self.page.evaluate("framesDrawn")
        spent: NDArray[np.float64] = spent_on(self.page, work)
        frames: int = self.page.evaluate("framesDrawn") - before
        return spent / min(frames, len(steps))
