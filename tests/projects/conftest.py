"""One database and one server for all tests of the service. Each test makes its own people and projects.

Nothing is rolled back or flushed: the server's processes must see what a test commits, and the log refuses deletes.
"""

import uuid

import pytest
from django import test
from django.conf import settings
from django.contrib.auth.hashers import make_password
from django.db import connection

from projects.cli.database import migrate
from projects.teams.accounts import new_user, save_new
from projects.teams.callers import create_token
from tests.harness.clients import Client
from tests.harness.server import Server, shared_environment

PASSWORD = "correct horse battery"


@pytest.fixture(scope="session")
def django_db_setup(django_db_blocker):
    with django_db_blocker.unblock():
        migrate()


@pytest.fixture(autouse=True)
def database(django_db_setup, django_db_blocker):
    with django_db_blocker.unblock():
        yield


@pytest.fixture
def postgres_only():
    if connection.vendor != "postgresql":
        pytest.skip("needs PostgreSQL and Redis, which scripts/with-services starts")


@pytest.fixture(scope="session")
def server(django_db_setup):
    with Server(shared_environment()) as running:
        yield running
        assert "Traceback" not in running.output


@pytest.fixture(scope="session")
def password_hash():
    return make_password(PASSWORD)


@pytest.fixture
def account(password_hash):
    def make(name):
        user = new_user(f"{name}-{uuid.uuid4().hex[:8]}", None)
        user.password = password_hash
        return save_new(user)

    return make


@pytest.fixture
def person(server, account):
    """Makes somebody with an account, and gives a client with their API token."""
    clients = []

    def make(name, on=server, read_only=False, user=None):
        user = user or account(name)
        clients.append(Client(on, create_token(user, "Test", read_only)[1], user.username))
        clients[-1].user = user
        return clients[-1]

    yield make
    for client in clients:
        client.close()


def _new_session(user):
    signed_in = test.Client()
    signed_in.force_login(user)
    return signed_in.session.session_key


@pytest.fixture
def browser(server):
    """Makes a client with a cookie jar, signed in as a user if one is given.

    Checking a password takes half a second by design, so that is left to the tests that call `sign_in`.
    """
    clients = []

    def make(user=None):
        clients.append(Client(server))
        if user is not None:
            clients[-1].username = user.username
            clients[-1].cookies.set(settings.SESSION_COOKIE_NAME, _new_session(user), domain="127.0.0.1")
            assert clients[-1].as_browser().json()["account"]["username"] == user.username
        return clients[-1]

    yield make
    for client in clients:
        client.close()


@pytest.fixture
def project(person):
    """Alice's view of a new project of hers."""
    return person("alice").new_project()


@pytest.fixture
def scene(project):
    return project.create("scene", "Yard")
