"""Edits reach a game that plays, and what the run itself did stays."""

import pytest

from editor.commands import CreateButton, Delete
from editor.runtime import Key, Stopped
from editor.runtime.play import populating
from tests.editor.runtime.play.playing import drawn, log, logged


def test_only_the_values_that_were_edited_are_taken_over(project):
    walker = project.place(name="W")
    entity = project.play().find("W")
    entity.position, entity.tint = (50, 60), "#00ff00"

    project.set(walker, y=7)
    project.set(project.document[walker].asset, scale=3)
    project.place(name="New")

    assert (entity.position, entity.scale, entity.tint, drawn(project.game)) == ((50, 7), 3, "#00ff00", "WNew")


def test_editing_a_value_does_not_go_through_the_scene(project, monkeypatch):
    walker = project.place(name="W")
    game = project.play()
    monkeypatch.delattr(populating, "flatten")

    project.set(walker, x=9)
    project.place(into=project.asset("scene"))

    assert game.find("W").x == 9


def test_what_the_run_destroyed_stays_gone_and_what_an_edit_deleted_returns_with_undo(project):
    _, b, _ = project.row("ABC")
    game = project.play()
    game.find("A").remove()

    project.run(Delete([b]))
    assert drawn(game) == "C"
    project.undo()
    assert drawn(game) == "BC"


def test_spawned_objects_follow_their_asset_and_go_with_it(project):
    coin = project.asset("container", "Coin")
    face = project.place(into=coin, name="f")
    game = project.play()
    spawned = game.spawn(coin, 5, 5)

    project.set(face, x=2)
    project.place(into=coin, name="g")
    assert (drawn(game), game.find("f").world_position) == ("fg", (7, 5))
    project.run(Delete([coin]))
    assert (game.rows(), spawned.mounted) == ([], False)


def test_an_edited_graph_takes_effect_and_nothing_is_doubled(project):
    graph = project.wiring(project.place(name="W"))
    graph.chain(graph.node("on_start"), log(graph, "started"))
    graph.chain(graph.node("on_tick"), move := graph.node("move", x=1))
    game = project.play(2)

    project.set(move.node, x=10)
    project.set(move.node, left=300)
    game.step(2)

    assert (game.find("W").x, logged(game)) == (22, ["started"])


def test_a_start_that_was_edited_drops_what_it_spawned_and_runs_again(project):
    graph = project.wiring()
    graph.chain(graph.node("on_start"), spawn := graph.node("spawn", asset=project.asset("sprite", "c")))
    game = project.play(1)
    first = game.find("c")

    project.set(spawn.node, top=40)
    game.step()
    assert game.find("c") is first
    project.set(spawn.node, x=40)
    game.step()
    assert (drawn(game), game.find("c").x) == ("c", 40)


def test_an_edited_menu_keeps_its_focus_and_what_the_run_disabled(project):
    menu = project.asset("menu")
    last = project.create(CreateButton(menu, "Quit"))
    first = project.create(CreateButton(menu, "Play", {"neighbours_down": [last]}))
    project.set(menu, focus=first)
    game = project.play()
    game.menus.load(menu)
    game.input.feed(Key("ArrowDown"))
    game.step()
    game.menu.button(first).disabled = True

    project.set(first, label="Go")

    assert (game.menu.focus, game.menu.button(first).disabled, game.menu.button(first).data.label) == (last, True, "Go")
    project.run(Delete([menu]))
    assert len(game.frame().overlay) == 0


def test_deleting_the_scene_stops_the_run(project):
    project.play()

    with pytest.raises(Stopped, match="has been deleted"):
        project.run(Delete([project.scene]))


def test_a_behavior_that_is_restored_plays_as_it_did_then(project):
    graph = project.wiring(project.place(name="W"))
    graph.chain(graph.node("on_tick"), move := graph.node("move", x=1), logging := log(graph, "then"))
    then, before = project.state.seq, project.snapshot()
    project.run(Delete([logging.node]))
    project.set(move.node, x=10)
    graph.chain(move, log(graph, "now"))
    game = project.play(1)

    project.restore(then, graph.behavior, "me")
    game.step()

    assert (game.find("W").x, logged(game), project.snapshot().keys()) == (11, ["now", "then"], before.keys())
    project.undo()
    game.step()
    assert (game.find("W").x, logged(game)) == (21, ["now", "then", "now"])


def test_a_player_who_left_just_before_an_edit_is_seen_off_once(project):
    graph = project.wiring()
    graph.chain(leave := graph.node("on_leave"), log(graph, leave("controller")))
    game = project.play(1)

    game.leave(0)
    project.set(leave.node, left=5)
    game.step(2)

    assert logged(game) == ["0"]


def test_a_timer_that_has_rung_goes_on_once_it_is_set_to_repeat(project):
    graph = project.wiring()
    graph.chain(timer := graph.node("on_timer", seconds=0.1, repeat=False), log(graph, "ring"))
    game = project.play(20)

    project.set(timer.node, repeat=True)
    game.step(12)

    assert logged(game) == ["ring"] * 3
