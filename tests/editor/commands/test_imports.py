"""An import as an event: undone, redone, and overtaken while its files were being read."""

import uuid

import pytest

from editor.commands import DefineTiles, Delete
from editor.commands.decide import Author, Request
from editor.formats.importing import prepare_import
from editor.model.refusals import Refusal
from editor.scene.pictures import Tilesets
from tests.editor.formats.ldtk.ldtk_files import SHEET, everything, layers, level, tile, tiles_layer, upload, world
from tests.editor.tilemaps import content, paint, row
from tests.harness.images import png


def without_image() -> dict:
    return {path: given for path, given in everything().items() if not path.endswith(".png")}


def narrow(*levels) -> dict:
    """The edge of its sheet cuts through tile 3, which gets a record once it is used."""
    return {"world.ldtk": world(*levels), "art/cave.png": png(SHEET[:, :30])}


def prepared(project, files):
    return prepare_import(project.document, upload(files)).command


def commit(project, command) -> None:
    command.id = uuid.uuid4()
    project._commit(Request(command, "", Author("worker", "worker")))


def test_an_import_is_one_step(project):
    before, events = project.snapshot(), len(project.events)

    scenes = project.import_levels(upload(everything())).scenes

    after, [event] = project.snapshot(), project.events[events:]
    assert (event.label, event.created[:2]) == ("Import world.ldtk", scenes)
    assert (project.undo().skipped, project.snapshot()) == ([], before)
    assert (project.redo().skipped, project.snapshot()) == ([], after)


def test_what_a_teammate_painted_on_stays_with_all_that_it_needs_to_be_drawn(project):
    start, far = project.import_levels(upload(everything()), "ann").scenes
    decor = layers(project, start)["Decor"]
    paint(project, decor.id, row(1), 1, actor="bob")

    skipped = project.undo("ann").skipped

    assert {skip.actor_id for skip in skipped} == {"bob"}
    assert content(project, decor.id) == {(0, 0): 1, (2, 1): 5}
    [laid] = project.document.cells[decor.id][2, 1].tiles
    assert Tilesets(project.document).still(laid.tileset, 5).texels == (8, 8, 8, 8)
    assert project.document.tile(laid.tileset, 1).props["user.data"]["value"] == "lava"
    assert far not in project.document


def test_undoing_the_import_of_a_forgotten_image_leaves_its_placeholder(project):
    project.import_levels(upload(without_image()))
    before = project.snapshot()

    project.import_levels(upload(everything()))
    assert project.snapshot() != before
    project.undo()

    assert project.snapshot() == before


def test_an_import_is_not_stale_for_edits_that_it_does_not_build_on(project):
    command = prepared(project, everything())
    project.run(Delete([project.scene]))
    late = project.asset("scene", "Late")

    commit(project, command)

    assert [scene.name for scene in project.document.assets("scene")] == [project.document[late].name, "Start", "Far"]


def test_a_tile_that_an_import_adds_to_an_earlier_tileset_is_found_by_its_number(project):
    project.import_levels(upload(narrow()))

    project.import_levels(upload(narrow(level(tiles_layer(tile(0, 0, 3))))))

    [sheet] = project.document.assets("tileset")
    assert Tilesets(project.document).still(sheet.id, 3).texels == (24, 0, 6, 8)


def same_files(project, files):
    project.import_levels(upload(files))


def tileset_deleted(project, files):
    project.run(Delete([sheet.id for sheet in project.document.assets("tileset")]))


def tile_defined(project, files):
    project.run(DefineTiles(next(project.document.assets("tileset")).id, [3], {"solid": True}))


def image_given(project, files):
    [texture] = [texture for texture in project.document.assets("texture") if texture.name == "cave.png"]
    project.set(texture.id, file=project.add_image(b"another", 8, 8))


@pytest.mark.parametrize(
    ("earlier", "files", "meanwhile"),
    [
        (None, everything(), same_files),
        (narrow(), narrow(level(tiles_layer(tile(0, 0, 0)))), tileset_deleted),
        (narrow(), narrow(level(tiles_layer(tile(0, 0, 3)))), tile_defined),
        (without_image(), everything(), image_given),
    ],
)
def test_an_import_that_was_overtaken_is_refused_as_stale(project, earlier, files, meanwhile):
    if earlier:
        project.import_levels(upload(earlier))
    command = prepared(project, files)
    meanwhile(project, files)

    with pytest.raises(Refusal) as caught:
        commit(project, command)

    assert caught.value.code == "stale"
