"""Threads of comments, over HTTP."""

import uuid
from dataclasses import replace

import pytest
from django.test import Client as InProcess


class Talk:
    """One person's requests about a project's threads."""

    def __init__(self, project):
        self.client, self.path = project.client, f"{project.path}/threads"

    def __call__(self, method, path="", **body):
        return self.client.json(method, self.path + path, body or None)

    def refusal(self, method, path="", **body):
        return self.client.request(method, self.path + path, json=body or None).json().get("code")

    def threads(self, **params):
        return self.client.json("GET", self.path, **params)["threads"]

    def texts(self, **params):
        return [[comment["text"] for comment in thread["comments"]] for thread in self.threads(**params)]


@pytest.fixture
def alice(project):
    return Talk(project)


def test_a_viewer_starts_a_live_thread_that_is_no_event(project, scene, alice, person):
    bob, seq = Talk(project.share(person("bob"), "viewer")), project.seq
    with project.socket() as socket:
        thread = bob("POST", scene=scene, x=1.5, y=-2, text=" <img onerror=x>\r\n=1+1 ")
        assert socket.next("changed")["topics"] == ["comments"]
    path = f"/{thread['id']}"

    assert alice.threads() == [thread]
    assert (thread["scene"], thread["object"], thread["x"], thread["y"]) == (scene, None, 1.5, -2)
    [first] = thread["comments"]
    assert (first["actor"], first["color"], first["text"]) == (bob.client.username, 1, "<img onerror=x>\n=1+1")

    assert alice("PATCH", path, resolved=True)["resolved_by"] == alice.client.username
    assert bob("PATCH", path, resolved=True)["resolved_by"] == alice.client.username
    assert [len(alice.threads(resolved=resolved)) for resolved in (True, False)] == [1, 0]
    assert bob("PATCH", path, resolved=False)["resolved_at"] is None
    bob("PATCH", path, resolved=True)
    assert alice("POST", f"{path}/comments", text="Not yet")["resolved_at"] is None
    edited = bob("PATCH", f"{path}/comments/{first['id']}", text="Too dark")
    assert [comment["edited_at"] is not None for comment in edited["comments"]] == [True, False]
    assert (alice.texts(scene=scene), alice.texts(scene=uuid.uuid4())) == ([["Too dark", "Not yet"]], [])
    assert project.seq == seq


def test_a_pin_is_kept_in_its_objects_coordinates_and_outlives_it(project, scene, alice):
    cart = project.create("container", "Cart")
    wheel = project.place(cart, x=10)
    placement = project.place(scene, cart, x=100, rotation=90, scale=2)
    content = f"{placement}/{wheel}"

    thread = alice("POST", scene=scene, object=content, x=100, y=26, text="Wobbles")
    assert (thread["object"], (thread["local_x"], thread["local_y"])) == (content, pytest.approx((3, 0)))
    moved = alice("PATCH", f"/{thread['id']}", pin={"scene": scene, "object": placement})
    assert [moved[key] for key in ("object", "x", "y", "local_x", "local_y")] == [placement, 100, 0, 0, 0]
    assert alice.refusal("POST", scene=scene, object=wheel, text="Elsewhere") == "other_scene"

    project.run("delete", ids=[scene])
    assert alice.threads() == [moved]


def test_people_change_only_their_own_words_and_owners_delete_any(project, scene, alice, person):
    bob, eve = (Talk(project.share(person(role), role)) for role in ("viewer", "editor"))
    spot = {"scene": scene, "x": 0, "y": 0}
    path = f"/{bob('POST', **spot, text='One')['id']}"
    eve("POST", f"{path}/comments", text="Two")
    one, two, three = (f"{path}/comments/{c['id']}" for c in bob("POST", f"{path}/comments", text="Three")["comments"])
    script = Talk(project)
    script.client = person("bob", read_only=True, user=bob.client.user)

    assert script.texts() == [["One", "Two", "Three"]]
    assert {
        alice.refusal("PATCH", one, text="Mine"),
        eve.refusal("DELETE", one),
        bob.refusal("DELETE", path),
        script.refusal("POST", **spot, text="No"),
        script.refusal("POST", f"{path}/comments", text="No"),
        script.refusal("PATCH", path, resolved=True),
        script.refusal("PATCH", one, text="No"),
        script.refusal("DELETE", one),
    } == {"forbidden"}
    assert [talk("PATCH", path, pin=spot | {"x": x})["x"] for x, talk in enumerate((eve, bob))] == [0, 1]
    bob("DELETE", one)
    assert bob.refusal("PATCH", path, pin=spot, resolved=True) == "forbidden"
    alice("DELETE", two)
    assert alice.texts(resolved=False) == [["Three"]]
    bob("DELETE", three)
    assert alice.refusal("POST", f"{path}/comments", text="Late") == "not_found"
    for talk in (alice, bob):
        talk("DELETE", f"/{bob('POST', **spot, text='Again')['id']}")
    assert alice.threads() == []


