"""What a move of a brush costs in a large real map and in a small one: `python -m tests.browser.benchmark_brushes`.

It needs the levels that DIORAMA_CORPUS names, and a build of the front end.
"""

from collections import defaultdict
from itertools import product

import numpy as np
from playwright.sync_api import expect

from tests.browser.benchmark import LARGE, SMALL, look_at, opened_levels
from tests.browser.main_thread import NEXT_FRAME, STEPS, spent_on, there_and_back
from tests.harness.corpus import CORPUS

ROUNDS, ZOOMS, TOOLS = 3, ("100%", "25%"), ("Brush", "Terrain brush")
DESERT = ("desert.tmx", "desert.tsx", "tmw_desert_spacing.png")
"""The two maps have no terrains of their own."""


def _take(person, name, tool):
    """For the ground layer."""
    panel = person.panel("Tilemap")
    person.row(f"{name} tiles").click()
    panel.get_by_role("listitem").last.click()
    panel.get_by_label("Tileset", exact=True).click()
    person.page.get_by_role("option", name="Desert", exact=True).click()
    if tool == "Brush":
        panel.get_by_role("application", name="Palette").click(position={"x": 48, "y": 48})
    else:
        panel.get_by_role("button", name="Brick", exact=True).click()


def _stroke(person, project):
    """To the right and back, and down all the while. It is undone afterwards."""
    at, before = list(person.spot(-180, -180)), project.seq

    def draw():
        for by in there_and_back():
            at[:] = at[0] + by, at[1] + abs(by) / 2
            person.mouse.move(*at)
            person.page.evaluate(NEXT_FRAME)

    person.mouse.move(*at)
    person.mouse.down()
    times = spent_on(person.page, draw) / STEPS
    person.mouse.up()
    person.until(lambda: project.seq, before + 1)
    expect(person.save_state).to_have_text("Saved")
    project.run("undo")
    return times


def main():
    times = defaultdict(list)
    with opened_levels() as (person, project, scenes):
        project.import_levels({name: (CORPUS / "mapeditor_tiled/examples" / name).read_bytes() for name in DESERT})
        for _, zoom, name in product(range(ROUNDS), ZOOMS, (SMALL, LARGE)):
            look_at(person, project, scenes[name], zoom)
            for tool in TOOLS:
                _take(person, name, tool)
                times[tool, zoom, name].append(_stroke(person, project))
    print("Milliseconds of the main thread for a move: script / all its work\n")
    print(f"| tool | zoom | {SMALL} | {LARGE} | ratio |\n|---|---|---|---|---|")
    for tool, zoom in product(TOOLS, ZOOMS):
        small, large = (np.median(times[tool, zoom, name], axis=0) for name in (SMALL, LARGE))
        figures = " | ".join(f"{script:.2f} / {work:.2f}" for script, work in (small, large, large / small))
        print(f"| {tool} | {zoom} | {figures} |")


if __name__ == "__main__":
    main()
