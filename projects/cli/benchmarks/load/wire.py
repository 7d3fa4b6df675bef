"""A WebSocket client that costs little, since hundreds of them share the cores with the server that they measure.

That of `websockets` spends more on reading a frame than a server does on sending it, which would count against
whichever server sends the most frames. So the library shakes hands and writes frames, and this cuts up what arrives.
"""

import asyncio
from collections.abc import Callable
from typing import cast

from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri

from projects.cli.benchmarks.report import WorkNotDone

_FINAL = 0x80
_TEXT, _BINARY, _PING = (_FINAL | opcode for opcode in (Opcode.TEXT, Opcode.BINARY, Opcode.PING))


class Wire(asyncio.Protocol):
    def __init__(self, received: Callable[[bytes], None], failed: Callable[[Exception], None]) -> None:
        self._received, self._failed = received, failed
        self._rest = b""
        self._upgraded = asyncio.Event()

    async def open(self, url: str, headers: dict[str, str]) -> None:
        address = parse_uri(url)
        request = ClientProtocol(address).connect()
        request.headers.update(headers)
        await asyncio.get_running_loop().create_connection(lambda: self, address.host, address.port)
        self._transport.write(request.serialize())
        await self._upgraded.wait()

    def send(self, message: str | bytes) -> None:
        frame = Frame(Opcode.TEXT, message.encode()) if isinstance(message, str) else Frame(Opcode.BINARY, message)
        self._transport.write(frame.serialize(mask=True))

    def close(self) -> None:
        self._failed = lambda _: None
        self._transport.close()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)

    def connection_lost(self, error: Exception | None) -> None:
        self._failed(WorkNotDone("The server dropped a client"))

    def data_received(self, data: bytes) -> None:
        data = self._rest + data
        try:
            self._rest = self._after_frames(data) if self._upgraded.is_set() else self._after_handshake(data)
        except Exception as error:
            self._failed(error)

    def _after_handshake(self, data: bytes) -> bytes:
        head, ended, rest = data.partition(b"\r\n\r\n")
        if not ended:
            return data
        if not head.startswith(b"HTTP/1.1 101"):
            raise WorkNotDone(f"The server turned a client away: {head.splitlines()[0].decode()}")
        self._upgraded.set()
        return self._after_frames(rest)

    def _after_frames(self, data: bytes) -> bytes:
        at, size = 0, len(data)
        while at + 2 <= size:
            kind, length, start = data[at], data[at + 1], at + 2
            if length > 125:
                start += 2 if length == 126 else 8
                length = int.from_bytes(data[at + 2 : start])
            if start + length > size:
                break
            at = start + length
            if kind in (_TEXT, _BINARY):
                self._received(data[start:at])
            elif kind == _PING:
                self._transport.write(Frame(Opcode.PONG, data[start:at]).serialize(mask=True))
            else:
                raise WorkNotDone(f"The server closed a socket, or split a frame: {data[start:at][:200]!r}")
        return data[at:]
