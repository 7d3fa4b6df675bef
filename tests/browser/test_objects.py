"""The Scene objects panel: selecting, searching, renaming and grouping."""

from playwright.sync_api import expect

from tests.harness.images import RED


def test_rows_are_selected_searched_and_renamed(world, ada):
    cart = world.place(world.crate, name="Cart")
    wheel = world.ada.place(world.scene, world.pond, parent=cart, name="Wheel")
    for name in "ABC":
        world.place(world.crate, name=name)
    ada.open(world.url).row("B").click()
    ada.row("Cart").click(modifiers=["Shift"])
    expect(ada.selected).to_have_text(["Cart", "A", "B"])
    ada.row("A").hover()
    ada.mouse.down()
    expect(ada.selected).to_have_count(3)
    ada.mouse.up()
    expect(ada.selected).to_have_text(["A"])

    ada.page.get_by_label("Search assets").fill("pond")
    ada.watch_flashes()
    ada.row("A").click()
    ada.until(ada.flashed, ["Crate"])
    ada.panel("Inspector").get_by_role("button", name="Crate").click()
    ada.until(ada.flashed, ["Crate", "Crate"])
    expect(ada.selected).to_have_text(["A"])

    ada.page.get_by_label("Search objects").fill("whe")
    expect(ada.rows).to_have_text(["Cart", "Wheel"])
    ada.keyboard.press("Enter")
    expect(ada.selected).to_have_text(["Wheel"])
    ada.button("Clear the search").click()
    expect(ada.rows).to_have_text(["Cart", "Wheel", "A", "B", "C"])

    ada.keyboard.press("F2")
    expect(ada.page.get_by_label("New name")).to_be_focused()
    ada.keyboard.type("Ty")
    world.ben.run("rename", ids=[wheel], name="Ben's")
    world.ben.run("restack", ids=[cart], to="front")
    expect(ada.rows.first).to_have_text("A")
    ada.keyboard.type("re\n")
    ada.until(lambda: world.props(wheel)["name"], "Tyre")
    ada.press("Home", "F2")
    expect(ada.page.get_by_label("New name")).to_have_value("A")
    ada.press("x", "Escape", "Shift+ArrowDown")
    expect(ada.selected).to_have_text(["A", "B"])


def test_groups_are_joined_left_and_renamed(world, ada):
    a, b, _, d = (world.place(world.crate, name=name) for name in "ABCD")
    world.ada.run("group", ids=[a, b], name="Props")
    ada.open(world.url).row("C").click(button="right")
    ada.choose("Group…")
    ada.dialog.get_by_role("button", name="Props").click()
    expect(ada.rows).to_have_text(["Props3", "A", "B", "C", "D"])
    ada.row("D").drag_to(ada.row("B"), target_position={"x": 80, "y": 2})
    expect(ada.rows).to_have_text(["Props4", "A", "D", "B", "C"])
    ada.row("D").click(button="right")
    ada.choose("Remove from group")
    expect(ada.rows).to_have_text(["Props3", "A", "B", "C", "D"])

    ada.row("Props").dblclick()
    expect(ada.rows).to_have_text(["Props3", "D"])
    ada.row("Props").click(button="right")
    ada.choose("Rename…")
    ada.give_name("Boxes")
    ada.row("Boxes").drag_to(ada.row("D"), target_position={"x": 80, "y": 22})
    expect(ada.rows).to_have_text(["D", "Boxes3"])
    ada.row("Boxes").click(button="right")
    ada.choose("Ungroup")
    expect(ada.rows).to_have_text(["D", "A", "B", "C"])

    ada.row("D").hover()
    ada.row("D").get_by_label("Disable").click()
    ada.until(lambda: world.props(d)["enabled"], False)
    expect(ada.selected).to_have_text(["A", "B", "C"])
    ada.row("D").click()
    ada.keyboard.press("Alt+z")
    expect(ada.dialog.get_by_role("textbox")).to_be_focused()
    ada.keyboard.type("2\n")
    expect(ada.rows).to_have_text(["A", "B", "D", "C"])
    expect(ada.page.get_by_role("tree", name="Scene objects")).to_be_focused()
    ada.keyboard.press("Enter")
    expect(ada.asset("Crate")).to_have_attribute("aria-selected", "true")


def test_pointing_at_a_row_outlines_its_object_until_the_row_goes_away(world, ada):
    crate = world.place(world.crate)
    ada.open(world.url).zoom_to_actual_size()
    ada.sees(RED, at=[(15, 15)], not_at=[(25, 25)])
    plain = ada.picture()

    def is_outlined():
        return bool((ada.picture() != plain).any())

    ada.row("Crate").hover()
    ada.until(is_outlined, True)
    world.ben.run("group", ids=[crate], name="Props")
    ada.until(is_outlined, False)
