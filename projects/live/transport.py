"""Uvicorn's WebSocket protocol, with what ASGI lacks: a quick way to broadcast, and a say in how a socket ends."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from django.conf import settings
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame, Opcode
from websockets.protocol import State

_EXTENSION = "diorama.controls"
_GOODBYE_SECONDS = 1


@dataclass
class Controls:
    send_at_once: Callable[[str], bool]
    """Sends a text if that needs no waiting, and tells whether it did. A broadcast is framed only once."""
    on_shutdown: Callable[[], None] | None = None
    """Whoever sets it closes the socket, which uvicorn would do at once."""


def controls_of(scope: Any) -> Controls:
    """Under another ASGI server, every text takes the usual way."""
    found: Controls | None = scope.get("extensions", {}).get(_EXTENSION, {}).get("controls")
    return found or Controls(lambda text: False)


class ControlledSocket(WebSocketsSansIOProtocol):
    _controls: Controls | None = None
    _giving_up: asyncio.TimerHandle | None = None

    async def run_asgi(self) -> None:
        self._controls = Controls(self._send_at_once)
        self.scope["extensions"][_EXTENSION] = {"controls": self._controls}
        await super().run_asgi()

    def shutdown(self) -> None:
        if not self.writable.is_set():
            self._give_up_in(_GOODBYE_SECONDS)
        if self._controls is None or self._controls.on_shutdown is None or self.close_sent:
            super().shutdown()
        else:
            self.close_timeout = _GOODBYE_SECONDS
            self._controls.on_shutdown()

    def pause_writing(self) -> None:
        """Closing waits until all is sent, so the socket of a client that never reads again would stay for good."""
        super().pause_writing()
        self._give_up_in(settings.LIMITS.unread_seconds)

    def resume_writing(self) -> None:
        super().resume_writing()
        self._give_up_in(None)

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._give_up_in(None)

    def _give_up_in(self, seconds: float | None) -> None:
        if self._giving_up is not None:
            self._giving_up.cancel()
        self._giving_up = None if seconds is None else self.loop.call_later(seconds, self.transport.abort)

    def _send_at_once(self, text: str) -> bool:
        if self.conn.state is not State.OPEN or not self.writable.is_set() or self.transport.is_closing():
            return False
        self.transport.write(_framed(text))
        return True


@lru_cache(maxsize=1)
def _framed(text: str) -> bytes:
    return Frame(Opcode.TEXT, text.encode()).serialize(mask=False)
