"""Bad input is refused with a message that names the cause."""

import math

import msgspec
import pytest

from editor import commands as c
from editor.commands.reading import digest, read_command
from editor.model.refusals import Refusal

NOBODY = "00000000-0000-0000-0000-000000000000"


def nested(depth: int):
    value = []
    for _ in range(depth):
        value = [value]
    return value


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (b"", "not valid JSON"),
        (b"[]", "Expected `object`"),
        (b'{"ids": []}', "`type`"),
        (b'{"type": "explode"}', "explode"),
        (b'{"type": "delete"}', "`ids`"),
        (b'{"type": "delete", "ids": [1]}', "$.ids[0]"),
        (b'{"type": "undo", "force": true}', "force"),
        (b'{"type": "undo", "id": "7"}', "UUID"),
        (b'{"type": "group", "ids": [], "name": "G"}', "length >= 1"),
        (b'{"type": "revert", "seq": 0}', ">= 1"),
        (b'{"type": "move", "ids": [], "dx": NaN, "dy": 0}', "NaN is not a finite number"),
        (b'{"type": "move", "ids": [], "dx": 1e999, "dy": 0}', "out of range"),
        (b'{"type": "move", "ids": [], "dx": 0, "dy": 0, "snap": {"grid_step": 0}}', "grid_step"),
        (b'{"type": "rename", "ids": [], "name": "\xff"}', "not valid JSON"),
        (b'{"type": "rename", "ids": [], "name": "\\ud800"}', "not valid JSON"),
        pytest.param(b'{"type": "set", "ids": [], "props": {"x": ' + b"[" * 10**5, "nested too deeply", id="deep"),
    ],
)
def test_malformed_json(text, cause):
    with pytest.raises(Refusal) as caught:
        read_command(text)
    assert caught.value.code == "malformed"
    assert cause in caught.value.message


def test_the_digest_ignores_spacing_and_key_order_but_not_content():
    one = digest(read_command('{"type":"set","ids":["a"],"props":{"x":1,"y":2}}'))

    assert one == digest(read_command('{ "props": {"y": 2, "x": 1}, "ids": ["a"], "type": "set" }'))
    assert one != digest(read_command('{"type":"set","ids":["a"],"props":{"x":1,"y":3}}'))


@pytest.mark.parametrize(
    ("key", "value", "cause"),
    [
        ("x", math.nan, "finite"),
        ("x", -math.inf, "finite"),
        ("x", "5", "a number"),
        ("x", True, "a number"),
        ("x", None, "a number"),
        ("opacity", 1.01, "at most 1"),
        ("width", -1, "at least 0"),
        ("enabled", 1, "true or false"),
        ("tint", "red", "a colour"),
        ("fill", "tile", "stretch, repeat"),
        ("pivot", [1], "a point"),
        ("frames", NOBODY, "a list"),
        ("texture", "grass.png", "the id of a texture"),
        ("name", "a\x00b", "U+0000"),
        ("source", [], "JSON object"),
        ("source", {"a": [math.nan]}, "finite"),
        ("user.hp", [1], "a string, number or bool"),
        ("user.hp", {"type": "matrix", "value": 1}, "matrix"),
        ("user.hp", {"type": "int", "value": 2**53}, "at most"),
        ("user.hp", {"type": "object", "value": "door"}, "the id of an object"),
    ],
)
def test_a_value_of_the_wrong_type_or_out_of_range(project, key, value, cause):
    message = project.refused(c.Set([project.place()], {key: value}), "invalid_value")
    assert key in message
    assert cause in message


@pytest.mark.parametrize(
    "value",
    [object(), {1: 2, "a": 3}, "\ud800", nested(10**4), 10**5000],
    ids=["object", "mixed keys", "surrogate", "deep", "endless number"],
)
def test_a_script_cannot_send_what_json_cannot_hold(project, value):
    project.refused(c.Set([project.place()], {"source": {"a": value}}), "malformed")


def test_a_list_nested_as_deeply_as_json_allows_is_refused_like_any_other(project):
    crate = project.place()
    for depth in range(800, 1000, 3):
        with pytest.raises(Refusal):
            project.run(c.Set([crate], {"x": nested(depth)}))


@pytest.mark.parametrize("key", ["colour", "text", "place", "copy_of", "content:a:x", f"outline.{NOBODY}", ""])
def test_an_unknown_property(project, key):
    crate = project.place()
    assert repr(key) in project.refused(c.Set([crate], {key: 1}), "unknown_property")
    assert repr(key) in project.refused(c.Reset([crate], [key]), "unknown_property")


