"""Playing in the Game tab."""

import re

import numpy as np
from playwright.sync_api import expect

from tests.browser.comparing import noise
from tests.browser.tabs import seen_tab, tab
from tests.browser.test_tilemaps import laid, placed_layer, scatter, tileset
from tests.harness.clients import ProjectClient
from tests.harness.images import pixels
from tests.harness.players import Screen, Y, graph

_PLUG_IN_A_GAMEPAD = """() => {
    const buttons = Array.from({length: 17}, (_, index) => ({pressed: index === 2}));
    navigator.getGamepads = () => [null, {mapping: "standard", axes: [0, 0, 0, 0], buttons}];
}"""


class Seat:
    """Somebody in the Game tab. `screen` has what their page is sent."""

    def __init__(self, person):
        self.person, self.screen, page = person, None, person.page
        self.game = page.get_by_role("application", name="Running game")
        self.state = page.get_by_role("status", name="Run state")
        self.players = page.get_by_role("list", name="Players").get_by_role("listitem")
        page.on("websocket", self._listen)

    def _listen(self, socket):
        if socket.url.endswith("/play"):
            self.screen = screen = Screen()
            socket.on("framereceived", lambda data: isinstance(data, bytes) and screen.take(data))

    def step(self, ticks=1):
        tick = int(self.state.inner_text().split()[-1])
        self.person.press(*["ControlOrMeta+."] * ticks)
        expect(self.state).to_have_text(f"Paused at tick {tick + ticks}")

    def picture(self):
        """Without the line around it that shows the focus."""
        return pixels(self.person.page.screenshot(clip=self.game.bounding_box()))[2:-2, 2:-2]


def test_two_people_play_the_sample_from_its_menu_to_a_pickup(accounts, ada, ben):
    sample = ProjectClient(accounts["ada"], accounts["ada"].json("POST", "/sample-projects")["id"])
    sample.share(accounts["ben"], "viewer")
    # Whether an apple falls during the test would depend on the tick at which it pauses.
    records = accounts["ada"].json("GET", f"{sample.path}/document")["records"]
    orchard = next(record["id"] for record in records if record["props"].get("name") == "Drop apples")
    sample.run("set", ids=[orchard], props={"enabled": False})
    url, seq = f"{accounts['ada'].server.url}/projects/{sample.id}", sample.seq
    hers, his = Seat(ada), Seat(ben)
    ada.open(url).button("Play").click()
    expect(hers.state).to_have_text("Playing")
    expect(hers.game).to_be_focused()
    # From here on the game moves only by steps, so nothing depends on how fast this machine is.
    ada.press("ControlOrMeta+Enter")
    expect(hers.state).to_have_text(re.compile("Paused"))
    ben.open(url, "View only").button("Join ada").click()
    expect(hers.players).to_have_text(["0ada", "1ben"])
    expect(his.game).to_be_focused()
    expect(his.state).to_have_text(hers.state.inner_text())

    ben.press("ArrowDown", "Enter")
    his.step(2)
    ben.until(lambda: his.screen.texts, ["Apples: 0", "Play", "Continue"])
    ben.press("ArrowUp", "Enter")
    his.step(2)
    expect(ada.row("Pickup")).to_have_text("Pickup3")
    expect(ada.row("Pickup")).to_have_attribute("aria-expanded", "false")
    ben.until(lambda: his.screen.texts, ["Apples: 0"])

    def his_figure():
        return next(quad[Y] for quad in his.screen.quads if quad[12] == 0xA8 / 255)

    start = his_figure()
    ben.keyboard.down("ArrowDown")
    his.step(6)
    ben.until(lambda: round(his_figure() - start), 7)
    ben.keyboard.up("ArrowDown")
    his.step()
    expect(hers.state).to_have_text(his.state.inner_text())
    before = hers.picture()
    ada.keyboard.down("ArrowRight")
    hers.step(32)
    ben.until(lambda: his.screen.texts, ["Apples: 1"])
    ada.until(lambda: np.array_equal(hers.picture(), his.picture()), True)
    assert not np.array_equal(before, hers.picture())
    assert ada.serious_violations() == []

    ada.button("Leave the run").click()
    expect(his.players).to_have_text(["1ben"])
    expect(ada.button("Join ben")).to_be_visible()
    ben.press("ControlOrMeta+Shift+Enter")
    expect(ada.button("Join ben")).to_be_hidden()
    assert sample.seq == seq


