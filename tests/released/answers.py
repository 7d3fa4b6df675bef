"""What a server says about a project, and whether it still says all that an earlier release did."""

import math


def about_the_log(project) -> dict:
    """The same wherever the log is: every hash, and the document and each scene, now and at two earlier moments."""
    events = project.events(limit=10_000)
    found = {"events": [{key: event[key] for key in ("seq", "hash", "type", "label", "time")} for event in events]}
    for at in (len(events) * third // 3 for third in (1, 2, 3)):
        document = project.client.json("GET", f"{project.path}/document", at=at)
        records = {record["id"]: record for record in document["records"]}
        holders = [one for one in records.values() if one["type"] == "asset" and one["kind"] in ("scene", "container")]
        found[f"at {at}"] = {
            "hash": document["hash"],
            "ids": sorted(records),
            "records": records,
            "cells": {layer: _cells(project.cells(layer, at=at)) for layer in document["cells"]},
            "scenes": {one["id"]: project.scene(one["id"], at=at) for one in holders},
        }
    return found


def about_the_team(client, projects) -> dict:
    paths = ["", "/members", "/invitations", "/share-links", "/access-log", "/versions", "/threads", "/audit"]
    paths += ["/storage", "/timeline", "/contributors", "/benchmarks"]
    found = {f"/projects/{one}{path}": None for one in projects for path in paths}
    found |= dict.fromkeys(["/tokens", "/account"])
    binned = [one["id"] for one in client.json("GET", "/projects", deleted=True)["projects"]]
    return {path: client.json("GET", path) for path in found} | {"bin": binned}


def lost(then, now, path="") -> list[str]:
    """Objects may have gained keys, and numbers may be off by rounding."""
    if isinstance(then, dict) and isinstance(now, dict):
        return [one for key in then for one in lost(then[key], now.get(key, ...), f"{path}/{key}")]
    if isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        return lost(dict(enumerate(then)), dict(enumerate(now)), path)
    numbers = all(type(one) in (int, float) for one in (then, now))
    same = math.isclose(then, now, abs_tol=1e-9) if numbers else (type(then), then) == (type(now), now)
    return [] if same else [f"{path}: {then!r:.200} has become {now!r:.200}"]


def _cells(daubs):
    return sorted([at, daub.get("tiles"), daub.get("value")] for daub in daubs for at in daub["at"])
