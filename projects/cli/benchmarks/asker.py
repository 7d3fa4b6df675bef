"""A benchmark's HTTP client for one project."""

import time
import uuid
from http.client import HTTPConnection, HTTPResponse
from typing import Any
from urllib.parse import urlencode

import msgspec
from websockets.sync.client import ClientConnection, connect

from projects.cli.benchmarks.report import WorkNotDone
from projects.teams.models import Project


class Asker:
    def __init__(self, port: int, token: str, project: Project, length: int) -> None:
        self.length = length
        self._connection = HTTPConnection("127.0.0.1", port)
        self._headers = {"Authorization": f"Bearer {token}"}
        self._path = f"/api/v1/projects/{project.id}"
        self._socket_url = f"ws://127.0.0.1:{port}/ws/v1/projects/{project.id}"
        self.milliseconds = 0.0
        """Of the last request for JSON."""

    def get(self, path: str, **params: Any) -> Any:
        return self._json("GET", f"{path}?{urlencode(params, doseq=True)}", None)

    def run(self, **command: Any) -> Any:
        return self._json("POST", "commands", msgspec.json.encode({"id": uuid.uuid4(), **command}))

    def finish_job(self, path: str) -> Any:
        job = self._json("POST", path, None)
        while job["status"] in ("queued", "running"):
            job = self.get(f"jobs/{job['id']}", wait=60)
        if job["error"]:
            raise WorkNotDone(f"The job of {path} failed: {job['error']['message']}")
        return job

    def socket(self) -> ClientConnection:
        """From the latest event on."""
        url = f"{self._socket_url}?after={self._json('GET', '', None)['seq']}"
        return connect(url, additional_headers=self._headers, proxy=None, max_queue=None)

    def download(self, path: str) -> HTTPResponse:
        return self._request("GET", path, None)

    def _json(self, method: str, path: str, body: bytes | None) -> Any:
        start = time.perf_counter()
        text = self._request(method, path, body).read()
        self.milliseconds = (time.perf_counter() - start) * 1000
        return msgspec.json.decode(text)

    def _request(self, method: str, path: str, body: bytes | None) -> HTTPResponse:
        # A new connection each time, since the server drops idle ones.
        self._connection.close()
        self._connection.request(method, f"{self._path}/{path}".removesuffix("/"), body, self._headers)
        response = self._connection.getresponse()
        if response.status not in (200, 202):
            raise WorkNotDone(f"{path} was answered with {response.status}: {response.read(200)!r}")
        return response
