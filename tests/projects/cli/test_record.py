"""`diorama record`."""

import json
from pathlib import Path

import numpy as np
import pytest

from tests.harness.images import timed_frames
from tests.harness.levels import written
from tests.projects.cli.test_levels import SIDE_BY_SIDE, drawn, folder, refusal, run  # noqa: F401

pytestmark = pytest.mark.storeless


@pytest.fixture(autouse=True)
def level(tmp_path):
    written(tmp_path, SIDE_BY_SIDE)


def test_a_level_file_is_recorded_whole():
    run("record map.tmx -o out/map.webp --seconds 0.1 --zoom 2")

    [(frame, duration)] = timed_frames(Path("out/map.webp").read_bytes())
    assert np.array_equal(frame, drawn("map.tmx --zoom 2")[:, :, :3])
    assert duration == 100


@pytest.mark.parametrize(
    ("rest", "inputs", "cause"),
    [
        ("-o run.mp4", None, "must end in .gif, .webp or .png"),
        ("-o sheet.png", None, "an image that the level uses"),
        ("-o run.gif --seconds nan", None, "--seconds must be"),
        ("-o run.gif --seconds 1e9", None, "limit of 7,200 ticks"),
        ("-o run.gif --inputs none.json", None, "none.json cannot be read"),
        ("-o run.gif --inputs in.json", b"[{", "in.json is not valid JSON"),
        ("-o run.gif --inputs in.json", b'["\xe9"]', "not Unicode text"),
        ("-o run.gif --inputs in.json", [{"type": "key", "code": "KeyD"}], "missing required field `tick`"),
        ("-o run.gif --inputs in.json", [{"tick": 1, "type": "leave", "player": 1}], "unknown field `player`"),
    ],
)
def test_what_cannot_be_done_is_refused_with_the_cause(rest, inputs, cause):
    if inputs:
        Path("in.json").write_bytes(inputs if isinstance(inputs, bytes) else json.dumps(inputs).encode("utf-16"))

    assert cause in refusal(f"record map.tmx {rest}")
