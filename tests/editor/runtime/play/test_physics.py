"""Rigidbodies, colliders and solid tiles."""

import math

import pytest

from editor.commands import CreateFrame, DefineTiles, Delete
from editor.model.refusals import Refusal
from editor.model.tiles import Tile
from editor.runtime import Game, PlayLimits
from editor.scene.tile_layers import LayerTiles
from tests.editor import tilemaps
from tests.editor.runtime.play.playing import log, logged

FLOATING = {"gravity_scale": 0}


def floor(project, **props):
    """Its upper side is at y = 100."""
    return project.place("collider", name="Floor", y=110, width=2000, height=20, **props)


def solid_layer(project, cells, **props):
    tileset, layer = tilemaps.tileset(project), tilemaps.layer(project)
    project.run(DefineTiles(tileset, [0], {"solid": True}))
    tilemaps.paint(project, layer, cells, Tile(tileset, 0))
    tilemaps.placed(project, layer, name="Map", **props)
    return layer


def log_collisions(project, parent):
    graph = project.wiring(parent)
    for when in ("begins", "ends"):
        event = graph.node("on_collision", when=when)
        graph.chain(event, log(graph, graph.node("join_text", a=f"{when}:", b=event("other"))("result")))


def test_a_rigidbody_moves_its_parent_by_the_scenes_gravity_and_its_own_scale(project):
    project.set(project.scene, gravity=[100, 200])
    project.place("rigidbody", parent=project.place(name="Stone"), gravity_scale=2)

    stone = project.play(60).find("Stone")

    assert stone.position == pytest.approx((100, 200), rel=0.02)
    assert project.game.physics.velocity(stone) == pytest.approx((200, 400))


@pytest.mark.parametrize(
    "shape",
    [{"shape": "box"}, {"shape": "circle", "radius": 8}, {"shape": "ellipse", "width": 30},
     {"shape": "polygon", "points": [[-8, -8], [8, -8], [8, 8], [0, 0], [-8, 8]]},
     {"shape": "polyline", "points": [[-8, 7.5], [8, 7.5]]}, {"shape": "point", "y": 7.5}],
)  # fmt: skip
def test_each_shape_comes_to_rest_on_a_collider(project, shape):
    floor(project)
    project.body("Crate", shape, {})

    assert project.play(90).find("Crate").position == pytest.approx((0, 92), abs=0.1)


def test_a_body_without_bounce_never_rebounds_whatever_it_fell_from(project):
    floor(project)
    for at in range(16):
        project.body(f"Crate {at}", rigidbody={}, x=20 * at, y=4 * at)
    game = project.play()

    for _ in range(40):
        game.step()
        assert min(game.physics.velocity(game.find(f"Crate {at}"))[1] for at in range(16)) > -1


def test_a_concave_polygon_keeps_its_hollow(project):
    cup = [[-30, 0], [-20, 0], [-20, 50], [20, 50], [20, 0], [30, 0], [30, 60], [-30, 60]]
    project.place("collider", shape="polygon", points=cup, y=50)
    project.body("Crate", rigidbody={})

    assert project.play(90).find("Crate").y == pytest.approx(92, abs=0.1)


@pytest.mark.parametrize("points", [[], [[0, 0]] * 3, [[0, 0], [5, 0], [9, 0]], [[0, 0], [9, 9], [9, 0], [0, 9]]])
def test_a_polygon_without_an_area_or_that_crosses_itself_does_no_harm(project, points):
    floor(project)
    project.body("Odd", {"shape": "polygon", "points": points}, {"fixed_rotation": False})

    assert math.isfinite(project.play(30).find("Odd").y)


def test_a_long_fall_does_not_pass_through_one_row_of_tiles_far_away(project):
    solid_layer(project, tilemaps.row(4, y=500, start=-2))
    project.body("Crate", rigidbody={})

    assert project.play(330).find("Crate").y == pytest.approx(500 * 16 - 8, abs=0.1)


