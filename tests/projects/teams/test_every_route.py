"""Every route and socket frame of the OpenAPI document, tried by everybody who might try it."""

import json
import re
import uuid
from contextlib import ExitStack
from urllib.parse import quote

import pytest
from websockets.exceptions import InvalidStatus

from projects.api.catalog import api
from projects.jobs.models import Benchmark, Job
from projects.jobs.queue import BENCHMARK
from projects.teams.access_entries import COMMAND_LINE
from projects.teams.binning import move_to_bin
from projects.teams.passwords import reset_path
from tests.harness.clients import ProjectClient, command
from tests.harness.images import BLUE, RED, solid_png
from tests.harness.players import Player
from tests.harness.waiting import eventually
from tests.projects.conftest import PASSWORD

WHO = ["owner", "editor", "viewer", "read-only token", "share link", "stranger", "signed out"]
"""The token is an owner's. The others with an account are signed in by cookie."""

OK = "allowed"
# fmt: off
ANYBODY     = [OK,  OK,  OK,  OK,  OK,  OK,  OK]
SIGNED_IN   = [OK,  OK,  OK,  OK,  403, OK,  401]
CREATORS    = [OK,  OK,  OK,  403, 403, OK,  401]
BROWSERS    = [OK,  OK,  OK,  401, 401, OK,  401]
GUESTS      = [OK,  OK,  OK,  OK,  OK,  404, 401]
VIEWERS     = [OK,  OK,  OK,  OK,  403, 404, 401]
MEMBERS_ACT = [OK,  OK,  OK,  403, 403, 404, 401]
EDITORS     = [OK,  OK,  403, 403, 403, 404, 401]
OWNERS      = [OK,  403, 403, 403, 403, 404, 401]
OWNERS_READ = [OK,  403, 403, OK,  403, 404, 401]
# fmt: on

P = "/projects/{project}"
IMAGE = ("a.png", solid_png(RED))
PLAN = {"benchmark": "sort", "sizes": [100], "quick": True}

