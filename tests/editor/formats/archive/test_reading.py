"""An archive gives back what went in, however it was zipped, and names whatever was changed in it."""

import codecs
import json
import zipfile

import pytest

from editor.model.refusals import Refusal
from tests.editor.formats.archive.sample import ANN, opened, read, sample
from tests.harness.archives import Forgery
from tests.harness.images import BLUE, solid_png
from tests.harness.levels import unzipped, zipped


def test_every_moment_and_all_the_notes_come_back():
    project, content = sample()
    archive = opened(content)

    assert [archive.document_at(seq) for seq in range(15)] == [project.at(seq) for seq in range(15)]
    assert {sha256: archive.read_image(sha256) for sha256 in archive.images} == project.files
    assert (archive.seq_of("Playtest"), archive.contents.people) == (5, {ANN: "ann"})
    assert [comment.text for _, comments in archive.contents.threads for comment in comments] == ["Too dark"]
    with pytest.raises(Refusal, match="no version 'Gold'; it has Playtest"):
        archive.seq_of("Gold")


def in_texts(change):
    return lambda files: {path: change(content) if ".json" in path else content for path, content in files.items()}


REZIPPED = {
    "in a folder": lambda files: {f"Castle (1)/{path}": content for path, content in files.items()},
    "by Windows": lambda files: {f"a\\{path}".replace("/", "\\"): content for path, content in files.items()},
    "by macOS": lambda files: files | {f"__MACOSX/._{path}": b"\0" for path in files} | {".DS_Store": b""},
    "with a note": lambda files: files | {"read me.txt": b"For Bob"},
    "marked": in_texts(lambda text: codecs.BOM_UTF8 + text),
    "CRLF": in_texts(lambda text: text.replace(b"\n", b"\r\n")),
    "blank lines": in_texts(lambda text: text.replace(b"\n", b"\n \n").rstrip()),
}


@pytest.mark.parametrize("how", REZIPPED)
def test_one_that_was_unpacked_and_zipped_again_still_opens(how):
    project, content = sample()

    assert read(zipped(REZIPPED[how](unzipped(content)))) == project.document


def replacing(path, old, new):
    return lambda files: files | {path: files[path].replace(old, new, 1)}


def keeping(path, *order):
    def change(files):
        lines = files[path].splitlines(keepends=True)
        return files | {path: b"".join(lines[number - 1] for number in order)}

    return change


def images(content):
    return lambda files: {path: content if path.startswith("files/") else old for path, old in files.items()}


CHANGES = {
    "event 4 was changed": replacing("events.jsonl", b"Cart", b"Kart"),
    "event 3 was removed": keeping("events.jsonl", 1, 2, *range(4, 15)),
    "event 14 was removed": keeping("events.jsonl", *range(1, 14)),
    "event 2 was removed or moved": keeping("events.jsonl", 1, 3, 2, *range(4, 15)),
    "event 2 was inserted": keeping("events.jsonl", 1, 2, *range(2, 15)),
    "event 14 was inserted": replacing("diorama.json", b'"seq": 14', b'"seq": 13'),
    "event 1 was changed: its line cannot be read": replacing("events.jsonl", b'"seq"', b"seq"),
    "the project 'Hovel' .* was changed": replacing("contents.jsonl", b"Castle", b"Hovel"),
    "the person 'bob' .* was changed": replacing("contents.jsonl", b"ann", b"bob"),
    "the version 'Gold' .* was changed": replacing("contents.jsonl", b"Playtest", b"Gold"),
    "the comment 'Lovely' .* was changed": replacing("contents.jsonl", b"Too dark", b"Lovely"),
    "entry 4 of contents.jsonl was removed": keeping("contents.jsonl", 1, 2, 3, 5, 6),
    r"files/\w+\.png was changed": images(solid_png(BLUE)),
    r"files/\w+\.png is missing": lambda files: {path: files[path] for path in files if "/" not in path},
    "format 2, and this Diorama reads up to 1": replacing("diorama.json", b'"format": 1', b'"format": 2'),
    "diorama.json cannot be read": replacing("diorama.json", b"events", b"others"),
    "not a Diorama archive": lambda files: {"map.tmx": b"<map/>"},
    "several archives": lambda files: {f"{copy}/{path}": files[path] for copy in "ab" for path in files},
    "leads out": lambda files: files | {"../../.profile": b""},
}


@pytest.mark.parametrize("finding", CHANGES)
def test_what_was_changed_is_named(finding):
    with pytest.raises(Refusal, match=f"^castle.zip: .*{finding}"):
        read(zipped(CHANGES[finding](unzipped(sample()[1]))))


def test_a_last_event_that_was_changed_with_its_hash_is_named():
    forgery = Forgery(sample()[1])
    forgery.events[-1]["label"] = "Nothing happened"
    files = unzipped(forgery.zipped()) | {"diorama.json": unzipped(sample()[1])["diorama.json"]}
    files["contents.jsonl"] = unzipped(sample()[1])["contents.jsonl"]

    with pytest.raises(Refusal, match="event 14 was changed: its hash is not the head hash"):
        read(zipped(files))


@pytest.mark.parametrize(
    ("files", "limits", "cause"),
    [
        ({"events.jsonl": b" " * 2**21}, {"upload_bytes": 2**20}, "unpacks past the limit of 1,048,576 bytes"),
        ({"events.jsonl": b"x" * 2**18}, {"file_bytes": 2**16}, "a line of events.jsonl is past the limit of 65,536"),
        ({"events.jsonl": b"[]," * 999}, {"file_parts": 900}, "past the limit of 900 lists and objects"),
        ({"diorama.json": json.dumps([0] * 10**5).encode()}, {}, "diorama.json is past the limit"),
        ({}, {"upload_files": 3}, "limit of 3 files"),
        ({}, {"image_side": 8}, "the limit is 8 a side"),
        ({}, {"scene_objects": 1}, "event 5 .* the limit is 1"),
        ({}, {"depth": 1}, "event 5 .* the limit is 1"),
        ({}, {"cells": 1}, "event 9 .* the limit is 1"),
    ],
)
def test_one_past_a_limit_is_refused(files, limits, cause):
    with pytest.raises(Refusal, match=cause) as refused:
        read(zipped(unzipped(sample()[1]) | files), **limits)

    assert refused.value.code in ("too_large", "too_deep")


def test_a_long_log_may_unpack_past_the_limit_of_an_upload():
    project, content = sample()

    assert read(content, upload_bytes=len(content)) == project.document


def test_packing_without_a_bound_on_its_output_is_refused():
    with pytest.raises(Refusal, match="another method than Deflate"):
        read(zipped(unzipped(sample()[1]), zipfile.ZIP_BZIP2))
