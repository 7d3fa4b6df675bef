"""Reading commands from JSON, and telling whether two are the same."""

import hashlib
import re
from typing import Any, TypeVar

import msgspec

from editor.commands.base import Command
from editor.commands.catalog import AnyCommand
from editor.model.refusals import Refusal

Shape = TypeVar("Shape")

_decoder: msgspec.json.Decoder[AnyCommand] = msgspec.json.Decoder(AnyCommand)
_canonical = msgspec.json.Encoder(order="sorted")
_NOT_A_NUMBER = re.compile(rb"[:,\[]\s*(NaN|-?Infinity)\s*[,}\]]")


def read_json(text: bytes | str | msgspec.Raw, decoder: "msgspec.json.Decoder[Shape]", what: str) -> Shape:
    """Decode somebody's JSON, or refuse it with the cause."""
    try:
        return decoder.decode(text)
    except msgspec.ValidationError as error:
        raise Refusal("malformed", f"The {what} is malformed: {_shortened(error)}") from None
    except (msgspec.DecodeError, UnicodeError) as error:
        found = _NOT_A_NUMBER.search(text.encode(errors="replace") if isinstance(text, str) else bytes(text))
        cause = f"{found[1].decode()} is not a finite number" if found else _shortened(error)
        raise Refusal("malformed", f"The {what} is not valid JSON: {cause}") from None
    except RecursionError:
        raise Refusal("malformed", f"The {what} is nested too deeply") from None


def read_command(text: bytes | str | msgspec.Raw) -> AnyCommand:
    return read_json(text, _decoder, "command")


def as_command(given: Command | dict[str, Any]) -> AnyCommand:
    """Put a command that was made in Python through the checks that JSON gets."""
    try:
        command: AnyCommand = msgspec.convert(msgspec.to_builtins(given), AnyCommand)
    except (msgspec.ValidationError, TypeError, ValueError, RecursionError) as error:
        raise Refusal("malformed", f"The command is malformed: {_shortened(error)}") from None
    return command


def digest(command: Command) -> str:
    """Equal for commands that differ only in the spacing or key order of their JSON.

    Every struct in a command omits its defaults, so that a new field leaves the digests in old logs right.
    """
    try:
        return hashlib.sha256(_canonical.encode(command)).hexdigest()[:32]
    except (TypeError, ValueError, RecursionError) as error:
        raise Refusal("malformed", f"The command cannot be stored: {_shortened(error)}") from None


def _shortened(error: Exception) -> str:
    text = "it is nested too deeply" if isinstance(error, RecursionError) else str(error)
    return text if len(text) <= 200 else f"{text[:100]}...{text[-80:]}"
