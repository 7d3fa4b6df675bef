"""What the nodes of a graph do, and what stops a run."""

import pytest

from editor.commands import CreateButton, CreateFrame, Delete
from editor.model.graph_nodes import NODE_TYPES
from editor.runtime import Key, PadButton, PlayLimits, Pointer, Stick, Stopped
from editor.runtime.behaviors.actions import ACTIONS
from editor.runtime.behaviors.behavior import _DUE
from editor.runtime.behaviors.questions import QUESTIONS
from tests.editor.runtime.play.playing import drawn, log, logged


def tap(game, x, y, up_at=None):
    """At points of the world."""
    game.input.feed(Pointer("down", *game.to_screen(x, y)), Pointer("up", *game.to_screen(*up_at or (x, y))))
    game.step()


def test_every_node_of_the_catalog_can_run():
    assert sorted([*ACTIONS, *QUESTIONS, *_DUE]) == sorted(NODE_TYPES)


def test_start_comes_once_before_the_ticks_and_behaviors_take_turns_in_tree_order(project):
    for name in "ab":
        graph = project.wiring()
        graph.chain(graph.node("on_tick"), log(graph, f"tick-{name}"))
        graph.chain(graph.node("on_start"), log(graph, f"start-{name}"))

    assert logged(project.play(2)) == ["start-a", "tick-a", "start-b", "tick-b", "tick-a", "tick-b"]


def test_a_behavior_under_a_disabled_object_waits(project):
    graph = project.wiring(project.place(name="Door", enabled=False))
    graph.chain(graph.node("on_start"), log(graph, "started"))
    game = project.play(3)
    assert logged(game) == []

    game.find("Door").enabled = True
    game.step()
    assert logged(game) == ["started"]


def test_timers_ring_once_or_again_and_again(project):
    graph = project.wiring()
    graph.chain(graph.node("on_timer", seconds=0.5), log(graph, "again"))
    graph.chain(graph.node("on_timer", seconds=0.75, repeat=False), log(graph, "once"))

    assert logged(project.play(29)) == []
    project.game.step(91)
    assert logged(project.game) == ["again", "once", "again", "again", "again"]


def test_input_events_name_their_controller(project):
    graph = project.wiring()
    for word, props in [("jump", {}), ("held", {"action": "key", "code": "KeyE", "when": "held"}),
                        ("x", {"action": "gamepad button", "code": "X", "when": "released"})]:  # fmt: skip
        event = graph.node("on_input", **props)
        graph.chain(event, log(graph, graph.node("join_text", a=word, b=event("controller"))("result")))
    game = project.play()

    game.input.feed(Key("Space", controller=1), Key("KeyE"), PadButton("x", controller=2))
    game.step()
    game.input.feed(PadButton("x", False, controller=2))
    game.step()

    assert logged(game) == ["jump1", "held0", "held0", "x2"]


def test_players_are_greeted_once_and_seen_off(project):
    graph = project.wiring()
    for kind in ("join", "leave"):
        event = graph.node(f"on_{kind}")
        graph.chain(event, log(graph, graph.node("join_text", a=kind, b=event("controller"))("result")))
    game = project.play(2)

    game.join(1)
    game.step(2)
    game.leave(1)
    game.join(1)
    game.step(2)

    assert logged(game) == ["join0", "join1", "leave1", "join1"]


def test_direction_and_move_per_second_walk_in_the_parents_frame(project):
    graph = project.wiring(project.place(name="Walker", parent=project.place("empty", rotation=90, x=5)))
    way = graph.node("direction", controller=1, length=60)
    graph.chain(graph.node("on_tick"), graph.node("move", x=way("x"), y=way("y"), per_second=True))
    here, there = graph.node("get_position"), graph.node("get_world_position")
    graph.chain(graph.node("on_tick"), *(graph.node("set_variable", variable=name, value=value) for name, value in
                                         [("local", here("x")), ("world", there("y"))]))  # fmt: skip
    game = project.play()

    game.input.feed(Stick("left", 0.5, 0, controller=1), Key("ArrowDown"))
    game.step(60)

    assert game.find("Walker").world_position == pytest.approx((5, 30))
    assert game.find("Walker").variables == pytest.approx({"local": 30, "world": 30})