def test_a_run_looks_like_the_still_view_takes_input_and_edits_and_says_why_it_stopped(world, ada):
    project, sheet = world.ada, tileset(world, noise(16, 8, 1), 8, 8)
    world.place(project.create("camera", "Camera", width=150, height=101), 3.5, -2)
    layer, ground = placed_layer(world, cell_width=8, cell_height=8)
    scatter(world, layer, [laid(sheet), laid(sheet, 1), {}], 12)
    project.run("set", ids=[ground], props={"parallax_x": 0.5})
    world.place(project.sprite(noise(9, 7, 2), "Rug", fill="repeat", width=30, height=20), -40.3, 20, rotation=90)
    world.place(project.create("sprite", "Lost", width=10, height=10), 60, 40, z=-1)
    crate = world.place(world.crate, 30, 0, opacity=0.5)
    sign = world.place(project.create("text", "Sign", text="Two\nlines", font_size=10), -50, -30)
    nodes = {
        "tap": ("on_tap", {"where": "anywhere"}),
        "round": ("arithmetic", {"operation": "round"}),
        "write": ("set_property", {"property": "text"}),
        "press": ("on_input", {"action": "gamepad button", "code": "x"}),
        "again": ("branch", {}),
    }
    edges = (
        "tap.next write.in",
        "tap.x round.a",
        "round.result write.value",
        "press.next again.in",
        "again.yes again.in",
    )
    project.place(world.scene, graph(project, "Notes", nodes, *edges)[0], sign)
    seat = Seat(ada)
    ada.open(world.url)
    tab(ada, "Game").click()
    box = ada.page.get_by_role("img", name="Game view").bounding_box()

    def compare():
        """With the still view, which lies under the run and follows the same edits."""
        running = seat.picture()
        still = pixels(
            ada.page.screenshot(
                clip=box, style=".run-view canvas { visibility: hidden } .run-view { background: none }"
            )
        )
        return len(np.unique(running.reshape(-1, 4), axis=0)) > 100, int(
            (running != still[2:-2, 2:-2]).any(axis=2).sum()
        )

    ada.press("ControlOrMeta+Enter")
    expect(seat.game).to_have_attribute("aria-busy", "false")
    ada.until(compare, (True, 0))

    ada.row("Crate").click()
    ada.enter("X", "12")
    ada.until(lambda: world.position(crate), (12, 0))
    ada.until(compare, (True, 0))

    seq = project.seq
    ada.mouse.click(box["x"] + box["width"] // 2 + 61, box["y"] + box["height"] // 2)
    ada.until(lambda: seat.screen.texts, ["24"])  # At 300%, and the camera is at 3.5.
    ada.press("Delete", "ArrowLeft", "ControlOrMeta+z")
    ada.page.evaluate(_PLUG_IN_A_GAMEPAD)
    expect(ada.page.get_by_role("alert").filter(has_text="Branch in Notes")).to_be_visible()
    ada.press("Delete", "Tab")
    expect(ada.button("Show the node")).to_be_focused()
    ada.press("Enter")
    expect(seen_tab(ada)).to_have_text("Notes")
    expect(ada.save_state).to_have_text("Saved")
    assert project.seq == seq

    ada.page.evaluate("() => { navigator.getGamepads = () => [] }")
    ada.button("Play").click()
    expect(seat.state).to_have_text("Playing")
    tab(ada, "Notes").click()
    project.run("delete", ids=[world.scene])
    expect(ada.notices).to_contain_text("What was playing has been deleted")
