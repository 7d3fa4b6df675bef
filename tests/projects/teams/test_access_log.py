"""The second chain: what goes in it, and that nobody can rewrite it unnoticed."""

import hashlib
import io
from importlib import import_module

import pytest
from django.core.management import call_command
from django.db import IntegrityError, connection, transaction

from projects.teams import access_log
from projects.teams.access_entries import COMMAND_LINE
from projects.teams.members import change_role, create_project, rename_project
from projects.teams.models import Role


def test_every_change_of_access_is_an_entry_with_no_name_or_secret(project, person, account, browser):
    alice, bob, path = project.client, browser(account("bob")), project.path
    elsewhere = person("carol").new_project()
    used, spare = (alice.json("POST", f"{path}/invitations", {"role": "viewer"}) for _ in range(2))
    bob.json("POST", f"/invitations/{used['url'].rpartition('/')[2]}", {})
    alice.json("DELETE", f"{path}/invitations/{spare['id']}")
    project.share(bob, "owner")
    project.share(bob, "owner")  # Neither this nor a refusal changes anything.
    assert alice.put(f"{path}/members/nobody", json={"role": "owner"}).status_code == 404
    left_open = bob.json("POST", f"{path}/invitations", {"role": "owner"})
    token = bob.json("POST", "/tokens", {"name": "Bob's laptop", "read_only": True})
    bob.json("DELETE", f"/tokens/{token['id']}")
    call_command("token", bob.username, stdout=io.StringIO())
    link = bob.json("POST", f"{path}/share-links", {"name": "For Dave"})
    bob.json("DELETE", f"{path}/share-links/{link['id']}")
    bob.json("DELETE", f"{path}/members/{bob.username}")
    alice.json("PATCH", path, {"name": "Keep"})
    alice.json("DELETE", path)
    alice.json("POST", f"/bin/{project.id}/recovery")

    entries, page = [], {"before": 99}
    while page["before"]:
        page = alice.json("GET", f"{path}/access-log", before=page["before"], limit=4)
        entries = page["entries"][::-1] + entries
    a, b = (alice.username, "token"), (bob.username, "browser")
    assert [(one["actor"], one["via"], one["action"]) for one in entries] == [
        (*a, "project_created"),
        (*a, "invitation_created"),
        (*a, "invitation_created"),
        (*b, "invitation_accepted"),
        (*a, "invitation_revoked"),
        (*a, "role_changed"),
        (*b, "invitation_created"),
        (*b, "token_created"),
        (*b, "token_revoked"),
        ("The command line", "command_line", "token_created"),
        (*b, "link_created"),
        (*b, "link_revoked"),
        (*b, "member_removed"),
        (*b, "invitation_revoked"),
        (*a, "project_renamed"),
        (*a, "project_binned"),
        (*a, "project_brought_back"),
    ]
    assert (entries[13]["id"], entries[12]["label"]) == (left_open["id"], "Left the project")
    assert entries[7]["label"] == f"Made the read-only token {token['id'][:8]} of {bob.username}"
    chained, secrets = bytes(32), [token["secret"], link["url"][-20:], used["url"][-20:]]
    for stored in access_log.entries(project.id):
        chained = hashlib.sha256(chained + stored.body).digest()
        assert stored.body.startswith(b'{"format":1,')
        for hidden in (alice.username, bob.username, "laptop", "Dave", project.id, *secrets):
            assert hidden not in stored.body.decode()
    assert page["head_hash"] == entries[-1]["hash"] == chained.hex()
    assert access_log.verify(project.id) == (17, chained.hex(), [])
    assert access_log.head(elsewhere.id).seq == 1


@pytest.fixture
def logged(account):
    """A project with five entries."""
    project = create_project(account("alice").pk, "Name 1")
    for number in range(2, 6):
        rename_project(project, f"Name {number}", COMMAND_LINE)
    return project


def test_a_change_whose_entry_cannot_be_written_does_not_happen(logged, account, monkeypatch):
    monkeypatch.setattr(access_log, "chain_hash", lambda previous, body: None)

    with pytest.raises(IntegrityError):
        change_role(logged, account("bob"), Role.OWNER, COMMAND_LINE)

    assert logged.members.count() == 1


def test_the_database_refuses_to_rewrite_it(logged):
    mine = f"WHERE project_id = '{logged.id.hex}'"
    around = {
        "postgresql": "TRUNCATE teams_access",
        "sqlite": f"REPLACE INTO teams_access SELECT * FROM teams_access {mine}",
    }
    for sql in (
        f"UPDATE teams_access SET hash = body {mine}",
        f"DELETE FROM teams_access {mine}",
        around[connection.vendor],
    ):
        with pytest.raises(IntegrityError, match="append-only"), connection.cursor() as cursor:
            cursor.execute(sql)


_COPY = (
    "INSERT INTO teams_access (project_id, seq, body, hash) "
    "SELECT project_id, {}, body, hash FROM teams_access MINE = 1"
)
_MOVE = "UPDATE teams_access SET seq = {1} MINE = {0}"
TAMPERINGS = {
    "3 was changed": ["UPDATE teams_access SET body = hash MINE = 3"],
    "3 was removed": ["DELETE FROM teams_access MINE = 3"],
    "5 was removed": ["DELETE FROM teams_access MINE = 5"],
    "2 was changed": [_MOVE.format(2, 99), _MOVE.format(3, 2), _MOVE.format(99, 3)],
    "6 was inserted": [_COPY.format(6)],
    "0 was inserted": [_COPY.format(0)],
    "1 was inserted": ["DELETE FROM teams_accesshead MINE = 5"],
    "4 was changed": ["DELETE FROM teams_access MINE = 5", "UPDATE teams_accesshead SET seq = 4 MINE = 5"],
}


@pytest.mark.parametrize("finding", TAMPERINGS)
def test_verifying_names_the_first_bad_entry(logged, finding):
    triggers = import_module("projects.teams.migrations.0003_append_only")
    with connection.schema_editor(atomic=False) as editor, transaction.atomic(), connection.cursor() as cursor:
        triggers.allow_rewrites(None, editor)
        for sql in TAMPERINGS[finding]:
            cursor.execute(sql.replace("MINE", f"WHERE project_id = '{logged.id.hex}' AND seq"))
        [problem] = access_log.verify(logged.id).problems
        transaction.set_rollback(True)

    assert problem.startswith(f"access log entry {finding}")
