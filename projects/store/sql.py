"""Plain SQL for the hot paths, where model instances would cost several times as much."""

from collections.abc import Sequence
from itertools import chain
from typing import Any

from django.db import connection

_ROWS_AT_ONCE = 1000


def query(sql: str, values: Sequence[Any]) -> list[tuple[Any, ...]]:
    with connection.cursor() as cursor:
        cursor.execute(sql, values)
        found: list[tuple[Any, ...]] = cursor.fetchall()
    return found


def blob(column: str) -> str:
    """SQLite keeps any type in any column, and an edit by hand usually leaves text. That must still be readable."""
    return f"CAST({column} AS {connection.data_types['BinaryField']})"


def marks(count: int) -> str:
    return f"({', '.join(['%s'] * count)})"


def insertion(target: str, added: Sequence[tuple[Any, ...]]) -> tuple[str, list[Any]]:
    rows = ", ".join([marks(len(added[0]))] * len(added))
    return f"INSERT INTO {target} VALUES {rows}", list(chain.from_iterable(added))


def insert_all(target: str, added: Sequence[tuple[Any, ...]], on_conflict: str = "") -> None:
    for start in range(0, len(added), _ROWS_AT_ONCE):
        sql, values = insertion(target, added[start : start + _ROWS_AT_ONCE])
        with connection.cursor() as cursor:
            cursor.execute(f"{sql} {on_conflict}", values)
