"""Who may do what in a project."""

import re
import uuid

import pytest

from projects.api.routes import api
from tests.harness.clients import command
from tests.harness.images import RED, solid_png

RANKS = ["stranger", "viewer", "editor", "owner"]

LEAST_ROLE = {
    "GET ": "viewer",
    "PATCH ": "owner",
    "GET /members": "viewer",
    "PUT /members/{username}": "owner",
    "DELETE /members/{username}": "owner",
    "GET /invitations": "owner",
    "POST /invitations": "owner",
    "DELETE /invitations/{invitation}": "owner",
    "POST /files": "editor",
    "GET /files/{file}": "viewer",
    "POST /commands": "editor",
    "GET /events": "viewer",
    "GET /document": "viewer",
    "GET /scenes/{scene}": "viewer",
    "GET /scenes/{scene}/preview.png": "viewer",
    "GET /thumbnail.png": "viewer",
    "GET /layers/{layer}/cells": "viewer",
    "POST /clipboard": "viewer",
    "POST /imports": "editor",
    "POST /exports": "viewer",
    "GET /jobs/{job}": "viewer",
    "GET /jobs/{job}/file": "viewer",
    "DELETE ": "owner",
}
"""By route under a project. Restoring works on a deleted one, and has a test of its own."""


def test_every_route_of_a_project_has_an_expectation():
    paths = api.get_openapi_schema(path_prefix="")["paths"]
    prefix = "/projects/{project}"
    routes = {
        f"{method.upper()} {path.removeprefix(prefix)}" for path in paths if prefix in path for method in paths[path]
    }

    assert routes == {*LEAST_ROLE, "POST /restore"}


@pytest.mark.parametrize("who", ["signed out", *RANKS, "read-only owner"])
def test_each_route_takes_its_least_role(project, scene, person, browser, who):
    file = project.upload(solid_png(RED)).json()["id"]
    invitation = project.client.json("POST", f"{project.path}/invitations", {"role": "viewer"})["id"]
    names = {
        "file": file,
        "scene": scene,
        "layer": project.run("create_layer", tilemap=project.create("tilemap", "Map"), name="Ground")["created"][0],
        "job": project.export(scene, "json")["id"],
        "invitation": invitation,
        "username": project.share(person("carol")).client.username,
    }
    client = browser() if who == "signed out" else person("bob", read_only=who == "read-only owner")
    if who not in ("signed out", "stranger"):
        project.share(client, who.split()[-1])
    bodies = {
        "PATCH ": {"json": {"name": "Keep"}},
        "PUT /members/{username}": {"json": {"role": "viewer"}},
        "POST /invitations": {"json": {"role": "viewer"}},
        "POST /files": {"files": {"file": ("a.png", solid_png(RED))}},
        "POST /commands": {"json": command("create_asset", kind="scene", name="Cave")},
        "POST /clipboard": {"json": {"ids": []}},
        "POST /imports": {"files": {"file": ("a.png", solid_png(RED))}},
        "POST /exports": {"json": {"scene": scene, "format": "json"}},
    }

    seen, expected = {}, {}
    for route, least in LEAST_ROLE.items():
        method, path = route.split(" ")
        response = client.request(method, project.path + path.format(**names), **bodies.get(route, {}))
        no_thumbnail_yet = "no such thumbnail" in response.text
        seen[route] = "allowed" if response.is_success or no_thumbnail_yet else response.status_code
        rank = RANKS.index(who) if who in RANKS else RANKS.index("viewer")
        refusal = {"signed out": 401, "stranger": 404}.get(who)
        expected[route] = refusal or ("allowed" if rank >= RANKS.index(least) else 403)

    assert seen == expected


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
    assert bob.post(f"{project.path}/restore").status_code == 403
    assert alice.json("POST", f"{project.path}/restore")["seq"] == 1
    assert bob.get(f"{project.path}/scenes/{scene}").status_code == 200
