"""How a worker, which has no port, shows a health check that it is taking jobs."""

from pathlib import Path
from typing import Any

from celery import bootsteps

_EVERY_SECONDS = 5


def keeping_alive(path: Path) -> type[bootsteps.StartStopStep]:
    """A step of Celery's consumer, which runs only while that is connected to the broker."""

    class KeepAlive(bootsteps.StartStopStep):
        requires = ("celery.worker.consumer.tasks:Tasks",)
        _touching: Any = None

        def start(self, parent: Any) -> None:
            path.touch()
            self._touching = parent.timer.call_repeatedly(_EVERY_SECONDS, path.touch)

        def stop(self, parent: Any) -> None:
            if self._touching is not None:
                self._touching.cancel()
            path.unlink(missing_ok=True)

        shutdown = stop

    return KeepAlive
