"""Telling other web processes, through the channel layer.

It promises nothing. Whatever is lost here, a room finds in the log at its next heartbeat.
"""

import asyncio
import logging
import time
import uuid
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from channels.layers import get_channel_layer

logger = logging.getLogger(__name__)

Message = dict[str, Any]

_BACKLOG = 64
_PATIENCE_SECONDS = 2
_COMPANY_SECONDS = 30


class Relay:
    def __init__(
        self,
        topic: str,
        deliver: Callable[[Message], None],
        backlog: int = _BACKLOG,
        greeting: Callable[[], Message] | None = None,
    ) -> None:
        """`greeting` is published every few seconds, and for each newcomer."""
        self._greeting = greeting
        self._heard_at: dict[str, float] = {}
        self._layer: Any = get_channel_layer()
        self._group = topic
        self._origin = uuid.uuid4().hex
        self._deliver = deliver
        self._outgoing: asyncio.Queue[tuple[str, Message]] = asyncio.Queue(backlog)

    @property
    def has_company(self) -> bool:
        """Whether another has been heard lately. Publishing for nobody would only slow the edits here."""
        return bool(self._heard_at)

    def publish(self, message: Message, topic: str | None = None) -> None:
        """To the others who listen to its own topic, unless another is given."""
        with suppress(asyncio.QueueFull):
            self._outgoing.put_nowait((topic or self._group, message | {"origin": self._origin}))

    async def run(self) -> None:
        await asyncio.gather(self._keep_publishing(), self._keep_listening())

    def _greet(self) -> None:
        if self._greeting is not None:
            self.publish(self._greeting())

    async def _keep_publishing(self) -> None:
        reachable = True
        while True:
            topic, message = await self._outgoing.get()
            try:
                async with asyncio.timeout(_PATIENCE_SECONDS):
                    await self._layer.group_send(topic, message)
                reachable = True
            except Exception as error:
                if reachable:
                    logger.warning("Redis is away, so other processes learn of edits only from the log: %r", error)
                reachable = False

    async def _keep_listening(self) -> None:
        # Subscribing is repeated, since Redis may be down at first and the in-memory layer lets groups expire.
        # `receive` opens the channel by itself, where `new_channel` would leave a queue behind for each failed try.
        channel = f"room.{self._origin}"
        receiving = asyncio.create_task(self._receive(channel))
        try:
            while True:
                try:
                    await asyncio.sleep(0)
                    await self._layer.group_add(self._group, channel)
                    self._greet()
                except Exception as error:
                    logger.debug("Cannot subscribe yet: %r", error)
                lately = time.monotonic() - _COMPANY_SECONDS
                self._heard_at = {origin: at for origin, at in self._heard_at.items() if at > lately}
                await asyncio.sleep(_PATIENCE_SECONDS)
        finally:
            receiving.cancel()
            with suppress(Exception):
                await self._layer.group_discard(self._group, channel)

    async def _receive(self, channel: str) -> None:
        while True:
            try:
                message = await self._layer.receive(channel)
                if message["origin"] != self._origin:
                    if message["origin"] not in self._heard_at:
                        self._greet()
                    self._heard_at[message["origin"]] = time.monotonic()
                    self._deliver(message)
            except Exception as error:
                logger.debug("Cannot listen yet: %r", error)
                await asyncio.sleep(_PATIENCE_SECONDS)
