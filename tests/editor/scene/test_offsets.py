"""The editor offset, which shifts an object in the Scene tab and nowhere else."""

from editor.commands import CreateContainer, Move, Reset
from editor.scene.shapes import world_outline


def test_an_offset_shifts_where_an_object_is_shown_and_picked_but_not_where_it_is_in_the_game(project):
    title = project.place(x=10, offset_x=500, offset_y=-100)

    assert project.shown_at(title) == (510, -100)
    assert project.pick(project.scene, (510, -100)).id == title
    assert project.pick(project.scene, (10, 0)) is None
    assert project.position(title) == (10, 0)


def test_collider_outlines_and_sorting_by_y_never_see_an_offset(project):
    project.set(project.scene, y_sorted_z=[0])
    project.place(name="A", y=10, offset_y=-500)
    project.place(name="B", y=0)
    point = project.place("collider", shape="point", x=1, offset_x=500)

    assert project.drawn() == "BA"
    assert world_outline(project.object(point)).points == [(1, 0)]


def test_an_offset_cascades_like_a_position_and_into_content(project):
    menu = project.asset("container")
    button = project.place(into=menu)
    turned = project.place("empty", rotation=90, offset_x=100)

    placement = project.place(menu, parent=turned, offset_x=10)

    assert project.shown_at(f"{placement}/{button}") == (100, 10)


def test_dragging_a_shifted_object_changes_its_position_and_keeps_its_offset(project):
    title = project.place(offset_x=500)
    project.run(Move([title], 5, 0))
    assert project.local(title, "x", "offset_x") == (5, 500)


def test_an_offset_can_be_reset_and_that_undone(project):
    title = project.place(offset_x=5, offset_y=6)

    project.run(Reset([title], ["offset_x", "offset_y"]))
    assert project.shown_at(title) == (0, 0)
    project.undo()
    assert project.shown_at(title) == (5, 6)


def test_create_container_carries_no_offset_into_the_template(project):
    menu = project.asset("container")
    button = project.place(into=menu)
    title = project.place(offset_x=500)
    placed_menu = project.place(menu, parent=title, offset_y=7)
    project.set(f"{placed_menu}/{button}", offset_x=9)

    template, placement = project.run(CreateContainer([title], "Title")).created

    assert {item.shift for item in project.objects(template)} == {(0, 0)}
    assert project.shown_at(f"{placement}/{title}") == (500, 0)
    assert project.shown_at(f"{project.place(template)}/{title}") == (0, 0)