def test_an_asset_has_no_position(project):
    project.refused(c.CreateAsset("sprite", "Crate", {"x": 1}), "unknown_property")


@pytest.mark.parametrize(
    "command",
    [
        c.Set([NOBODY], {"x": 1}), c.Reset([NOBODY], ["x"]), c.Move([NOBODY], 1, 1), c.Delete([NOBODY]),
        c.Delete([f"{NOBODY}/{NOBODY}"]), c.Reparent([NOBODY]), c.Place(NOBODY), c.Group([NOBODY], "G"),
        c.Ungroup(NOBODY), c.Duplicate([NOBODY]), c.CreateContainer([NOBODY], "C"), c.SortByY(NOBODY),
        c.CreateFolder("F", NOBODY), c.CutFrames(NOBODY, 1, 1), c.AddCollider(NOBODY), c.Align([NOBODY], "top"),
    ],
)  # fmt: skip
def test_an_unknown_id(project, command):
    assert NOBODY in project.refused(command, "not_found")


@pytest.mark.parametrize("bad", [math.nan, math.inf])
def test_a_gesture_that_is_not_finite(project, bad):
    crate = project.place()
    for command in (
        c.Move([crate], bad, 0),
        c.Move([crate], 1, 0, grabbed=(bad, 0)),
        c.Duplicate([crate], dy=bad),
        c.Paste(project.scene, c.copy(project.document, [crate]), at=(0, bad)),
    ):
        assert "finite" in project.refused(command, "invalid_value")
    snap = {"elements": ["increment"], "plane": {"step": 1, "angle": bad}}
    assert "finite" in project.refused({"type": "move", "ids": [crate], "dx": 1, "dy": 0, "snap": snap}, "malformed")


@pytest.mark.parametrize(
    ("damage", "code"),
    [
        (lambda items, scene: items.reverse(), "malformed"),
        (lambda items, scene: items.append(items[1]), "malformed"),
        (lambda items, scene: items[1].update(parent=items[1]["id"]), "malformed"),
        (lambda items, scene: items[1].update(id="x" * 9999), "malformed"),
        (lambda items, scene: items[0].update(asset=scene), "wrong_kind"),
        (lambda items, scene: items[0]["props"].update(x="far"), "invalid_value"),
        (lambda items, scene: items[0]["props"].update(copy_of=scene), "unknown_property"),
        (lambda items, scene: items[0]["props"].update({"content::x": 1}), "unknown_property"),
        (lambda items, scene: items[0]["props"].update({f"content:{scene}:source": {}}), "unknown_property"),
        (lambda items, scene: items[0]["props"].update(texture=scene), "wrong_kind"),
        (lambda items, scene: items[0]["frame"].update(matrix=[0] * 6), "invalid_value"),
        (lambda items, scene: items[0]["frame"].update(z=math.nan), "invalid_value"),
    ],
)
def test_a_damaged_clipboard(project, damage, code):
    cart = project.place()
    project.place(parent=cart)
    clipboard = msgspec.json.decode(msgspec.json.encode(c.copy(project.document, [cart])))

    damage(clipboard["objects"], project.scene)

    project.refused({"type": "paste", "into": project.scene, "clipboard": clipboard}, code)


@pytest.mark.parametrize("scale", [1e6, 1e-6])
def test_under_a_chain_of_scales_that_leaves_the_floats_events_can_still_be_stored(project, scale):
    parent = None
    for _ in range(60):
        parent = project.place("empty", parent=parent, scale=scale, x=1, rotation=10)
    leaf = project.place(parent=parent)

    assert "scaled too far" in project.refused(c.Reparent([project.place()], parent), "too_large")
    with pytest.raises(Refusal):
        project.run(c.Reparent([leaf], None))
    project.run(c.Delete([leaf]))
    project.run(c.Delete([parent]), "bob")
    assert [skip.id for skip in project.undo().skipped] == [leaf]


@pytest.mark.parametrize("spell", [str.upper, lambda text: text.replace("-", "")], ids=["upper case", "no hyphens"])
def test_an_id_in_another_spelling_is_refused_with_the_right_one(project, spell):
    cart = project.place()

    assert f"as {cart}" in project.refused({"type": "delete", "ids": [spell(cart)]}, "not_found")
