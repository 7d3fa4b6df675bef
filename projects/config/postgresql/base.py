"""The back end's connection.

The pool's own check sleeps for longer after each dead connection that it finds, and none checks those that threads
keep. After a restart of PostgreSQL, requests would go on failing for many seconds.
"""

import select
import time
from typing import Any

import psycopg
from django.db.backends.postgresql import base
from psycopg_pool import ConnectionPool, PoolTimeout

_PATIENCE_SECONDS = 5
_PATIENCE_WHILE_AWAY = 0.25
"""So that refusals come quickly, and work does not pile up behind threads that wait in vain."""
_JUST_USED_SECONDS = 0.1


class DatabaseWrapper(base.DatabaseWrapper):
    _used_at = 0.0

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        pool: ConnectionPool | None = self.pool
        if pool is None:
            return super().get_new_connection(conn_params)
        for _ in range(pool.max_size):
            try:
                connection = super().get_new_connection(conn_params)
            except PoolTimeout:
                if pool.pop_stats().get("connections_errors"):  # Otherwise all are merely in use.
                    pool.timeout = _PATIENCE_WHILE_AWAY
                raise
            if not _is_dropped(connection):
                pool.timeout = _PATIENCE_SECONDS
                return connection
            connection.close()
            pool.putconn(connection)
        return super().get_new_connection(conn_params)

    def ensure_connection(self) -> None:
        since, self._used_at = self._used_at, time.monotonic()
        idle = self.connection is not None and self.autocommit and self._used_at - since > _JUST_USED_SECONDS
        if idle and not self.in_atomic_block and _is_dropped(self.connection):
            self.connection.close()
            self.close()
        super().ensure_connection()


def _is_dropped(connection: "psycopg.Connection[Any]") -> bool:
    """To an idle connection, a server says nothing but goodbye. So this needs no round trip."""
    if connection.closed:
        return True
    watch = select.poll()
    watch.register(connection.fileno(), select.POLLIN)
    return bool(watch.poll(0))
