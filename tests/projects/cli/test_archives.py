"""`diorama render`, `convert` and `verify` on archives."""

import os
import subprocess
import sys

import pytest

from tests.editor.formats.archive.sample import opened, sample
from tests.harness.archives import Forgery
from tests.harness.levels import YARD_PICTURE, unzipped, written, zipped
from tests.projects.cli.test_levels import SIDE_BY_SIDE, drawn, folder, refusal, run  # noqa: F401

pytestmark = pytest.mark.storeless


@pytest.fixture(autouse=True)
def castle(tmp_path):
    written(tmp_path, SIDE_BY_SIDE | {"castle.zip": sample()[1]})


def test_a_level_goes_into_an_archive_and_out_again():
    run("convert map.tmx map.zip")
    run("verify map.zip")
    run("convert map.zip out/map.tmj")

    assert drawn("map.zip").tolist() == drawn("out/map.tmj").tolist() == drawn("map.tmx").tolist()
    assert drawn("map.zip").shape == YARD_PICTURE.shape
    assert "--overwrite" in refusal("convert map.tmx castle.zip")


def test_any_moment_can_be_drawn_or_cut_off(tmp_path):
    run("convert castle.zip early.zip --at 4")

    early = opened((tmp_path / "early.zip").read_bytes())
    assert (early.head.seq, early.contents.versions) == (4, [])
    assert drawn("castle.zip --version Playtest --scene Yard").tolist() == drawn("castle.zip --at 5").tolist()
    assert drawn("early.zip")[:, :, 3].sum() == 16 * 16 * 255
    assert "holds no level" in refusal("render castle.zip -o a.png --at 0")
    assert "no event 15; the last is 14" in refusal("render castle.zip -o a.png --at 15")
    assert "no level 'Cellar'; it has Yard, House" in refusal("render castle.zip -o a.png --scene Cellar")


def test_a_kept_hash_exposes_an_archive_that_was_rewritten_whole(tmp_path, capsys):
    kept = list(opened(sample()[1]).links())[9].hash.hex()
    forgery = Forgery(sample()[1])
    forgery.events[3]["label"] = "Nothing"
    (tmp_path / "forged.zip").write_bytes(forgery.zipped())

    run(f"verify castle.zip --head {kept}")
    assert "the given hash is that of event 10" in capsys.readouterr().out
    run("verify forged.zip")
    refusal(f"verify forged.zip --head {kept}")
    assert f"no sound event has the hash {kept}" in capsys.readouterr().out


def test_verifying_needs_no_django_and_exits_with_1(tmp_path):
    files = unzipped(sample()[1])
    (tmp_path / "cöpy").write_bytes(zipped(files | {"events.jsonl": files["events.jsonl"].replace(b"Cart", b"Kart")}))
    program = "import sys; sys.modules['django'] = None; import manage; manage.main()"

    done = subprocess.run(
        [sys.executable, "-c", program, "verify", "cöpy"],
        capture_output=True,
        text=True,
        env=os.environ | {"PYTHONIOENCODING": "ascii"},
    )

    assert (done.returncode, done.stderr) == (1, "The archive did not verify\n")
    assert done.stdout.startswith(r"c\xf6py: event 4 was changed")
