"""ShareDB's side: a JSON0 document for each object, to all of which each client subscribes."""

import os
import uuid
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any

import msgspec
import psycopg

from peers.editing.node import serving
from projects.cli.benchmarks.edit import Side
from projects.cli.benchmarks.load.dialect import Edit, News
from projects.cli.benchmarks.report import WorkNotDone

_JSON0 = "http://sharejs.org/types/JSONv0"
_MOVE = [{"p": ["x"], "na": 1}, {"p": ["y"], "na": 1}]


class _Message(msgspec.Struct, gc=False):
    a: str
    d: str = ""
    seq: int = 0
    op: msgspec.Raw = msgspec.field(default_factory=msgspec.Raw)
    create: msgspec.Raw = msgspec.field(default_factory=msgspec.Raw)
    error: Any = None


_decoder = msgspec.json.Decoder(_Message)


@contextmanager
def sharedb() -> Iterator[Side]:
    """Its tables are in a schema of their own, in the database that Diorama uses."""
    url, schema = os.environ["DATABASE_URL"], f"sharedb_{uuid.uuid4().hex}"
    with psycopg.connect(url, autocommit=True, options=f"-c search_path={schema}") as database:
        for setting in ("fsync", "synchronous_commit"):
            if database.execute(f"SHOW {setting}").fetchone() != ("on",):
                raise WorkNotDone(f"PostgreSQL's {setting} is not on, so no edit would be durable")
        database.execute(f"CREATE SCHEMA {schema}")
        try:
            with serving("sharedb.js", url, schema) as port:
                yield partial(_ShareDB, port, database)
        finally:
            database.execute(f"DROP SCHEMA {schema} CASCADE")


class _ShareDB:
    def __init__(self, port: int, database: psycopg.Connection[Any], people: int) -> None:
        self._port, self._database, self._people = port, database, people
        self._collection = uuid.uuid4().hex[:8]

    def address(self, person: int) -> tuple[str, dict[str, str]]:
        return f"ws://127.0.0.1:{self._port}/", {}

    def greeting(self, person: int) -> list[str]:
        versions = {str(other): 0 for other in range(self._people)}
        return [_text(a="hs", protocol=1, protocolMinor=2), _text(a="bs", c=self._collection, b=versions)]

    def edit(self, person: int, number: int, acknowledged: int) -> str:
        change = {"op": _MOVE} if number else {"create": {"type": _JSON0, "data": {"x": 0, "y": 0}}}
        return _text(a="op", c=self._collection, d=str(person), v=acknowledged, seq=number + 1, **change)

    def read(self, frame: bytes) -> News:
        said = _decoder.decode(frame)
        if said.error:
            raise WorkNotDone(f"ShareDB refused: {said.error}")
        if said.a != "op":
            return News(welcome=said.a == "bs")
        person = int(said.d)
        # The sender gets no copy of its edit, only an acknowledgement.
        return News([(person, said.seq - 1)], {} if said.op or said.create else {person: 1})

    def check(self, made: Sequence[int], heard: Sequence[Sequence[Edit]]) -> None:
        stored = self._database.execute(
            "SELECT data, count(*) FROM snapshots JOIN ops USING (collection, doc_id) WHERE collection = %s "
            "GROUP BY doc_id, data ORDER BY doc_id::int",
            [self._collection],
        ).fetchall()
        if stored != [({"x": count - 1, "y": count - 1}, count) for count in made]:
            raise WorkNotDone("ShareDB's tables do not hold the edits that it acknowledged")


def _text(**message: Any) -> str:
    return msgspec.json.encode(message).decode()
