"""Exporting the two chains, and verifying over the API."""

import csv
import io
import json
import subprocess
import sys
import tracemalloc
import uuid
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryFile
from urllib.parse import unquote

import pytest
from django.core.files.storage import default_storage
from django.db import connection, transaction

from editor.formats.archive.reading import Archive
from editor.model.events import chain_hash
from projects.archives import unpacking
from projects.archives.founding import founding
from projects.archives.log_rows import EVENT_COLUMNS, event_rows
from projects.archives.packing import pack
from projects.archives.tables import as_csv, as_json_lines
from projects.archives.verifying import verify_project
from projects.history import index
from projects.history.models import Summary
from projects.store import log
from projects.store.files import file_path
from projects.teams import access_log
from projects.teams.access_entries import COMMAND_LINE
from projects.teams.models import AccessHead, Project
from tests.harness.archives import chain, lines
from tests.harness.images import RED, solid_png
from tests.harness.manual import examples
from tests.projects.archives.conftest import await_upkeep, job_of, result_of

WHERE = "WHERE project_id = %s AND seq = %s"


def table(response):
    return list(csv.DictReader(io.StringIO(response.content.decode("utf-8-sig"), newline="")))


def test_an_outsider_can_recompute_both_chains(castle):
    with transaction.atomic():
        access_log.record(uuid.UUID(castle.id), COMMAND_LINE, "project_renamed", name="Château")
    audit = castle.client.json("GET", f"{castle.path}/audit")

    for name, head in (("events", audit), ("access-log", audit["access_log"])):
        export = castle.client.get(f"{castle.path}/{name}.jsonl")
        rows = lines(export.content)
        recomputed, last = chain(row["body"] for row in rows)
        assert [row["hash"] for row in rows] == [row["hash"] for row in lines(recomputed)]
        assert (last["seq"], last["hash"]) == (head["seq"], head["head_hash"])
        assert export.headers["Diorama-Head-Hash"] == last["hash"]
        told = [
            (row["actor"], row["label"], row["hash"]) for row in table(castle.client.get(f"{castle.path}/{name}.csv"))
        ]
        assert told == [(row["actor"], row["label"], row["hash"]) for row in rows]
    assert told[-1][:2] == ("The command line", "Renamed the project to Château")
    assert castle.bob.client.json("GET", f"{castle.path}/audit")["access_log"] is None


def test_names_stay_text_in_cells_and_file_names(person):
    project = person("+alice").new_project('../"=1+1"\\ü\u202e')
    project.create("scene", "x;=1+1")

    export = project.client.get(f"{project.path}/events.csv")

    [row] = table(export)
    assert (row["actor"][:7], row["label"][-7:]) == ("'+alice", "x;'=1+1")
    assert (
        export.headers["Content-Disposition"]
        == "attachment; filename*=utf-8''..__%3D1%2B1__%C3%BC_%20events%20to%201.csv"
    )


def test_a_long_name_keeps_its_start_in_a_file_name_that_any_disk_takes(person):
    project = person("alice").new_project("Castle " + "ü" * 248)

    header = project.client.get(f"{project.path}/access-log.jsonl").headers["Content-Disposition"]

    name = unquote(header.partition("''")[2])
    assert (name[:8], name[-6:]) == ("Castle ü", ".jsonl")
    assert len(name.encode()) <= 255


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", "\r\n=1", " =1", "＝1"])
def test_no_cell_starts_a_formula(text):
    assert b"".join(as_csv(["label"], [{"label": text}])).splitlines()[1].startswith(b"'")


def test_verifying_names_a_changed_event_which_is_still_exported_but_not_archived(castle, behind_its_back):
    head = castle.events()[-1]["hash"]
    sound = result_of(castle, "verifications")
    await_upkeep(castle)
    with behind_its_back() as cursor:
        cursor.execute(f"UPDATE store_event SET body = %s {WHERE}", [b"\xff", uuid.UUID(castle.id).hex, 5])

    damaged = result_of(castle.bob, "verifications", head_hash=castle.events(limit=2)[-1]["hash"].upper())

    assert (sound["sound"], sound["seq"], sound["head_hash"], sound["problems"]) == (True, 7, head, [])
    assert [damaged[key] for key in ("sound", "seq", "first_bad_event", "kept_seq")] == [False, 4, 5, 2]
    assert damaged["problems"] == ["event 5 was changed or inserted: its bytes do not give its hash"]
    rows = lines(castle.client.get(f"{castle.path}/events.jsonl").content)
    assert [row["seq"] for row in rows if row["label"] is None] == [5]
    assert "The log is damaged: event 5 was changed" in job_of(castle, "archives")["error"]["message"]


def test_an_image_that_was_replaced_or_lost_is_named_and_not_archived(project):
    stored = Path(default_storage.path(file_path(project.upload(solid_png(RED, 97, 3)).json()["id"])))

    stored.write_bytes(solid_png(RED))
    [changed] = result_of(project, "verifications")["problems"]
    stored.unlink()

    assert f"{stored.name} was changed" in changed
    assert f"{stored.name} is missing" in job_of(project, "archives")["error"]["message"]