def test_erasing_a_tile_or_deleting_a_collider_lets_a_body_fall(project):
    layer = solid_layer(project, [(0, 2)])
    ground = floor(project)
    project.body("Crate", rigidbody={}, x=8)
    game = project.play(40)
    assert game.find("Crate").y == pytest.approx(24, abs=0.1)

    tilemaps.paint(project, layer, [(0, 2)])
    game.step(60)
    assert game.find("Crate").y == pytest.approx(92, abs=0.1)
    project.run(Delete([ground]))
    game.step(30)
    assert game.find("Crate").y > 150


def test_move_slides_along_a_wall_of_tiles_and_never_sinks_in(project):
    solid_layer(project, [(2, y) for y in range(-2, 40)])
    project.body("Walker", rigidbody=FLOATING)
    game = project.play()
    walker = game.find("Walker")

    for _ in range(100):
        game.physics.move(walker, 5, 5)
        assert walker.x < 24.03
        game.step()

    assert walker.position == pytest.approx((24, 500), abs=0.1)


def test_a_body_under_a_turned_and_scaled_parent_falls_straight_down(project):
    floor(project)
    project.body("Crate", rigidbody={}, parent=project.place("empty", rotation=90, scale=2))

    crate = project.play(90).find("Crate")

    assert (*crate.world_position, *crate.position) == pytest.approx((0, 84, 42, 0), abs=0.1)


def test_a_free_body_tips_over_an_edge_and_a_fixed_one_does_not(project):
    for name, x, fixed in (("Free", 1004, False), ("Fixed", -1004, True)):
        project.body(name, rigidbody={"fixed_rotation": fixed}, x=x, y=90)
    floor(project)

    game = project.play(30)

    assert 10 < game.find("Free").rotation < 270
    assert (game.find("Fixed").rotation, game.find("Fixed").y) == pytest.approx((0, 92), abs=0.1)


def test_bounce_and_friction(project):
    floor(project)
    project.body("Ball", rigidbody={"bounce": 1}, x=-500)
    for name, x, friction in (("Ice", 0, 0), ("Brick", 300, 1)):
        project.body(name, rigidbody={"friction": friction}, x=x, y=92)
    game = project.play(2)
    for name in ("Ice", "Brick"):
        game.physics.set_velocity(game.find(name), 100, 0)

    game.step(50)

    assert game.find("Ball").y == pytest.approx(0, abs=6)
    assert [game.physics.velocity(game.find(name))[0] for name in ("Ice", "Brick")] == pytest.approx([100, 0], abs=0.01)


def test_kinematic_bodies_keep_their_velocity_and_disabled_ones_stand_still(project):
    project.body("Lift", rigidbody={"motion": "kinematic"})
    project.body("Off", rigidbody={"enabled": False}, x=200)
    game = project.play()

    game.physics.set_velocity(game.find("Lift"), 0, -30)
    game.step(60)

    assert (*game.find("Lift").position, game.find("Off").y) == pytest.approx((0, -30, 0))


def test_a_sensor_tells_of_a_body_that_passes_and_does_not_stop_it(project):
    log_collisions(project, project.body("Gate", {"sensor": True}, y=40))
    floor(project)
    project.body("Crate", rigidbody={})

    game = project.play(90)

    assert (logged(game), game.find("Crate").y) == (["begins:Crate", "ends:Crate"], pytest.approx(92, abs=0.1))


def test_many_tiles_are_one_collision_with_their_tilemap(project):
    solid_layer(project, tilemaps.row(40, y=1))
    log_collisions(project, project.body("Crate", rigidbody={}, x=8))
    game = project.play(30)

    for _ in range(100):
        game.physics.move(game.find("Crate"), 4, 0)
        game.step()

    assert (logged(game), game.find("Crate").x) == (["begins:Map"], pytest.approx(408))


