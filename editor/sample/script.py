"""Writing down commands that build on each other, before any of them has run."""

from typing import Any
from uuid import uuid4

from editor.commands import CreateAsset, Place
from editor.commands.base import Creating
from editor.commands.catalog import EditCommand
from editor.model.records import Id
from editor.sample.wiring import Wiring


class Script:
    def __init__(self) -> None:
        self.commands: list[EditCommand] = []

    def add(self, command: EditCommand) -> Id:
        """Gives the id of what it will create, if it creates something."""
        new_id = uuid4()
        if isinstance(command, Creating):
            command.new_id = new_id
        self.commands.append(command)
        return str(new_id)

    def asset(self, kind: str, name: str, /, **props: Any) -> Id:
        return self.add(CreateAsset(kind, name, props))

    def behavior(self, name: str) -> Wiring:
        return Wiring(self.add, self.asset("behavior", name))

    def place(self, into: Id, asset: Id | None, x: int = 0, y: int = 0, parent: Id | None = None, **props: Any) -> Id:
        return self.add(Place(into, asset, parent, {"x": x, "y": y, **props}))
