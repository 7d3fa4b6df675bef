"""The program of one run. Its arguments are the project's id and the start frame; its standard input is the pipe."""

import logging
import os
import resource
import signal
import socket
import sys
import threading
from contextlib import suppress
from queue import SimpleQueue
from typing import NoReturn
from uuid import UUID

import django
import msgspec
from django.conf import settings
from django.db import Error

from editor.model.refusals import Refusal
from editor.runtime import Game, PlayLimits, Stopped
from projects.play import pipe
from projects.play.frames import StartFrame, StoppedFrame, refused
from projects.play.session import Session, Task

logger = logging.getLogger("projects.play")

_NICENESS = 5


def main() -> NoReturn:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the server, which ends its runs.
    line = socket.socket(fileno=0)
    project_id, start = UUID(sys.argv[1]), msgspec.json.decode(sys.argv[2], type=StartFrame)
    tasks: SimpleQueue[Task] = SimpleQueue()
    heads: SimpleQueue[int] = SimpleQueue()
    threading.Thread(target=_listen, args=[line, tasks, heads], daemon=True).start()

    def send(packed: bytes) -> None:
        try:
            line.sendall(packed)
        except OSError:
            os._exit(0)

    limits = settings.LIMITS
    # Made beforehand, since there may be no memory left for it.
    full = StoppedFrame("limit", f"The run needs more memory than the limit of {limits.play_memory_bytes:,} bytes")
    last_words = pipe.packed(pipe.Ended(full))
    try:
        _set_up_django()
        from projects.play.following import Follower  # It imports models, so Django is set up first.

        follower = Follower(project_id, heads, tasks)
        _hold_back()
        state = follower.load()
        rules = PlayLimits(limits.play_steps, limits.play_spawned)
        game = Game(state.document, start.scene, seed=start.seed, limits=rules, size=start.size)
        Session(state, game, start, limits.play_quads, lambda news: send(pipe.packed(news))).play(tasks)
    except MemoryError:
        pass
    except Exception as error:
        last_words = pipe.packed(pipe.Ended(_explained(error)))
    send(last_words)
    os._exit(0)


def _explained(error: Exception) -> StoppedFrame:
    match error:
        case Stopped():
            return StoppedFrame("game", error.message, error.behavior, error.node)
        case Refusal():
            return refused(error)
        case Error():
            return StoppedFrame("failure", "The database is not answering just now; try again shortly")
    logger.error("A run failed", exc_info=error)
    return StoppedFrame("failure", "The run failed through a fault of Diorama's. The server's log has the details.")


def _set_up_django() -> None:
    """With only what it takes to read the log, on a connection that cannot write."""
    settings.INSTALLED_APPS = ["django.contrib.auth", "django.contrib.contenttypes", "projects.teams", "projects.store"]
    options = settings.DATABASES["default"]["OPTIONS"]
    if options.pop("pool", None):
        options["options"] += " -c default_transaction_read_only=on"
    else:
        options["init_command"] = "PRAGMA query_only=ON"
    django.setup()


def _hold_back() -> None:
    os.nice(_NICENESS)
    # The web process keeps the time. This is for a run that outlives it in a loop which never lets Python in.
    caps = {resource.RLIMIT_CPU: 2 * settings.LIMITS.play_seconds + 60, resource.RLIMIT_CORE: 0}
    for which, most in (caps | {resource.RLIMIT_DATA: settings.LIMITS.play_memory_bytes}).items():
        with suppress(ValueError, OverflowError):  # The server itself has less.
            resource.setrlimit(which, (most, most))


def _listen(line: socket.socket, tasks: SimpleQueue[Task], heads: SimpleQueue[int]) -> None:
    """The pipe closes however the server ends, even by SIGKILL, so this process is never left behind."""
    try:
        with suppress(OSError), line.makefile("rb") as stream:
            while length := stream.read(pipe.LENGTH.size):
                order = pipe.orders.decode(stream.read(*pipe.LENGTH.unpack(length)))
                if isinstance(order, pipe.Committed):
                    heads.put(order.seq)
                else:
                    tasks.put(order)
    finally:
        os._exit(0)


if __name__ == "__main__":
    main()