def test_a_collider_without_a_rigidbody_meets_others_once_it_is_moved(project):
    project.body("Target", x=100)
    log_collisions(project, project.body("Arrow"))
    game = project.play(1)

    game.find("Arrow").x = 90
    game.step(2)
    game.find("Target").remove()
    game.step(2)

    assert logged(game) == ["begins:Target", "ends:Target"]


def test_a_frame_collider_follows_the_animation(project):
    texture = project.texture(32, 16)
    frames = [project.create(CreateFrame(texture, f"F{at}", 16 * at, 0, 16, 16)) for at in range(2)]
    sword = project.place(name="Sword", frames=frames, frames_per_second=2)
    blade = project.place("collider", parent=sword, shape="frame", sensor=True, points=[[0, 0], [1, 0], [0, 1]])
    project.set(blade, {f"outline.{frames[1]}": [[0, 0], [60, 0], [0, 4]]})
    log_collisions(project, project.body("Dummy", rigidbody=FLOATING, x=50))

    game = project.play(25)
    assert logged(game) == []
    game.step(45)
    assert logged(game) == ["begins:Sword", "ends:Sword"]


def test_the_same_seed_and_inputs_give_the_same_frames(project):
    floor(project)
    crate = project.asset("container", "Crate")
    project.place("collider", into=crate, width=10, height=10)
    project.place("rigidbody", into=crate, fixed_rotation=False, bounce=0.3)
    project.place("particles", into=crate, rate=5)
    project.place(into=crate)
    graph = project.wiring()
    x = graph.node("random", low=-15, high=15)("result")
    graph.chain(graph.node("on_timer", seconds=0.1), graph.node("spawn", asset=crate, x=x))

    def last_frame(seed):
        game = Game(project.document, project.scene, seed=seed)
        game.step(120)
        return game.draw().origin.tolist()

    assert last_frame(1) == last_frame(1) != last_frame(2)


def test_a_bounce_is_reported_though_it_is_over_within_the_tick(project):
    floor(project)
    for at in range(4):
        log_collisions(project, project.body("Ball", rigidbody={"bounce": 1}, x=40 * at, y=2 * at))

    assert sorted(logged(project.play(40))) == ["begins:Floor"] * 4 + ["ends:Floor"] * 4


def test_a_sensor_tells_of_a_body_that_one_move_takes_through_it(project):
    project.body("Coin", {"sensor": True}, x=30)
    log_collisions(project, project.body("Dasher", rigidbody=FLOATING))
    game = project.play(1)

    game.physics.move(game.find("Dasher"), 60, 0)
    game.step(3)

    assert logged(game) == ["begins:Coin", "ends:Coin"]


def test_a_collider_without_a_rigidbody_meets_others_once_it_is_turned(project):
    project.body("Target", x=40)
    log_collisions(project, project.body("Sword", {"width": 4, "height": 100}))
    game = project.play(1)

    game.find("Sword").rotation = 90
    game.step(2)

    assert logged(game) == ["begins:Target"]


def test_what_destroys_itself_on_a_collision_is_still_met_by_the_other_side(project):
    graph = project.wiring(project.body("Bullet", {"sensor": True, "width": 100}))
    graph.chain(graph.node("on_collision"), log(graph, "burst"), graph.node("destroy"))
    log_collisions(project, project.body("Enemy", rigidbody=FLOATING, x=30))
    project.body("Bystander", rigidbody=FLOATING, x=-30)

    game = project.play(2)

    assert (logged(game), game.find("Bullet")) == (["burst", "begins:Bullet"], None)


def test_a_collision_ends_before_the_next_begins(project):
    for name, x in (("Left", 0), ("Right", 100)):
        project.body(name, {"sensor": True}, x=x)
    log_collisions(project, project.body("Walker", rigidbody=FLOATING))
    game = project.play(1)

    game.find("Walker").x = 100
    game.step(2)

    assert logged(game) == ["begins:Left", "ends:Left", "begins:Right"]


