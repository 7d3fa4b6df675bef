"""What Linux tells of a running process."""

import re
from contextlib import suppress
from pathlib import Path

_PROCESSES = Path("/proc")
KNOWN = (_PROCESSES / "self/status").exists()


def megabytes(pid: int) -> float:
    return _status(pid, "VmRSS") * 1024 / 1e6


def peak_megabytes(pid: int) -> float:
    return _status(pid, "VmHWM") * 1024 / 1e6


def grandchildren(pid: int) -> list[int]:
    parents = {}
    for folder in _PROCESSES.glob("[0-9]*"):
        with suppress(OSError):  # It has ended meanwhile.
            parents[int(folder.name)] = _status(int(folder.name), "PPid")
    return [child for child, parent in parents.items() if parents.get(parent) == pid]


def _status(pid: int, field: str) -> int:
    return int(re.findall(rb"^%b:\s*(\d+)" % field.encode(), (_PROCESSES / f"{pid}/status").read_bytes(), re.M)[0])
