"""A team at work on a cluster: one project edited through both web processes, and another beside it."""

from contextlib import contextmanager
from random import Random

from tests.faults.editors import HttpEditor, SocketEditor
from tests.harness.clients import Client, command
from tests.harness.images import RED, solid_png
from tests.harness.waiting import eventually

PATIENCE = 90
"""In seconds. It is only how long a failure takes."""


class Level:
    def __init__(self, client, name):
        self.project = project = client.new_project(name)
        self.scene, self.sprite = project.create("scene", "Yard"), project.sprite(solid_png(RED))
        tilemap = project.create("tilemap", "Ground")
        self.layer = project.run("create_layer", tilemap=tilemap, name="Walls")["created"][0]
        self.shared = [project.place(self.scene, self.sprite)]
        """What anybody may change or delete."""


class Team:
    def __init__(self, cluster, seed):
        one, other = cluster.webs
        tokens = [one.token(name) for name in ("ada", "ben")]
        self.client = Client(one, tokens[0])
        self.castle, self.cave = self.levels = [Level(self.client, name) for name in ("Castle", "Cave")]
        for level in self.levels:
            self.client.json("PUT", f"{level.project.path}/members/ben", {"role": "editor"})
        seats = [
            (SocketEditor, self.castle, [one, other]),
            (SocketEditor, self.castle, [other, one]),
            (SocketEditor, self.castle, [one, other]),
            (SocketEditor, self.castle, [other, one]),
            (HttpEditor, self.castle, [one, other]),
            (SocketEditor, self.cave, [one, other]),
        ]
        self.editors = [
            kind(level, tokens[number % 2], webs, Random(f"{seed} {number}"))
            for number, (kind, level, webs) in enumerate(seats)
        ]
        # Enough for a snapshot.
        with self.castle.project.socket(max_queue=None) as socket:
            start = self.castle.project.seq
            for z in range(1, 501):
                socket.submit(command("set", ids=self.castle.shared, props={"z": z}))
            socket.events_until(start + 500)

    def __enter__(self):
        for editor in self.editors:
            editor.start()
        return self

    def __exit__(self, *_):
        for editor in self.editors:
            editor.stopping = True
        self.client.close()

    def sockets(self, level=None):
        return [one for one in self.editors if isinstance(one, SocketEditor) and level in (None, one.level)]

    def until(self, check):
        def checked():
            for editor in self.editors:
                if editor.failure:
                    raise editor.failure
            return check()

        checked.__qualname__ = check.__qualname__
        return eventually(checked, PATIENCE)

    def flows(self, editors=None):
        """Each of them has a new edit saved."""
        wanted = [(editor, editor.move()) for editor in editors or self.editors]
        self.until(lambda: all(made in editor.acknowledged for editor, made in wanted))

    @contextmanager
    def at_rest(self):
        """Nobody edits, and everybody has every event."""
        for editor in self.editors:
            editor.busy = False
        try:
            self.until(lambda: all(editor.saved for editor in self.editors))
            self.until_converged()
            yield
        finally:
            for editor in self.editors:
                editor.busy = True

    def until_converged(self):
        for level in self.levels:
            head = level.project.seq
            self.until(lambda level=level, head=head: all(len(one.hashes) == head for one in self.sockets(level)))
