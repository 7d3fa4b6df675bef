"""The program behind scripts/check-install. It needs the package registries, so it is not one of the tests."""

import os
import re
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import numpy as np

from tests.browser.person import join
from tests.harness.compose import CHECKOUT
from tests.harness.images import pixels
from tests.harness.levels import YARD_PICTURE, yard
from tests.harness.players import Player
from tests.harness.server import Server


def wheel_of_last_commit(folder):
    subprocess.run(["git", "clone", "--quiet", CHECKOUT, folder / "source"], check=True)
    subprocess.run([sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", folder / "source"], cwd=folder, check=True)
    return next(folder.glob("*.whl"))


def install(home, source, path):
    """With `path` as the whole `PATH`."""
    subprocess.run([sys.executable, "-m", "venv", home / "venv"], check=True)
    pip = [home / "venv" / "bin" / "pip", "install", "--quiet", "--disable-pip-version-check", source]
    subprocess.run(pip, cwd=home, env=os.environ | {"PATH": path}, check=True)


def use(home):
    """As a new user would, with no setting and nothing on the `PATH`."""
    os.chdir(home)
    program = home / "venv" / "bin" / "diorama"
    with (
        Server({"HOME": str(home), "PATH": ""}, program=program) as server,
        closing(join(server, server.first_account_link, "ada")) as ada,
    ):
        for page in ("/", "/admin/"):
            linked = re.findall(r'"(/(?:assets|static)/[^"]+)"', ada.get(server.url + page).raise_for_status().text)
            assert linked
            assert {ada.get(server.url + path).status_code for path in linked} == {200}
        project = ada.new_project()
        with project.socket() as socket:
            [scene] = project.import_levels(yard())["result"]["scenes"]
            assert socket.events_until(1) == project.events()
        assert np.array_equal(pixels(project.preview(scene["id"]).content), YARD_PICTURE)
        project.place(scene["id"], project.create("text", "Sign", text="Welcome"))
        assert project.preview(scene["id"]).status_code == 200
        with Player(project, scene=scene["id"]) as player:
            player.until(lambda: player.screen.shots)
        assert project.run("undo")["seq"] == 4
        assert "Traceback" not in server.output
    assert (home / ".local" / "share" / "diorama" / "diorama.sqlite3").is_file()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(prefix="diorama-install-") as scratch:
        ways = {
            "wheel": (wheel_of_last_commit(Path(scratch)), ""),
            "git": (f"git+{CHECKOUT.as_uri()}", os.environ["PATH"]),
        }
        for name, (source, path) in ways.items():
            (home := Path(scratch) / name).mkdir()
            install(home, source, path)
            use(home)
            print(f"Installed from {name}, it serves the editor, imports, draws, plays and undoes.", flush=True)
