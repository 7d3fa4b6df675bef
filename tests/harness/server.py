"""`diorama serve` and `diorama worker` as real processes."""

import itertools
import os
import re
import resource
import shutil
import signal
import subprocess
import sys
import tempfile
import uuid
from pathlib import Path

import httpx
import psycopg

from tests.harness.clients import TLS
from tests.harness.services import free_port
from tests.harness.waiting import eventually

DIORAMA = str(Path(sys.executable).with_name("diorama"))

_redis_databases = itertools.cycle(range(1, 256))


def shared_environment():
    """The database and data folder that the test process itself uses."""
    return {name: value for name, value in os.environ.items() if not name.startswith("DJANGO_")}


def fresh_environment(folder, like=None):
    """Those of a new installation: an empty database of the kind that is under test, and a job queue of its own.

    With `like`, the environment of an installation that is not running, the database is a copy of that one's.
    """
    environment = shared_environment() | {"DIORAMA_DATA_DIR": str(folder)}
    if url := environment.get("DATABASE_URL"):
        name = f"fresh_{uuid.uuid4().hex}"
        template = like["DATABASE_URL"].rpartition("/")[2] if like else "template1"
        with psycopg.connect(url, autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
        environment["DATABASE_URL"] = f"{url.rpartition('/')[0]}/{name}"
        environment["REDIS_URL"] = f"{environment['REDIS_URL'].rpartition('/')[0]}/{next(_redis_databases)}"
    elif like:
        shutil.copytree(like["DIORAMA_DATA_DIR"], folder)
    return environment


def diorama(environment, *arguments):
    return subprocess.run([DIORAMA, *arguments], env=environment, capture_output=True, text=True, timeout=150)


class Program:
    """A subcommand that keeps running. A context manager, which can be stopped and started again."""

    def __init__(self, environment, *arguments, limits=None, quiet=False, program=DIORAMA):
        """`limits` has resource limits, such as `RLIMIT_AS`, for it and for all that it starts."""
        self.environment = environment
        self._limits, self._quiet = limits or {}, quiet
        self.process = None
        self._command = [program, *arguments]
        self._log = tempfile.NamedTemporaryFile(prefix="diorama-log-")  # noqa: SIM115

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        if not self._quiet:
            print(self.output)
        self._log.close()

    @property
    def output(self):
        return Path(self._log.name).read_text()

    def start(self):
        self.process = subprocess.Popen(
            self._command,
            env=self.environment,
            stdout=self._log,
            stderr=subprocess.STDOUT,
            preexec_fn=self._prepare_process,
        )

    def stop(self, how=signal.SIGINT):
        if self.process.poll() is None:
            self.process.send_signal(how)
        try:
            return self.process.wait(30)
        finally:
            self.process.kill()

    def _prepare_process(self):
        # A shell starts background jobs with SIGINT ignored, and the server would inherit that.
        signal.signal(signal.SIGINT, signal.default_int_handler)
        for which, most in self._limits.items():
            resource.setrlimit(which, (most, most))


class Server(Program):
    """It keeps its port."""

    def __init__(self, environment, *arguments, **options):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        super().__init__(environment, "serve", *arguments, "--port", str(self.port), **options)

    @property
    def first_account_link(self):
        return re.findall(r"http\S+/join/[\w-]+", self.output)[-1]

    def start(self):
        super().start()
        eventually(self.is_ready, seconds=90)

    def token(self, username):
        """For a server with an environment of its own. It makes the account if need be."""
        done = diorama(self.environment, "token", username, "--create")
        assert done.returncode == 0, done.stderr
        return done.stdout.strip()

    def metrics(self):
        """By their names with their labels, as they are written."""
        headers = {"Authorization": f"Bearer {self.environment['DIORAMA_METRICS_TOKEN']}"}
        answer = httpx.get(f"{self.url}/metrics", headers=headers, trust_env=False, verify=TLS, timeout=30)
        lines = (line.rpartition(" ") for line in answer.raise_for_status().text.splitlines() if line[0] != "#")
        return {name: float(value) for name, _, value in lines}

    def is_ready(self):
        assert self.process.poll() is None, self.output
        try:
            return httpx.get(f"{self.url}/healthz", trust_env=False, verify=TLS).status_code == 200
        except httpx.TransportError:
            return False
