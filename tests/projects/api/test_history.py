"""The questions about the past, over HTTP."""

import uuid
from datetime import UTC, datetime

import pytest

from projects.history.models import Indexed
from tests.harness.clients import command
from tests.harness.images import RED, pixels, solid_png


@pytest.fixture
def bob(project, person):
    return project.share(person("bob"))


def get(project, path, **params):
    return project.client.json("GET", f"{project.path}/{path}", **params)


def listed(project, **params):
    return [run["latest"]["seq"] for run in get(project, "timeline", **params)["runs"]]


def test_the_timeline_is_filtered_folded_and_paged(project, scene, bob):
    cart = project.place(scene)
    cave = bob.create("scene", "Cave")
    bob.place(cave)
    bob.run("batch", commands=[{"type": "move", "ids": [cart], "dx": 1, "dy": 0}, {"type": "delete", "ids": [cave]}])
    project.run("rename", ids=[cart], name="=1+1")
    times = [event["time"] for event in project.events()]

    page = get(project, "timeline", fold=True, limit=2)

    assert [(run["latest"]["actor"], run["first_seq"], run["count"]) for run in page["runs"]] == [
        (project.client.username, 6, 1),
        (bob.client.username, 3, 3),
    ]
    assert (page["seq"], page["head_hash"], page["before"]) == (6, project.events()[-1]["hash"], 3)
    assert get(project, "timeline", fold=True, before=3)["before"] is None
    assert listed(project, actor=bob.client.username.upper()) == [5, 4, 3]
    assert listed(project, actor=page["runs"][0]["latest"]["actor_id"], scene=scene) == [6, 2, 1]
    assert listed(project, actor="nobody") == []
    assert listed(project, object=cart) == [6, 5, 2]
    assert listed(project, kind=["move", "set"]) == [6, 5]
    assert listed(project, type="place", after=2) == [4]
    assert listed(project, since=times[1], until=times[4]) == [4, 3, 2]
    assert get(project, "moment", time=times[3])["entry"]["label"] == project.events()[2]["label"]
    assert get(project, "moment", time="2001-01-01") == {"seq": 0, "entry": None}
    assert [one["events"] for one in get(project, "contributors")["people"]] == [3, 3]
    activity = get(project, "activity", unit="hour", count=3, zone="Asia/Kathmandu")
    assert sum(sum(period["events"].values()) for period in activity["periods"]) == 6
    assert datetime.fromisoformat(activity["periods"][-1]["start"]).astimezone(UTC).minute == 15


def test_a_stroke_counts_for_the_scene_and_the_tilemap_and_its_cells_are_blamed(project, scene, bob):
    tilemap = project.create("tilemap", "Map")
    placed = project.place(scene, tilemap)
    [layer] = project.run("create_layer", tilemap=tilemap, name="Ground")["created"]
    first = project.run("paint", layer=layer, cells=[{"at": [[0, 0], [-1, 5]], "value": 1}])["seq"]
    second = bob.run("paint", layer=layer, cells=[{"at": [[0, 0]], "value": 2}])["seq"]

    def blamed(x, y, **params):
        found = get(project, f"layers/{layer}/blame", x=x, y=y, **params)
        return found["event"] and found["event"]["seq"], found["before"], found["after"]

    assert listed(project, scene=scene, kind="paint") == listed(project, object=placed, after=4) == [second, first]
    assert [blamed(0, 0), blamed(-1, 5), blamed(9, 9)] == [
        (second, {"value": 1}, {"value": 2}),
        (first, {}, {"value": 1}),
        (None, {}, {}),
    ]
    undo = bob.run("undo")["seq"]
    assert (blamed(0, 0), blamed(0, 0, at=first)[0]) == ((undo, {"value": 2}, {"value": 1}), first)


