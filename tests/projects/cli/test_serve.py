"""Starting and stopping a new installation."""

import os
import signal
import socket
import stat
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.harness.clients import Client, ProjectClient
from tests.harness.images import RED, pixels, solid_png
from tests.harness.processes import parents
from tests.harness.server import DIORAMA, Server, diorama, fresh_environment
from tests.harness.waiting import eventually


@pytest.fixture
def empty(tmp_path):
    return fresh_environment(tmp_path / "data folder")


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """Migrated once and then copied, with one account, whose token is in `TOKEN`."""
    environment = fresh_environment(tmp_path_factory.mktemp("installed"))
    done = diorama(environment, "token", "ada", "--create")
    assert done.returncode == 0, done.stderr
    return environment | {"TOKEN": done.stdout.strip()}


@pytest.fixture
def environment(tmp_path, installed):
    return fresh_environment(tmp_path / "data folder", like=installed) | {"TOKEN": installed["TOKEN"]}


def children_of(server):
    return {pid for pid, parent in parents().items() if parent == server.process.pid}


def test_the_printed_link_makes_the_first_account_once(empty, tmp_path):
    with Server(empty, "--no-jobs") as server, Client(server) as first, Client(server) as late:
        earlier_link = server.first_account_link
        server.stop()
        server.start()
        accounts = [{"new_account": {"username": name, "password": "correct horse"}} for name in ("ada", "eve")]
        paths = [f"/invitations/{link.rpartition('/')[2]}" for link in (server.first_account_link, earlier_link)]

        assert first.as_browser("POST", paths[0], accounts[0]).status_code == 200
        assert [late.as_browser("POST", path, accounts[1]).status_code for path in paths] == [404, 404]
        server.stop()
        server.start()
        assert (server.output.count(f"Diorama is at {server.url}"), server.output.count("/join/")) == (3, 2)
        assert first.json("GET", "/session")["account"]["username"] == "ada"
    assert stat.S_IMODE((tmp_path / "data folder" / "secret-key").stat().st_mode) == 0o600


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL], ids=lambda how: how.name)
def test_the_worker_ends_with_the_server_and_every_edit_is_kept(environment, how):
    with Server(environment) as server, Client(server, environment["TOKEN"]) as ada:
        project = ada.new_project()
        scene = project.create("scene", "Yard")
        project.place(scene)
        [worker] = eventually(lambda: children_of(server))

        with project.socket():
            assert server.stop(how) == (-how if how == signal.SIGKILL else 0)
        eventually(lambda: worker not in parents())
        server.start()

        assert len(project.objects(scene)) == 1
        project.run("undo")
        assert project.objects(scene) == {}
        assert "Traceback" not in server.output


def preview_color(server):
    with Client(server, server.environment["TOKEN"]) as ada:
        project = ada.new_project()
        scene = project.create("scene", "Yard")
        project.place(scene, project.sprite(solid_png(RED)))
        return tuple(pixels(ProjectClient(ada, project.id).preview(scene).content)[0, 0])


def test_a_worker_that_dies_is_replaced(environment):
    with Server(environment) as server:
        [worker] = eventually(lambda: children_of(server))
        os.kill(worker, signal.SIGKILL)

        assert preview_color(server) == RED


@pytest.mark.one_database
def test_web_processes_and_a_worker_can_run_apart(environment):
    several = ["--workers", "2"] if "REDIS_URL" in environment else []
    with (
        Server(environment, "--no-jobs", *several) as server,
        subprocess.Popen([DIORAMA, "worker"], env=environment) as worker,
    ):
        try:
            assert preview_color(server) == RED
            started = children_of(server)
            assert server.stop() == 0
            eventually(lambda: not started & parents().keys())
        finally:
            worker.terminate()
    assert worker.returncode == 0


def test_commands_that_start_together_on_an_empty_database_take_turns(empty):
    with ThreadPoolExecutor(3) as pool:
        runs = list(pool.map(lambda name: diorama(empty, "token", name, "--create"), ["ada", "bob", "cy"]))

    assert [(run.returncode, run.stderr, len(run.stdout.split())) for run in runs] == [(0, "", 1)] * 3


@pytest.mark.storeless
@pytest.mark.parametrize(
    ("settings", "arguments", "cause"),
    [
        ({}, ["serve", "--port", "TAKEN"], "Cannot listen on 127.0.0.1"),
        ({"REDIS_URL": ""}, ["serve", "--workers", "2"], "set REDIS_URL"),
        ({"DATABASE_URL": "mysql://127.0.0.1/levels"}, ["serve"], "must start with postgresql://"),
        ({"DATABASE_URL": "postgresql://127.0.0.1:CLOSED/levels"}, ["verify"], "Connection refused"),
        ({"DIORAMA_MAX_DEPTH": "deep"}, ["serve"], "DIORAMA_MAX_DEPTH must be a whole number"),
        ({"DATABASE_URL": "postgresql://127.0.0.1:CLOSED"}, ["serve"], "must end in the name of a database"),
        ({"REDIS_URL": "redis://127.0.0.1:port/0"}, ["serve"], "REDIS_URL must look like"),
        ({"DIORAMA_URL": "https://[levels"}, ["serve"], "DIORAMA_URL must look like"),
        ({"DIORAMA_URL": "https://levels.example.com?a=1"}, ["serve"], "DIORAMA_URL must look like"),
        ({}, ["token", "nobody"], "Add --create"),
        ({}, ["verify", "Atlantis"], "No project has the id or name 'Atlantis'"),
    ],
)
def test_a_command_that_cannot_run_says_why(environment, settings, arguments, cause):
    with socket.create_server(("127.0.0.1", 0)) as taken, socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        settings = {name: value.replace("CLOSED", str(closed.getsockname()[1])) for name, value in settings.items()}
        done = diorama(
            environment | settings, *(word.replace("TAKEN", str(taken.getsockname()[1])) for word in arguments)
        )

    assert (done.returncode, done.stdout, cause in done.stderr, "Traceback" in done.stderr) == (1, "", True, False)
