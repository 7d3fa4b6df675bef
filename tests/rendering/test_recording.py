"""Playing a scene with timed inputs, into frames."""

import io
import os
import subprocess
import sys

import msgspec
import numpy as np
import pytest

from editor.commands import CreateAsset, Set
from editor.model.refusals import Refusal
from editor.runtime import Stopped
from editor.sample.wiring import Wiring
from rendering.recording import frames_of, record
from rendering.take import Take
from rendering.take_limits import TakeLimits
from tests.harness.images import BLUE, RED, timed_frames
from tests.rendering.conftest import Studio


def take(**fields):
    return msgspec.convert({"format": "png", "frames_per_second": 60} | fields, Take)


def wiring(studio, parent=None):
    studio.place(behavior := studio.create(CreateAsset("behavior", "Rules")), parent)
    return Wiring(studio.create, behavior)


def frames(studio, **fields):
    return list(frames_of(studio.document, studio.scene, take(**fields), studio.textures))


def recorded(studio, limits=TakeLimits(), **fields):  # noqa: B008
    record(studio.document, studio.scene, take(**fields), studio.textures, file := io.BytesIO(), limits)
    return file.getvalue()


def red_columns(pictures):
    return [int(np.flatnonzero((picture == RED).all(axis=2).any(axis=0))[0]) for picture in pictures]


@pytest.fixture
def walker(studio):
    """A red pixel at the left of a screen of 20 × 10, which the second player moves by a pixel a tick."""
    studio.place("camera", x=10, y=5, width=20, height=10)
    graph = wiring(studio, studio.place(studio.sprite([[RED]])))
    graph.chain(graph.node("on_tick"), graph.node("move", x=graph.node("direction", controller=1)("x")))
    return studio


def key(tick, down=True, **more):
    return {"tick": tick, "type": "key", "code": "KeyD", "down": down, "controller": 1} | more


def test_inputs_take_effect_at_their_ticks_whatever_their_order_and_the_frame_rate(walker):
    played = {"ticks": 7, "players": 2, "inputs": [key(5, False), key(6), key(2), key(100)]}

    assert red_columns(frames(walker, **played)) == [0, 0, 1, 2, 3, 3, 4]
    assert red_columns(frames(walker, **played, frames_per_second=20, zoom=3)) == [3, 9, 12]
    assert [duration for _, duration in timed_frames(recorded(walker, **played))] == [33, 17, 17, 33, 17]


def test_a_player_can_join_late_and_lets_go_on_quitting(walker):
    seat = {"type": "seat", "controller": 1}
    inputs = [seat | {"tick": 1}, key(1), seat | {"tick": 3, "taken": False}]

    assert red_columns(frames(walker, ticks=5, inputs=inputs)) == [0, 1, 2, 2, 2]


def test_a_screen_of_another_size_is_fitted_into_the_first(walker):
    cave = walker.create(CreateAsset("scene", "Cave", {"background": "#0000ff"}))
    walker.place("camera", into=cave, width=5, height=5)
    graph = wiring(walker)
    graph.chain(graph.node("on_timer", seconds=0.04), graph.node("load_scene", scene=cave))

    first, *_, last = frames(walker, ticks=5)

    assert first.shape == last.shape == (10, 20, 4)
    assert (last[:, 5:15] == BLUE).all()
    assert not last[:, :5].any()
    assert not last[:, 15:].any()


def test_a_graph_that_stops_the_run_is_named(walker):
    graph = wiring(walker)
    graph.chain(graph.node("on_timer", seconds=0.05), spawn := graph.node("spawn"))

    with pytest.raises(Stopped, match="no asset is chosen") as stopped:
        recorded(walker, ticks=10)

    assert (stopped.value.behavior, stopped.value.node) == (graph.behavior, spawn.node)


@pytest.mark.parametrize(
    ("fields", "limits", "code", "cause"),
    [
        ({"ticks": 61}, {"ticks": 60}, "too_large", "limit of 60 ticks"),
        ({"ticks": 6}, {"pixels": 1199}, "too_large", "6 frames of 20 × 10"),
        ({"zoom": 2}, {"frame_pixels": 799}, "too_large", "A frame of 40 × 20"),
        ({"ticks": 1}, {"file_bytes": 100}, "too_large", "limit of 100 bytes"),
        ({"inputs": [key(0)] * 3}, {"inputs": 2}, "too_large", "3 inputs"),
        ({"ticks": 0}, {}, "invalid_value", "number of ticks"),
        ({"seed": -1}, {}, "invalid_value", "The seed"),
        ({"zoom": float("nan")}, {}, "invalid_value", "The zoom"),
        ({"format": "gif"}, {}, "invalid_value", "in a GIF must be from 1 to 50"),
        ({"inputs": [key(3)]}, {}, "invalid_value", "Input 1: controller 1 is not playing at tick 3"),
        ({"players": 2, "inputs": [key(0), key(-1)]}, {}, "invalid_value", "Input 2: its tick"),
        ({"players": 2, "inputs": [key(0, code="d")]}, {}, "invalid_value", "'d' is not a key's code"),
        ({"inputs": [{"tick": 0, "type": "stick", "name": "left", "x": 0, "y": 1e300}]}, {}, "invalid_value", "its y"),
    ],
)
def test_what_cannot_be_recorded_is_refused_with_the_cause(walker, fields, limits, code, cause):
    with pytest.raises(Refusal, match=cause) as refused:
        recorded(walker, TakeLimits(**limits), **fields)

    assert refused.value.code == code


def lively():
    """Sparks, and crates that are spawned at random places and fall on each other. Its ids are new each time."""
    studio = Studio()
    studio.run(Set([studio.scene], {"gravity": [0, 900]}))
    studio.place("camera", width=96, height=96)
    studio.place("collider", y=40, width=200, height=10)
    studio.place("particles", spread=360)
    crate = studio.create(CreateAsset("container", "Crate"))
    body = studio.place(studio.sprite([[RED] * 8] * 7 + [[BLUE] * 8], pivot=[0.5, 0.5]), into=crate)
    studio.place("collider", body, crate, width=8, height=8)
    studio.place("rigidbody", body, crate, bounce=0.4)
    graph = wiring(studio)
    anywhere = graph.node("random", low=-12, high=12)("result")
    graph.chain(graph.node("on_timer", seconds=0.08), graph.node("spawn", asset=crate, x=anywhere, y=-20))
    return studio


def test_the_same_take_gives_the_same_bytes_in_any_process_and_another_seed_does_not():
    studio = lively()
    here = recorded(studio, ticks=60, seed=7)
    program = f"import sys, {__name__} as t; sys.stdout.buffer.write(t.recorded(t.lively(), ticks=60, seed=7))"

    for hash_seed in "12":
        environment = os.environ | {"PYTHONHASHSEED": hash_seed, "PYTHONPATH": os.pathsep.join(sys.path)}
        assert subprocess.run([sys.executable, "-c", program], env=environment, capture_output=True).stdout == here
    assert recorded(studio, ticks=60, seed=7) == here != recorded(studio, ticks=60, seed=8)
    last, _ = timed_frames(here)[-1]
    assert (last[64:] == RED[:3]).all(axis=2).sum() > 150, "The crates have fallen"
