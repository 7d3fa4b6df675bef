"""A page's sockets, passed through the test so that it can hold them up or cut them."""

import json
import re


class Line:
    def __init__(self, page):
        self._sockets = []
        self._held = None
        self._is_cut = False
        page.route_web_socket(re.compile("/ws/"), self._connect)

    def hold(self):
        """Commands wait until `release`. All else still flows."""
        self._held = []

    def release(self):
        held, self._held = self._held, None
        for server, text in held:
            server.send(text)

    def cut(self):
        self._is_cut = True
        for socket in self._sockets:
            socket.close()
        self._sockets.clear()

    def mend(self):
        self._is_cut = False

    def _connect(self, socket):
        if self._is_cut:
            socket.close()
            return
        server = socket.connect_to_server()
        socket.on_message(lambda text: self._pass_on(server, text))
        self._sockets += [socket, server]

    def _pass_on(self, server, text):
        if self._held is not None and json.loads(text)["type"] == "command":
            self._held.append((server, text))
        else:
            server.send(text)