def test_a_tap_goes_to_the_topmost_object_that_listens(project):
    for name, x in (("Back", 0), ("Front", 10)):
        holder = project.place("empty", x=x)
        project.place(parent=holder)
        graph = project.wiring(holder)
        graph.chain(graph.node("on_tap"), log(graph, name))
    project.place(name="Deaf", width=500, height=500)
    zone = project.wiring(project.place("collider", x=200))
    zone.chain(zone.node("on_tap"), log(zone, "Zone"))
    event = zone.node("on_tap", where="anywhere")
    zone.chain(event, log(zone, event("x")))
    game = project.play()

    for x in (0, -10, 200, 100):
        tap(game, x, 0)
    tap(game, 0, 0, up_at=(-12, 0))

    assert logged(game) == ["Front", "0", "Back", "-10", "Zone", "200", "100", "-12"]


def test_a_menu_is_loaded_read_changed_and_closed(project):
    menu = project.asset("menu")
    play = project.create(CreateButton(menu, "Play", {"x": 0, "y": 0}))
    more = project.create(CreateButton(menu, "More", {"x": 0.5, "y": 0.5, "disabled": True}))
    graph = project.wiring()
    graph.chain(graph.node("on_start"), graph.node("load_menu", menu=menu))
    chosen = graph.node("on_menu")
    graph.chain(chosen, log(graph, chosen("button_name")))
    graph.chain(graph.node("on_menu", button=play), graph.node("set_button", button=more))
    graph.chain(graph.node("on_menu", button=more), graph.node("load_menu"))
    graph.chain(graph.node("on_invalid_input"), log(graph, "invalid"))
    graph.chain(graph.node("on_tap", where="anywhere"), log(graph, "ground"))
    game = project.play(1)

    for point in ((10, 10), (-310, -170), (10, 10), (10, 10)):
        tap(game, *point)
        game.step()

    assert logged(game) == ["invalid", "Play", "More", "ground"]
    assert len(game.frame().overlay) == 0


def test_properties_z_and_order(project):
    texture = project.texture(32, 16)
    frames = [project.create(CreateFrame(texture, f"Step {at}", 16 * at, 0, 16, 16)) for at in range(2)]
    a, _, c = project.row("ABC")
    label = project.place("text", name="T", z=9)
    project.set(a, {"user.health": 3, "user.friend": {"type": "object", "value": c}})
    graph = project.wiring(a)
    settings = {"rotation": "90", "scale": "2", "mirror_x": "true", "mirror_y": "1", "tint": "#F00", "health": "5",
                "frames": "Step 1, Step 0", "pivot": "0, 1"}  # fmt: skip
    graph.chain(
        graph.node("on_start"),
        *(graph.node("set_property", property=key, value=value) for key, value in settings.items()),
        graph.node("set_property", object=label, property="text", value="007"),
        graph.node("set_position", x=graph.node("get_property", property="health")("value"), y=2),
        graph.node("to_front"),
        graph.node("to_back", object=graph.node("get_property", property="friend")("value")),
        log(graph, graph.node("get_z", object=label)("z")),
        graph.node("set_z", object=label, z=-1),
    )

    game = project.play(1)

    assert [game.find("A").get(key) for key in settings] == [90, 2, True, True, "#ff0000", 5, frames[::-1], [0, 1]]
    assert (game.find("A").position, game.find("T").get("text")) == ((5, 2), "007")
    assert (drawn(game), logged(game)) == ("TCBA", ["9"])


def test_variables_belong_to_an_object_or_the_game_and_start_from_custom_properties(project):
    graph = project.wiring(a := project.place(name="A"))
    project.place(graph.behavior, parent=project.place(name="B"))
    project.set(a, {"user.count": 10})
    for scope in ("object", "game"):
        more = graph.node("arithmetic", a=graph.node("get_variable", scope=scope)("value"), b=1)
        graph.chain(graph.node("on_tick"), graph.node("set_variable", scope=scope, value=more("result")))

    game = project.play(2)

    assert [holder.variables["count"] for holder in (game.find("A"), game.find("B"), game)] == [12, 2, 4]


