"""Arranged layers as Tiled's layers."""

from collections.abc import Iterator
from functools import partial
from itertools import count

from msgspec.structs import replace

from editor.formats.tiled import colors
from editor.formats.tiled.kept import kept
from editor.formats.tiled.space import Space
from editor.formats.tiled.syntax.schema import Layer
from editor.formats.tiled.writing.arranging import Arranged, Member
from editor.formats.tiled.writing.gid_book import GidBook
from editor.formats.tiled.writing.ids import Ids
from editor.formats.tiled.writing.objects import Objects
from editor.formats.tiled.writing.sheets import Sheet
from editor.formats.tiled.writing.tile_layers import as_objects, sheets_of
from editor.formats.tiled.writing.tilesets import show_image
from editor.formats.tiled.writing.values import Values
from editor.geometry.boxes import about_pivot
from editor.model.records import Id
from editor.scene.objects import WHITE, SceneObject


class Layers:
    def __init__(self, values: Values, book: GidBook, objects: Objects, space: Space, object_ids: Ids) -> None:
        self.ids = Ids()
        self.sheets: list[tuple[Layer, Sheet]] = []
        """The tile layers, whose data waits for the size of the map."""
        self._values, self._book, self._objects, self._space, self._object_ids = (
            values,
            book,
            objects,
            space,
            object_ids,
        )
        self._highest_z = -float("inf")

    def nodes(self, layers: list[Arranged], group: Id = "") -> list[Layer]:
        found: list[Layer] = []
        # Engines look layers up by name.
        taken = {layer.item.name for layer in layers if layer.item is not None}
        for layer in layers:
            node = self._plain(layer, group)
            if layer.item is None:
                node.name = next(name for name in _numbered(node.name) if name not in taken)
                taken.add(node.name)
            if layer.type == "group":
                node.layers = self.nodes(layer.layers, layer.item.id if layer.item else "")
            elif layer.type == "objectgroup":
                self._add_objects(node, layer)
            elif layer.item is not None and layer.type == "tilelayer":
                self._check_order(layer.rank[0], node.name)
                found += self._of_cells(node, layer, layer.item)
                continue
            elif layer.item is not None and layer.item.kind == "sprite":
                self._add_image(node, layer.item)
            found.append(node)
        return found

    def _plain(self, layer: Arranged, group: Id) -> Layer:
        item, (pose, opacity, tint, parallax, visible, locked) = layer.item, layer.relative
        if item is None:
            z = layer.rank[0]
            node, key = (
                Layer(name=f"Objects at z {z:g}" if z else "Objects"),
                f"{group} {z:g} {opacity} {tint} {parallax}",
            )
            while key in self.ids.by_key:
                key += "+"
            node.id = self.ids.claim(key)
        else:
            node = kept(item.record, Layer)
            node.id, node.name = self.ids.claim(item.id, item.record), self._objects.name_of(item)
            self._values.describe(
                node, item.record, self._objects.values_of(item), partial(self._objects.resolve, item)
            )
        return replace(
            node,
            type=layer.type,
            offsetx=pose.x,
            offsety=pose.y,
            opacity=opacity,
            tintcolor="" if tint == WHITE else colors.to_tiled(colors.spelled(tint)),
            parallaxx=parallax[0],
            parallaxy=parallax[1],
            visible=visible,
            locked=locked,
        )

    def _add_objects(self, node: Layer, layer: Arranged) -> None:
        by_y = layer.item is not None and layer.item.props["sort_children_by_y"]
        node.draworder = "topdown" if by_y else "index"
        members = sorted(layer.members, key=partial(_order_in_file, layer.item) if by_y else lambda member: member.rank)
        node.objects = [self._objects.node(member) for member in members]
        for member in sorted(members, key=lambda member: member.rank):
            if member.item.kind in ("sprite", "text"):
                self._check_order(member.rank[0], member.item.name)

    def _add_image(self, node: Layer, item: SceneObject) -> None:
        props, values = item.props, self._values
        self._check_order(item.z, node.name)
        show_image(values, node, values.document[props["texture"]], values.file)
        box = about_pivot(props["width"], props["height"], props["pivot"])
        node.offsetx, node.offsety = node.offsetx + box.left, node.offsety + box.top
        node.repeatx, node.repeaty = props["endless_x"], props["endless_y"]
        node.transparentcolor = colors.to_tiled(props["color_key"] and props["color_key"][:7])

    def _of_cells(self, node: Layer, layer: Arranged, item: SceneObject) -> Iterator[Layer]:
        values, space, pose = self._values, self._space, layer.relative.left_over.pose
        cells = values.document.cells[item.record.id]
        if not item.props["legend"] and any(cell.value for cell in cells.packed().palette):
            values.note("Values were left out, because their layer has no legend to write them as tiles", item.name)
        sheets = sheets_of(item, cells, pose, space.grid, self._book)
        if sheets is None:
            values.note("A layer whose tiles do not fit the map's grid is written as tile objects", item.name)
            things = list(as_objects(item, cells, pose, space, self._book, self._object_ids))
            yield replace(
                node,
                type="objectgroup",
                draworder="index",
                encoding="csv",
                compression="",
                width=0,
                height=0,
                objects=things,
            )
            return
        if len(sheets) > 1:
            values.note("Tiles that are stacked, shifted or faded take further layers", item.name)
        for index, sheet in enumerate(sheets):
            part = replace(node)
            if index:
                part.id, part.name = self.ids.claim(f"{item.id} {index}"), f"{node.name} {index + 1}"
            across = sheet.finish.shift_x - space.origin[0]
            part.offsetx = round(node.offsetx + across, 9) if across else node.offsetx
            part.offsety, part.opacity = node.offsety + sheet.finish.shift_y, node.opacity * sheet.finish.alpha
            self.sheets.append((part, sheet))
            yield part

    def _check_order(self, z: float, name: str) -> None:
        if z < self._highest_z:
            self._values.note("Tiled draws layer by layer, so this is in front of something with a higher z", name)
        self._highest_z = max(self._highest_z, z)


def _order_in_file(layer: SceneObject | None, member: Member) -> tuple[str, Id]:
    """A layer that is sorted by Y still lists its objects in an order of their own."""
    top = next(above for above in member.item.lineage() if above.parent is layer)
    return top.record.place.order, top.id


def _numbered(name: str) -> Iterator[str]:
    yield name
    yield from (f"{name} ({number})" for number in count(2))
