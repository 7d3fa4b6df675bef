"""Imports on a server of their own, which has little memory and few file descriptors."""

import os
import re
import resource
import signal
from pathlib import Path

import numpy as np
import pytest
from django.db import connection

from tests.harness.bombs import FEW_ARENAS, MEMORY_CAP, bombs, needs_memory_cap
from tests.harness.clients import Client
from tests.harness.images import pixels
from tests.harness.levels import SHEET, YARD_PICTURE, one_map, written, yard
from tests.harness.processes import descendants
from tests.harness.server import Server, fresh_environment
from tests.harness.waiting import eventually

pytestmark = needs_memory_cap


@pytest.fixture(scope="module")
def alice(tmp_path_factory):
    if connection.vendor != "postgresql":
        pytest.skip("needs PostgreSQL and Redis, which scripts/with-services starts")
    environment = fresh_environment(tmp_path_factory.mktemp("capped")) | FEW_ARENAS
    with Server(environment, limits={resource.RLIMIT_AS: MEMORY_CAP, resource.RLIMIT_NOFILE: 256}) as server:
        with Client(server, server.token("alice")) as client:
            yield client
        assert "Traceback" not in server.output


@pytest.fixture
def project(alice):
    return alice.new_project()


def test_bombs_are_refused_and_change_nothing(project):
    for name, bomb in bombs().items():
        error = project.import_levels(bomb.files)["error"]
        assert (error["code"], bool(re.search(bomb.cause, error["message"]))) == (bomb.code, True), f"{name}: {error}"

    assert project.seq == 0


def test_a_map_cannot_make_the_server_read_a_file_outside_the_upload(project, alice):
    folder = Path(alice.server.environment["DIORAMA_DATA_DIR"])
    secret = written(folder, {"secret.png": SHEET, "transfers/secret.png": SHEET})
    ways = [secret, f"{'../' * 30}{secret}", "../secret.png", "secret.png", os.path.relpath(secret)]

    result = project.import_levels({f"{number}.tmx": one_map(way) for number, way in enumerate(ways)})["result"]

    records = project.client.json("GET", f"{project.path}/document")["records"]
    assert {record["props"].get("file") for record in records if record["kind"] == "texture"} == {None}
    assert (len(result["scenes"]), (folder / "files").exists()) == (len(ways), False)


def test_an_upload_may_have_more_files_than_the_server_can_hold_open(project):
    # More than Django takes by default, and together more than it would keep in memory.
    files = yard() | {f"sounds/{number}.ogg": bytes(3000) for number in range(1100)}

    result = project.import_levels(files)["result"]

    assert (result["added"]["cells"], len(result["notes"])) == (5, 1100)


def test_stuck_imports_hold_up_no_preview_and_killed_ones_are_run_again(project, alice):
    [scene] = project.import_levels(yard())["result"]["scenes"]
    family = descendants(alice.server.process.pid)
    [process] = [pid for pid in family if b"transfer_process" in Path(f"/proc/{pid}/cmdline").read_bytes()]

    os.kill(process, signal.SIGSTOP)
    try:
        started = project.send_levels({"barn.tmx": one_map(), "sheet.png": SHEET})
        path = f"{project.path}/jobs/{started.json()['id']}"
        eventually(lambda: alice.json("GET", path)["status"] == "running")
        assert np.array_equal(pixels(project.preview(scene["id"]).content), YARD_PICTURE)
        assert alice.json("GET", path, wait=0.1)["status"] == "running"
    finally:
        os.kill(process, signal.SIGKILL)

    assert (project.ended(started)["result"]["seq"], project.seq) == (2, 2)
