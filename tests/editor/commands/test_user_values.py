"""User-defined properties, enums and classes."""

import pytest

from editor.commands import CreateClass, CreateEnum, Delete, Reset, Set
from editor.scene.objects import referenced


def typed(kind, value, of=None):
    return {"type": kind, "value": value} | ({"of": of} if of else {})


def test_assets_and_objects_carry_values_of_every_type(project):
    mood, stats = project.create(CreateEnum("Mood", ["calm"])), project.create(CreateClass("Stats", {"hp": 1}))
    values = [
        typed("string", "hello"), typed("int", 2**40), typed("float", 0.5), typed("bool", True),
        typed("color", "#ff8800"), typed("file", "sounds/hit.ogg"), typed("point", [1, 2]),
        typed("tile", {"tileset": project.asset("tileset"), "tile": 7}), typed("object", project.place()),
        typed("enum", "calm", mood), typed("list", [typed("int", 1), typed("list", [])]),
        typed("class", {"hp": typed("int", 5)}, stats),
    ]  # fmt: skip
    props = {f"user.{value['type']}": value for value in values}

    for target in (project.asset("sprite"), project.place()):
        project.set(target, props)
        assert project.local(target, *props) == tuple(values)


def test_they_are_inherited_and_overridden_one_key_at_a_time(project):
    bat = project.asset("sprite", **{"user.hp": 3, "user.speed": 1.5})
    boss = project.place(bat, **{"user.hp": 30, "user.speed": 1.5})

    project.set(bat, {"user.hp": 4, "user.speed": 2.5})
    assert project.local(boss, "user.hp", "user.speed") == (typed("int", 30), typed("float", 2.5))
    project.set(boss, {"user.hp": 4})
    assert project.overrides(boss) == {}


def test_a_bare_value_takes_the_type_that_the_property_has(project):
    bat = project.place(**{"user.speed": 1.5, "user.hp": 3})

    project.set(bat, {"user.speed": 2})

    assert project.local(bat, "user.speed") == typed("float", 2)
    assert "whole number" in project.refused(Set([bat], {"user.hp": 2.5}), "invalid_value")


def test_resetting_a_property_that_nothing_else_defines_removes_it(project):
    bat = project.place(**{"user.hp": 3})
    project.run(Reset([bat], ["user.hp"]))
    assert "user.hp" not in project.object(bat).props


def test_a_class_gives_its_defaults_to_everything_of_that_class(project):
    enemy = project.create(CreateClass("Enemy", {"hp": 10, "flies": False}))
    bat = project.place(project.asset("sprite", **{"user.flies": True, "class": enemy}), **{"user.hp": 10})

    project.set(enemy, {"user.hp": 20})

    assert project.local(bat, "user.hp", "user.flies") == (typed("int", 20), typed("bool", True))


def test_a_nested_class_stores_only_the_members_that_differ_from_its_defaults(project):
    stats = project.create(CreateClass("Stats", {"hp": 10, "mana": 5}))
    bat = project.place(**{"user.stats": typed("class", {"hp": 10, "mana": 6}, stats)})
    assert project.local(bat, "user.stats")["value"] == {"mana": typed("int", 6)}


def test_a_value_of_a_class_has_only_its_members_with_their_types(project):
    bat, stats = project.place(), project.create(CreateClass("Stats", {"hp": 10}))

    assert "luck" in project.refused(Set([bat], {"user.s": typed("class", {"luck": 1}, stats)}), "unknown_property")
    project.refused(Set([bat], {"user.s": typed("class", {"hp": typed("string", "x")}, stats)}), "invalid_value")


@pytest.mark.parametrize(
    ("multiple", "good", "bad"), [(False, "fire", "wood"), (False, "ice", ["ice"]), (True, ["fire", "ice"], "ice")]
)
def test_an_enum_takes_one_or_several_of_its_own_values(project, multiple, good, bad):
    element = project.create(CreateEnum("Element", ["fire", "ice"], multiple))
    bat = project.place(**{"user.weak": typed("enum", good, element)})
    assert "Element" in project.refused(Set([bat], {"user.weak": bad}), "invalid_value")


def test_a_reference_to_a_deleted_object_lies_dormant_until_it_comes_back(project):
    door = project.place()
    lever = project.place(**{"user.opens": typed("object", door)})

    project.run(Delete([door]))
    assert project.local(lever, "user.opens") == typed("object", door)
    assert referenced(project.document, project.object(lever), door) is None
    project.undo()
    assert referenced(project.document, project.object(lever), door).id == door


def test_in_each_placement_a_reference_leads_to_the_content_of_that_placement(project):
    room = project.asset("container")
    door, lever = project.row("DL", into=room)

    for placement in (project.place(room), project.place(room)):
        assert referenced(project.document, project.object(f"{placement}/{lever}"), door).id == f"{placement}/{door}"


def test_a_reference_is_written_only_to_something_that_exists_and_is_of_its_kind(project):
    bat, gone = project.place(), project.texture(4, 4)
    project.run(Delete([gone]))

    project.refused(Set([bat], {"texture": gone}), "not_found")
    project.refused(Set([bat], {"user.a": typed("list", [typed("object", gone)])}), "not_found")
    project.refused(Set([bat], {"texture": project.scene}), "wrong_kind")
    project.refused(Set([bat], {"user.a": typed("enum", "x", project.scene)}), "wrong_kind")
    project.refused(Set([bat], {"user.a": typed("tile", {"tileset": bat, "tile": 0})}), "wrong_kind")
