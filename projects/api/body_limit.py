"""Refusing a request that is too large before it has arrived. Django would spool all of it to disk first."""

from collections.abc import Awaitable, Callable
from typing import Any

import msgspec
from django.conf import settings

from editor.model.refusals import Refusal
from projects.live.intake import too_large_a_command
from projects.live.statuses import Problem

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

        if declared.isdigit() and int(declared) > limit:
            size = int(declared)
        else:
            await self._application(scope, counted, send)
        if size > limit:
            refusal = (
                Refusal("too_large", f"The upload is past the limit of {limit:,} bytes")
                if upload
                else too_large_a_command()
            )
            await send(
                {"type": "http.response.start", "status": 413, "headers": [(b"content-type", b"application/json")]}
            )
            await send(
                {"type": "http.response.body", "body": msgspec.json.encode(Problem(refusal.code, refusal.message))}
            )
