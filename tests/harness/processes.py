"""Looking at the processes that a test has started, and ending them."""

import os
import signal
import subprocess
from contextlib import contextmanager, suppress

from tests.harness.waiting import eventually


def _listed(*columns):
    command = ["ps", "-A", "-o", ",".join(f"{column}=" for column in ("stat", *columns))]
    lines = subprocess.run(command, capture_output=True, text=True, check=True).stdout.splitlines()
    return [tuple(map(int, numbers)) for state, *numbers in map(str.split, lines) if state[0] != "Z"]


def parents():
    """Of each live process."""
    return dict(_listed("pid", "ppid"))


def descendants(pid):
    family, known = [pid], parents()
    for member in family:
        family += [child for child, parent in known.items() if parent == member]
    return family[1:]


def resident_bytes(pid):
    return dict(_listed("pid", "rss"))[pid] * 1024


def _signal_family(process, how):
    process.send_signal(signal.SIGSTOP)  # So that it starts no more.
    family = descendants(process.pid)
    for pid in (*family, process.pid):
        with suppress(ProcessLookupError):
            os.kill(pid, how)
    return family


@contextmanager
def frozen(process):
    _signal_family(process, signal.SIGSTOP)
    try:
        yield
    finally:
        _signal_family(process, signal.SIGCONT)


def kill_family(process):
    """As when a machine fails: none of them gets to tidy up."""
    family = _signal_family(process, signal.SIGKILL)
    process.wait()
    eventually(lambda: not parents().keys() & family)
