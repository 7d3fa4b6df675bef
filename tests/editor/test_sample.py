"""The sample project shows what it is there to show."""

import io

import pytest

from editor.formats.images import inspect_image
from editor.project import Project
from editor.runtime import Game, Key
from editor.sample import meadow
from editor.scene.pictures import picture


def build_sample(project):
    """Gives its scene."""
    uploaded = {
        name: project.add_image(png, *inspect_image(io.BytesIO(png))[1:]) for name, png in meadow.images().items()
    }
    for command in meadow.commands(uploaded):
        project.run(command)

    return next(asset.id for asset in project.document.assets("scene") if asset.name == "Meadow")


@pytest.fixture
def game():
    project = Project()
    game = Game(project.document, build_sample(project))
    game.join(0)
    game.step()
    return game


def press(game, code, ticks=1, controller=0):
    game.input.feed(Key(code, controller=controller))
    game.step(ticks)
    game.input.feed(Key(code, False, controller=controller))
    game.step(2)


def test_the_sample_has_nested_containers_groups_a_camera_a_tilemap_and_y_sorting(project):
    scene = build_sample(project)

    objects = project.objects(scene)
    assert {"camera", "tilemap", "collider"} < {item.kind for item in objects}
    assert ["Lamp", "Lantern", "Cottage"] in [[above.name for above in item.lineage()] for item in objects]
    assert [group.name for group in project.document.children(scene, "group")] == ["Trees", "Details"]
    assert all(picture(project.document, item.props) for item in objects if item.kind == "sprite")
    feet = [item.matrix[5] for item in project.draw_order(scene) if item.z == 0]
    assert feet == sorted(feet) != [item.matrix[5] for item in objects if item.kind == "sprite" and item.z == 0]


def test_its_menu_has_a_button_that_is_disabled_until_there_is_a_game_to_continue(game):
    for code in ("ArrowDown", "Enter"):
        press(game, code)
    assert (game.menus.loaded is not None, game.find("Player").position) == (True, (146, 186))

    for code in ("ArrowUp", "Enter", "Escape", "ArrowDown", "Enter"):
        press(game, code)
    assert game.menus.loaded is None
    assert [row.group for row in game.rows() if row.name == "Pickup"] == ["Pickup"] * 3


def test_each_player_has_a_figure_that_picks_up_apples(game):
    game.join(1)
    press(game, "Enter", controller=1)
    first, second = (game.entity(row.key) for row in game.rows() if row.name == "Player")

    press(game, "ArrowUp", 20)
    press(game, "ArrowRight", 60, controller=1)

    assert first.position == pytest.approx((146, 186 - 70 / 3))
    assert (second.position, game.find("Score").get("text")) == (pytest.approx((196, 186)), "Apples: 1")
    game.leave(1)
    game.step()
    assert (first.mounted, second.mounted) == (True, False)


def test_the_figure_walks_behind_a_tree_but_not_into_the_pond_or_off_the_screen(game):
    press(game, "Enter")
    player, walker = game.find("Player"), game.find("Walker")
    [maple] = [node for node in game.world.children if node.position == (200, 122)]
    player.position = (200, 130)
    assert game.hit(*game.to_screen(200, 120)) is walker

    press(game, "ArrowUp", 10)
    assert game.hit(*game.to_screen(200, 112)) is maple
    press(game, "ArrowUp", 60)
    assert player.y == pytest.approx(68 + 8.5, abs=0.1)
    player.position = (256, 190)
    press(game, "ArrowDown", 60)
    assert 200 < player.y < 224
