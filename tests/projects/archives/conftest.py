"""A project with one of everything, and the steps that these tests share."""

import pytest
from django.utils import timezone

from projects.jobs.models import Job
from projects.jobs.orders import UPKEEP
from projects.notes.models import Comment, Thread
from tests.harness.clients import ProjectClient
from tests.harness.images import RED, solid_png
from tests.harness.waiting import eventually
from tests.projects.store.conftest import behind_its_back, store  # noqa: F401


@pytest.fixture
def castle(project, scene, person):
    """Alice makes events 1 to 4, and names that moment. Bob moves the crate, places a second, and deletes that."""
    project.scene_id, project.sprite_id = scene, project.sprite(solid_png(RED))
    project.crate = project.place(scene, project.sprite_id)
    project.client.json("POST", f"{project.path}/versions", {"name": "Playtest"})
    project.bob = bob = project.share(person("bob"))
    bob.run("move", ids=[project.crate], dx=8, dy=0)
    project.gone = bob.place(scene)
    bob.run("delete", ids=[project.gone])
    bob.client.json("POST", f"{project.path}/versions", {"name": "Gold"})
    resolved = {"resolved_by": project.client.user.actor_id, "resolved_at": timezone.now()}
    thread = Thread.objects.create(project_id=project.id, scene=scene, object=project.crate, x=1, y=2.5, **resolved)
    Comment.objects.create(thread=thread, actor_id=bob.client.user.actor_id, text="Too dark\n=1+1")
    return project


def await_upkeep(project):
    """So that no worker is reading the log when a test damages or deletes it."""

    def settled():
        jobs = Job.objects.filter(project_id=project.id, kind=UPKEEP)
        last = jobs.filter(arguments__paused=True, arguments__seq=project.seq)
        return last.exists() and all(job.finished for job in jobs)

    eventually(settled)


def job_of(project, what, **body):
    return project.ended(project.client.post(f"{project.path}/{what}", json=body or None))


def result_of(project, what, **body):
    job = job_of(project, what, **body)
    assert job["error"] is None
    return job["result"]


def archive_of(project):
    return project.download(job_of(project, "archives")).content


def opening(client, content, **form):
    started = client.post("/archives", files={"file": ("castle.zip", content)}, data=form)
    assert started.status_code == 202, started.text
    return client.json("GET", f"/jobs/{started.json()['id']}", wait=60)


def opened(client, content, **form):
    job = opening(client, content, **form)
    assert job["error"] is None
    return ProjectClient(client, job["result"]["id"])


def forked(project, **body):
    return ProjectClient(project.client, result_of(project, "forks", **body)["id"])


def versions(project):
    return {one["name"]: one for one in project.client.json("GET", f"{project.path}/versions")["versions"]}


def nameless(events):
    return [event | {"actor": None} for event in events]
