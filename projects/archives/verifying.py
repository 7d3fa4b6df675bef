"""Verifying all that a project keeps of its past."""

from collections.abc import Callable
from uuid import UUID

from msgspec import Struct

from editor.formats.archive.kept_hashes import not_in_chain
from projects.history import index
from projects.store.files import damaged_files
from projects.store.verify import verify
from projects.teams import access_log

_LOG_DONE = 0.6
"""The progress once the log has been replayed."""


class ChainHead(Struct):
    seq: int
    head_hash: str


class Verification(Struct):
    sound: bool
    seq: int
    """The last event that is sound."""
    head_hash: str
    """That event's."""
    first_bad_event: int | None
    problems: list[str]
    kept_seq: int | None
    """The event that has the hash which was given."""
    access_log: ChainHead | None
    """Up to where that chain is sound. It is checked only for owners."""


def verify_project(
    project_id: UUID, kept: bytes | None, *, access: bool, progress: Callable[[float], None] = lambda share: None
) -> Verification:
    """`kept` is a head hash from some earlier time. An index that is found wrong is discarded, and so built again."""
    verdict = verify(project_id, kept, lambda share: progress(share * _LOG_DONE))
    problems = [*verdict.problems, *damaged_files(project_id)]
    if kept is not None and verdict.kept_seq is None:
        problems.append(not_in_chain(kept))
    if (wrong := index.first_wrong(project_id, verdict.seq)) is not None:
        index.discard(project_id)
        problems.append(f"the history's index was wrong about event {wrong}; it is being built again from the log")
    chain = access_log.verify(project_id) if access else None
    problems += chain.problems if chain else []
    head = None if chain is None else ChainHead(chain.seq, chain.head_hash)
    return Verification(not problems, verdict.seq, verdict.head_hash, verdict.bad_seq, problems, verdict.kept_seq, head)
