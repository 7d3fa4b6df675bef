"""Other people's levels, in the folder that DIORAMA_CORPUS names, with their counts and reference pictures."""

import json
import os
from pathlib import Path

import pytest

CORPUS = Path(os.environ["DIORAMA_CORPUS"]) if os.environ.get("DIORAMA_CORPUS") else None

needs_corpus = pytest.mark.skipif(CORPUS is None, reason="DIORAMA_CORPUS does not name a folder of real levels")


def cases(*, ldtk: bool) -> list:
    """The entries of the manifest, as parameters of a test."""
    if CORPUS is None:
        return [pytest.param(None, marks=needs_corpus)]
    entries = json.loads((CORPUS / "manifest.json").read_text("utf-8"))
    return [pytest.param(entry, id=entry["file"]) for entry in entries if (entry["format"] == "ldtk") == ldtk]
