"""Other people's folders of Tiled maps."""

import shutil

import pytest

from editor.project import Project
from tests.editor.formats.folder.studio import Studio
from tests.editor.formats.tiled.trips import drawn_by_tiled, share_alike
from tests.harness.corpus import CORPUS, cases, needs_corpus

pytestmark = needs_corpus
MAPS = [case.values[0]["file"] for case in cases(ldtk=False) if CORPUS]


@pytest.mark.parametrize("source", sorted({path.partition("/")[0] for path in MAPS}))
def test_every_map_survives_a_push_and_a_pull_under_its_own_path(source, tmp_path):
    shutil.copytree(CORPUS / source, tmp_path / "theirs")
    project = Project()
    theirs, ours = Studio(project, tmp_path / "theirs"), Studio(project, tmp_path / "ours")
    theirs.pushed()

    ours.pull()

    for path in (path.partition("/")[2] for path in MAPS if path.startswith(f"{source}/")):
        before, after = (drawn_by_tiled(one.root / path, tmp_path, "--size", "512") for one in (theirs, ours))
        assert share_alike(after, before) >= 0.999, path
    # As when somebody opens each file in Tiled, and saves it in Tiled's own spelling.
    seq = project.state.seq
    pulled = ours.read()
    ours.write({path: content for path, content in theirs.read().items() if path in pulled})
    assert (ours.pushed(), project.state.seq) == ({}, seq)


def test_maps_that_come_in_two_batches_share_their_tilesets(tmp_path):
    shutil.copytree(CORPUS / "themanaworld_tmwa-client-data", tmp_path / "game")
    studio = Studio(Project(), tmp_path / "game")
    later = min((studio.root / "maps").glob("*.tmx"))
    later.rename(tmp_path / "later")
    studio.pushed()
    (tmp_path / "later").rename(later)

    studio.pushed()

    paths = [asset.props["source"]["path"] for asset in studio.project.document.assets("tileset")]
    assert sorted(paths) == sorted(path for path in studio.read() if path.endswith(".tsx"))
    assert len(list(studio.project.document.assets("scene"))) == 2
