"""Teammates' pointers, selections and drags."""

import time

from projects.live.frames import Peer
from projects.live.presence import TIMEOUT_SECONDS, Roster


def peer_with(socket, field):
    """The next news of somebody else that has this field."""

    def theirs(frame):
        return [peer for peer in frame["peers"] if peer["id"] != socket.hello["peer"] and field in peer]

    return theirs(socket.next("peers", theirs))[0]


def test_presence_reaches_teammates_and_is_no_event(project, scene, person):
    viewer = project.share(person("bob"), "viewer")
    with project.socket() as mine:
        with viewer.socket() as theirs:
            theirs.send({"type": "presence", "scene": scene, "pointer": [1, 2], "selection": ["a"], "name": "alice"})
            mine.send({"type": "presence"})
            whole = peer_with(mine, "pointer")
            theirs.send({"type": "presence", "drag": [5, 0]})
            news = peer_with(mine, "drag")
        mine.next("peers", lambda frame: frame["left"] == [theirs.hello["peer"]])

    assert whole.items() >= {"name": viewer.client.username, "color": 1, "pointer": [1, 2], "selection": ["a"]}.items()
    assert (news["drag"], project.seq) == ([5, 0], 1)


def news(**fields):
    return Peer(id="p", name="bob", actor_id="b", color=1, **fields)


def test_a_tick_passes_on_only_the_latest_of_what_changed():
    roster = Roster()
    roster.update(news(pointer=(0, 0), selection=["a"]))
    roster.take_changes()

    roster.update(news(pointer=(1, 1), selection=["a"]))
    roster.update(news(pointer=(2, 2), drag=None))

    assert roster.take_changes().peers == [news(pointer=(2, 2), drag=None)]
    assert roster.take_changes() is None
    assert roster.peers == {"p": news(pointer=(2, 2), selection=["a"], drag=None)}


def test_a_silent_peer_times_out():
    roster = Roster()
    heard_at = time.monotonic()
    roster.update(news())

    roster.remove_silent(heard_at + TIMEOUT_SECONDS - 1)
    assert list(roster.peers) == ["p"]
    roster.remove_silent(time.monotonic() + TIMEOUT_SECONDS + 1)
    assert (roster.peers, roster.take_changes().left) == ({}, ["p"])
