"""Panning and painting in a large real map and in a small one: `python -m tests.browser.benchmark`.

It needs the levels that DIORAMA_CORPUS names, and a build of the front end.
"""

import sys
import tempfile
from collections import defaultdict
from contextlib import contextmanager
from itertools import product
from pathlib import Path

import numpy as np
from playwright.sync_api import expect, sync_playwright

from tests.browser.person import Person, join, launch
from tests.harness.corpus import CORPUS
from tests.harness.server import Server, fresh_environment

LEVELS = "themanaworld_tmwa-client-data"
SMALL, LARGE = "070-3", "012-3"
ZOOMS = ("100%", "50%", "25%", "12.5%")
ROUNDS, STEPS, STEP_PIXELS, STROKES = 3, 40, 16, 10
LOOK_MILLISECONDS = 1000
"""The pause after a zoom, in which the editor draws what lies just beside the view."""

# Reading a pixel back waits until the graphics card has drawn all that the frame asked for.
_STOPWATCH = """
  window.spent = { script: 0, drawing: 0, frames: 0 };
  const timed = (work) => (given) => {
    const start = performance.now();
    work(given);
    spent.script += performance.now() - start;
  };
  const draw = WebGL2RenderingContext.prototype.clear;
  let drawnOn = null;
  WebGL2RenderingContext.prototype.clear = function (mask) { drawnOn = this; draw.call(this, mask); };
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (work) => request((time) => {
    timed(work)(time);
    if (!drawnOn && !document.querySelector("[data-tool=panning]")) return;
    const start = performance.now();
    drawnOn?.readPixels(0, 0, 1, 1, drawnOn.RGBA, drawnOn.UNSIGNED_BYTE, new Uint8Array(4));
    spent.drawing += performance.now() - start;
    spent.frames += 1;
    drawnOn = null;
  });
  const { set } = Object.getOwnPropertyDescriptor(WebSocket.prototype, "onmessage");
  Object.defineProperty(WebSocket.prototype, "onmessage", { set(work) { set.call(this, timed(work)); } });
  window.nextFrame = async () => {
    for (let waited = 0; spent.frames === 0; waited += 1) {
      if (waited > 1000) throw new Error("Nothing was drawn");
      await new Promise((resolve) => request(resolve));
    }
    const { script, drawing } = spent;
    spent = { script: 0, drawing: 0, frames: 0 };
    return [script, script + drawing];
  };
"""


def _frame_after(person, act):
    """The milliseconds of script, and those with the drawing, that an action takes. It must draw or slide a frame."""
    person.page.evaluate("spent = { script: 0, drawing: 0, frames: 0 }")
    act()
    return person.page.evaluate("nextFrame()")


def _pan(person):
    """From left to right, over ground that has not been on screen."""
    start = -STEPS * STEP_PIXELS // 2
    x, y = person.spot(start, 0)
    person.mouse.move(x, y)
    person.mouse.down(button="middle")
    steps = range(1, STEPS + 1)
    times = [_frame_after(person, lambda step=step: person.mouse.move(x + step * STEP_PIXELS, y)) for step in steps]
    person.mouse.up(button="middle")
    return times


def _strokes(person, project, scene):
    """A teammate's strokes of ten cells in the middle of the fullest layer, painted and undone by turns."""
    document = project.client.json("GET", f"{project.path}/document")
    [tilemap] = {item["asset"] for item in project.objects(scene["id"]).values() if item["kind"] == "tilemap"}
    layers = [record["id"] for record in document["records"] if record["place"].get("owner") == tilemap]
    layer = max(layers, key=lambda one: sum(document["cells"][one]["at"][2::3]))
    tile = document["cells"][layer]["palette"][0]["tiles"][0] | {"flip_diagonal": True}
    [size] = [record["props"] for record in document["records"] if record["id"] == scene["id"]]
    cells = [{"at": [[size["width"] // 64 + x, size["height"] // 64] for x in range(10)], "tiles": [tile]}]
    both = (lambda: project.run("paint", layer=layer, cells=cells), lambda: project.run("undo"))
    return [_frame_after(person, both[turn % 2]) for turn in range(STROKES)]


def look_at(person, project, scene, zoom):
    person.open(f"{project.client.server.url}/projects/{project.id}?scene={scene['id']}")
    expect(person.page.get_by_title("Open another scene")).to_have_text(scene["name"])
    person.zoom_to_actual_size()
    for _ in range(ZOOMS.index(zoom)):
        person.keyboard.press("-")
    expect(person.page.get_by_title("Zoom")).to_have_text(zoom)
    person.page.wait_for_timeout(LOOK_MILLISECONDS)


def _measure(person, project, scenes):
    times = defaultdict(list)
    for _, zoom, name in product(range(ROUNDS), ZOOMS, (SMALL, LARGE)):
        look_at(person, project, scenes[name], zoom)
        times["stroke", zoom, name] += _strokes(person, project, scenes[name])
        times["pan", zoom, name] += _pan(person)
    return times


def _report(times):
    print("Milliseconds a frame: mean script / 99th percentile of script / mean with drawing\n")
    print(f"| action | zoom | {SMALL} | {LARGE} | ratio of mean script |\n|---|---|---|---|---|")
    for action, zoom in product(("pan", "stroke"), ZOOMS):
        small, large = (np.array(times[action, zoom, name]) for name in (SMALL, LARGE))
        cells = [
            f"{np.mean(one[:, 0]):.1f} / {np.percentile(one[:, 0], 99):.1f} / {np.mean(one[:, 1]):.0f}"
            for one in (small, large)
        ]
        print(f"| {action} | {zoom} | {' | '.join(cells)} | {np.mean(large[:, 0]) / np.mean(small[:, 0]):.2f} |")


@contextmanager
def opened_levels():
    """Somebody at a browser, a project with the two maps, and their scenes by name."""
    if CORPUS is None:
        sys.exit("Set DIORAMA_CORPUS to the folder of real levels")
    expect.set_options(timeout=60_000)
    folder = CORPUS / LEVELS
    files = {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}
    with (
        tempfile.TemporaryDirectory() as data,
        Server(fresh_environment(Path(data))) as server,
        sync_playwright() as playwright,
        launch(playwright) as browser,
    ):
        client = join(server, server.first_account_link, "ada")
        project = client.new_project()
        scenes = {scene["name"]: scene for scene in project.import_levels(files)["result"]["scenes"]}
        person = Person(browser, client, viewport={"width": 1400, "height": 850})
        yield person, project, scenes
        assert person.unexpected_problems() == []


def main():
    with opened_levels() as (person, project, scenes):
        person.context.add_init_script(_STOPWATCH)
        times = _measure(person, project, scenes)
    _report(times)


if __name__ == "__main__":
    main()
