"""The limits on requests, on a server where they are set low."""

import json

import pytest

from tests.harness.clients import command
from tests.harness.images import RED, solid_png
from tests.harness.server import Server, shared_environment

LIMITS = {"COMMAND_BYTES": 2000, "UPLOAD_BYTES": 5000, "COMMANDS_PER_SECOND": 5, "SCENE_OBJECTS": 2, "UPLOAD_FILES": 3}


@pytest.fixture(scope="module")
def strict_server(django_db_setup):
    environment = shared_environment() | {f"DIORAMA_MAX_{name}": str(value) for name, value in LIMITS.items()}
    with Server(environment, "--no-jobs") as server:
        yield server


@pytest.fixture
def project(person, strict_server):
    return person("alice", on=strict_server).new_project()


def test_a_command_past_the_size_limit_is_refused_however_it_is_sent(project):
    body = command("create_asset", kind="text", name="Sign", props={"text": "a" * 2000})

    declared = project.post(body)
    streamed = project.client.post(f"{project.path}/commands", content=iter([json.dumps(body).encode()]))
    with project.socket() as socket:
        socket.submit(body)
        framed = socket.next("refused")

    assert (declared.status_code, streamed.status_code, framed["command_id"]) == (413, 413, body["id"])
    for refusal in (declared.json(), streamed.json(), framed):
        assert (refusal["code"], "2,000 bytes" in refusal["message"]) == ("too_large", True)
    assert project.seq == 0


def test_an_upload_has_a_limit_of_its_own(project):
    assert project.upload(solid_png(RED).ljust(4000, b"\0")).status_code == 201
    refused = project.upload(solid_png(RED).ljust(5001, b"\0"))
    assert (refused.status_code, "5,000 bytes" in refused.json()["message"]) == (413, True)


def test_an_import_is_limited_in_bytes_and_in_files(project):
    large, many = {"a.tmx": bytes(5001)}, {f"{number}.tmx": b"" for number in range(4)}

    assert project.send_levels({"a.tmx": bytes(3000), "b.tmx": b"", "c.tmx": b""}).status_code == 202
    for files, limit in ((large, "5,000 bytes"), (many, "3 files")):
        refused = project.send_levels(files)
        assert (refused.status_code, limit in refused.json()["message"]) == (413, True)


def test_a_flood_of_commands_is_refused_for_that_person_alone(project, person, strict_server):
    bob = project.share(person("bob", on=strict_server))
    with project.socket(max_queue=None) as socket:
        for _ in range(300):
            socket.submit(command("undo"))
        refused = socket.next("refused")

    assert (refused["code"], "5 commands a second" in refused["message"]) == ("rate_limited", True)
    assert bob.post(command("undo")).status_code == 200


def test_over_http_a_flood_is_told_when_to_try_again(project):
    answers = (project.post(command("undo")) for _ in range(2000))

    refused = next(answer for answer in answers if answer.status_code != 200)

    assert (refused.status_code, refused.headers["retry-after"]) == (429, "1")
    assert "5 commands a second" in refused.json()["message"]


def test_a_command_does_not_overtake_one_that_came_too_fast(project):
    commands = [command("create_asset", kind="scene", name="Yard") for _ in range(101)]
    with project.socket(max_queue=None) as socket:

        def send(number, back=1):
            follows = commands[number - back]["id"] if number else None
            socket.send({"type": "command", "command": commands[number], "follows": follows})

        for number in range(100):
            send(number)
        socket.next("refused", lambda frame: frame["command_id"] == commands[99]["id"])
        socket.next("heartbeat", lambda frame: project.post(command("redo")).status_code == 200)
        socket.next("heartbeat")
        send(100, back=2)  # As when another tab has had the one between accepted.
        assert socket.next("refused")["command_id"] == commands[100]["id"]
        taken = len(project.events())
        send(taken)
        send(taken + 1)

        logged = [event["command_id"] for event in socket.events_until(taken + 2)]
    assert logged == [sent["id"] for sent in commands[: taken + 2]]


def test_the_limits_of_the_document_are_settings_too(project, scene):
    places = [{"type": "place", "into": scene, "asset": None}] * 3

    response = project.post(command("batch", commands=places))

    assert (response.status_code, response.json()["code"], project.seq) == (413, "too_large", 1)
