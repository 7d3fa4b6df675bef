"""The random secrets of tokens and invitations. Only their hashes are stored."""

import hashlib
import secrets


def new_secret(prefix: str = "") -> tuple[str, str]:
    """A secret and its hash."""
    secret = prefix + secrets.token_urlsafe(32)
    return secret, hash_of(secret)


def hash_of(secret: str) -> str:
    """A fast hash will do, since 256 random bits cannot be guessed."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
