"""Commands, events and scenes over HTTP."""

import uuid

import pytest

from tests.harness.clients import command
from tests.harness.images import RED, solid_png


def test_a_new_project_is_empty(person):
    alice = person("alice")

    response = alice.post("/projects", json={"name": "Château"})

    project_id = response.json()["id"]
    assert (response.status_code, response.json()) == (201, {"id": project_id, "name": "Château", "seq": 0})
    assert alice.json("GET", f"/projects/{project_id}") == response.json()
    assert alice.json("GET", f"/projects/{project_id}/events") == {"events": []}


def test_a_scene_lists_its_objects_in_tree_order_and_what_is_drawn(project, scene):
    crate = project.sprite(solid_png(RED, 24, 10))
    cart = project.place(scene, None, x=100, rotation=90, z=2)
    ground = project.place(scene, crate)
    load = project.place(scene, crate, cart, x=50, tint="#f00")

    answer = project.scene(scene)

    assert [item["id"] for item in answer["objects"]] == [cart, load, ground]
    assert (answer["seq"], answer["draw_order"]) == (6, [ground, load])
    listed = answer["objects"][1]
    assert (
        listed.pop("props").items() >= {"x": 50, "y": 0, "z": 0, "width": 24, "height": 10, "tint": "#ff0000"}.items()
    )
    assert listed == {
        "id": load,
        "name": "Crate",
        "kind": "sprite",
        "asset": crate,
        "parent": cart,
        "group": None,
        "overrides": {"tint": "#ff0000"},
        "matrix": [0, 1, -1, 0, 100, 50],
        "z": 2,
    }


def test_a_scene_that_is_sent_in_many_parts_is_whole(project, scene):
    placed = project.run("batch", commands=[{"type": "place", "into": scene, "asset": None}] * 1001)["created"]

    assert list(project.objects(scene)) == placed


def test_a_scene_can_be_read_at_any_past_moment(project, scene):
    cart = project.place(scene, x=1)
    project.run("move", ids=[cart], dx=10, dy=0)
    project.run("delete", ids=[scene])

    assert [[item["props"]["x"] for item in project.objects(scene, at=at).values()] for at in (1, 2, 3)] == [
        [],
        [1],
        [11],
    ]
    for params in ({"at": 0}, {"at": 4}, {"at": 5}, {}):
        assert project.client.get(f"{project.path}/scenes/{scene}", params=params).status_code == 404


def test_events_say_who_did_what_and_what_an_undo_compensates(project, scene):
    body = command("place", into=scene, asset=None, props={"name": "Cart"})
    project.post(body)
    project.run("undo")

    placed, undone = project.events(after=1)

    assert (placed["seq"], placed["command_id"], placed["type"], placed["label"]) == (
        2,
        body["id"],
        "place",
        "Place Cart",
    )
    assert (placed["actor"], placed["compensates"], len(placed["hash"])) == (project.client.username, None, 64)
    assert (undone["type"], undone["compensates"], undone["label"]) == ("undo", 2, "Undo: Place Cart")
    assert [change["op"] for event in (placed, undone) for change in event["changes"]] == ["add", "remove"]
    assert [event["seq"] for event in project.events(after=0, limit=2)] == [1, 2]


def test_a_command_that_changes_nothing_writes_no_event(project, scene):
    assert project.run("set", ids=[scene], props={"name": "Yard"}) == {"seq": None, "created": [], "skipped": []}
    assert project.seq == 1


def test_a_repeat_is_the_same_command_however_it_is_spelled(project, scene):
    body = command("place", into=scene, asset=None, props={"x": 1, "y": 2})
    first = project.post(body)

    again = project.post({"parent": None, **dict(reversed(body.items())), "props": {"y": 2, "x": 1}})
    other = project.post(body | {"props": {"x": 3}})

    assert again.json() == first.json()
    assert (other.status_code, other.json()["code"], project.seq) == (409, "id_reused", 2)


def test_a_skipped_undo_says_what_it_left_and_who_changed_it(project, scene, person):
    bob = project.share(person("bob"))
    cart = project.place(scene, name="Cart")
    project.run("set", ids=[cart], props={"x": 5, "y": 5})
    bob.run("set", ids=[cart], props={"x": 9})

    [skip] = project.run("undo")["skipped"]

    assert (skip["id"], skip["keys"], skip["seq"], skip["actor"]) == (cart, ["x"], 4, bob.client.username)
    assert skip["message"] == f"{bob.client.username} changed x of Cart"
    assert project.events(after=4)[0]["skipped"] == [skip]
    assert project.objects(scene)[cart]["matrix"][4:] == [9, 0]


def test_a_person_has_one_undo_stack_on_all_devices_and_each_token_its_own(project, scene, person, browser):
    user, view = project.client.user, type(project)
    laptop, desktop, other_token = (
        view(client, project.id) for client in (browser(user), browser(user), person("", user=user))
    )
    by_hand, by_script = laptop.place(scene), project.place(scene)

    assert other_token.run("undo")["seq"] is None
    assert desktop.client.json("GET", f"{project.path}/document")["tops"] == {"undo": 2, "redo": None}
    desktop.run("undo")
    assert list(project.objects(scene)) == [by_script]
    laptop.run("redo")
    project.run("undo")
    assert list(project.objects(scene)) == [by_hand]


