"""Undo among teammates, following somebody, and roles."""

from playwright.sync_api import expect

from tests.harness.images import BLUE, RED


def test_a_skipped_undo_says_what_it_left_and_who_changed_it(world, ada):
    crate, pond = world.place(world.crate, -50), world.place(world.pond, 50)
    world.ada.run("move", ids=[crate, pond], dx=10, dy=0)
    world.ben.run("set", ids=[pond], props={"x": 99})
    ada.open(world.url)

    ada.button("Undo").click()

    expect(ada.notices).to_contain_text("Part of the undo was skipped")
    expect(ada.notices).to_contain_text("ben changed x of Pond")
    expect(ada.selected).to_have_text(["Crate"])
    assert (world.position(crate), world.position(pond)) == ((-50, 0), (99, 0))
    ada.keyboard.press("ControlOrMeta+Shift+z")
    expect(ada.field("X")).to_have_value("-40")
    expect(ada.button("Redo")).to_be_disabled()


def test_an_undo_in_another_scene_offers_to_show_it(world, ada):
    cellar = world.ada.create("scene", "Cellar")
    pond = world.ada.place(cellar, world.pond)
    world.ada.run("move", ids=[pond], dx=70, dy=0)
    ada.open(f"{world.url}?scene={world.scene}")

    ada.keyboard.press("ControlOrMeta+z")

    expect(ada.notices).to_contain_text("Undone in Cellar")
    expect(ada.page.get_by_title("Open another scene")).to_have_text("Yard")
    ada.button("Show").click()
    expect(ada.selected).to_have_text(["Pond"])
    expect(ada.field("X")).to_have_value("0")
    ada.open(ada.page.url)
    expect(ada.page.get_by_title("Open another scene")).to_have_text("Cellar")

    ada.asset("Pond").dblclick()
    ada.keyboard.press("ControlOrMeta+Shift+z")
    expect(ada.notices).to_contain_text("Redone in Cellar")
    ada.button("Show").click()
    expect(ada.view).to_be_visible()
    expect(ada.field("X")).to_have_value("70")


def test_following_shows_a_teammates_scene_and_view_until_i_move_mine(world, ada, ben):
    cellar = world.ada.create("scene", "Cellar")
    ada.open(world.url)
    ben.open(f"{world.url}?scene={cellar}")
    world.ada.place(cellar, world.pond)

    ada.button("Follow ben").click()
    ben.keyboard.press("+")
    ben.drag((0, 0), (120, 0), button="middle")
    expect(ada.page.get_by_text("Following ben")).to_be_visible()
    ada.sees(BLUE, at=[(85, -35), (155, -35)], not_at=[(75, -35)])

    ada.drag((0, 0), (-120, 0), button="middle")
    expect(ada.page.get_by_text("Following ben")).to_be_hidden()
    ben.drag((0, 0), (0, 100), button="middle")
    ben.click(120, 100)
    ada.sees(ada.token_color("--person-1"), at=[(-40, -20)])
    ada.sees(BLUE, at=[(-35, -35)])


def test_taking_hold_of_something_ends_following(world, ada, ben):
    crate = world.place(world.crate)
    ada.open(world.url)
    ben.open(world.url).zoom_to_actual_size()
    ada.button("Follow ben").click()
    expect(ada.page.get_by_title("Zoom")).to_have_text("100%")

    ada.grab((0, 0), (10, 0))
    expect(ada.page.get_by_text("Following ben")).to_be_hidden()
    ben.drag((0, 100), (150, 100), button="middle")
    ada.mouse.up()

    ada.until(lambda: world.position(crate), (10, 0))


