"""A script's view of a run, written from the manual's account of the socket."""

import json
import struct
import subprocess
import time
from contextlib import suppress

from websockets import ConnectionClosed

from tests.harness.clients import Socket

COLUMNS, X, Y, KEY = 18, 4, 5, 17


class Screen:
    """The shots so far, folded."""

    def __init__(self):
        self.setting, self.sources, self.quads, self.shots = {}, {}, [], 0

    def take(self, shot):
        form, self.cut, self.tick, text, spans, changes = struct.unpack_from("<BBxxIIII", shot)
        assert form == 1
        head = json.loads(shot[20 : 20 + text] or "{}")
        self.sources |= dict(head.pop("sources", []))
        self.setting |= head
        pairs = list(struct.iter_unpack("<ii", shot[20 + text :][: 8 * (spans + changes)]))
        values = struct.iter_unpack("<d", shot[20 + text + 8 * len(pairs) :])
        self.quads = [
            [0.0] * COLUMNS if first < 0 else list(self.quads[first + offset])
            for first, length in pairs[:spans]
            for offset in range(length)
        ]
        for quad, bits in pairs[spans:]:
            for column in range(COLUMNS):
                if bits >> column & 1:
                    [self.quads[quad][column]] = next(values)
        assert next(values, None) is None
        self.shots += 1

    @property
    def texts(self):
        sources = (self.sources[quad[16]] for quad in self.quads)
        return [source[0] for source in sources if isinstance(source, list)]


class Player(Socket):
    """A context manager, which sends its first frame and waits for the answer."""

    def __init__(self, project, server=None, **wish):
        super().__init__(project.connect("/play", server=server, max_queue=None))
        self._wish = {"type": "join" if "run" in wish else "start", **wish}
        self.screen, self.rows, self.selected, self.status, self.stopped = Screen(), [], [], None, None

    def __enter__(self):
        self.connection = self._connecting.__enter__()
        self.send(self._wish)
        self.until(lambda: self.status or self.stopped)
        return self

    @property
    def run(self):
        return self.status["run"]

    def control(self, action):
        self.send({"type": "control", "action": action})

    def feed(self, *events):
        self.send({"type": "input", "events": events})

    def step(self):
        """Of a paused run."""
        tick = self.status["tick"]
        self.control("step")
        self.until(lambda: self.status["tick"] > tick)

    def until(self, check, seconds=60):
        """Read on until something is true. The time is only how long a failure takes."""
        deadline = time.monotonic() + seconds
        while not (value := check()):
            assert self.stopped is None, self.stopped
            self._take(self.connection.recv(timeout=deadline - time.monotonic()))
        return value

    def ending(self):
        return self.until(lambda: self.stopped)

    def _take(self, data):
        if isinstance(data, bytes):
            self.screen.take(data)
            with suppress(ConnectionClosed):  # Its last words are still to be read.
                self.send({"type": "seen", "shots": self.screen.shots})
            return
        match frame := json.loads(data):
            case {"type": "run"}:
                self.status = frame
            case {"type": "stopped"}:
                self.stopped = frame
            case {"type": "selected", "button": button, "controller": controller}:
                self.selected.append((button, controller))
            case {"type": "rows", "parts": parts}:
                kept = ([part] if isinstance(part, dict) else self.rows[part[0] : sum(part)] for part in parts)
                self.rows = [row for rows in kept for row in rows]


def run_processes(project):
    """The ids of the processes that play a project, which no other test knows."""
    listed = subprocess.check_output(["ps", "-A", "-ww", "-o", "pid=,args="], text=True).splitlines()
    return [int(line.split()[0]) for line in listed if f"projects.play.process {project.id}" in line]


def graph(project, name, nodes, *edges):
    """A behavior, and its nodes' ids. `nodes` has each one's kind and values by a name; edges go `a.next b.in`."""
    behavior = project.create("behavior", name)
    ids = {
        key: project.run("create_node", behavior=behavior, kind=kind, props=props)["created"][0]
        for key, (kind, props) in nodes.items()
    }
    for edge in edges:
        start, output, end, taken = edge.replace(".", " ").split()
        project.run("connect", from_node=ids[start], from_port=output, to_node=ids[end], to_port=taken)
    return behavior, ids
