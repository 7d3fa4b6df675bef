"""Taking archives apart and forging them, by the manual's description of the format alone."""

import hashlib
import json

from tests.harness.levels import unzipped, zipped


def lines(content):
    return [json.loads(line) for line in content.splitlines()]


def chain(bodies):
    """The lines of a valid chain, and its head."""
    previous, made = bytes(32), []
    for seq, body in enumerate(bodies, 1):
        previous = hashlib.sha256(previous + body.encode()).digest()
        made.append(json.dumps({"seq": seq, "hash": previous.hex(), "body": body}) + "\n")
    return "".join(made).encode(), {"seq": len(made), "hash": previous.hex()}


class Forgery:
    """Change `events`, `contents` and `files`. `zipped` then makes both chains valid again."""

    def __init__(self, archive):
        self.files = unzipped(archive)
        self.events, self.contents = (
            [json.loads(line["body"]) for line in lines(self.files[f"{name}.jsonl"])] for name in ("events", "contents")
        )

    def entry(self, kind):
        return next(entry for entry in self.contents if entry["is"] == kind)

    def zipped(self):
        manifest = {"format": 1}
        for name in ("events", "contents"):
            self.files[f"{name}.jsonl"], manifest[name] = chain(map(json.dumps, getattr(self, name)))
        return zipped(self.files | {"diorama.json": json.dumps(manifest).encode()})
