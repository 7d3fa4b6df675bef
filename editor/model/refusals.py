"""The ways in which a request is turned down."""

import reprlib
from typing import Literal

Code = Literal[
    "malformed",
    "unknown_property",
    "invalid_value",
    "not_an_image",
    "bad_file",
    "not_signed_in",
    "forbidden",
    "not_found",
    "id_reused",
    "stale",
    "wrong_kind",
    "other_scene",
    "cycle",
    "container_cycle",
    "inside_container",
    "not_top_level",
    "locked",
    "last_owner",
    "name_taken",
    "stopped",
    "too_deep",
    "too_large",
    "rate_limited",
    "render_failed",
    "damaged",
    "unavailable",
    "storage_full",
    "server_error",
]


# Unlike `repr`, it stops early in input that is huge or nested too deeply to recurse through.
_brief = reprlib.Repr()
_brief.maxstring = 60


class Refusal(Exception):
    """Nothing was changed. `code` is for programs and `message` for people."""

    def __init__(self, code: Code, message: str) -> None:
        super().__init__(code, message)
        self.code: Code = code
        self.message = message

    def __str__(self) -> str:
        return self.message


def quoted(value: object) -> str:
    """Somebody's input, short and printable enough to stand in a message."""
    text = _brief.repr(value)
    return text if len(text) <= 60 else f"{text[:57]}..."


def with_article(kind: str) -> str:
    noun = "placeable asset" if kind == "placeable" else kind.replace("_", " ")
    return f"{'an' if noun[0] in 'aeiou' else 'a'} {noun}"
