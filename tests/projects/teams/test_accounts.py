"""Signing in, invitations and API tokens."""

import uuid

import pytest
from django.utils import timezone

from projects.teams.models import Invitation, Token
from tests.harness.clients import Client
from tests.projects.conftest import PASSWORD


def invitation(project, role="editor"):
    made = project.client.json("POST", f"{project.path}/invitations", {"role": role})
    return made["id"], f"/invitations/{made['url'].rpartition('/')[2]}"


def new_account(username=None, password=PASSWORD):
    return {"new_account": {"username": username or f"new-{uuid.uuid4().hex[:8]}", "password": password}}


def test_signing_in_and_out(account, browser):
    user, client = account("Zoë"), browser()

    assert client.sign_in(user.username, "wrong").status_code == 401
    assert client.sign_in(f" {user.username.upper()} ", PASSWORD).json()["account"]["username"] == user.username
    cookie = client.cookies["diorama_session"]
    assert client.as_browser("DELETE").status_code == 204
    assert browser().get("/projects", headers={"Cookie": f"diorama_session={cookie}"}).status_code == 401


@pytest.mark.one_database
def test_guessing_a_password_is_throttled(account, browser):
    user, client = account("alice"), browser()

    statuses = [client.sign_in(user.username, f"guess {number}").status_code for number in range(10)]

    assert (statuses, client.sign_in(user.username, PASSWORD).status_code) == ([401] * 10, 429)


@pytest.mark.parametrize(
    "headers", [{"X-CSRFToken": ""}, {"Origin": "http://127.0.0.1:1"}], ids=["no token", "another port"]
)
def test_a_cookie_request_from_elsewhere_is_refused(account, browser, headers):
    user = account("alice")
    client = browser(user)

    assert client.post("/projects", json={"name": "Castle"}, headers=headers).status_code == 403
    assert (
        client.post("/session", json={"username": user.username, "password": PASSWORD}, headers=headers).status_code
        == 403
    )
    assert client.post("/projects", json={"name": "Castle"}).status_code == 201


def test_an_invitation_makes_one_account_a_member(project, browser):
    _, path = invitation(project, "viewer")
    guest = browser()

    assert guest.json("GET", path) == {
        "project_name": "Castle",
        "role": "viewer",
        "invited_by": project.client.username,
    }
    assert guest.as_browser("POST", path, new_account()).json()["project"] == project.id
    assert [one["role"] for one in guest.json("GET", "/projects")["projects"]] == ["viewer"]
    assert browser().as_browser("POST", path, new_account()).status_code == 404


def test_an_existing_account_joins_and_a_member_does_not_use_the_link_up(project, account, browser):
    _, path = invitation(project, "viewer")
    owner, bob = browser(project.client.user), browser(account("bob"))

    assert browser().as_browser("POST", path, {}).status_code == 401
    for client in (owner, bob):
        assert client.as_browser("POST", path, {}).status_code == 200
    assert [one["role"] for one in bob.json("GET", f"{project.path}/members")["members"]] == ["owner", "viewer"]


@pytest.mark.parametrize(
    ("username", "password", "cause"),
    [
        (None, "short", "too short"),
        (None, "password123", "too common"),
        ("a b", PASSWORD, "letters"),
        ("TAKEN", PASSWORD, "taken"),
    ],
)
def test_a_refused_account_leaves_the_invitation_usable(project, browser, username, password, cause):
    _, path = invitation(project)
    username = project.client.username.upper() if username == "TAKEN" else username

    assert cause in browser().as_browser("POST", path, new_account(username, password)).json()["message"]
    assert browser().get(path).status_code == 200


@pytest.mark.parametrize("end", ["revoked", "expired", "its sender was removed"])
def test_an_invitation_ends(project, person, browser, end):
    sender = project.share(person("bob"), "owner")
    invitation_id, path = invitation(sender)
    if end == "expired":
        Invitation.objects.filter(id=invitation_id).update(expires_at=timezone.now())
    else:
        what = f"invitations/{invitation_id}" if end == "revoked" else f"members/{sender.client.username}"
        project.client.json("DELETE", f"{project.path}/{what}")

    assert browser().as_browser("POST", path, new_account()).status_code == 404


def test_a_token_is_shown_once_stored_hashed_and_can_be_revoked(account, browser, server):
    client = browser(account("alice"))
    made = client.json("POST", "/tokens", {"name": "Nightly build", "read_only": True})
    secret = made.pop("secret")

    assert client.json("GET", "/tokens") == {"tokens": [made]}
    assert secret[4:] not in str(Token.objects.filter(id=made["id"]).values().get())
    with Client(server, secret) as script:
        assert [script.get("/projects").status_code, script.post("/projects", json={"name": "A"}).status_code] == [
            200,
            403,
        ]
        assert script.post("/tokens", json={"name": "More"}).status_code == 401
        assert browser(account("bob")).delete(f"/tokens/{made['id']}").status_code == 404
        client.json("DELETE", f"/tokens/{made['id']}")
        assert script.get("/projects").json()["code"] == "not_signed_in"
