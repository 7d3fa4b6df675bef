"""`diorama render` and `diorama convert`."""

import json
import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from projects.cli.levels import running
from tests.harness.images import BLUE, CLEAR, GREEN, RED, pixels, solid_png
from tests.harness.levels import SHEET, YARD_PICTURE, layer, ldtk, one_map, tileset, tmx, written, yard
from tests.harness.server import DIORAMA

pytestmark = pytest.mark.storeless

SIDE_BY_SIDE = {
    "map.tmx": tmx('<tileset firstgid="1" source="ground.tsx"/>' + layer("1,2,0,3,4,1")),
    "ground.tsx": b"<!-- Ours. -->" + tileset("sheet.png").encode(),
    "sheet.png": SHEET,
}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


def run(line):
    name, *arguments = line.split()
    running.main(name, arguments)


def refusal(line):
    """The one line that it ends with. It must not have written anything."""
    before = files_in(Path())
    with pytest.raises(SystemExit) as stopped:
        run(line)
    assert (files_in(Path()), "\n" in stopped.value.code) == (before, False)
    return stopped.value.code


def files_in(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def drawn(line):
    run(f"render {line} -o pictures/out.png")
    return pixels(Path("pictures/out.png").read_bytes())


def test_they_need_no_django_and_make_no_data_folder(folder):
    written(folder, yard())
    environment = os.environ | {"DIORAMA_DATA_DIR": str(folder / "data"), "DATABASE_URL": "none"}
    arguments = [sys.executable, "-X", "importtime", DIORAMA, "render", "maps/yard.tmx", "-o", "yard.png"]

    done = subprocess.run(arguments, env=environment, capture_output=True, text=True, check=True)

    assert np.array_equal(pixels((folder / "yard.png").read_bytes()), YARD_PICTURE)
    assert (done.stdout, " django" in done.stderr, (folder / "data").exists()) == ("", False, False)


def test_a_broken_file_is_one_line_and_the_status_1(folder):
    written(folder, {"map.tmx": b"<map>\n<layer></map>"})

    done = subprocess.run([DIORAMA, "convert", "map.tmx", "out/map.tmj"], capture_output=True, text=True)

    assert (done.returncode, done.stderr.count("\n"), "map.tmx: line 2" in done.stderr) == (1, 1, True)
    assert not (folder / "out").exists()


def test_each_flag_of_render_reaches_the_picture(folder):
    things = (
        '<objectgroup name="Things"><object id="1" x="30" y="30" width="5" height="5"/>'
        '<object id="2" x="0" y="5" width="25" height="20"><text>W</text></object></objectgroup>'
    )
    level = one_map(content=things, width=40, height=40, more='backgroundcolor="#0000ff"')
    written(folder, {"map.tmx": level, "sheet.png": SHEET})

    def inked(flags):
        alpha = drawn(f"map.tmx {flags}")[:, :, 3]
        return bool(alpha[:28].any()), bool(alpha[28:].any())

    assert [inked(flags) for flags in ("", "--text", "--shapes")] == [(False, False), (True, False), (False, True)]
    assert (drawn("map.tmx --background") == BLUE).all()
    assert [drawn(f"map.tmx {flags}").shape[0] for flags in ("--zoom 2.5", "--size 7")] == [100, 7]


def test_of_several_levels_the_first_is_drawn_unless_one_is_named(folder, capsys):
    written(folder, {"world.ldtk": ldtk(Cave="#0000ff", Tower="#00ff00"), "sheet.png": SHEET})

    assert np.array_equal(drawn("world.ldtk"), [[RED, BLUE]])
    assert "has 2 levels. This is the first, Cave" in capsys.readouterr().err
    assert np.array_equal(drawn("world.ldtk --scene Tower"), [[RED, GREEN]])
    assert "levels" not in capsys.readouterr().err
    assert np.array_equal(drawn("world.ldtk --layer Walls"), [[RED, CLEAR]])
    assert refusal("render world.ldtk -o a.png --scene Attic") == "world.ldtk has no level 'Attic'; it has Cave, Tower"


def test_a_missing_image_is_told_on_standard_error(folder, capsys):
    written(folder, {"map.tmx": one_map()})

    assert drawn("map.tmx").shape == (2, 3, 4)
    assert "sheet.png: It is missing" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("render none.tmx -o a.png", "none.tmx is not there"),
        ("render sheet.png -o a.png", "is no Tiled map"),
        ("render ground.tsx -o a.png", "holds no level"),
        ("render map.tmx -o a.jpg", "must end in .png"),
        ("render map.tmx -o sheet.png", "an image that the level uses"),
        ("render map.tmx -o map.tmx/a.png", "map.tmx is not a folder"),
        ("render map.tmx -o a.png --zoom 10000", "30,000 × 20,000 is past the limit of 400,000,000 pixels"),
        ("render map.tmx -o a.png --zoom nan", "zoom must be"),
        ("render map.tmx -o a.png --size 0", "size must be at least 1"),
        ("render map.tmx -o a.png --layer Sky", "no layer 'Sky'; the level has Ground"),
        ("render project.zip -o a.png", "project.zip cannot be read"),
        ("convert map.tmx project.zip --scene Yard", "holds the whole project"),
        ("render map.tmx -o a.png --at 1", "has no history"),
        ("convert map.tmx map.ldtk", "must end in one of .tmx, .tmj, .json"),
        ("convert map.tmx ./map.tmx", "--overwrite"),
    ],
)
def test_what_cannot_be_done_is_refused_with_the_cause(folder, line, cause):
    written(folder, SIDE_BY_SIDE)

    assert cause in refusal(line)


