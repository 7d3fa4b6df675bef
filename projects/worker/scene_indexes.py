"""The indexes that a worker keeps of the scenes that it has previewed."""

import threading
import weakref
from typing import NamedTuple
from uuid import UUID

from editor.history.state import State
from editor.model.records import Id
from editor.scene.scene_index import SceneIndex
from projects.store import log

MOST_OBJECTS = 2_000_000
"""In all indexes together, at about 200 bytes each."""
MOST_SCENES = 256
_MOST_EVENTS = 20_000
"""An index that is further behind is made afresh."""


class _Kept(NamedTuple):
    scene: SceneIndex
    state: "weakref.ref[State]"
    """An index goes when its project's state does. A state that was built again may be of another log."""
    seq: int


_kept: dict[tuple[UUID, Id], _Kept] = {}
"""The least recently used comes first."""
_lock = threading.Lock()


def index_of(project_id: UUID, state: State, scene: Id) -> SceneIndex:
    """Of the process's shared state of a project, and good for as long as the caller holds the lock of that."""
    key = (project_id, scene)
    with _lock:
        # It is taken out meanwhile, so that a failure leaves no index that is half up to date.
        kept = _kept.pop(key, None)
    if kept and kept.state() is state and 0 <= state.seq - kept.seq <= _MOST_EVENTS and scene in state.document:
        index, events = kept.scene, log.events(project_id, kept.seq, state.seq)
        index.follow(state.document, (change for logged in events for change in logged.event.changes))
    else:
        index = SceneIndex(state.document, scene)
    with _lock:
        # A state is collected on whichever thread, even inside the lock, so its callback must not wait for that.
        _kept[key] = _Kept(index, weakref.ref(state, lambda _: _kept.pop(key, None)), state.seq)
        held = _kept.copy()
        objects, scenes = sum(len(one.scene) for one in held.values()), len(held)
        for oldest, one in held.items():
            if scenes <= MOST_SCENES and objects <= MOST_OBJECTS:
                break
            _kept.pop(oldest, None)
            objects, scenes = objects - len(one.scene), scenes - 1
    return index
