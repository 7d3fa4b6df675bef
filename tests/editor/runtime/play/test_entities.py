"""A scene turns into entities that look and nest as its objects do."""

import random

import numpy as np
import pytest

from editor.commands import CreateFrame, DefineTiles, Group
from editor.geometry.boxes import Box
from editor.model.refusals import Refusal
from editor.model.tiles import Tile
from editor.runtime import Entity, Node, PlayLimits, Shape, Stopped
from editor.scene.draw_list import draw_list
from editor.scene.draw_order import slots
from tests.editor import tilemaps
from tests.editor.runtime.play.playing import PlayedProject, drawn
from tests.editor.seeded.random_commands import STRUCTURAL, RandomCommands
from tests.editor.seeded.seeds import seeds


def quads(drawn_list):
    look = drawn_list.look
    sources = [drawn_list.sources[at] for at in drawn_list.source[look]]
    parts = (drawn_list.axes[look], drawn_list.texels[look], drawn_list.color[look], drawn_list.origin)
    return sources, np.hstack(parts).round(5).tolist()


def assert_looks_like_the_scene(project, game):
    objects, (x, y), (width, height) = project.objects(project.scene), game.world.center, game.size
    rows = game.rows()
    assert {(row.object, row.parent and game.entity(row.parent).id) for row in rows} == {
        (item.id, item.parent.id if item.parent else 0) for item in objects
    }
    if not any(item.props.get("sort_children_by_y") for item in objects):
        assert [row.object for row in rows] == [item.id for item in objects]
    area = Box(x - width / 2, y - height / 2, x + width / 2, y + height / 2)
    still = draw_list(project.document, slots(project.document, project.scene), area, (x, y))
    assert quads(game.draw()) == quads(still.shifted(-area.left, -area.top))


@pytest.mark.parametrize("seed", seeds(6))
def test_a_game_shows_what_the_editor_does_at_the_start_and_after_any_edit(seed):
    project, rng = PlayedProject(seed=seed), random.Random(seed)
    commands = RandomCommands(project, rng)
    for step in range(120):
        if step == 30:
            game = project.play()
        try:
            project.run(rng.choices([commands.edit(), commands.edit(STRUCTURAL), {"type": "undo"}], [4, 2, 1])[0])
        except Refusal:
            continue
        except Stopped:
            assert project.scene not in project.document
        if project.scene not in project.document:
            return
        if step >= 30:
            assert_looks_like_the_scene(project, game)


def test_the_screen_is_the_view_of_the_first_enabled_camera_without_editor_offsets(project):
    project.place("camera", x=-5, enabled=False)
    project.place("camera", x=100, y=50, width=200, height=100, offset_x=999, name="Main")
    project.place("camera", name="Spare", width=64, height=32)
    project.place(x=100, y=50, offset_x=500)
    game = project.play()

    assert (game.size, game.draw().origin.tolist()) == ((200, 100), [[84, 34]])
    game.find("Main").enabled = False
    game.step()
    assert (game.size, game.frame().center) == ((64, 32), (0, 0))


@pytest.mark.parametrize(
    ("level", "size", "center"),
    [((720, 496), (720, 496), (360, 248)), ((6400, 200), (1920, 200), (3200, 100)), ((0, 0), (640, 360), (0, 0))],
)
def test_without_a_camera_the_screen_shows_the_level(project, level, size, center):
    project.set(project.scene, width=level[0], height=level[1])
    game = project.play()

    assert (game.size, game.frame().center) == (size, center)


def test_moving_an_entity_moves_its_subtree_and_destroying_it_removes_that(project):
    cart = project.place(name="Cart", rotation=90)
    project.place(name="Wheel", parent=cart, x=10)
    before = project.snapshot()
    game = project.play()

    game.find("Cart").position = (100, 5)
    assert game.find("Wheel").world_position == (100, 15)
    game.find("Cart").remove()

    assert (game.rows(), game.find("Wheel"), len(game.draw())) == ([], None, 0)
    assert project.snapshot() == before


def test_an_entity_that_walks_down_passes_from_behind_a_tree_to_in_front(project):
    project.set(project.scene, y_sorted_z=[0])
    walker = project.place(name="W", y=-10)
    project.place(name="h", parent=walker, y=-50, z=1)
    project.place(name="T")
    game = project.play()

    assert drawn(game) == "WhT"
    game.find("W").y = 10
    assert drawn(game) == "TWh"
    assert game.hit(320, 185) is game.find("W")
    game.find("T").z = 1
    assert (drawn(game), game.hit(320, 185)) == ("WhT", game.find("T"))