@pytest.mark.parametrize(
    ("kind", "operation", "a", "b", "result"),
    [("arithmetic", *row) for row in [
        ("add", 2, 3, "5"), ("subtract", 2, 3, "-1"), ("multiply", 2, 3, "6"), ("divide", 1, 3, "0.333333"),
        ("remainder", -1, 3, "2"), ("minimum", 2, 3, "2"), ("maximum", 2, 3, "3"), ("absolute", -2, 0, "2"),
        ("round", -2.5, 0, "-3"), ("square root", 100, 0, "10"), ("sine", 180, 0, "0"), ("cosine", 60, 0, "0.5")]]
    + [("compare", *row) for row in [
        ("equal", "1", "1.0", "true"), ("equal", "a", "A", "false"), ("not equal", "a", "1", "true"),
        ("less", "9", "10", "true"), ("at most", "2", "2", "true"), ("greater", "2", "2", "false"),
        ("at least", "1", "2", "false")]]
    + [("logic", *row) for row in [
        ("and", True, False, "false"), ("or", False, True, "true"), ("not", False, False, "true")]],
)  # fmt: skip
def test_operations(project, kind, operation, a, b, result):
    graph = project.wiring()
    graph.chain(graph.node("on_start"), log(graph, graph.node(kind, operation=operation, a=a, b=b)("result")))

    assert logged(project.play(1)) == [result]


def test_repeat_and_branch_and_whole_random_numbers(project):
    graph = project.wiring()
    loop = graph.node("repeat", times=60)
    early = graph.node("branch", condition=graph.node("compare", operation="less", a=loop("index"), b="2")("result"))
    graph.chain(graph.node("on_start"), loop("each"), early("yes"), log(graph, "early"))
    graph.chain(early("no"), log(graph, graph.node("random", low=1, high=3, whole=True)("result")))
    graph.chain(loop("done"), log(graph, "done"))

    first, second, *dice, last = logged(project.play(1))

    assert (first, second, len(dice), set(dice), last) == ("early", "early", 58, {"1", "2", "3"}, "done")


def test_spawn_find_and_destroy(project):
    coin, chest = project.asset("sprite", "Coin"), project.place(name="Chest")
    graph = project.wiring()
    inner, found = graph.node("spawn", asset=coin, under=chest, x=3), graph.node("find", named="Coin", inside=chest)
    graph.chain(
        graph.node("on_start"),
        graph.node("spawn", asset=coin, x=7),
        inner,
        log(graph, graph.node("get_parent", object=inner("spawned"))("parent")),
        graph.node("destroy", object=found("object")),
        log(graph, found("found")),
        log(graph, graph.node("exists", object=inner("spawned"))("result")),
        log(graph, graph.node("get_position", object=graph.node("find", named="Coin")("object"))("x")),
    )

    assert logged(project.play(1)) == ["Chest", "false", "false", "7"]


def test_in_each_placement_a_reference_leads_to_its_own_content(project):
    gate = project.asset("container", "Gate")
    door = project.place(into=gate, name="Door")
    graph = project.wiring(into=gate)
    x = graph.node("get_position", object=graph.node("this_object")("object"))("x")
    graph.chain(graph.node("on_start"), graph.node("set_position", object=door, y=x))
    project.place(gate, x=1)
    project.place(gate, x=2)
    game = project.play()
    game.spawn(gate, 3)

    game.step()

    assert [game.entity(row.key).y for row in game.rows() if row.name == "Door"] == [1, 2, 3]


def test_loading_a_scene_replaces_the_entities_and_keeps_the_games_variables(project):
    cave = project.asset("scene", "Cave", background="#102030")
    project.place("camera", into=cave, width=100, height=50)
    inside = project.wiring(into=cave)
    inside.chain(inside.node("on_start"), log(inside, "cave"))
    graph = project.wiring(project.body("Old", rigidbody={}))
    graph.chain(graph.node("on_timer", seconds=0.02), graph.node("load_scene", scene=cave), log(graph, "leaving"))

    game = project.play(3)

    assert (logged(game), game.find("Old")) == (["leaving", "cave"], None)
    assert (game.frame().scene, game.size, game.background) == (cave, (100, 50), "#102030")


def test_a_graph_that_loops_for_ever_stops_the_run_at_a_node_of_the_loop(project):
    graph = project.wiring(name="Spin")
    move = graph.node("move", x=1)
    graph.chain(graph.node("on_start"), move, back := graph.node("move", x=-1), move)

    stop = project.stopped(limits=PlayLimits(steps=1000))

    assert stop.message == "Move in Spin: this tick is past the limit of 1,000 steps. Does the graph loop for ever?"
    assert (stop.behavior, stop.node in (move.node, back.node)) == (graph.behavior, True)


def test_an_empty_loop_counts_too(project):
    graph = project.wiring()
    graph.chain(graph.node("on_start"), loop := graph.node("repeat", times=10**9))

    assert project.stopped(limits=PlayLimits(steps=1000)).node == loop.node


