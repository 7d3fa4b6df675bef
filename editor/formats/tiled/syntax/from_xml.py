"""Putting Tiled's XML into the shape of its JSON. Values stay text."""

from collections.abc import Callable
from typing import Any
from xml.etree.ElementTree import Element, tostring
from xml.parsers.expat import ErrorString

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import ParseError, fromstring

from editor.formats.report import broken
from editor.formats.texts import merge_conflict
from editor.formats.tiled.syntax.schema import XML_ELEMENTS
from editor.model.refusals import Refusal

Raw = dict[str, Any]

_LAYERS = {"layer": "tilelayer", "objectgroup": "objectgroup", "imagelayer": "imagelayer", "group": "group"}
_ONE = {
    "map": {"editorsettings"},
    "tileset": {"editorsettings", "tileoffset", "grid", "transformations"},
    "editorsettings": {"chunksize", "export"},
    "template": {"tileset", "object"},
    "tile": {"objectgroup"},
}
_MANY = {
    "map": {"tileset": "tilesets"},
    "tileset": {"tile": "tiles"},
    "objectgroup": {"object": "objects"},
    "wangset": {
        "wangcolor": "colors",
        "wangedgecolor": "edgecolors",
        "wangcornercolor": "cornercolors",
        "wangtile": "wangtiles",
    },
}
_WRAPPED = {
    ("tile", "animation"): "animation",
    ("tileset", "wangsets"): "wangsets",
    ("tileset", "terraintypes"): "terrains",
}


def parse_xml(text: str, most_parts: int) -> Element:
    if text.count("<") - text.count("</") > most_parts:
        raise Refusal("too_large", f"it has more than the limit of {most_parts:,} elements")
    try:
        return fromstring(text)
    except DefusedXmlException:
        raise broken("it declares XML entities, which are never expanded") from None
    except ParseError as error:
        line, column = error.position
        cause = merge_conflict(text) or ErrorString(error.code)
        raise broken(f"line {line:,}, column {column + 1:,}: it is not well-formed XML ({cause})") from None


def from_xml(root: Element) -> Raw:
    return _node(root) | {"type": _tag(root)}


def _tag(element: Element) -> str:
    """Very old maps put Tiled's own elements in a namespace."""
    return element.tag.removeprefix("{http://mapeditor.org}")


def _node(element: Element) -> Raw:
    tag = _tag(element)
    raw: Raw = dict(element.attrib)
    lists: dict[str, list[Any]] = {}
    for child in element:
        inner = _tag(child)
        if inner in _ONE.get(tag, ()):
            raw[inner] = _node(child)
        elif inner in _MANY.get(tag, ()):
            lists.setdefault(_MANY[tag][inner], []).append(_node(child))
        elif (tag, inner) in _WRAPPED:
            raw[_WRAPPED[tag, inner]] = [_node(entry) for entry in child]
        elif inner in _LAYERS and tag in ("map", "group"):
            lists.setdefault("layers", []).append(_layer(child))
        elif inner == "properties":
            lists.setdefault("properties", []).extend(map(_property, child))
        elif (tag, inner) in _SPECIAL:
            raw |= _SPECIAL[tag, inner](child)
        else:
            child.tail = None
            lists.setdefault(XML_ELEMENTS, []).append(tostring(child, encoding="unicode"))
    return raw | lists


def _layer(element: Element) -> Raw:
    raw = _node(element) | {"type": _LAYERS[_tag(element)]}
    if raw["type"] == "imagelayer" and "offsetx" not in raw and "offsety" not in raw:
        # Before Tiled 0.15, an image layer had a position in place of an offset.
        raw |= {"offsetx": raw.pop("x", 0), "offsety": raw.pop("y", 0)}
    return raw


def _property(element: Element) -> Raw:
    raw: Raw = {"type": "string", **element.attrib}
    if raw["type"] == "class":
        raw["items"] = [_property(member) for members in element for member in members]
    elif raw["type"] == "list":
        raw["items"] = [_property(entry) for entry in element]
    elif "value" not in raw:
        raw["value"] = element.text or ""
    return raw


def _image(element: Element) -> Raw:
    names = {"source": "image", "width": "imagewidth", "height": "imageheight", "trans": "transparentcolor"}
    raw = {names[key]: value for key, value in element.attrib.items() if key in names}
    if raw.get("transparentcolor"):
        raw["transparentcolor"] = "#" + raw["transparentcolor"].removeprefix("#")
    return raw | {"imagedata": "".join(element.findtext("data", "").split())}


def _data(element: Element) -> Raw:
    encoding = element.get("encoding") or "xml"

    def content(holder: Element) -> str:
        return ",".join(tile.get("gid", "0") for tile in holder) if encoding == "xml" else holder.text or ""

    raw: Raw = {"encoding": encoding, "compression": element.get("compression", "")}
    chunks = [{**chunk.attrib, "data": content(chunk)} for chunk in element if _tag(chunk) == "chunk"]
    return raw | ({"chunks": chunks} if chunks else {"data": content(element)})


def _points(element: Element) -> Raw:
    pairs = (pair.partition(",") for pair in element.get("points", "").split())
    return {_tag(element): [{"x": x, "y": y} for x, _, y in pairs]}


def _flag(element: Element) -> Raw:
    return {_tag(element): True}


_SPECIAL: dict[tuple[str, str], Callable[[Element], Raw]] = {
    **{(tag, "image"): _image for tag in ("tileset", "tile", "imagelayer")},
    **{("object", shape): _flag for shape in ("ellipse", "capsule", "point")},
    **{("object", shape): _points for shape in ("polygon", "polyline")},
    ("object", "text"): lambda element: {"text": {**element.attrib, "text": element.text or ""}},
    ("layer", "data"): _data,
}
