"""A pull writes the whole project, and touches no more than it must."""

import difflib
import random

import pytest

from editor.commands import Delete
from editor.formats.folder import writing
from editor.formats.folder.on_disk import Folder
from editor.formats.folder.state import Entry, FolderState, sha256_of
from editor.model.refusals import Refusal
from tests.editor.formats.folder.studio import YARD, Studio, files
from tests.editor.runtime.play.playing import PlayedProject
from tests.editor.seeded.random_commands import RandomCommands
from tests.editor.seeded.seeds import seeds
from tests.harness.images import RED, png


def test_the_same_project_gives_the_same_bytes_under_the_original_paths(studio, colleague):
    assert studio.read() == colleague.read()
    assert sorted(studio.read()) == sorted([*files(), "maps/Level.tmx"])
    assert studio.pull().written == []


def test_one_painted_cell_changes_one_line_and_only_its_map_is_written_again(studio, monkeypatch):
    studio.write({f"maps/{number}.tmx": files()[YARD].replace(b'"Ground"', b'"Floor"') for number in range(5)})
    studio.pushed()
    studio.pull()
    before, asked, write = studio.read()[YARD], [], writing.FolderWriter.write
    monkeypatch.setattr(writing.FolderWriter, "write", lambda self, path: asked.append(path) or write(self, path))
    studio.teammate_paints(2, 0, 3)

    assert (studio.pull().written, asked) == ([YARD], [YARD])

    lines = difflib.ndiff(before.decode().splitlines(), studio.read()[YARD].decode().splitlines())
    assert [line for line in lines if line[0] in "+-"] == ["- 1,2,0,", "+ 1,2,4,"]
    studio.paint(0, 0, 2)
    asked.clear()
    studio.pushed()
    assert sorted(asked) == [YARD, "sets/ground.tsx"]


def test_local_changes_stay_unless_they_are_given_up(studio, project):
    before = studio.read()
    studio.paint(0, 0, 2)
    (studio.root / "art/sheet.png").unlink()
    mine = studio.read()

    assert (studio.pull().written, studio.read()) == ([], mine)
    project.run(Delete([studio.id("yard", "scene")]))
    with pytest.raises(Refusal, match="unpushed"):
        studio.pull()
    project.undo()
    studio.pull(force=True)
    assert studio.read() == before


def test_a_file_that_was_never_pushed_is_not_overwritten(studio, tmp_path):
    fresh = Studio(studio.project, tmp_path / "fresh")
    fresh.write({YARD: b"mine"})

    with pytest.raises(Refusal, match=YARD):
        fresh.pull()
    assert fresh.read() == {YARD: b"mine"}


def test_what_was_deleted_in_the_project_goes_and_what_was_made_there_comes(studio, project):
    project.run(Delete([studio.id("yard", "scene")]))
    project.place(texture=project.asset("texture", "Hero", file=project.add_image(png([[RED]]), 1, 1)))

    pulled = studio.pull()

    assert (pulled.written, pulled.removed) == (["images/Hero.png", "maps/Level.tmx"], [YARD])


@pytest.mark.parametrize(
    ("wanted", "written"),
    [(".git/hooks/post-checkout", "_git/hooks/post-checkout.tmx"), ("../../out.tmx", "out.tmx"),
     ("/etc/cron.tmx", "etc/cron.tmx"), ("build.sh", "build.sh.tmx")],
)  # fmt: skip
def test_no_path_in_a_record_leads_to_anything_but_a_level_in_the_folder(studio, project, wanted, written):
    scene = studio.id("yard", "scene")
    project.set(scene, source=project.document[scene].props["source"] | {"path": wanted})

    assert studio.pull().written == [written]


@pytest.mark.parametrize("path", ["../out.tmx", "/out.tmx", ".git/config.json", "run.sh", "link/out.tmx"])
def test_a_folder_takes_no_such_path_from_a_server_either(tmp_path, path):
    root = tmp_path / "game"
    root.mkdir()
    (root / "link").symlink_to(tmp_path)

    with pytest.raises(Refusal, match="is no place for a level"):
        Folder(root).incoming(FolderState(files={path: Entry(sha256_of(b"x"))}), {path: b"x"}, force=True)
    assert sorted(one.name for one in tmp_path.rglob("*")) == ["game", "link"]


def test_if_one_file_cannot_be_written_none_is(studio, tmp_path):
    fresh = Studio(studio.project, tmp_path / "fresh")
    fresh.write({"sets": b"a file"})

    with pytest.raises(Refusal, match="sets cannot be written"):
        fresh.pull()
    assert (fresh.read(), Folder(fresh.root).state.files) == ({"sets": b"a file"}, {})


@pytest.mark.parametrize("seed", seeds(4))
def test_pulling_after_each_edit_gives_what_one_pull_does_and_pushing_that_changes_nothing(seed, tmp_path):
    project, rng = PlayedProject(seed=seed), random.Random(seed)
    studio = Studio(project, tmp_path)
    studio.write(files())
    studio.pushed()
    project.scene = studio.id("yard", "scene")
    commands = RandomCommands(project, rng)
    real = [project.add_image(png([[RED] * size] * size), size, size) for size in (16, 32, 48)]
    for texture in list(project.document.assets("texture")):
        if texture.props["file"] in commands.files:
            project.set(texture.id, file=real[commands.files.index(texture.props["file"])])
    commands.files = real
    have, contents = project.pull()
    for _ in range(60):
        try:
            project.run(commands.edit())
        except Refusal:
            continue
        have, _ = project.pull(have)
        whole, contents = project.pull()
        assert have.files == whole.files
    levels = {path: content + b"\n" for path, content in contents.items() if not path.endswith(".png")}
    Studio(project, tmp_path).write(contents | levels | {".diorama/state.json": have.encoded()})
    for path in files().keys() - contents.keys():
        (tmp_path / path).unlink()

    assert studio.pushed().keys() <= {"diorama.tiled-project"}


@pytest.mark.parametrize(("name", "stem"), [("CON", "CON_"), ("aux.old", "aux_.old"), ("Console", "Console")])
def test_a_scene_is_not_written_under_a_name_that_windows_keeps_for_a_device(studio, name, stem):
    studio.project.asset("scene", name)

    assert studio.pull().written == [f"maps/{stem}.tmx"]
