"""What docker-compose.yml runs, as plain processes on loopback: two web processes, a worker, PostgreSQL and Redis."""

import json
import os
import secrets
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

import psycopg

from tests.harness.compose import SERVICES, environment_of, moved
from tests.harness.server import Program, Server, shared_environment
from tests.harness.services import Postgres, Redis
from tests.harness.small_disk import small_disk
from tests.harness.waiting import eventually
from tests.harness.wire import Wire


class Cluster(ExitStack):
    """Each web process reaches PostgreSQL and Redis through wires of its own."""

    def __init__(self, folder):
        super().__init__()
        self._folder = folder

    def start(self):
        self.postgres, self.redis = self.enter_context(Postgres()), self.enter_context(Redis())
        self.disk = self.enter_context(small_disk(self._folder / "disk", 64))
        self.environment = self._environment()
        self.webs = [self._web() for _ in range(2)]
        self._alive = {"/tmp/alive": self._folder / "alive"}
        self.worker = Program(self.environment, *moved(SERVICES["worker"]["command"][1:], self._alive))
        with ThreadPoolExecutor() as pool:
            list(pool.map(self.enter_context, [*self.webs, self.worker]))
        self.wait_until_healthy()

    def wait_until_healthy(self):
        """By the health checks of the compose file."""
        for web in self.webs:
            _, *check = moved(SERVICES["web"]["healthcheck"]["test"], {"8000": web.port, "python": sys.executable})
            eventually(lambda check=check: subprocess.run(check, capture_output=True).returncode == 0, seconds=60)
        eventually(self.worker_is_healthy, seconds=90)

    def worker_is_healthy(self):
        _, check = moved(SERVICES["worker"]["healthcheck"]["test"], self._alive)
        return subprocess.run(check, shell=True, capture_output=True).returncode == 0

    def connect(self):
        return psycopg.connect(self.postgres.url)

    def sql(self, statement, *values):
        with self.connect() as connection:
            return connection.execute(statement, values).fetchall()

    def log_entries(self):
        """Of all its programs. Every line must be JSON."""
        return [json.loads(line) for program in (*self.webs, self.worker) for line in program.output.splitlines()]

    def _environment(self):
        data = self._folder / "data"
        data.mkdir()
        for name in ("files", "previews", "transfers") if self.disk else ():
            (self.disk / name).mkdir()
            (data / name).symlink_to(self.disk / name)
        given = {name: secrets.token_hex(30) for name in ("DIORAMA_SECRET_KEY", "POSTGRES_PASSWORD")}
        given |= {"DIORAMA_URL": "http://127.0.0.1", "DIORAMA_LOG_LEVEL": "WARNING", "DIORAMA_DATA_DIR": str(data)}
        given |= {"DIORAMA_METRICS_TOKEN": secrets.token_hex(), "DIORAMA_MAX_UNREAD_SECONDS": "5"}
        services = {"DATABASE_URL": self.postgres.url, "REDIS_URL": self.redis.url}
        return shared_environment() | environment_of("web", given) | services

    def _web(self):
        to_postgres, to_redis = (self.enter_context(Wire(service.port)) for service in (self.postgres, self.redis))
        wired = {
            "DATABASE_URL": self.postgres.url.replace(str(self.postgres.port), str(to_postgres.port)),
            "REDIS_URL": self.redis.url.replace(str(self.redis.port), str(to_redis.port)),
        }
        # The port that `Server` adds overrides the one here.
        web = Server(self.environment | wired, *moved(SERVICES["web"]["command"][2:], {"0.0.0.0": "127.0.0.1"}))
        web.to_postgres, web.to_redis = to_postgres, to_redis
        return web


def peak_memory(program):
    """In bytes. None where the system does not tell."""
    status = Path(f"/proc/{program.process.pid}/status")
    lines = status.read_text().splitlines() if os.access(status, os.R_OK) else []
    return next((int(line.split()[1]) * 1024 for line in lines if line.startswith("VmHWM")), None)
