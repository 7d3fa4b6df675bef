"""Recording a run from the editor."""

import json

from playwright.sync_api import expect

from tests.harness.images import RED, timed_frames
from tests.projects.jobs.test_recordings import wiring


def test_a_viewer_records_a_run_and_is_led_to_the_node_that_stops_one(world, ben, tmp_path):
    graph = wiring(world.ada, world.scene, world.place(world.crate))
    graph.chain(graph.node("on_tick"), graph.node("move", x=graph.node("direction", length=10)("x")))
    graph.chain(graph.node("on_timer", 0, 12, seconds=1), graph.node("spawn", 1, 12))
    world.ada.share(world.ben.client, "viewer")
    (inputs := tmp_path / "right.json").write_text(json.dumps([{"tick": 0, "type": "key", "code": "KeyD"}]))
    ben.open(world.url, "View only")

    ben.choose("Project", "Record a run…")
    ben.dialog.get_by_label("Inputs").select_option("file")
    with ben.page.expect_file_chooser() as chooser:
        ben.button("Choose a file…").click()
    chooser.value.set_files(inputs)
    ben.dialog.get_by_label("Length").fill("0.2")
    ben.dialog.get_by_label("Zoom").fill("0.5")
    ben.dialog.get_by_label("Format").select_option("webp")
    assert ben.serious_violations("[role=dialog]") == []
    ben.button("Record").click()

    expect(ben.dialog.get_by_role("img", name="Animation of Yard")).to_have_js_property("naturalWidth", 320)
    with ben.page.expect_download() as download:
        ben.press("Enter")
    frames = [frame for frame, _ in timed_frames(download.value.path().read_bytes())]
    assert download.value.suggested_filename == "Yard.webp"
    assert [(frame[90] == RED[:3]).all(axis=1).argmax() for frame in frames] == [160, 170, 180, 190, 200, 210]

    ben.button("Record another").click()
    ben.dialog.get_by_label("Length").fill("2")
    ben.press("Enter")
    expect(ben.dialog.get_by_role("alert")).to_contain_text("no asset is chosen")
    ben.button("Show the node").click()
    expect(ben.page.get_by_role("tab", name="Rules", selected=True)).to_be_visible()