ROUTES = {
    "GET /session": (ANYBODY,),
    "GET /invitations/{secret}": (ANYBODY,),
    "GET /share-links/{secret}": (ANYBODY,),
    "GET /password-resets/{secret}": (ANYBODY,),
    "GET /account": (BROWSERS,),
    "GET /tokens": (BROWSERS,),
    "POST /tokens": (BROWSERS, {"name": "Mine"}),
    "DELETE /tokens/{token}": ([OK, 404, 404, 401, 401, 404, 401],),
    "GET /projects": (SIGNED_IN,),
    "POST /projects": (CREATORS, {"name": "Mine"}),
    "POST /sample-projects": (CREATORS,),
    "POST /archives": (CREATORS, IMAGE),
    "GET /jobs/{job}": ([OK, 404, 404, 404, 403, 404, 401],),  # The owner started it.
    f"GET {P}": (GUESTS,),
    f"GET {P}/document": (GUESTS,),
    f"GET {P}/document?at=1": (VIEWERS,),
    f"GET {P}/scenes": (VIEWERS,),
    f"GET {P}/scenes/{{scene}}": (GUESTS,),
    f"GET {P}/scenes/{{scene}}?at=1": (VIEWERS,),
    f"GET {P}/scenes/{{scene}}/preview.png": (GUESTS,),
    f"GET {P}/scenes/{{scene}}/preview.png?at={{seq}}": (VIEWERS,),
    f"GET {P}/layers/{{layer}}/cells": (GUESTS,),
    f"GET {P}/layers/{{layer}}/cells?at={{seq}}": (VIEWERS,),
    f"GET {P}/files/{{file}}": (GUESTS,),
    f"GET {P}/events?after={{seq}}": (GUESTS,),
    f"GET {P}/events": ([OK, OK, OK, OK, 409, 404, 401],),
    f"GET {P}/thumbnail.png": (VIEWERS,),
    f"POST {P}/clipboard": (VIEWERS, {"ids": ["{object}"]}),
    f"POST {P}/scenes/{{scene}}/recordings": (VIEWERS, {"ticks": 1}),
    f"POST {P}/pulls": (VIEWERS, {}),
    f"POST {P}/exports": (VIEWERS, {"scene": "{scene}", "format": "json"}),
    f"GET {P}/jobs/{{job}}": (VIEWERS,),
    f"GET {P}/jobs/{{job}}/file": (VIEWERS,),
    f"POST {P}/archives": (VIEWERS,),
    f"POST {P}/forks": (MEMBERS_ACT, {"seq": 1}),
    f"GET {P}/audit": (VIEWERS,),
    f"POST {P}/verifications": (VIEWERS,),
    f"GET {P}/events.jsonl": (VIEWERS,),
    f"GET {P}/events.csv": (VIEWERS,),
    f"GET {P}/timeline": (VIEWERS,),
    f"GET {P}/moment?time=2100-01-01T00:00:00Z": (VIEWERS,),
    f"GET {P}/contributors": (VIEWERS,),
    f"GET {P}/activity": (VIEWERS,),
    f"GET {P}/blame?id={{object}}": (VIEWERS,),
    f"GET {P}/layers/{{layer}}/blame?x=0&y=0": (VIEWERS,),
    f"GET {P}/diff?start=0": (VIEWERS,),
    f"GET {P}/reverts/dry-run?seq=1": (VIEWERS,),
    f"GET {P}/restores/dry-run?seq=1": (VIEWERS,),
    f"GET {P}/versions": (VIEWERS,),
    f"GET {P}/versions/{{version}}/thumbnail.png": (VIEWERS,),
    f"POST {P}/versions": (EDITORS, {"name": "{new}"}),
    f"PATCH {P}/versions/{{version}}": (EDITORS, {"name": "{new}"}),
    f"POST {P}/restores": (EDITORS, {"version": "{version}", "asset": "{scene}"}),
    f"DELETE {P}/versions/{{version}}": (EDITORS,),
    f"POST {P}/commands": (EDITORS, {"id": "{new}", "type": "move", "ids": ["{object}"], "dx": 1, "dy": 0}),
    f"POST {P}/files": (EDITORS, IMAGE),
    f"POST {P}/imports": (EDITORS, IMAGE),
    f"POST {P}/pushes": (EDITORS, IMAGE),
    f"GET {P}/threads": (VIEWERS,),
    f"POST {P}/threads": (MEMBERS_ACT, {"scene": "{scene}", "x": 0, "y": 0, "text": "Here"}),
    f"PATCH {P}/threads/{{thread}}": (MEMBERS_ACT, {"resolved": True}),
    f"POST {P}/threads/{{thread}}/comments": (MEMBERS_ACT, {"text": "Yes"}),
    f"PATCH {P}/threads/{{thread}}/comments/{{comment}}": (OWNERS, {"text": "No"}),  # The owner wrote it.
    f"DELETE {P}/threads/{{thread}}/comments/{{comment}}": (OWNERS,),
    f"DELETE {P}/threads/{{thread}}": (OWNERS,),
    f"GET {P}/benchmarks": (VIEWERS,),
    f"POST {P}/benchmarks": (EDITORS, {"plan": PLAN, "scene": "{scene}"}),
    f"GET {P}/benchmarks/{{benchmark}}": (VIEWERS,),
    f"POST {P}/benchmarks/{{benchmark}}/cancel": (EDITORS,),
    f"DELETE {P}/benchmarks/{{benchmark}}": (OWNERS,),  # Somebody else started it.
    f"GET {P}/storage": (VIEWERS,),
    f"GET {P}/members": (VIEWERS,),
    f"PUT {P}/members/{{username}}": (OWNERS, {"role": "editor"}),
    f"DELETE {P}/members/{{username}}": (OWNERS,),
    f"GET {P}/invitations": (OWNERS_READ,),
    f"POST {P}/invitations": (OWNERS, {"role": "viewer"}),
    f"DELETE {P}/invitations/{{invitation}}": (OWNERS,),
    f"GET {P}/share-links": (OWNERS_READ,),
    f"POST {P}/share-links": (OWNERS, {}),
    f"DELETE {P}/share-links/{{share_link}}": (OWNERS,),
    f"GET {P}/access-log": (OWNERS_READ,),
    f"GET {P}/access-log.jsonl": (OWNERS_READ,),
    f"GET {P}/access-log.csv": (OWNERS_READ,),
    # These are stopped just past the door, by what they send. Their own tests go on from there.
    "POST /account": ([403] * 7, {"username": "{new}", "password": PASSWORD}),
    "POST /session": ([422] * 7, {}),
    "POST /password-resets/{secret}": ([422] * 7, {"password": "short"}),
    "POST /invitations/{secret}": ([422] * 7, {"new_account": {"username": "{new}", "password": "short"}}),
    "PUT /account/password": ([422, 422, 422, 401, 401, 422, 401], {}),
    "POST /account/erasure": ([422, 422, 422, 401, 401, 422, 401], {}),
    # These end the project, and the sign-ins.
    f"PATCH {P}": (OWNERS, {"name": "Keep"}),
    f"DELETE {P}": (OWNERS,),
    "POST /bin/{project}/recovery": (OWNERS,),
    "DELETE /bin/{project}": ([OK, 403, 403, 401, 401, 404, 401],),
    "DELETE /session": (BROWSERS,),
}
"""In the order in which they are tried: what each of `WHO` gets, and the body. `{new}` is a new UUID each time."""

