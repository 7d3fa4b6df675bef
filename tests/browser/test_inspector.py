"""The inspector with several objects, and with bad values."""

import pytest
from playwright.sync_api import expect

from tests.harness.images import RED


def select_both(ada):
    ada.row("Crate").click()
    ada.row("Pond").click(modifiers=["ControlOrMeta"])
    expect(ada.selected).to_have_count(2)


def test_typing_goes_on_when_a_teammate_deletes_the_first_of_the_selection(world, ada):
    crate, pond = world.place(world.crate), world.place(world.pond)
    select_both(ada.open(world.url))
    ada.field("Z").click()
    ada.keyboard.type("12")

    world.ben.run("delete", ids=[crate])
    expect(ada.rows).to_have_count(1)
    ada.keyboard.press("Backspace")
    ada.keyboard.press("Enter")

    ada.until(lambda: world.props(pond)["z"], 1)


def test_one_axis_of_a_point_is_set_without_touching_the_other(world, ada):
    both = [world.place(world.crate, pivot=[0, 1]), world.place(world.pond, pivot=[0, 0])]
    select_both(ada.open(world.url))
    expect(ada.field("Pivot X")).to_have_value("0")

    ada.enter("Pivot X", "0.25")

    ada.until(lambda: [world.props(one)["pivot"] for one in both], [[0.25, 1], [0.25, 0]])


def test_a_bad_value_is_told_and_not_saved(world, ada):
    world.place(world.crate)
    before = world.ada.seq
    ada.open(world.url).row("Crate").click()

    for label, text, wanted in [("Scale", "0", "a number from"), ("X", "abc", "a number"), ("Tint", "red", "a colour")]:
        ada.enter(label, text)
        expect(ada.notices).to_contain_text(f"{label} must be {wanted}")
        ada.keyboard.press("Escape")

    expect(ada.save_state).to_have_text("Saved")
    assert world.ada.seq == before


def test_objects_are_aligned_distributed_and_given_colliders(world, ada):
    three = [world.place(world.crate, x, y) for x, y in [(0, 0), (50, 30), (200, -20)]]
    ada.open(world.url).keyboard.press("ControlOrMeta+a")
    expect(ada.field("X")).to_have_attribute("placeholder", "Mixed")
    ada.button("Align top").click()
    ada.keyboard.press("Alt+Shift+h")
    ada.until(lambda: [world.position(one) for one in three], [(0, -20), (100, -20), (200, -20)])

    ada.rows.first.click()
    ada.button("Add collider").click()
    expect(ada.selected).to_have_text(["Crate collider"])
    expect(ada.field("Width")).to_have_value("40")
    world.ben.run("set", ids=three[:1], props={"width": 64})
    ada.button("Fit to sprite").click()
    expect(ada.field("Width")).to_have_value("64")


@pytest.mark.usefixtures("backdrop")
def test_a_number_is_slid_by_its_label_and_worked_out_from_a_sum(world, ada):
    crate, pond = world.place(world.crate), world.place(world.pond, 10, 100)
    expect(ada.rows).to_have_count(2)
    ada.press("ControlOrMeta+a")
    before = world.ada.seq

    def slide(by):
        box = ada.panel("Inspector").get_by_text("X", exact=True).bounding_box()
        ada.mouse.move(box["x"] + 5, box["y"] + 5)
        ada.mouse.down()
        ada.mouse.move(box["x"] + 5 + by, box["y"] + 5, steps=2)

    slide(-100)
    ada.sees(RED, at=[(-100, 0)], not_at=[(0, 0)])
    ada.press("Escape")
    ada.mouse.up()
    ada.sees(RED, at=[(0, 0)], not_at=[(-100, 0)])
    slide(60)
    ada.mouse.up()
    ada.until(lambda: [world.position(crate), world.position(pond)], [(60, 0), (70, 100)])
    assert world.ada.seq == before + 1

    ada.enter("Y", "(3 + 1,5) * 2")
    ada.until(lambda: world.position(crate), (60, 9))
