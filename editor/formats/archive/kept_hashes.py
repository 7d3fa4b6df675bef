"""A head hash that somebody kept elsewhere. It vouches for its own event and all before, however the log went on."""

import re

from editor.model.refusals import Refusal, quoted


def read_kept(text: str) -> bytes:
    digits = "".join(text.split())
    if not re.fullmatch(r"[0-9a-fA-F]{64}", digits):
        raise Refusal("invalid_value", f"A head hash is 64 hexadecimal digits, not {quoted(text)}")
    return bytes.fromhex(digits)


def not_in_chain(kept: bytes) -> str:
    return f"no sound event has the hash {kept.hex()}: the log was rewritten or cut short, or that is another's hash"
