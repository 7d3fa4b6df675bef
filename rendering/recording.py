"""Playing a take without a browser, into an animation. The same document and take give the same bytes."""

from collections import deque
from collections.abc import Callable, Iterator
from itertools import chain
from operator import attrgetter
from typing import IO, NamedTuple

import numpy as np

from editor.formats.images import Pixels
from editor.model.document import Document
from editor.model.records import Id
from editor.model.refusals import Refusal
from editor.runtime import Game, PlayLimits
from rendering.animation import encode_animation
from rendering.frames import frame_of, zoomed
from rendering.take import Take, TimedSeat
from rendering.take_limits import TakeLimits
from rendering.textures import Textures

_USUAL_LIMITS, _USUAL_PLAY_LIMITS = TakeLimits(), PlayLimits()


class Recorded(NamedTuple):
    width: int
    height: int
    frames: int


def record(
    document: Document,
    scene: Id,
    take: Take,
    textures: Textures,
    file: IO[bytes],
    limits: TakeLimits = _USUAL_LIMITS,
    play_limits: PlayLimits = _USUAL_PLAY_LIMITS,
    progress: Callable[[float], None] = lambda share: None,
) -> Recorded:
    """Only a few frames are in memory at a time. Raises `Refusal`, and `Stopped` if the run cannot go on."""
    frames = frames_of(document, scene, take, textures, limits, play_limits)
    first, start = next(frames), file.tell()

    def watched() -> Iterator[Pixels]:
        for number, frame in enumerate(chain([first], frames), 1):
            yield frame
            _refuse_long(file.tell() - start, limits)
            progress(number / take.frames)

    encode_animation(watched(), file, take.format, take.frames_per_second)
    _refuse_long(file.tell() - start, limits)
    return Recorded(first.shape[1], first.shape[0], take.frames)


def frames_of(
    document: Document,
    scene: Id,
    take: Take,
    textures: Textures,
    limits: TakeLimits = _USUAL_LIMITS,
    play_limits: PlayLimits = _USUAL_PLAY_LIMITS,
) -> Iterator[Pixels]:
    """All have the size of the first. A later screen of another size is fitted into that."""
    take.refuse_unusable(limits)
    game = Game(document, scene, seed=take.seed, limits=play_limits)
    first_screen = None
    for _ in _played(game, take):
        first_screen = first_screen or game.size
        size = zoomed(first_screen, take.zoom)
        take.refuse_too_large(size, limits)
        yield frame_of(game, textures, take.zoom) if game.size == first_screen else _fitted(game, textures, size)


def _played(game: Game, take: Take) -> Iterator[None]:
    """Yields whenever a frame is due."""
    waiting = deque(sorted(take.inputs, key=attrgetter("tick")))
    for controller in range(take.players):
        game.join(controller)
    for frame in range(take.frames):
        while game.ticks < take.ticks_before(frame):
            while waiting and waiting[0].tick <= game.ticks:
                if isinstance(event := waiting.popleft(), TimedSeat):
                    (game.join if event.taken else game.leave)(event.controller)
                else:
                    game.input.feed(event)
            game.step()
        yield


def _fitted(game: Game, textures: Textures, size: tuple[int, int]) -> Pixels:
    width, height = size
    picture = frame_of(game, textures, min(width / game.size[0], height / game.size[1]))
    spare_y, spare_x = height - picture.shape[0], width - picture.shape[1]
    return np.pad(picture, [(spare // 2, spare - spare // 2) for spare in (spare_y, spare_x, 0)])


def _refuse_long(length: int, limits: TakeLimits) -> None:
    if length > limits.file_bytes:
        most = f"{limits.file_bytes:,} bytes"
        raise Refusal("too_large", f"The animation is past the limit of {most}. Lower the length or the zoom.")
