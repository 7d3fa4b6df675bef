"""The checks that a command passes before it queues, the same over HTTP and the socket."""

import json
import time

from django.conf import settings
from msgspec import Raw

from editor.commands.decide import Request
from editor.commands.reading import digest, read_command
from editor.model.refusals import Refusal
from projects.store.commit import Submission
from projects.teams.access import Access

_allowances: dict[int, tuple[float, float]] = {}
"""By user, how many commands they could still send, and when. Each web process counts for itself."""


def admit(access: Access, text: bytes | Raw) -> Submission:
    """The role is checked when the command's turn comes, since it may change until then."""
    _spend(access.caller.user_id)
    if len(text) > settings.LIMITS.command_bytes:
        raise too_large_a_command()
    command = read_command(text)
    if command.id is None:
        raise Refusal("malformed", "The command has no id. Give each one a new UUID, which makes it safe to resend.")
    return Submission(command.id, Request(command, digest(command), access.caller.author), access)


def sent_command_id(frame: bytes) -> str | None:
    """The id in a frame that was refused. Python's own parser takes the NaN that may have been the reason."""
    try:
        command_id = json.loads(frame)["command"]["id"]
    except (ValueError, TypeError, KeyError, RecursionError):
        return None
    return command_id if isinstance(command_id, str) and command_id.isprintable() and len(command_id) < 256 else None


def too_large_a_command() -> Refusal:
    return Refusal("too_large", f"The request is past the limit of {settings.LIMITS.command_bytes:,} bytes")


def _spend(user_id: int) -> None:
    rate, now = settings.LIMITS.commands_per_second, time.monotonic()
    left, since = _allowances.get(user_id, (rate, now))
    left = min(rate, left + (now - since) * rate)
    if left < 1:
        raise Refusal("rate_limited", f"That is past the limit of {rate:,} commands a second; send it again shortly")
    _allowances[user_id] = (left - 1, now)