@pytest.mark.parametrize("rigidbody", [None, {"motion": "kinematic"}])
@pytest.mark.parametrize("way", [(2, 0), (0, -3), (1, 3)])
def test_a_platform_that_is_moved_carries_a_stack_and_its_own_child_once(project, rigidbody, way):
    platform = project.body("Platform", {"width": 100}, rigidbody, y=16)
    project.body("Child", rigidbody={}, parent=platform, x=30, y=-16)
    project.body("Lower", rigidbody={})
    project.body("Upper", rigidbody={}, y=-16)
    game = project.play(5)

    for _ in range(20):
        game.physics.move(game.find("Platform"), *way)
        game.step()

    assert game.find("Upper").position == pytest.approx((20 * way[0], 20 * way[1] - 16), abs=0.2)
    assert game.find("Child").position == pytest.approx((30, -16), abs=0.2)


@pytest.mark.parametrize("velocity", [(100, 100), (300, 45), (380, 180)])
def test_a_body_pressed_against_a_wall_does_not_catch_on_its_seams(project, velocity):
    solid_layer(project, [(x, y) for y in range(20) for x in range(1, 2 + y % 3)])
    project.body("Slider", rigidbody=FLOATING | {"friction": 0}, y=20)
    game = project.play()

    for _ in range(60):
        game.physics.set_velocity(game.find("Slider"), *velocity)
        game.step()

    assert game.find("Slider").position == pytest.approx((8, 20 + velocity[1]), abs=2)


def test_move_pushes_a_crate_to_a_wall_and_does_not_pass_through_it(project):
    project.body("Walker", rigidbody=FLOATING)
    project.body("Crate", rigidbody=FLOATING, x=20)
    project.body("Wall", x=60)
    game = project.play()

    for _ in range(60):
        game.physics.move(game.find("Walker"), 12, 0)
        game.step()

    assert (game.find("Walker").x, game.find("Crate").x) == pytest.approx((28, 44), abs=4)


def test_a_second_rigidbody_takes_over_at_the_same_speed(project):
    project.place("rigidbody", parent=project.body("Crate", rigidbody={"name": "First"}))
    game = project.play(6)

    game.find("First").remove()

    assert game.physics.velocity(game.find("Crate")) == pytest.approx((0, 98))


def test_no_gravity_and_no_move_is_too_strong(project):
    project.set(project.scene, gravity=[0, 1e9])
    project.body("Stone", rigidbody={"gravity_scale": 1e9})
    game = project.play(3)

    assert game.physics.velocity(game.find("Stone")) == pytest.approx((0, 2400))
    with pytest.raises(Refusal, match="that far"):
        game.physics.move(game.find("Stone"), 1e200, 0)


@pytest.mark.parametrize("event", ["on_start", "on_tick"])
def test_a_heap_of_spawned_bodies_stops_the_run_at_the_spawn(project, event):
    crate = project.asset("container", "Crate")
    project.place("collider", into=crate, sensor=True)
    project.place("rigidbody", into=crate, **FLOATING)
    graph = project.wiring()
    graph.chain(graph.node(event), repeat := graph.node("repeat", times=50 if event == "on_start" else 1))
    graph.chain(repeat("each"), spawn := graph.node("spawn", asset=crate))

    stopped = project.stopped(60, limits=PlayLimits(steps=1000))

    assert (stopped.node, "Crate, more than 250 pairs" in stopped.message) == (spawn.node, True)
    assert event == "on_tick" or len(project.game.physics.collisions) == project.game.ticks == 0


def test_a_huge_body_looks_for_its_tiles_in_one_pass(project, monkeypatch):
    solid_layer(project, [(0, 0)])
    project.body("Planet", rigidbody={}, scale=1000)
    looks, laid = [], LayerTiles.laid
    monkeypatch.setattr(LayerTiles, "laid", lambda tiles, area: looks.append(area) or laid(tiles, area))

    project.play(1)

    assert len(looks) == 1
