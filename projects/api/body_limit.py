"""Refusing a request that is too large before it has arrived. Django would spool all of it to disk first."""

from collections.abc import Awaitable, Callable
from typing import Any

import msgspec
from django.conf import settings
from django.db import Error
from django.http import parse_cookie

from editor.model.refusals import Refusal
from projects.live.intake import too_large_a_command
from projects.live.statuses import Problem, database_away, status_of
from projects.store.no_room import is_full_disk, no_room
from projects.store.threads import in_database
from projects.teams.callers import by_authorization, by_session

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]

_UPLOADS = ("/files", "/imports", "/pushes", "/v1/archives")
_FROM_ANYBODY = 2**20
"""Before more than this is taken, the sender must be known. Or strangers could fill the disk."""


class BodyLimit:
    def __init__(self, application: Any) -> None:
        self._application = application

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        body = _Body(scope, receive)
        try:
            if await body.allows_declared():
                await self._application(scope, body.receive, send)
        except OSError as error:
            # Django has a handler for all that fails after the body is in its temporary file, but none before.
            if not is_full_disk(error):
                raise
            body.refusal = no_room(error)
        if (refusal := body.refusal) is not None:
            headers = [(b"content-type", b"application/json")]
            text = msgspec.json.encode(Problem(refusal.code, refusal.message))
            await send({"type": "http.response.start", "status": status_of(refusal), "headers": headers})
            await send({"type": "http.response.body", "body": text})


class _Body:
    def __init__(self, scope: Message, receive: Receive) -> None:
        self.refusal: Refusal | None = None
        self._headers = {name: value.decode("latin-1") for name, value in scope["headers"]}
        self._is_upload = scope["path"].endswith(_UPLOADS)
        self._receive = receive
        self._size = 0
        self._known = False

    async def allows_declared(self) -> bool:
        declared = self._headers.get(b"content-length", "")
        return await self._allows(int(declared) if declared.isdecimal() else 0)

    async def receive(self) -> Message:
        message = await self._receive()
        self._size += len(message.get("body", b""))
        return message if await self._allows(self._size) else {"type": "http.disconnect"}

    async def _allows(self, size: int) -> bool:
        try:
            if self._is_upload and size > (most := settings.LIMITS.upload_bytes):
                raise Refusal("too_large", f"The upload is past the limit of {most:,} bytes")
            if not self._is_upload and size > settings.LIMITS.command_bytes:
                raise too_large_a_command()
            if size > _FROM_ANYBODY and not self._known:
                await in_database(self._refuse_stranger)
                self._known = True
        except (Refusal, Error) as error:
            self.refusal = error if isinstance(error, Refusal) else database_away()
        return self.refusal is None

    def _refuse_stranger(self) -> None:
        if b"authorization" in self._headers:
            by_authorization(self._headers[b"authorization"])
        else:
            by_session(parse_cookie(self._headers.get(b"cookie", "")).get(settings.SESSION_COOKIE_NAME))