FRAMES = {
    "command": [OK, OK, "forbidden", "forbidden", "forbidden", 404, 401],
    "presence": [OK, OK, OK, OK, "ignored", 404, 401],
}
PLAYERS = VIEWERS
"""Who may open a player's socket. All its frames are for all of them."""
MEMBERS_HEAR = {"hello", "events", "done", "refused", "heartbeat", "peers", "changed", "runs"}
GUESTS_HEAR = {"hello", "events", "refused", "heartbeat"}


def last_part(url):
    return url.rpartition("/")[2]


class Furnished:
    """A project with one of everything that a route can name."""

    def __init__(self, owner, member, color=RED):
        self.project = project = owner.new_project()
        scene = project.create("scene", "Yard")
        layer = project.run("create_layer", tilemap=project.create("tilemap", "Map"), name="Ground")["created"][0]
        placed = project.place(scene, project.sprite(solid_png(color)))
        invitation, link = self._post("invitations", role="viewer"), self._post("share-links")
        self.secrets = {"invitations": last_part(self._post("invitations", role="viewer")["url"])}
        self.secrets["share-links"] = last_part(self._post("share-links")["url"])
        self.names = {
            "project": project.id,
            "seq": project.seq,
            "scene": scene,
            "layer": layer,
            "object": placed,
            "file": project.upload(solid_png(color)).json()["id"],
            "job": project.export(scene, "json")["id"],
            "invitation": invitation["id"],
            "share_link": link["id"],
            "username": project.share(member, "viewer").client.username,
        }
        self.renew("")

    def renew(self, route):
        """Make again what a route that was allowed has used up."""
        if re.fullmatch(r"|DELETE .*\{version\}", route):
            self.names["version"] = self._post("versions", name=str(uuid.uuid4()))["id"]
        if re.fullmatch(r"|DELETE .*\{comment\}", route):
            thread = self._post("threads", scene=self.names["scene"], x=0, y=0, text="Why?")
            self.names |= {"thread": thread["id"], "comment": thread["comments"][0]["id"]}
        if re.fullmatch(r"|(POST|DELETE) .*/benchmarks(/\{benchmark\})?", route):
            Job.objects.filter(project_id=self.project.id, kind=BENCHMARK).delete()  # No worker need spend time on it.
            made = Benchmark.objects.create(project_id=self.project.id, plan=PLAN, seq=0, actor_id=uuid.uuid4())
            self.names["benchmark"] = made.id

    def ask(self, client, route, params=None, **names):
        method, path = route.split(" ")
        names = self.names | {"secret": self.secrets.get(path.split("/")[1]), "new": uuid.uuid4()} | names
        body, sent = ROUTES[route][1:], {}
        if body and isinstance(body[0], tuple):
            sent["files"] = {"file": body[0]}
        elif body:
            sent["json"] = json.loads(re.sub(r"\{(\w+)\}", lambda name: str(names[name[1]]), json.dumps(body[0])))
        path, _, query = path.format(**names).partition("?")
        params = dict(re.findall(r"(\w+)=([^&]*)", query)) | (params or {})
        return client.request(method, path, params=params, **sent)

    def _post(self, what, **body):
        return self.project.client.json("POST", f"{self.project.path}/{what}", body)