def test_only_a_kept_hash_exposes_a_chain_that_was_rewritten_whole(castle, behind_its_back):
    project_id, kept = uuid.UUID(castle.id), castle.events()[-1]["hash"]
    previous = log.hash_at(project_id, 4)
    with behind_its_back() as cursor:
        for row in list(log.rows(project_id, 4)):
            body = row.body.replace(b"Move", b"Admire")
            previous = chain_hash(previous, body)
            cursor.execute(
                f"UPDATE store_event SET body = %s, hash = %s {WHERE}", [body, previous, project_id.hex, row.seq]
            )
    Project.objects.filter(id=project_id).update(head_hash=previous)

    assert result_of(castle, "verifications")["sound"]
    assert f"no sound event has the hash {kept}" in result_of(castle, "verifications", head_hash=kept)["problems"][0]
    assert castle.client.post(f"{castle.path}/verifications", json={"head_hash": "abc"}).status_code == 422


def test_a_wrong_index_is_reported_and_built_again_and_only_owners_hear_of_the_access_log(castle):
    project_id = uuid.UUID(castle.id)
    await_upkeep(castle)
    Summary.objects.filter(project_id=project_id, seq=3).delete()
    AccessHead.objects.filter(project_id=project_id).update(hash=bytes(32))

    about_index, about_access = result_of(castle, "verifications")["problems"]

    assert "index was wrong about event 3" in about_index
    assert about_access.startswith("access log entry")
    index.catch_up(project_id, 7)
    assert result_of(castle.bob, "verifications")["sound"]


def test_an_access_entry_that_was_replaced_by_text_is_named(project):
    triggers = import_module("projects.teams.migrations.0003_append_only")
    with connection.schema_editor(atomic=False) as editor, transaction.atomic():
        triggers.allow_rewrites(None, editor)
        editor.execute(f"UPDATE teams_access SET body = 'text' {WHERE}", [uuid.UUID(project.id).hex, 1])
        [problem] = verify_project(uuid.UUID(project.id), None, access=True).problems
        transaction.set_rollback(True)

    assert problem.startswith("access log entry 1 was changed")


def test_the_manuals_script_gives_the_head_hash(project, scene, tmp_path):
    [script] = examples("audit.md", "python")
    project.place(scene)
    (tmp_path / "events.jsonl").write_bytes(project.client.get(f"{project.path}/events.jsonl").content)

    printed = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, text=True)

    assert printed.strip() == project.events()[-1]["hash"]


def lengthened(project, length):
    """With events of 3 kB that change nothing."""
    project_id = uuid.UUID(project.id)
    last = log.head(project_id)
    event, previous, rows = json.loads(next(log.rows(project_id)).body), last.hash, []
    for seq in range(last.seq + 1, length + 1):
        command_id = uuid.uuid4()
        body = json.dumps(
            event | {"seq": seq, "command_id": str(command_id), "label": "x" * 2600, "changes": []}
        ).encode()
        previous = chain_hash(previous, body)
        rows.append((command_id, log.Row(seq, previous, body)))
    log.append(project_id, rows)
    return Project.objects.get(id=project_id)


def peaks(project):
    with TemporaryFile() as file, founding(uuid.uuid4(), "Copy") as new:
        steps = {
            "JSON Lines": lambda: all(as_json_lines(event_rows(project.id, project.seq))),
            "CSV": lambda: all(as_csv(EVENT_COLUMNS, event_rows(project.id, project.seq))),
            "verifying": lambda: verify_project(project.id, None, access=True),
            "archiving": lambda: pack(project, file),
            "unarchiving": lambda: unpacking.fill_from(new, Archive("long.zip", file)),
        }
        for name, step in steps.items():
            tracemalloc.start()
            step()
            yield name, tracemalloc.get_traced_memory()[1]
            tracemalloc.stop()


def test_memory_does_not_grow_with_the_log(person, monkeypatch):
    monkeypatch.setattr(log, "_PAGE", 25)
    monkeypatch.setattr(unpacking, "_EVENTS_AT_ONCE", 25)
    project = person("alice").new_project()
    project.create("scene", "Yard")
    monkeypatch.setattr(index, "reached", lambda project_id: 0)  # It is read in stretches longer than these logs.

    short, long = (dict(peaks(lengthened(project, length))) for length in (150, 550))

    added = 400 * 3000
    assert {name: long[name] - short[name] for name in long if long[name] - short[name] > added / 3} == {}


def test_readers_that_stall_hold_up_nobody(project, scene, postgres_only):
    """There are more of them than the server has connections, and the log is longer than a socket's buffers."""
    project.run("set", ids=[scene], props={f"user.note {number}": "x" * 60_000 for number in range(200)})
    project.place(scene)
    client = project.client

    stalled = [client.send(client.build_request("GET", f"{project.path}/events.jsonl"), stream=True) for _ in range(26)]

    assert project.place(scene)
    assert [row["seq"] for row in lines(stalled[0].read())] == [1, 2, 3]
    for response in stalled:
        response.close()