@pytest.mark.parametrize("name", ["level.tmx", "level.TMJ"])
def test_a_converted_map_has_its_companions_below_it_and_looks_the_same(folder, name):
    written(folder / "in", yard())

    run(f"convert in/maps/yard.tmx out/new/{name}")

    files = files_in(folder / "out/new")
    assert ({path.split("/")[0] for path in files}, files["art/sheet.png"]) == ({name, "sets", "art"}, SHEET)
    assert np.array_equal(drawn(f"out/new/{name}"), YARD_PICTURE)


def test_embedding_and_json_for_engines_need_only_the_images(folder):
    written(folder / "in", yard())

    run("convert in/maps/yard.tmx out/a.tmj --embed")
    run("convert in/maps/yard.tmx out/b.json")

    files = files_in(folder / "out")
    assert files.keys() == {"a.tmj", "b.json", "art/sheet.png"}
    assert json.loads(files["a.tmj"])["tilesets"][0]["image"] == "art/sheet.png"


@pytest.mark.parametrize("rest", ["map.tmj", "copy.tmx", "copy.tmx --overwrite"])
def test_converting_beside_the_original_leaves_its_files_alone_and_can_be_repeated(folder, rest):
    written(folder, SIDE_BY_SIDE)
    inodes = {name: (folder / name).stat().st_ino for name in SIDE_BY_SIDE}

    run(f"convert map.tmx {rest}")
    first = files_in(folder)
    run(f"convert map.tmx {rest}")

    assert files_in(folder) == first == first | SIDE_BY_SIDE
    assert {name: (folder / name).stat().st_ino for name in SIDE_BY_SIDE} == inodes
    assert np.array_equal(drawn(rest.split()[0]), YARD_PICTURE)


def test_somebody_elses_file_is_replaced_only_on_request(folder):
    written(folder, SIDE_BY_SIDE | {"out/sheet.png": solid_png(GREEN)})

    assert "other content is in out/sheet.png" in refusal("convert map.tmx out/map.tmx")
    run("convert map.tmx out/map.tmx --overwrite")
    assert (folder / "out/sheet.png").read_bytes() == SHEET


def test_a_render_that_fails_halfway_leaves_the_earlier_picture(folder, monkeypatch):
    def breaking(*_):
        yield b"half"
        raise OSError(28, "No space left on device")

    written(folder, SIDE_BY_SIDE | {"a.png": b"earlier"})
    monkeypatch.setattr("rendering.raster.png_of", breaking)

    assert refusal("render map.tmx -o a.png") == "a.png cannot be written: No space left on device"
