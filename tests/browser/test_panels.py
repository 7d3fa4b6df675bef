"""The Assets, Scene objects and Inspector panels."""

import re

from playwright.sync_api import expect

from tests.harness.images import GREEN, solid_png

GOLD = re.compile("gold")


def test_a_bad_file_is_named_and_the_good_ones_go_on(world, ada):
    ada.open(world.url).expects("status of 422")
    before = world.ada.seq

    ada.upload(Bush=solid_png(GREEN, 30, 20), notes=b"no image", Tree=solid_png(GREEN, 10, 50))

    expect(ada.notices).to_contain_text(re.compile("notes.png.* is not a PNG"))
    ada.asset("Bush").click()
    expect(ada.field("Width")).to_have_value("30")
    expect(ada.asset("Tree")).to_be_visible()
    assert sorted(event["label"] for event in world.ada.events(after=before)) == ["Upload Bush", "Upload Tree"]


def test_a_file_that_is_dropped_on_the_window_becomes_a_sprite(world, ada, tmp_path):
    (file := tmp_path / "Bush.png").write_bytes(solid_png(GREEN))
    ada.open(world.url).drop(file)

    ada.place("Bush", 50, 50)
    ada.sees(GREEN, at=[(50, 50)])


def test_deleting_an_asset_first_shows_where_it_is_used(world, ada):
    for x in (0, 50):
        world.place(world.crate, x)
    ada.open(world.url).asset("Crate").click(button="right")
    ada.choose("Delete")

    expect(ada.dialog).to_contain_text("2 objects in Yard")
    assert len(world.tree()) == 2
    ada.button("Delete").click()
    expect(ada.rows).to_have_count(0)
    ada.keyboard.press("ControlOrMeta+z")
    expect(ada.rows).to_have_count(2)


def test_a_new_scene_opens_and_can_be_renamed(world, ada):
    ada.open(world.url).button("New asset").click()
    ada.choose("Scene…")
    ada.give_name("Cellar")
    shown = ada.page.get_by_title("Open another scene")
    expect(shown).to_have_text("Cellar")
    ada.keyboard.press("F2")
    ada.give_name("Attic")
    expect(shown).to_have_text("Attic")
    ada.asset("Yard").dblclick()
    expect(shown).to_have_text("Yard")


def test_rows_are_dragged_to_reparent_and_reorder(world, ada):
    for name in "ABC":
        world.place(world.crate, name=name)
    ada.open(world.url)

    ada.row("C").drag_to(ada.row("A"), target_position={"x": 80, "y": 2})
    expect(ada.rows).to_have_text(["C", "A", "B"])
    ada.row("C").drag_to(ada.row("B"))
    expect(ada.rows).to_have_text(["A", "B", "C"])
    assert world.tree() == [("A", None), ("B", None), ("C", "B")]
    ada.row("B").drag_to(ada.row("C"))
    expect(ada.notices).to_contain_text("B cannot go inside its own child C")

    ada.keyboard.press("ArrowLeft")
    expect(ada.rows).to_have_text(["A", "B"])
    ada.row("A").click()
    ada.field("Parent").click()
    ada.keyboard.type("c\n")
    expect(ada.rows).to_have_text(["B", "C", "A"])
    ada.row("A").click(button="right")
    ada.choose("Unparent")
    ada.until(world.tree, [("B", None), ("C", "B"), ("A", None)])


def test_the_object_menu_groups_duplicates_and_makes_containers(world, ada):
    for name in "ABC":
        world.place(world.crate, name=name)
    ada.open(world.url).row("A").click()
    ada.row("B").click(modifiers=["Shift"])
    ada.keyboard.press("ControlOrMeta+g")
    ada.give_name("Props")
    expect(ada.rows).to_have_text(["Props2", "C"])

    ada.row("C").click(button="right")
    ada.choose("Send to back")
    expect(ada.rows).to_have_text(["C", "Props2"])
    ada.click(0, 0, button="right")
    ada.choose("Create container…")
    ada.give_name("Cart")
    expect(ada.selected).to_have_text(["Cart"])
    ada.choose("Edit", "Duplicate")
    expect(ada.rows).to_have_text(["Cart", "Cart", "Props2"])
    expect(ada.rows.nth(1)).to_have_attribute("aria-selected", "true")
    ada.keyboard.press("Delete")
    ada.until(world.tree, [("Cart", None), ("C", "Cart"), ("A", None), ("B", None)])


def test_an_override_is_gold_until_it_is_reset(world, ada):
    crate, pond = world.place(world.crate, -100), world.place(world.pond, 100)
    ada.open(world.url).row("Crate").click()
    label, name = ada.panel("Inspector").get_by_text("Width"), ada.row("Crate").get_by_text("Crate")

    ada.enter("Width", "12,5")
    expect(label).to_have_class(GOLD)
    expect(name).to_have_class(GOLD)
    ada.until(lambda: world.objects()[crate]["overrides"], {"width": 12.5})
    ada.button("Reset Width").click()
    expect(ada.field("Width")).to_have_value("40")
    expect(label).not_to_have_class(GOLD)
    expect(name).not_to_have_class(GOLD)

    # A click elsewhere enters what was typed, for the object that it was typed for.
    ada.field("Z").click()
    ada.keyboard.type("7")
    ada.row("Pond").click()
    ada.until(lambda: (world.props(crate)["z"], world.props(pond)["z"]), (7, 0))


def test_names_stay_text(world, ada):
    markup = "<img src=x onerror=console.error(1)>"
    world.ada.client.json("PATCH", world.ada.path, {"name": markup})
    world.ada.run("rename", ids=[world.scene, world.crate], name=markup)
    world.place(world.crate)
    ada.open(world.url)

    for panel in ("Assets", "Scene objects", "History", "Scene"):
        expect(ada.panel(panel)).to_contain_text(markup)
    expect(ada.page).to_have_title(f"{markup} · Diorama")
    ada.asset(markup).click()
    ada.keyboard.press("Delete")
    expect(ada.dialog).to_contain_text(markup)
    expect(ada.page.locator("img[onerror]")).to_have_count(0)
    ada.button("Cancel").click()
    ada.page.get_by_role("link", name="All projects").click()
    expect(ada.page.get_by_role("link", name=markup)).to_be_visible()
    expect(ada.page.locator("img[onerror]")).to_have_count(0)
