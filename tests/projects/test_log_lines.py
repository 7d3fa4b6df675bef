"""Nobody's input can forge a line of the server's log, and no link can be read from it."""

import logging
import sys

import pytest

from projects.monitoring.log_lines import OneLineFormatter
from projects.teams.link_secrets import new_secret


def test_line_breaks_and_terminal_codes_are_written_out():
    hostile = "a\n2030-01-01 ERROR forged\r\0\x1b[2J\u2028"
    try:
        raise ValueError(hostile)
    except ValueError:
        record = logging.LogRecord("projects", logging.ERROR, "", 0, "Bad name: %s", (hostile,), sys.exc_info())
    [console] = [handler for handler in logging.getLogger().handlers if handler.name == "console"]

    first, *others = console.format(record).splitlines()

    assert first.endswith(r"Bad name: a\n2030-01-01 ERROR forged\r\x00\x1b[2J\u2028")
    assert others
    assert all(line.startswith("  ") and line.isprintable() for line in others)


@pytest.mark.parametrize("start", ["/api/v1/password-resets/", "/api/v1/invitations/", "/view/", "/ws/v1/p?link="])
def test_the_secret_of_a_link_is_left_out(start):
    record = logging.makeLogRecord({"msg": "Forbidden: %s", "args": (start + new_secret()[0],)})

    assert OneLineFormatter().format(record) == f"Forbidden: {start}..."
