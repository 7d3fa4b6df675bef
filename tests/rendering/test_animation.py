"""Animations that are written frame by frame, as Pillow reads them."""

import io
import weakref

import numpy as np
import pytest

from rendering.animation import encode_animation
from tests.harness.images import timed_frames

FORMATS = pytest.mark.parametrize("file_format", ["gif", "webp", "png"])


def encoded(frames, file_format, frames_per_second):
    encode_animation(frames, file := io.BytesIO(), file_format, frames_per_second)
    return timed_frames(file.getvalue())


@FORMATS
def test_changes_at_any_place_are_kept_exactly_and_repeats_become_one_frame(file_format):
    rng = np.random.default_rng(3)
    palette = rng.integers(0, 256, (256, 4), np.uint8) | np.array([0, 0, 0, 255], np.uint8)
    frames = [palette[rng.integers(0, 256, (31, 45))]]
    for x, y in [(0, 0), (44, 30), (7, 13), (21, 4)]:
        frames.append(frames[-1].copy())
        frames[-1][y : y + 5, x : x + 3] = palette[x + y]

    read = encoded([*frames[:2], frames[1], *frames[1:]], file_format, 10)

    assert np.array_equal([frame for frame, _ in read], np.array(frames)[..., :3])
    assert [duration for _, duration in read] == [100, 300, 100, 100, 100]


@FORMATS
def test_a_still_that_outlasts_the_longest_frame_keeps_its_time(file_format):
    read = encoded([np.full((3, 3, 4), 255, np.uint8)] * 700, file_format, 1)

    assert sum(duration for _, duration in read) == 700_000
    assert all((frame == 255).all() for frame, _ in read)


def test_a_gif_of_many_colours_is_close():
    ys, xs = np.mgrid[:64, :64] * 4
    frame = np.dstack([xs, ys, xs // 2 + ys // 2, np.full_like(xs, 255)]).astype(np.uint8)

    [(read, _)] = encoded([frame], "gif", 10)

    assert np.abs(read.astype(int) - frame[:, :, :3]).mean() < 8


@FORMATS
def test_frames_are_written_and_let_go_as_they_come(file_format):
    file, earlier, lengths = io.BytesIO(), [], []

    def frames():
        for shade in range(20):
            assert sum(frame() is not None for frame in earlier) <= 2
            earlier.append(weakref.ref(frame := np.full((8, 8, 4), (shade, 0, 0, 255), np.uint8)))
            lengths.append(file.tell())
            yield frame

    encode_animation(frames(), file, file_format, 10)

    assert (np.diff(lengths[2:]) > 0).all()
