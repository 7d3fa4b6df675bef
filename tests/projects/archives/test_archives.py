"""Archives out of a server and into one."""

import io
import uuid
from datetime import timedelta

import pytest
from django.core.management import call_command
from django.utils import timezone

from editor.model.refusals import Refusal
from projects.archives.founding import drop_abandoned, founding
from projects.notes.models import Comment
from projects.origins.models import Unfinished
from projects.store.models import EventRow
from projects.teams.actors import actor_name
from projects.teams.models import Project
from tests.harness.archives import Forgery
from tests.harness.clients import ProjectClient, command
from tests.harness.images import RED, pixels
from tests.harness.waiting import eventually
from tests.projects.archives.conftest import archive_of, job_of, nameless, opened, opening, result_of, versions


def test_an_archive_gives_the_same_project_history_and_hashes(castle, person):
    job = job_of(castle.share(person("vera"), "viewer"), "archives")
    download, events = castle.download(job), castle.events()

    copy = opened(person("carol"), download.content)

    assert download.headers["Content-Disposition"] == 'attachment; filename="Castle.diorama.zip"'
    assert job["result"]["head_hash"] == events[-1]["hash"]
    assert copy.client.json("GET", copy.path) == {"id": copy.id, "name": "Castle", "seq": 7}
    assert nameless(copy.events()) == nameless(events)
    assert {name: version["seq"] for name, version in versions(copy).items()} == {"Playtest": 4, "Gold": 7}
    fields = ("text", "created_at", "thread__object", "thread__y", "thread__resolved_at")
    there, here = (list(Comment.objects.filter(thread__project=one.id).values(*fields)) for one in (castle, copy))
    assert there == here != []
    assert (pixels(copy.preview(castle.scene_id).content) == RED).all()
    assert (
        copy.post(command("place", into=castle.scene_id, asset=None, new_id=castle.gone)).json()["code"] == "id_reused"
    )
    assert copy.run("revert", seq=5)["seq"] == 8
    assert result_of(copy, "verifications", head_hash=events[-1]["hash"])["kept_seq"] == 7
    assert castle.client.get(copy.path).status_code == 404


def test_the_sample_comes_back_with_its_undos_reverts_and_restores(person):
    alice = person("alice")
    sample = ProjectClient(alice, alice.json("POST", "/sample-projects")["id"])
    start = sample.seq
    sample.run("revert", seq=start)
    alice.json("POST", f"{sample.path}/restores", {"id": str(uuid.uuid4()), "seq": 0})
    sample.run("undo")

    copy = opened(person("carol"), archive := archive_of(sample))

    assert copy.seq == start + 3
    assert archive_of(copy) == archive


def test_an_archives_names_count_only_in_its_project_and_never_pass_for_accounts(castle, person):
    alice, bob = castle.client, castle.bob.client
    forgery = Forgery(archive_of(castle))
    for entry in forgery.contents:
        if entry.get("name") == bob.username:
            entry["name"] = "root"

    copy = opened(alice, forgery.zipped(), name="Keep")
    copy.share(bob).place(castle.scene_id)

    imported = [f"{alice.username} (imported)"] * 4 + ["root (imported)"] * 3
    assert [event["actor"] for event in copy.events()] == [*imported, bob.username]
    assert versions(copy)["Gold"]["actor"] == "root (imported)"
    assert actor_name(uuid.UUID(copy.id), Comment.objects.get(thread__project=copy.id).actor_id) == "root (imported)"
    people = alice.json("GET", f"{copy.path}/activity")["people"]
    assert {one["actor"] for one in people} == {imported[0], bob.username}
    assert castle.events()[-1]["actor"] == bob.username

    bob.user.delete()

    eventually(
        lambda: [event["actor"] for event in copy.events()[-2:]] == ["Former member (imported)", "Former member"]
    )
    eventually(lambda: castle.events()[-1]["actor"] == "Former member")
    eventually(lambda: versions(copy)["Gold"]["actor"] == "Former member (imported)")


def test_one_that_is_refused_part_of_the_way_leaves_nothing(castle, person):
    forgery, carol = Forgery(archive_of(castle)), person("carol")
    idle = forgery.events[-1] | {"changes": []}
    forgery.events += [idle | {"seq": seq, "command_id": str(uuid.uuid4())} for seq in range(8, 1100)]
    forgery.events[-1]["command_id"] = forgery.events[2]["command_id"]
    before = Project.objects.count(), EventRow.objects.count()

    job = opening(carol, forgery.zipped())

    assert job["error"] == {"code": "bad_file", "message": "castle.zip: event 1099 has the command id of event 3"}
    assert (Project.objects.count(), EventRow.objects.count()) == before
    assert castle.client.get(f"/jobs/{job['id']}").status_code == 404
    assert "not a whole zip file" in opening(carol, b"")["error"]["message"]


def test_a_later_attempt_takes_over_and_what_a_killed_one_left_is_dropped(account):
    project_id = uuid.uuid4()
    with founding(project_id, "First") as first, founding(project_id, "Second") as second:
        with pytest.raises(Refusal, match="taken this over"), first.step():
            pass
        drop_abandoned()
        assert Unfinished.objects.get(project_id=project_id).attempt == second.attempt
        Project.objects.filter(id=project_id).update(edited_at=timezone.now() - timedelta(days=1))
        drop_abandoned()
        assert not Project.objects.filter(id=project_id).exists()


def test_the_servers_owner_takes_one_out_and_in_from_the_command_line(castle, person, tmp_path):
    path, carol, printed = tmp_path / "castle.zip", person("carol"), io.StringIO()

    call_command("archive", castle.id, str(path), stdout=io.StringIO())
    call_command("unarchive", str(path), owner=carol.username, name="Keep", stdout=printed)

    copy = ProjectClient(carol, printed.getvalue().strip())
    assert [one["name"] for one in carol.json("GET", "/projects")["projects"]] == ["Keep"]
    assert nameless(copy.events()) == nameless(castle.events())
    eventually(lambda: carol.json("GET", "/projects")["projects"][0]["thumbnail"])
