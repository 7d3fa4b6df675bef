"""Uploads as people really make them, and as nobody should."""

import io
import json
import os
import random
import re
import resource
import struct
import subprocess
import sys
import unicodedata
import zipfile
import zlib

import pytest

from editor.formats.limits import FileLimits
from editor.formats.upload import Upload
from editor.model.refusals import Refusal
from editor.project import Project
from tests.harness.bombs import FEW_ARENAS, MEMORY_CAP, bombs, needs_memory_cap, raw_zip, stored
from tests.harness.levels import SHEET, layer, one_map, tileset, tmx, written, yard, zipped


def upload(files, **limits):
    return Upload([(path, io.BytesIO(content)) for path, content in files.items()], FileLimits(**limits))


def imported(files, **limits):
    """The document and the notes. Ids are counted, so equal imports give equal documents."""
    numbers = iter(range(10_000))
    project = Project(random_id=lambda: f"00000000-0000-4000-8000-{next(numbers):012d}")
    notes = project.import_levels(upload(files, **limits)).notes
    return project.document, [str(note) for note in notes]


def images(document):
    return {texture.props["source"]["path"]: "file" in texture.props for texture in document.assets("texture")}


def renamed(files, rename):
    return {rename(path): content for path, content in files.items()}


LITTER = {
    "__MACOSX/maps/._yard.tmx": b"\0\5\26\7",
    "maps/._yard.tmx": b"\0\5\26\7",
    "art/Thumbs.db": b"",
    ".DS_Store": b"",
}

