"""Draw order by z, tree order and feet."""

import pytest

from editor.commands import Move


def test_higher_world_z_is_on_top_and_equal_z_is_in_tree_order(project):
    first = project.place(name="A", z=1)
    project.row("BC")
    project.place(name="D", parent=first, z=-1, sort_with_parent=False)
    project.place(name="E", z=-1)

    assert project.drawn() == "EDBCA"


def test_sums_of_z_that_differ_only_by_float_noise_tie(project):
    project.place(name="A", parent=project.place("empty", z=0.1), z=0.2)
    project.place(name="B", z=0.3)
    assert project.drawn() == "AB"


def test_only_sprites_texts_and_particles_are_drawn(project):
    for kind in ("empty", "sprite", "collider", "text", "camera", "particles", "behavior", "rigidbody", "container"):
        project.place(kind)
    assert [item.kind for item in project.draw_order(project.scene)] == ["sprite", "text", "particles"]


def test_on_a_z_that_is_sorted_by_y_higher_feet_are_drawn_first_and_ties_keep_tree_order(project):
    project.set(project.scene, y_sorted_z=[1])
    project.place(name="T", z=1, y=0, height=100)
    project.place(name="A", z=1, y=30, height=10)
    project.place(name="B", z=1, y=35, pivot=[0.5, 1])
    project.place(name="C", z=1, y=20, height=10)

    assert project.drawn() == "CABT"


def test_other_z_values_are_not_sorted_by_y(project):
    project.set(project.scene, y_sorted_z=[1])
    project.place(name="A", y=10)
    project.place(name="B", y=0)
    assert project.drawn() == "AB"


@pytest.mark.parametrize("grown", [{"rotation": 90}, {"scale": 10}])
def test_feet_are_the_lowest_point_of_the_world_box(project, grown):
    project.set(project.scene, y_sorted_z=[0])
    plank = project.place(name="P", width=100, height=10)
    project.place(name="C", y=30, height=10)
    assert project.drawn() == "PC"

    project.set(plank, grown)

    assert project.drawn() == "CP"


def test_an_empty_can_keep_its_children_in_the_order_of_their_y(project):
    layer = project.place("empty")
    first, *_ = (project.place(parent=layer, name=name, y=y) for name, y in zip("ABC", (5, 1, 1), strict=True))
    assert project.drawn() == "ABC"

    project.set(layer, sort_children_by_y=True)
    assert project.drawn() == "BCA"
    project.run(Move([first], 0, -10))
    assert project.drawn() == "ABC"