def test_blame_follows_a_value_to_its_holder_and_a_move_to_the_parent(project, scene, bob):
    hut, sprite = project.create("container", "Hut"), project.create("sprite", "Door")
    door = project.place(hut, sprite, x=3)
    created = project.seq
    placement = project.place(scene, hut)
    content = f"{placement}/{door}"
    assert get(project, "blame", id=door)["moved"] is None
    wider = bob.run("set", ids=[sprite], props={"width": 7})["seq"]
    carried = bob.run("move", ids=[placement], dx=5, dy=0)["seq"]
    tinted = project.run("set", ids=[content], props={"tint": "#ff0000"})["seq"]

    found = get(project, "blame", id=content)

    def write(key):
        field = found["fields"][key]
        return field["event"]["seq"], field["holder"], field.get("before"), field.get("after")

    assert (write("x"), write("width"), write("tint")) == (
        (created, door, None, 3),
        (wider, sprite, None, 7),
        (tinted, placement, None, "#ff0000"),
    )
    assert (found["fields"]["tint"]["inherited"], "opacity" in found["fields"]) == ("#ffffff", False)
    assert (found["created"]["seq"], found["last"]["seq"]) == (created, tinted)
    assert (found["moved"]["object"], found["moved"]["event"]["seq"]) == (placement, carried)
    assert found["moved"]["event"]["actor"] == bob.client.username
    reset = bob.run("revert", seq=tinted)["seq"]
    found = get(project, "blame", id=content)
    assert write("tint") == (reset, placement, "#ff0000", None)


def test_a_diff_says_who_changed_what_and_where(project, scene, bob):
    cart, barn = project.place(scene, name="Cart"), project.place(scene, name="Barn", x=10)
    then = project.seq
    bob.run("reparent", ids=[cart], parent=barn)
    project.place(scene, name="Pond")

    found = get(project, "diff", start=then, scene=scene)

    assert found["counts"] == {"added": 1, "removed": 0, "changed": 1}
    changed = next(one for one in found["differences"] if one["id"] == cart)
    assert changed["event"]["actor"] == bob.client.username
    assert found["names"][changed["fields"][0]["after"]["parent"]] == "Barn"
    assert {mark["name"]: mark["status"] for mark in found["scene"]["objects"]} == {"Cart": "changed", "Pond": "added"}
    paged = get(project, "diff", start=found["end"], end=then, offset=1, limit=1)
    assert (paged["counts"]["removed"], len(paged["differences"]), paged["scene"]) == (1, 1, None)


def test_a_dry_run_shows_the_conflicts_and_changes_nothing(project, scene, bob):
    cart = project.place(scene, name="Cart")
    edit = project.run("set", ids=[cart], props={"x": 1, "y": 2})["seq"]
    seen = bob.run("set", ids=[cart], props={"x": 9})["seq"]

    plain, forced = (get(project, "reverts/dry-run", seq=edit, overwrite=choice) for choice in (False, True))

    assert (plain["seq"], project.seq) == (seen, seen)
    assert plain["differences"][0]["fields"] == [{"key": "y", "before": 2, "inherited": 0}]
    assert [skip["message"] for skip in plain["skipped"]] == [f"{bob.client.username} changed x of Cart"]
    assert ([field["key"] for field in forced["differences"][0]["fields"]], forced["skipped"]) == (["x", "y"], [])
    project.run("revert", seq=edit, overwrite=True, seen=seen)
    assert project.objects(scene)[cart]["matrix"][4:] == [0, 0]


