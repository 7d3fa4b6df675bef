"""File storage in an S3 bucket."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from functools import cached_property
from tempfile import SpooledTemporaryFile
from typing import Any

from boto3.exceptions import Boto3Error
from botocore.config import Config
from botocore.exceptions import BotoCoreError, ClientError
from django.core.files import File
from storages.backends.s3 import S3Storage

from editor.model.refusals import Refusal
from projects.store.no_room import no_room

logger = logging.getLogger(__name__)

_IN_MEMORY = 4 * 2**20


class BucketStorage(S3Storage):  # type: ignore[misc]
    """It behaves as the data folder does: an open file stays readable, and a missing one is `FileNotFoundError`."""

    def __init__(self, **options: Any) -> None:
        config = Config(
            connect_timeout=3,
            read_timeout=30,
            retries={"mode": "standard", "total_max_attempts": 3},
            # Not all servers that speak S3 know the checksums that Amazon's client would add.
            request_checksum_calculation="when_required",
            response_checksum_validation="when_required",
        )
        super().__init__(client_config=config, max_memory_size=_IN_MEMORY, **options)

    @cached_property
    def connection(self) -> Any:
        """One for all threads, as boto3's clients allow. Each request has a new thread, and would wait for its own."""
        return super().connection

    def _open(self, name: str, mode: str = "rb") -> "File[Any]":
        with _explained(name):
            return File(super()._open(name, mode).file, name)

    def _save(self, name: str, content: "File[Any]") -> str:
        # A bundle gives only chunks, and a request that is tried again must start over.
        with SpooledTemporaryFile(_IN_MEMORY) as whole, _explained(name):
            for chunk in content.chunks():
                whole.write(chunk)
            return str(super()._save(name, File(whole)))

    def exists(self, name: str) -> bool:
        with _explained(name):
            return bool(super().exists(name))

    def delete(self, name: str) -> None:
        with _explained(name):
            super().delete(name)

    def listdir(self, name: str) -> Any:
        with _explained(name):
            return super().listdir(name)

    def get_modified_time(self, name: str) -> datetime:
        with _explained(name):
            time: datetime = super().get_modified_time(name)
            return time


@contextmanager
def _explained(name: str) -> Iterator[None]:
    try:
        yield
    except (BotoCoreError, Boto3Error, ClientError) as error:
        answer = getattr(error, "response", None) or {}
        code = answer.get("Error", {}).get("Code", "")
        if code in ("404", "NoSuchKey"):
            raise FileNotFoundError(name) from error
        if "Quota" in code or answer.get("ResponseMetadata", {}).get("HTTPStatusCode") == 507:
            raise no_room(error) from error
        logger.warning("S3 failed on %s: %s", name, error)
        raise Refusal("unavailable", "The file store is not answering just now; try again shortly") from error
