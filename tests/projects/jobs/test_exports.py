"""Exporting a scene over HTTP, by a real worker."""

import json
import os
import time
import uuid
from datetime import timedelta

import numpy as np
import pytest
from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from django.db.models import F

import projects.config.celery  # noqa: F401  (sweeping sends jobs through it)
from projects.jobs.models import Job
from projects.jobs.transfers import export_path, upload_path
from projects.worker.sweeping import recover_jobs, sweep
from tests.harness.images import pixels
from tests.harness.levels import SHEET, YARD_PICTURE, unzipped, yard
from tests.harness.waiting import eventually


@pytest.fixture
def level(project):
    return project.import_levels(yard())["result"]["scenes"][0]["id"]


@pytest.mark.parametrize(("file_format", "embed"), [("tmx", False), ("tmj", False), ("tmj", True)])
def test_an_exported_zip_imports_as_the_same_picture(project, level, file_format, embed):
    job = project.export(level, file_format, embed=embed)
    response = project.download(job)

    assert job["result"] == {"name": "yard.zip", "level": f"maps/yard.{file_format}", "notes": []}
    assert response.headers["content-type"] == "application/zip"
    assert response.headers["content-disposition"] == 'attachment; filename="yard.zip"'
    files = unzipped(response.content)
    assert (files["art/sheet.png"], len(files)) == (SHEET, 2 if embed else 3)
    other = project.client.new_project()
    [scene] = other.import_levels({"yard.zip": response.content})["result"]["scenes"]
    assert np.array_equal(pixels(other.preview(scene["id"]).content), YARD_PICTURE)


def test_the_same_scene_gives_the_same_bytes_and_any_moment_can_be_exported(project, level):
    first = project.export(level, "json")
    project.place(level)
    changed = project.export(level, "json")
    project.run("undo")
    again = project.export(level, "json")

    content = project.download(first).content
    assert (again["id"] != first["id"], project.download(again).content) == (True, content)
    assert project.download(changed).content != content
    assert project.download(project.export(level, "json", at=1)).content == content
    assert json.loads(unzipped(content)["maps/yard.json"])


def test_a_scenes_name_cannot_break_out_of_the_header_or_the_zip(project):
    job = project.export(project.create("scene", '../Été "2"; a\\b'), "json")

    response = project.download(job)

    assert response.headers["content-disposition"] == "attachment; filename*=utf-8''.._%C3%89t%C3%A9%20_2_%3B%20a_b.zip"
    assert list(unzipped(response.content)) == [".._Été _2_; a_b.json"]


def test_an_export_of_what_is_no_scene_fails_and_has_no_file(project):
    job = project.export(project.create("sprite", "Crate"), "json")

    assert job["error"] == {"code": "not_found", "message": "Crate is not a scene or a container"}
    assert project.download(job).status_code == 404


@pytest.mark.parametrize(("asked", "status"), [({"format": "zip"}, 422), ({"at": 9}, 404), ({"scene": "a\0"}, 404)])
def test_a_bad_request_for_an_export_is_refused_at_once(project, scene, asked, status):
    response = project.client.post(f"{project.path}/exports", json={"scene": scene, "format": "tmx"} | asked)

    assert response.status_code == status


def test_an_export_whose_file_is_gone_can_be_made_again(project, scene):
    job = project.export(scene, "json")
    default_storage.delete(export_path(job["id"]))

    assert project.download(job).status_code == 404
    assert project.download(project.export(scene, "json")).status_code == 200


def test_old_exports_and_stray_uploads_are_swept_and_recent_ones_kept(project, scene):
    old, in_use = project.export(scene, "json"), project.export(scene, "json", embed=True)
    stray, arriving = (default_storage.save(upload_path(uuid.uuid4()), ContentFile(b"")) for _ in range(2))
    paths = [export_path(old["id"]), export_path(in_use["id"]), stray, arriving]
    for path in paths[:3]:
        os.utime(default_storage.path(path), (time.time() - 2 * 86400,) * 2)
    Job.objects.filter(id=old["id"]).update(touched_at=F("touched_at") - timedelta(days=2))

    sweep()

    assert [default_storage.exists(path) for path in paths] == [False, True, False, True]
    assert (project.download(old).status_code, project.download(in_use).status_code) == (404, 200)


@pytest.mark.parametrize(("attempts", "ending"), [(1, "done"), (3, "failed")])
@pytest.mark.parametrize("followed", [True, False])
def test_a_transfer_whose_worker_was_killed_does_not_stay_running(project, scene, attempts, ending, followed):
    jobs = Job.objects.filter(id=project.export(scene, "json")["id"])
    jobs.update(state="running", result=None, attempts=attempts, touched_at=F("touched_at") - timedelta(minutes=1))

    if followed:
        project.client.json("GET", f"{project.path}/jobs/{jobs.get().id}")
    else:
        recover_jobs()

    assert eventually(lambda: jobs.get().finished and jobs.get().state) == ending
