"""What is waiting to be sent on one socket."""

import asyncio
from collections import deque
from collections.abc import Callable
from typing import Generic, TypeVar

from editor.model.refusals import Refusal
from projects.monitoring.metrics import SLOW_CLIENTS

Text = TypeVar("Text", bound=str | bytes)


class Outbox(Generic[Text]):
    """Putting never waits, because a send to a client that has stopped reading blocks for good."""

    def __init__(self, most_bytes: int) -> None:
        self.ending: Refusal | None = None
        """Why the socket is to be closed."""
        self.shortcut: Callable[[Text], bool] | None = None
        """Is offered each text that nothing is ahead of, and tells whether it has sent it."""
        self._most_bytes = most_bytes
        self._idle = False
        """The taker has sent all that it took."""
        self._texts: deque[Text] = deque()
        self._size = 0
        self._filled = asyncio.Event()

    def put(self, text: Text) -> None:
        if self.ending is not None:
            return
        if self._idle and self.shortcut is not None and self.shortcut(text):
            return
        if self._size > self._most_bytes:
            self._texts.clear()
            SLOW_CLIENTS.inc()
            self.end(Refusal("rate_limited", "This client fell too far behind; reconnect to catch up"))
            return
        self._idle = False
        self._texts.append(text)
        self._size += len(text)
        self._filled.set()

    def end(self, reason: Refusal) -> None:
        """Close the socket after what is waiting."""
        self.ending = self.ending or reason
        self._filled.set()

    async def take(self) -> Text | None:
        """The next text, or None once the socket is to be closed."""
        while not self._texts:
            if self.ending is not None:
                return None
            self._idle = True
            self._filled.clear()
            await self._filled.wait()
        self._size -= len(self._texts[0])
        return self._texts.popleft()
