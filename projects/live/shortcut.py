"""A short way from a room to its sockets: a broadcast is framed once, and wakes no task for each client."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame, Opcode
from websockets.protocol import State

_EXTENSION = "diorama.send_at_once"

Shortcut = Callable[[str], bool]
"""Sends a text if that needs no waiting, and tells whether it did."""


def shortcut_of(scope: Any) -> Shortcut | None:
    """None under another ASGI server, where every text takes the usual way."""
    found: Shortcut | None = scope.get("extensions", {}).get(_EXTENSION, {}).get("send")
    return found


class SocketWithShortcut(WebSocketsSansIOProtocol):
    """Uvicorn's own protocol, with an ASGI extension."""

    async def run_asgi(self) -> None:
        self.scope["extensions"][_EXTENSION] = {"send": self._send_at_once}
        await super().run_asgi()

    def _send_at_once(self, text: str) -> bool:
        if self.conn.state is not State.OPEN or not self.writable.is_set() or self.transport.is_closing():
            return False
        self.transport.write(_framed(text))
        return True


@lru_cache(maxsize=1)
def _framed(text: str) -> bytes:
    return Frame(Opcode.TEXT, text.encode()).serialize(mask=False)
