"""Add collider, and Fit to sprite."""

from editor.commands import AddCollider, FitToSprite


def test_add_collider_makes_one_under_an_object(project):
    hero = project.place()

    collider, asset = project.run(AddCollider(hero)).created

    assert (project.object(collider).kind, project.parent(collider)) == ("collider", hero)
    assert project.document[project.create(AddCollider(hero, asset))].asset == asset


def test_fit_to_sprite_overrides_only_what_differs_from_the_collider_asset(project):
    hero = project.place(width=20, height=50)
    collider = project.create(AddCollider(hero, project.asset("collider", width=20)))
    project.set(collider, width=99)

    project.run(FitToSprite([collider]))

    assert project.overrides(collider) == {"height": 50}


def test_a_fitted_circle_is_the_largest_that_fits_and_takes_the_pivot(project):
    collider = project.place("collider", parent=project.place(width=20, height=50, pivot=[0.5, 1]), shape="circle")
    project.run(FitToSprite([collider]))
    assert project.local(collider, "radius", "pivot") == (10, [0.5, 1])


def test_only_a_collider_under_a_sprite_can_be_fitted(project):
    for item in (project.place("collider"), project.place("collider", parent=project.place("text")), project.place()):
        assert "under a sprite" in project.refused(FitToSprite([item]), "wrong_kind")


def test_a_placed_collider_does_not_pass_for_a_collider_asset(project):
    project.refused(AddCollider(project.place(), project.place("collider")), "wrong_kind")
