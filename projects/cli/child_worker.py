"""The job worker that `serve` runs beside itself. As a thread it would slow editing to a crawl."""

import logging
import os
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

logger = logging.getLogger(__name__)

DIORAMA = (sys.executable, "-P", "-m", "manage")
"""This program, without looking in the current folder, which may hold another project's manage.py."""


@contextmanager
def child_worker() -> Iterator[None]:
    """Keep one worker running, and start another if it dies."""
    stopping, environment = threading.Event(), os.environ.copy()

    def keep_running() -> None:
        while not stopping.is_set():
            # In a session of its own, Ctrl+C reaches only the server, which stops the worker after itself.
            command = [*DIORAMA, "worker", "--until-input-ends"]
            with subprocess.Popen(command, stdin=subprocess.PIPE, env=environment, start_new_session=True) as worker:
                while worker.poll() is None and not stopping.wait(0.5):
                    pass
                worker.kill()  # A job can be cut off anywhere, and is then run again.
            if not stopping.wait(1):
                logger.warning("The job worker ended with status %s; starting another", worker.returncode)

    keeper = threading.Thread(target=keep_running)
    keeper.start()
    try:
        yield
    finally:
        stopping.set()
        keeper.join()


def exit_when_input_ends() -> None:
    """In the worker. The pipe closes however the server ends, even by SIGKILL, so no worker is left behind."""

    def wait() -> None:
        os.read(0, 1)
        os._exit(0)

    threading.Thread(target=wait, daemon=True).start()
