"""A level on this computer, and the files that it refers to."""

import os
import unicodedata

import pytest

from editor.formats.disk import OnDisk
from editor.model.refusals import Refusal
from editor.project import Project
from tests.editor.formats.test_upload import images
from tests.harness.levels import SHEET, one_map, written, yard


def imported(path):
    project = Project()
    notes = project.import_levels(path).notes
    return project.document, [str(note) for note in notes]


def test_files_are_named_from_the_deepest_folder_that_holds_them_all(tmp_path, monkeypatch):
    monkeypatch.chdir(written(tmp_path / "game", yard()).parent)

    document, notes = imported("yard.tmx")

    assert (images(document), notes) == ({"art/sheet.png": True}, [])
    assert [scene.props["source"]["path"] for scene in document.assets("scene")] == ["maps/yard.tmx"]


@pytest.mark.parametrize(
    ("reference", "path"),
    [
        ("art\\sheet.png", "art/sheet.png"),
        ("ART/Old Sheet.PNG", "art/old sheet.png"),
        ("forêt/été.png", unicodedata.normalize("NFD", "forêt/été.png")),
        ("C:\\Users\\Ann\\sheet.png", "sheet.png"),
        ("/Users/ann/game/sheet.png", "sheet.png"),
    ],
)
def test_a_reference_finds_its_file_however_it_is_spelled(reference, path, tmp_path):
    document, _ = imported(written(tmp_path, {"map.tmx": one_map(reference), path: SHEET}))

    assert {name.lower(): found for name, found in images(document).items()} == {
        unicodedata.normalize("NFC", path): True
    }


@pytest.mark.parametrize("there", [True, False])
def test_a_full_path_elsewhere_does_not_lengthen_the_other_names(there, tmp_path):
    files = {"game/maps/map.tmx": one_map(tmp_path / "stock" / "sheet.png")} | (
        {"stock/sheet.png": SHEET} if there else {}
    )

    document, _ = imported(written(tmp_path, files))

    assert [*images(document).values()] == [there]
    assert [scene.props["source"]["path"] for scene in document.assets("scene")] == ["map.tmx"]


def test_what_is_no_plain_file_counts_as_missing_and_is_never_waited_for(tmp_path):
    os.mkfifo(tmp_path / "sheet.png")

    document, _ = imported(written(tmp_path, {"map.tmx": one_map()}))

    assert images(document) == {"sheet.png": False}


def test_the_nearest_project_file_is_in_the_folder_or_above(tmp_path):
    level = written(tmp_path, {"a/b/m.tmx": b"", "a/near.tiled-project": b"", "far.tiled-project": b""})

    assert OnDisk(level).nearest(".tiled-project", level.as_posix()) == (tmp_path / "a/near.tiled-project").as_posix()


@pytest.mark.parametrize(("name", "cause"), [("none.tmx", "is not there"), ("", "is a folder")])
def test_a_level_that_is_no_file_is_refused(name, cause, tmp_path):
    with pytest.raises(Refusal, match=cause):
        OnDisk(tmp_path / name)