def test_a_version_has_a_thumbnail_and_is_restored_as_one_step(project, scene, bob):
    versions = f"{project.path}/versions"
    empty = project.client.json("POST", versions, {"name": "Empty", "seq": 0})
    crate = project.place(scene, project.sprite(solid_png(RED, 8, 4)))
    playtest = bob.client.json("POST", versions, {"name": " Playtest ", "scene": scene})
    project.run("delete", ids=[crate])

    def thumbnail(version):
        return pixels(project.client.get(project.client.server.url + version["thumbnail"]).content)

    assert (playtest["name"], playtest["actor"]) == ("Playtest", bob.client.username)
    assert (thumbnail(playtest).shape, tuple(thumbnail(playtest)[9, 9])) == ((240, 480, 4), RED)
    assert not thumbnail(empty).any()
    taken = project.client.patch(f"{versions}/{empty['id']}", json={"name": "Playtest"})
    assert (taken.status_code, taken.json()["code"]) == (409, "name_taken")

    tried = get(project, "restores/dry-run", seq=playtest["seq"], asset=scene)
    assert [(one["id"], one["status"]) for one in tried["differences"]] == [(crate, "added")]
    assert get(project, "restores/dry-run", seq=tried["seq"])["differences"] == []
    assert project.objects(scene) == {}

    asked = {"id": str(uuid.uuid4()), "version": playtest["id"], "asset": scene}
    with bob.socket() as socket:
        restored = project.client.json("POST", f"{project.path}/restores", asked)
        assert socket.events_until(restored["seq"])[-1]["label"] == "Restore Yard to Playtest"
    assert (restored["created"], list(project.objects(scene))) == ([crate], [crate])
    assert project.client.json("POST", f"{project.path}/restores", asked) == restored
    assert project.client.post(f"{project.path}/restores", json={"id": asked["id"], "seq": 1}).status_code == 409
    project.run("undo")
    assert project.objects(scene) == {}
    project.client.json("DELETE", f"{versions}/{empty['id']}")
    assert [one["name"] for one in get(project, "versions")["versions"]] == ["Playtest"]


def test_a_worker_builds_a_lost_index_while_the_request_waits(project, scene):
    project.run("batch", commands=[{"type": "place", "into": scene, "asset": None}] * 6000)
    assert listed(project) == [2, 1]

    for _ in range(2):
        Indexed.objects.filter(project_id=project.id).delete()
        assert listed(project, kind="create") == [2, 1]


def test_bad_questions_are_refused_with_their_cause(project, scene):
    cases = [
        ("GET", "timeline?kind=sing", None, 422, "Input should be"),
        ("GET", "timeline?scene=Yard", None, 422, "scene takes an id"),
        ("GET", f"timeline?object={scene}/%00", None, 422, "object takes an id"),
        ("GET", "timeline?since=Tuesday", None, 422, "since"),
        ("GET", "timeline?since=0001-01-01T00:00:00%2B14:00", None, 422, "between the years"),
        ("GET", "activity?zone=../../etc/passwd", None, 422, "time zone"),
        ("GET", "activity?zone=a%00", None, 422, "time zone"),
        ("GET", "blame?id=%00", None, 404, "Nothing has the id"),
        ("GET", f"blame?id={scene}/{scene}", None, 404, "Yard shows nothing"),
        ("GET", f"layers/{scene}/blame?x=0&y=0", None, 404, "not a layer"),
        ("GET", f"layers/{scene}/blame?x={10**30}&y=0", None, 422, "x"),
        ("GET", "diff?start=2", None, 404, "no event 2"),
        ("GET", "diff?start=0&scene=x", None, 404, "neither moment"),
        ("GET", f"reverts/dry-run?seq={10**30}", None, 404, "no event"),
        ("POST", "versions", {"name": "a\nb"}, 422, "control character"),
        ("POST", "versions", {"name": "a", "seq": 9}, 404, "no event 9"),
        ("GET", "restores/dry-run?seq=9", None, 404, "no event 9"),
        ("GET", f"restores/dry-run?seq=0&asset={scene}", None, 404, "no asset Yard at event 0"),
        ("POST", "restores", {}, 422, "either seq or version"),
        ("POST", "restores", {"seq": 0, "asset": scene}, 404, "no asset Yard at event 0"),
        ("POST", "restores", {"seq": 0, "asset": "\0"}, 404, "no such asset"),
        ("POST", "commands", command("restore", seq=0), 422, "malformed"),
    ]
    for method, path, body, status, cause in cases:
        response = project.client.request(method, f"{project.path}/{path}", json=body)
        assert (response.status_code, cause in response.json()["message"]) == (status, True), (path, response.text)
    assert listed(project, actor="\0", type="\0", after=10**30) == []