FORMS = {
    "zip": {"levels.zip": zipped(yard())},
    "stored zip": {"LEVELS.ZIP": zipped(yard(), zipfile.ZIP_STORED)},
    "zip without a name": {"upload": zipped(yard())},
    "zip with its folders listed": {"a.zip": zipped({"maps/": b"", "art\\": b""} | yard())},
    "zip with a wrapping folder": {"a.zip": zipped(renamed(yard(), "My Game/v2/{}".format))},
    "zip from macOS": {"a.zip": zipped(yard() | LITTER)},
    "zip with backslashes": {"a.zip": zipped(renamed(yard(), lambda path: path.replace("/", "\\")))},
    "zip with full paths": {"a.zip": zipped(renamed(yard(), "/home/ann/{}".format))},
    "zip alone in a folder": {"Downloads/a.zip": zipped(yard()), "Downloads/.DS_Store": b""},
    "two zips": {"a.zip": zipped(dict(list(yard().items())[:2])), "b.zip": zipped({"art/sheet.png": SHEET})},
    "folder": renamed(yard() | LITTER, "My Game/{}".format),
    "folder with dots": renamed(yard(), "./{}".format),
    "folder in another order": dict(reversed(yard().items())),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_of_an_upload_gives_the_same_project(form):
    clean = imported(yard())

    assert (images(clean[0]), clean[1]) == ({"art/sheet.png": True}, [])
    assert imported(FORMS[form]) == clean


def test_files_that_were_picked_without_their_folders_still_find_each_other():
    document, notes = imported(renamed(yard(), os.path.basename))

    assert images(document) == {"sheet.png": True}
    assert [cells.filled for cells in document.cells.values()] == [5]
    assert "yard.tmx: ../sets/ground.tsx is not in the upload, so ground.tsx was used" in notes


@pytest.mark.parametrize(
    ("reference", "path"),
    [
        ("art\\sheet.png", "art/sheet.png"),
        ("ART/Sheet.PNG", "art/sheet.png"),
        ("./art/../art/sheet.png", "art/sheet.png"),
        ("my art/old sheet.png", "my art/old sheet.png"),
        ("forêt/été.png", unicodedata.normalize("NFD", "forêt/été.png")),
        (unicodedata.normalize("NFD", "forêt/ÉTÉ.png"), "forêt/été.png"),
        ("C:\\Users\\Ann\\sheet.png", "art/sheet.png"),
    ],
)
@pytest.mark.parametrize("pack", [lambda files: files, lambda files: {"a.zip": zipped(files)}], ids=["folder", "zip"])
def test_a_reference_finds_its_file_however_it_is_spelled(reference, path, pack):
    document, _ = imported(pack({"map.tmx": one_map(reference), path: SHEET}))

    assert images(document) == {unicodedata.normalize("NFC", path): True}


def test_the_exact_spelling_wins_over_another_letter_case():
    files = upload({"map.tmx": b"", "Sheet.png": b"", "sheet.png": b""})

    assert [files.locate(name, "map.tmx") for name in ("sheet.png", "Sheet.png")] == ["sheet.png", "Sheet.png"]


def with_unicode_path(plain, name):
    field = b"\1" + struct.pack("<I", zlib.crc32(plain)) + name.encode()
    return stored(plain, SHEET, extra=struct.pack("<2H", 0x7075, len(field)) + field)


@pytest.mark.parametrize(
    ("name", "member"),
    [
        ("лес.png", stored("лес.png".encode(), SHEET, flags=0x800)),
        ("лес.png", stored("лес.png".encode(), SHEET)),
        ("été.png", stored("été.png".encode("cp437"), SHEET)),
        ("森.png", with_unicode_path(b"_.png", "森.png")),
    ],
    ids=["UTF-8", "UTF-8 that does not say so", "the format's own code page", "a second name in UTF-8"],
)
def test_names_in_a_zip_are_read_in_their_encoding(name, member):
    document, notes = imported({"a.zip": raw_zip([stored(b"map.tmx", one_map(name)), member])})

    assert (images(document), notes) == ({name: True}, [])


@pytest.mark.parametrize(("name", "page"), [("søen", "cp850"), ("лес", "cp866"), ("森の木", "cp932"), ("森林", "gbk")])
def test_a_zip_in_a_local_code_page_still_has_its_images_found(name, page):
    files = {f"{name}/map.tmx": one_map(f"{name}.png"), f"{name}/{name}.png": SHEET}

    document, notes = imported({"a.zip": raw_zip([stored(path.encode(page), file) for path, file in files.items()])})

    assert ([*images(document).values()], notes) == ([True], [])


def test_a_backup_in_a_dropped_folder_is_named_and_not_unpacked():
    _, notes = imported(yard() | {"maps/old.zip": zipped(yard())})

    assert notes == ["maps/old.zip: It was left out, because no level uses it"]


def test_the_nearest_project_file_is_in_the_folder_or_above_and_else_anywhere():
    files = upload({"a/x.tiled-project": b"", "a/b/y.tiled-project": b"", "c/z.tiled-project": b""})

    found = [files.nearest(".tiled-project", path) for path in ("a/b/c/m", "a/bb/m", "c/m", "m")]

    assert found == ["a/b/y.tiled-project", "a/x.tiled-project", "c/z.tiled-project", "a/b/y.tiled-project"]
    assert files.nearest(".world", "a/m") is None


@pytest.mark.parametrize(
    ("files", "limits", "code", "cause"),
    [
        ({"a.zip": zipped(yard())[:-30]}, {}, "bad_file", "a.zip: it is not a whole zip file"),
        ({"a.zip": b""}, {}, "bad_file", "a.zip: it is not a whole zip file"),
        ({"a.zip": zipped({})}, {}, "bad_file", "The upload has no Tiled map"),
        ({"map.tmx": b""}, {}, "bad_file", "map.tmx: it is empty"),
        ({"a.zip": raw_zip([stored(b"map.tmx", one_map(), flags=1)])}, {}, "bad_file", "map.tmx: it is protected"),
        ({"a.zip": zipped(yard(), zipfile.ZIP_BZIP2)}, {}, "bad_file", "another method than Deflate"),
        ({"a.zip": zipped(yard()), "art/sheet.png": SHEET}, {}, "bad_file", "two files named art/sheet.png"),
        ({"maps/../../yard.tmx": one_map()}, {}, "bad_file", "leads out of the upload"),
        ({"a/" * 3000 + "map.tmx": one_map()}, {}, "too_large", "4,096 characters"),
        (yard(), {"upload_files": 2}, "too_large", "limit of 2 files"),
        ({"a.zip": zipped({"map.tmx": bytes(5000)})}, {"upload_bytes": 4999}, "too_large", "4,999 bytes"),
        (yard(), {"file_bytes": 100}, "too_large", "the limit for one file is 100"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_unusable_upload_is_refused_with_the_cause(files, limits, code, cause):
    with pytest.raises(Refusal, match=re.escape(cause)) as refused:
        imported(files, **limits)

    assert refused.value.code == code


@pytest.mark.parametrize("way", ["../{name}", "../" * 30 + "{full}", "{full}", "file://{full}"], ids=range(4))
def test_a_reference_never_reaches_a_file_outside_the_upload(way, tmp_path, monkeypatch):
    written(tmp_path, {"secret.png": SHEET, "secret.tsx": tileset("secret.png").encode(), "inner/map.tmx": b""})
    monkeypatch.chdir(tmp_path / "inner")
    image, sheet = (way.format(name=name, full=tmp_path / name) for name in ("secret.png", "secret.tsx"))
    assert os.path.isfile(image.removeprefix("file://"))  # noqa: PTH113

    assert [*images(imported({"map.tmx": one_map(image)})[0]).values()] == [False]
    with pytest.raises(Refusal, match=r"secret\.tsx is missing"):
        imported({"map.tmx": tmx(f'<tileset firstgid="1" source="{sheet}"/>' + layer("1,0,0,0,0,0"))})


_IMPORT_EACH = """
import json, sys
from pathlib import Path
from editor.formats.limits import FileLimits
from editor.formats.upload import Upload
from editor.model.refusals import Refusal
from editor.project import Project

for folder in sys.argv[1:]:
    try:
        Project().import_levels(Upload([(file.name, file.open("rb")) for file in Path(folder).iterdir()], FileLimits()))
        print(json.dumps(["imported", ""]))
    except Refusal as refusal:
        print(json.dumps([refusal.code, refusal.message]))
"""


@needs_memory_cap
def test_bombs_are_refused_under_a_memory_cap(tmp_path):
    folders = [written(tmp_path / name, bomb.files).parent for name, bomb in bombs().items()]

    done = subprocess.run(
        [sys.executable, "-c", _IMPORT_EACH, *folders],
        env=os.environ | FEW_ARENAS,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP // 4, MEMORY_CAP // 4)),
        capture_output=True,
        text=True,
        timeout=150,
    )

    assert done.returncode == 0, done.stderr
    for (name, bomb), (code, message) in zip(bombs().items(), map(json.loads, done.stdout.splitlines()), strict=True):
        assert (code, bool(re.search(bomb.cause, message))) == (bomb.code, True), f"{name}: {message}"


def mutated(content, chance):
    content = bytearray(content)
    headers = [found.start() for found in re.finditer(b"PK", content)]
    for _ in range(chance.choice([1, 1, 2, 6])):
        # Damage to packed bytes only ever fails a checksum, so most goes to the headers.
        at = chance.choice(headers) + chance.randrange(56) if chance.random() < 0.8 else chance.randrange(len(content))
        count = chance.choice([1, 2, 4])
        other = chance.choice([chance.randbytes(count), bytes(count), b"\xff" * count, b"", chance.randbytes(9)])
        content[at : at + count] = other
    return bytes(content)


@pytest.mark.parametrize("seed", ["deflated", "stored", "zip64"])
def test_a_damaged_zip_gives_a_result_or_a_clear_message(seed, monkeypatch):
    if seed == "zip64":
        monkeypatch.setattr(zipfile, "ZIP64_LIMIT", 1)
    members = [stored(b"map.tmx", one_map("é.png")), with_unicode_path(b"_.png", "é.png")]
    original = raw_zip(members) if seed == "stored" else zipped(yard() | {"é.txt": b"a"})
    monkeypatch.undo()
    chance, endings = random.Random(seed), set()

    for _ in range(1000):
        try:
            imported({"a.zip": mutated(original, chance)})
            endings.add("imported")
        except Refusal as refusal:
            endings.add(refusal.code if refusal.message.isprintable() else refusal.message)

    assert {"imported", "bad_file"} <= endings <= {"imported", "bad_file", "too_large"}
