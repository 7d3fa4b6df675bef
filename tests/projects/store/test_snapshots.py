"""Snapshots are a cache: they make reading quicker, and change no answer."""

import pytest

from editor.commands import CreateAsset, Move, Place, Set, Undo
from projects.store import cache, log, snapshots
from projects.store.models import Snapshot
from tests.harness.clients import ProjectClient
from tests.harness.waiting import eventually


@pytest.fixture
def history(store):
    """Twelve events with snapshots at 4 and 8. Gives the state after each, from plain replay."""
    cart = store.create(Place(store.create(CreateAsset("scene", "Yard"))))
    for number in range(10):
        store.run(Undo() if number % 3 == 2 else Set([cart], {"x": number + 0.5, "user.tag": f"é{number}"}))
    states = [store.replayed(seq) for seq in range(13)]
    for seq in (4, 8):
        snapshots.save(store.id, states[seq])
    return states


@pytest.fixture
def replayed_after(monkeypatch):
    """Records from where the log is read."""
    starts, events = [], log.events
    monkeypatch.setattr(
        log, "events", lambda project, after, until: starts.append(after) or events(project, after, until)
    )
    return starts


def test_any_moment_is_read_from_the_nearest_snapshot_before_it(store, history, replayed_after):
    assert [store.replayed(seq) for seq in range(13)] == history
    assert replayed_after == [0] * 4 + [4] * 4 + [8] * 5


@pytest.mark.parametrize("damage", ["emptied", "cut short", "a flipped bit", "of another moment", "of another format"])
def test_a_damaged_snapshot_is_skipped(store, history, replayed_after, damage):
    rows = Snapshot.objects.filter(project_id=store.id)
    data = bytes(rows.get(seq=8).data)
    changes = {
        "emptied": {"data": b""},
        "cut short": {"data": data[:-2]},
        "a flipped bit": {"data": data[:-30] + bytes([data[-30] ^ 1]) + data[-29:]},
        "of another moment": {"data": rows.get(seq=4).data},
        "of another format": {"format": 99},
    }
    rows.filter(seq=8).update(**changes[damage])

    assert store.replayed(10) == history[10]
    assert replayed_after == [4]


def test_reading_the_past_leaves_the_cached_present_alone(store, history):
    with cache.reading(store.id, 5) as past:
        assert past == history[5]
    with cache.reading(store.id, 5, or_later=True) as present:
        assert present == history[12]


def test_snapshots_stand_every_500_events_however_late_the_worker_comes(store):
    cart = store.create(Place(store.create(CreateAsset("scene", "Yard"))))
    stored = []
    for count in (250, 1300, 10):
        store.commit(*(store.submission(Move([cart], 1, 0)) for _ in range(count)))
        snapshots.catch_up(store.id, store.seq)
        stored.append(snapshots.stored_seqs(store.id))

    assert stored == [[], [1500, 1000, 500], [1500, 1000, 500]]
    assert snapshots.load(store.id, 1000).document[cart].props["x"] == 998


def test_the_cache_follows_a_database_that_was_restored_from_a_backup(store, history, behind_its_back):
    earlier = log.hash_at(store.id, 6)
    with behind_its_back() as cursor:
        cursor.execute("DELETE FROM store_event WHERE project_id = %s AND seq > 6", [store.id.hex])
        cursor.execute("UPDATE teams_project SET seq = 6, head_hash = %s WHERE id = %s", [earlier, store.id.hex])

    for name in "abc":
        store.run(CreateAsset("scene", name))

    assert store.seq == 9
    assert store.live == store.replayed()
    assert [scene.name for scene in store.live.document.assets()] == ["Yard", "a", "b", "c"]


def test_opening_a_project_replaces_the_snapshots_of_an_earlier_format(store, person):
    cart = store.create(Place(store.create(CreateAsset("scene", "Yard"))))
    for _ in range(2):
        store.commit(*(store.submission(Move([cart], 1, 0)) for _ in range(250)))
    Snapshot.objects.create(project_id=store.id, seq=500, format=1, unpacked_bytes=9, data=b"of an old layout")
    owner = person("alice", user=store.token.user)

    with ProjectClient(owner, str(store.id)).socket(after=502):
        eventually(lambda: snapshots.stored_seqs(store.id) == [500])

    assert snapshots.load(store.id, 500).document[cart].props["x"] == 498
