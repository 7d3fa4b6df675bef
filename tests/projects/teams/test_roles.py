"""Who may do what in a project."""

import re
import uuid

import pytest

from tests.harness.clients import command


def test_to_a_stranger_a_project_is_like_one_that_never_was(project, person):
    stranger = person("mallory")

    answers = [stranger.get(f"/projects/{one}") for one in (project.id, uuid.uuid4(), "castle")]

    assert len({(answer.status_code, answer.text) for answer in answers}) == 1
    assert stranger.json("GET", "/projects") == {"projects": []}


def test_a_viewers_write_is_refused_with_the_reason(project, scene, person):
    viewer = project.share(person("bob"), "viewer")

    with viewer.socket() as socket:
        socket.submit(command("delete", ids=[scene]))
        refused = socket.next("refused")

    assert (socket.hello["role"], refused["code"], project.seq) == ("viewer", "forbidden", 1)
    assert re.match(r"Your role in Castle is viewer", refused["message"])


def test_the_last_owner_cannot_leave_or_step_down(project, person):
    alice, bob = project.client, person("bob")
    me = f"{project.path}/members/{alice.username}"

    for response in (alice.delete(me), alice.put(me, json={"role": "editor"})):
        assert (response.status_code, response.json()["code"]) == (409, "last_owner")
    project.share(bob, "owner")
    assert alice.delete(me).status_code == 204
    assert alice.get(project.path).status_code == 404


def test_anybody_may_leave(project, person):
    viewer = project.share(person("bob"), "viewer").client

    assert viewer.delete(f"{project.path}/members/{viewer.username}").status_code == 204
    assert [one["role"] for one in project.client.json("GET", f"{project.path}/members")["members"]] == ["owner"]


@pytest.mark.parametrize(
    ("username", "role", "status"), [("nobody", "editor", 404), ("a%00b", "editor", 404), ("", "king", 422)]
)
def test_a_bad_membership_is_refused(project, username, role, status):
    path = f"{project.path}/members/{username or project.client.username}"

    assert project.client.put(path, json={"role": role}).status_code == status


def test_a_deleted_project_is_gone_until_an_owner_restores_it(project, scene, person):
    alice, bob = project.client, project.share(person("bob")).client
    alice.delete(project.path)

    assert (alice.get(project.path).status_code, bob.json("GET", "/projects")["projects"]) == (404, [])
    assert [one["id"] for one in alice.json("GET", "/projects", deleted=True)["projects"]] == [project.id]
    assert bob.post(f"/bin/{project.id}/recovery").status_code == 403
    assert alice.json("POST", f"/bin/{project.id}/recovery")["seq"] == 1
    assert bob.get(f"{project.path}/scenes/{scene}").status_code == 200


def test_a_name_that_is_not_one_line_is_refused_with_the_reason(project, browser):
    client = browser(project.client.user)
    routes = [
        ("POST", "/projects"),
        ("PATCH", project.path),
        ("POST", "/tokens"),
        *(("POST", f"{project.path}/{what}") for what in ("share-links", "versions", "forks")),
    ]

    names = ["two\nlines", "a\0b", " ", "x" * 256]
    answers = [client.request(method, path, json={"name": name}).json() for method, path in routes for name in names]

    assert all(answer["code"] in ("invalid_value", "too_large") and "name" in answer["message"] for answer in answers)
