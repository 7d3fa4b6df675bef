"""Who is in a room and what they are doing, merged into one frame per tick."""

import time
from collections.abc import Callable, Iterable

import msgspec
from msgspec import UNSET
from msgspec.structs import asdict, replace

from projects.live.frames import Peer, PeersFrame, encode
from projects.live.outbox import Outbox
from projects.live.relay import Message

TICK_SECONDS = 1 / 15
TIMEOUT_SECONDS = 10
_REMINDER_SECONDS = 3


class Roster:
    """Peers, and what has changed about them since that was last taken."""

    def __init__(self) -> None:
        self.peers: dict[str, Peer] = {}
        self._seen_at: dict[str, float] = {}
        self._changed: dict[str, Peer] = {}
        self._left: set[str] = set()

    def update(self, news: Peer) -> None:
        """Take in the fields that `news` has. Only those that differ are passed on."""
        self._seen_at[news.id] = time.monotonic()
        self._left.discard(news.id)
        known = self.peers.get(news.id)
        if known is None:
            self.peers[news.id] = self._changed[news.id] = news
            return
        differing = {
            name: value for name, value in asdict(news).items() if value is not UNSET and value != getattr(known, name)
        }
        if differing:
            bare = Peer(id=news.id, name=news.name, actor_id=news.actor_id, color=news.color)
            self.peers[news.id] = replace(known, **differing)
            self._changed[news.id] = replace(self._changed.get(news.id, bare), **differing)

    def remove(self, peer_ids: Iterable[str]) -> None:
        for peer_id in peer_ids:
            if self.peers.pop(peer_id, None):
                del self._seen_at[peer_id]
                self._changed.pop(peer_id, None)
                self._left.add(peer_id)

    def remove_silent(self, now: float) -> None:
        self.remove([peer_id for peer_id, seen_at in self._seen_at.items() if now - seen_at > TIMEOUT_SECONDS])

    def take_changes(self) -> PeersFrame | None:
        frame = PeersFrame(list(self._changed.values()), sorted(self._left))
        self._changed, self._left = {}, set()
        return frame if frame.peers or frame.left else None


class Presence:
    """Only sockets that have said where they are hear about the others, so scripts are spared it."""

    def __init__(self, publish: Callable[[Message], None]) -> None:
        self._publish = publish
        self._everybody = Roster()
        self._here = Roster()
        """Those whose sockets are in this process, and whom it tells the other processes about."""
        self._outboxes: dict[str, Outbox[str]] = {}
        self._reminded_at = 0.0

    def note(self, news: Peer, outbox: Outbox[str]) -> None:
        if news.id not in self._outboxes:
            self._outboxes[news.id] = outbox
            outbox.put(encode(PeersFrame(list(self._everybody.peers.values()), [])))
        self._here.update(news)
        self._everybody.update(news)

    def leave(self, peer_id: str) -> None:
        self._outboxes.pop(peer_id, None)
        self._here.remove([peer_id])
        self._everybody.remove([peer_id])

    def relayed(self, message: Message) -> None:
        frame = msgspec.json.decode(message["frame"], type=PeersFrame)
        if any(peer.id not in self._everybody.peers for peer in frame.peers):
            self._reminded_at = 0  # A newcomer's process may not know who is here.
        for peer in frame.peers:
            self._everybody.update(peer)
        self._everybody.remove(frame.left)

    async def tick(self) -> None:
        now = time.monotonic()
        self._here.remove_silent(now)
        self._everybody.remove_silent(now)
        if changes := self._everybody.take_changes():
            text = encode(changes)
            for outbox in self._outboxes.values():
                outbox.put(text)
        changes = self._here.take_changes()
        if self._here.peers and now - self._reminded_at > _REMINDER_SECONDS:
            changes = PeersFrame(list(self._here.peers.values()), changes.left if changes else [])
            self._reminded_at = now
        if changes:
            self._publish({"type": "peers", "frame": encode(changes)})