def test_a_graph_that_spawns_without_end_stops_the_run_at_its_spawn(project):
    graph = project.wiring(name="Rabbit")
    graph.chain(graph.node("on_tick"), spawn := graph.node("spawn", asset=graph.behavior))

    stop = project.stopped(60, limits=PlayLimits(spawned=100))

    assert (stop.node, stop.message) == (
        spawn.node, "Spawn in Rabbit: One more Rabbit is past the limit of 100 spawned objects at once",
    )  # fmt: skip


def test_spawning_ever_deeper_stops_the_run(project):
    graph = project.wiring()
    last = graph.node("get_variable", variable="last")("value")
    first = graph.node("set_variable", variable="last", value=graph.node("this_object")("object"))
    spawn = graph.node("spawn", asset=project.asset("sprite"), under=last)
    graph.chain(
        graph.node("on_start"), first, spawn, graph.node("set_variable", variable="last", value=spawn("spawned")), spawn
    )

    assert "limit of 256 levels" in project.stopped().message


def test_a_graph_that_points_at_a_deleted_object_stops_the_run_at_that_node(project):
    door = project.place(name="Door")
    graph = project.wiring(name="Lever")
    graph.chain(graph.node("on_tick"), move := graph.node("move", object=door, name="Open the door"))
    game = project.play(1)

    project.run(Delete([door]))

    with pytest.raises(Stopped, match="Open the door in Lever: the object that it points at has been deleted") as stop:
        game.step()
    assert (stop.value.behavior, stop.value.node) == (graph.behavior, move.node)


@pytest.mark.parametrize(
    ("kind", "props", "words"),
    [("arithmetic", {"operation": "divide"}, "divides by zero"),
     ("arithmetic", {"operation": "square root", "a": -1}, "-1 has no square root"),
     ("compare", {"operation": "less", "a": "pear"}, "needs a number, not 'pear'"),
     ("direction", {"controller": 0.5}, "whole number from 0 to 255"),
     ("get_property", {"property": "mana"}, "has no property 'mana'"),
     ("get_velocity", {}, "no enabled rigidbody"),
     ("random", {"low": 0.2, "high": 0.4, "whole": True}, "no whole number"),
     ("spawn", {}, "no asset is chosen"),
     ("load_scene", {}, "no scene is chosen"),
     ("set_property", {"property": "opacity", "value": "2"}, "at most 1"),
     ("set_property", {"property": "frame", "value": "Jump"}, "no frame is named 'Jump'")],
)  # fmt: skip
def test_a_node_that_cannot_work_stops_the_run_and_says_why(project, kind, props, words):
    graph = project.wiring(project.place())
    node, outputs = graph.node(kind, **props), NODE_TYPES[kind].outputs
    graph.chain(graph.node("on_start"), node if kind in ACTIONS else log(graph, node(outputs[0].key)))

    stop = project.stopped()

    assert (stop.node, words in stop.message) == (node.node, True), stop.message


def test_an_object_that_was_destroyed_or_not_found_stops_the_run(project):
    graph = project.wiring(project.place(name="Bomb"))
    graph.chain(start := graph.node("on_start"), graph.node("destroy"), graph.node("move"))
    assert project.stopped().message == "Move in Rules: Bomb has been destroyed"

    project.game = None
    graph.chain(start, graph.node("move", object=graph.node("find", named="Nobody")("object")))
    assert project.stopped().message == "Move in Rules: it needs an object, not nothing"


@pytest.mark.parametrize(
    ("kind", "first", "words"), [("join_text", "ab", "65,536 characters"), ("arithmetic", "2", "too large")]
)
def test_a_value_that_grows_without_end_stops_the_run(project, kind, first, words):
    graph = project.wiring()
    value = graph.node("get_variable")("value")
    grown = graph.node(kind, a=value, b=value)
    grow = graph.node("set_variable", value=grown("result"))
    graph.chain(graph.node("on_start"), graph.node("set_variable", value=first), grow, graph.node("to_front"), grow)

    stop = project.stopped()

    assert (stop.node, words in stop.message) == (grown.node, True)


def test_a_behavior_that_switches_itself_off_neither_repeats_nor_loses_an_event(project):
    graph = project.wiring(project.place(name="W"))
    game = project.play()
    graph.chain(
        graph.node("on_leave"), log(graph, "left"), graph.node("set_property", property="enabled", value="false")
    )
    graph.chain(graph.node("on_timer", seconds=0, repeat=False), log(graph, "rang"))
    game.leave(0)
    game.step()

    game.find("W").enabled = True
    game.step(2)

    assert logged(game) == ["left", "rang"]
