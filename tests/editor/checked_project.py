"""A project that checks every command it runs, with short ways to build a scene and to read it."""

import random
import uuid
from datetime import UTC, datetime

import pytest

from editor.commands import CreateAsset, Place, Redo, Set, Undo
from editor.commands.decide import Author, Request, decide
from editor.history.edit import Context
from editor.history.past import MemoryPast
from editor.history.state import State
from editor.model.events import Event, decode_event, encode_event
from editor.model.limits import Limits
from editor.model.refusals import Refusal
from editor.project import Project, Result
from editor.scene.values import values_of
from tests.editor.validity import assert_indexes_fresh, assert_valid

ME = "me"


def _content(document) -> dict:
    """Each record by its id, and a layer together with its cells."""
    return document.records | {layer: (document[layer], cells.packed()) for layer, cells in document.cells.items()}


class CheckedProject(Project):
    def __init__(self, limits: Limits | None = None, seed: int = 0) -> None:
        ids = random.Random(seed)
        super().__init__(limits, lambda: str(uuid.UUID(int=ids.getrandbits(128))))
        self.limits = limits or Limits()
        self._replica = State()
        self._stored = MemoryPast()
        self.scene = self.asset("scene", "Level")

    def run(self, command, actor=ME) -> Result:
        return super().run(command, actor)

    def import_levels(self, files, actor=ME):
        return super().import_levels(files, actor)

    def _commit(self, request) -> Result:
        """Also checks replay, the indexes, the tree, undo and redo, and that a refusal changes nothing."""
        before = self.snapshot()
        try:
            result = super()._commit(request)
        except Refusal:
            self._assert_equals_replay()
            raise
        if result.seq is not None:
            stored = encode_event(self.events[-1])
            event = decode_event(stored)
            assert event == self.events[-1]
            self._replica.advance(event)
            self._stored.add(event)
            assert_valid(self.document, self.limits)
            if event.step != "none":
                self._assert_reversible(event, before)
        self._assert_equals_replay()
        return result

    def _assert_equals_replay(self) -> None:
        assert self.state == self._replica
        assert_indexes_fresh(self.document)

    def _assert_reversible(self, event: Event, before: dict) -> None:
        """On the replica, so that the log holds only what the test did."""
        back, forth = (Redo(), Undo()) if event.step == "undo" else (Undo(), Redo())
        past, stacks = MemoryPast(self._stored), dict(self._replica.stacks)
        context = Context(past, lambda file: None, self.limits)
        for command, expected in ((back, before), (forth, self.snapshot()), (back, before)):
            request = Request(command, "", Author(event.actor_id, event.stack))
            step = decode_event(encode_event(decide(self._replica, request, context, datetime.now(UTC))))
            self._replica.advance(step)
            past.add(step)
            assert step.skipped == []
            assert _content(self._replica.document) == expected
        self._replica.rewind(list(past.events.values()), stacks)

    def snapshot(self) -> dict:
        return _content(self.document)

    def create(self, command, actor=ME) -> str:
        return super().create(command, actor)

    def refused(self, command, code: str, actor=ME) -> str:
        """Run a command that must be refused with this code, and give the message."""
        with pytest.raises(Refusal) as caught:
            self.run(command, actor)
        assert caught.value.code == code, caught.value.message
        return caught.value.message

    def undo(self, actor=ME) -> Result:
        return self.run(Undo(), actor)

    def redo(self, actor=ME) -> Result:
        return self.run(Redo(), actor)

    def asset(self, kind: str, name: str | None = None, /, **props) -> str:
        return self.create(CreateAsset(kind, name or kind.capitalize(), props))

    def texture(self, width: int, height: int) -> str:
        return self.asset("texture", file=self.add_image(f"{width}x{height}".encode(), width, height))

    def place(self, what: str = "sprite", /, *, into=None, parent=None, actor=ME, **props) -> str:
        """Place an asset, an "empty", or a new asset of a kind. That is somebody else's step, not the actor's."""
        if what not in self.document:
            what = None if what == "empty" else self.create(CreateAsset(what, what.capitalize()), "artist")
        into = into or (self.document[parent].place.owner if parent else self.scene)
        return self.create(Place(into, what, parent, props), actor)

    def row(self, names: str, /, **arguments) -> list[str]:
        """Place a sprite for each letter, named by it."""
        return [self.place(name=name, **arguments) for name in names]

    def set(self, target: str, props: dict | None = None, /, *, actor=ME, **more) -> Result:
        return self.run(Set([target], (props or {}) | more), actor)

    def local(self, target: str, *keys: str):
        """The effective value of one key, or a tuple of several."""
        props = values_of(self.document, target).props
        return tuple(props[key] for key in keys) if len(keys) > 1 else props[keys[0]]

    def overrides(self, target: str) -> dict:
        return self.object(target).values.overrides

    def position(self, target: str):
        """In the world of the game."""
        return self.object(target).matrix[4:]

    def shown_at(self, target: str):
        """In the world of the Scene tab."""
        return self.object(target).editor_matrix[4:]

    def parent(self, target: str) -> str | None:
        return self.document[target].place.parent

    def group(self, target: str) -> str | None:
        return self.document[target].place.group

    def tree(self, owner: str | None = None) -> str:
        """The names in tree order, run together."""
        return "".join(item.name for item in self.objects(owner or self.scene))

    def drawn(self, owner: str | None = None) -> str:
        """The names from back to front, run together."""
        return "".join(item.name for item in self.draw_order(owner or self.scene))
