"""Importing levels over HTTP, by a real worker."""

import uuid

import msgspec
import numpy as np
import pytest
from django.core.files.base import ContentFile
from django.core.files.storage import default_storage

from editor.model.refusals import Refusal
from projects.jobs.models import Job
from projects.jobs.transfers import IMPORT, ImportOrder, upload_path
from projects.store.bundles import save_bundle
from projects.store.models import Snapshot, Upload
from projects.store.verify import verify
from projects.teams.callers import by_authorization
from projects.teams.models import Token
from projects.worker import imports
from tests.harness.clients import command
from tests.harness.images import pixels
from tests.harness.levels import SHEET, YARD_PICTURE, layer, ldtk, one_map, yard, zipped
from tests.harness.waiting import eventually


def records(project):
    return project.client.json("GET", f"{project.path}/document")["records"]


@pytest.mark.parametrize("files", [yard(), {"levels.zip": zipped(yard())}], ids=["folder", "zip"])
def test_an_import_is_one_event_and_its_scene_is_drawn_like_any_other(project, files):
    job = project.import_levels(files)

    [scene] = job["result"]["scenes"]
    added = {"scenes": 1, "tilesets": 1, "textures": 1, "layers": 1, "objects": 1, "cells": 5}
    assert (job["kind"], job["status"], job["progress"], job["error"]) == ("import", "done", 1, None)
    assert job["result"] == {"seq": 1, "scenes": [{"id": scene["id"], "name": "yard"}], "added": added, "notes": []}
    [event] = project.events()
    assert (event["type"], event["actor"], event["label"]) == ("import", project.client.username, "Import yard.tmx")
    assert np.array_equal(pixels(project.preview(scene["id"]).content), YARD_PICTURE)
    upload = Job.objects.get(id=job["id"]).arguments["upload"]
    eventually(lambda: not default_storage.exists(upload_path(upload)))
    eventually(lambda: project.client.get(f"{project.path}/thumbnail.png").status_code == 200)


def test_files_without_paths_go_by_their_names_and_an_empty_one_is_reported(project):
    files = {"world.ldtk": ldtk(Cave="#000000", Tower="#ffffff"), "sheet.png": SHEET, "to do.txt": b""}

    job = project.ended(project.client.post(f"{project.path}/imports", files=[("file", one) for one in files.items()]))

    assert [scene["name"] for scene in job["result"]["scenes"]] == ["Cave", "Tower"]
    left_out = {"file": "to do.txt", "message": "It was left out, because no level uses it", "places": [], "count": 1}
    assert left_out in job["result"]["notes"]
    assert "sheet.png" not in [note["file"] for note in job["result"]["notes"]]


def test_an_import_is_a_step_of_the_one_who_sent_it(project, person):
    bob = project.share(person("bob"))
    bob.import_levels(yard())
    after = records(project)

    assert project.run("undo")["seq"] is None
    bob.run("undo")
    assert records(project) == []
    bob.run("redo")
    assert sorted(record["id"] for record in records(project)) == sorted(record["id"] for record in after)


def test_the_same_files_again_change_nothing_and_name_the_same_scene(project):
    first, second = (project.import_levels(yard())["result"] for _ in range(2))

    assert (second["seq"], second["scenes"], second["added"]["cells"], project.seq) == (None, first["scenes"], 0, 1)


def test_a_broken_file_changes_nothing(project):
    job = project.import_levels(yard() | {"maps/zoo.tmx": b"<map>\n<layer></map>"})

    assert (job["status"], job["result"], job["error"]["code"]) == ("failed", None, "bad_file")
    assert job["error"]["message"].startswith("maps/zoo.tmx: line 2")
    assert (project.seq, Upload.objects.filter(project_id=project.id).count()) == (0, 0)


@pytest.mark.parametrize(
    ("paths", "code", "cause"),
    [(["a.tmx", "b.tmx"], "malformed", "a path for each file"), (["a/../../a.tmx"], "bad_file", "leads out")],
)
def test_bad_paths_are_refused_at_once(project, paths, code, cause):
    response = project.client.post(f"{project.path}/imports", files={"file": one_map()}, data={"path": paths})

    assert (response.status_code, response.json()["code"], cause in response.json()["message"]) == (422, code, True)
    assert not Job.objects.filter(project_id=project.id).exists()


def test_an_import_needs_a_file(project):
    assert project.client.post(f"{project.path}/imports", data={"path": "a.tmx"}).status_code == 422


