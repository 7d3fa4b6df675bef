"""Backing up a running server, restoring it, and moving between SQLite and PostgreSQL."""

import json
import re
import shutil
import sqlite3
import stat
import subprocess
import threading
import zipfile
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import psycopg
import pytest
from websockets.exceptions import ConnectionClosed

from tests.browser.person import PASSWORD, join
from tests.harness.clients import Client, ProjectClient, command
from tests.harness.images import RED, pixels, solid_png
from tests.harness.levels import yard
from tests.harness.programs import postgres_folder
from tests.harness.server import DIORAMA, Server, diorama

READ = ["", "/events", "/document", "/members", "/versions", "/threads", "/access-log", "/storage", "/timeline"]


def answers(client, project):
    return {path: client.json("GET", project.path + path) for path in READ}


def succeeds(environment, *arguments):
    done = diorama(environment, *map(str, arguments))
    assert done.returncode == 0, done.stdout + done.stderr
    return done


def rows_of(backup):
    with zipfile.ZipFile(backup) as members:
        return {name: members.read(name) for name in members.namelist() if name != "backup.json"}


@pytest.fixture(scope="module")
def studio(install, tmp_path_factory):
    """One that has worked on SQLite, and its backup."""
    environment, backup = install("sqlite"), tmp_path_factory.mktemp("backups") / "studio.zip"
    with Server(environment) as server, closing(join(server, server.first_account_link, "ada")) as ada:
        project, token = ada.new_project("Château 城"), ada.json("POST", "/tokens", {"name": "CI"})["secret"]
        invitation = ada.json("POST", f"{project.path}/invitations", {"role": "editor"})
        with closing(join(server, invitation["url"], "ben")) as ben:
            ProjectClient(ben, project.id).import_levels(yard())
        scene = project.create("scene", "Yard")
        crate = project.place(scene, project.sprite(solid_png(RED)))
        ada.json("POST", f"{project.path}/versions", {"name": "Playtest"})
        ada.json("POST", f"{project.path}/threads", {"scene": scene, "x": 0.1, "y": 2, "text": "Too dark\n🕯"})
        project.run("delete", ids=[crate])
        nothing = command("redo")
        project.post(nothing)
        ada.json("DELETE", ada.new_project("Binned").path)
        told = succeeds(environment, "backup", backup).stderr
        expected = answers(ada, project)
    return SimpleNamespace(**locals())


def test_a_move_from_sqlite_to_postgresql_keeps_accounts_history_and_images(studio, install):
    environment = install("postgresql")
    succeeds(environment, "verify")  # Which makes its tables, as starting it once would.

    told = succeeds(environment, "restore_backup", studio.backup).stdout

    assert "2 accounts, 2 projects, 6 events, 2 images" in told
    assert "2 accounts, 2 projects, 6 events, 2 images" in studio.told
    with Server(environment) as server, Client(server) as ada, Client(server, studio.token) as script:
        assert (ada.sign_in("ada", PASSWORD).status_code, "/join/" in server.output) == (200, False)
        assert answers(ada, studio.project) == studio.expected
        project = ProjectClient(ada, studio.project.id)
        assert project.run("undo")["seq"] == 7
        assert project.post(studio.nothing).json()["seq"] is None
        assert (pixels(project.preview(studio.scene).content) == RED).all()
        assert script.json("GET", "/projects", deleted=True)["projects"][0]["name"] == "Binned"
        assert script.new_project().create("scene", "Cave")
        assert server.token("cy")
    with psycopg.connect(environment["DATABASE_URL"]) as database, pytest.raises(psycopg.IntegrityError):
        database.execute("DELETE FROM store_event")


def test_there_and_back_through_pipes_gives_the_same_rows(studio, install, tmp_path):
    content = studio.backup.read_bytes()
    for kind in ("postgresql", "sqlite"):
        environment = install(kind)
        subprocess.run([DIORAMA, "restore_backup", "-"], env=environment, input=content, check=True)
        content = subprocess.check_output([DIORAMA, "backup", "-"], env=environment)
    (tmp_path / "again.zip").write_bytes(content)

    assert rows_of(tmp_path / "again.zip") == rows_of(studio.backup)
    assert stat.S_IMODE(studio.backup.stat().st_mode) == 0o600


@pytest.mark.parametrize("kind", ["sqlite", "postgresql"])
def test_a_backup_made_during_editing_holds_one_moment(studio, install, with_ada, tmp_path, kind):
    environment = with_ada() if kind == "postgresql" else install(kind, studio.environment) | {"TOKEN": studio.token}
    with Server(environment, "--no-jobs") as server, Client(server, environment["TOKEN"]) as ada:
        project, stop = ada.new_project(), threading.Event()
        cart = project.place(project.create("scene", "Yard"))

        def edit():
            while not stop.is_set():
                project.run("move", ids=[cart], dx=1, dy=0)

        editing = threading.Thread(target=edit)
        editing.start()
        try:
            succeeds(environment, "backup", tmp_path / "busy.zip")
        finally:
            stop.set()
            editing.join()

    with zipfile.ZipFile(tmp_path / "busy.zip") as backup:
        tables = json.loads(backup.read("backup.json"))["tables"]
        projects = map(json.loads, backup.read("tables/teams.project.jsonl").splitlines())
    heads = sum(row[tables["teams.project"]["fields"].index("seq")] for row in projects)
    assert heads == tables["store.eventrow"]["rows"] > 2


