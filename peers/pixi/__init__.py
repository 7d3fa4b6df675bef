"""A frame of the editor's view, beside stock PixiJS sorting and culling the same sprites under the same input."""

import statistics
import tempfile
from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray
from playwright.sync_api import sync_playwright

from peers.pixi.scene import BLOCK, Scene
from peers.pixi.sides import WINDOW, Side
from projects.cli.benchmarks.report import Report, WorkNotDone
from tests.browser.person import join, launch
from tests.harness.server import Server, fresh_environment

_ACTIONS: dict[str, Callable[[Side, int], NDArray[np.float64]]] = {
    "pan": Side.pan,
    "drag": Side.drag,
    "a teammate's move": Side.be_moved,
    "zoom": Side.zoom,
}
_STOCK, _EDITOR, _EMPTY = "stock PixiJS", "Diorama", "an empty page"


def run(quick: bool) -> Report:
    count, rounds, steps = (4000, 1, 12) if quick else (20_000, 5, 48)
    times: dict[str, dict[str, list[NDArray[np.float64]]]] = defaultdict(lambda: defaultdict(list))
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(fresh_environment(folder), "--no-jobs", quiet=True) as server,
        sync_playwright() as playwright,
        launch(playwright) as browser,
    ):
        ada = join(server, server.first_account_link, "ada")
        invitation = ada.json("POST", f"{ada.new_project().path}/invitations", {"role": "editor"})
        clients = ada, join(server, invitation["url"], "ben")
        box = Side(browser, clients).view_box()
        scene, larger = (Scene(int(box["width"]), int(box["height"]), size) for size in (count, count * 10))
        sides = {
            _STOCK: Side(browser, clients, box).show_stock(scene),
            _EDITOR: Side(browser, clients, box).show_editor(scene, marked=False),
            "Diorama, 100 with icons and names": Side(browser, clients, box).show_editor(scene, marked=True),
            "Diorama, ten times the objects": Side(browser, clients, box).show_editor(larger, marked=False),
            _EMPTY: Side(browser, clients, box).show_stock(None),
        }
        for number in range(rounds + 1):
            for action, act in _ACTIONS.items():
                for name, side in sides.items():
                    spent = act(side, steps if number else 12)
                    if number:  # In the first round, the engine compiles what is hot.
                        times[action][name].append(spent)
            _check_alike(sides[_STOCK], sides[_EDITOR])
        version = sides[_STOCK].page.evaluate("PIXI.VERSION"), browser.version
    return Report(
        benchmark="pixi",
        setup=f"{count:,} sprites sorted by y, {BLOCK:,} of them on screen, in a window of {WINDOW['width']} × "
        f"{WINDOW['height']}; PixiJS {version[0]}, Chromium {version[1]} with software WebGL. Milliseconds of the main "
        f"thread's processor time for a frame, as medians of {rounds} rounds by turns",
        checked="after each round, the editor and stock PixiJS show the same picture",
        rows=[row for action, by_side in times.items() for row in _rows(action, by_side)],
    )


def _check_alike(stock: Side, editor: Side) -> None:
    """The editor has a few things over its view, such as the tool bar."""
    if (share := (stock.picture() != editor.picture()).any(axis=2).mean()) > 0.03:
        raise WorkNotDone(f"The editor and stock PixiJS differ in {share:.1%} of their pixels")


def _rows(action: str, by_side: dict[str, list[NDArray[np.float64]]]) -> Iterator[dict[str, Any]]:
    for name, rounds in by_side.items():
        row: dict[str, Any] = {"action": action, "side": name}
        for part, own, stock in zip(("script", "all"), np.array(rounds).T, np.array(by_side[_STOCK]).T, strict=True):
            ratios = (stock / own).tolist()
            row[f"{part}_ms"] = round(float(np.median(own)), 2)
            row[f"{part}_times_less"] = f"{statistics.median(ratios):.1f} ({min(ratios):.1f} to {max(ratios):.1f})"
        yield row
