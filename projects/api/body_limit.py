"""Refusing a request that is too large before it has arrived. Django would spool all of it to disk first."""

from collections.abc import Awaitable, Callable
from typing import Any

import msgspec
from django.conf import settings

from editor.model.refusals import Refusal
from projects.live.intake import too_large_a_command
from projects.live.statuses import Problem, status_of
from projects.store.no_room import is_full_disk, no_room

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]


class BodyLimit:
    def __init__(self, application: Any) -> None:
        self._application = application

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        upload = scope["path"].endswith(("/files", "/imports", "/pushes", "/v1/archives"))
        limit = settings.LIMITS.upload_bytes if upload else settings.LIMITS.command_bytes
        declared = dict(scope["headers"]).get(b"content-length", b"0")
        size = 0

        async def counted() -> Message:
            nonlocal size
            message = await receive()
            size += len(message.get("body", b""))
            return {"type": "http.disconnect"} if size > limit else message

        try:
            if declared.isdigit() and int(declared) > limit:
                size = int(declared)
            else:
                await self._application(scope, counted, send)
        except OSError as error:
            # Django has a handler for all that fails after the body is in its temporary file, but none before.
            if not is_full_disk(error):
                raise
            await _refuse(send, no_room(error))
        if size > limit:
            too_large = Refusal("too_large", f"The upload is past the limit of {limit:,} bytes")
            await _refuse(send, too_large if upload else too_large_a_command())


async def _refuse(send: Send, refusal: Refusal) -> None:
    headers = [(b"content-type", b"application/json")]
    await send({"type": "http.response.start", "status": status_of(refusal), "headers": headers})
    await send({"type": "http.response.body", "body": msgspec.json.encode(Problem(refusal.code, refusal.message))})
