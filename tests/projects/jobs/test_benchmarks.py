"""Benchmarks over HTTP, run by a real worker."""

import threading
from dataclasses import replace
from datetime import timedelta

import pytest
from django.db.models import F

from projects.jobs import benchmarks, queue
from projects.jobs.models import Benchmark, Job
from projects.worker.apart import benchmark_apart
from rendering.benchmarks.results import this_machine
from tests.harness.images import RED, solid_png
from tests.harness.waiting import eventually

SHORT = {"benchmark": "cull", "sizes": [3, 50], "quick": True}
LONG = {"benchmark": "sort", "sizes": [400_000]}


def ask(project, plan=SHORT, **more):
    return project.client.post(f"{project.path}/benchmarks", json={"plan": plan, **more})


def once(project, run, reached):
    def look():
        now = project.client.json("GET", f"{project.path}/benchmarks/{run['id']}")
        return reached(now) and now

    return eventually(look, seconds=90)


def unsent(project, plan=SHORT):
    """A run that no worker has been told of."""
    run = Benchmark.objects.create(project_id=project.id, plan=plan, seq=0, actor_id=project.id)
    order = {"plan": plan, "scene": None, "seq": 0}
    return Job.objects.create(id=run.id, project_id=project.id, kind=queue.BENCHMARK, key=run.id.hex, arguments=order)


def test_a_long_run_holds_up_no_preview_and_once_cancelled_gives_way_to_one_on_a_scene(project, scene):
    crate = project.sprite(solid_png(RED))
    placed = [project.place(scene, crate, x=x) for x in (0, 40, 80)]
    long = once(project, ask(project, LONG).json(), lambda run: run["progress"] > 0)
    then, waiting = project.seq, ask(project, scene=scene).json()
    project.run("delete", ids=placed)

    assert project.client.get(f"{project.path}/scenes/{scene}/preview.png?width=4&height=4").status_code == 200
    assert project.client.get(f"{project.path}/jobs/{long['id']}").status_code == 404
    listed = project.client.json("GET", f"{project.path}/benchmarks")["benchmarks"]
    assert [(run["status"], run["waits_for"]) for run in listed] == [("queued", "benchmark"), ("running", None)]

    cancelled = project.client.json("POST", f"{project.path}/benchmarks/{long['id']}/cancel")
    done = once(project, waiting, lambda run: run["progress"] == 1 and run["status"] != "running")

    assert (cancelled["status"], cancelled["result"]) == ("cancelled", None)
    assert (done["status"], done["seq"], done["scene_name"], done["machine"]) == ("done", then, "Yard", this_machine())
    assert done["result"]["series"][0]["points"][0]["on_screen"] == 3, "the scene is measured as it was at the start"
    assert project.client.json("POST", f"{project.path}/benchmarks/{done['id']}/cancel") == done
    assert not Job.objects.filter(project_id=project.id, kind=queue.BENCHMARK).exists()


def test_what_is_past_a_limit_or_malformed_is_refused_at_once(project):
    refused = [
        (ask(project, SHORT | {"sizes": [400_000, 300_000]}), 413, "700,000 nodes, past the limit of 600,000"),
        (ask(project, SHORT | {"sizes": [0]}), 422, "$.plan.sizes[0]"),
        (ask(project, SHORT | {"moving": 2}), 422, "$.plan.moving"),
        (ask(project, {"benchmark": "edit"}), 422, "$.plan.benchmark"),
        (ask(project, scene=project.create("container", "Hut")), 409, "Hut is a container, not a scene"),
        (ask(project, scene="nowhere"), 404, "scene"),
    ]
    for _ in range(4):
        unsent(project)
    refused.append((ask(project), 429, "4 unfinished benchmarks"))
    Job.objects.filter(project_id=project.id, kind=queue.BENCHMARK).delete()

    for response, status, cause in refused:
        assert (response.status_code, cause in response.json()["message"]) == (status, True), response.text


def test_a_run_that_takes_too_long_is_stopped(project, settings):
    settings.LIMITS, job = replace(settings.LIMITS, benchmark_seconds=0), unsent(project, LONG)

    outcome = benchmark_apart(job, threading.Event())
    job.delete()

    assert outcome.result == {"code": "too_large", "message": "This benchmark takes longer than the limit of 0 seconds"}


def test_a_run_that_no_worker_takes_says_so_and_fails_after_a_day(project, monkeypatch):
    sent = []
    monkeypatch.setattr(queue, "nudge_workers", lambda job_id, queue: sent.append(queue))
    job = unsent(project)
    runs = Benchmark.objects.filter(id=job.id)

    queue.send(job)
    runs.update(created_at=F("created_at") - timedelta(hours=1))
    assert (sent, benchmarks.obstacle(runs.get())) == (["diorama-benchmarks"], "worker")

    runs.update(created_at=F("created_at") - timedelta(days=1))
    failed = project.client.json("GET", f"{project.path}/benchmarks/{job.id}")
    assert (failed["status"], failed["error"]["code"]) == ("failed", "unavailable")


@pytest.mark.parametrize("role", ["editor", "owner"])
def test_a_run_is_deleted_by_whoever_started_it_or_by_an_owner(project, person, role):
    mate = project.share(person("ben"), role)
    mine, theirs = (ask(one, LONG).json()["id"] for one in (mate, project))

    answers = [mate.client.delete(f"{mate.path}/benchmarks/{run}").status_code for run in (mine, theirs)]
    project.client.delete(f"{project.path}/benchmarks/{theirs}")

    assert answers == [204, 204 if role == "owner" else 403]
    assert project.client.json("GET", f"{project.path}/benchmarks") == {"benchmarks": []}