def test_a_browser_can_import(project, browser):
    project.client = browser(project.client.user)

    assert project.import_levels(yard())["result"]["seq"] == 1


def test_no_client_can_send_an_import_as_a_command(project):
    fields = {"label": "Mine", "records": [], "cells": {}, "updates": {}}

    with project.socket() as socket:
        socket.submit(command("import", **fields))
        refused = socket.next("refused")
    answers = [command("import", **fields), command("batch", commands=[{"type": "import", **fields}])]

    assert [refused["code"], *(project.post(body).json()["code"] for body in answers)] == ["malformed"] * 3


def test_a_large_import_reaches_sockets_without_its_changes_and_is_kept_in_a_snapshot(project):
    gids = np.random.default_rng(1).integers(1, 5, 640 * 640)
    content = layer(",".join(map(str, gids)), width=640, height=640)
    files = {"map.tmx": one_map(content=content, width=640, height=640), "sheet.png": SHEET}

    with project.socket() as socket:
        project.send_levels(files)  # Nobody follows the job.
        [event] = socket.events_until(1)

    assert ("changes" in event, "changes" in project.events()[0]) == (False, True)
    eventually(Snapshot.objects.filter(project_id=project.id).exists)
    assert verify(uuid.UUID(project.id)).problems == []
    assert np.array_equal(
        pixels(project.preview(event["created"][0]).content), pixels(SHEET)[0, gids - 1].reshape(640, 640, 4)
    )


def test_a_job_is_found_only_in_its_own_project(project, scene):
    job, other = project.export(scene, "json")["id"], project.client.new_project()
    project.preview(scene)
    preview = Job.objects.get(project_id=project.id, kind="preview").id

    paths = [f"{other.path}/jobs/{job}", f"{other.path}/jobs/{job}/file", f"{project.path}/jobs/{preview}"]

    assert [project.client.get(path).status_code for path in (*paths, f"{project.path}/jobs/x")] == [404] * 4


@pytest.fixture
def job(project):
    """An import that no worker knows of, for the test to run."""
    order = ImportOrder(uuid.uuid4(), by_authorization(f"Bearer {project.client.token}"))
    files = yard() | {"to do.txt": b""}
    save_bundle(upload_path(order.upload), [(path, ContentFile(content)) for path, content in files.items()])
    return Job(project_id=uuid.UUID(project.id), kind=IMPORT, arguments=msgspec.to_builtins(order))


def after_preparing(monkeypatch, happening):
    """Once, between reading the files and committing."""
    prepare = imports.prepare_import

    def prepare_and_be_overtaken(*arguments):
        monkeypatch.undo()
        prepared = prepare(*arguments)
        happening()
        return prepared

    monkeypatch.setattr(imports, "prepare_import", prepare_and_be_overtaken)


def test_a_job_that_runs_again_after_its_commit_gives_the_same_report_and_no_event(project, job):
    first = imports.import_levels(job)
    project.run("undo")

    assert (imports.import_levels(job), project.seq) == (first, 2)


def test_a_job_that_runs_twice_at_once_makes_one_event(project, job, monkeypatch):
    results = []
    after_preparing(monkeypatch, lambda: results.append(imports.import_levels(job)))

    assert ([imports.import_levels(job)], project.seq) == (results, 1)


def test_an_import_is_prepared_again_if_a_teammate_brought_its_tileset_meanwhile(project, job, monkeypatch):
    theirs = {path.replace("yard", "barn"): content for path, content in yard().items()}
    after_preparing(monkeypatch, lambda: project.import_levels(theirs))

    result = imports.import_levels(job)

    assert (result.seq, result.added.scenes, result.added.tilesets) == (2, 1, 0)
    assert np.array_equal(pixels(project.preview(result.scenes[0].id).content), YARD_PICTURE)


@pytest.mark.parametrize("loss", ["role", "token"])
def test_somebody_who_loses_access_meanwhile_imports_nothing(project, job, person, monkeypatch, loss):
    owner = project.share(person("bob"), "owner")
    token = Token.objects.get(user=project.client.user)
    losses = {
        "role": lambda: owner.share(project.client, "viewer"),
        "token": token.delete,
    }
    after_preparing(monkeypatch, losses[loss])

    with pytest.raises(Refusal) as refused:
        imports.import_levels(job)

    assert (refused.value.code, owner.seq) == ({"role": "forbidden", "token": "not_signed_in"}[loss], 0)
