"""Writing Tiled's XML, laid out as Tiled lays it out."""

import re
from collections.abc import Callable
from typing import Any
from xml.etree.ElementTree import Element, SubElement, indent, tostring

import msgspec

from editor.formats.tiled.syntax import schema
from editor.formats.tiled.syntax.from_xml import parse_xml
from editor.formats.tiled.syntax.layer_data import Gids, encoded
from editor.formats.tiled.syntax.stated import FORMAT_VERSION, stated, whole_if_possible
from editor.model.refusals import Refusal, quoted

_ROOTS = {schema.Map: "map", schema.Tileset: "tileset", schema.Template: "template"}
_IMAGE = {"image": "source", "transparentcolor": "trans", "imagewidth": "width", "imageheight": "height"}
_TAGS = {"tilesets": "tileset", "tiles": "tile", "objects": "object", "colors": "wangcolor", "wangtiles": "wangtile"}
_WRAPPED = {"animation": "frame", "wangsets": "wangset"}
_CHILD_ORDER = ["editorsettings", "tileoffset", "grid", "transformations", "properties", "image"]
_NAME = re.compile(r"(\{[^{}\s]+\})?(?!xmlns)[A-Za-z_][A-Za-z0-9_.-]*")
_FORBIDDEN = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def to_xml(root: schema.Map | schema.Tileset | schema.Template, left_out: Callable[[str], None]) -> bytes:
    """`left_out` is told of what XML cannot hold."""
    element = Element(_ROOTS[type(root)], {} if isinstance(root, schema.Template) else FORMAT_VERSION)
    foreign: list[tuple[Element, Element]] = []
    _Writer(left_out, foreign).fill(element, root)
    indent(element, " ")
    # These come after the indenting, which would change the text in them.
    for parent, child in foreign:
        parent.append(child)
    text, replaced = _FORBIDDEN.subn("\ufffd", tostring(element, encoding="unicode").replace(" />", "/>"))
    if replaced:
        left_out("XML cannot hold control characters, so they were replaced")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{text}\n'.encode()


class _Writer:
    def __init__(self, left_out: Callable[[str], None], foreign: list[tuple[Element, Element]]) -> None:
        self._left_out = left_out
        self._foreign = foreign

    def fill(self, element: Element, node: schema.Node) -> None:
        is_layer = isinstance(node, schema.Layer)
        values = stated(node, "width height" if element.tag == "layer" else "")
        for key in ("type", "encoding", "compression", "data", "chunks") if is_layer else ():
            values.pop(key, None)
        if image := {_IMAGE[key]: _spelled(values.pop(key)) for key in _IMAGE if key in values}:
            SubElement(element, "image", image | ({"trans": image["trans"].lstrip("#")} if "trans" in image else {}))
        for key, value in values.items():
            self._put(element, node, key, value)
        if isinstance(node, schema.Layer) and node.type == "tilelayer":
            _add_cells(element, node)
        element[:] = sorted(element, key=lambda child: [*_CHILD_ORDER, child.tag].index(child.tag))
        self._add_extra(element, node)

    def _put(self, element: Element, node: schema.Node, key: str, value: Any) -> None:
        if key == "properties":
            self._add_properties(element, value)
        elif key == "layers":
            for layer in value:
                self.fill(SubElement(element, layer.type.replace("tilelayer", "layer")), layer)
        elif key in _TAGS or key in _WRAPPED:
            holder = SubElement(element, key) if key in _WRAPPED else element
            for entry in value:
                self.fill(SubElement(holder, _TAGS.get(key) or _WRAPPED[key]), entry)
        elif key in ("polygon", "polyline"):
            SubElement(element, key, points=" ".join(f"{_spelled(at.x)},{_spelled(at.y)}" for at in value))
        elif key in ("ellipse", "capsule", "point"):
            SubElement(element, key)
        elif isinstance(value, schema.Node):
            self.fill(SubElement(element, key), value)
        elif key == "text":
            element.text = value
        else:
            element.set(key, ",".join(map(str, value)) if key == "wangid" else _spelled(value))

    def _add_properties(self, element: Element, properties: list[schema.Property]) -> None:
        holder = SubElement(element, "properties")
        for prop in properties:
            self._fill_property(SubElement(holder, "property", name=prop.name), prop)

    def _fill_property(self, element: Element, prop: schema.Property) -> None:
        kind = schema.type_of(prop)
        if kind != "string":
            element.set("type", kind)
        if prop.propertytype:
            element.set("propertytype", prop.propertytype)
        if kind == "list":
            for entry in prop.items:
                self._fill_property(SubElement(element, "item"), entry)
        elif kind == "class":
            if prop.items:
                self._add_properties(element, prop.items)
        elif isinstance(prop.value, str) and "\n" in prop.value:
            element.text = prop.value
        else:
            element.set("value", str(prop.value).lower() if isinstance(prop.value, bool) else _spelled(prop.value))
        self._add_extra(element, prop)

    def _add_extra(self, element: Element, node: schema.Node) -> None:
        for key, value in node.extra.items():
            if key == schema.XML_ELEMENTS and isinstance(value, list):
                try:
                    self._foreign += [(element, parse_xml(str(text), len(str(text)))) for text in value]
                except Refusal:
                    self._left_out(f"{key} is not XML, and was left out")
            elif _NAME.fullmatch(key):
                element.attrib.setdefault(key, value if isinstance(value, str) else msgspec.json.encode(value).decode())
            else:
                self._left_out(f"{quoted(key)} cannot be the name of an XML attribute, and was left out")


def _add_cells(element: Element, layer: schema.Layer) -> None:
    data = SubElement(element, "data", {} if layer.encoding == "xml" else {"encoding": layer.encoding})
    if layer.compression:
        data.set("compression", layer.compression)
    if layer.data is not None:
        _put_gids(data, layer, layer.data)
    for chunk in layer.chunks:
        place = {key: str(value) for key, value in stated(chunk).items() if key != "data"}
        _put_gids(SubElement(data, "chunk", place), layer, chunk.data)


def _put_gids(element: Element, layer: schema.Layer, gids: Gids) -> None:
    if layer.encoding == "xml":
        element.extend(Element("tile", {"gid": str(gid)} if gid else {}) for gid in gids.ravel().tolist())
    elif layer.encoding == "base64":
        element.text = f"\n   {encoded(layer, gids)}\n  "
    else:
        element.text = "\n" + ",\n".join(",".join(map(str, row)) for row in gids.tolist()) + "\n"


def _spelled(value: Any) -> str:
    return "" if value is None else str(int(value) if isinstance(value, bool) else whole_if_possible(value))
