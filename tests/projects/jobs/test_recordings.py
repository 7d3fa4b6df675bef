"""Recording a run over HTTP, by a real worker."""

import json
import os
import resource
import time
from dataclasses import replace
from datetime import timedelta
from pathlib import Path

import msgspec
import pytest
from django.core.files.storage import default_storage
from django.db.models import F

from editor.sample.wiring import Wiring
from projects.cli.levels import running
from projects.jobs.models import Job
from projects.jobs.transfers import RECORDING, recording_path
from projects.worker.apart import outcome_apart
from projects.worker.sweeping import sweep
from tests.harness.bombs import needs_memory_cap
from tests.harness.images import RED, solid_png, timed_frames
from tests.harness.processes import descendants

RIGHT = [{"tick": 2, "type": "key", "code": "ArrowRight"}]


def ask(project, scene, **asked):
    return project.client.post(f"{project.path}/scenes/{scene}/recordings", json=asked)


def wiring(project, scene, parent=None):
    def add(command):
        fields = {key: value for key, value in msgspec.to_builtins(command).items() if key != "id"}
        return project.run(fields.pop("type"), **fields)["created"][0]

    project.place(scene, behavior := project.create("behavior", "Rules"), parent)
    return Wiring(add, behavior)


def test_a_viewer_records_the_past_and_its_archive_gives_the_same_bytes(project, scene, person, tmp_path):
    project.place(scene, project.create("camera", "Camera", width=8, height=2), x=4, y=1)
    graph = wiring(project, scene, project.place(scene, project.sprite(solid_png(RED, 1, 1), pivot=[0, 0])))
    graph.chain(graph.node("on_tick"), graph.node("move", x=graph.node("direction")("x")))
    then, viewer = project.seq, project.share(person("vera"), "viewer")
    broken = wiring(project, scene)
    broken.chain(broken.node("on_start"), spawn := broken.node("spawn"))

    job = viewer.ended(ask(viewer, scene, ticks=6, inputs=RIGHT, at=then))
    failed = viewer.ended(ask(viewer, scene, ticks=6))

    file = viewer.download(job)
    size = {"width": 8, "height": 2, "frames": 3, "bytes": len(file.content)}
    assert (job["progress"], job["result"]) == (1, {"name": "Yard.gif", "format": "gif", "seq": then} | size)
    assert (file.headers["content-type"], "Yard.gif" in file.headers["content-disposition"]) == ("image/gif", True)
    assert [frame[0, :, 0].argmax() for frame, _ in timed_frames(file.content)] == [0, 2, 4]
    assert ask(project, scene, ticks=6, inputs=RIGHT, at=then).json() == job
    assert "no asset is chosen" in failed["error"].pop("message")
    assert failed["error"] == {"code": "stopped", "behavior": broken.behavior, "node": spawn.node}
    assert viewer.download(failed).status_code == 404

    archive = project.ended(project.client.post(f"{project.path}/archives"))
    (tmp_path / "all.zip").write_bytes(project.download(archive).content)
    (tmp_path / "right.json").write_text(json.dumps(RIGHT))
    line = f"{tmp_path}/all.zip -o {tmp_path}/run.gif --ticks 6 --inputs {tmp_path}/right.json"
    running.main("record", f"{line} --at {then}".split())
    with pytest.raises(SystemExit, match=f"no asset is chosen.*{spawn.node}"):
        running.main("record", line.split())
    assert (tmp_path / "run.gif").read_bytes() == file.content


def test_what_is_past_a_limit_or_malformed_is_refused(project, scene):
    at_once = [
        ({"ticks": 7201}, 413, "7,200 ticks"),
        ({"inputs": RIGHT * 20_001}, 413, "20,001 inputs"),
        ({"inputs": [RIGHT[0] | {"code": "A\0"}]}, 422, "Input 1"),
        ({"inputs": [RIGHT[0] | {"type": "jump"}]}, 422, "$.inputs[0].type"),
        ({"format": "mp4"}, 422, "$.format"),
        ({"at": 99}, 404, "no event 99"),
    ]
    for asked, status, cause in at_once:
        response = ask(project, scene, **asked)
        assert (response.status_code, cause in response.json()["message"]) == (status, True), response.text
    assert not Job.objects.filter(project_id=project.id, kind=RECORDING).exists()

    assert "pixels in all" in project.ended(ask(project, scene, ticks=7200, zoom=2))["error"]["message"]
    assert project.ended(ask(project, project.create("container", "Hut")))["error"]["code"] == "wrong_kind"
    Job.objects.bulk_create(Job(project_id=project.id, kind=RECORDING, key=key, arguments={}) for key in "12345678")
    assert ask(project, scene).status_code == 429
    Job.objects.filter(project_id=project.id, kind=RECORDING).delete()


def test_a_recording_is_swept_once_nobody_has_asked_for_it_for_a_day(project, scene):
    old, in_use = (project.ended(ask(project, scene, ticks=1, seed=seed))["id"] for seed in (1, 2))
    for job in (old, in_use):
        os.utime(default_storage.path(recording_path(job)), (time.time() - 2 * 86400,) * 2)
    Job.objects.filter(id=old).update(touched_at=F("touched_at") - timedelta(days=2))

    sweep()

    assert [default_storage.exists(recording_path(job)) for job in (old, in_use)] == [False, True]


@needs_memory_cap
def test_recordings_are_made_by_a_capped_process_that_yields_to_the_worker(project, scene, server, settings):
    project.ended(ask(project, scene, ticks=1))

    family = descendants(server.process.pid)
    [process] = [pid for pid in family if b"recording_process" in Path(f"/proc/{pid}/cmdline").read_bytes()]
    assert resource.prlimit(process, resource.RLIMIT_DATA) == (settings.LIMITS.play_memory_bytes,) * 2
    assert os.getpriority(os.PRIO_PROCESS, process) > os.getpriority(os.PRIO_PROCESS, 0)


def test_a_recording_that_takes_too_long_is_ended(project, scene, settings):
    job = Job.objects.get(id=project.ended(ask(project, scene, ticks=1))["id"])
    settings.LIMITS = replace(settings.LIMITS, recording_seconds=0)

    state, problem = outcome_apart(job)

    assert (state, problem["code"], "limit of 0 seconds" in problem["message"]) == ("failed", "too_large", True)