def test_containers_groups_and_the_clipboard_work_over_http(project, scene):
    crate = project.sprite(solid_png(RED))
    one, two = project.place(scene, crate, x=10), project.place(scene, crate, x=30)
    [group] = project.run("group", ids=[one, two], name="Crates")["created"]
    container, placement = project.run("create_container", ids=[one, two], name="Pile")["created"]
    project.run("set", ids=[f"{placement}/{two}"], props={"opacity": 0.5})

    clipboard = project.client.json("POST", f"{project.path}/clipboard", {"ids": [placement]})
    [pasted] = project.run("paste", into=scene, clipboard=clipboard)["created"]

    objects = project.objects(scene)
    assert list(objects) == [f"{top}{inner}" for top in (placement, pasted) for inner in ("", f"/{one}", f"/{two}")]
    assert (objects[pasted]["group"], objects[f"{pasted}/{two}"]["overrides"]) == (group, {"opacity": 0.5})
    assert objects[f"{pasted}/{two}"]["matrix"][4:] == [130, 100]
    assert list(project.objects(container)) == [one, two]
    refusals = [
        project.post(command("delete", ids=[f"{placement}/{one}"])),
        project.post(command("place", into=container, asset=container)),
    ]
    assert [(r.status_code, r.json()["code"]) for r in refusals] == [
        (409, "inside_container"),
        (409, "container_cycle"),
    ]


BAD_COMMANDS = {
    "no JSON": ("move it", 422, "malformed", "not valid JSON"),
    "nothing": ("", 422, "malformed", "not valid JSON"),
    "a list": ("[]", 422, "malformed", "Expected `object`"),
    "no id": ('{"type": "undo"}', 422, "malformed", "no id"),
    "an id that is no UUID": ('{"id": "7", "type": "undo"}', 422, "malformed", "UUID"),
    "an unknown type": ('{ID, "type": "fly"}', 422, "malformed", "fly"),
    "an unknown field": ('{ID, "type": "undo", "steps": 2}', 422, "malformed", "steps"),
    "a missing field": ('{ID, "type": "move", "ids": [CART], "dx": 1}', 422, "malformed", "dy"),
    "NaN": ('{ID, "type": "move", "ids": [CART], "dx": NaN, "dy": 0}', 422, "malformed", "NaN is not a finite number"),
    "infinity": ('{ID, "type": "set", "ids": [CART], "props": {"x": 1e999}}', 422, "malformed", "out of range"),
    "a wrong type": (
        '{ID, "type": "set", "ids": [CART], "props": {"x": "left"}}',
        422,
        "invalid_value",
        "x must be a number",
    ),
    "a NUL": ('{ID, "type": "rename", "ids": [CART], "name": "a\\u0000"}', 422, "invalid_value", "U+0000"),
    "half a character": (
        '{ID, "type": "rename", "ids": [CART], "name": "\\ud83d!"}',
        422,
        "malformed",
        "not valid JSON",
    ),
    "deep nesting": (
        '{ID, "type": "set", "ids": [CART], "props": {"x": ' + "[" * 99_999 + "}}",
        422,
        "malformed",
        "deeply",
    ),
    "an unknown property": (
        '{ID, "type": "set", "ids": [CART], "props": {"mood": 1}}',
        422,
        "unknown_property",
        "mood",
    ),
    "an unknown id": ('{ID, "type": "delete", "ids": ["nobody"]}', 404, "not_found", "nobody"),
    "too far": ('{ID, "type": "move", "ids": [CART], "dx": 2e9, "dy": 0}', 413, "too_large", "1,000,000,000"),
    "a cycle": (
        '{ID, "type": "reparent", "ids": [CART], "parent": CART}',
        409,
        "cycle",
        "Cart cannot go inside itself",
    ),
    "a stale drag": ('{ID, "type": "move", "ids": [CART], "dx": 1, "dy": 0, "parents": [CART]}', 409, "stale", "Cart"),
    "a bad end of a batch": (
        '{ID, "type": "batch", "commands": [{"type": "delete", "ids": [CART]}, {"type": "delete", "ids": [CART]}]}',
        404,
        "not_found",
        "command 2 of the batch",
    ),
}


@pytest.mark.parametrize("case", BAD_COMMANDS)
def test_a_bad_command_is_refused_alike_over_http_and_the_socket(project, scene, case):
    text, status, code, cause = BAD_COMMANDS[case]
    cart, command_id = project.place(scene, name="Cart"), str(uuid.uuid4())
    text = text.replace("ID", f'"id": "{command_id}"').replace("CART", f'"{cart}"')
    before = project.scene(scene)

    response = project.client.post(f"{project.path}/commands", content=text)
    with project.socket() as socket:
        socket.send(f'{{"type": "command", "command": {text}}}')
        refused = socket.next("refused")

    assert (response.status_code, response.json()["code"], refused["code"]) == (status, code, code)
    assert cause in response.json()["message"]
    assert cause in refused["message"]
    if command_id in text and case != "deep nesting":
        assert refused["command_id"] == command_id
    assert project.scene(scene) == before


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le"])
def test_a_command_saved_with_a_byte_order_mark_is_read(project, encoding):
    text = f'\ufeff{{\r\n"id": "{uuid.uuid4()}", "type": "create_asset", "kind": "scene", "name": "Cour é"\r\n}}\r\n'

    assert project.client.post(f"{project.path}/commands", content=text.encode(encoding)).json()["seq"] == 1


@pytest.mark.parametrize("query", ["after=-1", "after=soon", "limit=0", "after=99999999999999999999"])
def test_a_bad_query_names_its_parameter(project, query):
    response = project.client.get(f"{project.path}/events?{query}")

    assert (response.status_code, response.json()["code"]) == (422, "malformed")
    assert query.partition("=")[0] in response.json()["message"]


@pytest.mark.parametrize(("method", "path", "status"), [("GET", "/nowhere", 404), ("PUT", "/projects", 405)])
def test_an_unknown_route_or_method_is_answered_as_json(project, method, path, status):
    response = project.client.request(method, path)

    assert (response.status_code, response.json().keys()) == (status, {"code", "message"})
