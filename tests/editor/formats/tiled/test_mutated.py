"""Seeded damage to Tiled files: the answer is a project that draws and exports, or a refusal that names the file."""

import json
import random
import re

import pytest

from editor.model.limits import Limits
from editor.model.refusals import Refusal
from rendering.level import Shown, shoot_level
from tests.editor.checked_project import CheckedProject
from tests.editor.formats.tiled.folder import H, layer, objects, properties, thing, tmx, upload
from tests.editor.formats.tiled.samples import DATA, EVERY_TYPE, OLD_WANG, PROJECT, SHAPES, TILES, WANG
from tests.editor.formats.tiled.trips import imported
from tests.editor.seeded.random_commands import RandomCommands
from tests.editor.seeded.seeds import seeds
from tests.editor.validity import assert_valid
from tests.harness.images import solid_png

VALUES = ["", "0", "-1", "1", "0.5", "1e9", "1e308", "nan", "-inf", "99999999999999999999", "268435455", "4294967295",
          "true", "x", "#", "../..", "/", "map.tmx", "sheet.tsx", "chest.tx", "isometric", "hexagonal", "staggered",
          "class", "list", "object", "enum", "Enemy", "Mood", "Sides", "base64", "zstd", "group", "imagelayer",
          "tilelayer", "a" * 300, "é\t", "٣"]  # fmt: skip
JSON_VALUES = [*VALUES, None, True, 0, -1, 2**31, 2**70, 1e308, 0.5, "\0", [], [[]], [None], [1] * 8, {}, {"a": {}}]


@pytest.fixture
def xml_files(folder):
    image = '<image source="sheet.png" trans="ff00ff" width="16" height="8"/>'
    folder.write("game.tiled-project", json.dumps(PROJECT))
    grid = '<tileoffset x="1" y="2"/><grid orientation="isometric" width="4" height="2"/>'
    folder.write("sheet.tsx", folder.tileset(grid + TILES + WANG, objectalignment="top", columns=4))
    chest = thing(properties(*EVERY_TYPE[:3]), gid=2, type="Enemy", width=4, height=4)
    folder.write("chest.tx", f'<template><tileset firstgid="1" source="sheet.tsx"/>{chest}</template>')
    layers = [
        f'<layer name="{name}" width="2" height="2"><data {how}>{data}</data></layer>'
        for name, (how, data) in DATA.items()
    ]
    chunked = '<layer><data encoding="csv"><chunk x="-2" y="0" width="2" height="1">1,9</chunk></data></layer>'
    things = [*SHAPES, thing(properties(*EVERY_TYPE), id=7, gid=9 | H, rotation=5), thing(id=8, template="chest.tx")]
    body = [
        '<tileset firstgid="1" source="sheet.tsx"/>',
        f'<tileset firstgid="9"><tile id="0" x="1" y="1" width="2" height="2">{image}</tile>{OLD_WANG}</tileset>',
        f'<group offsetx="1" opacity="0.5" tintcolor="#ff0000">{objects(*things)}{layer([[1, 9]])}</group>',
        f'<imagelayer repeatx="1" parallaxx="0.5">{image}</imagelayer>',
    ]
    folder.write("map.tmx", tmx(*body, *layers, chunked, staggeraxis="x", hexsidelength=2, infinite=0, nextobjectid=9))
    return folder.contents()


def damaged_text(rng, content: bytes) -> bytes:
    text = content.decode(errors="replace")
    start, end = sorted(rng.choices(range(len(text) + 1), k=2))
    spans = [
        found.span() for found in re.finditer(rng.choice([r'(?<==")[^"]*', r'(?<==")[^"]*', r"\d+", r"\w+"]), text)
    ]
    parts = [found.span() for found in re.finditer(r' \w+="[^"]*"|<\w+[^<>]*/>', text)]
    if spans and rng.random() < 0.7:
        start, end = rng.choice(spans)
        return (text[:start] + rng.choice(VALUES) + text[end:]).encode()
    if parts and rng.random() < 0.8:
        start, end = rng.choice(parts)
    return (text[:start] + text[start:end] * rng.choice([0, 2]) + text[end:]).encode()


def damaged_json(rng, content: bytes) -> bytes:
    root = json.loads(content)
    slots, pending = [], [root]
    for holder in pending:
        for key in range(len(holder)) if isinstance(holder, list) else holder:
            slots.append((holder, key))
            pending += [holder[key]] if isinstance(holder[key], dict | list) else []
    holder, key = rng.choice(slots)
    if rng.random() < 0.2:
        del holder[key]
    else:
        other, other_key = rng.choice(slots)
        holder[key] = json.loads(json.dumps(rng.choice([*JSON_VALUES, *[other[other_key]] * 10])))
    return json.dumps(root).encode()


def assert_goes_out_and_comes_in(project, scene, file_format):
    try:
        files = project.export(scene, file_format).files
    except Refusal as refusal:
        assert refusal.code == "too_large"  # noqa: PT017
        return
    imported(upload(files, coordinate=10**15))


@pytest.mark.parametrize("seed", seeds(4))
def test_damaged_files_are_read_or_refused_with_a_message(xml_files, seed):
    rng, whole = random.Random(seed), imported(upload(xml_files))
    clean = whole.export(whole.scene, "tmj").files if seed % 2 else xml_files
    outcomes = set()
    for _ in range(80):
        files = dict(clean)
        [path] = rng.choices(list(files), [0 if name.endswith("png") else len(files[name]) for name in files])
        damage = damaged_json if files[path].startswith(b"{") and rng.random() < 0.9 else damaged_text
        files[path] = damage(rng, files[path])
        try:
            project = imported(upload(files, cells=100_000))
        except Refusal as refusal:
            assert re.fullmatch(r"[\w.-]+: .{10,600}", refusal.message)  # noqa: PT017
            outcomes.add("refused")
            continue
        outcomes.add("read")
        assert_valid(project.document, Limits())
        if project.scene is not None:
            shoot_level(project.document, project.scene, Shown(text=True, shapes=True), size=64)
            assert_goes_out_and_comes_in(project, project.scene, rng.choice(["tmx", "tmj"]))
    assert outcomes == {"read", "refused"}


@pytest.mark.parametrize("seed", seeds(2))
def test_a_map_goes_out_after_any_edits(xml_files, seed):
    rng, project = random.Random(seed), CheckedProject()
    commands = RandomCommands(project, rng)
    project.files = {file: solid_png("red", content[0], content[0]) for file, content in project.files.items()}
    commands.owner = imported(upload(xml_files), project).scene

    for step in range(60):
        try:
            project.run(commands.edit())
        except Refusal:
            continue
        for scene in project.document.assets("scene") if step % 4 == 0 else ():
            assert_goes_out_and_comes_in(project, scene.id, rng.choice(["tmx", "tmj"]))
