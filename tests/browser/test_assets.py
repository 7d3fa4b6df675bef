"""The Assets panel: creating, opening and dragging assets, and keeping order with folders."""

from playwright.sync_api import expect


def test_assets_are_created_renamed_and_filed(world, ada):
    ada.open(world.url).create("Folder", "Art")
    art = ada.panel("Assets").get_by_role("treeitem", name="Art")
    ada.asset("Crate").drag_to(art)
    ada.until(lambda: world.record("Crate", "sprite")["place"].get("parent"), world.record("Art")["id"])
    expect(art).to_have_attribute("aria-expanded", "true")
    ada.keyboard.press("F2")
    ada.give_name("Box")
    expect(ada.asset("Box")).to_be_visible()

    ada.create("Tilemap", "Ground")
    ada.button("Add a layer").click()
    expect(ada.panel("Layers").get_by_role("button", expanded=False)).to_have_text(["Layer 2", "Layer 1"])
    assert world.record("Ground")["place"]["parent"] == world.record("Art")["id"]
    ada.create("Rigidbody", "Heavy")
    ada.enter("Mass", "2,5")
    ada.until(lambda: world.record("Heavy")["props"].get("mass"), 2.5)

    ada.page.get_by_role("tree", name="Assets").focus()
    ada.press("Home", "ArrowLeft")
    expect(art).to_have_attribute("aria-expanded", "false")
    ada.keyboard.press("Delete")
    expect(ada.dialog.get_by_role("listitem")).to_have_text(["Box", "Ground", "Heavy"])
    ada.button("Delete").click()
    expect(art).to_have_count(0)


def test_a_dragged_container_is_selected_and_the_open_one_stays(world, ada):
    cart, _ = (world.ada.create("container", name) for name in ("Cart", "Lamp"))
    ada.open(world.url).asset("Cart").dblclick()
    shown = ada.page.get_by_title("Open another scene")
    expect(shown).to_have_text("Cart")

    ada.carry("Lamp", 30, 30)
    expect(ada.asset("Lamp")).to_have_attribute("aria-selected", "true")
    expect(shown).to_have_text("Cart")
    ada.mouse.up()

    ada.until(lambda: [item["name"] for item in world.ada.objects(cart).values()], ["Lamp"])
    assert world.tree() == []


def test_several_assets_are_edited_filed_duplicated_and_deleted_together(world, ada):
    world.ada.create("sprite", "Rock")
    art = world.ada.run("create_folder", name="Art")["created"][0]
    world.place(world.pond)
    ada.page.set_viewport_size({"width": 1000, "height": 800})
    ada.open(world.url).asset("Crate").click()
    selected = ada.panel("Assets").get_by_role("treeitem", selected=True)

    ada.press("Shift+ArrowDown")
    expect(selected).to_have_text(["Crate", "Pond"])
    ada.asset("Rock").click(modifiers=["Shift"])
    ada.asset("Crate").click(modifiers=["ControlOrMeta"])
    expect(selected).to_have_text(["Pond", "Rock"])
    ada.enter("Rotation", "30")

    def sprites(read):
        return lambda: [read(world.record(name, "sprite")) for name in ("Crate", "Pond", "Rock")]

    ada.until(sprites(lambda record: record["props"].get("rotation")), [None, 30, 30])
    ada.asset("Pond").drag_to(ada.panel("Assets").get_by_role("treeitem", name="Art"))
    ada.until(sprites(lambda record: record["place"].get("parent")), [None, art, art])
    ada.press("ControlOrMeta+d")
    expect(selected).to_have_text(["Pond copy", "Rock copy"])

    ada.press("ControlOrMeta+a")
    expect(ada.panel("Inspector")).to_contain_text("Select assets of one kind")
    ada.asset("Yard").click(modifiers=["ControlOrMeta"])
    ada.asset("Pond").click(button="right")
    ada.choose("Delete")
    expect(ada.dialog).to_contain_text("1 object in Yard")
    ada.button("Delete").click()
    ada.until(world.tree, [])
    expect(ada.page.get_by_text("Rock copy", exact=True)).to_have_count(0)
    expect(ada.asset("Yard")).to_be_visible()
