"""Signing up, changing and resetting a password, and erasing an account."""

import io
import uuid
from datetime import datetime, timedelta

import pytest
from django.contrib.auth.tokens import default_token_generator
from django.core.management import CommandError, call_command
from websockets.exceptions import ConnectionClosed

from editor.model.refusals import Refusal
from projects.teams import access_log
from projects.teams.accounts import check_password, sign_up
from projects.teams.models import User
from projects.teams.passwords import user_to_reset
from tests.harness.clients import ProjectClient
from tests.harness.waiting import eventually
from tests.projects.conftest import PASSWORD

NEW = "another long walk"


@pytest.fixture
def quick_hashing(settings):
    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]


def reset_secret(username):
    printed = io.StringIO()
    call_command("reset_password", username, stdout=printed)
    return printed.getvalue().strip().rpartition("/")[2]


def test_a_new_password_ends_the_other_sign_ins_and_their_sockets(project, browser):
    here, there = browser(project.client.user), browser(project.client.user)
    copied = {"Cookie": f"diorama_session={here.cookies['diorama_session']}"}

    def change(current, password):
        return here.as_browser("PUT", "/account/password", {"current": current, "password": password})

    assert change("a guess", NEW).json() == {"code": "forbidden", "message": "That is not your current password"}
    assert "too short" in change(PASSWORD, "short").json()["message"]
    with ProjectClient(there, project.id).socket() as socket:
        assert change(PASSWORD, NEW).status_code == 204
        with pytest.raises(ConnectionClosed, match="4401"):
            socket.next("nothing")

    assert [client.get("/projects").status_code for client in (here, there, project.client)] == [200, 401, 200]
    assert browser().get("/projects", headers=copied).status_code == 401
    assert there.sign_in(there.username, NEW).status_code == 200


def test_a_reset_link_works_once_and_ends_the_sign_ins(project, browser):
    user, visitor = project.client.user, browser()
    thief = browser(user)
    path = f"/password-resets/{reset_secret(user.username)}"

    assert visitor.json("GET", path) == {"username": user.username}
    assert [visitor.get(bad).status_code for bad in (path[:-1], "/password-resets/%00-é")] == [404, 404]
    assert visitor.post(path, json={"password": NEW}).status_code == 403  # It has no CSRF token.
    assert visitor.as_browser("POST", path, {"password": NEW}).status_code == 200

    assert [client.get("/projects").status_code for client in (visitor, thief)] == [200, 401]
    assert browser().as_browser("POST", path, {"password": PASSWORD}).status_code == 404
    assert list(access_log.entries(project.id))[-1].entry.action == "reset_link_created"
    with pytest.raises(CommandError, match="no account called"):
        reset_secret("nobody")


def test_a_reset_link_lasts_a_day(account, monkeypatch):
    user = account("alice")
    secret, now = reset_secret(user.username), datetime.now()

    monkeypatch.setattr(default_token_generator, "_now", lambda: now + timedelta(hours=23))
    assert user_to_reset(secret) == user
    monkeypatch.setattr(default_token_generator, "_now", lambda: now + timedelta(hours=25))
    with pytest.raises(Refusal, match="expired"):
        user_to_reset(secret)


def test_open_sign_up_makes_ordinary_accounts_and_only_so_many(settings, quick_hashing):
    address = uuid.uuid4().hex
    settings.OPEN_SIGN_UP = True

    for username in ("=1+1", "<img onerror=x>", "two\nlines", "a\0b", ".."):
        with pytest.raises(Refusal, match="A username"):
            sign_up(username, PASSWORD, address)
    made = [sign_up(f"new-{uuid.uuid4().hex}", PASSWORD, address) for _ in range(15)]

    assert not any(user.is_superuser or user.memberships.exists() for user in made)
    with pytest.raises(Refusal, match="Too many sign-ups"):
        sign_up("one-more", PASSWORD, address)


def test_guessing_at_many_names_is_throttled_for_that_address_alone(quick_hashing):
    def refusal(username, address):
        with pytest.raises(Refusal) as refused:
            check_password(username, "guess", address)
        return refused.value.code

    address = uuid.uuid4().hex
    assert [refusal(f"name-{number}", address) for number in range(101)] == ["not_signed_in"] * 100 + ["rate_limited"]
    assert refusal("name-0", f"not {address}") == "not_signed_in"


def test_an_erased_account_leaves_only_its_opaque_id(project, scene, person, browser):
    alice, bob = project.client, person("bob")
    client, binned = browser(alice.user), alice.new_project("Draft")
    alice.json("DELETE", binned.path)
    alice.json("POST", f"{project.path}/invitations", {"role": "owner"})

    def erase(password=PASSWORD):
        return client.post("/account/erasure", json={"password": password})

    assert client.json("GET", "/account")["owned_alone"] == [{"id": project.id, "name": "Castle"}]
    assert (erase("a guess").json()["code"], erase().json()["code"]) == ("forbidden", "last_owner")
    remaining = project.share(bob, "owner")
    with project.socket() as socket:
        assert erase().status_code == 204
        with pytest.raises(ConnectionClosed):
            socket.next("nothing")

    assert [one.get("/projects").status_code for one in (client, alice)] == [401, 401]
    assert not User.objects.filter(pk=alice.user.pk).exists()
    eventually(lambda: alice.username not in bob.get(f"{project.path}/access-log").text)
    [event] = remaining.events()
    assert (event["actor"], event["actor_id"]) == ("Former member", str(alice.user.actor_id))
    actions = [stored.entry.action for stored in access_log.entries(project.id)]
    assert actions[-3:] == ["token_revoked", "invitation_revoked", "account_erased"]
