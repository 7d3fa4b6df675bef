"""Database work for async code, on threads of its own.

Channels and Django would put it on one shared thread, where every project waits for the slowest.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import ParamSpec, TypeVar

from django.db import Error, OperationalError, connection

Arguments = ParamSpec("Arguments")
Value = TypeVar("Value")

_usual = ThreadPoolExecutor(8, thread_name_prefix="database")
_careful = ThreadPoolExecutor(3, thread_name_prefix="retrying")
_probing = ThreadPoolExecutor(2, thread_name_prefix="probing")
_PROBE_SECONDS = 5


async def in_database(work: Callable[Arguments, Value], *args: Arguments.args, **kwargs: Arguments.kwargs) -> Value:
    return await _on(_usual, partial(work, *args, **kwargs))


async def with_care(work: Callable[Arguments, Value], *args: Arguments.args, **kwargs: Arguments.kwargs) -> Value:
    """For what has failed once and may wait long again. Any number of locked projects leave the usual threads free."""
    return await _on(_careful, partial(work, *args, **kwargs))


async def probing(work: Callable[[], Value]) -> Value:
    """For a question about health, which must be answered even while the database is frozen."""
    try:
        return await asyncio.wait_for(_on(_probing, work), _PROBE_SECONDS)
    except TimeoutError:
        raise OperationalError(f"It gave no answer within {_PROBE_SECONDS} seconds") from None


async def _on(threads: ThreadPoolExecutor, work: Callable[[], Value]) -> Value:
    def run() -> Value:
        try:
            return work()
        except Error:
            # A thread keeps its connection, and a broken one stays broken until it is closed on that thread.
            connection.close()
            raise

    return await asyncio.get_running_loop().run_in_executor(threads, run)
