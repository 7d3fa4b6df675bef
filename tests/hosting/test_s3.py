"""Files in a bucket of a local S3 server, with a web process and a worker that share no folder."""

import os
from contextlib import closing
from pathlib import Path

import boto3
import numpy as np
import pytest
from moto.server import ThreadedMotoServer

from tests.harness.clients import Client
from tests.harness.images import BLUE, GREEN, pixels, solid_png
from tests.harness.levels import SHEET, YARD_PICTURE, unzipped, yard
from tests.harness.server import Program, Server, diorama
from tests.harness.waiting import eventually
from tests.harness.wire import Wire

KEY = {"AWS_ACCESS_KEY_ID": "studio", "AWS_SECRET_ACCESS_KEY": "secret", "AWS_DEFAULT_REGION": "us-east-1"}


@pytest.fixture(scope="module")
def port():
    """`DIORAMA_TEST_S3_PORT` names that of another local server, which must know the key above."""
    if chosen := os.environ.get("DIORAMA_TEST_S3_PORT"):
        yield int(chosen)
        return
    server = ThreadedMotoServer("127.0.0.1", 0, verbose=False)
    server.start()
    yield server.get_host_and_port()[1]
    server.stop()


@pytest.fixture(scope="module")
def keys(port):
    """Lists what is in the bucket under a prefix."""
    session = boto3.Session(KEY["AWS_ACCESS_KEY_ID"], KEY["AWS_SECRET_ACCESS_KEY"], region_name="us-east-1")
    with closing(session.client("s3", endpoint_url=f"http://127.0.0.1:{port}")) as s3:
        s3.create_bucket(Bucket="levels")
        yield lambda prefix: [one["Key"] for one in s3.list_objects(Bucket="levels", Prefix=prefix).get("Contents", [])]


@pytest.fixture(scope="module")
def wire(port):
    with Wire(port) as wire:
        yield wire


@pytest.fixture(scope="module")
def ada(with_ada, wire, keys, tmp_path_factory):
    bucket = {"DIORAMA_S3_URL": "s3://levels/studio/", "DIORAMA_S3_ENDPOINT": f"http://127.0.0.1:{wire.port}"}
    environment = with_ada(**KEY, **bucket, AWS_EC2_METADATA_DISABLED="true", DIORAMA_SECRET_KEY="shared")
    with (
        Program(environment | {"DIORAMA_DATA_DIR": str(tmp_path_factory.mktemp("worker"))}, "worker") as worker,
        Server(environment, "--no-jobs") as server,
        Client(server, environment["TOKEN"]) as client,
    ):
        yield client
        assert "Traceback" not in server.output + worker.output


def test_levels_go_in_are_drawn_and_come_out(ada, keys):
    project = ada.new_project()

    [scene] = project.import_levels(yard())["result"]["scenes"]

    assert np.array_equal(pixels(project.preview(scene["id"]).content), YARD_PICTURE)
    assert unzipped(project.download(project.export(scene["id"], "tmx")).content)["art/sheet.png"] == SHEET
    assert {key.split("/")[1] for key in keys("studio/")} == {"files", "previews", "transfers"}
    assert eventually(lambda: not [key for key in keys("studio/") if key.endswith((".upload", ".probe"))])
    assert list(Path(ada.server.environment["DIORAMA_DATA_DIR"]).iterdir()) == []


def test_a_file_that_goes_in_several_parts_comes_back_whole(ada):
    project, large = ada.new_project(), solid_png(BLUE).ljust(9 * 2**20, b"\1")

    stored = project.upload(large).json()["id"]

    assert ada.get(f"{project.path}/files/{stored}").content == large


def test_while_the_bucket_is_away_uploads_say_so_and_edits_go_on(ada, wire):
    project = ada.new_project()
    wire.cut()
    try:
        refused = project.upload(solid_png(GREEN))
        assert project.create("scene", "Yard")
    finally:
        wire.mend()

    assert (refused.status_code, "file store" in refused.json()["message"]) == (503, True)
    assert project.upload(solid_png(GREEN)).status_code == 201


def test_a_purged_project_leaves_only_the_images_that_others_have(ada, keys):
    doomed, other = ada.new_project(), ada.new_project()
    shared, own = (doomed.upload(solid_png((7, 7, blue, 255))).json()["id"] for blue in (1, 2))
    other.upload(solid_png((7, 7, 1, 255)))
    doomed.preview(doomed.create("scene", "Yard"), width=2, height=2)
    assert keys(f"studio/previews/{doomed.id}")
    ada.json("DELETE", doomed.path)

    purge = f"projects.teams.binning.expire('{doomed.id}'); projects.worker.purging.purge_expired()"
    done = diorama(ada.server.environment, "shell", "-v0", "-c", f"import projects.worker.purging; {purge}")

    assert done.returncode == 0, done.stderr
    left = " ".join(keys("studio/"))
    assert (shared in left, own in left, doomed.id in left) == (True, False, False)


def test_a_backup_moves_the_files_into_a_folder(ada, install, tmp_path):
    project, folder = ada.new_project(), install("sqlite")
    stored = project.upload(SHEET).json()["id"]

    assert diorama(ada.server.environment, "backup", str(tmp_path / "all.zip")).returncode == 0
    assert diorama(folder, "restore_backup", str(tmp_path / "all.zip")).returncode == 0

    assert (Path(folder["DIORAMA_DATA_DIR"]) / "files" / stored[:2] / stored).read_bytes() == SHEET


def test_a_bucket_that_does_not_exist_is_named_at_the_start(ada):
    with Server(ada.server.environment | {"DIORAMA_S3_URL": "s3://misspelt"}, "--no-jobs") as server:
        assert "Files cannot be stored" in server.output
        assert "NoSuchBucket" in server.output
