"""Telling a full disk from other failures."""

import errno
import logging

from editor.model.refusals import Refusal

logger = logging.getLogger(__name__)


def is_full_disk(error: object) -> bool:
    return isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT)


def no_room(cause: object) -> Refusal:
    """It also tells whoever runs the server."""
    logger.error("There is no room for a file: %s", cause)
    return Refusal("storage_full", "The server has no room for more files. Its admin must free some; then try again.")
