"""A TCP relay on loopback, which a test can cut, or have lose an answer."""

import re
import socket
import threading
from contextlib import suppress


class Trap:
    """Springs on the first answer that matches, once `after` has been asked on the same connection."""

    def __init__(self, answer, after, cuts):
        self.answer, self.after, self.cuts = re.compile(answer), after, cuts
        self.sprung = threading.Event()


class Wire:
    """A context manager."""

    def __init__(self, target_port):
        self._target = ("127.0.0.1", target_port)
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        self._ends = set()
        self._trap = None
        self._is_cut = False

    def __enter__(self):
        threading.Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *_):
        self.cut()
        _hang_up(self._listener)
        self._listener.close()

    def cut(self):
        self._is_cut = True
        _hang_up(*self._ends.copy())

    def mend(self):
        self._is_cut = False

    def cut_at(self, answer, after=b""):
        """That answer never arrives, and its connection ends. Gives an event that is set then."""
        self._trap = Trap(answer, after, cuts=True)
        return self._trap.sprung

    def lose(self, answer):
        """Like `cut_at`, but the connection goes on as if nothing had been said."""
        self._trap = Trap(answer, b"", cuts=False)
        return self._trap.sprung

    def _accept(self):
        with suppress(OSError):
            while True:
                threading.Thread(target=self._relay, args=[self._listener.accept()[0]], daemon=True).start()

    def _relay(self, near):
        asked = set()

        def passes_up(data):
            if (trap := self._trap) and trap.after in data:
                asked.add(trap)
            return True

        def passes_down(data):
            trap = self._trap
            if not trap or (trap.after and trap not in asked) or not trap.answer.search(data):
                return True
            self._trap = None
            if trap.cuts:
                _hang_up(near, far)
            trap.sprung.set()
            return False

        with near, suppress(OSError), socket.create_connection(self._target) as far:
            self._ends |= {near, far}
            if not self._is_cut:
                upward = threading.Thread(target=_pump, args=[near, far, passes_up], daemon=True)
                upward.start()
                _pump(far, near, passes_down)
                upward.join()
            self._ends -= {near, far}


def _pump(source, sink, passes):
    with suppress(OSError):
        sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        while data := source.recv(2**20):
            if passes(data):
                sink.sendall(data)
    _hang_up(source, sink)


def _hang_up(*ends):
    for end in ends:
        with suppress(OSError):
            end.shutdown(socket.SHUT_RDWR)
