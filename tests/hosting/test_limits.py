"""Just past each limit, at its default, on a server that is capped in memory and in processor time.

The limit on commands a second is tried at a lower setting, in tests/projects/api/test_limits.py.
"""

import io
import json
import math
import resource
import socket
import subprocess
import uuid
import zipfile

import pytest
from websockets.exceptions import ConnectionClosed

from tests.harness.bombs import FEW_ARENAS, MEMORY_CAP, needs_memory_cap
from tests.harness.clients import Client, command
from tests.harness.images import RED, solid_png
from tests.harness.levels import SHEET, one_map, written
from tests.harness.server import DIORAMA, Server
from tests.harness.waiting import eventually

pytestmark = needs_memory_cap

CAPS = {resource.RLIMIT_AS: MEMORY_CAP, resource.RLIMIT_CPU: 60}


@pytest.fixture(scope="module")
def ada(with_ada):
    environment = with_ada(**FEW_ARENAS, DIORAMA_MAX_EDIT_RECORDS="20000")  # Making 250,000 would take a while.
    with Server(environment, limits=CAPS) as server, Client(server, environment["TOKEN"]) as client:
        yield client
        assert "Traceback" not in server.output


@pytest.fixture
def project(ada):
    return ada.new_project()


@pytest.fixture
def scene(project):
    return project.create("scene", "Yard")


def assert_refused(project, body, status, code, limit):
    """Over HTTP and on the socket, which stays open."""
    text, before = body if isinstance(body, str) else json.dumps(body), project.seq
    answer = project.client.post(f"{project.path}/commands", content=text)
    with project.socket() as line:
        line.send(f'{{"type": "command", "command": {text}}}')
        frame = line.next("refused")
        line.submit(command("redo"))
        line.next("done")

    assert (answer.status_code, frame["command_id"], project.seq) == (status, json.loads(text)["id"], before)
    for refusal in (answer.json(), frame):
        assert (refusal["code"], limit in refusal["message"]) == (code, True), refusal


def placing(into, asset=None, **fields):
    return {"type": "place", "into": into, "asset": asset, **fields}


def test_objects_in_a_scene_with_containers_expanded(project, scene):
    room, house = (project.create("container", name) for name in ("Room", "House"))
    for into, asset, count in ((room, None, 99), (house, room, 99), (scene, house, 100), (scene, room, 99)):
        project.run("batch", commands=[placing(into, asset)] * count)
    # 100 houses of 1 + 99 * 100 objects, and 99 rooms of 100, make a million.

    assert_refused(project, command("place", into=scene, asset=None), 413, "too_large", "1,000,000")
    assert_refused(project, command("place", into=room, asset=None), 413, "too_large", "1,000,000")
    # Its thumbnail is of another scene, and the worker never expands this one unasked.
    project.place(project.create("scene", "Cave"), project.sprite(solid_png(RED)))
    assert eventually(lambda: project.client.get(f"{project.path}/thumbnail.png").status_code == 200)


def test_a_small_command_cannot_ask_for_more_than_the_server_holds(project):
    room = project.create("container", "Room")
    things = project.run("batch", commands=[placing(room)] * 5000)["created"]

    copies = command("batch", commands=[{"type": "duplicate", "ids": [room]}] * 10_000)
    values = command("set", ids=things, props={"user.note": {"type": "string", "value": "a" * 60_000}})
    for body, limit in ((copies, "20,000 new records"), (values, "268,435,456 bytes")):
        refused = project.post(body)
        assert (refused.status_code, limit in refused.json()["message"]) == (413, True), refused.text


def test_depth_of_parents_and_containers_together(project, scene):
    def chain(into, length):
        ids = [str(uuid.uuid4()) for _ in range(length)]
        links = [placing(into, new_id=child, parent=parent) for parent, child in zip([None, *ids], ids, strict=False)]
        project.run("batch", commands=links)
        return ids

    tower = project.create("container", "Tower")
    inside, outside = chain(tower, 128), chain(scene, 128)
    project.place(scene, tower, outside[-2])

    assert_refused(project, command("place", into=scene, asset=tower, parent=outside[-1]), 409, "too_deep", "256")
    assert_refused(project, command("place", into=tower, asset=None, parent=inside[-1]), 409, "too_deep", "256")


def test_filled_cells_in_a_project(project):
    def painted(width, height):
        tilemap = project.create("tilemap", "Ground")
        layer = project.run("create_layer", tilemap=tilemap, name="Walls")["created"][0]
        project.run(
            "paint", layer=layer, cells=[{"at": [[x, y] for x in range(width) for y in range(height)], "value": 1}]
        )
        return tilemap

    large, _ = painted(500, 1000), painted(1, 1)

    copies = command("batch", commands=[{"type": "duplicate", "ids": [large]}] * 99)
    assert_refused(project, copies, 413, "too_large", "50,000,000")


