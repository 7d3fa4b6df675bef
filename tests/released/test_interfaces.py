"""A program that is written against a release keeps working: routes, frames, functions, flags and settings."""

import copy
import re

import msgspec
import pytest

from editor.commands import AnyCommand
from editor.scene.snap_context import WorkPlane
from tests.harness.manual import PAGES
from tests.released import names, schema_breaks
from tests.released.interfaces import HTTP, NAMES

P = "/api/v1/projects/{project}"
COMMITTED = HTTP.committed()
GONE = object()


@pytest.mark.parametrize("interface", [HTTP, NAMES], ids=["http", "names"])
def test_nothing_that_is_committed_breaks_and_all_that_is_added_is_committed(interface):
    assert interface.breaks() == []
    assert interface.present() == interface.committed(), "Run scripts/freeze"


def test_the_manual_imports_only_what_is_promised():
    pages = "".join(page.read_text("utf-8") for page in PAGES)
    imports = re.findall(r"from ((?:editor|rendering)[\w.]*) import ([\w, ]+)", pages)

    used = {f"{module}.{name}" for module, listed in imports for name in listed.split(", ")}
    assert len(used) > 20
    assert used - NAMES.committed().keys() == set()


def test_a_new_field_with_a_default_would_change_no_commands_digest():
    def structs(shape):
        parts = [getattr(shape, name, None) for name in ("type", "item_type", "value_type")]
        parts += [*getattr(shape, "types", ()), *getattr(shape, "item_types", ()), *getattr(shape, "fields", ())]
        if getattr(shape, "cls", None) not in found:
            found.update([shape.cls] if hasattr(shape, "cls") else [])
            for part in filter(None, parts):
                structs(part)

    found = set()
    structs(msgspec.inspect.type_info(AnyCommand))

    assert WorkPlane in found
    assert [one for one in found if not one.__struct_config__.omit_defaults] == []


def test_a_limit_may_rise_and_not_fall():
    told = [names.breaks({"DIORAMA_MAX_DEPTH": [256]}, {"DIORAMA_MAX_DEPTH": [now]}) for now in (512, 64)]

    assert told == [[], ["DIORAMA_MAX_DEPTH has a lower default"]]


def schema(*path):
    return ("components", "schemas", *path)


def changed(path, value):
    """`value` may be a function of what is there."""
    document = holder = copy.deepcopy(COMMITTED)
    for step in path[:-1]:
        holder = holder[step]
    if value is GONE:
        del holder[path[-1]]
    else:
        holder[path[-1]] = value(holder[path[-1]]) if callable(value) else value
    return document


def parameter(required):
    return lambda others: [*others, {"in": "query", "name": "more", "required": required, "schema": {"type": "string"}}]


def without(name):
    return lambda members: [one for one in members if one != name and not str(one).endswith(f"/{name}'}}")]


@pytest.mark.parametrize(
    ("path", "value", "told"),
    [
        (("paths", f"{P}/events"), GONE, "/events is gone"),
        (("paths", f"{P}/events", "get", "operationId"), "events", "another operationId"),
        (("paths", f"{P}/events", "get", "parameters"), parameter(True), "query:more is now required"),
        (("paths", f"{P}/events", "get", "parameters"), lambda some: some[:-1], "query:limit is gone"),
        (("paths", f"{P}/events", "get", "security"), lambda some: some[1:], "fewer ways of signing in"),
        (("paths", "/api/v1/projects", "post", "responses", "201"), GONE, "no longer answers 201"),
        (schema("ObjectInfo", "properties", "matrix"), GONE, "objects[].matrix is gone"),
        (schema("ObjectInfo", "required"), without("z"), "objects[].z is now optional"),
        (schema("ProjectInfo", "properties", "seq"), {"type": ["integer", "null"]}, "seq can now be null"),
        (schema("ProjectInfo", "properties", "seq"), {"type": "number"}, "seq can now be number"),
        (schema("Move", "required"), lambda some: [*some, "zoom"], "<move>.zoom is now required"),
        (schema("Move", "properties", "dx"), {"type": "integer"}, "<move>.dx can no longer be number"),
        (schema("Move", "properties", "dx", "maximum"), 100, "<move>.dx has a stricter maximum"),
        (schema("Move", "properties", "zoom", "default"), 2, "<move>.zoom has another default"),
        (schema("Restack", "properties", "to", "enum"), without("back"), "<restack>.to has fewer values"),
        (schema("SpriteProps", "properties", "width", "default"), 16, "SpriteProps.width has another default"),
        (schema("ServerFrame", "anyOf"), without("DoneFrame"), "ServerFrame can no longer be done"),
        (schema("PresenceFrame", "properties", "pointer"), GONE, "<presence>.pointer is gone"),
        (schema("SetValue", "properties", "key"), GONE, "changes[]<set>.key is gone"),
    ],
)
def test_a_breaking_change_to_the_schema_is_named(path, value, told):
    found = schema_breaks.breaks(COMMITTED, changed(path, value))

    assert any(told in one for one in found), found


@pytest.mark.parametrize(
    ("path", "value"),
    [
        (("paths", f"{P}/branches"), {"get": {}}),
        (("paths", f"{P}/events", "get", "parameters"), parameter(False)),
        (schema("Move", "properties", "dz"), {"type": "number", "default": 0}),
        (schema("Move", "required"), without("dy")),
        (schema("ObjectInfo", "properties", "depth"), {"type": "integer"}),
        (schema("Restack", "properties", "to", "enum"), lambda some: [*some, "middle"]),
        (schema("ServerFrame", "anyOf"), lambda some: [*some, {"$ref": "#/components/schemas/RowsFrame"}]),
    ],
)
def test_an_addition_to_the_schema_is_no_break(path, value):
    assert schema_breaks.breaks(COMMITTED, changed(path, value)) == []


@pytest.mark.parametrize(
    ("now", "told"),
    [
        (["scene", "zoom=1", "size=None", "*", "seed=0", "fast=False"], []),
        (["scene=None", "zoom=1", "seed=0"], []),
        (None, ["play is gone"]),
        (["level", "zoom=1", "*", "seed=0"], ["play no longer takes scene as it did", "play now needs level"]),
        (["scene", "zoom=2", "*", "seed=0"], ["play no longer takes zoom=1 as it did"]),
        (["scene", "*", "zoom=1", "seed=0"], ["play no longer takes zoom=1 as it did"]),
        (["scene", "zoom=1", "*", "seed"], ["play no longer takes seed=0 as it did"]),
    ],
)
def test_arguments_may_only_be_added_with_defaults(now, told):
    assert names.breaks({"play": ["scene", "zoom=1", "*", "seed=0"]}, {"play": now}) == told
