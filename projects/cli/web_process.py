"""What uvicorn calls in each web process of `diorama serve`, once it has set its own handlers of signals."""

import multiprocessing
import os
import signal
import threading
from typing import Any

from projects.monitoring.draining import watch_signals


def application(stop_within: float) -> Any:
    from projects.config import asgi  # Which the process that only supervises need not load.

    watch_signals(stop_within)
    if (parent := multiprocessing.parent_process()) is not None:
        threading.Thread(target=_stop_after, args=[parent], daemon=True).start()
    return asgi.application


def _stop_after(parent: multiprocessing.process.BaseProcess) -> None:
    """However it ends, even by SIGKILL. Or this process would keep the port from the next server."""
    parent.join()
    os.kill(os.getpid(), signal.SIGTERM)
