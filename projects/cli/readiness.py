"""Looking at the services before a server starts, so that a wrong setting shows then and not in somebody's upload."""

import logging
import uuid

from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from django.db import connection

from editor.model.refusals import Refusal
from projects.jobs.transfers import FOLDER

logger = logging.getLogger(__name__)


def warn_of_trouble() -> None:
    """None of it keeps people from editing, so the server starts all the same."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            durable = ["fsync", "synchronous_commit", "full_page_writes"]
            cursor.execute("SELECT name FROM pg_settings WHERE name = ANY(%s) AND setting = 'off'", [durable])
            for (name,) in cursor.fetchall():
                logger.warning("PostgreSQL has %s off, so a crash can lose edits that were shown as saved", name)
    try:
        default_storage.delete(default_storage.save(f"{FOLDER}/{uuid.uuid4()}.probe", ContentFile(b"probe")))
    except (Refusal, OSError) as error:
        logger.warning("Files cannot be stored, so uploads and previews will fail: %s", error.__cause__ or error)
