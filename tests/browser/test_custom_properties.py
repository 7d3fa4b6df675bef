"""User-defined properties, enums and classes in the inspector."""

from playwright.sync_api import expect


def add(ada, name, type_label, noun="property"):
    ada.button(f"Add a {noun}").click()
    ada.dialog.get_by_label("Type").select_option(label=type_label)
    ada.dialog.get_by_label("Name").fill(name)
    ada.keyboard.press("Enter")
    expect(ada.dialog).to_be_hidden()


def pick(ada, label, choice):
    ada.field(label).click()
    ada.page.get_by_role("option", name=choice, exact=True).click()


def test_an_enum_and_a_class_are_defined_and_used_in_a_list(world, ada):
    crate = world.place(world.crate)
    ada.open(world.url).create("Enum", "Metal")
    ada.field("New value").click()
    ada.keyboard.type("tin\ngold\n")
    ada.create("Class", "Coin")
    add(ada, "metal", "Metal (enum)", "member")
    add(ada, "count", "Whole number", "member")
    ada.enter("count", "1")

    ada.row("Crate").click()
    add(ada, "loot", "List")
    for entry in ("Text", "Coin"):
        ada.button("Add to loot").click()
        ada.choose(entry)
    ada.enter("loot 1", "map")
    expect(ada.field("loot 2 count")).to_have_value("1")
    pick(ada, "loot 2 metal", "gold")
    ada.button("Move up loot 2").click()

    gold = {"type": "enum", "of": world.record("Metal")["id"], "value": "gold"}
    coin = {"type": "class", "of": world.record("Coin")["id"], "value": {"metal": gold}}
    loot = {"type": "list", "value": [coin, {"type": "string", "value": "map"}]}
    ada.until(lambda: world.objects()[crate]["overrides"], {"user.loot": loot})
    ada.button("Remove loot").click()
    ada.until(lambda: world.objects()[crate]["overrides"], {})


def test_several_objects_are_edited_while_a_teammate_edits_them(world, ada):
    tileset = world.ada.create("tileset", "Cave")
    tags = world.ada.run("create_enum", name="Tags", values=["wet", "hot"], multiple=True)["created"][0]
    usual = {
        "user.hp": 3,
        "user.door": {"type": "object", "value": None},
        "user.look": {"type": "tile", "value": None},
        "user.tags": {"type": "enum", "of": tags, "value": []},
    }
    world.ada.run("set", ids=[world.crate], props=usual)
    both = [world.place(world.crate, **{"user.tags": ["hot"]}), world.place(world.crate, 50)]
    pond = world.place(world.pond)
    ada.open(world.url).rows.first.click()
    ada.keyboard.press("Shift+ArrowDown")

    def values(name):
        return [world.props(one)[f"user.{name}"]["value"] for one in both]

    pick(ada, "door", "Pond")
    pick(ada, "look tileset", "Cave")
    ada.enter("look tile", "7")
    ada.field("wet").click()
    ada.field("hp").click()
    ada.keyboard.type("1")
    world.ben.run("set", ids=both, props={"user.hp": 99, "user.armour": 2})
    expect(ada.field("armour")).to_have_value("2")
    ada.keyboard.type("2\n")

    ada.until(lambda: values("hp"), [12, 12])
    assert values("door") == [pond, pond]
    assert values("look") == [{"tileset": tileset, "tile": 7}] * 2
    assert values("tags") == [["wet", "hot"], ["wet"]]
    ada.button("Reset hp").click()
    ada.until(lambda: values("hp"), [3, 3])
