"""The store, used directly."""

import uuid
from contextlib import contextmanager
from importlib import import_module

import pytest
from django.db import connection

from editor.commands.decide import Request
from editor.commands.reading import as_command, digest
from editor.model.refusals import Refusal
from projects.store import cache, log, snapshots
from projects.store.commit import Submission, commit
from projects.teams.access import access_to
from projects.teams.callers import by_authorization, create_token
from projects.teams.members import create_project


class Store:
    def __init__(self, user):
        self.id = create_project(user.pk, "Castle").id
        self.token, secret = create_token(user, "Test")
        self.access = access_to(by_authorization(f"Bearer {secret}"), self.id)

    @property
    def seq(self):
        return log.head(self.id).seq

    @property
    def live(self):
        return cache.cached(self.id).state

    def submission(self, command, command_id=None):
        command = as_command(command)
        command.id = command_id or uuid.uuid4()
        return Submission(command.id, Request(command, digest(command), self.access.caller.author), self.access)

    def commit(self, *submissions):
        return commit(self.id, submissions).answers

    def run(self, command):
        [answer] = self.commit(self.submission(command))
        if isinstance(answer, Refusal):
            raise answer
        return answer

    def create(self, command):
        return self.run(command).created[0]

    def replayed(self, seq=None):
        return snapshots.state_at(self.id, self.seq if seq is None else seq)

    def restart(self):
        """Forget what a process would."""
        cache.cached(self.id).state = None


@pytest.fixture
def store(account):
    return Store(account("alice"))


@pytest.fixture
def behind_its_back():
    """A cursor with the database's own protection off, as its administrator could get one."""

    @contextmanager
    def unprotected():
        triggers = import_module("projects.store.migrations.0002_append_only")
        with connection.schema_editor(atomic=False) as editor, connection.cursor() as cursor:
            triggers.allow_rewrites(None, editor)
            try:
                yield cursor
            finally:
                triggers.refuse_rewrites(None, editor)

    return unprotected
