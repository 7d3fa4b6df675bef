"""Short ways to give a scene behaviors and bodies, to play it, and to edit it while it plays."""

import pytest

from editor.project import Project
from editor.runtime import Game, Stopped
from editor.sample.wiring import Wiring
from tests.editor.checked_project import CheckedProject


class PlayedProject(CheckedProject):
    game = None

    def _commit(self, request):
        result = Project._commit(self, request)
        if self.game is not None and result.seq is not None:
            self.game.reload(self.events[-1].changes)
        return result

    def play(self, ticks=0, **options) -> Game:
        """From now on, edits are reloaded into it."""
        self.game = Game(self.document, self.scene, **options)
        self.game.join(0)
        self.game.step(ticks)
        return self.game

    def wiring(self, parent=None, name="Rules", into=None) -> Wiring:
        behavior = self.asset("behavior", name)
        self.place(behavior, parent=parent, into=into)
        return Wiring(self.create, behavior)

    def body(self, name, collider=None, rigidbody=None, **props) -> str:
        """A sprite of 16 × 16 with a collider of its size, and with a rigidbody if that is given any values."""
        sprite = self.place(name=name, width=16, height=16, **props)
        self.place("collider", parent=sprite, **{"width": 16, "height": 16} | (collider or {}))
        if rigidbody is not None:
            self.place("rigidbody", parent=sprite, **rigidbody)
        return sprite

    def stopped(self, ticks=1, **options) -> Stopped:
        with pytest.raises(Stopped) as caught:
            self.play(ticks, **options)
        return caught.value


def drawn(game) -> str:
    """The names from back to front, run together."""
    return "".join(node.name for node in game.world.flatten()[1:])


def log(wiring, value):
    """An action that adds to the game's variable `log`, which starts as 0."""
    before = wiring.node("get_variable", variable="log", scope="game")("value")
    spaced = wiring.node("join_text", a=before, b=" ")("result")
    return wiring.node(
        "set_variable", variable="log", scope="game", value=wiring.node("join_text", a=spaced, b=value)("result")
    )


def logged(game) -> list[str]:
    return str(game.variables.get("log", "")).split()[1:]
