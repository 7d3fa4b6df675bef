"""Runs, through a real server and its sockets."""

import os
import signal

import pytest
from websockets import InvalidStatus

from tests.harness.players import Player, graph, run_processes
from tests.harness.server import Server, shared_environment
from tests.harness.waiting import eventually

ENTER = [{"type": "key", "code": "Enter"}, {"type": "key", "code": "Enter", "down": False}]


def controllers(run):
    return {player["name"]: player["controller"] for player in run["players"]}


def announced(socket, *players):
    wanted = [sorted(player.client.username for player in players)] if players else []
    return socket.next("runs", lambda frame: [sorted(controllers(run)) for run in frame["runs"]] == wanted)["runs"]


def test_teammates_play_one_run_until_the_last_has_left(project, scene, sign, person):
    vera, bob = project.share(person("vera"), "viewer"), project.share(person("bob"))
    seq = project.seq
    with Player(project, scene=scene) as first, vera.socket() as editor:
        [run] = announced(editor, project)
        with Player(vera, run=run["id"]) as second:
            second.feed(*(event | {"controller": 0} for event in ENTER))
            for player in (first, second):
                player.until(lambda: player.screen.texts == ["1"])  # noqa: B023
            announced(editor, project, vera)

            first.connection.close()
            announced(editor, vera)
            with Player(bob, run=run["id"]) as third:
                assert controllers(third.run) == {bob.client.username: 0, vera.client.username: 1}
                third.until(lambda: third.screen.texts == ["1"])
                [process] = run_processes(project)
                assert os.getpriority(os.PRIO_PROCESS, process) > os.getpriority(os.PRIO_PROCESS, 0)

        announced(editor)
    eventually(lambda: not run_processes(project))
    assert project.seq == seq
    with Player(project, run=run["id"]) as late:
        assert late.stopped["message"] == "That run has ended"


def test_a_paused_run_takes_edits_and_steps_by_one_tick(project, scene, sign):
    with Player(project, scene=scene, paused=True) as player, Player(project, run=player.run["id"]) as other:
        player.send({"type": "watch", "rows": True})
        project.run("set", ids=[sign], props={"text": "edited", "name": "Notice"})
        player.until(lambda: player.screen.texts == ["edited"] and player.rows and player.rows[0]["name"] == "Notice")
        assert [row["object"] for row in player.rows] == list(project.objects(scene))
        assert player.status["tick"] == 0

        player.feed(*ENTER)
        player.step()
        player.until(lambda: player.screen.texts == ["0"])
        assert (player.screen.tick, player.screen.cut, player.run["paused"]) == (1, True, True)

        other.control("resume")
        player.until(lambda: not player.run["paused"])
        other.control("stop")
        assert player.ending()["message"] == f"{project.client.username} stopped the run"


def test_a_graph_that_loops_for_ever_and_a_crash_end_only_their_own_runs(project, scene, sign):
    nodes = {"start": ("on_start", {}), "again": ("branch", {})}
    behavior, ids = graph(project, "Whirl", nodes, "start.next again.in", "again.yes again.in")
    cellar = project.create("scene", "Cellar")
    project.place(cellar, behavior)

    with Player(project, scene=scene) as healthy:
        [process] = run_processes(project)
        with Player(project, scene=cellar) as doomed:
            stopped = doomed.ending()
        assert (stopped["cause"], stopped["behavior"], stopped["node"]) == ("game", behavior, ids["again"])
        project.run("set", ids=[sign], props={"text": "still here"})
        healthy.until(lambda: healthy.screen.texts == ["still here"])

        os.kill(process, signal.SIGKILL)
        assert "crashed" in healthy.ending()["message"]
    project.place(scene)


def test_a_menu_plays_in_private_and_reports_its_selections(project):
    menu = project.create("menu", "Title")
    [button] = project.run("create_button", menu=menu, name="Play")["created"]
    with project.socket() as editor, Player(project, scene=menu) as player:
        player.feed(*ENTER, {"type": "key", "code": "ArrowUp"})
        player.until(lambda: player.selected == [(button, 0), (None, 0)])

        with Player(project, run=player.run["id"]) as other:
            assert other.stopped["cause"] == "refused"
        editor.events_until(project.run("delete", ids=[menu])["seq"])
        assert "deleted" in player.ending()["message"]
        assert "runs" not in {frame["type"] for frame in editor.frames}


def test_bad_input_or_lost_access_ends_only_that_players_stay(project, scene, sign, person, browser, account):
    def pointers(count=1, **fields):
        return {"type": "input", "events": [{"type": "pointer", "phase": "move", "x": 0, "y": 0} | fields] * count}

    keys = [{"type": "key", "code": f"Key{number}"} for number in range(300)]
    bad = {
        "frame": ["{"],
        "one run": [{"type": "start", "scene": scene}],
        "16,384 bytes": [pointers(1000)],
        "pointer's id": [pointers(id=99)],
        "within": [pointers(x=1e308, y=1e308)],
        "controller": [pointers(controller=10**30)],
        "not the name": [{"type": "input", "events": [{"type": "key", "code": "<b>"}]}],
        "256 keys": [{"type": "input", "events": keys}],
    }
    bob, stranger = project.share(person("bob")), person("mallory").new_project()
    with Player(project, scene=scene) as player:
        for cause, frames in bad.items():
            with Player(bob, run=player.run["id"]) as other:
                for frame in frames:
                    other.send(frame)
                assert cause in other.ending()["message"]
        with Player(bob, run=player.run["id"]) as other:
            project.client.json("DELETE", f"{project.path}/members/{bob.client.username}")
            assert "not yours" in other.ending()["message"]
        player.feed(*ENTER)
        player.until(lambda: player.screen.texts == ["0"] and len(player.run["players"]) == 1)

        if not shared_environment().get("REDIS_URL"):  # There it takes seconds to learn that nobody answers.
            with Player(stranger, run=player.run["id"]) as other:
                assert other.stopped["message"] == "That run has ended"

    by_cookie = project.share(browser(account("carol")))
    with pytest.raises(InvalidStatus, match="403"), by_cookie.connect("/play", origin="http://127.0.0.1:1"):
        pass


@pytest.mark.usefixtures("postgres_only")
def test_a_run_is_joined_from_another_process_and_dies_with_its_own(project, scene, sign, person):
    bob = project.share(person("bob"))
    with Server(shared_environment(), "--no-jobs") as doomed, bob.socket() as editor:
        with Player(project, doomed, scene=scene) as near:
            [run] = announced(editor, project)
            far = Player(bob, run=run["id"]).__enter__()
            far.feed(*ENTER)
            near.until(lambda: near.screen.texts == ["1"])
        far.until(lambda: far.screen.texts == ["1"] and len(far.run["players"]) == 1)
        project.run("set", ids=[sign], props={"text": "edited"})
        far.until(lambda: far.screen.texts == ["edited"])
        with Player(bob, run=run["id"]) as passing:
            assert passing.status["controller"] == 0
        far.until(lambda: len(far.run["players"]) == 2)
        far.until(lambda: len(far.run["players"]) == 1)

        doomed.stop(signal.SIGKILL)
        eventually(lambda: not run_processes(project))
        with Player(bob, run=run["id"]) as late:
            assert late.stopped["message"] == "That run has ended"
        assert "was lost" in far.ending()["message"]
        announced(editor)
