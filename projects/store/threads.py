"""Database work for async code, on threads of its own.

Channels and Django would put it on one shared thread, where every project waits for the slowest.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import ParamSpec, TypeVar

from django.db import Error, connection

Arguments = ParamSpec("Arguments")
Value = TypeVar("Value")

_pool = ThreadPoolExecutor(8, thread_name_prefix="database")


async def in_database(work: Callable[Arguments, Value], *args: Arguments.args, **kwargs: Arguments.kwargs) -> Value:
    def run() -> Value:
        try:
            return work(*args, **kwargs)
        except Error:
            # A thread keeps its connection, and a broken one stays broken until it is closed on that thread.
            connection.close()
            raise

    return await asyncio.get_running_loop().run_in_executor(_pool, run)
