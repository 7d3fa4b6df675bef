"""Renaming user-defined properties and the values of enums."""

from editor.commands import CreateClass, CreateEnum, Delete, RenameEnumValue, RenameProperty
from editor.scene.values import values_of
from tests.editor.commands.test_user_values import typed


def custom(project, target):
    props = values_of(project.document, target).props
    return {key.removeprefix("user."): value["value"] for key, value in props.items() if key.startswith("user.")}


def test_an_assets_property_is_renamed_with_its_overrides_and_no_namesakes(project):
    bat, cave = project.asset("sprite", **{"user.hp": 3}), project.asset("container")
    plain, tough = project.place(bat), project.place(bat, **{"user.hp": 9})
    inner, gone = project.place(bat, into=cave), project.place(bat, into=cave)
    placed, rock = project.place(cave), project.place(**{"user.hp": 1})
    project.set(f"{placed}/{inner}", {"user.hp": 5})
    project.set(f"{placed}/{gone}", {"user.hp": 6})
    project.run(Delete([gone]))

    project.run(RenameProperty([bat], "hp", "health"))

    found = [custom(project, target) for target in (plain, tough, f"{placed}/{inner}", rock)]
    assert found == [{"health": 3}, {"health": 9}, {"health": 5}, {"hp": 1}]


def test_a_property_of_a_containers_content_is_renamed_in_every_placement(project):
    cave = project.asset("container")
    inner = project.place(into=cave, **{"user.hp": 1})
    content = f"{project.place(cave)}/{inner}"
    project.set(content, {"user.hp": 2})

    project.run(RenameProperty([inner], "hp", "health"))

    assert custom(project, content) == {"health": 2}


def test_a_member_is_renamed_in_what_has_the_class_and_in_its_values(project):
    stats = project.create(CreateClass("Stats", {"hp": 1}))
    bat = project.place(project.asset("sprite", **{"class": stats}), **{"user.hp": 4})
    chest = project.place(**{"user.guards": typed("list", [typed("class", {"hp": 7}, stats)])})

    project.run(RenameProperty([stats], "hp", "health"))

    assert custom(project, bat) == {"health": 4}
    assert custom(project, chest) == {"guards": [typed("class", {"health": typed("int", 7)}, stats)]}


def test_a_property_is_not_renamed_where_it_is_inherited_or_onto_another(project):
    bat = project.asset("sprite", **{"user.hp": 3, "user.speed": 1})
    boss = project.place(bat, name="Boss", **{"user.hp": 9, "user.armour": 2})
    project.place(bat, name="Pup", **{"user.age": 1})

    assert "Boss inherits" in project.refused(RenameProperty([boss], "hp", "health"), "invalid_value")
    assert "Boss already has" in project.refused(RenameProperty([bat], "hp", "armour"), "invalid_value")
    assert "Pup already has" in project.refused(RenameProperty([bat], "hp", "age"), "invalid_value")
    project.refused(RenameProperty([bat], "hp", "speed"), "invalid_value")
    project.refused(RenameProperty([bat], "hp", " "), "invalid_value")
    project.refused(RenameProperty([bat], "mana", "magic"), "unknown_property")


def test_an_enums_value_is_renamed_wherever_it_is_held(project):
    metal, other = (project.create(CreateEnum(name, ["tin", "gold"])) for name in ("Metal", "Other"))
    tags = project.create(CreateEnum("Tags", ["tin", "gold"], multiple=True))
    coin = project.create(CreateClass("Coin", {"metal": typed("enum", "tin", metal)}))
    cave = project.asset("container")
    inner = project.place(into=cave, **{"class": coin})
    content = f"{project.place(cave)}/{inner}"
    held = [typed("enum", "tin", metal), typed("enum", "tin", other), typed("enum", ["tin", "gold"], tags)]
    project.set(content, {"user.loot": typed("list", held)})

    project.run(RenameEnumValue(metal, "tin", "lead"))
    project.run(RenameEnumValue(tags, "gold", "rare"))

    assert project.local(metal, "values") == ["lead", "gold"]
    assert custom(project, content)["metal"] == "lead"
    assert [entry["value"] for entry in custom(project, content)["loot"]] == ["lead", "tin", ["tin", "rare"]]
    assert "already has" in project.refused(RenameEnumValue(metal, "lead", "gold"), "invalid_value")
    assert "no value" in project.refused(RenameEnumValue(metal, "tin", "zinc"), "invalid_value")


def test_the_undo_of_a_rename_is_whole_or_not_at_all(project):
    metal = project.create(CreateEnum("Metal", ["tin", "gold"]))
    coin = project.place(**{"user.metal": typed("enum", "tin", metal)})
    project.run(RenameEnumValue(metal, "tin", "lead"))
    project.set(metal, values=["gold", "lead"], actor="teammate")

    assert project.undo().skipped
    assert custom(project, coin) == {"metal": "lead"}
