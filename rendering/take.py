"""A take: how a scene is to be played and recorded, and whether that can be done."""

import math
import re

from msgspec import Struct

from editor.model.refusals import Refusal, quoted
from editor.runtime.input_events import Key, Leave, PadButton, Pointer, Stick
from editor.runtime.play.game import TICKS_PER_SECOND
from rendering.animation import LONGEST_SIDE, MEDIA_TYPES, AnimationFormat
from rendering.take_limits import TakeLimits

MOST_PLAYERS = 256

_KEY_CODE, _BUTTON_NAME = re.compile(r"[A-Z]\w{1,31}", re.ASCII), re.compile(r"\w{1,32}", re.ASCII)
_MOST_POINTERS = 16
_MOST_GIF_FRAMES = 50
"""A second. Browsers show a frame of less than 20 ms for 100 ms."""


class TimedKey(Key, frozen=True, kw_only=True, forbid_unknown_fields=True, tag="key"):
    tick: int


class TimedPadButton(PadButton, frozen=True, kw_only=True, forbid_unknown_fields=True, tag="pad_button"):
    tick: int


class TimedStick(Stick, frozen=True, kw_only=True, forbid_unknown_fields=True, tag="stick"):
    tick: int


class TimedPointer(Pointer, frozen=True, kw_only=True, forbid_unknown_fields=True, tag="pointer"):
    tick: int


class TimedLeave(Leave, frozen=True, kw_only=True, forbid_unknown_fields=True, tag="leave"):
    tick: int


class TimedSeat(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True, tag="seat"):
    """A player joins the run, or quits it."""

    tick: int
    controller: int = 0
    taken: bool = True


TimedInput = TimedKey | TimedPadButton | TimedStick | TimedPointer | TimedLeave | TimedSeat
"""It is fed once `tick` ticks have been played."""


class Take(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    ticks: int = 5 * TICKS_PER_SECOND
    """There are 60 in a second."""
    seed: int = 0
    players: int = 1
    """How many are there from the start, as the controllers from 0."""
    inputs: list[TimedInput] = []
    frames_per_second: int = 30
    zoom: float = 1
    format: AnimationFormat = "gif"

    @property
    def frames(self) -> int:
        return math.ceil(self.ticks * self.frames_per_second / TICKS_PER_SECOND)

    def ticks_before(self, frame: int) -> int:
        """A frame shows the end of its stretch of time, so the last one shows the last tick."""
        return min(self.ticks, math.ceil((frame + 1) * TICKS_PER_SECOND / self.frames_per_second))

    def refuse_unusable(self, limits: TakeLimits) -> None:
        """The checks that need no scene."""
        if self.format not in MEDIA_TYPES:
            raise Refusal("invalid_value", f"The format is gif, webp or png, not {quoted(self.format)}")
        if self.ticks > limits.ticks:
            most = f"{limits.ticks:,} ticks, which is {limits.ticks / TICKS_PER_SECOND:g} seconds"
            raise Refusal("too_large", f"This recording is longer than the limit of {most}")
        if len(self.inputs) > limits.inputs:
            raise Refusal("too_large", f"{len(self.inputs):,} inputs are past the limit of {limits.inputs:,}")
        fastest = _MOST_GIF_FRAMES if self.format == "gif" else TICKS_PER_SECOND
        _refuse_outside("The number of ticks", self.ticks, 1, limits.ticks)
        _refuse_outside("The seed", self.seed, 0, 2**32 - 1)
        _refuse_outside("The number of players", self.players, 0, MOST_PLAYERS)
        _refuse_outside(f"Frames per second in a {self.format.upper()}", self.frames_per_second, 1, fastest)
        _refuse_outside("The zoom", self.zoom, 0.001, 64)
        seated = set(range(self.players))
        for index, event in sorted(enumerate(self.inputs), key=lambda pair: pair[1].tick):
            try:
                _refuse_unusable(event, seated)
            except Refusal as refusal:
                raise Refusal(refusal.code, f"Input {index + 1:,}: {refusal.message}") from None

    def refuse_too_large(self, size: tuple[int, int], limits: TakeLimits) -> None:
        """`size` is that of a frame."""
        frame, pixels = f"{size[0]:,} × {size[1]:,}", size[0] * size[1]
        if pixels > limits.frame_pixels or max(size) > LONGEST_SIDE:
            most = f"{limits.frame_pixels:,} pixels, and {LONGEST_SIDE:,} a side"
            raise Refusal("too_large", f"A frame of {frame} is past the limit of {most}. Lower the zoom.")
        if pixels * self.frames > limits.pixels:
            raise Refusal(
                "too_large",
                f"{self.frames:,} frames of {frame} are past the limit of {limits.pixels:,} pixels in all. "
                "Lower the length, the zoom or the frames per second.",
            )


def _refuse_unusable(event: TimedInput, seated: set[int]) -> None:
    _refuse_outside("its tick", event.tick, 0, 10**9)
    _refuse_outside("its controller", event.controller, 0, MOST_PLAYERS - 1)
    match event:
        case TimedSeat(taken=taken):
            (seated.add if taken else seated.discard)(event.controller)
        case _ if event.controller not in seated:
            raise Refusal(
                "invalid_value",
                f"controller {event.controller} is not playing at tick {event.tick:,}. Give it a `seat` input first.",
            )
        case Key(code) if not _KEY_CODE.fullmatch(code):
            raise Refusal("invalid_value", f"{quoted(code)} is not a key's code, such as KeyD, ArrowLeft or Space")
        case PadButton(name) if not _BUTTON_NAME.fullmatch(name):
            raise Refusal("invalid_value", f"{quoted(name)} is not a button's name, such as a, left or start")
        case Stick() | Pointer():
            _refuse_outside("its x", event.x, -(10**9), 10**9)
            _refuse_outside("its y", event.y, -(10**9), 10**9)
            if isinstance(event, Pointer):
                _refuse_outside("its id", event.id, 0, _MOST_POINTERS - 1)


def _refuse_outside(what: str, value: float, low: float, high: float) -> None:
    if not low <= value <= high:
        raise Refusal("invalid_value", f"{what} must be from {low:,} to {high:,}, not {quoted(value)}")
