"""Writing what a team has stored, for every later release to open."""

import gzip
import json
import shutil
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path
from typing import get_args

from projects.teams.access_entries import Action
from tests.browser.person import PASSWORD, join
from tests.harness.clients import Client, ProjectClient
from tests.harness.levels import zipped
from tests.harness.server import Server, diorama, fresh_environment
from tests.harness.waiting import eventually
from tests.released import answers, history

STORED = Path(__file__).with_name("stored")

_BEYOND_THE_API = """
from datetime import UTC, datetime
from uuid import UUID
from projects.store import snapshots
from projects.store.models import Quota
from projects.teams import closing, passwords
from projects.teams.access_entries import COMMAND_LINE
from projects.teams.models import Invitation, Project, User
project, ben = UUID("{project}"), User.objects.get(username="ben")
snapshots.save(project, snapshots.state_at(project, {seq}))
Quota.objects.filter(project=project).update(limit_bytes=10**9)
passwords.reset_path(ben, COMMAND_LINE)
for active in (False, True):
    closing.set_active(User.objects.get(id=ben.id), active, COMMAND_LINE)
# So that no answer depends on the day on which it is asked for.
never = datetime(2999, 1, 1, tzinfo=UTC)
Invitation.objects.update(expires_at=never)
Project.objects.exclude(deleted_at=None).update(deleted_at=never)
"""


