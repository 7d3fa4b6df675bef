"""Recording a run from the editor."""

import json

from playwright.sync_api import expect

from tests.harness.images import RED, timed_frames
from tests.projects.jobs.test_recordings import wiring


def record(person):
    person.dialog.get_by_label("Zoom").fill("0.5")
    person.dialog.get_by_label("Format").select_option("webp")
    person.button("Record").click()


def crate_lefts(person):
    """In each frame of the animation that is shown, as it is downloaded."""
    expect(person.dialog.get_by_role("img", name="Animation of Yard")).to_have_js_property("naturalWidth", 320)
    with person.page.expect_download() as download:
        person.press("Enter")
    assert download.value.suggested_filename == "Yard.webp"
    frames = timed_frames(download.value.path().read_bytes())
    return [(frame[90] == RED[:3]).all(axis=1).argmax() for frame, _ in frames]


def test_a_viewer_records_from_a_file_is_led_to_a_node_and_records_what_they_played(world, ben, tmp_path):
    graph = wiring(world.ada, world.scene, world.place(world.crate))
    graph.chain(graph.node("on_tick"), graph.node("move", x=graph.node("direction", length=10)("x")))
    graph.chain(graph.node("on_input", 0, 12), graph.node("spawn", 1, 12))
    world.ada.share(world.ben.client, "viewer")
    keys = [{"tick": 0, "type": "key", "code": "KeyD"}, {"tick": 30, "type": "key", "code": "Enter"}]
    (inputs := tmp_path / "keys.json").write_text(json.dumps(keys))
    ben.open(world.url, "View only")

    ben.choose("Game", "Record a run…")
    ben.dialog.get_by_label("Inputs").select_option("file")
    with ben.page.expect_file_chooser() as chooser:
        ben.button("Choose a file…").click()
    chooser.value.set_files(inputs)
    ben.dialog.get_by_label("Length").fill("0.2")
    assert ben.serious_violations("[role=dialog]") == []
    record(ben)

    assert crate_lefts(ben) == [160, 170, 180, 190, 200, 210]
    ben.button("Record another").click()
    ben.dialog.get_by_label("Length").fill("2")
    ben.press("Enter")
    expect(ben.dialog.get_by_role("alert")).to_contain_text("no asset is chosen")
    ben.button("Show the node").click()
    expect(ben.page.get_by_role("tab", name="Rules", selected=True)).to_be_visible()

    ben.button("Play").click()
    state = ben.page.get_by_role("status", name="Run state")
    expect(state).to_have_text("Playing")
    expect(ben.page.get_by_role("application", name="Running game")).to_be_focused()
    ben.press("ControlOrMeta+Enter")
    expect(state).to_contain_text("Paused")
    tick = int(state.inner_text().split()[-1])
    ben.keyboard.down("d")
    ben.press(*["ControlOrMeta+."] * 3)
    expect(state).to_have_text(f"Paused at tick {tick + 3}")
    ben.keyboard.up("d")
    ben.press("ControlOrMeta+Shift+Enter")
    ben.choose("Game", "Record a run…")
    expect(ben.dialog.get_by_label("Inputs")).to_have_value("run")
    record(ben)
    assert crate_lefts(ben)[-1] == 150 + 3 * 5
