"""Whatever a release stored opens whole. Nothing in `stored` is ever written again: a new format adds a folder."""

import gzip
import hashlib
import json
import zipfile
from pathlib import Path
from types import SimpleNamespace

import pytest

from editor.formats.archive.schema import ARCHIVE_FORMAT
from editor.formats.folder.state import STATE_FORMAT
from editor.model.events import EVENT_FORMAT
from projects.backups.layout import BACKUP_FORMAT
from projects.teams.access_entries import ACCESS_FORMAT
from tests.harness.clients import Client, ProjectClient
from tests.harness.server import Server, diorama
from tests.released.answers import about_the_log, about_the_team, lost
from tests.released.stored_data import STORED

SEALS = {"0.1.0": "66305974d77c785b105243f4cf4f6b53a04817c206b1e2af3f16bba6bbf488d2"}
"""Of each folder, the SHA-256 of its files in the order of their names."""


@pytest.fixture(params=SEALS)
def release(request):
    folder = STORED / request.param
    return SimpleNamespace(folder=folder, **json.loads(gzip.decompress((folder / "answers.json.gz").read_bytes())))


def succeeds(environment, *arguments):
    done = diorama(environment | {"NO_PROXY": "127.0.0.1"}, *map(str, arguments))
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def unpack(path, folder):
    with zipfile.ZipFile(path) as members:
        members.extractall(folder)


def test_no_stored_data_has_been_written_again():
    contents = {folder.name: map(Path.read_bytes, sorted(folder.iterdir())) for folder in STORED.iterdir()}

    assert {name: hashlib.sha256(b"".join(files)).hexdigest() for name, files in contents.items()} == SEALS


def test_the_latest_stored_data_has_the_present_formats():
    def first(archive, member):
        with zipfile.ZipFile(STORED / list(SEALS)[-1] / archive) as members:
            return json.JSONDecoder().raw_decode(members.read(member).decode())[0]

    access = json.loads(gzip.decompress((STORED / list(SEALS)[-1] / "answers.json.gz").read_bytes()))
    formats = [
        json.loads(first("project.diorama.zip", "events.jsonl")["body"]),
        access["team"][f"/projects/{access['project']}/access-log"]["entries"][0],
        first("project.diorama.zip", "diorama.json"),
        first("backup.zip", "backup.json"),
        first("levels.zip", ".diorama/state.json"),
    ]
    assert [one["format"] for one in formats] == [
        EVENT_FORMAT,
        ACCESS_FORMAT,
        ARCHIVE_FORMAT,
        BACKUP_FORMAT,
        STATE_FORMAT,
    ]


def test_the_archive_verifies_without_a_server_and_opens_with_the_same_scenes_and_hashes(release, install):
    archive, environment = release.folder / "project.diorama.zip", install("postgresql")
    succeeds(environment, "verify", archive, "--head", release.log["events"][-1]["hash"])
    token = succeeds(environment, "token", "dee", "--create").strip()

    opened = succeeds(environment, "unarchive", archive, "--owner", "dee").strip()

    with Server(environment, "--no-jobs") as server, Client(server, token) as dee:
        project = ProjectClient(dee, opened)
        assert lost(release.log, about_the_log(project)) == []
        then = release.team[f"/projects/{release.project}/threads"]["threads"]
        assert texts(dee.json("GET", f"{project.path}/threads")["threads"]) == texts(then) != []
        assert [version["name"] for version in dee.json("GET", f"{project.path}/versions")["versions"]] == ["Moved in"]


def texts(threads):
    return [[comment["text"] for comment in thread["comments"]] for thread in threads]


@pytest.mark.parametrize("kind", ["sqlite", "postgresql"])
def test_the_database_opens_whole_and_its_team_goes_on(release, install, tmp_path, kind):
    """On SQLite it is the data folder as it lay, and on PostgreSQL the rows of the backup."""
    environment = install(kind)
    if kind == "sqlite":
        unpack(release.folder / "data.zip", environment["DIORAMA_DATA_DIR"])
        succeeds(environment, "verify")
    else:
        succeeds(environment, "restore_backup", release.folder / "backup.zip")

    with (
        Server(environment) as server,
        Client(server) as ada,
        Client(server) as ben,
        Client(server, release.token) as script,
    ):
        assert ada.sign_in("ada", release.password).is_success
        project = ProjectClient(ada, release.project)
        assert lost(release.log, about_the_log(project)) == []
        assert lost(release.team, about_the_team(ada, release.projects)) == []
        assert ada.json("GET", f"/share-links/{release.link}")["project"] == project.id
        assert ben.sign_in("ben", release.password).is_success
        people = {"me": project, "ben": ProjectClient(ben, project.id), "artist": ProjectClient(script, project.id)}
        again = [people[actor].post(body).json() for actor, body, _ in release.sent]
        assert lost([answer for *_, answer in release.sent], again) == []

        unpack(release.folder / "levels.zip", levels := tmp_path / "levels")
        (yard := levels / "maps/yard.tmx").write_text(yard.read_text().replace("3,4,1", "3,4,4"))
        succeeds(environment | {"DIORAMA_TOKEN": release.token}, "push", levels, "--url", server.url)
        [pushed] = project.events(after=len(release.log["events"]))
        assert [change["op"] for change in pushed["changes"]] == ["cells"]

        assert project.run("undo")["skipped"] == []
        assert project.events(after=pushed["seq"])[0]["label"] == "Undo: Set name of Wheel"
