"""The checks on what one player sends."""

import re
import time

import msgspec
from django.conf import settings

from editor.commands.reading import read_json
from editor.model.refusals import Refusal, quoted
from editor.runtime.input_events import InputEvent, Key, PadButton, Pointer, Stick
from projects.play.frames import LARGEST_FRAME, InputFrame, PlayClientFrame

_NAME = re.compile(r"\w{1,32}", re.ASCII)
_MOST_NAMES = 256
"""A controller keeps a button for each key that it has heard of."""
_MOST_POINTERS = 16
_FARTHEST = 10**9
_BURST_SECONDS = 5
"""After a hitch in the network, that much arrives at once."""

_frames: msgspec.json.Decoder[PlayClientFrame] = msgspec.json.Decoder(PlayClientFrame)


class Intake:
    def __init__(self) -> None:
        self._names: set[str] = set()
        self._spent, self._spent_at = 0.0, time.monotonic()

    def read(self, text: bytes) -> PlayClientFrame:
        """Raises `Refusal`."""
        if len(text) > LARGEST_FRAME:
            raise Refusal("too_large", f"A player's frame is past the limit of {LARGEST_FRAME:,} bytes")
        frame = read_json(text, _frames, "frame")
        events = frame.events if isinstance(frame, InputFrame) else []
        self._spend(len(events) or 1)
        for event in events:
            self._check(event)
        return frame

    def _spend(self, count: int) -> None:
        rate, now = settings.LIMITS.play_inputs_per_second, time.monotonic()
        self._spent = max(0, self._spent - (now - self._spent_at) * rate) + count
        self._spent_at = now
        if self._spent > rate * _BURST_SECONDS:
            raise Refusal("rate_limited", f"That is past the limit of {rate:,} frames and input events a second")

    def _check(self, event: InputEvent) -> None:
        if not 0 <= event.controller < 2**31:
            raise Refusal("malformed", "A controller is a player's number, and can be left out")
        if isinstance(event, Pointer | Stick) and max(abs(event.x), abs(event.y)) > _FARTHEST:
            raise Refusal("malformed", f"A pointer or stick is within {_FARTHEST:,} of 0")
        match event:
            case Pointer() if not 0 <= event.id < _MOST_POINTERS:
                raise Refusal("malformed", f"A pointer's id is from 0 to {_MOST_POINTERS - 1}")
            case Key(name) | PadButton(name):
                if not _NAME.fullmatch(name):
                    raise Refusal("malformed", f"{quoted(name)} is not the name of a key or button")
                self._names.add(name)
                if len(self._names) > _MOST_NAMES:
                    raise Refusal("too_large", f"A player is past the limit of {_MOST_NAMES} keys and buttons")
