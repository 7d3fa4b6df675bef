"""Anybody can give an archive valid chains. What it holds is refused unless a server could have written it."""

import hashlib
import json
import random
from contextlib import suppress

import msgspec
import pytest
from msgspec.structs import replace

from editor.commands import Revert
from editor.formats.archive.replay import CheckedReplay
from editor.model.events import encode_event
from editor.model.limits import Limits
from editor.model.refusals import Refusal
from editor.project import Project
from editor.scene.draw_order import draw_order
from tests.editor.formats.archive.sample import ANN, CART, HOUSE, NOTHING, SCENE, WHEEL, opened, read, sample
from tests.editor.seeded import test_three_people
from tests.editor.seeded.seeds import seeds
from tests.editor.seeded.test_mutated_commands import mutate
from tests.editor.validity import assert_valid
from tests.harness.archives import Forgery

RECORD = "changes 0 record"
PAINTED = "changes 0 after"

FORGED_EVENTS = [
    (3, "format", 2, "has format 2"),
    (3, "seq", 4, "calls itself event 4"),
    (3, "command_id", "x", "'x' is not an id"),
    (3, "actor_id", NOTHING, "does not list the person"),
    (3, "time", "yesterday", "not a time"),
    (3, "time", "0001-01-01T00:00:00.000Z", "the year 1"),
    (3, "undo_under", 3, "not an earlier one"),
    (12, "compensates", 12, "not an earlier one"),
    (12, "compensates", None, "does not name the event"),
    (3, f"{RECORD} id", "../x", "not an id"),
    (3, f"{RECORD} id", SCENE, "there already"),
    (3, f"{RECORD} kind", "dragon", "of the kind 'dragon'"),
    (3, f"{RECORD} stamp", 4, "the stamp 4"),
    (3, f"{RECORD} props scale", 0, "scale must be at least"),
    (3, f"{RECORD} props name", "a\0b", "control character"),
    (3, f"{RECORD} props wings", 2, "no property 'wings'"),
    (3, f"{RECORD} props user.health", 3, "would not be stored as 3"),
    (3, f"{RECORD} props source", {"id": 2**70}, "more than 64 bits"),
    (3, f"{RECORD} props texture", SCENE, "where a texture is needed"),
    (3, f"{RECORD} place order", "é", "that order key"),
    (2, f"{RECORD} props file", "0" * 64, "the image of Wood, 0+, is missing"),
    (2, f"{RECORD} props width", 4000, "does not have the size of its image"),
    (4, f"{RECORD} place owner", NOTHING, "the owner of Cart is not there"),
    (4, f"{RECORD} place parent", CART, "puts Cart inside itself"),
    (4, f"{RECORD} asset", SCENE, "cannot have that asset"),
    (13, f"{RECORD} place owner", HOUSE, "House cannot go inside itself"),
    (13, f"{RECORD} props content:{WHEEL}:x", "far", "x must be a number"),
    (11, "changes -1 after parent", WHEEL, "puts Wheel inside itself"),
    (10, "changes 0 id", NOTHING, "which is not there"),
    (10, "changes 0 before", "far", "not what the earlier events left"),
    (14, f"{RECORD} props x", "far", "not what the earlier events left"),
    (9, "changes 0 before stamps", [2, 1], "not what the earlier events left"),
    (9, f"{PAINTED} cells", [2, 7], "do not add up"),
    (9, f"{PAINTED} stamps", [10**12, 9], "do not add up"),
]


def put(node, path, value):
    *steps, last = (int(step) if step.lstrip("-").isdigit() else step for step in path.split())
    for step in steps:
        node = node[step]
    node[last] = value


@pytest.mark.parametrize(("seq", "path", "value", "cause"), FORGED_EVENTS)
def test_a_forged_event_is_named_with_the_cause(seq, path, value, cause):
    forgery = Forgery(sample()[1])
    put(forgery.events[seq - 1], path, value)

    with pytest.raises(Refusal, match=f"^castle.zip: event {seq} cannot be replayed: .*{cause}"):
        read(forgery.zipped())