def test_a_viewer_cannot_edit_and_a_change_of_role_holds_at_once(world, ada, ben):
    crate = world.place(world.crate)
    world.ada.share(world.ben.client, "viewer")
    before = world.ada.seq
    ben.open(world.url, "View only").zoom_to_actual_size()

    ben.drag((0, 0), (80, 0))
    expect(ben.selected).to_have_text(["Crate"])
    for key in ("Delete", "ArrowRight", "ControlOrMeta+d"):
        ben.keyboard.press(key)
    expect(ben.field("X")).to_be_disabled()
    expect(ben.button("Upload images")).to_be_disabled()
    ben.sees(RED, at=[(5, 5)], not_at=[(80, 0)])

    ada.open(world.url).button("Share").click()
    ada.page.get_by_label("Role of ben").select_option("editor")
    expect(ben.save_state).to_have_text("Saved")
    ben.drag((0, 0), (80, 0))
    ben.until(lambda: world.position(crate), (80, 0))
    assert world.ada.seq == before + 1

    ada.button("Remove ben").click()
    expect(ben.page.get_by_text("This project is not here")).to_be_visible()


def test_a_teammates_edit_leaves_my_typing_focus_and_view_alone(world, ada):
    crate = world.place(world.crate)
    ada.open(world.url).zoom_to_actual_size()
    ada.row("Crate").click()
    ada.field("Rotation").click()
    ada.keyboard.type("1,")

    world.ben.run("set", ids=[crate], props={"rotation": 90, "y": 50})
    world.ben.place(world.scene, world.pond, x=5000)
    expect(ada.rows).to_have_count(2)
    expect(ada.field("Y")).to_have_value("50")
    ada.sees(RED, at=[(0, 50)], not_at=[(0, 0)])

    ada.keyboard.type("5\n")
    ada.until(lambda: world.props(crate)["rotation"], 1.5)

    # The whole value is selected by the click, and so is the one that takes its place.
    ada.field("Y").click()
    world.ben.run("set", ids=[crate], props={"y": 7})
    expect(ada.field("Y")).to_have_value("7")
    ada.keyboard.type("5\n")
    ada.until(lambda: world.position(crate), (0, 5))

    ada.asset("Crate").click()
    ada.asset("Pond").click(modifiers=["ControlOrMeta"])
    ada.field("Rotation").click()
    ada.keyboard.type("4")
    world.ben.run("delete", ids=[world.pond])
    expect(ada.asset("Pond")).to_be_hidden()
    ada.keyboard.type("5\n")
    ada.until(lambda: world.record("Crate", "sprite")["props"].get("rotation"), 45)


def test_my_lists_hold_still_and_my_renaming_goes_on_as_a_teammate_rearranges_them(world, ada):
    places = [{"type": "place", "into": world.scene, "asset": None, "props": {"name": f"N{n}"}} for n in range(40)]
    ids = world.ada.run("batch", commands=places)["created"]
    art = world.ada.run("create_folder", name="Art")["created"][0]
    ada.open(world.url).row("N0").click()
    ada.press(*["ArrowDown"] * 20, "F2")
    field = ada.page.get_by_label("New name")
    expect(field).to_be_focused()
    ada.keyboard.type("Do")
    place = field.bounding_box()

    world.ben.run("delete", ids=[*ids[:3], ids[21]])
    expect(ada.row("N21")).to_be_hidden()
    ada.until(field.bounding_box, place)
    world.ben.run("reparent", ids=[ids[20]], parent=ids[18])
    expect(ada.row("N18")).to_have_attribute("aria-expanded", "true")
    ada.keyboard.type("or\n")
    ada.until(lambda: world.props(ids[20])["name"], "Door")
    expect(ada.selected).to_have_text(["Door"])

    ada.asset("Crate").click()
    ada.press("F2")
    expect(field).to_be_focused()
    ada.keyboard.type("Bo")
    world.ben.run("move_to_folder", ids=[world.crate], folder=art)
    expect(ada.panel("Assets").get_by_role("treeitem", name="Art")).to_have_attribute("aria-expanded", "true")
    ada.keyboard.type("x\n")
    expect(ada.asset("Box")).to_be_visible()
