"""Panning and dragging among 20,000 and 200,000 objects: `python -m tests.browser.benchmark_objects`.

It needs a build of the front end. Times are the main thread's processor time, so other work disturbs them little.
"""

import tempfile
from collections import defaultdict
from itertools import product
from pathlib import Path

import numpy as np
from playwright.sync_api import expect, sync_playwright

from tests.browser.comparing import noise
from tests.browser.person import Person, join, launch
from tests.harness.server import Server, fresh_environment

WINDOW = {"width": 1400, "height": 850}
COLUMNS, ROWS = 50, 40
"""A block of this many objects fills the view."""
SMALL, LARGE = 20_000, 200_000
ROUNDS, STEPS, STEP_PIXELS = 5, 60, 12
"""Far enough for a pan to leave what was painted ahead of it, and as fast as a hand at 60 frames a second."""
PIXI = Path(__file__).parents[2] / "frontend/node_modules/pixi.js/dist/pixi.min.js"

NEXT_FRAME = "new Promise((drawn) => requestAnimationFrame(drawn))"
_STOCK = """async ({ spots, width, height }) => {
  const renderer = await PIXI.autoDetectRenderer({ width, height, preference: "webgl" });
  document.body.append(renderer.canvas);
  const world = new PIXI.Container({ sortableChildren: true, x: width / 2, y: height / 2 });
  const stage = new PIXI.Container({ children: [world] });
  const texture = PIXI.Texture.WHITE;
  for (const [x, y] of spots) {
    world.addChild(new PIXI.Sprite({ texture, x, y, width: 16, height: 16, zIndex: y, cullable: true }));
  }
  const [dragged] = world.children;
  window.step = (action, by) => new Promise((drawn) => requestAnimationFrame(() => {
    if (action === "pan") world.x += by;
    else dragged.zIndex = dragged.y += by;
    PIXI.Culler.shared.cull(stage, renderer.screen, false);
    renderer.render(stage);
    drawn();
  }));
}"""


class Layout:
    """Blocks side by side, ten to a row, with one of them around the origin."""

    def __init__(self, width, height):
        self.width, self.height = width, height
        cells = product(range(ROWS), range(COLUMNS))
        self.block = [((x / COLUMNS - 0.5) * width // 1, (y / ROWS - 0.5) * height // 1) for y, x in cells]

    def blocks(self, count):
        rows = count // len(self.block) // 10
        return [((x - 5) * self.width, (y - rows // 2) * self.height) for y, x in product(range(rows), range(10))]


def _scenes(project, layout):
    """By size. One object in twenty has an icon and a name, and half of those an outline too."""
    sprite = project.sprite(noise(16, 16, 1), "Stone")
    marked = {0: project.create("collider", "Wall", width=16, height=16), 20: project.create("behavior", "Walk")}
    block = project.create("container", "Block")
    places = [
        {"type": "place", "into": block, "asset": marked.get(index % 40, sprite), "props": {"x": x, "y": y}}
        for index, (x, y) in enumerate(layout.block)
    ]
    project.run("batch", commands=places)
    project.run("set_view_settings", props={"game_scale": "1"})
    scenes = {size: project.create("scene", f"{size} objects") for size in (SMALL, LARGE)}
    for size, scene in scenes.items():
        project.place(scene, project.create("camera", "Camera"))
        project.place(scene, sprite, x=-150, y=25, z=1, width=40, height=40)
        for x, y in layout.blocks(size):
            project.place(scene, block, x=x, y=y, locked=True)
    return scenes


def per_frame(page, step):
    """The milliseconds of script, and of all work on the main thread, for a step there and back again."""
    devtools = page.context.new_cdp_session(page)
    devtools.send("Performance.enable", {"timeDomain": "threadTicks"})

    def spent():
        metrics = {one["name"]: one["value"] for one in devtools.send("Performance.getMetrics")["metrics"]}
        return np.array([metrics["ScriptDuration"], metrics["TaskDuration"]]) * 1000

    before = spent()
    for by in [STEP_PIXELS] * (STEPS // 2) + [-STEP_PIXELS] * (STEPS // 2):
        step(by)
    after = spent()
    devtools.detach()
    return (after - before) / STEPS


def _gesture(person, action):
    button = "middle" if action == "pan" else "left"
    person.grab((-150, 25), (-140, 25), button)
    at = list(person.spot(-140, 25))

    def step(by):
        at[0] += by
        person.mouse.move(*at)
        person.page.evaluate(NEXT_FRAME)

    person.page.evaluate(NEXT_FRAME)
    expect(person.view).to_have_attribute("data-tool", "panning" if action == "pan" else "dragging")
    times = per_frame(person.page, step)
    person.point_at(-150, 25)
    person.mouse.up(button=button)
    return times


def _measure(browser, client):
    project = client.new_project()
    url = f"{client.server.url}/projects/{project.id}"
    project.create("scene", "Empty")
    people = {size: Person(browser, client, viewport=WINDOW) for size in (SMALL, LARGE)}
    box = people[SMALL].open(url).view.bounding_box()
    layout = Layout(box["width"], box["height"])
    for size, scene in _scenes(project, layout).items():
        people[size].open(f"{url}?scene={scene}")
    stock = browser.new_page(viewport=WINDOW)
    stock.add_script_tag(path=PIXI)
    spots = [(left + x, top + y) for left, top in layout.blocks(SMALL) for x, y in layout.block]
    stock.evaluate(_STOCK, {"spots": spots, "width": layout.width, "height": layout.height})

    times = defaultdict(list)
    for _, action in product(range(ROUNDS), ("pan", "drag")):
        for size, person in people.items():
            times[action, size].append(_gesture(person, action))
        step = lambda by, action=action: stock.evaluate("([action, by]) => step(action, by)", [action, by])  # noqa: E731
        times[action, "stock"].append(per_frame(stock, step))
    assert [problem for person in people.values() for problem in person.unexpected_problems()] == []
    return {key: np.median(rounds, axis=0) for key, rounds in times.items()}


def _report(times):
    print(f"Milliseconds a frame, as the median of {ROUNDS} rounds: script / all of the main thread\n")
    print(f"| action | {SMALL:,} | {LARGE:,} | ratio | stock PixiJS, {SMALL:,} | {LARGE:,} against stock |")
    print("|---|---|---|---|---|---|")
    for action in ("pan", "drag"):
        small, large, stock = (times[action, which] for which in (SMALL, LARGE, "stock"))
        cells = [f"{script:.2f} / {whole:.2f}" for script, whole in (small, large, large / small, stock, large / stock)]
        print(f"| {action} | {' | '.join(cells)} |")


def main():
    expect.set_options(timeout=120_000)
    with (
        tempfile.TemporaryDirectory() as data,
        Server(fresh_environment(Path(data))) as server,
        sync_playwright() as playwright,
        launch(playwright) as browser,
    ):
        _report(_measure(browser, join(server, server.first_account_link, "ada")))


if __name__ == "__main__":
    main()
