"""Formatting the server's log so that it gives no link away, and no input can pass for a line or steer a terminal."""

import json
import logging
import re
from datetime import UTC, datetime
from typing import Any

# The id of an invitation or a share link stands in the same place, and is shorter.
_SECRET = re.compile(r"(/(?:join|reset|view|invitations|password-resets|share-links)/|\blink=)[\w-]{40,}")


class NotUnavailable(logging.Filter):
    """Django logs each 503 as an error. Its cause has a line already, and a probe would add one every few seconds."""

    def filter(self, record: logging.LogRecord) -> bool:
        return getattr(record, "status_code", None) != 503


class Seldom(logging.Filter):
    """One line a minute of a logger that repeats itself, as the pool does twice a second while PostgreSQL is away."""

    _passed_at = 0.0

    def filter(self, record: logging.LogRecord) -> bool:
        if record.levelno != logging.WARNING:
            return True
        if record.created - self._passed_at < 60:
            return False
        self._passed_at = record.created
        return True


class OneLineFormatter(logging.Formatter):
    def formatMessage(self, record: logging.LogRecord) -> str:  # noqa: N802
        return _printable(super().formatMessage(record))

    def formatException(self, ei: Any) -> str:  # noqa: N802
        """Indented, since an exception's message may hold input too."""
        return "\n".join(f"  {_printable(line)}" for line in super().formatException(ei).split("\n"))


class JsonFormatter(logging.Formatter):
    """One object on each line, in ASCII. A record's `facts` become fields of their own."""

    def format(self, record: logging.LogRecord) -> str:
        entry = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname,
            "logger": record.name,
            "process": record.process,
            "message": record.getMessage(),
            **getattr(record, "facts", {}),
        }
        if record.exc_info:
            entry["exception"] = self.formatException(record.exc_info)
        return _without_secrets(json.dumps(entry, default=str))


def _printable(text: str) -> str:
    return "".join(letter if letter.isprintable() else repr(letter)[1:-1] for letter in _without_secrets(text))


def _without_secrets(text: str) -> str:
    return _SECRET.sub(r"\1...", text)
