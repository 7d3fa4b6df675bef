"""One project, edited through more than one web process, and while its services fail."""

import signal

import pytest
from django.db import connection, transaction

from projects.store import log
from projects.store.verify import verify
from projects.teams.models import Project
from tests.harness.clients import command
from tests.harness.levels import yard
from tests.harness.server import Server, shared_environment
from tests.harness.services import Redis, free_port
from tests.projects.live.test_presence import peer_with

SECOND = "the second web process"


@pytest.fixture(scope="module")
def second(django_db_setup):
    with Server(shared_environment() | {"PGAPPNAME": SECOND}, "--no-jobs") as server:
        yield server


def uuid_of(project):
    return Project.objects.get(id=project.id).id


def test_two_processes_write_one_log_and_their_clients_converge(project, scene, second):
    """Without Redis nothing is announced between them, so this also shows that a lost last message heals."""
    cart = project.place(scene)

    with project.socket(max_queue=None) as here, project.socket(server=second, max_queue=None) as there:
        for _ in range(100):
            for socket in (here, there):
                socket.submit(command("move", ids=[cart], dx=1, dy=0))

        assert here.events_until(202) == there.events_until(202) == project.events(after=2)
    assert project.objects(scene)[cart]["props"]["x"] == 200
    assert verify(uuid_of(project)).problems == []


def test_a_workers_import_reaches_the_clients_of_every_process(project, second):
    with project.socket() as here, project.socket(server=second) as there:
        project.import_levels(yard())

        assert here.events_until(1) == there.events_until(1) == project.events()


@pytest.mark.usefixtures("postgres_only")
def test_presence_crosses_processes_and_a_dead_ones_times_out(project):
    with (
        Server(shared_environment(), "--no-jobs") as doomed,
        project.socket() as here,
        project.socket(server=doomed) as there,
    ):
        here.send({"type": "presence", "pointer": [1, 1]})
        there.send({"type": "presence", "pointer": [2, 2]})
        assert (peer_with(here, "pointer")["pointer"], peer_with(there, "pointer")["pointer"]) == ([2, 2], [1, 1])

        doomed.stop(signal.SIGKILL)
        here.next("peers", lambda frame: there.hello["peer"] in frame["left"])


@pytest.mark.usefixtures("postgres_only")
def test_edits_flow_while_redis_is_down_and_presence_returns_with_it(project, scene):
    port = free_port()
    environment = shared_environment() | {"REDIS_URL": f"redis://127.0.0.1:{port}/0"}

    def keep_talking(frame):
        for socket in (here, there):
            socket.send({"type": "presence", "pointer": [2, 2]})
        return frame

    with (
        Server(environment, "--no-jobs") as one,
        Server(environment, "--no-jobs") as other,
        project.socket(server=one) as here,
        project.socket(server=other, max_queue=None) as there,
    ):
        here.submit(command("place", into=scene, asset=None))
        assert here.events_until(2) == there.events_until(2)
        with Redis(port):
            for _ in range(4):
                here.next("heartbeat", keep_talking)
            assert peer_with(here, "pointer")["id"] == there.hello["peer"]


@pytest.mark.usefixtures("postgres_only")
def test_a_locked_project_waits_without_an_answer_while_others_flow(project, scene):
    other = project.client.new_project()
    with project.socket() as socket:
        with transaction.atomic():
            log.head(uuid_of(project), lock=True)
            socket.submit(command("place", into=scene, asset=None))
            other.create("scene", "Cave")
            socket.next("heartbeat", lambda frame: frame["stalled"])
            assert (socket.events, project.scene(scene)["objects"]) == ([], [])

        assert [event["seq"] for event in socket.events_until(2)] == [2]


@pytest.mark.usefixtures("postgres_only")
def test_edits_go_on_after_the_database_has_dropped_every_connection(project, scene, second):
    cart = project.place(scene)
    with project.socket(server=second) as socket:
        for seq in (3, 4, 5):
            with connection.cursor() as cursor:
                cursor.execute(
                    "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE application_name = %s", [SECOND]
                )
                assert cursor.rowcount > 0
            socket.submit(command("move", ids=[cart], dx=1, dy=0))
            socket.events_until(seq)

    assert project.objects(scene)[cart]["props"]["x"] == 3
