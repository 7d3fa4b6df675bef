"""Committing in one statement, and every reason for taking the project's lock instead."""

import uuid

import pytest
from django.db import OperationalError, connection

from editor.commands import CreateAsset, Delete, Move, Place, Set, Undo
from projects.store import commit as commit_module
from projects.store import log
from projects.store.cache import CachedProject
from projects.store.verify import verify

pytestmark = pytest.mark.usefixtures("postgres_only")


@pytest.fixture
def cart(store):
    return store.create(Place(store.create(CreateAsset("scene", "Yard")), props={"name": "Cart"}))


@pytest.fixture
def locks(cart, monkeypatch):
    taken, head = [], log.head
    monkeypatch.setattr(log, "head", lambda project, lock=False: (lock and taken.append(1)) or head(project, lock=lock))
    return taken


def x_of(store, cart):
    assert store.live == store.replayed()
    return store.live.document[cart].props.get("x", 0)


def test_a_lone_writer_never_takes_the_lock_first(store, cart, locks):
    commands = [Set([cart], {"name": "É {,} \\"}), Delete([cart]), Undo(), Move([cart], 3, 0)]

    answers = [*store.commit(*map(store.submission, commands)), store.run(Undo())]

    assert ([answer.seq for answer in answers], locks, x_of(store, cart)) == ([3, 4, 5, 6, 7], [], 0)
    assert (log.StoredPast(store.id).removal(cart), verify(store.id).problems) == (4, [])


def test_what_another_process_appended_is_seen_before_deciding(store, cart, locks, monkeypatch):
    with monkeypatch.context() as elsewhere:
        elsewhere.setattr(commit_module, "cached", CachedProject)
        store.run(Move([cart], 5, 0))

    for _ in range(4):
        store.run(Move([cart], 1, 0))

    assert (x_of(store, cart), len(locks)) == (9, 3), "the other's, the one that notices, and one that finds nobody"


@pytest.mark.parametrize("first_x", [0, 7])
def test_a_repeat_among_new_commands_changes_nothing(store, cart, first_x):
    first = store.submission(Set([cart], {"x": first_x}), uuid.uuid4())
    [answer] = store.commit(first)
    store.run(Move([cart], 1, 0))

    new, again = store.commit(store.submission(Move([cart], 1, 0)), first)

    assert (again.repeat, again.seq, new.seq, x_of(store, cart)) == (True, answer.seq, store.seq, first_x + 2)


def test_a_commit_whose_answer_was_lost_is_stored_once(store, cart, monkeypatch):
    move, append = store.submission(Move([cart], 5, 0)), commit_module.append_after

    def lose_the_answer(*arguments):
        assert append(*arguments)
        raise OperationalError("the connection is lost")

    with monkeypatch.context() as patched:
        patched.setattr(commit_module, "append_after", lose_the_answer)
        with pytest.raises(OperationalError):
            store.commit(move)

    assert store.live.seq == 2
    assert (store.commit(move)[0].seq, store.seq, x_of(store, cart)) == (3, 3, 5)


def test_a_broken_connection_leaves_the_outcome_unknown(store, cart):
    with pytest.raises(OperationalError), connection.cursor() as cursor:
        cursor.execute("SELECT pg_terminate_backend(pg_backend_pid())")
    move = store.submission(Move([cart], 5, 0))

    with pytest.raises(OperationalError):
        store.commit(move)
    connection.close()

    assert (store.commit(move)[0].seq, x_of(store, cart)) == (3, 5)
