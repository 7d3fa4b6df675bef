"""Jobs that run late, run twice, or lose their message or worker."""

import uuid
from datetime import timedelta

import pytest
from django.core.files.storage import default_storage
from django.db.models import F

from projects.jobs.models import Job, Thumbnail
from projects.jobs.orders import PREVIEW, UpkeepOrder, picture_path
from projects.worker.tasks import run_job
from projects.worker.upkeep import upkeep
from tests.harness.images import RED, solid_png


@pytest.fixture
def crate(project, scene):
    return project.place(scene, project.sprite(solid_png(RED)))


def age(jobs, **time):
    jobs.update(touched_at=F("touched_at") - timedelta(**time))


@pytest.mark.parametrize("state", ["queued", "running"], ids=["its message was lost", "its worker was killed"])
def test_a_job_that_has_gone_silent_is_sent_again(project, scene, crate, state):
    picture = project.preview(scene).content
    jobs = Job.objects.filter(project_id=project.id, kind=PREVIEW)
    jobs.update(state=state, result=None)
    age(jobs, minutes=1)

    assert project.preview(scene).content == picture
    assert jobs.get().attempts == 2


def test_a_job_that_keeps_killing_workers_is_given_up(project, scene, crate):
    project.preview(scene)
    jobs = Job.objects.filter(project_id=project.id, kind=PREVIEW)
    jobs.update(state="running", result=None, attempts=3)
    age(jobs, minutes=1)

    assert project.preview(scene).json()["code"] == "render_failed"


def test_a_message_that_arrives_twice_runs_its_job_once(project, scene, crate):
    project.preview(scene)
    jobs = Job.objects.filter(project_id=project.id, kind=PREVIEW)

    run_job(str(jobs.get().id))

    assert (jobs.get().state, jobs.get().attempts) == ("done", 1)


def test_a_thumbnail_that_is_finished_late_does_not_replace_a_newer_one(project, crate, monkeypatch):
    from projects.worker import upkeep as module

    project.run("set", ids=[crate], props={"tint": "#800000"})
    project_id, stored_picture = uuid.UUID(project.id), module.stored_picture
    newer = []

    def overtaken(*arguments):
        monkeypatch.undo()
        upkeep(project_id, UpkeepOrder(5, paused=True))
        newer.append(Thumbnail.objects.get(project_id=project_id).picture)
        return stored_picture(*arguments)

    monkeypatch.setattr(module, "stored_picture", overtaken)
    upkeep(project_id, UpkeepOrder(4, paused=True))

    assert [Thumbnail.objects.values_list("seq", "picture").get(project_id=project_id)] == [(5, *newer)]


def test_old_previews_are_dropped_and_recent_ones_kept(project, scene, crate):
    old = project.preview(scene, zoom=2).headers["etag"].strip('"')
    age(Job.objects.filter(project_id=project.id), days=2)
    recent = project.preview(scene, zoom=3).headers["etag"].strip('"')

    upkeep(uuid.UUID(project.id), UpkeepOrder(4, paused=True))

    assert [default_storage.exists(picture_path(project.id, picture)) for picture in (old, recent)] == [False, True]
