"""People who keep editing whatever happens, as the manual says that a client should, and remember every answer."""

import json
import threading
import time
from collections import deque
from contextlib import ExitStack, suppress

import httpx
import msgspec
from websockets.exceptions import WebSocketException
from websockets.sync.client import connect

from editor.model.changes import Change, apply
from editor.model.document import Document
from tests.harness.clients import Client, command
from tests.harness.wire import Wire

_WINDOW = 8
_PAUSE_SECONDS = 0.08


class Editor(threading.Thread):
    def __init__(self, level, token, webs, random):
        """It uses the first of `webs` that answers."""
        super().__init__(daemon=True)
        self.level, self.webs = level, webs
        self.counter = level.project.place(level.scene)
        """An object that only this one moves, a pixel at a time. A move that is lost or doubled shows in its place."""
        self.moves = 0
        self.sent = []
        self.queue = {}
        self.acknowledged = {}
        """The `seq` that each command was answered with."""
        self.refused = {}
        self.busy = True
        self.stopping = False
        self.failure = None
        self._token, self._random = token, random
        self._given = deque()
        self._lock = threading.Lock()

    @property
    def saved(self):
        with self._lock:
            return not self.queue and not self._given

    def next_move(self):
        return command("move", ids=[self.counter], dx=1, dy=0)

    def move(self, made=None):
        """One more edit, busy or not. Gives its id."""
        with self._lock:
            self._given.append(made := made or self.next_move())
        return made["id"]

    def run(self):
        try:
            while not self.stopping:
                for web in self.webs:
                    with suppress(OSError, WebSocketException, httpx.TransportError):
                        self._work_through(web)
                        break
                time.sleep(0.1)
        except BaseException as error:
            self.failure = error

    def _new_command(self):
        with self._lock:
            if self._given:
                made = self._given.popleft()
            elif self.busy and len(self.queue) < _WINDOW:
                made = self._any_edit()
            else:
                return None
            self.moves += made["type"] == "move"
            self.sent.append(made["id"])
            self.queue[made["id"]] = made
            return made

    def _any_edit(self):
        random, level = self._random, self.level
        chance, shared = random.random(), [random.choice(level.shared[-20:])]
        if chance < 0.5:
            return self.next_move()
        if chance < 0.65:
            return command("place", into=level.scene, asset=level.sprite, props={"x": random.randrange(500)})
        if chance < 0.8:
            return command("set", ids=shared, props={"y": random.randrange(3)})
        if chance < 0.9:
            return command("delete", ids=shared)
        at = [[random.randrange(40), random.randrange(40)] for _ in range(5)]
        return command("paint", layer=level.layer, cells=[{"at": at, "value": random.randrange(3)}])

    def _answered(self, command_id, answer):
        if (made := self.queue.get(command_id)) is None:
            return
        if "code" in answer:
            self.refused[command_id] = answer["code"]
        else:
            self.acknowledged[command_id] = answer["seq"]
            self.level.shared += answer["created"] if made["type"] == "place" else []
        del self.queue[command_id]


class SocketEditor(Editor):
    """It keeps a document of its own, made of nothing but the events that it is sent."""

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.document, self.hashes = Document(), []
        self.stalled = False
        self.connections = 0
        self.web = None
        self.wires = {web: Wire(web.port) for web in self.webs}

    def run(self):
        with ExitStack() as stack:
            for wire in self.wires.values():
                stack.enter_context(wire)
            super().run()

    def _work_through(self, web):
        query = f"after={len(self.hashes)}&hash={self.hashes[-1] if self.hashes else ''}"
        url = f"ws://127.0.0.1:{self.wires[web].port}/ws/v1/projects/{self.level.project.id}?{query}"
        with connect(url, additional_headers={"Authorization": f"Bearer {self._token}"}, proxy=None) as socket:
            self.connections, self.web = self.connections + 1, web
            for made in list(self.queue.values()):
                socket.send(json.dumps({"type": "command", "command": made}))
            # Back at home as soon as that is up, so that both processes are in use again.
            while not self.stopping and (web is self.webs[0] or self.webs[0].process.poll() is not None):
                if made := self._new_command():
                    socket.send(json.dumps({"type": "command", "command": made}))
                until = time.monotonic() + _PAUSE_SECONDS
                with suppress(TimeoutError):
                    while (left := until - time.monotonic()) > 0:
                        self._take(json.loads(socket.recv(left)))

    def _take(self, frame):
        if frame["type"] == "heartbeat":
            self.stalled = frame["stalled"]
        elif frame["type"] in ("done", "refused"):
            self._answered(frame["command_id"], frame)
        for event in frame.get("events", []):
            assert event["seq"] == len(self.hashes) + 1, f"Event {event['seq']} came after {len(self.hashes)}"
            apply(self.document, msgspec.convert(event["changes"], list[Change]))
            self.hashes.append(event["hash"])
            self._answered(event["command_id"], event)


class HttpEditor(Editor):
    """A script, which sends one command at a time."""

    def _work_through(self, web):
        with Client(web, self._token) as client:
            while not self.stopping:
                if made := next(iter(self.queue.values()), None) or self._new_command():
                    answer = client.post(f"{self.level.project.path}/commands", json=made)
                    if answer.status_code != 503:
                        self._answered(made["id"], answer.json())
                time.sleep(2 * _PAUSE_SECONDS)
