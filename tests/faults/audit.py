"""What must hold after any fault. It reads the database itself, and trusts no answer of the server's."""

import hashlib
import json
from collections import Counter

from editor.model.changes import apply
from editor.model.document import Document
from editor.model.events import decode_event


def audit(cluster, team):
    with team.at_rest():
        for level in team.levels:
            _audit_level(cluster, team, level)
    assert [entry for entry in cluster.log_entries() if "exception" in entry] == []


def _audit_level(cluster, team, level):
    rows = cluster.sql("SELECT seq, hash, body FROM store_event WHERE project_id = %s ORDER BY seq", level.project.id)
    assert [seq for seq, _, _ in rows] == list(range(1, len(rows) + 1)), "seq has a gap"

    replayed, previous = Document(), bytes(32)
    for seq, stored, body in rows:
        previous = hashlib.sha256(previous + body).digest()
        assert previous == stored, f"The chain breaks at event {seq}"
        apply(replayed, decode_event(body).changes)
    head = cluster.sql("SELECT seq, head_hash, log_bytes FROM teams_project WHERE id = %s", level.project.id)
    assert head == [(len(rows), previous, sum(len(body) for _, _, body in rows))]

    commands = [json.loads(body)["command_id"] for _, _, body in rows]
    assert [command for command, times in Counter(commands).items() if times > 1] == []
    logged = {command: seq for seq, command in enumerate(commands, 1)}
    for editor in (editor for editor in team.editors if editor.level is level):
        _audit_answers(editor, logged)
        assert replayed[editor.counter].props.get("x", 0) == editor.moves

    for editor in team.sockets(level):
        assert editor.hashes == [stored.hex() for _, stored, _ in rows]
        assert editor.document == replayed
    for web in cluster.webs:
        served = team.client.json("GET", f"{web.url}/api/v1{level.project.path}/document")["records"]
        assert {record["id"]: record.get("props", {}) for record in served} == {
            record.id: record.props for record in replayed.records.values()
        }


def _audit_answers(editor, logged):
    assert editor.acknowledged.keys() | editor.refused.keys() == set(editor.sent)
    assert {command: logged.get(command) for command in editor.acknowledged} == editor.acknowledged
    assert (editor.refused.keys() & logged.keys(), set(editor.refused.values()) - {"not_found"}) == (set(), set())
    in_order = [logged[command] for command in editor.sent if command in logged]
    assert in_order == sorted(in_order)
