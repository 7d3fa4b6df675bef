"""The manual's examples for a shell, run as they stand but for the names of a server and a project."""

import subprocess
from pathlib import Path

import pytest

from tests.harness.clients import Client, ProjectClient
from tests.harness.images import timed_frames
from tests.harness.levels import SHEET, ldtk, one_map, written, yard
from tests.harness.manual import examples
from tests.harness.server import DIORAMA, Server

WRITER = {f"GIT_{who}_{what}": "test@example.com" for who in ("AUTHOR", "COMMITTER") for what in ("NAME", "EMAIL")}


@pytest.fixture
def shell(tmp_path):
    def run(script, environment):
        added = WRITER | {"PATH": f"{Path(DIORAMA).parent}:{environment['PATH']}", "NO_PROXY": "127.0.0.1"}
        done = subprocess.run(
            ["bash", "-e", "-c", script], cwd=tmp_path, env=environment | added, text=True, capture_output=True
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    return run


def test_moving_in_building_from_a_version_verifying_drawing_and_recording(with_ada, shell, tmp_path):
    written(tmp_path / "assets", yard())
    written(tmp_path, {"cave.tmx": one_map(), "sheet.png": SHEET, "world.ldtk": ldtk(Cave="#102030")})
    (tmp_path / "inputs.json").write_text(*examples("recorded-runs.md", "json"))
    environment = with_ada()
    with Server(environment) as server, Client(server, environment["TOKEN"]) as ada:
        project = ProjectClient(ada, ada.json("POST", "/sample-projects")["id"])
        ada.json("PATCH", project.path, {"name": "Castle"})
        moving_in, daily, building = examples("folders.md", "sh")
        for stands, real in {"https://diorama.example.com": server.url, "6f1c0d0e-...": project.id}.items():
            moving_in = moving_in.replace(stands, real)
        moving_in = moving_in.replace("TOKEN=...", f"TOKEN={ada.token}")
        until_interrupted = daily.index("diorama pull assets --watch")

        shell(f"git init; git add assets; git commit -m Levels\n{moving_in}{daily[:until_interrupted]}", environment)
        for name in ("Release 1.4", "Playtest"):
            ada.json("POST", f"{project.path}/versions", {"name": name})
        shell(building, environment | {"DIORAMA_URL": server.url, "PROJECT": project.id, "DIORAMA_TOKEN": ada.token})
        head = project.events()[-1]["hash"]

    verifying = examples("audit.md", "sh")[0].replace("HASH", head)
    verified = shell(f"diorama archive Castle Castle.diorama.zip >/dev/null\n{verifying}", environment)
    shell("".join(examples("levels.md", "sh") + examples("recorded-runs.md", "sh")), environment)

    assert (tmp_path / "build/levels/maps/yard.tmx").read_bytes() == (tmp_path / "assets/maps/yard.tmx").read_bytes()
    assert verified.count(head) == 3
    assert [
        name for name in ("cave.png", "game/cave.tmj", "then.png", "water.webp") if not (tmp_path / name).exists()
    ] == []
    assert len(timed_frames((tmp_path / "run.gif").read_bytes())) > 10


def test_backing_up_and_restoring(with_ada, install, shell):
    backing_up, restoring = examples("backups.md", "sh")[0].splitlines()

    shell(backing_up, with_ada())

    assert "Restored 1 account" in shell(restoring, install("sqlite"))