@pytest.mark.parametrize("sign", [1, -1])
def test_a_coordinate(project, scene, sign):
    cart = project.place(scene, x=sign * 10**9)

    for past in (
        command("set", ids=[cart], props={"y": sign * (10**9 + 1)}),
        command("move", ids=[cart], dx=sign, dy=0),
    ):
        assert_refused(project, past, 413, "too_large", "1,000,000,000")
    assert_refused(project, command("move", ids=[cart], dx=sign * math.inf, dy=0), 422, "malformed", "")


def test_a_name(project):
    project.create("scene", "城" * 255)
    of_project = project.client.post("/projects", json={"name": "城" * 256})

    assert_refused(project, command("create_asset", kind="scene", name="城" * 256), 413, "too_large", "255")
    assert (of_project.status_code, "255" in of_project.json()["message"]) == (413, True)


def test_the_size_of_a_command(project):
    def of_size(size):
        return json.dumps(command("redo"))[:-1].ljust(size - 1) + "}"

    assert project.client.post(f"{project.path}/commands", content=of_size(2**24)).status_code == 200
    assert_refused(project, of_size(2**24 + 1), 413, "too_large", "16,777,216")
    with project.socket() as line, pytest.raises(ConnectionClosed):  # noqa: PT012
        line.send(of_size(2**25 + 1))
        line.next("refused")


@pytest.mark.parametrize("size", [(16_385, 1), (1, 16_385)])
def test_the_side_of_an_image(project, size):
    refused = project.upload(solid_png(RED, *size))

    assert (refused.status_code, "16,384" in refused.json()["message"]) == (413, True)
    assert project.upload(solid_png(RED, *(min(side, 16_384) for side in size))).status_code == 201


def answer_to_unfinished(project, route, *headers, body=""):
    head = [f"POST /api/v1{project.path}/{route} HTTP/1.1", "Host: 127.0.0.1", "Connection: close", *headers]
    with socket.create_connection(("127.0.0.1", project.client.server.port)) as line:
        line.sendall("\r\n".join([*head, "", body]).encode())
        return line.makefile().read()


@pytest.mark.parametrize("route", ["files", "imports", "pushes"])
def test_the_size_of_an_upload_before_it_is_sent(project, route):
    answer = answer_to_unfinished(project, route, f"Content-Length: {2**30 + 1}")

    assert (answer.split()[1], "1,073,741,824 bytes" in answer) == ("413", True)


def test_a_stranger_cannot_send_more_than_a_megabyte(project):
    declared = answer_to_unfinished(project, "files", f"Content-Length: {2**20 + 1}", "Authorization: Bearer guess")
    streamed = answer_to_unfinished(
        project, "files", "Transfer-Encoding: chunked", body="ffffff\r\n" + "a" * (2**20 + 1)
    )

    assert [answer.split()[1] for answer in (declared, streamed)] == ["401", "401"]


def zipped(sizes):
    """Its directory declares these sizes, which is all that a quick refusal can go by."""
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for number, size in enumerate(sizes):
            archive.writestr(f"{number}.tmx", b"")
            archive.filelist[-1].file_size = size
    return {"levels.zip": packed.getvalue()}


def test_an_upload_once_it_is_unpacked(project):
    for sizes, limit in (([2**27] * 8 + [1], "1,073,741,824"), ([0] * 20_001, "20,000")):
        error = project.import_levels(zipped(sizes))["error"]
        assert (error["code"], limit in error["message"]) == ("too_large", True), error


def test_the_files_of_an_upload(project):
    part = b'--cut\r\nContent-Disposition: form-data; name="file"; filename="%d.tmx"\r\n\r\n\r\n'
    body = b"".join(part % number for number in range(20_001)) + b"--cut--\r\n"

    headers = {"Content-Type": "multipart/form-data; boundary=cut"}
    refused = project.client.post(f"{project.path}/imports", content=body, headers=headers)

    assert (refused.status_code, "20,000 files" in refused.json()["message"]) == (413, True)


def test_a_preview_over_http(project, scene):
    refused = [project.preview(scene, width=4097, height=4096), project.preview(scene, size=4097)]

    assert [(one.status_code, "16,777,216" in one.json()["message"]) for one in refused] == [(413, True)] * 2
    assert project.preview(scene, width=4096, height=4096).status_code == 200


@pytest.mark.parametrize(
    ("settings", "option", "limit"),
    [
        ({}, ["--size", "20001"], "400,000,000"),
        ({}, ["--zoom", "8166"], "400,000,000"),
        ({"RENDER_PIXELS": "5"}, [], "5"),
    ],
)
def test_a_picture_from_the_command_line(ada, tmp_path, settings, option, limit):
    level = written(tmp_path, {"yard.tmx": one_map(), "sheet.png": SHEET})
    environment = ada.server.environment | {f"DIORAMA_MAX_{name}": value for name, value in settings.items()}

    def capped():
        for which, most in CAPS.items():
            resource.setrlimit(which, (most, most))

    render = [DIORAMA, "render", level, "-o", tmp_path / "yard.png", *option]
    done = subprocess.run(render, env=environment, capture_output=True, text=True, preexec_fn=capped)

    assert (done.returncode, f" {limit}" in done.stderr, (tmp_path / "yard.png").exists()) == (1, True, False), done
