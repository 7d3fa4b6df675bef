"""Forks and duplicates."""

import uuid

from projects.archives import forking
from projects.archives.founding import founding
from projects.jobs.models import Job
from projects.store import log, snapshots
from projects.teams.access_entries import COMMAND_LINE
from projects.teams.models import Project
from tests.harness.clients import command
from tests.harness.images import RED, pixels
from tests.projects.archives.conftest import archive_of, await_upkeep, forked, job_of, opened, result_of, versions


def assert_nothing_to_undo_or_redo(project):
    assert project.client.json("GET", f"{project.path}/document")["tops"] == {"undo": None, "redo": None}
    assert [project.run(step)["seq"] for step in ("undo", "redo")] == [None, None]


def test_a_fork_keeps_all_up_to_its_moment_and_then_goes_its_own_way(castle, person):
    vera = castle.share(person("vera"), "viewer")

    fork = forked(vera, seq=6)

    base = {"project": castle.id, "name": "Castle", "seq": 6}
    assert fork.client.json("GET", fork.path) == {"id": fork.id, "name": "Castle at event 6", "seq": 6, "base": base}
    assert fork.events() == castle.events()[:6]
    assert list(versions(fork)) == ["Playtest"]
    assert castle.client.get(fork.path).status_code == 404
    fork.run("move", ids=[castle.gone], dx=1, dy=0)
    assert castle.events()[-1]["type"] == "delete"

    await_upkeep(castle)
    Project.objects.get(id=castle.id).delete()

    assert (pixels(fork.preview(castle.scene_id).content) == RED).all(axis=2).sum() == 16 * 16
    assert result_of(fork, "verifications")["sound"]


def test_its_undo_stacks_start_empty_also_from_a_snapshot_and_through_an_archive(castle):
    castle.run("undo")
    source = uuid.UUID(castle.id)
    snapshots.save(source, snapshots.state_at(source, 8))

    fork = forked(castle)

    assert snapshots.stored_seqs(uuid.UUID(fork.id)) == [8]
    assert_nothing_to_undo_or_redo(fork)
    fork.place(castle.scene_id)
    through = opened(castle.client, archive_of(fork))
    for project in (fork, through):
        assert [project.run(step)["seq"] for step in ("undo", "undo", "redo", "redo")] == [10, None, 11, None]
        assert project.client.json("GET", project.path)["base"]["seq"] == 8
        assert result_of(project, "verifications")["sound"]
    assert (
        fork.post(command("place", into=castle.scene_id, asset=None, new_id=castle.gone)).json()["code"] == "id_reused"
    )
    assert castle.run("redo")["seq"] == 9


def test_a_long_log_is_copied_in_steps_and_shows_only_at_the_end(castle, monkeypatch):
    monkeypatch.setattr(forking, "_EVENTS_AT_ONCE", 3)
    source, seen = Project.objects.get(id=castle.id), []

    def count_projects(share):
        seen.append(len(castle.client.json("GET", "/projects")["projects"]))

    with founding(uuid.uuid4(), "Copy") as new:
        forking.fill_fork(new, source, 7, count_projects)
        fork = new.finish(castle.client.user.pk, COMMAND_LINE)
    count_projects(1)

    assert seen == [1, 1, 1, 2]
    assert list(log.rows(fork.id)) == list(log.rows(source.id))


def test_what_cannot_be_forked_is_refused_at_once(project, person):
    def status(body, client=project.client):
        return client.post(f"{project.path}/forks", json=body).status_code

    assert [status({"seq": 1}), status({"name": "a\0"}), status({"at": 0})] == [404, 422, 422]
    assert status({}, person("alice", user=project.client.user, read_only=True)) == 403
    assert forked(project, name="Empty").seq == 0


def test_an_event_from_before_the_fork_can_be_reverted(castle):
    fork = forked(castle)

    fork.run("revert", seq=5)

    assert [one.objects(castle.scene_id)[castle.crate]["props"]["x"] for one in (fork, castle)] == [0, 8]


def test_a_job_holds_no_name_that_would_outlast_the_account(project):
    job = Job.objects.get(id=job_of(project, "forks")["id"])

    assert str(project.client.user.actor_id) in str(job.arguments)
    assert project.client.username not in str([job.arguments, job.result])
