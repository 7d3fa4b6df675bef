"""What goes when a project's time in the bin is over."""

import tracemalloc
import uuid
from datetime import timedelta

from django.apps import apps
from django.core.files.storage import default_storage
from django.db import transaction
from django.utils import timezone

from projects.history.models import Summary
from projects.jobs.orders import picture_folder
from projects.store import files, log
from projects.store.files import file_path
from projects.teams.members import create_project
from projects.teams.models import Project
from projects.worker.purging import purge_expired
from tests.harness.images import solid_png
from tests.harness.waiting import eventually


def unique_image():
    return solid_png((*uuid.uuid4().bytes[:3], 255))


def binned_for(project_id, days):
    Project.objects.filter(id=project_id).update(deleted_at=timezone.now() - timedelta(days=days))


def tables_with(project_id):
    related = [model for model in apps.get_models() if any(field.name == "project" for field in model._meta.fields)]
    return {model.__name__ for model in related if model.objects.filter(project_id=project_id).exists()}


def test_after_30_days_all_goes_but_the_files_that_others_use(project, scene):
    alice, own, shared = project.client, unique_image(), unique_image()
    younger = alice.new_project("Younger")
    project.place(scene, project.sprite(own))
    own, shared, _ = (
        one.upload(png).json()["id"] for one, png in ((project, own), (project, shared), (younger, shared))
    )
    project.preview(scene)
    alice.json("POST", f"{project.path}/versions", {"name": "Playtest"})
    alice.json("POST", f"{project.path}/share-links", {})
    alice.json("POST", f"{project.path}/threads", {"scene": scene, "x": 0, "y": 0, "text": "Why?"})
    eventually(lambda: "Summary" in tables_with(project.id) and alice.get(f"{project.path}/thumbnail.png").is_success)
    binned_for(project.id, 30.01)
    binned_for(younger.id, 29.99)
    assert [one["name"] for one in alice.json("GET", "/projects", deleted=True)["projects"]] == ["Younger"]
    assert alice.post(f"/bin/{project.id}/recovery").status_code == 404

    purge_expired()

    assert tables_with(project.id) == set()
    paths = (file_path(own), picture_folder(project.id), file_path(shared))
    assert [default_storage.exists(path) for path in paths] == [False, False, True]
    alice.json("POST", f"/bin/{younger.id}/recovery")
    assert alice.get(f"{younger.path}/files/{shared}").is_success


def test_a_file_that_is_uploaded_again_during_a_purge_stays(project, monkeypatch):
    image, other = unique_image(), project.client.new_project("Other")
    file = project.upload(image).json()["id"]
    wanted = files._wanted

    def wanted_before_an_upload(hashes):
        found = wanted(hashes)
        if file in hashes and default_storage.exists(file_path(file)):
            other.upload(image)
        return found

    monkeypatch.setattr(files, "_wanted", wanted_before_an_upload)
    binned_for(project.id, 31)
    purge_expired()

    assert other.client.get(f"{other.path}/files/{file}").content == image


def test_a_long_log_is_purged_without_being_loaded(account):
    project, count = create_project(account("alice").pk, "Castle"), 4000
    with transaction.atomic():
        log.append(project.id, [(uuid.uuid4(), log.Row(seq, b"", bytes(1000))) for seq in range(1, count)])
        Summary.objects.bulk_create(Summary(project=project, seq=seq, clock=0, body=b"") for seq in range(count))
    binned_for(project.id, 31)

    tracemalloc.start()
    purge_expired()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()

    assert (tables_with(project.id), peak < 500_000) == (set(), True)
