"""What is under a point."""

from editor.scene.draw_order import slots
from editor.scene.picking import hits


def test_picking_goes_through_the_draw_order_backwards(project):
    top = project.place(name="T", z=1)
    project.row("AB")

    found = hits(project.document, slots(project.document, project.scene), (0, 0))
    assert [item.name for item in found] == ["T", "B", "A"]
    assert project.pick(project.scene, (0, 0)).id == top


def test_a_turned_object_is_picked_by_its_turned_box(project):
    plank = project.place(width=100, height=10, rotation=45)

    assert project.pick(project.scene, (30, 30)).id == plank
    assert project.pick(project.scene, (30, -30)) is None


def test_of_two_boxes_that_touch_the_shared_edge_belongs_to_the_right_one(project):
    right = project.place(x=32)
    project.place(x=0)
    assert project.pick(project.scene, (16, 0)).id == right


def test_a_locked_object_and_its_subtree_are_drawn_but_picked_through(project):
    back, front = project.row("BF")
    project.place(parent=front, name="C")

    project.set(front, locked=True)

    assert project.drawn() == "BFC"
    assert project.pick(project.scene, (0, 0)).id == back


def test_content_is_picked_by_its_path(project):
    house = project.asset("container")
    door = project.place(into=house, x=50)
    placement = project.place(house, x=100)
    assert project.pick(project.scene, (150, 0)).id == f"{placement}/{door}"
