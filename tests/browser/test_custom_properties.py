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


def test_renames_reach_all_holders_and_my_typing_follows_what_a_teammate_moves(world, ada):
    metal = world.ada.run("create_enum", name="Metal", values=["tin", "gold"])["created"][0]

    def words(*texts):
        return {"type": "list", "value": [{"type": "string", "value": text} for text in texts]}

    usual = {"user.hp": 3, "user.made": {"type": "enum", "of": metal, "value": "tin"}, "user.says": words("hi", "bye")}
    world.ada.run("set", ids=[world.crate], props=usual)
    crate = world.place(world.crate, **{"user.hp": 9})
    ada.open(world.url).asset("Metal").click()

    ada.field("Value 1").click()
    ada.keyboard.type("le")
    world.ben.run("rename_enum_value", enum=metal, name="tin", to="zinc")
    world.ben.run("set", ids=[metal], props={"values": ["zinc", "gold", "iron"]})
    expect(ada.field("Value 3")).to_have_value("iron")
    world.ben.run("set", ids=[metal], props={"values": ["gold", "iron", "zinc"]})
    expect(ada.field("Value 3")).to_have_value("le")
    ada.keyboard.type("ad\n")
    ada.until(lambda: world.props(crate)["user.made"]["value"], "lead")

    ada.asset("Crate").click()
    ada.field("says 1").click()
    ada.keyboard.type(" the")
    world.ben.run("set", ids=[world.crate], props={"user.says": words("bye", "hi")})
    expect(ada.field("says 1")).to_have_value("bye")
    ada.keyboard.type("re\n")
    ada.until(lambda: world.props(crate)["user.says"], words("bye", "hi there"))

    ada.panel("Custom properties").get_by_text("hp", exact=True).hover()
    ada.button("Rename hp").click()
    ada.give_name("health")
    ada.until(lambda: world.objects()[crate]["overrides"], {"user.health": {"type": "int", "value": 9}})
    ada.row("Crate").click()
    expect(ada.field("health")).to_have_value("9")
    expect(ada.button("Rename health")).to_have_count(0)

    ada.field("health").click()
    ada.keyboard.type("1")
    world.ben.run("rename_property", ids=[world.crate], name="health", to="vigour")
    expect(ada.field("vigour")).to_have_value("1")
    ada.keyboard.type("2\n")
    ada.until(lambda: world.props(crate)["user.vigour"]["value"], 12)

    # Keys that were meant for a field do not become shortcuts when it goes.
    ada.field("vigour").click()
    ada.keyboard.type("3")
    world.ben.run("reset", ids=[world.crate, crate], keys=["user.vigour"])
    expect(ada.field("vigour")).to_be_hidden()
    ada.press("Backspace")
    expect(ada.notices).to_contain_text("What you were typing in is gone")
    ada.press("Escape", "ArrowRight")
    ada.until(lambda: world.position(crate), (1, 0))
