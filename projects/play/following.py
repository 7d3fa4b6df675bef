"""Reading a project in a run's process: its state once, and then its events as they commit."""

import threading
import time
from queue import SimpleQueue
from uuid import UUID

from django.db import Error, connection

from editor.history.state import State
from projects.play.session import Task
from projects.store import log
from projects.store.snapshots import state_at


class Follower:
    """Events are read on a thread of its own, so that the game goes on while the database is slow or away."""

    def __init__(self, project_id: UUID, heads: SimpleQueue[int], tasks: SimpleQueue[Task]) -> None:
        self._project_id, self._heads, self._tasks = project_id, heads, tasks
        self._loaded: SimpleQueue[int] = SimpleQueue()
        threading.Thread(target=self._follow, daemon=True).start()

    def load(self) -> State:
        """Events after this state become tasks."""
        head = log.head(self._project_id)
        state = state_at(self._project_id, head.seq if head else 0)
        connection.close()
        self._loaded.put(state.seq)
        return state

    def _follow(self) -> None:
        seq = self._loaded.get()
        while True:
            head = max(self._heads.get() for _ in range(self._heads.qsize() or 1))
            try:
                if head > seq:
                    self._tasks.put([logged.event for logged in log.events(self._project_id, seq, head)])
                    seq = head
            except Error:
                connection.close()
                time.sleep(1)
                self._heads.put(head)
            except Exception as error:
                self._tasks.put(error)
