"""Installations of their own, on either kind of database."""

import os
from unittest import mock

import pytest

from tests.harness.server import diorama, fresh_environment
from tests.harness.services import Postgres, Redis


@pytest.fixture(scope="package")
def install(tmp_path_factory):
    """Gives the environment of a new one, on "sqlite" or "postgresql". With `like`, its database is a copy."""
    with Postgres() as database, Redis() as broker:

        def new(kind, like=None):
            urls = {"DATABASE_URL": database.url, "REDIS_URL": broker.url}
            with mock.patch.dict(os.environ, urls if kind == "postgresql" else dict.fromkeys(urls, "")):
                return fresh_environment(tmp_path_factory.mktemp("installation") / "data", like)

        yield new


@pytest.fixture(scope="package")
def with_ada(install):
    """Gives the environment of a new one on PostgreSQL that is migrated, with her API token in `TOKEN`."""
    first = install("postgresql")
    token = diorama(first, "token", "ada", "--create").stdout.strip()
    return lambda **settings: install("postgresql", first) | {"TOKEN": token} | settings
