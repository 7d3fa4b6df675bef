"""Short ways to make a tileset and a layer, to paint it and to read it."""

from editor.commands import CreateLayer, Daub, Paint
from editor.model.tiles import Tile
from tests.editor.checked_project import ME


def tileset(project, columns=4, rows=2, *, width=16, height=16, **props) -> str:
    texture = project.texture(columns * width, rows * height)
    return project.asset("tileset", texture=texture, tile_width=width, tile_height=height, **props)


def layer(project, tilemap=None, /, *, name="Ground", **props) -> str:
    return project.create(CreateLayer(tilemap or project.asset("tilemap"), name, props))


def placed(project, of_layer: str, **props) -> str:
    """Place the tilemap that a layer belongs to."""
    return project.place(project.document[of_layer].place.owner, **props)


def paint(project, into: str, at, what: int | Tile = 0, /, *, actor=ME):
    """One stroke of a value or a tile. Without either, it erases."""
    daub = Daub(list(at), (what,)) if isinstance(what, Tile) else Daub(list(at), value=what)
    return project.run(Paint(into, [daub]), actor)


def row(count: int, y=0, start=0) -> list[tuple[int, int]]:
    return [(x, y) for x in range(start, start + count)]


def content(project, of_layer: str) -> dict:
    """By x and y, each filled cell's value or the number of its first tile."""
    cells = project.document.cells[of_layer]
    found = cells.within()
    spots = zip(found.xs.tolist(), found.ys.tolist(), strict=True)
    return {at: cells[at].value or cells[at].tiles[0].tile for at in spots}
