"""A project's storage quota, which counts its images and its log."""

import hashlib
import uuid
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.core.files.storage import default_storage

from projects.store import log
from projects.store.files import file_path
from projects.store.models import Upload
from projects.store.quota import set_quota
from tests.harness.clients import command
from tests.harness.images import RED, solid_png
from tests.harness.levels import one_map, tmx
from tests.projects.archives.conftest import archive_of, forked, opened


def image(size):
    """Of so many bytes, and like no other."""
    return (solid_png(RED, 4, 1) + uuid.uuid4().bytes).ljust(size, b"\0")


def storage(project):
    return project.client.json("GET", f"{project.path}/storage")


def leave_room(project, size):
    now = storage(project)
    set_quota(uuid.UUID(project.id), quota := now["image_bytes"] + now["log_bytes"] + size)
    return quota


def test_it_counts_each_image_once_and_every_event_also_in_copies(project, scene):
    crate = image(1000)
    for content in (crate, crate, image(500)):
        project.upload(content)
    project.run("undo")

    stored = sum(len(row.body) for row in log.rows(uuid.UUID(project.id)))
    expected = {"image_bytes": 1500, "log_bytes": stored, "quota_bytes": 10 * 2**30}
    assert [storage(one) for one in (project, forked(project), opened(project.client, archive_of(project)))] == [
        expected
    ] * 3


def test_an_image_may_fill_it_and_not_one_byte_more(project, scene):
    quota, fitting = leave_room(project, 1000), image(1000)

    refused = project.upload(image(1001))

    assert (refused.status_code, f"quota of {quota:,} bytes" in refused.json()["message"]) == (413, True)
    assert [project.upload(fitting).status_code for _ in range(2)] == [201, 201]
    assert project.client.new_project().upload(image(1001)).status_code == 201


def test_uploads_at_the_same_time_do_not_get_past_it_together(project):
    leave_room(project, 2500)
    images = [image(1000) for _ in range(6)]

    with ThreadPoolExecutor(6) as pool:
        statuses = [answer.status_code for answer in pool.map(project.upload, images)]

    assert (sorted(statuses), storage(project)["image_bytes"]) == ([201] * 2 + [413] * 4, 2000)
    kept = [default_storage.exists(file_path(hashlib.sha256(content).hexdigest())) for content in images]
    assert kept == [status == 201 for status in statuses]


@pytest.mark.parametrize("too_much", ["images", "objects"])
def test_an_import_that_does_not_fit_keeps_none_of_its_images(project, too_much):
    leave_room(project, 30_000)
    things = "".join(f'<object id="{number}" x="1" y="1"/>' for number in range(1, 100))
    more = {"b.tmx": one_map("b.png"), "b.png": image(20_000)}
    files = {"a.tmx": one_map("a.png"), "a.png": image(20_000)}
    files |= more if too_much == "images" else {"b.tmx": tmx(f"<objectgroup>{things}</objectgroup>")}

    error = project.import_levels(files)["error"]

    assert (error["code"], "quota" in error["message"]) == ("too_large", True)
    assert (project.seq, Upload.objects.filter(project_id=project.id).count()) == (0, 0)


def test_edits_go_on_for_a_tenth_more_and_again_once_it_is_raised(project, scene):
    cart = project.place(scene)
    project.upload(image(50_000))
    quota = leave_room(project, 0)

    with project.socket(max_queue=None) as socket:
        for _ in range(30):
            socket.submit(command("move", ids=[cart], dx=1, dy=0))
        refused = socket.next("refused")

    used = storage(project)
    assert quota * 1.1 - 1000 < used["image_bytes"] + used["log_bytes"] <= quota * 1.1
    assert (refused["code"], project.post(command("move", ids=[cart], dx=1, dy=0)).status_code) == ("too_large", 413)
    assert project.objects(scene)[cart]["props"]["x"] == project.seq - 2
    set_quota(uuid.UUID(project.id), None)
    assert project.run("undo")["seq"] == project.seq
