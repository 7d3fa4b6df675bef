"""Copying and pasting."""

import pytest

from editor.commands import CreateClass, Delete, Paste, copy
from editor.scene.objects import referenced


def paste(project, clipboard, *selected, into=None, at=None):
    return project.create(Paste(into or project.scene, clipboard, list(selected), at))


def copied(project, *ids):
    return copy(project.document, list(ids))


def link(target):
    return {"user.link": {"type": "object", "value": target}}


def test_a_copy_keeps_subtree_names_overrides_and_world_look_but_no_editor_offset(project):
    cart = project.place(name="C", parent=project.place("empty", rotation=90, scale=2, mirror_x=True), tint="#ff0000")
    project.place(name="w", parent=cart, x=5, offset_x=9)
    other = project.asset("scene")

    paste(project, copied(project, cart), into=other)

    new_cart, new_wheel = project.objects(other)
    assert (new_cart.name, new_wheel.name, new_cart.props["tint"]) == ("C", "w", "#ff0000")
    assert new_cart.matrix == (0, -2, -2, 0, 100, 100)
    assert new_wheel.editor_matrix == (0, -2, -2, 0, 100, 90)


def test_the_clipboard_is_a_snapshot(project):
    cart = project.place(name="C")
    project.place(name="w", parent=cart)
    clipboard = copied(project, cart)
    project.set(cart, name="X")
    project.run(Delete([cart]))

    paste(project, clipboard)

    assert project.tree() == "Cw"


def test_the_copy_of_a_placed_container_is_another_placement_with_the_same_overrides(project):
    house = project.asset("container")
    door = project.place(into=house)
    placement = project.place(house)
    project.set(f"{placement}/{door}", tint="#ff0000", offset_x=50)

    pasted = paste(project, copied(project, placement))

    assert project.document[pasted].asset == house
    assert project.overrides(f"{pasted}/{door}") == {"tint": "#ff0000"}


def test_a_copy_of_content_alone_is_a_plain_object_with_the_values_it_showed(project):
    house, enemy = project.asset("container"), project.create(CreateClass("Enemy", {"hp": 1}))
    door = project.place(into=house, x=10, width=5, height=6)
    content = f"{project.place(house, x=1000)}/{door}"
    project.set(content, {"tint": "#ff0000", "height": 32, "class": enemy})

    pasted = paste(project, copied(project, content))

    assert project.document[pasted].place.owner == project.scene
    assert project.overrides(pasted) == {"width": 5, "tint": "#ff0000", "class": enemy}
    assert project.position(pasted) == (1110, 100)


@pytest.mark.parametrize("as_content", [False, True])
def test_references_among_the_copies_lead_to_the_copies_and_others_stay(project, as_content):
    owner = project.asset("container") if as_content else project.scene
    prefix = f"{project.place(owner)}/" if as_content else ""
    bell = project.place(into=owner)
    door = project.place(into=owner, **link(bell))
    lever = project.place(into=owner, **link(door))

    new_door, new_lever = project.run(Paste(project.scene, copied(project, prefix + lever, prefix + door))).created

    for source, target in ((new_lever, new_door), (new_door, prefix + bell)):
        stored = project.local(source, "user.link")["value"]
        assert referenced(project.document, project.object(source), stored).id == target


def test_a_copy_drops_the_foreign_id_and_keeps_other_foreign_data(project):
    crate = project.place(source={"path": "a.tmx", "id": 7, "extra": [1]})
    assert project.document[paste(project, copied(project, crate))].props["source"] == {"extra": [1]}


def test_a_clipboard_whose_assets_are_not_in_this_project_is_refused(project):
    crate = project.place(name="Crate")
    clipboard = copied(project, crate)
    project.run(Delete([project.document[crate].asset]))
    assert "Crate" in project.refused(Paste(project.scene, clipboard), "not_found")


def test_under_the_pointer_the_copies_keep_their_layout_and_are_centred(project):
    clipboard = copied(project, project.place(), project.place(x=100, y=40))

    pasted = project.run(Paste(project.scene, clipboard, at=(1000, 500))).created

    assert [project.position(item) for item in pasted] == [(950, 480), (1050, 520)]


def test_each_paste_lands_a_further_100_right_and_down_for_every_earlier_one_that_still_exists(project):
    clipboard = copied(project, project.place(x=5))

    pasted = [paste(project, clipboard) for _ in range(3)]
    assert [project.position(item) for item in pasted] == [(105, 100), (205, 200), (305, 300)]
    project.run(Delete(pasted[1:]))
    assert project.position(paste(project, clipboard)) == (205, 200)


@pytest.mark.parametrize(("at", "shown"), [(None, (610, 100)), ((40, 50), (40, 50))])
def test_a_paste_goes_by_where_things_are_drawn_and_gets_no_offset_of_its_own(project, at, shown):
    clipboard = copied(project, project.place(x=10, offset_x=500))

    pasted = paste(project, clipboard, project.place(offset_y=300), at=at)

    assert project.shown_at(pasted) == shown
    assert project.position(pasted) == (shown[0], shown[1] - 300)
    assert project.local(pasted, "offset_x", "offset_y") == (0, 0)


def test_the_one_selected_object_is_the_parent_and_the_copy_keeps_its_look_under_it(project):
    cart = project.place(rotation=90, z=5)

    pasted = paste(project, copied(project, project.place()), cart)

    assert project.parent(pasted) == cart
    assert project.local(pasted, "x", "y", "z", "rotation") == (100, -100, -5, -90)


def test_repeated_pastes_never_nest(project):
    cart, shelf = project.row("CS")
    crate = project.place(parent=cart)
    clipboard = copied(project, crate)

    assert project.parent(paste(project, clipboard, crate)) == cart
    assert project.parent(paste(project, clipboard, paste(project, clipboard, shelf))) == shelf


def test_otherwise_the_copy_returns_to_its_old_parent_or_failing_that_the_top_level(project):
    cart, *others = project.row("CAB")
    clipboard = copied(project, project.place(parent=cart))

    assert project.parent(paste(project, clipboard)) == cart
    assert project.parent(paste(project, clipboard, *others)) == cart
    assert project.parent(paste(project, clipboard, into=project.asset("scene"))) is None
    project.run(Delete([cart]))
    assert project.parent(paste(project, clipboard)) is None


def test_a_paste_is_one_step_and_tells_what_it_made_with_the_selected_objects_first(project):
    first, second = project.row("AB")
    project.place(name="a", parent=first)

    created = project.run(Paste(project.scene, copied(project, second, first))).created

    assert [project.object(item).name for item in created] == ["A", "B", "a"]
    project.undo()
    assert project.tree() == "AaB"


def test_copied_content_keeps_a_dormant_reference(project):
    house, bell = project.asset("container"), project.place()
    door = project.place(into=house, **link(bell))
    project.run(Delete([bell]))

    pasted = paste(project, copied(project, f"{project.place(house)}/{door}"))

    assert project.local(pasted, "user.link")["value"] == bell


def test_the_same_content_in_another_placement_is_another_original(project):
    room = project.asset("container")
    lamp = project.place(into=room)
    contents = [f"{project.place(room, x=x)}/{lamp}" for x in (0, 1000, 1000)]

    pasted = [
        project.create(Paste(project.scene, copy(project.document, [one]))) for one in (*contents[:2], contents[1])
    ]

    assert [project.position(one) for one in pasted] == [(100, 100), (1100, 100), (1200, 200)]
