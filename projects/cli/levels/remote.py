"""A project on a server, through its public API, for `push` and `pull`."""

import http.client
import os
import re
import sys
import time
import urllib.request
from argparse import ArgumentParser, Namespace
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, get_args
from urllib.error import HTTPError
from urllib.parse import urlsplit
from uuid import UUID, uuid4

import msgspec

from editor.formats.folder.on_disk import Folder
from editor.formats.report import printable
from editor.model.refusals import Code, Refusal, quoted

_SILENCE_SECONDS = 120
_WAIT_SECONDS = 0.5
_PATIENCE_SECONDS = 10
"""How long a job is waited for while its server does not answer."""
_LONGEST_QUEUE_SECONDS = 600


def add_remote(parser: ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR")
    parser.add_argument("--url", help="the server's address, or the project's; the folder remembers it")
    parser.add_argument("--project", metavar="ID", help="as in the editor's address; the folder remembers it")
    parser.add_argument("--dry-run", action="store_true", help="say what would change, and change nothing")


class _NoRedirects(urllib.request.HTTPRedirectHandler):
    """The token goes to no other address than the one that was given."""

    def redirect_request(self, *_: object, **__: object) -> None:
        return None


class Remote:
    def __init__(self, options: Namespace, folder: Folder) -> None:
        state = folder.state
        in_address = re.search(r"/projects/([^/?#]+)", options.url or "")
        url, project = options.url or state.url, options.project or (in_address and in_address[1]) or state.project
        if not url or not project:
            missing = " and ".join(flag for flag, given in (("--url", url), ("--project", project)) if not given)
            raise Refusal("malformed", f"Give {missing}, since {options.folder} remembers none")
        self.url, self.project = _address(url), _project_id(project)
        if state.project not in (None, self.project):
            raise Refusal(
                "malformed",
                f"{options.folder} belongs to the project {state.project}. Delete its .diorama to use another",
            )
        self._token = os.environ.get("DIORAMA_TOKEN", "").strip()
        if not re.fullmatch(r"[!-~]+", self._token):
            raise Refusal("not_signed_in", "Set DIORAMA_TOKEN to a token from API tokens, on Diorama's project list")
        self._opener = urllib.request.build_opener(_NoRedirects)

    def json(self, path: str = "", body: object = None) -> Any:
        sent = None if body is None else (msgspec.json.encode(body), "application/json")
        return self._decoded(self.content(path, sent))

    def form(self, path: str, fields: Sequence[tuple[str, str]], zipped: bytes) -> Any:
        boundary = uuid4().hex
        parts = [(f'name="{name}"', value.encode()) for name, value in fields]
        parts.append(('name="file"; filename="folder.zip"', zipped))
        heads = (f"--{boundary}\r\nContent-Disposition: form-data; {head}\r\n\r\n".encode() for head, _ in parts)
        body = b"".join(head + value + b"\r\n" for head, (_, value) in zip(heads, parts, strict=True))
        return self._decoded(
            self.content(path, (body + f"--{boundary}--\r\n".encode(), f"multipart/form-data; boundary={boundary}"))
        )

    def content(self, path: str, sent: tuple[bytes, str] | None = None) -> bytes:
        headers = {"Authorization": f"Bearer {self._token}"} | ({"Content-Type": sent[1]} if sent else {})
        request = urllib.request.Request(
            f"{self.url}/api/v1/projects/{self.project}{path}", sent[0] if sent else None, headers
        )
        try:
            with self._opener.open(request, timeout=_SILENCE_SECONDS) as response:
                content: bytes = response.read()
                return content
        except HTTPError as error:
            raise self._refusal(error) from None
        except (OSError, http.client.HTTPException) as error:
            cause = getattr(error, "reason", error)
            words = (
                "the answer was cut short"
                if isinstance(cause, http.client.IncompleteRead)
                else getattr(cause, "strerror", None) or cause
            )
            raise Refusal("unavailable", f"{self.url} cannot be reached: {words}") from None

    def result(self, job: Mapping[str, Any], doing: str) -> Any:
        """Follow a job to its end, with its progress on a terminal."""
        started = heard = time.monotonic()
        try:
            while job["result"] is None:
                if job["error"]:
                    raise Refusal(job["error"]["code"], job["error"]["message"])
                if job["status"] == "queued" and time.monotonic() - started > _LONGEST_QUEUE_SECONDS:
                    raise Refusal(
                        "unavailable", "No worker has taken this up. Is `diorama worker` running on the server?"
                    )
                show_progress("Waiting for a worker" if job["status"] == "queued" else f"{doing} {job['progress']:.0%}")
                try:
                    job, heard = self.json(f"/jobs/{job['id']}?wait={_WAIT_SECONDS}"), time.monotonic()
                except Refusal as refusal:
                    if refusal.code != "unavailable" or time.monotonic() - heard > _PATIENCE_SECONDS:
                        raise
                    time.sleep(_WAIT_SECONDS)
        finally:
            show_progress("")
        return job["result"]

    def _decoded(self, content: bytes) -> Any:
        with suppress(msgspec.DecodeError):
            if (answer := msgspec.json.decode(content, type=dict)).keys() & {"id", "versions"}:
                return answer
        raise Refusal("not_found", f"{self.url} does not answer as a Diorama server does")

    def _refusal(self, error: HTTPError) -> Refusal:
        with suppress(msgspec.DecodeError, KeyError, OSError, http.client.HTTPException):
            problem = msgspec.json.decode(error.read(), type=dict[str, str])
            if problem["code"] in get_args(Code):
                advice = {401: ". Check DIORAMA_TOKEN", 404: f". The project is {self.project}, at {self.url}"}
                return Refusal(problem["code"], problem["message"].rstrip(".") + advice.get(error.code, ""))  # type: ignore[arg-type]
        if target := error.headers.get("Location"):
            return Refusal("not_found", f"{self.url} sends on to {printable(target)}. Give the server's own address")
        code: Code = "unavailable" if error.code >= 500 else "not_found"
        return Refusal(code, f"{self.url} does not answer as a Diorama server does (HTTP {error.code})")


def show_progress(text: str) -> None:
    if sys.stderr.isatty():
        print(f"\r\033[K{text}", end="", file=sys.stderr, flush=True)


def _address(url: str) -> str:
    """An address from the editor's own bar will do."""
    with suppress(ValueError):
        parts = urlsplit(url.strip())
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and not parts.username:
            return f"{parts.scheme}://{parts.netloc}{re.sub(r'/(projects|api/v1)(/.*)?$', '', parts.path).rstrip('/')}"
    raise Refusal("malformed", f"{quoted(url)} is not an address such as https://diorama.example.com")


def _project_id(text: str) -> str:
    try:
        return str(UUID(text.strip()))
    except ValueError:
        raise Refusal(
            "malformed", f"{quoted(text)} is not a project's id. That stands in the editor's address"
        ) from None
