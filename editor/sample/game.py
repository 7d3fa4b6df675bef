"""What makes the sample a game: a figure for each player, apples to pick up, and the graphs that run them."""

from collections.abc import Mapping
from typing import Any

from editor.model.records import Id
from editor.sample.script import Script
from editor.sample.title import VIEW, Title
from editor.sample.wiring import Output, Wiring

_START = (146, 186)
_MOST_APPLES = 12


def add_game(script: Script, scene: Id, camera: Id, sprites: Mapping[str, Id], title: Title) -> None:
    right, bottom = VIEW[0] // 2, VIEW[1] // 2
    corners = [[-right, -bottom], [right, -bottom], [right, bottom], [-right, bottom], [-right, -bottom]]
    script.place(scene, script.asset("collider", "Edge", shape="polyline", points=corners), 0, 0, camera)
    label = script.asset("text", "Score", text="Apples: 0", font_size=11, pivot=[0, 0])
    score = script.place(scene, label, 6 - right, 4 - bottom, camera, z=10)
    player, apple = _player(script, sprites["Walker"]), _apple(script, sprites["Apple"])
    script.place(scene, player, *_START)
    graphs = [_menus(script, title, apple), _players(script, player), _orchard(script, apple), _scoring(script, score)]
    rules = script.place(scene, None, 76, 196, name="Rules")
    for graph in graphs:
        script.place(scene, graph, 0, 0, rules)


def _shared(graph: Wiring, name: str, column: float, row: float) -> Output:
    return graph.node("get_variable", column, row, variable=name, scope="game")("value")


def _share(graph: Wiring, name: str, value: Any, column: float, row: float) -> Output:
    return graph.node("set_variable", column, row, variable=name, scope="game", value=value)


def _count(graph: Wiring, name: str, more: int, column: float, row: float) -> Output:
    """Adds to a variable of the game. It takes three columns, and the last is `column`."""
    total = graph.node("arithmetic", column - 1, row + 8, a=_shared(graph, name, column - 2, row + 8), b=more)
    return _share(graph, name, total("result"), column, row)


def _player(script: Script, figure: Id) -> Id:
    player = script.asset("container", "Player")
    walker = script.place(player, figure)
    script.place(player, script.asset("collider", "Feet", shape="circle", radius=4), 0, -4)
    script.place(player, script.asset("rigidbody", "Body"))
    graph = script.behavior("Walk")
    script.place(player, graph.behavior)
    mine = graph.node("get_variable", 0, 16, variable="controller")("value")
    way = graph.node("direction", 1, 16, controller=mine, length=70)
    playing = graph.node("branch", 1, 0, condition=_shared(graph, "playing", 0, 6))
    move = graph.node("move", 2, 0, x=way("x"), y=way("y"), per_second=True)
    across, down = (
        graph.node("compare", 2, row, operation="not equal", a=way(key)) for key, row in (("x", 12), ("y", 22))
    )
    either = graph.node("logic", 3, 12, operation="or", a=across("result"), b=down("result"))
    walking = graph.node("branch", 4, 0, condition=either("result"))
    graph.chain(graph.node("on_tick", 0, 0), playing("yes"), move, walking)
    for answer, pace, row in (("yes", "8", 0), ("no", "0", 10)):
        graph.chain(
            walking(answer), graph.node("set_property", 5, row, object=walker, property="frames_per_second", value=pace)
        )
    return player


def _apple(script: Script, picture: Id) -> Id:
    apple = script.asset("container", "Pickup")
    script.place(apple, picture)
    script.place(apple, script.asset("collider", "Reach", shape="circle", radius=6, sensor=True), 0, -5)
    graph = script.behavior("Pick up")
    script.place(apple, graph.behavior)
    graph.chain(graph.node("on_start", 0, 0), _count(graph, "lying", 1, 2, 0))
    counts = _count(graph, "score", 1, 2, 20), _count(graph, "lying", -1, 5, 20)
    graph.chain(graph.node("on_collision", 0, 20), *counts, graph.node("destroy", 6, 20))
    return apple


def _menus(script: Script, title: Title, apple: Id) -> Id:
    graph = script.behavior("Menus")
    graph.chain(graph.node("on_start", 0, 0), graph.node("load_menu", 1, 0, menu=title.menu))
    row = graph.node("repeat", 2, 8, times=3)
    step = graph.node("arithmetic", 3, 16, operation="multiply", a=row("index"), b=24)
    x = graph.node("arithmetic", 4, 16, a=step("result"), b=_START[0] + 40)
    spawn = graph.node("spawn", 5, 8, asset=apple, x=x("result"), y=_START[1])
    graph.chain(graph.node("on_menu", 0, 8, button=title.play), _share(graph, "score", "0", 1, 8), row("each"), spawn)
    graph.chain(graph.node("on_menu", 0, 26), graph.node("load_menu", 1, 26), _share(graph, "playing", "true", 2, 26))
    playing = graph.node("branch", 1, 38, condition=_shared(graph, "playing", 0, 47))
    graph.chain(
        graph.node("on_input", 0, 38, action="back"),
        playing("yes"),
        _share(graph, "playing", "false", 2, 38),
        graph.node("load_menu", 3, 38, menu=title.menu),
        graph.node("set_button", 4, 38, button=title.resume),
    )
    return graph.behavior


def _players(script: Script, player: Id) -> Id:
    """The scene has the first player's figure. The others come and go, and are kept in a variable of their number."""
    graph = script.behavior("Players")
    join, leave = graph.node("on_join", 0, 10), graph.node("on_leave", 0, 36)
    guests = []
    for event, row in ((join, 0), (leave, 26)):
        later = graph.node("compare", 1, row + 14, operation="greater", a=event("controller"))
        guests.append(graph.node("branch", 2, row, condition=later("result")))
    spawn = graph.node("spawn", 3, 0, asset=player, x=_START[0] - 20, y=_START[1])
    figure = spawn("spawned")
    graph.chain(
        join,
        guests[0]("yes"),
        spawn,
        graph.node("set_property", 4, 0, object=figure, property="tint", value="#a8c8ff"),
        graph.node("set_variable", 5, 6, object=figure, variable="controller", value=join("controller")),
        graph.node("set_variable", 6, 20, variable=join("controller"), value=figure),
    )
    theirs = graph.node("get_variable", 2, 36, variable=leave("controller"))
    graph.chain(leave, guests[1]("yes"), graph.node("destroy", 3, 26, object=theirs("value")))
    return graph.behavior


def _orchard(script: Script, apple: Id) -> Id:
    graph = script.behavior("Drop apples")
    room = graph.node("compare", 1, 16, operation="less", a=_shared(graph, "lying", 0, 16), b=str(_MOST_APPLES))
    due = graph.node("logic", 2, 7, a=_shared(graph, "playing", 1, 6), b=room("result"))
    branch = graph.node("branch", 3, 0, condition=due("result"))
    x, y = (
        graph.node("random", 3, row, low=low, high=high, whole=True)
        for row, low, high in ((7, 64, 320), (16, 146, 224))
    )
    spawn = graph.node("spawn", 4, 0, asset=apple, x=x("result"), y=y("result"))
    graph.chain(graph.node("on_timer", 0, 0, seconds=2), branch("yes"), spawn)
    return graph.behavior


def _scoring(script: Script, label: Id) -> Id:
    graph = script.behavior("Show score")
    text = graph.node("join_text", 1, 6, a="Apples: ", b=_shared(graph, "score", 0, 6))
    graph.chain(
        graph.node("on_tick", 0, 0),
        graph.node("set_property", 2, 0, object=label, property="text", value=text("result")),
    )
    return graph.behavior