def test_a_removal_cannot_leave_anything_behind():
    forgery = Forgery(sample()[1])
    forgery.events[5]["changes"] = [{"op": "remove", "record": forgery.events[3]["changes"][0]["record"]}]

    with pytest.raises(Refusal, match=r"event 6 .* removes Cart, and leaves Wheel behind"):
        read(forgery.zipped())


@pytest.mark.parametrize("count", [40_000_000, 10**15])
def test_a_few_numbers_that_stand_for_too_many_cells_are_not_unpacked(count):
    forgery = Forgery(sample()[1])
    for side in ("before", "after"):
        forgery.events[8]["changes"][0][side].update(at=[0, 0, count], cells=[count, 0], stamps=[count, 0])

    with pytest.raises(Refusal, match=r"event 9 .* the limit is"):
        read(forgery.zipped())


@pytest.mark.parametrize(
    ("kind", "key", "value", "cause"),
    [
        ("project", "name", "a\nb", "control character"),
        ("project", "base", {"project": SCENE, "name": "Keep", "seq": 15}, "names event 15, but the last is 14"),
        ("person", "name", "\0", "control character"),
        ("version", "seq", 15, "names event 15"),
        ("version", "actor_id", NOTHING, "does not list the person"),
        ("thread", "object", "<img>", "not the id of an object"),
        ("comment", "text", "\0", "control character"),
        ("comment", "created_at", "9999-12-31T23:59:59-05:00", "the year 9999"),
        ("file", "sha256", "../secret-key", "cannot be read"),
    ],
)
def test_forged_contents_are_refused(kind, key, value, cause):
    forgery = Forgery(sample()[1])
    forgery.entry(kind)[key] = value

    with pytest.raises(Refusal, match=cause):
        opened(forgery.zipped())


def test_a_file_must_be_the_image_that_it_is_listed_as():
    forgery, page = Forgery(sample()[1]), b"<script>alert(1)</script>"
    forgery.entry("file")["sha256"] = digest = hashlib.sha256(page).hexdigest()
    forgery.files[f"files/{digest}.png"] = page

    with pytest.raises(Refusal, match="is not a PNG"):
        opened(forgery.zipped())


@pytest.mark.parametrize("seed", seeds(2))
def test_real_histories_pass_and_damaged_ones_are_refused_or_harmless(seed, monkeypatch):
    monkeypatch.setattr("tests.editor.checked_project.CheckedProject._commit", Project._commit)
    played, _ = test_three_people.play(seed, Limits(scene_objects=200), 150, history=0.3)
    renamed = (
        replace(event, skipped=[replace(skip, actor_id=str(ANN)) for skip in event.skipped]) for event in played.events
    )
    bodies = [encode_event(replace(event, actor_id=str(ANN), stack=str(ANN))) for event in renamed]
    sizes = {file: (content[0], content[0]) for file, content in played.files.items()}
    rng = random.Random(seed)

    def replayed(some):
        project = Project()
        replay = CheckedReplay(project.state, {str(ANN)}, sizes, Limits())
        for body in some:
            project._past.add(replay.advance(body))
        return project

    assert replayed(bodies).document == played.document
    for _ in range(60):
        seq = rng.randint(1, len(bodies))
        event = json.loads(bodies[seq - 1])
        mutate(rng, rng.choice([event, *event["changes"], *event["changes"]]), list(played.document.records))
        with suppress(Refusal):
            project = replayed([*bodies[: seq - 1], json.dumps(event).encode()])
            for reverted in (seq, rng.randint(1, seq)):
                assert_valid(project.document, Limits())
                msgspec.msgpack.encode([project.events[-1], project.document.content()[0]])
                for scene in project.document.assets("scene"):
                    draw_order(project.document, scene.id)
                project.run(Revert(reverted))
