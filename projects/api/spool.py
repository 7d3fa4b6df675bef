"""Receiving the files of a request. Django's own handlers would keep a temporary file open for each."""

from tempfile import SpooledTemporaryFile
from typing import IO, Any

from django.conf import settings
from django.core.files.uploadedfile import UploadedFile
from django.core.files.uploadhandler import FileUploadHandler
from django.http import HttpRequest

from projects.store.bundles import part_of


class OneSpoolHandler(FileUploadHandler):
    def __init__(self, request: HttpRequest | None = None) -> None:
        super().__init__(request)
        self._spool = SpooledTemporaryFile(settings.FILE_UPLOAD_MAX_MEMORY_SIZE)  # noqa: SIM115

    def receive_data_chunk(self, raw_data: bytes, start: int) -> None:
        self._spool.write(raw_data)

    def file_complete(self, file_size: int) -> "UploadedFile[Any]":
        return _Spooled(self._spool, self.file_name, file_size)


class _Spooled(UploadedFile):  # type: ignore[type-arg]
    def __init__(self, spool: IO[bytes], name: str | None, size: int) -> None:
        super().__init__(part_of(spool, spool.tell() - size, size), name, size=size)
        self._spool = spool

    def close(self) -> None:
        """Django closes all of a request's files together, at its end."""
        self._spool.close()
