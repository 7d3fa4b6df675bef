"""Previews and thumbnails, drawn by a real worker."""

import shutil

import numpy as np
import pytest
from django.conf import settings

from projects.jobs.models import Job
from projects.store.models import Snapshot
from tests.harness.clients import command
from tests.harness.images import BLUE, CLEAR, GREEN, RED, WHITE, pixels, png, solid_png
from tests.harness.waiting import eventually

TILE = [[RED, GREEN], [BLUE, WHITE]]
REGION = {"x": 10, "y": 20, "width": 6, "height": 4, "zoom": 2}


@pytest.fixture
def tile(project, scene):
    return project.place(scene, project.sprite(png(TILE)), x=11, y=21)


def listed(project):
    return next(one for one in project.client.json("GET", "/projects")["projects"] if one["id"] == project.id)


def test_a_region_shows_exact_pixels_on_a_transparent_ground(project, scene, tile):
    response = project.preview(scene, **REGION)

    assert response.headers["content-type"] == "image/png"
    upper, lower = [RED, RED, GREEN, GREEN, CLEAR, CLEAR], [BLUE, BLUE, WHITE, WHITE, CLEAR, CLEAR]
    assert np.array_equal(pixels(response.content), [upper, upper, lower, lower])


def test_a_parameter_that_is_left_empty_counts_as_not_given(project, scene, tile):
    assert project.preview(scene, at="", size="", **REGION).content == project.preview(scene, **REGION).content


def test_any_moment_can_be_drawn_in_any_order(project, scene, tile):
    project.run("set", ids=[tile], props={"mirror_x": True})
    project.run("delete", ids=[tile])

    corners = [tuple(pixels(project.preview(scene, at=at, **REGION).content)[0, 0]) for at in (5, 4, 6, 1)]

    assert corners == [GREEN, RED, CLEAR, CLEAR]


def test_all_content_can_be_fitted_into_a_size(project, scene, tile):
    assert np.array_equal(pixels(project.preview(scene).content), TILE)
    assert pixels(project.preview(scene, size=50).content).shape == (50, 50, 4)


def test_the_etag_follows_what_is_shown_and_not_the_seq(project, scene, tile):
    asked = {"If-None-Match": project.preview(scene, **REGION).headers["etag"]}

    project.place(scene, project.sprite(solid_png(GREEN)), x=900)
    project.run("rename", ids=[tile], name="Floor")
    assert project.preview(scene, asked, **REGION).status_code == 304
    project.run("move", ids=[tile], dx=1, dy=0)
    assert project.preview(scene, asked, **REGION).status_code == 200
    project.run("undo")
    assert project.preview(scene, asked, **REGION).status_code == 304


def test_deleting_the_cached_pictures_changes_no_answer(project, scene, tile):
    before = project.preview(scene, **REGION).content
    eventually(lambda: listed(project)["thumbnail_seq"] == 4)

    shutil.rmtree(settings.DATA_DIR / "previews" / project.id)

    assert project.preview(scene, **REGION).content == before
    eventually(lambda: listed(project) and project.client.get(f"{project.path}/thumbnail.png").status_code == 200)


@pytest.mark.parametrize(
    ("params", "status", "cause"),
    [
        ({"width": 4097, "height": 4096}, 413, "16,777,216 pixels"),
        ({"zoom": 5000}, 413, "10,000 × 10,000"),
        ({"width": 0, "height": 4}, 422, "width"),
        ({"x": 3}, 422, "width and height"),
        (REGION | {"zoom": 0}, 422, "zoom"),
        (REGION | {"x": "NaN"}, 422, "x must be a finite"),
        ({"width": "wide"}, 422, "width"),
        ({"at": 99}, 404, "no event 99"),
        ({"at": 0}, 404, "Nothing has the id"),
        ({"camera": True}, 404, "no enabled camera"),
    ],
)
def test_a_bad_request_for_a_preview_names_the_cause(project, scene, tile, params, status, cause):
    response = project.preview(scene, **params)

    assert (response.status_code, cause in response.json()["message"]) == (status, True)


def test_the_thumbnail_and_a_snapshot_follow_a_pause_and_not_each_edit(project, scene, tile):
    with project.socket(max_queue=None) as socket:
        for _ in range(600):
            socket.submit(command("move", ids=[tile], dx=1, dy=0))
        socket.events_until(604)

    eventually(lambda: listed(project)["thumbnail_seq"] == 604)
    thumbnail = pixels(project.client.get(project.client.server.url + listed(project)["thumbnail"]).content)
    assert (thumbnail.shape, tuple(thumbnail[0, 0]), tuple(thumbnail[-1, -1])) == ((480, 480, 4), RED, WHITE)
    assert Job.objects.filter(project_id=project.id).count() < 5
    assert Snapshot.objects.filter(project_id=project.id, seq__gte=500).exists()
