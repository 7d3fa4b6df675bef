"""What all sockets of a project share: signing in, and being shut out when access is lost."""

import time
from contextlib import suppress
from typing import Any

import msgspec
from channels.exceptions import StopConsumer
from channels.generic.websocket import AsyncWebsocketConsumer
from django.db import Error

from editor.model.refusals import Refusal
from projects.live.handshake import Admission, admission
from projects.live.statuses import Problem, database_away, status_of
from projects.monitoring.metrics import SOCKETS
from projects.store.threads import in_database
from projects.teams.access import renewed

_RECHECK_SECONDS = 600
"""A sign-in also ends by growing old, which raises no epoch."""


class AdmittedConsumer(AsyncWebsocketConsumer):
    """It has no channel layer: the room holds the one subscription for all its sockets."""

    takes_guests = True

    def __init__(self) -> None:
        super().__init__()
        self._open = False
        self._checked_at = time.monotonic()

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        # Channels' own loop makes a task for every frame, to wait for the channel layer beside it.
        self.scope, self.base_send = scope, send
        try:
            with suppress(StopConsumer):
                while True:
                    await self.dispatch(await receive())
        finally:
            if self._open:
                SOCKETS.dec()
                self._closed()

    async def dispatch(self, message: dict[str, Any]) -> None:
        # Channels would hop to its one database thread for every frame.
        if message["type"] != "websocket.receive":
            await super().dispatch(message)
        elif self._open:
            await self._received(message.get("bytes") or (message.get("text") or "").encode())

    async def connect(self) -> None:
        try:
            admitted = await in_database(admission, self.scope)
            if not self.takes_guests:
                admitted.access.caller.refuse_guest()
        except (Refusal, Error) as error:
            await self._turn_away(error if isinstance(error, Refusal) else database_away())
            return
        await self.accept()
        self._access = admitted.access
        self._opened(admitted)
        self._open = True
        SOCKETS.inc()

    @property
    def actor_id(self) -> str:
        return self._access.caller.author.actor_id

    def needs_check(self, epoch: int | None) -> bool:
        return epoch != self._access.project.access_epoch or time.monotonic() - self._checked_at > _RECHECK_SECONDS

    async def check_access(self) -> None:
        try:
            self._access = await in_database(renewed, self._access)
        except Refusal as refusal:
            self._shut_out(refusal)
            return
        self._checked_at = time.monotonic()

    async def _turn_away(self, refusal: Refusal) -> None:
        body = msgspec.json.encode(Problem(refusal.code, refusal.message))
        send: Any = self.base_send  # Channels' types leave out this ASGI extension.
        headers = [(b"content-type", b"application/json")]
        await send({"type": "websocket.http.response.start", "status": status_of(refusal), "headers": headers})
        await send({"type": "websocket.http.response.body", "body": body})

    def _opened(self, admitted: Admission) -> None:
        raise NotImplementedError

    async def _received(self, text: bytes) -> None:
        raise NotImplementedError

    def _shut_out(self, refusal: Refusal) -> None:
        raise NotImplementedError

    def _closed(self) -> None:
        raise NotImplementedError
