"""The manual's examples for other engines draw an export as Diorama does."""

import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from tests.editor.formats.tiled.folder import Folder, layer, objects, thing
from tests.editor.formats.tiled.trips import drawn
from tests.harness.images import pixels
from tests.harness.levels import written
from tests.harness.manual import examples

SITE = "http://127.0.0.1:9/"
"""Nothing listens there: the test answers the page's requests itself."""


@pytest.fixture
def level(tmp_path):
    folder = Folder(tmp_path / "in")
    return folder.level(
        folder.tileset(), layer([[1, 2, 3, 4]] * 4), objects(thing(id=1, gid=6, x=6, y=10, width=4, height=4))
    )


def exported(level, folder, file_format):
    result = level.export(level.scene, file_format, embed=True)
    written(folder, result.files)
    (folder / result.main).rename(folder / f"level.{file_format}")


def test_pygame(level, tmp_path):
    exported(level, tmp_path, "tmx")
    script = f"{examples('levels.md', 'python')[0]}pygame.image.save(screen, 'seen.png')"

    subprocess.run(
        [sys.executable, "-c", script],
        cwd=tmp_path,
        env=os.environ | {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"},
        check=True,
    )

    assert np.array_equal(pixels((tmp_path / "seen.png").read_bytes())[:16, :16], drawn(level))


def test_phaser(level, visit, tmp_path):
    exported(level, tmp_path, "tmj")
    (tmp_path / "index.html").write_text('<link rel="icon" href="data:,"><body style="margin: 0">')
    person = visit(viewport={"width": 16, "height": 16})
    person.page.route(f"{SITE}*", lambda asked: asked.fulfill(path=tmp_path / asked.request.url.removeprefix(SITE)))
    person.page.goto(f"{SITE}index.html")

    person.page.add_script_tag(path=max(Path(sys.prefix, "share").glob("phaser@*.js")))
    person.page.add_script_tag(content=examples("levels.md", "js")[0])

    person.until(lambda: np.array_equal(pixels(person.page.screenshot()), drawn(level)), True)
