"""From commands to stored events."""

import hashlib
import json
import uuid
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import OperationalError, connection

from editor.commands import CreateAsset, Delete, Move, Place, Redo, Set, Undo
from editor.model.refusals import Refusal
from projects.store import commit as commit_module
from projects.store import log
from projects.store.cache import CachedProject
from projects.teams.models import Member, Role


@pytest.fixture
def cart(store):
    return store.create(Place(store.create(CreateAsset("scene", "Yard")), props={"name": "Cart"}))


def x_of(state, object_id):
    return state.document[object_id].props.get("x", 0)


def test_each_hash_covers_the_one_before_and_the_stored_bytes(store, cart):
    store.commit(*(store.submission(Move([cart], 1, 0)) for _ in range(3)))

    previous = bytes(32)
    for seq, row in enumerate(log.rows(store.id), 1):
        assert (row.seq, json.loads(row.body)["seq"], json.loads(row.body)["format"]) == (seq, seq, 1)
        assert row.hash == hashlib.sha256(previous + row.body).digest()
        previous = row.hash
    assert log.head(store.id)[:2] == (5, previous)


def test_the_stored_bytes_name_no_project_and_no_person(store, cart):
    stored = b"".join(row.body for row in log.rows(store.id)).decode()

    assert store.access.caller.author.actor_id in stored
    assert not [text for text in (str(store.id), store.id.hex, "Castle", "alice") if text in stored]


def test_a_refusal_in_a_batch_leaves_no_gap_and_spares_the_others(store, cart):
    commands = [Move([cart], 1, 0), Set([cart], {"x": "left"}), Move([cart], 2, 0)]

    first, refused, last = store.commit(*map(store.submission, commands))

    assert (first.seq, refused.code, last.seq) == (3, "invalid_value", 4)
    assert x_of(store.replayed(), cart) == 3


def test_an_undo_finds_an_edit_from_its_own_batch(store, cart):
    store.commit(*map(store.submission, [Move([cart], 5, 0), Move([cart], 2, 0), Undo()]))

    assert x_of(store.live, cart) == 5
    assert store.live == store.replayed()


def test_a_command_sent_again_gets_its_first_answer(store, cart):
    place = store.submission(Place(store.live.document[cart].place.owner))

    first, within_the_batch = store.commit(place, place)
    store.run(Delete(first.created))
    store.restart()
    [much_later] = store.commit(place)

    assert first[:3] == within_the_batch[:3] == much_later[:3]
    assert (first.repeat, within_the_batch.repeat, much_later.repeat, store.seq) == (False, True, True, 4)


def test_a_command_that_changed_nothing_changes_nothing_when_it_is_sent_again(store, cart):
    to_zero = store.submission(Set([cart], {"x": 0}))
    assert store.commit(to_zero)[0].seq is None
    store.run(Move([cart], 5, 0))

    assert store.commit(to_zero)[0].seq is None
    assert x_of(store.replayed(), cart) == 5


@pytest.mark.parametrize("first_x", [0, 5], ids=["after a receipt", "after an event"])
def test_an_id_cannot_be_reused_for_other_content(store, cart, first_x):
    command_id = uuid.uuid4()
    store.commit(store.submission(Set([cart], {"x": first_x}), command_id))

    [answer] = store.commit(store.submission(Set([cart], {"x": 9}), command_id))

    assert answer.code == "id_reused"
    assert x_of(store.replayed(), cart) == first_x


def test_a_commands_id_counts_only_in_its_own_project(store, account):
    other, command_id = type(store)(account("bob")), uuid.uuid4()

    answers = [
        one.commit(one.submission(CreateAsset("scene", name), command_id)) for one, name in [(store, "a"), (other, "b")]
    ]

    assert [(answer.seq, answer.repeat) for [answer] in answers] == [(1, False)] * 2


def test_the_id_of_a_deleted_record_is_never_given_out_again(store, cart):
    scene = store.live.document[cart].place.owner
    store.run(Delete([cart]))
    store.restart()

    with pytest.raises(Refusal) as refusal:
        store.run(Place(scene, new_id=uuid.UUID(cart)))
    assert refusal.value.code == "id_reused"


def test_undo_and_redo_survive_a_restart(store, cart):
    store.run(Move([cart], 5, 0))
    store.run(Move([cart], 2, 0))
    seen = []
    for command in (Undo(), Undo(), Redo(), Redo()):
        store.restart()
        store.run(command)
        seen.append(x_of(store.live, cart))

    assert seen == [5, 0, 5, 7]


def test_a_failed_append_takes_the_batch_out_of_the_cached_document(store, cart, monkeypatch):
    monkeypatch.setattr(commit_module, "can_append_after", lambda: False)
    submissions = [store.submission(command) for command in (Move([cart], 5, 0), Delete([cart]), Undo())]
    append = log.append

    def lose_the_connection(*arguments):
        append(*arguments)
        raise OperationalError("the connection is lost")

    with monkeypatch.context() as patched:
        patched.setattr(log, "append", lose_the_connection)
        with pytest.raises(OperationalError):
            store.commit(*submissions)

    assert store.live == store.replayed(2)
    assert [answer.seq for answer in store.commit(*submissions)] == [3, 4, 5]
    assert store.live == store.replayed()


def test_a_bug_in_one_command_fails_that_command_alone(store, cart, monkeypatch):
    decide = commit_module.decide

    def buggy(state, request, *rest):
        return 1 / 0 if isinstance(request.command, Delete) else decide(state, request, *rest)

    monkeypatch.setattr(commit_module, "decide", buggy)
    failed, moved = store.commit(store.submission(Delete([cart])), store.submission(Move([cart], 5, 0)))

    assert (failed.code, moved.seq) == ("server_error", 3)


def test_writers_with_caches_of_their_own_lose_nothing(store, cart, monkeypatch):
    caches = {}
    monkeypatch.setattr(
        commit_module,
        "cached",
        lambda project_id: caches.setdefault(id(connection.connection), CachedProject(project_id)),
    )

    def write():
        connection.ensure_connection()
        try:
            return [store.run(Move([cart], 1, 0)).seq for _ in range(25)]
        finally:
            connection.close()

    with ThreadPoolExecutor(4) as pool:
        seqs = [seq for writer in [pool.submit(write) for _ in range(4)] for seq in writer.result()]

    assert len(caches) > 1
    assert sorted(seqs) == list(range(3, 103))
    assert x_of(store.replayed(), cart) == 100


@pytest.mark.parametrize(
    ("loss", "code"), [("role", "forbidden"), ("membership", "not_found"), ("token", "not_signed_in")]
)
def test_access_that_was_lost_while_a_command_queued_stops_it(store, cart, loss, code):
    queued = store.submission(Move([cart], 5, 0))
    member = Member.objects.get(project_id=store.id)
    member.role = Role.VIEWER
    {"role": member.save, "membership": member.delete, "token": store.token.delete}[loss]()

    assert store.commit(queued)[0].code == code
    assert store.seq == 2


def test_events_of_any_size_are_read_back_in_order(store, cart):
    notes = {f"user.note {number}": "é" * 30_000 for number in range(5)}
    store.run(Set([cart], notes))
    for _ in range(3):
        store.commit(*(store.submission(Move([cart], 1, 0)) for _ in range(200)))

    assert [row.seq for row in log.rows(store.id)] == list(range(1, 604))
    assert [row.seq for row in log.rows(store.id, 2, 503)] == list(range(3, 504))
    assert store.replayed() == store.live