def test_sending_again_writes_nothing_twice(project, scene, alice, person):
    crate = project.place(scene)
    start = {"id": str(uuid.uuid4()), "scene": scene, "object": crate, "text": "One"}
    replies, reply = f"/{start['id']}/comments", {"id": str(uuid.uuid4()), "text": "Two"}
    first = alice("POST", **start)
    project.run("delete", ids=[crate])

    assert alice("POST", **start) == first
    alice("POST", replies, **reply)
    resolved = alice("PATCH", f"/{start['id']}", resolved=True)
    assert alice("POST", replies, **reply) == resolved
    assert {
        alice.refusal("POST", **start | {"text": "Other"}),
        alice.refusal("POST", replies, **reply | {"text": "Other"}),
        Talk(project.share(person("bob"))).refusal("POST", replies, **reply),
    } == {"id_reused"}
    assert alice.texts() == [["One", "Two"]]


def test_bad_input_and_another_projects_ids_are_refused(project, scene, alice):
    good, crate = {"scene": scene, "x": 0, "y": 0, "text": "Fine"}, project.place(scene)
    thread = alice("POST", **good)
    for change, code, cause in [
        ({"text": " \n"}, "invalid_value", "empty"),
        ({"text": "a\0b"}, "invalid_value", "U+0000"),
        ({"text": "a" * 4001}, "too_large", "4,000"),
        ({"x": 1e300}, "too_large", "1,000,000,000"),
        ({"y": None}, "malformed", "x and y"),
        ({"scene": crate}, "wrong_kind", "not a scene"),
        ({"scene": "\0"}, "not_found", ""),
        ({"object": ""}, "not_found", ""),
        ({"object": scene}, "wrong_kind", "not an object"),
        ({"object": f"{crate}/{crate}"}, "not_found", ""),
    ]:
        refused = project.client.post(alice.path, json=good | change).json()
        assert (refused["code"], cause in refused["message"]) == (code, True), refused
    not_finite = project.client.post(alice.path, content=f'{{"scene": "{scene}", "x": NaN, "y": 0, "text": "a"}}')
    assert "not a finite number" in not_finite.json()["message"]

    other = project.client.new_project()
    there, path, cave = Talk(other), f"/{thread['id']}", other.create("scene", "Cave")
    own = there("POST", **good | {"scene": cave})["id"]
    assert {
        there.refusal("POST", **good),
        there.refusal("POST", **good | {"scene": cave, "object": crate}),
        there.refusal("PATCH", path, resolved=True),
        there.refusal("PATCH", f"/{own}", pin={"scene": scene, "x": 0, "y": 0}),
        there.refusal("POST", f"{path}/comments", text="Hello"),
        there.refusal("DELETE", path),
        there.refusal("DELETE", f"/{own}/comments{path}"),
        there.refusal("DELETE", "/nonsense"),
    } == {"not_found"}
    assert there.refusal("POST", **good | {"scene": cave, "id": thread["id"]}) == "id_reused"
    assert alice.threads() == [thread]


def test_a_project_holds_only_so_many_comments(project, scene, alice, settings):
    start = {"scene": scene, "x": 0, "y": 0, "text": "One"}
    thread = alice("POST", **start)
    settings.LIMITS = replace(settings.LIMITS, comments=1)
    client = InProcess(headers={"Authorization": f"Bearer {project.client.token}", "Host": "localhost"})

    for path, body in (("", start), (f"/{thread['id']}/comments", {"text": "Two"})):
        refused = client.post(f"/api/v1{alice.path}{path}", body, "application/json")
        assert (refused.status_code, "limit of 1 comments" in refused.json()["message"]) == (413, True)
    assert project.client.user.memberships.get().project.threads.count() == 1
