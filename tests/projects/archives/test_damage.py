"""A log that was damaged behind the application's back, so badly that it cannot be loaded."""

import uuid

import pytest
from django.db import connection
from websockets.exceptions import ConnectionClosed

from editor.model.events import NO_HASH, chain_hash
from projects.history import index
from projects.store import log
from projects.store.damage import DamagedLog
from projects.store.snapshots import state_at
from projects.store.verify import verify
from projects.teams import access_log
from projects.teams.actors import actor_name
from projects.teams.models import AccessRow
from tests.harness.clients import command
from tests.projects.archives.conftest import await_upkeep, forked, job_of, result_of

WHERE = "WHERE project_id = %s AND seq = %s"


def test_every_route_names_the_event_and_what_is_sound_can_be_forked(castle, behind_its_back):
    copy = forked(castle)  # No process has its document in memory.
    await_upkeep(copy)
    project_id = uuid.UUID(copy.id)
    index.discard(project_id)
    with behind_its_back() as cursor:
        cursor.execute(f"DELETE FROM store_event {WHERE}", [project_id.hex, 5])

    paths = [
        "document",
        "timeline",
        "diff?start=1",
        "events?after=4",
        f"blame?id={castle.crate}",
        "reverts/dry-run?seq=2",
    ]
    answers = [copy.client.get(f"{copy.path}/{path}") for path in paths] + [copy.post(command("undo"))]
    problems = [answer.json() for answer in answers] + [job_of(copy, "forks")["error"]]
    with copy.socket(after=0) as socket, pytest.raises(ConnectionClosed) as closed:
        socket.events_until(7)
    found = result_of(copy, "verifications")

    assert {(problem["code"], problem["message"].split(". ")[0]) for problem in problems} == {
        ("damaged", "The project's log is damaged: event 5 is missing")
    }
    assert closed.value.rcvd.code == 4409
    assert [event["seq"] for event in copy.events()] == [1, 2, 3, 4]
    assert (found["first_bad_event"], found["seq"]) == (5, 4)
    assert forked(copy, seq=4).objects(castle.scene_id) == castle.objects(castle.scene_id, at=4)


@pytest.mark.parametrize(
    ("damage", "fault"),
    [
        (lambda bodies: b"\xff", "cannot be read"),
        (lambda bodies: bodies[2].replace(b'"time":"', b'"time":"never'), "cannot be read"),
        (lambda bodies: bodies[2].replace(b'"format":1', b'"format":9'), "has a format that only a later release"),
        (lambda bodies: bodies[1], "holds the bytes of event 2"),
        (lambda bodies: bodies[2].replace(b'"set","id":"', b'"set","id":"x'), "does not fit the events before it"),
    ],
)
def test_replay_says_what_is_wrong_with_an_event(store, behind_its_back, damage, fault):
    scene = store.create({"type": "create_asset", "kind": "scene", "name": "Yard"})
    store.run({"type": "move", "ids": [store.create({"type": "place", "into": scene})], "dx": 1, "dy": 0})
    with behind_its_back() as cursor:
        body = damage([row.body for row in log.rows(store.id)])
        cursor.execute(f"UPDATE store_event SET body = %s {WHERE}", [body, store.id.hex, 3])

    with pytest.raises(DamagedLog, match=f"event 3 {fault}"):
        state_at(store.id, 3)


def test_an_event_that_was_added_past_the_head_is_not_served_and_is_named_to_the_next_edit(project, scene):
    project_id = uuid.UUID(project.id)
    [row] = log.rows(project_id)
    forged = [project_id.hex, uuid.uuid4().hex, row.hash, row.body.replace(b'"seq":1', b'"seq":2')]
    with connection.cursor() as cursor:
        cursor.execute(
            "INSERT INTO store_event (project_id, command_id, seq, hash, body) VALUES (%s, %s, 2, %s, %s)", forged
        )

    assert len(project.events()) == 1
    assert "event 2 was inserted" in project.post(command("place", into=scene)).json()["message"]


def test_a_duplicate_does_not_hide_that_the_last_event_was_rewritten(project, scene, behind_its_back):
    project_id = uuid.UUID(project.id)
    body = next(log.rows(project_id)).body.replace(b"Yard", b"Yarn")
    with behind_its_back() as cursor:
        rewritten = [body, chain_hash(NO_HASH, body), project_id.hex, 1]
        cursor.execute(f"UPDATE store_event SET body = %s, hash = %s {WHERE}", rewritten)

    assert result_of(forked(project), "verifications")["first_bad_event"] == 1


def test_the_command_id_beside_an_events_bytes_is_verified_too(store, behind_its_back):
    for name in ("Yard", "Cave"):
        store.create({"type": "create_asset", "kind": "scene", "name": name})
    with behind_its_back() as cursor:
        cursor.execute(f"UPDATE store_event SET command_id = %s {WHERE}", [uuid.uuid4().hex, store.id.hex, 2])

    assert verify(store.id).problems == ["event 2 was changed: its row has another command id than its bytes"]


def test_an_actor_id_that_was_garbled_fails_no_listing(store):
    assert actor_name(store.id, "forged") == "Former member"


def test_a_row_slipped_into_the_access_log_keeps_nobody_in_and_stays_exposed(project, person):
    bob = project.share(person("bob"))
    AccessRow.objects.create(project_id=project.id, seq=3, body=b"{}", hash=NO_HASH)

    project.client.json("DELETE", f"{project.path}/members/{bob.client.username}")

    assert bob.client.get(bob.path).status_code == 404
    assert access_log.verify(uuid.UUID(project.id)).problems[0].startswith("access log entry 3 was changed or inserted")
