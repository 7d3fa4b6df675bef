"""Deleting objects and assets."""

from editor.commands import CreateFrame, Delete
from editor.scene.uses import uses


def test_an_object_goes_with_its_subtree_and_undo_returns_the_same_ids_order_and_overrides(project):
    _, cart, _ = project.row("ACZ")
    front, _ = project.row("fb", parent=cart, rotation=5)
    project.place(parent=front, name="n")
    before = project.snapshot()

    project.run(Delete([cart, front]))
    assert project.tree() == "AZ"
    project.undo()
    assert project.tree() == "ACfnbZ"
    assert project.snapshot() == before


def test_an_asset_takes_its_objects_and_their_subtrees_along_wherever_they_are_in_one_step(project):
    tree, forest = project.asset("sprite", "T"), project.asset("container", "F")
    project.place(parent=project.place(tree), name="n")
    project.place(tree, into=forest)
    project.place(forest)

    project.run(Delete([tree]))
    assert (project.tree(), project.tree(forest)) == ("F", "")
    project.undo()
    assert project.tree() == "TnFT"


def test_before_a_delete_one_can_ask_what_would_go_and_what_would_miss_it(project):
    texture = project.texture(8, 8)
    whole = project.asset("sprite", texture=texture)
    placed = project.place(whole)
    part = project.place(frame=project.create(CreateFrame(texture, "Part", 0, 0, 4, 4)))

    assert [record.id for record in uses(project.document, whole).placements] == [placed]
    assert {record.id for record in uses(project.document, texture).referrers} == {whole, part}


def test_content_that_is_selected_along_with_what_shows_it_just_goes_with_that(project):
    house = project.asset("container")
    door = project.place(into=house)
    street = project.place("empty")
    placement = project.place(house, parent=street)

    project.run(Delete([f"{placement}/{door}", street]))

    assert project.tree() == ""
    assert door in project.document
