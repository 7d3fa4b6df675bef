"""What a process keeps in memory."""

import weakref

from editor.commands import CreateAsset, Move, Place
from projects.store import cache


def test_an_idle_project_is_forgotten_and_comes_back_whole(store, account):
    cart = store.create(Place(store.create(CreateAsset("scene", "Yard"))))
    used, busy = (type(store)(account(name)) for name in ("bob", "eve"))
    for other in (used, busy):
        other.create(CreateAsset("scene", "Cave"))
    states = [weakref.ref(one.live) for one in (store, used, busy)]

    with cache.reading(busy.id, 1):
        for one in (store, busy):
            cache.cached(one.id).used_at -= cache.IDLE_SECONDS + 1
        cache.evict_idle()

    assert [state() is None for state in states] == [True, False, False]
    assert (store.run(Move([cart], 1, 0)).seq, store.live) == (3, store.replayed())


def test_a_copy_of_the_document_is_left_alone_by_later_edits(store):
    scene = store.create(CreateAsset("scene", "Yard"))
    sprite = store.create(CreateAsset("sprite", "Tree"))
    trees = [store.create(Place(scene, sprite)) for _ in range(12)]

    copy = cache.document_at(store.id, store.seq)
    store.create(Place(scene, sprite))

    assert ([tree.id for tree in copy.children(scene)], copy.placements(sprite)) == (trees, set(trees))
    assert (copy.object_count(scene), copy) == (12, store.replayed(14).document)
