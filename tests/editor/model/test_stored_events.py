"""The stored bytes of an event, and its hash, never change: logs written years ago must still verify."""

import pytest

from editor.model.changes import AddRecord, Frame, RemoveRecord, SetCells, SetPlace, SetValue
from editor.model.events import NO_HASH, Event, Skip, UnknownFormat, chain_hash, decode_event, encode_event
from editor.model.packed_cells import PackedCells
from editor.model.records import Place, Record
from editor.model.tiles import Cell, Tile

CART = Record(id="cart", type="object", kind="sprite", asset="art", place=Place("V00001", "level", group="props"),
              props={"name": "Café cart", "x": 1.5}, stamp=2, stamps={"x": 3})  # fmt: skip
WHEEL = Record(id="wheel", type="object", kind="empty", place=Place("V00011", "level", "axle"), props={}, stamp=4)
EVENT = Event(
    format=1, seq=7, command_id="command", type="undo", digest="digest", actor_id="actor", stack="stack",
    time="2026-01-02T03:04:05.678Z", label="Undo: Tidy up", step="undo", compensates=5, undo_under=4, redo_under=None,
    created=[], owners=["level"],
    skipped=[Skip(id="door", keys=["x"], reason="changed", cause="changed x of Door", seq=6, actor_id="other")],
    changes=[
        AddRecord(CART),
        RemoveRecord(WHEEL, Frame((0.0, 1.0, -1.0, 0.0, 10.0, 20.0), 2.0)),
        SetValue("sign", "texture", 5, 1, after=None, tie=1),
        SetPlace("sign", 5, 1, Place("V00021", "level", "axle"), Place("V00031", "level"), tie=1),
        SetCells("floor", PackedCells([Cell(value=2)], [-1, 3, 2], [2, 0], [2, 5]),
                 PackedCells([Cell(), Cell((Tile("art", 9, flip_x=True),))], [-1, 3, 2], [1, 0, 1, 1], [1, 0, 1, 2])),
    ],
)  # fmt: skip
STORED = (
    '{"format":1,"seq":7,"command_id":"command","type":"undo","digest":"digest","actor_id":"actor","stack":"stack",'
    '"time":"2026-01-02T03:04:05.678Z","label":"Undo: Tidy up","step":"undo","compensates":5,"undo_under":4,'
    '"redo_under":null,"created":[],"owners":["level"],'
    '"skipped":[{"id":"door","keys":["x"],"reason":"changed","cause":"changed x of Door","seq":6,"actor_id":"other",'
    '"cells":0,"of_cells":0}],'
    '"changes":[{"op":"add","record":{"id":"cart","type":"object","kind":"sprite","asset":"art",'
    '"place":{"order":"V00001","owner":"level","group":"props"},"props":{"name":"Café cart","x":1.5},"stamp":2,'
    '"stamps":{"x":3}}},'
    '{"op":"remove","record":{"id":"wheel","type":"object","kind":"empty",'
    '"place":{"order":"V00011","owner":"level","parent":"axle"},"props":{},"stamp":4},'
    '"frame":{"matrix":[0.0,1.0,-1.0,0.0,10.0,20.0],"z":2.0}},'
    '{"op":"set","id":"sign","key":"texture","stamp_before":5,"stamp_after":1,"after":null,"tie":1},'
    '{"op":"place","id":"sign","stamp_before":5,"stamp_after":1,'
    '"before":{"order":"V00021","owner":"level","parent":"axle"},"after":{"order":"V00031","owner":"level"},"tie":1},'
    '{"op":"cells","id":"floor","before":{"palette":[{"value":2}],"at":[-1,3,2],"cells":[2,0],"stamps":[2,5]},'
    '"after":{"palette":[{},{"tiles":[{"tileset":"art","tile":9,"flip_x":true}]}],"at":[-1,3,2],"cells":[1,0,1,1],'
    '"stamps":[1,0,1,2]}}]}'
).encode()


def test_an_event_is_stored_as_these_bytes():
    assert encode_event(EVENT) == STORED


def test_these_bytes_read_as_that_event_with_unset_and_null_kept_apart():
    assert decode_event(STORED) == EVENT


def test_the_hash_is_that_of_the_previous_hash_followed_by_the_bytes():
    assert chain_hash(NO_HASH, STORED).hex() == "c2dbc72fc9622b28af0e3df68969c5cd7dffd5c7b19cbe94b72d013ec6885859"


def test_an_event_from_a_newer_format_is_not_guessed_at():
    with pytest.raises(UnknownFormat, match="format 2"):
        decode_event(STORED.replace(b'"format":1', b'"format":2'))


def test_a_large_event_is_read_in_pieces_as_the_same_event(monkeypatch):
    monkeypatch.setattr("editor.model.events._LARGE", 10)
    stored = encode_event(EVENT)

    assert decode_event(stored) == EVENT
    with pytest.raises(ValueError, match="op"):
        decode_event(stored.replace(b'"op":"add"', b'"op":"odd"'))