def test_a_backup_of_earlier_tables_is_migrated_on(studio, install, tmp_path):
    earlier, later = install("sqlite", studio.environment), install("postgresql")
    succeeds(earlier, "migrate", "teams", "0003")
    succeeds(earlier, "backup", tmp_path / "earlier.zip")
    assert "tables/store.quota.jsonl" not in rows_of(tmp_path / "earlier.zip")

    succeeds(later, "restore_backup", tmp_path / "earlier.zip")

    with psycopg.connect(later["DATABASE_URL"]) as database:
        counted = "SELECT image_bytes, log_bytes FROM teams_project JOIN store_quota ON project_id = id"
        stored = studio.expected["/storage"]
        assert database.execute(counted).fetchall() == [(stored["image_bytes"], stored["log_bytes"])]


def rewritten(backup, target, change):
    with zipfile.ZipFile(backup) as source, zipfile.ZipFile(target, "w") as written:
        for name in source.namelist():
            if (content := change(name, source.read(name))) is not None:
                written.writestr(name, content)
    return target


def test_a_bad_backup_is_refused_and_leaves_the_server_unused(studio, install, tmp_path):
    environment, events = install("sqlite"), "tables/store.eventrow.jsonl"
    (tmp_path / "cut.zip").write_bytes(studio.backup.read_bytes()[:-100])
    changes = {
        "do not give its hash": lambda name, text: b"rot" if name.startswith("files/") else text,
        "has 5 rows, and not 6": lambda name, text: text.partition(b"\n")[2] if name == events else text,
        "disagree about teams.": lambda name, text: text.replace(b'"teams.member":', b'"teams.other":'),
        "is not a backup": lambda name, text: None if name == "backup.json" else text,
        "only a later release": lambda name, text: text.replace(b'"format":1,', b'"format":2,'),
        "the migration store.9999": lambda name, text: text.replace(b"0003_event_name", b"9999"),
    }
    (tmp_path / "locked.zip").write_bytes(re.sub(rb"(?s)(PK\x01\x02....).", b"\\1\x01", studio.backup.read_bytes()))
    bad = {
        "encrypted": tmp_path / "locked.zip",
        "damaged or cut short": tmp_path / "cut.zip",
        "No such file": tmp_path / "absent.zip",
    }
    for number, (cause, change) in enumerate(changes.items()):
        bad[cause] = rewritten(studio.backup, tmp_path / f"{number}.zip", change)

    for cause, path in bad.items():
        done = diorama(environment, "restore_backup", str(path))
        assert (done.returncode, cause in done.stderr, "Traceback" in done.stderr) == (1, True, False), done.stderr

    succeeds(environment, "restore_backup", studio.backup)
    again = diorama(environment, "restore_backup", str(studio.backup))
    assert (again.returncode, "has accounts or projects" in again.stderr) == (1, True)


def test_another_applications_database_is_left_alone(studio, install):
    environment = install("postgresql")
    with psycopg.connect(environment["DATABASE_URL"]) as database:
        database.execute("CREATE TABLE auth_user (id int)")

    for arguments in (["restore_backup", str(studio.backup)], ["verify"]):
        done = diorama(environment, *arguments)
        assert (done.returncode, "another Django application's" in done.stderr) == (1, True)


def test_a_backup_that_would_be_useless_replaces_no_good_one(studio, install, tmp_path):
    damaged, kept = install("sqlite", studio.environment), Path(shutil.copy(studio.backup, tmp_path / "kept.zip"))
    lost, changed = Path(damaged["DIORAMA_DATA_DIR"]).glob("files/*/*")
    lost.unlink()
    changed.write_bytes(b"rot")
    with closing(sqlite3.connect(Path(damaged["DIORAMA_DATA_DIR"]) / "diorama.sqlite3")) as database, database:
        database.execute("UPDATE teams_project SET head_hash = 'typed by hand'")

    lacking = diorama(damaged, "backup", str(kept))
    unmounted = diorama(damaged, "backup", str(tmp_path / "disk" / "kept.zip"))
    elsewhere = diorama(install("sqlite"), "backup", str(kept))

    assert (lacking.returncode, "in the file store: 2" in lacking.stderr) == (1, True)
    assert b"dHlwZWQgYnkgaGFuZA==" in rows_of(tmp_path / "kept.incomplete.zip")["tables/teams.project.jsonl"]
    assert ("nothing to back up" in elsewhere.stderr, "There is no folder" in unmounted.stderr) == (True, True)
    assert kept.read_bytes() == studio.backup.read_bytes()


def test_clients_start_over_when_postgresqls_own_dump_is_put_back(with_ada, tmp_path):
    environment, dump = with_ada(), tmp_path / "dump"
    url = environment["DATABASE_URL"]
    with Server(environment, "--no-jobs") as server, Client(server, environment["TOKEN"]) as ada:
        project = ada.new_project()
        project.create("scene", "Yard")
        subprocess.run([postgres_folder() / "pg_dump", "--format=custom", "--file", dump, url], check=True)
        project.create("scene", "Lost")
        [_, lost] = project.events()

        with project.socket() as open_all_along:
            restore = [postgres_folder() / "pg_restore", "--clean", "--single-transaction", "--dbname", url, dump]
            subprocess.run(restore, check=True)
            with pytest.raises(ConnectionClosed, match="4409"):
                open_all_along.next("events")
        project.create("scene", "Cave")

        ada.params = {"hash": lost["hash"]}
        with project.socket(after=2) as returning, pytest.raises(ConnectionClosed, match="4409"):
            returning.next("heartbeat")
        ada.params = {"hash": ada.json("GET", f"{project.path}/document")["hash"]}
        with project.socket(after=2) as reloaded:
            project.create("scene", "Tower")
            assert [event["seq"] for event in reloaded.events_until(3)] == [3]
        assert [scene["name"] for scene in ada.json("GET", f"{project.path}/scenes")["scenes"]].count("Lost") == 0
    succeeds(environment, "verify")
