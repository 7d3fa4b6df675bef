"""Sockets hear of what changes outside the log."""

from projects.notes.revisions import revising
from projects.teams.models import Project


def test_versions_and_renames_are_announced_without_their_content(project):
    client, versions = project.client, f"{project.path}/versions"
    with project.socket() as socket:
        version = client.json("POST", versions, {"name": "Playtest"})["id"]
        assert socket.next("changed") == {"type": "changed", "topics": ["versions"]}
        assert client.post(versions, json={"name": "Playtest"}).status_code == 409
        client.json("PATCH", project.path, {"name": "Keep"})
        assert socket.next("changed") == {"type": "changed", "topics": ["name"]}
        for method, body in (("PATCH", {"name": "Demo"}), ("DELETE", None)):
            client.json(method, f"{versions}/{version}", body)
            assert socket.next("changed")["topics"] == ["versions"]


def test_a_change_that_nobody_announces_is_found_at_a_heartbeat(project):
    row = Project.objects.get(id=project.id)
    with project.socket() as socket:
        with revising(row.id, "comments"):
            Project.objects.filter(id=row.id).update(name="Keep")

        assert socket.next("changed")["topics"] == ["comments", "name"]
