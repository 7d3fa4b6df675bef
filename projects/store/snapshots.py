"""Snapshots, and the state of a project at any moment."""

import logging
from collections.abc import Iterator
from struct import Struct
from uuid import UUID

import msgspec
import zstandard

from editor.history.state import State, Tops
from editor.model.cells import Cells
from editor.model.document import Document
from editor.model.events import Event
from editor.model.packed_cells import PackedCells
from editor.model.records import Id, Record
from projects.store import log
from projects.store.damage import DamagedLog
from projects.store.models import Snapshot

logger = logging.getLogger(__name__)

SNAPSHOT_FORMAT = 2
"""Snapshots of any other format are ignored, and replaced in time. They are never migrated."""

_EVENTS_BETWEEN = 500
_BYTES_BETWEEN = 2**20
_RECORDS_IN_A_PIECE = 500
"""A snapshot is read piece by piece: at once, it would hold the GIL and be in memory twice."""
_LENGTH = Struct("<Q")


class DamagedSnapshot(Exception):
    pass


class _Head(msgspec.Struct):
    format: int
    seq: int
    event_hash: bytes
    """Ties it to one log: a snapshot that was copied from another, or outlived a restore, is not used."""
    stacks: dict[str, Tops]
    pieces: int


class _Piece(msgspec.Struct):
    records: list[Record] = []
    cells: dict[Id, PackedCells] = {}


def state_at(project_id: UUID, seq: int, start: State | None = None) -> State:
    """The fold of the events up to `seq`. An earlier `start` is advanced in place, unless a snapshot is far ahead."""
    state = start or State()
    if seq - state.seq > (_EVENTS_BETWEEN if start else 0):
        state = _latest(project_id, state.seq, seq) or state
    for logged in log.events(project_id, state.seq, seq):
        _advance(state, logged.event)
    return state


def _advance(state: State, event: Event) -> None:
    try:
        state.advance(event)
    except MemoryError:
        raise
    except Exception as error:  # Replay checks nothing, so a forged event can fail in any way.
        raise DamagedLog(event.seq, "does not fit the events before it") from error


def catch_up(project_id: UUID, until: int) -> None:
    """Write each snapshot that is due since the last, so that no moment is far from one, however fast edits came."""
    last = Snapshot.objects.filter(project_id=project_id, format=SNAPSHOT_FORMAT).order_by("-seq")
    seq, unpacked_bytes = last.values_list("seq", "unpacked_bytes").first() or (0, 0)
    if not _is_due(until - seq, log.size_after(project_id, seq, until), unpacked_bytes):
        return
    state, size = state_at(project_id, seq), 0
    for logged in log.events(project_id, seq, until):
        _advance(state, logged.event)
        size += logged.size
        if _is_due(state.seq - seq, size, unpacked_bytes):
            seq, size, unpacked_bytes = state.seq, 0, save(project_id, state)


def _is_due(events: int, size: int, unpacked_bytes: int) -> bool:
    """Once replay would cost about half of what loading does. So all snapshots together stay within the log's size."""
    return (events >= _EVENTS_BETWEEN or size >= _BYTES_BETWEEN) and size >= unpacked_bytes / 2


def save(project_id: UUID, state: State) -> int:
    """Gives its size before compression."""
    event_hash = log.hash_at(project_id, state.seq) or b""
    records, cells = state.document.content()
    pieces = [_Piece(cells={layer: held.packed()}) for layer, held in cells.items()]
    pieces += (_Piece(records[at : at + _RECORDS_IN_A_PIECE]) for at in range(0, len(records), _RECORDS_IN_A_PIECE))
    head = _Head(SNAPSHOT_FORMAT, state.seq, event_hash, state.stacks, len(pieces))
    unpacked = b"".join(_LENGTH.pack(len(part)) + part for part in map(msgspec.msgpack.encode, [head, *pieces]))
    data = zstandard.ZstdCompressor(write_checksum=True).compress(unpacked)
    Snapshot.objects.filter(project_id=project_id).exclude(format=SNAPSHOT_FORMAT).delete()
    facts = {"format": SNAPSHOT_FORMAT, "unpacked_bytes": len(unpacked), "data": data}
    Snapshot.objects.update_or_create(project_id=project_id, seq=state.seq, defaults=facts)
    return len(unpacked)


def stored_seqs(project_id: UUID, after: int = 0, until: int = 2**62, most: int | None = None) -> list[int]:
    """Where there are snapshots, the latest first."""
    found = Snapshot.objects.filter(project_id=project_id, format=SNAPSHOT_FORMAT, seq__gt=after, seq__lte=until)
    return list(found.order_by("-seq").values_list("seq", flat=True)[:most])


def load(project_id: UUID, seq: int) -> State:
    data = Snapshot.objects.filter(project_id=project_id, seq=seq).values_list("data", flat=True).first()
    parts, document = _parts(bytes(data or b"")), Document()
    try:
        head = msgspec.msgpack.decode(next(parts, b""), type=_Head)
        if (head.format, head.seq, head.event_hash) != (SNAPSHOT_FORMAT, seq, log.hash_at(project_id, seq)):
            raise DamagedSnapshot("it was made from other events")
        for part in parts:
            piece = msgspec.msgpack.decode(part, type=_Piece)
            document.cells.update((layer, Cells(packed)) for layer, packed in piece.cells.items())
            for record in piece.records:
                document.put(record)
            head.pieces -= 1
    except (DamagedSnapshot, MemoryError):
        raise
    except Exception as error:  # The checksum comes last, and until then damage can fail in any way.
        raise DamagedSnapshot(f"it cannot be read: {error}") from None
    if head.pieces:
        raise DamagedSnapshot("it has other pieces than it says")
    return State(document, seq, head.stacks)


def _parts(data: bytes) -> Iterator[bytearray]:
    """As a stream, since a damaged header could ask for any amount of memory."""
    unpacker, pending = zstandard.ZstdDecompressor().decompressobj(), bytearray()
    for start in range(0, len(data), 2**16):
        pending += unpacker.decompress(data[start : start + 2**16])
        while len(pending) >= _LENGTH.size and len(pending) >= (end := _LENGTH.size + _LENGTH.unpack_from(pending)[0]):
            yield pending[_LENGTH.size : end]
            del pending[:end]
    if pending or not unpacker.eof:
        raise DamagedSnapshot("it ends before its checksum")


def _latest(project_id: UUID, after: int, until: int) -> State | None:
    while found := stored_seqs(project_id, after, until, 1):
        try:
            return load(project_id, found[0])
        except DamagedSnapshot as error:
            logger.warning("Skipping the snapshot of project %s at event %s: %s", project_id, found[0], error)
            until = found[0] - 1
    return None
