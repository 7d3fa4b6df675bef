"""Formatting the server's log so that it gives no link away, and no input can pass for a line or steer a terminal."""

import logging
import re
from typing import Any

# The id of an invitation or a share link stands in the same place, and is shorter.
_SECRET = re.compile(r"(/(?:join|reset|view|invitations|password-resets|share-links)/|\blink=)[\w-]{40,}")


class OneLineFormatter(logging.Formatter):
    def formatMessage(self, record: logging.LogRecord) -> str:  # noqa: N802
        return _printable(super().formatMessage(record))

    def formatException(self, ei: Any) -> str:  # noqa: N802
        """Indented, since an exception's message may hold input too."""
        return "\n".join(f"  {_printable(line)}" for line in super().formatException(ei).split("\n"))


def _printable(text: str) -> str:
    return "".join(letter if letter.isprintable() else repr(letter)[1:-1] for letter in _SECRET.sub(r"\1...", text))
