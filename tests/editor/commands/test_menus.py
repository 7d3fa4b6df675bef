"""Menu assets: their buttons and images, and the data that a game loads from them."""

import pytest

from editor.commands import CreateButton, CreateFrame, CreateMenuImage, Delete, Duplicate, MoveMenuItem, Reset, Set
from editor.runtime import Game
from editor.runtime.menus.assets import menu_data
from editor.scene.pictures import MISSING
from editor.scene.uses import uses


@pytest.fixture
def title(project):
    menu = project.asset("menu", "Title")
    play, load, leave = (project.create(CreateButton(menu, name)) for name in ("Play", "Load", "Quit"))
    project.set(play, neighbours_down=[load, leave])
    project.set(menu, focus=load)
    return menu, play, load, leave


def test_neighbours_and_the_focus_are_other_buttons_of_the_same_menu(project, title):
    menu, play, load, _ = title
    stranger = project.create(CreateButton(project.asset("menu", "Pause"), "Resume"))

    for command in Set([play], {"neighbours_up": [load, stranger]}), Set([menu], {"focus": stranger}):
        assert project.refused(command, "invalid_value") == "Resume is not a button of Title"
    assert "its own neighbour" in project.refused(Set([play], {"neighbours_left": [play]}), "invalid_value")
    assert "twice" in project.refused(Set([play], {"neighbours_left": [load, load]}), "invalid_value")
    project.refused(Set([play], {"neighbours_up": [menu]}), "wrong_kind")
    project.refused(CreateButton(project.scene, "Play"), "wrong_kind")


def test_a_deleted_button_is_passed_over_until_it_comes_back(project, title):
    menu, _, load, leave = title
    project.run(Delete([load]))
    without = menu_data(project.document, menu)
    project.undo()
    again = menu_data(project.document, menu)

    assert (without.focus, without.buttons[0].neighbours["down"]) == (None, [leave])
    assert (again.focus, again.buttons[0].neighbours["down"]) == (load, [load, leave])


def test_a_copy_of_a_menu_leads_to_its_own_buttons(project, title):
    copy = menu_data(project.document, project.create(Duplicate([title[0]])))
    play, load, leave = copy.buttons

    assert (copy.focus, play.neighbours["down"]) == (load.id, [load.id, leave.id])
    assert load.id not in title


def test_items_are_reordered_among_their_like(project, title):
    menu, play, load, leave = title
    project.run(MoveMenuItem(leave, before=play))
    project.run(MoveMenuItem(play))

    assert [button.id for button in menu_data(project.document, menu).buttons] == [leave, load, play]
    project.refused(MoveMenuItem(play, before=project.create(CreateMenuImage(menu, "Logo"))), "wrong_kind")
    project.refused(MoveMenuItem(menu), "wrong_kind")
    project.refused(MoveMenuItem(play, project.create(CreateButton(project.asset("menu"), "Back"))), "invalid_value")


def test_a_button_carries_its_pictures_and_shows_a_missing_one_over_its_area(project, title):
    menu, play, *_ = title
    texture = project.texture(64, 48)
    pressed = project.create(CreateFrame(texture, "Pressed", 0, 24, 64, 24))
    project.set(play, x=0.5, y=0.25, width=0.25, height=0.125, up_texture=texture, down_frame=pressed)
    project.set(play, down_offset=[0, 0.125])

    button = menu_data(project.document, menu).buttons[0]
    assert (button.up.picture.texels, button.up.offset) == ((0, 0, 64, 48), (0.5, 0.25))
    assert (button.down.picture.texels, button.down.offset) == ((0, 24, 64, 24), (0.5, 0.375))
    assert [user.id for user in uses(project.document, texture).referrers] == [play]

    project.run(Reset([play], ["down_frame"]))
    project.run(Delete([texture]))
    button = menu_data(project.document, menu).buttons[0]
    assert (button.up.picture.source, button.up.size, button.down) == (MISSING, (0.25, 0.125), None)


def test_restoring_a_menu_brings_back_its_buttons_and_their_textures(project, title):
    menu, play, load, _ = title
    texture = project.texture(8, 8)
    then = project.set(play, up_texture=texture).seq
    before = menu_data(project.document, menu)
    project.run(Delete([load, texture]))
    project.run(CreateMenuImage(menu, "Logo"))
    assert {one.kind: one.status for one in project.diff(then) if one.owner == menu} == {
        "button": "removed",
        "menu_image": "added",
    }

    project.restore(then, asset=menu)

    assert menu_data(project.document, menu) == before


def test_a_menu_alone_plays_in_the_window_that_it_is_given(project, title):
    game = Game(project.document, title[0], size=(288, 208))
    game.step()

    assert game.frame().size == (288, 208)
