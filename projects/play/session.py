"""A game in its process: its clock, its players' requests, and the project's new events."""

import time
from collections.abc import Callable
from queue import Empty, SimpleQueue
from typing import NoReturn

from msgspec.structs import replace

from editor.history.state import State
from editor.model.changes import Change
from editor.model.events import Event
from editor.runtime import Game, Leave, Pointer, Stick
from editor.runtime.input_events import InputEvent
from editor.runtime.play.game import TICKS_PER_SECOND
from projects.play import frames
from projects.play.audience import Audience, Viewer
from projects.play.journal import Journal
from projects.play.pipe import Asked, News, Progress, Said, Seated, Unseated

Task = Seated | Unseated | Asked | list[Event] | Exception

_TICK = 1 / TICKS_PER_SECOND
_TICKS_A_SHOT = 2
_MOST_CAUGHT_UP = 4
"""Ticks in a row. A game that is further behind runs slow, or it would never get to show anything."""
_BEAT_SECONDS = 0.25
_MOST_WAITING = 1000
"""Input events of one player, which gather while the game is paused."""


class Session:
    def __init__(
        self, state: State, game: Game, start: frames.StartFrame, most_quads: int, tell: Callable[[News], None]
    ) -> None:
        self._paused = start.paused
        self._state, self._game, self._tell = state, game, tell
        self._audience = Audience(game, most_quads, tell)
        self._journal = Journal(start, state.seq)
        self._controllers: dict[str, int] = {}
        self._input: dict[int, list[InputEvent]] = {}
        self._changes: list[Change] = []
        self._scene = start.scene
        self._private = state.document[self._scene].kind == "menu"
        self._tick_due = self._beat_due = time.monotonic()
        self._looked_at = -_TICKS_A_SHOT
        self._touched = True
        """Something other than a tick may have changed the screen."""
        self._told: Progress | None = None

    def play(self, tasks: SimpleQueue[Task]) -> NoReturn:
        """Until something is raised."""
        self._take(tasks.get())  # The first player is there for the first tick.
        while True:
            self._catch_up()
            self._show()
            wait = (self._beat_due if self._paused else self._tick_due) - time.monotonic()
            try:
                self._take(tasks.get(timeout=max(wait, 0)))
            except Empty:
                continue
            for _ in range(tasks.qsize()):
                self._take(tasks.get())
            self._reload()

    def _reload(self) -> None:
        """Once for all the edits that have come, or they could pile up faster than a large scene takes them."""
        if self._changes:
            changes, self._changes, self._touched = self._changes, [], True
            self._game.reload(changes)

    def _catch_up(self) -> None:
        now = time.monotonic()
        self._tick_due = now if self._paused else max(self._tick_due, now - (_MOST_CAUGHT_UP - 1) * _TICK)
        while not self._paused and self._tick_due <= now:
            self._step()
            self._tick_due += _TICK
            if time.monotonic() - now > _MOST_CAUGHT_UP * _TICK:
                break

    def _step(self) -> None:
        self._reload()
        for events in self._input.values():
            self._game.input.feed(*events)
            self._journal.fed(self._game.ticks, events)
            events.clear()
        self._game.step()
        if self._private:
            for button, controller in self._game.selections:
                for seat in self._controllers:
                    self._tell(Said(seat, frames.encode(frames.SelectedFrame(button, controller))))

    def _show(self) -> None:
        ticks = self._game.ticks - self._looked_at
        if (ticks > 0 or self._touched) if self._paused else ticks >= _TICKS_A_SHOT:
            self._scene = self._audience.look(cut=self._paused)
            self._looked_at, self._touched = self._game.ticks, False
        progress = Progress(self._scene, self._private, self._paused, self._game.ticks)
        if time.monotonic() >= self._beat_due or not progress.is_like(self._told):
            self._tell(progress)
            self._told, self._beat_due = progress, time.monotonic() + _BEAT_SECONDS
        for seat in () if self._private else self._controllers:
            if news := self._journal.news(seat):
                self._tell(Said(seat, frames.encode(news)))
        self._audience.serve()

    def _take(self, task: Task) -> None:
        match task:
            case Seated(seat, controller):
                self._controllers[seat], self._input[controller] = controller, []
                self._audience.viewers[seat] = Viewer()
                self._game.join(controller)
                self._journal.seated(self._game.ticks, controller, taken=True)
            case Unseated(seat):
                controller = self._controllers.pop(seat)
                del self._audience.viewers[seat], self._input[controller]
                self._game.leave(controller)
                self._journal.seated(self._game.ticks, controller, taken=False)
            case Asked(seat, request):
                self._answer(seat, request)
            case list(events):
                for event in events:
                    self._state.advance(event)
                    self._changes += event.changes
            case Exception():
                raise task

    def _answer(self, seat: str, request: frames.Request) -> None:
        match request:
            case frames.InputFrame(events):
                for event in events:
                    self._gather(replace(event, controller=self._controllers[seat]))
            case frames.SeenFrame(shots):
                self._audience.viewers[seat].has_seen(shots)
            case frames.WatchFrame(rows):
                self._audience.viewers[seat].watches_rows = rows
            case frames.ControlFrame(action):
                if self._paused:
                    self._tick_due = time.monotonic()
                self._paused = action != "resume"
                if action == "step":
                    self._step()

    def _gather(self, event: InputEvent) -> None:
        waiting = self._input[event.controller]
        match waiting[-1:], event:
            case [Pointer("move", id=last)], Pointer("move", id=same) if last == same:
                waiting.pop()
            case [Stick(last_stick)], Stick(same_stick) if last_stick == same_stick and self._paused:
                waiting.pop()
            case _ if len(waiting) >= _MOST_WAITING:
                waiting[:] = [Leave(controller=event.controller)]
        waiting.append(event)