def test_spawned_objects_form_one_group_that_is_drawn_as_a_block(project):
    coin, gem = project.asset("sprite", "c"), project.asset("sprite", "g")
    project.place(name="A")
    game = project.play()

    first, *_ = (game.spawn(asset) for asset in (coin, gem, coin))
    game.spawn(coin, parent=game.find("A"))

    assert drawn(game) == "Acccg"
    assert [(row.name, row.group) for row in game.rows()] == [
        ("A", None),
        ("c", None),
        ("c", "c"),
        ("c", "c"),
        ("g", "g"),
    ]
    assert game.find("c").above is game.find("A")
    first.to_front()
    assert (first.z_index, drawn(game)) == (1, "Acccg")
    game.find("A").z_index = 1
    assert drawn(game) == "ccAcg"


def test_a_spawned_object_joins_the_scenes_group_of_its_name(project):
    project.run(Group(project.row("ab"), "c"))
    project.place(name="Z")
    game = project.play()

    game.spawn(project.asset("sprite", "c"))

    assert [(row.name, row.group) for row in game.rows()] == [("a", "c"), ("b", "c"), ("c", "c"), ("Z", None)]


def test_spawning_past_the_limit_is_refused_before_anything_is_made(project):
    pair = project.asset("container", "Pair")
    project.row("ab", into=pair)
    game = project.play(limits=PlayLimits(spawned=7))
    first = game.spawn(pair)
    game.spawn(pair)

    with pytest.raises(Refusal, match="limit of 7 spawned"):
        game.spawn(pair)
    first.remove()
    game.spawn(pair)
    assert len(game.rows()) == 6


def test_values_are_checked_as_in_the_editor(project):
    project.set(project.place(name="A"), {"user.health": 3})
    entity = project.play().find("A")

    entity.set("health", 2)
    assert entity.get("health") == 2
    for key, value, words in [("opacity", 2, "at most 1"), ("health", 0.5, "whole"), ("mana", 1, "no property 'mana'"),
                              ("texture", project.scene, "must be a texture")]:  # fmt: skip
        with pytest.raises(Refusal, match=words):
            entity.set(key, value)


def test_sprite_animations_run_from_when_the_entity_appears(project):
    texture = project.texture(48, 16)
    frames = [project.create(CreateFrame(texture, f"F{at}", 16 * at, 0, 16, 16)) for at in range(3)]
    project.place(frames=frames, frames_per_second=10)
    once = project.asset("sprite", frames=frames, frames_per_second=10, loop=False)
    game, seen = project.play(6), []
    game.spawn(once)

    for _ in range(4):
        shown = game.draw()
        seen.append((shown.texels[shown.look][:, 0] // 16).tolist())
        game.step(6)

    assert seen == [[1, 0], [2, 1], [0, 2], [1, 2]]


def test_particles_come_from_their_position_and_stay_behind(project):
    project.place("particles", name="Smoke", x=10, y=20, rate=60, speed=0, lifetime=10)
    game = project.play(2)

    game.find("Smoke").x = 50
    game.step()

    assert game.frame().world.origin == pytest.approx(np.array([[6, 16], [6, 16], [46, 16]]))


def test_a_frame_names_plain_layers_and_holds_the_tiles_that_sort_or_animate(project):
    tileset, tilemap = tilemaps.tileset(project), project.asset("tilemap")
    project.run(DefineTiles(tileset, [1], {"animation": [[1, 100], [2, 100]]}))
    layers = [tilemaps.layer(project, tilemap, z=z, y_sorted=z == 2) for z in (1, 2, 3, 4)]
    for layer, tile in zip(layers, (0, 0, 1, 0), strict=True):
        tilemaps.paint(project, layer, [(0, 0)], Tile(tileset, tile))
    project.place(tilemap)
    project.place(name="Back")
    game = project.play(6)

    frame = game.frame()

    assert [(layer.layer, layer.before) for layer in frame.layers] == [(layers[0], 1), (layers[3], 3)]
    assert frame.keys.tolist() == [game.find("Back").key, 0, 0]
    assert frame.world.texels[frame.world.look][2, 0] == 32
    assert len(game.draw()) == 5


def test_a_frame_touches_only_the_entities_that_it_shows(project, monkeypatch):
    tree, game = project.asset("sprite"), project.play()
    for at in range(500):
        game.spawn(tree, 1000 * at, 0)
    game.frame()
    touched, placed = set(), Entity.placed.fget
    monkeypatch.setattr(Entity, "placed", property(lambda entity: touched.add(entity) or placed(entity)))

    game.step()

    assert len(game.frame().world) == len(touched) == 1


def test_plain_nodes_and_callbacks_work_on_entities(project):
    project.place(name="A", x=20)
    game = project.play()
    entity = game.find("A")
    bar = entity.add(Shape(width=8, height=2))
    entity.tick(lambda dt: setattr(entity, "x", entity.x + 1))
    entity.draw(lambda canvas: canvas.rectangle(Box(5, 5, 6, 6)))

    game.step()

    assert game.draw().origin.tolist() == [[325, 164], [346, 185], [341, 180]]
    assert game.hit(342, 181) is bar
    with pytest.raises(ValueError, match="only in its game's world"):
        Node().add(entity)
