"""A tilemap asset of a project as a node, with a child for each layer."""

from typing import Unpack

from editor.model.document import Document
from editor.model.records import Id
from editor.runtime.animations import AnimatedTilesets
from editor.runtime.canvas import Canvas
from editor.runtime.node import Node, NodeValues
from editor.scene.tile_layers import LayerTiles, layer_box
from editor.scene.values import values_of


class Tilemap(Node):
    """It reads the document when it is built, so `rebuild()` shows later edits. Layers are in the order of their z."""

    def __init__(self, document: Document, asset: Id, **values: Unpack[NodeValues]) -> None:
        if document[asset].kind != "tilemap" or document[asset].type != "asset":
            raise ValueError(f"{document[asset].name} is not a tilemap asset")
        super().__init__(**NodeValues(name=document[asset].name) | values)
        self.document, self.asset = document, asset

    def build(self) -> None:
        for layer in self.document.children(self.asset, "layer"):
            self.add(_Layer(self.document, layer.id))


class _Layer(Node):
    def __init__(self, document: Document, layer: Id) -> None:
        self._props = props = values_of(document, layer).props
        super().__init__(
            priority=props["z"], **{key: props[key] for key in ("name", "x", "y", "enabled", "opacity", "tint")}
        )
        self._tilesets, self._cells = AnimatedTilesets(document), document.cells[layer]
        self._tiles = LayerTiles(self._tilesets, props, self._cells)
        if box := layer_box(self._tilesets, props, self._cells):
            self.width, self.height, self.anchor = box.width, box.height, (-box.left / box.width, -box.top / box.height)
        self.draw(self._paint)

    def _paint(self, canvas: Canvas) -> None:
        if self._tilesets.go_to(self.scene.time * 1000):
            self._tiles = LayerTiles(self._tilesets, self._props, self._cells)
        canvas.tiles(self._tiles)
