"""Events and answers over the socket."""

import json
import socket as tcp
from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from projects.teams.models import Token
from tests.harness.clients import ProjectClient, command


def close_code(socket):
    with pytest.raises(ConnectionClosed) as closed:
        socket.next("never")
    return closed.value.rcvd.code


def handshake_status(project, **options):
    with pytest.raises(InvalidStatus) as refused, project.socket(**options):
        pass
    return refused.value.response.status_code


def test_a_socket_gets_every_event_after_its_seq_as_http_gives_them(project, scene, person):
    bob = project.share(person("bob"))
    cart = project.place(scene)

    with project.socket(after=1) as mine, bob.socket(after=2) as theirs:
        mine.submit(command("move", ids=[cart], dx=1, dy=0))
        theirs.events_until(3)
        bob.run("move", ids=[cart], dx=0, dy=1)

        assert mine.events_until(4) == project.events(after=1)
        assert theirs.events_until(4) == project.events(after=2)
        assert mine.next("heartbeat", lambda frame: frame["seq"] == 4)["stalled"] is False


def test_a_command_that_brings_no_event_is_answered_with_done(project, scene):
    place = command("place", into=scene, asset=None)
    with project.socket() as socket:
        socket.submit(place)
        socket.submit(place)
        nothing = socket.submit(command("redo"))
        repeat, unchanged = socket.next("done"), socket.next("done")

    [event] = socket.events
    assert repeat == {"type": "done", "command_id": place["id"], "seq": 2, "created": event["created"], "skipped": []}
    assert (unchanged["command_id"], unchanged["seq"]) == (nothing, None)


def test_clients_that_write_and_join_at_once_all_see_one_order(project, scene, person):
    cart = project.place(scene)
    people = [project.share(person("bob")) for _ in range(4)]

    def work(view):
        with view.socket(after=0, max_queue=None) as socket:
            sent = [socket.submit(command("move", ids=[cart], dx=1, dy=0)) for _ in range(700)]
            events = socket.events_until(2802)
        assert [event["command_id"] for event in events if event["actor"] == view.client.username] == sent
        return [(event["seq"], event["hash"]) for event in events]

    with ThreadPoolExecutor(4) as pool:
        seen = list(pool.map(work, people))

    assert seen == [[(event["seq"], event["hash"]) for event in project.events(limit=5000)]] * 4
    assert project.objects(scene)[cart]["props"]["x"] == 2800


def test_an_event_too_large_for_a_frame_comes_without_its_changes(project, scene):
    with project.socket() as socket:
        project.run("batch", commands=[{"type": "place", "into": scene, "asset": None}] * 2000)
        [live] = socket.events_until(2)
    with project.socket(after=1) as socket:
        assert socket.events_until(2) == [live]

    [whole] = project.events(after=1)
    assert ("changes" in live, live["hash"], len(whole["changes"])) == (False, whole["hash"], 2000)


def test_unknown_and_broken_frames_leave_the_socket_usable(project, scene):
    with project.socket() as socket:
        socket.send({"type": "from the future"})
        socket.send(b"\xff\xfe")
        socket.send({"type": "presence", "pointer": "here"})
        refusals = [socket.next("refused") for _ in range(2)]
        socket.submit(command("place", into=scene, asset=None))

        assert [(one["code"], one["command_id"]) for one in refusals] == [("malformed", None)] * 2
        assert socket.events_until(2)[0]["type"] == "place"


def test_a_client_that_is_ahead_of_the_log_is_told_to_reload(project, scene):
    with project.socket(after=2) as socket:
        assert close_code(socket) == 4409


def test_a_socket_is_refused_as_http_would_be(project, person, browser):
    assert handshake_status(ProjectClient(browser(), project.id)) == 401
    assert handshake_status(ProjectClient(person("mallory"), project.id)) == 404
    assert handshake_status(ProjectClient(project.client, "castle/keep")) == 404
    assert handshake_status(project, after="soon") == 422


def test_a_cookie_opens_a_socket_only_from_the_sites_own_origin(project, browser, server):
    view = ProjectClient(browser(project.client.user), project.id)

    with view.socket() as socket:
        assert socket.hello["role"] == "owner"
    for origin in (
        f"http://127.0.0.1:{server.port + 1}",
        f"https://127.0.0.1:{server.port}",
        "http://example.com",
        "null",
        None,
    ):
        assert handshake_status(view, origin=origin) == 403


@pytest.mark.parametrize(
    ("loss", "code"), [("membership", 4404), ("project", 4404), ("token", 4401), ("sign-in", 4401)]
)
def test_losing_access_closes_an_open_socket(project, person, browser, loss, code):
    bob = project.share(person("bob")).client
    client = browser(bob.user) if loss == "sign-in" else bob

    with ProjectClient(client, project.id).socket() as socket:
        if loss == "token":
            Token.objects.get(user=bob.user).delete()
        elif loss == "sign-in":
            client.as_browser("DELETE")
        else:
            project.client.delete(project.path + (f"/members/{bob.username}" if loss == "membership" else ""))

        assert close_code(socket) == code


def test_a_new_role_holds_at_once_on_an_open_socket(project, scene, person):
    bob = project.share(person("bob"))

    with bob.socket() as socket:
        project.share(bob.client, "viewer")
        socket.submit(command("place", into=scene, asset=None))
        assert socket.next("refused")["code"] == "forbidden"
        project.share(bob.client, "owner")
        socket.submit(command("place", into=scene, asset=None))
        socket.next("hello", lambda frame: frame["role"] == "owner")
        assert [event["seq"] for event in socket.events_until(2)] == [2]


def test_a_client_that_stops_reading_is_dropped_and_holds_up_nobody(project, server):
    sign = project.create("text", "Sign")
    wire = tcp.socket()
    wire.setsockopt(tcp.SOL_SOCKET, tcp.SO_RCVBUF, 4096)
    wire.connect(("127.0.0.1", server.port))

    with project.socket(sock=wire, max_queue=1) as stuck, project.socket() as writer:
        for number in range(160):  # 20 MB, which is more than the outbox and the kernel's buffers hold.
            writer.submit(command("set", ids=[sign], props={"text": f"{number}".ljust(65_000, "a")}))
            writer.events_until(number + 2)
        assert close_code(stuck) == 4429
    last = stuck.events[-1]["seq"]
    with project.socket(after=last) as again:
        again.events_until(161)

    assert last < 161
    assert json.dumps(stuck.events + again.events) == json.dumps(writer.events)
