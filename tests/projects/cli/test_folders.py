"""`diorama push` and `diorama pull`, against a server."""

import os
import signal
import socket
import subprocess

import pytest

from editor.formats.folder.on_disk import Folder
from projects.cli.levels import remote, running
from tests.editor.formats.folder.studio import YARD, Studio, files
from tests.harness.server import DIORAMA
from tests.harness.waiting import eventually


@pytest.fixture
def studio(project, tmp_path, monkeypatch):
    monkeypatch.setenv("DIORAMA_TOKEN", project.client.token)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    studio = Studio(None, tmp_path / "game")
    studio.write(files())
    run("push", studio, *address(project))
    return studio


def address(project):
    return "--url", project.client.server.url, "--project", project.id


def run(name, studio, *arguments):
    running.main(name, [str(studio.root), *map(str, arguments)])


def failure(name, studio, *arguments):
    """Its message. The folder must be as it was."""
    before = (studio.read(), Folder(studio.root).state)
    with pytest.raises(SystemExit) as ended:
        run(name, studio, *arguments)
    assert (studio.read(), Folder(studio.root).state) == before
    return ended.value.code


def named(project, name, record_type):
    records = project.client.json("GET", f"{project.path}/document")["records"]
    return next(one["id"] for one in records if (one["props"].get("name"), one["type"]) == (name, record_type))


def git(studio, *arguments):
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.com"]
    return subprocess.run(
        ["git", *identity, *arguments], cwd=studio.root, check=True, capture_output=True, text=True
    ).stdout


def test_the_editors_address_names_the_server_and_the_project(studio, project, tmp_path):
    other = Studio(None, tmp_path / "other")

    run("pull", other, "--url", f"{project.client.server.url}/projects/{project.id}?scene=any")

    assert (Folder(other.root).state.project, YARD in other.read()) == (project.id, True)


def test_a_pull_writes_every_scene_and_fails_for_an_image_that_the_project_lacks(studio, project):
    project.create("scene", "Bare")
    project.create("texture", "Lost")

    with pytest.raises(SystemExit, match=r"no image for images/Lost\.png.*and push$"):
        run("pull", studio)

    assert "maps/Bare.tmx" in studio.read()


def test_a_pull_does_not_advise_pushing_an_image_that_no_push_takes(studio):
    studio.write({"sets/ground.tsx": studio.read()["sets/ground.tsx"].replace(b"sheet.png", b"sheet.aseprite")})
    run("push", studio)

    with pytest.raises(SystemExit, match=r"no image for art/sheet\.aseprite.*in the editor, or delete it$"):
        run("pull", studio)


def test_a_day_of_pulling_and_pushing(studio, project, capsys):
    run("pull", studio)
    for arguments in (["init"], ["add", "--all"], ["commit", "--message", "Move in"]):
        git(studio, *arguments)
    tile = {"tileset": named(project, "Ground", "asset"), "tile": 3}
    project.run("paint", layer=named(project, "Ground", "layer"), cells=[{"at": [[2, 0]], "tiles": [tile]}])
    capsys.readouterr()

    run("pull", studio, "--dry-run")
    assert (capsys.readouterr().out.splitlines()[0], git(studio, "status", "--short")) == (f"{YARD}: changed", "")
    run("pull", studio)
    assert git(studio, "diff", "--numstat") == f"1\t1\t{YARD}\n"
    assert (Folder(studio.root).state.seq, Folder(studio.root).state.hash) == (2, project.events()[-1]["hash"])

    chest = named(project, "Chest", "object")
    project.run("set", ids=[chest], props={"x": 1})
    studio.change("Chest", x=2)
    studio.paint(0, 0, 3)
    assert failure("push", studio).startswith("Nothing was pushed, because of 1 conflict.")
    assert "object 1 'Chest': x is 2 here and 1 in the project" in capsys.readouterr().err
    assert "unpushed changes" in failure("pull", studio)
    run("push", studio, "--force", "--dry-run")
    assert project.seq == 3
    capsys.readouterr()
    run("push", studio, "--force")
    assert capsys.readouterr().out == f"{YARD}: 1 cell painted, 1 object changed\nPushed to Castle as event 4.\n"
    assert [project.events()[-1][key] for key in ("type", "label")] == ["push", "Push yard.tmx"]
    assert project.run("undo")["skipped"] == []


def test_a_build_pulls_a_named_version_with_a_read_only_token(studio, project, person, tmp_path, monkeypatch):
    run("pull", studio)
    project.client.json("POST", f"{project.path}/versions", {"name": "Release"})
    project.place(named(project, "yard", "asset"), project.create("camera", "Camera"))
    monkeypatch.setenv("DIORAMA_TOKEN", person("", read_only=True, user=project.client.user).token)
    build = Studio(None, tmp_path / "build")

    assert "cannot say all" in failure("pull", build, *address(project), "--strict")
    run("pull", build, *address(project))
    assert build.read() != studio.read()
    run("pull", build, "--version", "Release", "--strict")
    assert build.read() == studio.read()
    assert "it has Release" in failure("pull", build, "--version", "Gold")
    build.paint(0, 0, 3)
    assert "read-only" in failure("push", build)


def test_what_goes_wrong_is_said_in_a_line_and_changes_nothing(studio, project, monkeypatch):
    studio.paint(0, 0, 3)
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        assert "cannot be reached: Connection refused" in failure(
            "push", studio, "--url", f"http://127.0.0.1:{unused.getsockname()[1]}"
        )
    assert "is not an address" in failure("pull", studio, "--url", "example")
    assert "does not answer as a Diorama server" in failure(
        "pull", studio, "--url", f"{project.client.server.url}/elsewhere"
    )
    assert "belongs to the project" in failure("push", studio, "--project", project.client.new_project().id)
    whole = studio.read()[YARD]
    studio.write({YARD: whole[:200]})
    assert failure("push", studio).startswith(f"{YARD}: line ")
    studio.write({YARD: whole})
    monkeypatch.setenv("DIORAMA_TOKEN", "revoked")
    assert "Check DIORAMA_TOKEN" in failure("pull", studio)
    monkeypatch.delenv("DIORAMA_TOKEN")
    assert "Set DIORAMA_TOKEN" in failure("push", studio)
    assert project.seq == 1


def test_a_push_that_is_interrupted_while_it_waits_can_be_made_again(studio, project, monkeypatch, capsys):
    studio.add('<object id="3" name="Lamp" x="1" y="1"/>')
    with monkeypatch.context() as patch:
        patch.setattr(remote.Remote, "result", lambda *_: signal.raise_signal(signal.SIGINT))
        assert failure("push", studio) == 130
    eventually(lambda: project.seq == 2)

    run("push", studio)

    assert (capsys.readouterr().out.splitlines()[-1], project.seq) == ("Castle has all of this already.", 2)


def test_watch_follows_edits_until_ctrl_c(studio, project):
    command = [DIORAMA, "pull", studio.root, "--watch"]
    with subprocess.Popen(
        command, env=os.environ, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as watching:
        try:
            assert any(line.startswith("Watching") for line in watching.stdout)
            project.run("rename", ids=[named(project, "Chest", "object")], name="Hoard")
            eventually(lambda: b"Hoard" in studio.read()[YARD])
        finally:
            watching.send_signal(signal.SIGINT)
        assert (watching.wait(30), "Traceback" in watching.stderr.read()) == (130, False)
