"""Loaded by Schemathesis. It puts the ids of real records in most requests, which would else end at "not found"."""

import json
import uuid
from pathlib import Path
from random import Random

import schemathesis

IDS = json.loads(Path("ids.json").read_text())
"""By kind and by type."""
_KINDS = {"into": "scene", "asset": "asset", "layer": "layer", "parent": "object", "before": "object"}
_KINDS |= {name: name for name in IDS} | {"id": "object", "ids": "object"}


def _real(value, key, random):
    if isinstance(value, dict):
        return {name: _real(inner, name, random) for name, inner in value.items()}
    if isinstance(value, list):
        return [_real(inner, key, random) for inner in value]
    if isinstance(value, str) and key in _KINDS and random.random() < 0.9:
        return random.choice(IDS[_KINDS[key] if random.random() < 0.8 else random.choice(sorted(IDS))])
    return value


@schemathesis.hook
def before_call(context, case, kwargs):
    random = Random(repr((case.body, case.query)))
    case.query = _real(case.query, None, random)
    if case.media_type == "application/json" and isinstance(case.body, dict):
        case.body = _real(case.body, None, random)
        if case.path.endswith("/commands") or "id" in case.body:
            case.body["id"] = str(uuid.UUID(int=random.getrandbits(128)))