def write(target: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        data, levels, out = (Path(scratch, name) for name in ("data", "levels", "out"))
        out.mkdir()
        environment = fresh_environment(data) | {"DIORAMA_MAX_SCENE_OBJECTS": str(history.MOST_OBJECTS)}
        with Server(environment, quiet=True) as server, closing(join(server, server.first_account_link, "ada")) as ada:
            project = ProjectClient(ada, ada.json("POST", "/sample-projects")["id"])
            token = ada.json("POST", "/tokens", {"name": "Build"})["secret"]
            signed_in = environment | {"DIORAMA_TOKEN": token, "NO_PROXY": "127.0.0.1"}
            known = _work(server, project, token, signed_in, levels)
            _run(environment, "archive", project.id, out / "project.diorama.zip")
            others = _branch_out(project)
            _run(environment, "shell", "-c", _BEYOND_THE_API.format(project=project.id, seq=project.seq - 20))
            _run(signed_in, "pull", levels)
            logged = {entry["action"] for entry in ada.json("GET", f"{project.path}/access-log")["entries"]}
            lacking = history.lacking(project.events(limit=10_000)) | (set(get_args(Action)) - logged)
            assert not lacking, lacking
            known |= {"project": project.id, "projects": [project.id, *others], "token": token, "password": PASSWORD}
            known |= {"log": answers.about_the_log(project), "team": answers.about_the_team(ada, known["projects"])}
        _run(environment, "backup", out / "backup.zip")
        with closing(sqlite3.connect(data / "diorama.sqlite3")) as database:
            database.executescript("PRAGMA wal_checkpoint(TRUNCATE); VACUUM")
        (out / "data.zip").write_bytes(_zipped(data, "diorama.sqlite3", "files/**/*"))
        (out / "levels.zip").write_bytes(_zipped(levels, "**/*"))
        (out / "answers.json.gz").write_bytes(gzip.compress(json.dumps(known).encode()))
        shutil.copytree(out, target, copy_function=shutil.copyfile)


def _work(server, project, token, signed_in, levels):
    ada, path = project.client, project.path

    def invite(role):
        return ada.json("POST", f"{path}/invitations", {"role": role})["url"]

    with closing(join(server, invite("editor"), "ben")) as ben, Client(server, token) as script:
        people = {"me": project, "ben": ProjectClient(ben, project.id), "artist": ProjectClient(script, project.id)}
        history.import_levels(project)
        _run(signed_in, "pull", levels, "--url", f"{server.url}{path}")
        (levels / "game.world").write_text('{"maps": [{"fileName": "maps/yard.tmx"}], "type": "world"}')
        yard = levels / "maps/yard.tmx"
        yard.write_text(yard.read_text().replace("1,2,0", "1,2,2"))
        _run(signed_in, "push", levels)
        version = ada.json("POST", f"{path}/versions", {"name": "Moved in"})
        served = history.ServedProject(people)
        history.edit_at_random(served)
        ada.json("POST", f"{path}/restores", {"version": version["id"]})
        served.undo()
        served.redo()
        history.make_every_kind(served)
        history.set_rare_values(served)
        history.skip_for_every_reason(served)
        _set_images(served)
        wheel = history.cross_each_other(served)
        thread = ada.json("POST", f"{path}/threads", {"scene": served.scene, "object": wheel, "text": "Wobbles\n🛞"})
        ben.json("POST", f"{path}/threads/{thread['id']}/comments", {"text": "=1+1 <b>mended</b>"})
        ada.json("PATCH", f"{path}/threads/{thread['id']}", {"resolved": True})
    with closing(join(server, invite("viewer"), "cy")) as cy:
        cy.json("POST", f"{path}/threads", {"scene": served.scene, "x": 1.5, "y": -2, "text": "Goodbye"})
        cy.json("POST", "/account/erasure", {"password": PASSWORD})
    ada.json("POST", "/tokens", {"name": "Reader", "read_only": True})
    link = ada.json("POST", f"{path}/share-links", {"name": "Publisher"})["url"].rpartition("/")[2]
    _change_access(project)
    invite("owner")
    run = ada.json("POST", f"{path}/benchmarks", {"plan": {"benchmark": "sort", "quick": True}})
    eventually(lambda: ada.json("GET", f"{path}/benchmarks/{run['id']}")["status"] == "done", seconds=120)
    of_each_type = {
        (body["type"], "snap" in body, answer["seq"] is None): (actor, body, answer)
        for actor, body, answer in served.sent
    }
    return {"link": link, "sent": list(of_each_type.values())}


def _change_access(project):
    ada, path = project.client, project.path
    for role in ("owner", "editor"):
        ada.json("PUT", f"{path}/members/ben", {"role": role})
    for made, body in (
        (f"{path}/invitations", {"role": "viewer"}),
        (f"{path}/share-links", {"name": "Old"}),
        ("/tokens", {"name": "Old"}),
    ):
        ada.json("DELETE", f"{made}/{ada.json('POST', made, body)['id']}")
    ada.server.token("dee")
    ada.json("PUT", f"{path}/members/dee", {"role": "viewer"})
    ada.json("DELETE", f"{path}/members/dee")
    ada.json("PATCH", path, {"name": "Château 城"})
    ada.json("DELETE", path)
    ada.json("POST", f"/bin/{project.id}/recovery")


def _set_images(served):
    """A pull fails for a texture that has no image."""
    for texture in served.document.assets("texture"):
        if not texture.props.get("file"):
            served.set(texture.id, file=served.add_image(b"", 32, 32))


def _branch_out(project):
    """A fork, an opened archive, and a project in the bin. Gives the ids of the first two."""
    ada = project.client
    fork = project.ended(ada.post(f"{project.path}/forks", json={"seq": 3, "name": "Fork"}))["result"]["id"]
    small = ProjectClient(ada, fork)
    content = small.download(small.ended(ada.post(f"{small.path}/archives"))).content
    job = ada.post("/archives", files={"file": ("fork.zip", content)}).json()
    opened = ada.json("GET", f"/jobs/{job['id']}", wait=60)["result"]["id"]
    ada.json("DELETE", ada.new_project("Binned").path)
    return [fork, opened]


def _run(environment, *arguments):
    done = diorama(environment, *map(str, arguments))
    assert done.returncode == 0, done.stdout + done.stderr


def _zipped(folder, *patterns):
    files = sorted(file for pattern in patterns for file in folder.glob(pattern) if file.is_file())
    return zipped({file.relative_to(folder).as_posix(): file.read_bytes() for file in files})
