"""Throwaway PostgreSQL and Redis on free loopback ports. As a script, it runs a command beside them."""

import os
import pwd
import shutil
import signal
import socket
import subprocess
import sys
import tempfile

import psycopg
import redis

from tests.harness.processes import kill_family
from tests.harness.programs import postgres_folder, redis_server
from tests.harness.waiting import eventually


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class _Service:
    """A context manager. It keeps its port when it is killed and started again."""

    def __init__(self, command, stop_signal, **options):
        self._command, self._stop_signal, self._options = command, stop_signal, options
        self.process = None

    def __enter__(self):
        try:
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        if self.process is not None:
            self.process.send_signal(self._stop_signal)
            self.process.wait()

    def start(self):
        self.process = subprocess.Popen(
            self._command, stdout=subprocess.DEVNULL, start_new_session=True, **self._options
        )
        eventually(self._answers, seconds=90)

    def kill(self):
        kill_family(self.process)

    def _answers(self):
        assert self.process.poll() is None, f"{self._command[0]} ended with status {self.process.returncode}"
        try:
            return self._ping()
        except (psycopg.OperationalError, redis.ConnectionError):
            return False


class Postgres(_Service):
    """It keeps fsync on, so that benchmarks beside it measure durable commits."""

    def __init__(self):
        self._folder = tempfile.TemporaryDirectory(prefix="diorama-postgres-")
        options = {"cwd": self._folder.name, "env": os.environ | {"LC_ALL": "C"}}
        if os.geteuid() == 0:  # PostgreSQL refuses to run as root.
            nobody = pwd.getpwnam("nobody")
            shutil.chown(self._folder.name, nobody.pw_uid)
            options |= {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
        programs, self.port = postgres_folder(), free_port()
        initdb = [programs / "initdb", "-D", "data", "-U", "diorama", "-A", "trust", "-E", "UTF8", "--no-sync"]
        subprocess.run(initdb, check=True, stdout=subprocess.DEVNULL, **options)
        self.url = f"postgresql://diorama@127.0.0.1:{self.port}/postgres"
        command = [programs / "postgres", "-D", "data", "-h", "127.0.0.1", "-p", str(self.port), "-k", "", "-N", "200"]
        command += ["-c", "log_min_messages=panic", "-c", "log_min_error_statement=panic"]
        super().__init__(command, signal.SIGQUIT, **options)

    def __exit__(self, *_):
        super().__exit__()
        self._folder.cleanup()

    def _ping(self):
        return psycopg.connect(self.url).close() is None


class Redis(_Service):
    def __init__(self, port=None):
        self.port = port or free_port()
        self.url = f"redis://127.0.0.1:{self.port}/0"
        command = [redis_server(), "--bind", "127.0.0.1", "--port", str(self.port), "--save", "", "--databases", "256"]
        super().__init__(command, signal.SIGKILL, cwd=tempfile.gettempdir())

    def _ping(self):
        with redis.Redis.from_url(self.url) as client:
            return client.ping()


if __name__ == "__main__":
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(143))
    with Postgres() as database, Redis() as broker:
        services = {"DATABASE_URL": database.url, "REDIS_URL": broker.url, "DIORAMA_THROWAWAY_SERVICES": "1"}
        sys.exit(subprocess.call(sys.argv[1:], env=os.environ | services))
