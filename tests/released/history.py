"""Editing a project on a server until its log has every kind of record, value, command and change."""

import json
import random
import re
import uuid
from contextlib import suppress
from typing import get_args

import msgspec

from editor import commands as c
from editor.commands.assets import ASSET_KINDS
from editor.model.events import Event, SkipReason, Step
from editor.model.graph_nodes import NODE_TYPES
from editor.model.kinds import KINDS, properties_of
from editor.model.records import RecordType
from editor.model.refusals import Refusal
from editor.model.tiles import Tile
from editor.project import Result
from editor.scene.snap_context import SnapContext, WorkPlane
from tests.editor.checked_project import CheckedProject
from tests.editor.formats.tiled import folder, samples
from tests.editor.seeded.random_commands import EDITS, TYPES, RandomCommands
from tests.harness.images import RED, png, solid_png
from tests.harness.levels import SHEET, ldtk, yard

USER_TYPES = ("string", "int", "float", "bool", "color", "file", "point", "tile", "object", "enum", "list", "class")
MOST_OBJECTS = 500
"""The limit of a scene on that server, so that an undo can run into it."""

_VALUES = {"color": "#123456", "point": [0.25, 0.75], "text": "Größe 城\n😀", "numbers": [1.5], "names": ["a", "b"]}
_VALUES |= {"points": [[0, 0], [4, 0], [0, 4]], "animation": [[0, 100], [1, 50]], "name": "named"}


class ServedProject(CheckedProject):
    """Its commands are carried out by a server, and it replays what that stored. `people` has a client by actor."""

    def __init__(self, people):
        self.people, self.sent = people, []
        super().__init__(seed=1)

    def add_image(self, content, width, height):
        return self.people["me"].upload(solid_png(RED, width, height)).json()["id"]

    def catch_up(self):
        for stored in self.people["me"].events(after=self.state.seq):
            self.state.advance(event := msgspec.convert(stored, Event))
            self._past.add(event)

    def _commit(self, request):
        self.catch_up()
        body = msgspec.to_builtins(request.command)
        answer = self.people[request.author.actor_id].post(body)
        if not answer.is_success:
            raise Refusal(**answer.json())
        self.sent.append((request.author.actor_id, body, answer.json()))
        self.catch_up()
        return Result(**answer.json())


def lacking(events: list[dict]) -> set:
    """What a log could hold, and this one does not."""
    changes = [change for event in events for change in event["changes"]]
    records = [change["record"] for change in changes if "record" in change]
    skips = [skip for event in events for skip in event["skipped"]]
    stored = [(key, value) for record in records for key, value in record["props"].items()]
    stored += [(change["key"], change.get("after")) for change in changes if "key" in change]
    wanted = {*TYPES, "import", "push", "restore", *KINDS, *get_args(RecordType), *get_args(Step), "tie", "frame"}
    wanted |= {f"op {op}" for op in ("add", "remove", "set", "place", "cells")} | {"skipped cells"}
    wanted |= {f"skip {reason}" for reason in get_args(SkipReason)} | {f"value {kind}" for kind in USER_TYPES}
    wanted |= {f"key {prefix}" for prefix in ("content", "outline", "terrain", "source", "user")}
    found = {event[key] for event in events for key in ("type", "step")} | {f"op {one['op']}" for one in changes}
    found |= {record[key] for record in records for key in ("type", "kind")} | {key for one in changes for key in one}
    found |= {f"skip {skip['reason']}" for skip in skips} | {"skipped cells" for skip in skips if skip["cells"]}
    found |= {f"key {re.split('[.:]', key)[0]}" for key, _ in stored}
    return wanted - found - {f"value {value['type']}" for key, value in stored if key.startswith("user.") and value}


def import_levels(client):
    things = folder.objects(
        folder.thing(folder.properties(*samples.EVERY_TYPE), id=1), folder.thing(id=2), *samples.SHAPES
    )
    sheet = f'<image source="sheet.png"/>{samples.TILES}{samples.WANG}'
    tileset = f'<tileset firstgid="1" name="Sheet" tilewidth="4" tileheight="4">{sheet}</tileset>'
    tiled = {"shapes.tmx": folder.tmx(tileset, folder.layer([samples.GIDS]), things).encode()}
    tiled |= {"sheet.png": png(folder.noise(16, 8)), "game.tiled-project": json.dumps(samples.PROJECT).encode()}
    for files in (yard(), tiled, {"world/world.ldtk": ldtk(Cave="#102030"), "world/sheet.png": SHEET}):
        assert client.import_levels(files)["status"] == "done"


def edit_at_random(project):
    """Three people, until every type of command has been accepted."""
    rng = random.Random(1)
    commands = RandomCommands(project, rng)
    for _ in range(2000):
        if not (missing := sorted(set(EDITS) - {event.type for event in project.events})):
            return
        one = rng.choice([commands.edit(missing), commands.edit(missing), commands.edit(), c.Undo(), c.Redo()])
        with suppress(Refusal):
            project.run(one, rng.choice(sorted(project.people)))


