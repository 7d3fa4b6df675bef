"""Waiting for something that happens in another process."""

import time


def eventually(check, seconds=30):
    """The first true value of `check`. The time is only how long a failure takes."""
    deadline = time.monotonic() + seconds
    while not (value := check()):
        assert time.monotonic() < deadline, f"Gave up on {check.__qualname__} after {seconds} seconds"
        time.sleep(0.03)
    return value
