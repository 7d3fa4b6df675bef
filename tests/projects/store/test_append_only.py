"""The database refuses to rewrite the log, and verifying catches whoever makes it."""

import io

import pytest
from django.core.management import CommandError, call_command
from django.db import IntegrityError, connection

from editor.commands import CreateAsset
from editor.model.events import chain_hash
from projects.store import log, snapshots
from projects.store.verify import verify
from projects.teams.models import Project

WHERE = "WHERE project_id = %s AND seq"


@pytest.fixture(autouse=True)
def five_events(store):
    for name in ("one", "two", "three", "four", "five"):
        store.run(CreateAsset("scene", name))


@pytest.mark.parametrize(
    "statement", [f"UPDATE store_event SET hash = body {WHERE} = 2", f"DELETE FROM store_event {WHERE} = 5"]
)
def test_events_cannot_be_changed_or_deleted(store, statement):
    with pytest.raises(IntegrityError, match="append-only"), connection.cursor() as cursor:
        cursor.execute(statement, [store.id.hex])


def test_the_ways_around_row_triggers_are_closed(store):
    replace = f"INSERT OR REPLACE INTO store_event SELECT * FROM store_event WHERE project_id = '{store.id.hex}'"
    with pytest.raises(IntegrityError, match="append-only"), connection.cursor() as cursor:
        cursor.execute("TRUNCATE store_event" if connection.vendor == "postgresql" else replace)


def test_events_go_with_their_whole_project(store):
    Project.objects.get(id=store.id).delete()

    assert list(log.rows(store.id)) == []


def test_a_sound_log_verifies_and_gives_its_head_hash(store):
    snapshots.save(store.id, store.replayed(3))
    printed = io.StringIO()

    call_command("verify", str(store.id), stdout=printed)

    assert f"5 events are sound; the head hash is {log.head(store.id).hash.hex()}" in printed.getvalue()


def rewrite(cursor, store, seq, *, rehash):
    row = next(log.rows(store.id, seq - 1))
    body = row.body.replace(b"Create", b"Invent")
    new_hash = chain_hash(log.hash_at(store.id, seq - 1), body) if rehash else row.hash
    cursor.execute(f"UPDATE store_event SET body = %s, hash = %s {WHERE} = %s", [body, new_hash, store.id.hex, seq])


def renumber(cursor, store, *moves):
    for old, new in moves:
        cursor.execute(f"UPDATE store_event SET seq = %s {WHERE} = %s", [new, store.id.hex, old])


def copy_as(cursor, store, seq):
    cursor.execute(
        "INSERT INTO store_event (project_id, seq, command_id, body, hash) "
        f"SELECT project_id, %s, project_id, body, hash FROM store_event {WHERE} = 1",
        [seq, store.id.hex],
    )


def remove(cursor, store, seq):
    cursor.execute(f"DELETE FROM store_event {WHERE} = %s", [store.id.hex, seq])


def retype(cursor, store, column):
    cursor.execute(f"UPDATE store_event SET {column} = 'text' {WHERE} = 3", [store.id.hex])


TAMPERINGS = {
    "its bytes replaced by text": (lambda *on: retype(*on, "body"), "event 3 was changed"),
    "its hash replaced by text": (lambda *on: retype(*on, "hash"), "event 3 was changed"),
    "changed": (lambda *on: rewrite(*on, 3, rehash=False), "event 3 was changed"),
    "changed with its hash": (lambda *on: rewrite(*on, 3, rehash=True), "event 4 was changed"),
    "the last one changed with its hash": (lambda *on: rewrite(*on, 5, rehash=True), "event 5 was changed"),
    "removed": (lambda *on: remove(*on, 3), "event 3 was removed"),
    "the last one removed": (lambda *on: remove(*on, 5), "event 5 was removed"),
    "swapped": (lambda *on: renumber(*on, (2, 99), (3, 2), (99, 3)), "event 2 was changed"),
    "inserted": (lambda *on: (renumber(*on, (5, 6), (4, 5)), copy_as(*on, 4)), "event 4 was changed or inserted"),
    "appended": (lambda *on: copy_as(*on, 6), "event 6 was inserted"),
    "put first": (lambda *on: copy_as(*on, 0), "event 0 was inserted"),
}


@pytest.mark.parametrize("how", TAMPERINGS)
def test_verifying_names_the_first_bad_event(store, behind_its_back, how):
    tamper, finding = TAMPERINGS[how]
    with behind_its_back() as cursor:
        tamper(cursor, store)
    printed = io.StringIO()

    with pytest.raises(CommandError, match="1 of 1 projects did not verify") as failure:
        call_command("verify", str(store.id), stdout=printed)

    assert failure.value.returncode == 1
    assert finding in printed.getvalue()


def test_verifying_finds_a_snapshot_that_differs_from_the_replay(store):
    wrong = store.replayed(3)
    wrong.document.discard(next(wrong.document.assets()).id)
    snapshots.save(store.id, wrong)

    assert verify(store.id).problems == ["the snapshot at event 3 is damaged: it differs from a replay of the log"]