def make_every_kind(project):
    """Each with all the values that it takes, none of them the default."""
    project.scene = project.asset("scene", "Everything")
    assets = {kind: project.asset(kind) for kind in ASSET_KINDS}
    project.set(assets["texture"], file=project.add_image(b"", 64, 64))
    project.set(assets["tileset"], texture=assets["texture"])
    for kind in NODE_TYPES:
        project.run(c.CreateNode(assets["behavior"], kind))
    for kind in (name for name, kind in KINDS.items() if kind.placeable):
        project.place(assets.get(kind, kind))
    project.place(into=assets["container"])
    project.run(c.CreateMenuImage(assets["menu"], "Logo"))
    tile = Tile(assets["tileset"], 1, True, True, True, turn=1, shift_x=2, shift_y=-3, alpha=0.5, level=1)
    daubs = [c.Daub([(-40, -1), (0, 0)], (Tile(assets["tileset"], 0), tile)), c.Daub([(1, 0)], value=3)]
    project.run(c.Paint(project.create(c.CreateLayer(assets["tilemap"], "Floor")), daubs))
    for record in {(one.type, one.kind): one for one in list(project.document.records.values())}.values():
        props = {prop.key: _unusual(project, prop) for prop in properties_of(record).values() if not prop.derived}
        props = {key: value for key, value in props.items() if value is not None and key not in ("name", "enabled")}
        if record.type == "settings":
            project.run({"type": f"set_{record.kind}", "props": props})
        elif record.type not in ("edge", "file"):
            project.set(record.id, props)


def set_rare_values(project):
    frame = next(record.id for record in project.document.records.values() if record.type == "frame")
    values = {"user.spot": {"type": "point", "value": [1.5, -2]}, f"outline.{frame}": _VALUES["points"]}
    values["user.icon"] = {"type": "tile", "value": {"tileset": next(project.document.assets("tileset")).id, "tile": 1}}
    collider = project.place("collider", parent=project.place(frame=frame), shape="frame", **values)
    room = project.asset("container", "Room")
    door = project.place(into=room)
    project.set(f"{project.place(room)}/{door}", rotation=45)
    snap = SnapContext(elements={"absolute_grid", "vertex"}, plane=WorkPlane(10, angle=30))
    project.run(c.Move([collider], 21, 7, snap=snap))


def skip_for_every_reason(project):
    def crossed(mine, theirs):
        project.run(mine)
        project.run(theirs, "ben")
        assert project.undo().skipped

    one, other, third = project.row("ABC")
    crossed(c.Set([third], {"x": 1}), c.Delete([third]))
    crossed(c.Delete([third := project.place()]), c.Delete([project.document[third].asset]))
    crossed(c.Place(project.scene, None, new_id=(new := uuid.uuid4())), c.Place(project.scene, None, str(new)))
    project.run(c.Reparent([other], one))
    crossed(c.Reparent([other], None), c.Reparent([one], other))
    outer, inner = project.asset("container", "Outer"), project.asset("container", "Inner")
    crossed(c.Delete([project.place(inner, into=outer)]), c.Place(inner, outer))
    layer = project.create(c.CreateLayer(project.asset("tilemap"), "Crossed"))
    crossed(c.Paint(layer, [c.Daub([(0, 0), (1, 0)], value=1)]), c.Paint(layer, [c.Daub([(1, 0)], value=2)]))
    full, crowd = project.asset("scene", "Full"), project.asset("container", "Crowd")
    project.run(c.Batch([c.Place(crowd, None)] * (MOST_OBJECTS // 2 + 1)))
    crossed(c.Delete([project.place(crowd, into=full)]), c.Place(full, crowd))
    project.run(c.Delete([full, crowd]))


def cross_each_other(project):
    """An undo that skips, one that brings an orphan back, a redo, and a revert of somebody else's edit."""
    cart = project.place(name="Cart", rotation=90)
    wheel = project.place(name="Wheel", parent=cart, x=10)
    moved = project.set(cart, x=5, y=5).seq
    project.set(cart, x=7, actor="ben")
    project.undo()
    project.redo()
    project.run(c.Revert(moved, overwrite=True), "artist")
    project.run(c.Delete([wheel]))
    project.run(c.Delete([cart]), "ben")
    project.undo()
    project.run(c.Set([wheel], {"name": "Wheel"}, id=uuid.uuid4()))
    project.set(wheel, name="Spare wheel")
    return wheel


def _unusual(project, prop):
    if prop.type in ("reference", "references"):
        found = [
            one.id for one in project.document.records.values() if one.kind == prop.target and one.type != "object"
        ]
        return None if not found or prop.target == "button" else found[-1:] if prop.type == "references" else found[-1]
    if prop.type in ("number", "integer"):
        lower = prop.maximum is not None and prop.default + 1 > prop.maximum
        return (prop.default or 0) + (-0.25 if lower else 1)
    return not prop.default if prop.type == "bool" else prop.choices[-1] if prop.choices else _VALUES.get(prop.type)