@pytest.fixture
def furnished(account, browser, person):
    return Furnished(browser(account("alice")), person("carol"))


@pytest.fixture
def everybody(furnished, account, browser, person):
    project = furnished.project
    clients = [project.client, browser(account("bob")), browser(account("vera")), person("otto", read_only=True)]
    for client, role in zip(clients[1:], ("editor", "viewer", "owner"), strict=True):
        project.share(client, role)
    clients += [browser(), browser(account("mallory")), browser()]
    clients[4].params = {"link": furnished.secrets["share-links"]}
    for client in clients:
        client.as_browser()
    return dict(zip(WHO, clients, strict=True))


@pytest.fixture(scope="module")
def document():
    return api.get_openapi_schema(path_prefix="")


@pytest.fixture(scope="module")
def routes(document):
    return {f"{method.upper()} {path}": it for path, item in document["paths"].items() for method, it in item.items()}


def test_every_route_and_frame_has_an_expectation(document, routes):
    schemas = document["components"]["schemas"]

    assert routes.keys() == {route.partition("?")[0] for route in ROUTES}
    assert schemas["ClientFrame"]["discriminator"]["mapping"].keys() == FRAMES.keys()
    assert schemas["ServerFrame"]["discriminator"]["mapping"].keys() == MEMBERS_HEAR
    for route, (expected, *_) in ROUTES.items():
        if expected is GUESTS and "at" in [one["name"] for one in routes[route.partition("?")[0]]["parameters"]]:
            assert any(other.startswith(f"{route}?at=") for other in ROUTES), f"Try {route} on a past moment too"


def test_each_route_answers_each_caller_as_expected(furnished, everybody, account):
    project, seen = furnished.project, {}
    furnished.secrets["password-resets"] = last_part(reset_path(account("forgetful"), COMMAND_LINE))
    furnished.names["token"] = project.client.json("POST", "/tokens", {"name": "Old"})["id"]
    eventually(lambda: project.client.json("GET", "/projects")["projects"][0]["thumbnail"])
    own = {"GET /jobs/{job}": {"job": furnished.ask(project.client, "POST /archives").json()["id"]}}

    for route in ROUTES:
        if route == "DELETE /bin/{project}":
            move_to_bin(project.id, COMMAND_LINE)
        seen[route] = []
        for client in reversed(everybody.values()):  # The owner last, who may remove what the route names.
            response = furnished.ask(client, route, **own.get(route, {}))
            seen[route].insert(0, OK if response.is_success else response.status_code)
            if response.is_success:
                furnished.renew(route)

    wrong = [f"{route} gave {got}" for route, got in seen.items() if got != ROUTES[route][0]]
    assert not wrong, "\n".join(wrong)


