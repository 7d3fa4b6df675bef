"""Telling Tiled's files from others, and reading one."""

import posixpath
import re

from editor.formats.files import Files
from editor.formats.report import broken, within
from editor.formats.texts import glance, parse_json, read_text
from editor.formats.tiled.syntax.from_xml import Raw, from_xml, parse_xml
from editor.formats.tiled.syntax.schema import Map, Template, TiledProject, Tileset
from editor.formats.tiled.syntax.shaping import shaped
from editor.model.refusals import Refusal

Parsed = Map | Tileset | Template | TiledProject

PROJECT_ENDING = ".tiled-project"
SHAPES: dict[str, type[Parsed]] = {"map": Map, "tileset": Tileset, "template": Template, "project": TiledProject}

_XML_ROOT = re.compile(r"(?s)<(map|tileset)\s[^>]*\btile(width|height)=|<template>.*<object[\s>/]")
_JSON_SIGN = re.compile(
    r'"(tilewidth|tileheight|compressionlevel|tiledversion)"\s*:|"type"\s*:\s*"(tilelayer|objectgroup|template)"'
)


def is_tiled(files: Files, path: str) -> bool:
    """A game's folder has other JSON and XML files, and TypeScript files that end in `.tsx`."""
    ending = posixpath.splitext(path)[1].lower()
    if ending in (".tmx", ".tmj", ".tsj", ".tj") or path.lower().endswith(PROJECT_ENDING):
        return True
    if ending not in (".tsx", ".tx", ".xml", ".json") and len(files.paths) > 1:
        return False
    start = glance(files, path)
    if start.startswith("<"):
        return _XML_ROOT.search(start) is not None or (ending, start.count("<tileset")) == (".tsx", 1)
    if not start.startswith("{") or ending in (".ldtk", ".ldtkl"):
        return False
    with within(path):
        text = read_text(files, path)
    if not _JSON_SIGN.search(text):
        return False
    try:
        return _kind(parse_json(text, files.limits.file_parts)) is not None
    except (Refusal, RecursionError):
        return True


def parse(files: Files, path: str) -> Parsed:
    text = read_text(files, path)
    most_parts = files.limits.file_parts
    raw = from_xml(parse_xml(text, most_parts)) if text.startswith("<") else parse_json(text, most_parts)
    kind = "project" if path.lower().endswith(PROJECT_ENDING) else _kind(raw)
    if kind is None:
        raise broken("it is no Tiled map, tileset or template")
    return shaped(SHAPES[kind], raw)


def _kind(raw: Raw) -> str | None:
    if not isinstance(raw, dict):
        return None
    if raw.get("type") in ("map", "tileset") or (raw.get("type") == "template" and "object" in raw):
        return str(raw["type"])
    # Before Tiled 1.0, JSON files did not say what they are.
    if "type" in raw or "tilewidth" not in raw:
        return None
    return "map" if "layers" in raw else "tileset" if "image" in raw or "tiles" in raw else None
