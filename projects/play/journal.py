"""What the players of a run did at which tick, so that they can have the same run recorded."""

from django.conf import settings
from msgspec import convert, to_builtins

from editor.runtime.input_events import InputEvent
from projects.play.frames import JournalFrame, StartFrame
from rendering.take import TimedInput, TimedSeat


class Journal:
    """It ends where a recording would be past its limits."""

    def __init__(self, start: StartFrame, seq: int) -> None:
        self._start, self._seq = start, seq
        self._inputs: list[TimedInput] = []
        self._until = settings.LIMITS.recording_ticks
        self._told: dict[str, tuple[int, int]] = {}

    def fed(self, tick: int, events: list[InputEvent]) -> None:
        for event in events if tick < self._until else ():
            self._add(convert(to_builtins(event) | {"tick": tick}, TimedInput))

    def seated(self, tick: int, controller: int, taken: bool) -> None:
        if tick < self._until:
            self._add(TimedSeat(tick=tick, controller=controller, taken=taken))

    def news(self, seat: str) -> JournalFrame | None:
        told, self._told[seat] = self._told.get(seat, (0, 0)), (len(self._inputs), self._until)
        if told == self._told[seat]:
            return None
        return JournalFrame(self._start.scene, self._start.seed, self._seq, self._until, self._inputs[told[0] :])

    def _add(self, timed: TimedInput) -> None:
        if len(self._inputs) < settings.LIMITS.recording_inputs:
            self._inputs.append(timed)
        else:
            self._until = timed.tick