def test_each_frame_is_taken_from_and_sent_to_those_expected(furnished, everybody):
    project, seen, sockets = furnished.project, {frame: {} for frame in FRAMES}, {}
    with ExitStack() as stack:
        for who, client in everybody.items():
            try:
                sockets[who] = stack.enter_context(ProjectClient(client, project.id).socket())
            except InvalidStatus as refusal:
                seen["command"][who] = seen["presence"][who] = refusal.response.status_code
        for who, socket in reversed(sockets.items()):
            socket.send({"type": "presence", "pointer": [1, 2]})
            socket.submit(command("move", ids=[furnished.names["object"]], dx=0, dy=0))
            socket.send("not a frame")
            first = socket.next("done" if who in ("owner", "editor") else "refused", lambda one: one["command_id"])
            seen["command"][who] = first.get("code", OK)
        project.client.json("POST", f"{project.path}/versions", {"name": "Playtest"})
        sockets["owner"].next("changed")
        run, players = stack.enter_context(Player(project, scene=furnished.names["scene"], paused=True)).run, []
        for client in everybody.values():
            try:
                with Player(ProjectClient(client, project.id), run=run["id"]) as player:
                    players.append(player.stopped or OK)
            except InvalidStatus as refusal:
                players.append(refusal.response.status_code)
        assert players == PLAYERS
        seq = project.run("move", ids=[furnished.names["object"]], dx=1, dy=0)["seq"]
        for socket in sockets.values():
            socket.next("heartbeat", lambda frame: frame["seq"] == seq)
            socket.next("heartbeat")

    present = {peer["id"] for frame in sockets["owner"].frames for peer in frame.get("peers", [])}
    seen["presence"] |= {who: OK if socket.hello["peer"] in present else "ignored" for who, socket in sockets.items()}
    assert {frame: [got[who] for who in WHO] for frame, got in seen.items()} == FRAMES
    heard = {who: {frame["type"] for frame in socket.frames} for who, socket in sockets.items()}
    assert (heard["owner"], heard["viewer"], heard["share link"]) == (
        MEMBERS_HEAR,
        MEMBERS_HEAR - {"done"},
        GUESTS_HEAR,
    )


def test_one_projects_ids_and_files_give_nothing_in_another(furnished, person):
    """Not even to somebody who owns both."""
    owner = furnished.project.client
    other = Furnished(owner, person("dave"), BLUE)
    before = [owner.get(f"{furnished.project.path}/{what}").text for what in ("events", "versions", "access-log")]

    seen, ids = {}, other.names.keys() - {"project", "seq", "username"}
    for route, (_, *body) in ROUTES.items():
        for name in ids.intersection(re.findall(r"\{(\w+)\}", f"{route} {body}")):
            response = other.ask(owner, route, **{name: furnished.names[name]})
            answer = other.project.ended(response)["error"] if response.status_code == 202 else response.json()
            seen[route, name] = (answer or {}).get("code")

    assert {name for _, name in seen} == ids
    assert {asked: code for asked, code in seen.items() if code != "not_found"} == {}
    texture = command("create_asset", kind="texture", name="Stolen", props={"file": furnished.names["file"]})
    assert other.project.post(texture).json()["code"] == "not_found"
    assert owner.get(other.project.path, params={"link": furnished.secrets["share-links"]}).status_code == 404
    assert before == [
        owner.get(f"{furnished.project.path}/{what}").text for what in ("events", "versions", "access-log")
    ]


def test_control_characters_in_any_parameter_break_no_route(furnished, routes):
    """PostgreSQL cannot even compare with a NUL, so one that reaches a query is a server error."""
    owner, hostile, seen = furnished.project.client, "a\0\r\nSet-Cookie: =1+1 <img onerror=x>", {}
    for route in ROUTES:
        for parameter in routes[route.partition("?")[0]]["parameters"]:
            name = parameter["name"]
            if parameter["in"] == "path" and name != "project":
                seen[route, name] = furnished.ask(owner, route, **{name: quote(hostile)})
            elif parameter["in"] == "query" and parameter["schema"].get("type") not in ("integer", "number", "boolean"):
                seen[route, name] = furnished.ask(owner, route, {name: hostile})

    assert len(seen) > 30
    assert {asked: answer.text for asked, answer in seen.items() if answer.is_server_error} == {}
    assert not any("onerror" in str(answer.headers.items()) for answer in seen.values())
